"""A live table, for its scorekeeper."""

from django.http import Http404
from django.shortcuts import get_object_or_404
from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from tracker import access
from tracker.actions import drafts, guests, tables
from tracker.api.authentication import caller, only_reads
from tracker.api.table_shapes import KeptTableSerializer, PartSerializer, shown
from tracker.models.groups import Role
from tracker.models.tables import Guest, Table
from tracker.queries.addresses import address_for_others
from tracker.queries.open_round import open_round
from tracker.queries.tables import table_of


class MatchTable(APIView):
    @extend_schema(responses=KeptTableSerializer)
    def get(self, request: Request, match_id: str) -> Response:
        """404 while the match has no live table."""
        return _answer(request, match_id)

    @extend_schema(request=None, responses=KeptTableSerializer)
    def post(self, request: Request, match_id: str) -> Response:
        """Opens the table. Asking again gives the same one."""
        tables.open_table(access.match(request.user, match_id, Role.MEMBER))
        return _answer(request, match_id)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, match_id: str) -> Response:
        """Closes the table: its link stops working at once."""
        tables.close_table(access.match(request.user, match_id, Role.MEMBER))
        return Response(status=status.HTTP_204_NO_CONTENT)


class TableRound(APIView):
    @extend_schema(request=PartSerializer, responses=KeptTableSerializer)
    def patch(self, request: Request, match_id: str, number: int) -> Response:
        """Fills in or overrules entries of the open round, which is saved once all are in and fit together."""
        drafts.fill_in(_table(request, match_id, Role.MEMBER), caller(request), number, request.data)
        return _answer(request, match_id)


class TableGuest(APIView):
    @extend_schema(request=None, responses=KeptTableSerializer)
    def post(self, request: Request, match_id: str, guest_id: str) -> Response:
        """Lets in someone who asks to play."""
        guests.admit(_guest(request, match_id, guest_id), caller(request))
        return _answer(request, match_id)

    @extend_schema(responses={200: KeptTableSerializer})
    def delete(self, request: Request, match_id: str, guest_id: str) -> Response:
        """Frees a seat, or says no to someone who asks."""
        guests.dismiss(_guest(request, match_id, guest_id))
        return _answer(request, match_id)


def _table(request: Request, match_id: str, needs: Role) -> Table:
    table = table_of(access.match(request.user, match_id, needs))
    if table is None:
        raise Http404
    return table


def _guest(request: Request, match_id: str, guest_id: str) -> Guest:
    return get_object_or_404(_table(request, match_id, Role.MEMBER).guests, pk=guest_id)


def _answer(request: Request, match_id: str) -> Response:
    table = _table(request, match_id, Role.VIEWER)
    may_write = table.match.group.may_record and not only_reads(request)
    url = address_for_others(request, table.get_absolute_url()) if may_write else None
    return Response({"url": url} | shown(open_round(table)))


urlpatterns = [
    path("matches/<slug:match_id>/table/", MatchTable.as_view(), name="match-table"),
    path("matches/<slug:match_id>/table/rounds/<int:number>/", TableRound.as_view(), name="table-round"),
    path("matches/<slug:match_id>/table/guests/<slug:guest_id>/", TableGuest.as_view(), name="table-guest"),
]
