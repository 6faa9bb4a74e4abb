from django.urls import path
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from tracker import access
from tracker.api.figures import Page, reply
from tracker.api.figures.groups import GroupStatistics
from tracker.api.figures.matches import MatchStatistics
from tracker.api.figures.players import HeadToHeadRow, PlayerStatistics
from tracker.api.filters import FILTERS, filtered
from tracker.api.paging import Pages
from tracker.models.players import Player
from tracker.queries.changes import changes
from tracker.queries.rivals import HeadToHead


class HeadToHeadPage(Page[HeadToHeadRow]):
    pass


class OfGroup(APIView):
    @extend_schema(parameters=FILTERS, responses=GroupStatistics)
    def get(self, request: Request, group_id: str) -> Response:
        """The leaderboard, the season's tables, points, counters and records."""
        return reply(GroupStatistics.of(filtered(access.group(request.user, group_id), request)))


class OfPairs(APIView):
    @extend_schema(
        parameters=[*FILTERS, OpenApiParameter("cursor", str), OpenApiParameter("page_size", int)],
        responses=HeadToHeadPage,
    )
    def get(self, request: Request, group_id: str) -> Response:
        """Each player against each of their opponents."""
        group, pages = access.group(request.user, group_id), Pages()
        rivalry = HeadToHead(filtered(group, request))
        players = pages.paginate_queryset(Player.objects.filter(group=group), request) or []
        rows = [HeadToHeadRow.of(player, rivalry) for player in players]
        return reply(HeadToHeadPage(next=pages.get_next_link(), previous=pages.get_previous_link(), results=rows))


class OfPlayer(APIView):
    @extend_schema(parameters=FILTERS, responses=PlayerStatistics)
    def get(self, request: Request, player_id: str) -> Response:
        """One player's figures, bests and opponents."""
        player = access.player(request.user, player_id)
        return reply(PlayerStatistics.of(player, filtered(player.group, request)))


class OfMatch(APIView):
    @extend_schema(responses=MatchStatistics)
    def get(self, request: Request, match_id: str) -> Response:
        """What the match changed: ratings, records and the leader."""
        return reply(MatchStatistics.of(changes(access.match(request.user, match_id))))


urlpatterns = [
    path("groups/<slug:group_id>/stats/", OfGroup.as_view(), name="stats"),
    path("groups/<slug:group_id>/stats/head-to-head/", OfPairs.as_view(), name="head-to-head"),
    path("players/<slug:player_id>/stats/", OfPlayer.as_view(), name="player-stats"),
    path("matches/<slug:match_id>/stats/", OfMatch.as_view(), name="match-stats"),
]
