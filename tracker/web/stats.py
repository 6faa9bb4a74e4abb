from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpResponse
from django.urls import path
from django.views.decorators.http import require_safe

from tracker import access
from tracker.queries.charts import CHARTS, Subject
from tracker.queries.comparisons import compare
from tracker.queries.profiles import profile
from tracker.queries.rivals import HeadToHead
from tracker.queries.scales import scales, streak_record
from tracker.queries.season_tables import season_view
from tracker.web.filter_bar import filtered_page
from tracker.web.requests import SignedInRequest


@login_required
@require_safe
def dashboard(request: SignedInRequest, group_id: str) -> HttpResponse:
    def contents(subject: Subject) -> dict[str, Any]:
        statistics = subject.statistics
        season = season_view(statistics)
        return {
            "season": season,
            "season_table": season.table_for(subject.scale_key),
            "scales": scales(statistics),
            "streak": streak_record(statistics),
            "shown": subject.shown(statistics.figures.players),
        }

    return filtered_page(request, access.group(request.user, group_id), "stats/dashboard.html", contents)


@login_required
@require_safe
def chart(request: SignedInRequest, group_id: str, name: str) -> HttpResponse:
    """A chart with its figures as a table."""
    group = access.group(request.user, group_id)
    if name not in CHARTS:
        raise Http404
    kind = CHARTS[name]
    return filtered_page(
        request, group, "stats/chart_page.html", lambda subject: {"kind": kind, "drawn": kind.draw(subject)}
    )


@login_required
@require_safe
def head_to_head(request: SignedInRequest, group_id: str) -> HttpResponse:
    def contents(subject: Subject) -> dict[str, Any]:
        statistics = subject.statistics
        rivalry = HeadToHead(statistics)
        return {
            "rivals": [rivalry.rivals(row.player) for row in statistics.leaderboard],
            "shown": subject.shown(statistics.figures.players),
        }

    return filtered_page(request, access.group(request.user, group_id), "stats/head_to_head.html", contents)


@login_required
@require_safe
def comparison(request: SignedInRequest, group_id: str) -> HttpResponse:
    """The first two players in the address. The top of the leaderboard stands in for any that is missing."""

    def contents(subject: Subject) -> dict[str, Any]:
        statistics = subject.statistics
        two = list(dict.fromkeys([*subject.chosen, *(row.player.pk for row in statistics.leaderboard)]))[:2]
        return {
            "comparison": compare(statistics, *map(statistics.players.__getitem__, two)) if len(two) == 2 else None,
            "everyone": sorted(statistics.players.values(), key=lambda player: player.name_key),
            "charted": two,
        }

    return filtered_page(request, access.group(request.user, group_id), "stats/compare.html", contents)


@login_required
@require_safe
def player_page(request: SignedInRequest, player_id: str) -> HttpResponse:
    player = access.player(request.user, player_id)

    def contents(subject: Subject) -> dict[str, Any]:
        rivalry = HeadToHead(subject.statistics)
        return {
            "player": player,
            "profile": profile(subject.statistics, player),
            "rivals": rivalry.rivals(player),
            "opponents": rivalry.opponents(player),
            "charted": [player.pk],
        }

    return filtered_page(request, player.group, "stats/player.html", contents)


urlpatterns = [
    path("groups/<slug:group_id>/stats/", dashboard, name="stats"),
    path("groups/<slug:group_id>/stats/head-to-head/", head_to_head, name="head-to-head"),
    path("groups/<slug:group_id>/stats/compare/", comparison, name="compare"),
    path("groups/<slug:group_id>/stats/charts/<slug:name>/", chart, name="chart"),
    path("players/<slug:player_id>/", player_page, name="player"),
]
