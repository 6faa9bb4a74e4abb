from datetime import date
from typing import Any

from django.http import Http404
from django.urls import path, reverse
from drf_spectacular.utils import OpenApiParameter, extend_schema
from pydantic import BaseModel, Field
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from tracker import access
from tracker.api.figures import Page, reply
from tracker.api.filters import FILTERS, filtered
from tracker.charts.chart import Chart
from tracker.queries.charts import CHARTS, subject_of

PARAMETERS = [
    OpenApiParameter("name", str, "path", enum=list(CHARTS)),
    *FILTERS,
    OpenApiParameter("scale", str, description="For a chart of points: a scale's key. Default: the most played."),
    OpenApiParameter("players", str, description="Up to eight ids, with commas. Default: the leaderboard's top."),
]


class ChartKind(BaseModel):
    name: str
    title: str
    by_scale: bool = Field(description="Whether it shows points, and so the matches of one scale only.")
    url: str


class ChartPage(Page[ChartKind]):
    pass


class PlotlyFigure(BaseModel):
    data: list[dict[str, Any]] = Field(description="Empty when there is nothing to draw.")
    layout: dict[str, Any]


class ChartTable(BaseModel):
    columns: list[str]
    rows: list[list[int | float | date | str | None]]


class Charts(APIView):
    @extend_schema(operation_id="groups_charts_list", responses=ChartPage)
    def get(self, request: Request, group_id: str) -> Response:
        """The charts that can be asked for."""
        here = request.build_absolute_uri(reverse("api:charts", args=[access.group(request.user, group_id).pk]))
        kinds = [
            ChartKind(name=name, title=str(kind.title), by_scale=kind.by_scale, url=f"{here}{name}/")
            for name, kind in CHARTS.items()
        ]
        return reply(ChartPage(results=kinds))


class AsFigure(APIView):
    @extend_schema(parameters=PARAMETERS, responses=PlotlyFigure)
    def get(self, request: Request, group_id: str, name: str) -> Response:
        """A figure for `Plotly.newPlot` or `plotly.graph_objects.Figure`."""
        return Response(_draw(request, group_id, name).figure)


class AsTable(APIView):
    @extend_schema(parameters=PARAMETERS, responses=ChartTable)
    def get(self, request: Request, group_id: str, name: str) -> Response:
        """The same figures as the chart."""
        chart = _draw(request, group_id, name)
        return Response({"columns": chart.columns, "rows": chart.rows})


def _draw(request: Request, group_id: str, name: str) -> Chart:
    group = access.group(request.user, group_id)
    if name not in CHARTS:
        raise Http404
    return CHARTS[name].draw(subject_of(filtered(group, request), request.query_params))


urlpatterns = [
    path("groups/<slug:group_id>/charts/", Charts.as_view(), name="charts"),
    path("groups/<slug:group_id>/charts/<slug:name>/", AsFigure.as_view(), name="chart"),
    path("groups/<slug:group_id>/charts/<slug:name>/table/", AsTable.as_view(), name="chart-table"),
]
