"""A live table, for whoever holds its link. A guest is known by a header, which no other site can make them send."""

import re

from django.http import Http404
from django.urls import path
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from tracker.actions import drafts, guests
from tracker.api.authentication import BearerAuthentication
from tracker.api.parsing import read_body
from tracker.api.table_shapes import GuestTableSerializer, OwnEntrySerializer, SeatWishSerializer, shown
from tracker.errors import RefusalError
from tracker.models.tables import Table
from tracker.models.users import digest
from tracker.queries.open_round import open_round
from tracker.queries.tables import is_unchanged, table_for

HEADER, SHAPE = "Guest-Key", "^[A-Za-z0-9_-]{22,100}$"
SEEN = OpenApiParameter("seen", description="The `pulse` last seen. While it stands, the answer is 204.")


def _key(*, required: bool) -> OpenApiParameter:
    meaning = "A random secret of the caller's own making, the same in every request."
    return OpenApiParameter(HEADER, location="header", required=required, description=meaning, pattern=SHAPE)


class ByLink(APIView):
    # No login is needed, but a token that only reads still writes nothing.
    authentication_classes = (BearerAuthentication,)
    permission_classes = ()


class GuestTable(ByLink):
    @extend_schema(parameters=[SEEN, _key(required=False)], responses={200: GuestTableSerializer, 204: None})
    def get(self, request: Request, secret: str) -> Response:
        """`secret` is the last part of the table's link."""
        if (seen := request.query_params.get("seen")) and is_unchanged(seen, secret=secret):
            return Response(status=status.HTTP_204_NO_CONTENT)
        return _answer(request, secret)


@extend_schema(parameters=[_key(required=True)], responses={200: GuestTableSerializer})
class Seat(ByLink):
    @extend_schema(request=SeatWishSerializer)
    def put(self, request: Request, secret: str) -> Response:
        """Takes a free seat, or asks for a new one."""
        guests.ask(_table(secret), _phone(request), read_body(SeatWishSerializer, request)["name"])
        return _answer(request, secret)

    def delete(self, request: Request, secret: str) -> Response:
        """Stands up, and takes back an entry that is still waiting."""
        guests.stand_up(_table(secret), _phone(request))
        return _answer(request, secret)


class OwnEntry(ByLink):
    @extend_schema(parameters=[_key(required=True)], request=OwnEntrySerializer, responses=GuestTableSerializer)
    def put(self, request: Request, secret: str, match_id: str, number: int) -> Response:
        """The caller's own entry in the open round. The same again changes nothing."""
        drafts.enter(_table(secret), _phone(request), match_id, number, **read_body(OwnEntrySerializer, request))
        return _answer(request, secret)


def _table(secret: str) -> Table:
    table = table_for(secret)
    if table is None:
        raise Http404
    return table


def _phone(request: Request) -> str:
    key = request.headers.get(HEADER, "")
    if not re.fullmatch(SHAPE, key):
        raise RefusalError("no_guest_key", _("Send a Guest-Key header of 22 to 100 random letters and digits."))
    return digest(key)


def _answer(request: Request, secret: str) -> Response:
    now = open_round(_table(secret))
    guest = now.guest_at(_phone(request)) if HEADER in request.headers else None
    return Response({"guest_id": guest and guest.pk} | shown(now))


urlpatterns = [
    path("tables/<slug:secret>/", GuestTable.as_view(), name="table"),
    path("tables/<slug:secret>/seat/", Seat.as_view(), name="table-seat"),
    path("tables/<slug:secret>/matches/<slug:match_id>/rounds/<int:number>/", OwnEntry.as_view(), name="table-entry"),
]
