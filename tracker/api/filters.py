"""The filters that every route of statistics takes."""

from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request

from tracker.models.groups import Group
from tracker.queries.filters import SelectionForm
from tracker.queries.statistics import Statistics

FILTERS = [
    OpenApiParameter("variant", str),
    OpenApiParameter("preset", str),
    OpenApiParameter("title", str, description="The name of a game that its players name, in any letter case."),
    OpenApiParameter("season", str, description="A season's id or name, a year, `this-year` or `this-month`."),
    OpenApiParameter("table_size", int),
    OpenApiParameter("from", OpenApiTypes.DATE, description="Included; in the group's time zone."),
    OpenApiParameter("to", OpenApiTypes.DATE, description="Included; in the group's time zone."),
]


def filtered(group: Group, request: Request) -> Statistics:
    return Statistics(group, SelectionForm(group, request.query_params).chosen())
