from typing import Any

from django.db.models import QuerySet
from django.urls import path
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import generics, serializers, status
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from tracker import access
from tracker.actions import matches
from tracker.actions.openings import note_opening
from tracker.api.authentication import caller
from tracker.api.filters import FILTERS
from tracker.api.match_shapes import MatchSerializer, NewMatchSerializer, read_match, read_version, shown
from tracker.api.paging import Pages
from tracker.api.parsing import read_body, read_fields
from tracker.models.groups import Role
from tracker.models.matches import NEWEST_FIRST, Match
from tracker.queries import matches as lists
from tracker.queries.filters import SelectionForm
from tracker.queries.players import called
from tracker.queries.scored import scored, scored_all

KEY = OpenApiParameter("Idempotency-Key", location="header", description="A repeat with this key stores nothing.")


class MatchPages(Pages):
    ordering = NEWEST_FIRST


class ListFilterSerializer(serializers.Serializer[Any]):
    player = serializers.CharField(required=False, help_text="A player's id or name.")
    finished = serializers.BooleanField(required=False, allow_null=True, default=None)
    updated_since = serializers.DateTimeField(required=False, help_text="Also lists what was deleted since.")


class Matches(generics.GenericAPIView[Match]):
    serializer_class = MatchSerializer
    pagination_class = MatchPages
    queryset = Match.objects.none()

    @extend_schema(parameters=[ListFilterSerializer, *FILTERS], responses=MatchSerializer(many=True))
    def get(self, request: Request, group_id: str) -> Response:
        """Newest first."""
        page = self.paginate_queryset(self._listed(request, group_id)) or []
        return self.get_paginated_response([shown(each) | _undone(each.match) for each in scored_all(page)])

    @extend_schema(request=NewMatchSerializer, parameters=[KEY], responses={201: MatchSerializer})
    def post(self, request: Request, group_id: str) -> Response:
        """New names become players, unless `create_players` is false."""
        group = access.group(request.user, group_id, Role.MEMBER)
        document, details = read_match(request.data)
        added = matches.add(group, caller(request), document, key=request.headers.get("Idempotency-Key"), **details)
        return Response(shown(added), status.HTTP_201_CREATED)

    def _listed(self, request: Request, group_id: str) -> QuerySet[Match]:
        group = access.group(request.user, group_id)
        asked = read_fields(ListFilterSerializer, request.query_params)
        since, finished = asked.get("updated_since"), asked["finished"]
        listed = lists.updated_since(group, since) if since else lists.kept(group)
        if finished is not None:
            listed = listed.filter(finished=finished)
        if player := asked.get("player"):
            listed = listed.filter(seats__player__in=called(group, player))
        return SelectionForm(group, request.query_params).chosen().narrow(listed).select_related("group", "batch")


def _undone(match: Match) -> dict[str, bool]:
    return {"deleted": True} if match.batch and not match.batch.published else {}


class OneMatch(APIView):
    serializer_class = MatchSerializer

    def get(self, request: Request, match_id: str) -> Response:
        return Response(shown(scored(access.match(request.user, match_id))))

    def put(self, request: Request, match_id: str) -> Response:
        """Replaces the document. A date, note or other detail that is left out stays as it is."""
        match = access.match(request.user, match_id, Role.MEMBER)
        document, details = read_match(request.data)
        version = read_version(request.data)
        return Response(shown(matches.replace(match, caller(request), document, version=version, **details)))

    def delete(self, request: Request, match_id: str) -> Response:
        """The match can be brought back."""
        matches.delete(access.match(request.user, match_id, Role.MEMBER), caller(request))
        return Response(status=status.HTTP_204_NO_CONTENT)


@extend_schema(request=None, responses={200: MatchSerializer})
class Finish(APIView):
    def post(self, request: Request, match_id: str) -> Response:
        return Response(shown(matches.finish(access.match(request.user, match_id, Role.MEMBER), caller(request))))

    def delete(self, request: Request, match_id: str) -> Response:
        """Reopens the match."""
        return Response(shown(matches.reopen(access.match(request.user, match_id, Role.MEMBER), caller(request))))


class Again(APIView):
    @extend_schema(request=None, parameters=[KEY], responses={201: MatchSerializer})
    def post(self, request: Request, match_id: str) -> Response:
        """Starts a match with the same players and rules, unless such a one is already waiting."""
        match = access.match(request.user, match_id, Role.MEMBER)
        following = matches.play_again(match, caller(request), request.headers.get("Idempotency-Key"))
        return Response(shown(following), status.HTTP_201_CREATED)


class OpeningSerializer(serializers.Serializer[Any]):
    opened_with = serializers.IntegerField(allow_null=True)


class Opening(APIView):
    @extend_schema(request=OpeningSerializer, responses=MatchSerializer)
    def put(self, request: Request, match_id: str) -> Response:
        """Notes the opening to beat in the round being played, in games where openings rise."""
        current = scored(access.match(request.user, match_id, Role.MEMBER))
        note_opening(current, read_body(OpeningSerializer, request)["opened_with"])
        return Response(shown(current))


urlpatterns = [
    path("groups/<slug:group_id>/matches/", Matches.as_view(), name="matches"),
    path("matches/<slug:match_id>/", OneMatch.as_view(), name="match"),
    path("matches/<slug:match_id>/finish/", Finish.as_view(), name="finish-match"),
    path("matches/<slug:match_id>/again/", Again.as_view(), name="play-again"),
    path("matches/<slug:match_id>/opening/", Opening.as_view(), name="opening"),
]
