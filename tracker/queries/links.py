from django.db.models import QuerySet
from django.http import QueryDict

from tracker.models.groups import Group
from tracker.models.links import Link
from tracker.queries.filters import SelectionForm


def links_of(group: Group) -> QuerySet[Link]:
    return group.links.order_by("-created_at", "id")


def links_like(wanted: Link) -> QuerySet[Link]:
    """The links to the same thing under the same filter: one without its stakes, and one with, at most."""
    return wanted.group.links.filter(kind=wanted.kind, subject=wanted.subject, query=wanted.query)


def filter_of(link: Link) -> SelectionForm:
    """Refuses a filter that no longer holds, as when its season has been deleted."""
    form = SelectionForm(link.group, QueryDict(link.query))
    form.chosen()
    return form
