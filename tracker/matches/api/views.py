"""Matches and their rounds."""

from typing import Any

from django.db.models import QuerySet
from django.urls import path
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import generics, serializers, status
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from scoring.match import Entry, read_document, read_round
from tracker.api.authentication import caller
from tracker.api.paging import Pages
from tracker.api.parsing import read_body, read_fields
from tracker.api.serializers import SchemaField, component
from tracker.common import access
from tracker.groups.queries import by_id_or_name
from tracker.matches import actions, queries, rounds
from tracker.matches.api.serializers import (
    ListedMatchSerializer,
    MatchSerializer,
    NewMatchSerializer,
    VersionSerializer,
    read_match,
    read_version,
    reply_with,
)
from tracker.matches.rounds import note_opening
from tracker.matches.scored import scored, scored_all
from tracker.models.groups import Role
from tracker.models.matches import NEWEST_FIRST, Match
from tracker.stats.api.views import FILTERS
from tracker.stats.selection import SelectionForm

KEY = OpenApiParameter("Idempotency-Key", location="header", description="A repeat with this key stores nothing.")


class SavedRoundSerializer(serializers.Serializer[Any]):
    entries = serializers.ListField(child=SchemaField(component(Entry)))
    wild = serializers.CharField(required=False)
    joins = serializers.ListField(child=serializers.CharField(), required=False)
    leaves = serializers.ListField(child=serializers.CharField(), required=False)
    version = serializers.IntegerField(required=False, help_text="Needed to replace a round with other content.")


class MatchPages(Pages):
    ordering = NEWEST_FIRST


class ListFilterSerializer(serializers.Serializer[Any]):
    player = serializers.CharField(required=False, help_text="A player's id or name.")
    finished = serializers.BooleanField(required=False, allow_null=True, default=None)
    q = serializers.CharField(
        required=False,
        allow_blank=True,
        max_length=queries.LONGEST_SEARCH,
        help_text="Words that must each be in the note, the name of the game or its rules, or a player's name.",
    )
    updated_since = serializers.DateTimeField(required=False, help_text="Also lists what was deleted since.")


class Matches(generics.GenericAPIView[Match]):
    serializer_class = MatchSerializer
    pagination_class = MatchPages
    queryset = Match.objects.none()

    @extend_schema(parameters=[ListFilterSerializer, *FILTERS], responses=MatchSerializer(many=True))
    def get(self, request: Request, group_id: str) -> Response:
        """Newest first."""
        page = self.paginate_queryset(self._listed(request, group_id)) or []
        return self.get_paginated_response(ListedMatchSerializer(scored_all(page), many=True).data)

    @extend_schema(request=NewMatchSerializer, parameters=[KEY], responses={201: MatchSerializer})
    def post(self, request: Request, group_id: str) -> Response:
        """New names become players, unless `create_players` is false."""
        group = access.group(request.user, group_id, Role.MEMBER)
        sent, details = read_match(request.data)
        key = request.headers.get("Idempotency-Key")
        added = actions.add(group, caller(request), read_document(sent), key=key, sent=sent, **details)
        return reply_with(added, status.HTTP_201_CREATED)

    def _listed(self, request: Request, group_id: str) -> QuerySet[Match]:
        group = access.group(request.user, group_id)
        asked = read_fields(ListFilterSerializer, request.query_params)
        since, finished = asked.get("updated_since"), asked["finished"]
        listed = queries.updated_since(group, since) if since else queries.not_deleted(group)
        if finished is not None:
            listed = listed.filter(finished=finished)
        if player := asked.get("player"):
            listed = listed.filter(seats__player__in=by_id_or_name(group, player))
        listed = queries.search(listed, group, asked.get("q", ""))
        return SelectionForm(group, request.query_params).chosen().narrow(listed).select_related("group", "batch")


class OneMatch(APIView):
    serializer_class = MatchSerializer

    def get(self, request: Request, match_id: str) -> Response:
        return reply_with(scored(access.match(request.user, match_id)))

    def put(self, request: Request, match_id: str) -> Response:
        """Replaces the document. A date, note or other detail that is left out stays as it is."""
        match = access.match(request.user, match_id, Role.MEMBER)
        sent, details = read_match(request.data)
        version, document = read_version(request.data), read_document(sent)
        return reply_with(actions.replace(match, caller(request), document, version=version, **details))

    def delete(self, request: Request, match_id: str) -> Response:
        """The match can be brought back."""
        actions.delete(access.match(request.user, match_id, Role.MEMBER), caller(request))
        return Response(status=status.HTTP_204_NO_CONTENT)


