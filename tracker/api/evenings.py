from typing import Any

from django.urls import path
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from tracker import access
from tracker.api.figures import Page, reply
from tracker.api.figures.evenings import ListedEvening, WholeEvening
from tracker.api.paging import Pages
from tracker.api.parsing import read_fields
from tracker.queries import evenings


class EveningPage(Page[ListedEvening]):
    pass


class EveningFilterSerializer(serializers.Serializer[Any]):
    before = serializers.DateField(default=None, help_text="Only evenings before this day.")


class Evenings(APIView):
    @extend_schema(
        operation_id="groups_evenings_list",
        parameters=[EveningFilterSerializer, OpenApiParameter("page_size", int)],
        responses=EveningPage,
    )
    def get(self, request: Request, group_id: str) -> Response:
        """Newest first. This list pages one way, so `previous` is always null."""
        group = access.group(request.user, group_id)
        before = read_fields(EveningFilterSerializer, request.query_params)["before"]
        size = Pages().get_page_size(request) or Pages.page_size
        listed = evenings.latest(group, size + 1, before)
        page = EveningPage(results=[ListedEvening.of(evening) for evening in listed[:size]])
        if listed[size:]:
            page.next = replace_query_param(request.build_absolute_uri(), "before", str(listed[size - 1].day))
        return reply(page)


class OneEvening(APIView):
    @extend_schema(responses=WholeEvening)
    def get(self, request: Request, evening_id: str) -> Response:
        """The matches of one sitting, and their combined standings."""
        return reply(WholeEvening.of(evenings.find(request.user, evening_id)))


urlpatterns = [
    path("groups/<slug:group_id>/evenings/", Evenings.as_view(), name="evenings"),
    path("evenings/<slug:evening_id>/", OneEvening.as_view(), name="evening"),
]
