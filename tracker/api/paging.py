from rest_framework.pagination import CursorPagination


class Pages(CursorPagination):
    """`{"next", "previous", "results"}`. A list in another order than its making subclasses this."""

    ordering: tuple[str, ...] = ("created_at", "id")
    page_size = 50
    page_size_query_param = "page_size"
    max_page_size = 200