@extend_schema(request=None, responses={200: MatchSerializer})
class Finish(APIView):
    def post(self, request: Request, match_id: str) -> Response:
        return reply_with(actions.finish(access.match(request.user, match_id, Role.MEMBER), caller(request)))

    def delete(self, request: Request, match_id: str) -> Response:
        """Reopens the match."""
        return reply_with(actions.reopen(access.match(request.user, match_id, Role.MEMBER), caller(request)))


class Again(APIView):
    @extend_schema(request=None, parameters=[KEY], responses={201: MatchSerializer})
    def post(self, request: Request, match_id: str) -> Response:
        """Starts a match with the same players and rules, unless such a one is already waiting."""
        match = access.match(request.user, match_id, Role.MEMBER)
        following = actions.play_again(match, caller(request), request.headers.get("Idempotency-Key"))
        return reply_with(following, status.HTTP_201_CREATED)


class OpeningSerializer(serializers.Serializer[Any]):
    opened_with = serializers.IntegerField(allow_null=True)


class Opening(APIView):
    @extend_schema(request=OpeningSerializer, responses=MatchSerializer)
    def put(self, request: Request, match_id: str) -> Response:
        """Notes the opening to beat in the round being played, in games where openings rise."""
        current = scored(access.match(request.user, match_id, Role.MEMBER))
        note_opening(current, read_body(OpeningSerializer, request)["opened_with"])
        return reply_with(current)


class OneRound(APIView):
    @extend_schema(request=SavedRoundSerializer, responses=MatchSerializer)
    def put(self, request: Request, match_id: str, number: int) -> Response:
        """The next number appends. The same content again changes nothing; other content needs `version`."""
        match = access.match(request.user, match_id, Role.MEMBER)
        version = None if request.data.get("version") is None else read_version(request.data)
        round_ = read_round({key: value for key, value in request.data.items() if key != "version"})
        return reply_with(rounds.save_round(scored(match), caller(request), number, round_, version=version))

    @extend_schema(parameters=[VersionSerializer], responses={200: MatchSerializer})
    def delete(self, request: Request, match_id: str, number: int) -> Response:
        """Later rounds move up by one."""
        match = access.match(request.user, match_id, Role.MEMBER)
        version = read_version(request.query_params)
        return reply_with(rounds.remove_round(scored(match), caller(request), number, version=version))


class Erase(APIView):
    @extend_schema(request=None, responses={204: None})
    def post(self, request: Request, match_id: str) -> Response:
        """Removes a deleted match for good, with its history. 409 for one that is not deleted."""
        actions.erase(access.match(request.user, match_id, Role.OWNER, or_deleted=True))
        return Response(status=status.HTTP_204_NO_CONTENT)


class BringBack(APIView):
    @extend_schema(request=None, responses=MatchSerializer)
    def post(self, request: Request, match_id: str) -> Response:
        """Brings a deleted match back."""
        match = access.match(request.user, match_id, Role.MEMBER, or_deleted=True)
        return reply_with(actions.bring_back(match, caller(request)))


urlpatterns = [
    path("groups/<slug:group_id>/matches/", Matches.as_view(), name="matches"),
    path("matches/<slug:match_id>/", OneMatch.as_view(), name="match"),
    path("matches/<slug:match_id>/finish/", Finish.as_view(), name="finish-match"),
    path("matches/<slug:match_id>/again/", Again.as_view(), name="play-again"),
    path("matches/<slug:match_id>/opening/", Opening.as_view(), name="opening"),
    path("matches/<slug:match_id>/rounds/<int:number>/", OneRound.as_view(), name="round"),
    path("matches/<slug:match_id>/erase/", Erase.as_view(), name="erase-match"),
    path("matches/<slug:match_id>/bring-back/", BringBack.as_view(), name="bring-back-match"),
]
