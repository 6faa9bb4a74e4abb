"""The pages of statistics, and the filter above each of them."""

from collections.abc import Callable
from typing import Any
from urllib.parse import urlencode

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from tracker.common import access
from tracker.models.groups import Group
from tracker.stats.answers.highlights import highlights
from tracker.stats.answers.race import season_on_page
from tracker.stats.answers.review import Review
from tracker.stats.answers.verdict import verdict
from tracker.stats.chart_kinds import CHARTS, ChartSubject, subject_of
from tracker.stats.comparison import compare
from tracker.stats.players import HeadToHead, profile
from tracker.stats.queries import Statistics
from tracker.stats.scales import scales, streak_record
from tracker.stats.seasons import season_or_404
from tracker.stats.selection import EVERYTHING, SelectionForm
from tracker.stats.web.filter import is_open, offer_choices
from tracker.web.forms import refusals_on
from tracker.web.pages import SignedInRequest

SCALES_A_PAGE = 20


@login_required
@require_safe
def dashboard(request: SignedInRequest, group_id: str) -> HttpResponse:
    def contents(subject: ChartSubject) -> dict[str, Any]:
        statistics = subject.statistics
        season = season_on_page(statistics, subject.scale_key)
        return season | {"verdict": verdict(statistics), "highlights": highlights(statistics)}

    return filtered_page(request, access.group(request.user, group_id), "stats/dashboard.html", contents)


@login_required
@require_safe
def charts(request: SignedInRequest, group_id: str) -> HttpResponse:
    def contents(subject: ChartSubject) -> dict[str, Any]:
        return {"scales": scales(subject.statistics), "shown": subject.shown(subject.statistics.figures.players)}

    return filtered_page(request, access.group(request.user, group_id), "stats/charts.html", contents)


@login_required
@require_safe
def records(request: SignedInRequest, group_id: str) -> HttpResponse:
    def contents(subject: ChartSubject) -> dict[str, Any]:
        held = [view for view in scales(subject.statistics) if view.feats]
        page = Paginator(held, SCALES_A_PAGE).get_page(request.GET.get("page"))
        return {"page": page, "streak": streak_record(subject.statistics)}

    return filtered_page(request, access.group(request.user, group_id), "stats/records_page.html", contents)


@login_required
@require_safe
def counters(request: SignedInRequest, group_id: str) -> HttpResponse:
    group = access.group(request.user, group_id)
    return filtered_page(request, group, "stats/counters.html", lambda subject: {"scales": scales(subject.statistics)})


@login_required
@require_safe
def review(request: SignedInRequest, group_id: str, season_id: str) -> HttpResponse:
    group = access.group(request.user, group_id)
    context = {"group": group, "review": Review(season_or_404(group, season_id))}
    return render(request, "stats/seasons/review_page.html", context)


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
    def contents(subject: ChartSubject) -> dict[str, Any]:
        statistics = subject.statistics
        rivalry = HeadToHead(statistics)
        upsets = (rivalry.upsets(row.player) for row in statistics.leaderboard)
        return {
            "rivals": [own for own in upsets if own.worst or own.best],
            "shown": subject.shown(statistics.figures.players),
        }

    return filtered_page(request, access.group(request.user, group_id), "stats/head_to_head.html", contents)


@login_required
@require_safe
def comparison(request: SignedInRequest, group_id: str) -> HttpResponse:
    """Compares the first two players in the address. The top of the leaderboard stands in for any missing."""

    def contents(subject: ChartSubject) -> dict[str, Any]:
        statistics = subject.statistics
        # Choosing one box's player in the other swaps the two, so the form says who they were.
        shown = [key for key in request.GET.getlist("shown") if key in statistics.players]
        two = list(dict.fromkeys([*subject.chosen, *shown, *(row.player.pk for row in statistics.leaderboard)]))[:2]
        if len(subject.chosen) == 1 and set(two) == set(shown):
            two = shown[::-1]
        return {
            "comparison": compare(statistics, *map(statistics.players.__getitem__, two)) if len(two) == 2 else None,
            "everyone": sorted(statistics.players.values(), key=lambda player: player.name_key),
            "charted": two,
            "kept_players": two if subject.chosen else (),
        }

    return filtered_page(request, access.group(request.user, group_id), "stats/compare.html", contents)


@login_required
@require_safe
def player_page(request: SignedInRequest, player_id: str) -> HttpResponse:
    player = access.player(request.user, player_id)

    def contents(subject: ChartSubject) -> dict[str, Any]:
        rivalry = HeadToHead(subject.statistics)
        return {
            "player": player,
            "profile": profile(subject.statistics, player),
            "rivals": rivalry.upsets(player),
            "opponents": rivalry.opponents(player),
            "charted": [player.pk],
        }

    return filtered_page(request, player.group, "stats/player.html", contents)


def filtered_page(
    request: HttpRequest, group: Group, template: str, contents: Callable[[ChartSubject], dict[str, Any]]
) -> HttpResponse:
    """Renders a page under the filter in its address, or the filter alone with what is wrong with it.

    `contents` may name the players for the page's charts as "charted".
    """
    form = SelectionForm(group, request.GET)
    statistics = Statistics(group, form.selection if form.is_valid() else EVERYTHING)
    with refusals_on(form):
        subject = subject_of(statistics, request.GET)
    offer_choices(form, statistics.all_time)
    context = {
        "group": group,
        "statistics": statistics,
        "filter": form,
        "filter_open": is_open(form),
        "query": form.query,
    }
    if form.errors:
        return render(request, "stats/bad_filter.html", context, status=400)
    context |= {"subject": subject, "charted": subject.chosen, "kept_players": subject.chosen} | contents(subject)
    charted = urlencode({"scale": subject.scale_key or [], "players": context["charted"]}, doseq=True)
    return render(request, template, context | {"chart_query": "&".join(filter(None, (form.query, charted)))})


urlpatterns = [
    path("groups/<slug:group_id>/stats/", dashboard, name="stats"),
    path("groups/<slug:group_id>/stats/head-to-head/", head_to_head, name="head-to-head"),
    path("groups/<slug:group_id>/stats/compare/", comparison, name="compare"),
    path("groups/<slug:group_id>/stats/records/", records, name="records"),
    path("groups/<slug:group_id>/stats/games/", counters, name="counters"),
    path("groups/<slug:group_id>/seasons/<slug:season_id>/review/", review, name="season-review"),
    path("groups/<slug:group_id>/stats/charts/", charts, name="charts"),
    path("groups/<slug:group_id>/stats/charts/<slug:name>/", chart, name="chart"),
    path("players/<slug:player_id>/", player_page, name="player"),
]
