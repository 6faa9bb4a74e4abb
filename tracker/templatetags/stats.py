"""Figures as text, and the parts of the statistics that other pages show."""

import json
from datetime import date
from typing import Any

from django import template
from django.template import Context
from django.urls import reverse
from django.utils.formats import get_format
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from scoring.stats.ratings import Rating
from tracker import local
from tracker.charts.chart import Cell
from tracker.charts.palette import THEMED
from tracker.models.groups import Group
from tracker.models.matches import Match
from tracker.models.players import Player
from tracker.queries import leaderboard
from tracker.queries.changes import changes
from tracker.queries.charts import CHARTS
from tracker.queries.scales import Counted
from tracker.queries.statistics import Ranked, Statistics
from tracker.templatetags.parts import avatar, icon

register = template.Library()

ON_THE_GROUP_PAGE = 8


@register.filter
def figure(number: float | None, digits: int | None = None) -> str:
    """With a true minus sign. Unless told, a whole number gets no decimals and any other gets one."""
    if number is None:
        return "–"
    if digits is None:
        digits = 0 if isinstance(number, int) else 1
    text = f"{number:z.{digits}f}".replace("-", "−")
    return text.replace(".", get_format("DECIMAL_SEPARATOR")) if digits else text


@register.filter
def signed(number: float, digits: int | None = None) -> str:
    text = figure(number, digits)
    return f"+{text}" if number > 0 and text.strip("0.,") else text


@register.filter
def percent(share: float | None) -> str:
    return "–" if share is None else f"{share:.0%}"


@register.filter
def counted(counter: Counted) -> str:
    if counter.hands == 0:
        return "–"
    return percent(counter.value) if counter.kind == "rate" else figure(counter.value)


@register.filter
def cell(value: Cell) -> str:
    if isinstance(value, date):
        return local.day(value)
    return value if isinstance(value, str) else "" if value is None else figure(value)


@register.filter
def rating(rated: Rating) -> str:
    return figure(rated.value, 0) + "?" * rated.provisional


# These three are drawn for every line of a club's tables, where including a template would be felt.
@register.simple_tag
def rank(place: int | None, provisional: bool = False) -> SafeString:
    if place == 1 and not provisional:
        return format_html('<span class="rank">{}<span class="unseen">1</span></span>', icon("crown"))
    return format_html('<span class="rank">{}</span>', place or "–")


@register.simple_tag(takes_context=True)
def who(context: Context, player: Player) -> SafeString:
    """A link to the player's page under the same filter, unless the page is `public`."""
    name = format_html('{}<span class="name">{}</span>', avatar(player), player.name)
    if context.get("public"):
        return format_html('<span class="who">{}</span>', name)
    address = "?".join(filter(None, (player.get_absolute_url(), context.get("query"))))
    return format_html('<a class="who" href="{}">{}</a>', address, name)


@register.simple_tag
def form_of(places: list[int]) -> SafeString:
    return format_html_join(" ", '<span class="pip{}">{}</span>', ((" won" * (place == 1), place) for place in places))


@register.inclusion_tag("stats/assets.html")
def stats_assets() -> dict[str, Any]:
    return {"colours": json.dumps(THEMED)}


@register.inclusion_tag("stats/chart.html", takes_context=True)
def chart(context: Context, name: str, query: str | None = None) -> dict[str, Any]:
    """One of the group's charts, under the filter of the page unless it is given another."""
    where = [context["group"].pk, name]
    query = context.get("chart_query", "") if query is None else query
    return {
        "kind": CHARTS[name],
        "source": f"{reverse('api:chart', args=where)}?{query}",
        "table": f"{reverse('chart', args=where)}?{query}",
    }


@register.inclusion_tag("stats/leaderboard.html", takes_context=True)
def full_leaderboard(context: Context, rows: list[Ranked], public: bool = False) -> dict[str, Any]:
    """Sorted as the address asks. A public one has no links to players."""
    request = context["request"]
    asked = request.GET.get("sort", "")
    return {
        "request": request,
        "rows": leaderboard.sort(rows, asked),
        "columns": leaderboard.columns(asked),
        "any_provisional": any(row.rating.provisional for row in rows),
        "public": public,
        "query": context.get("query", ""),
    }


@register.inclusion_tag("stats/group_standings.html")
def group_standings(group: Group) -> dict[str, Any]:
    statistics = Statistics(group)
    rows = [row for row in statistics.leaderboard if not row.player.archived][:ON_THE_GROUP_PAGE]
    any_provisional = any(row.rating.provisional for row in rows)
    return {"group": group, "statistics": statistics, "rows": rows, "any_provisional": any_provisional}


@register.inclusion_tag("stats/what_changed.html")
def what_changed(match: Match) -> dict[str, Any]:
    found = changes(match) if match.counts else None
    moves = found.moves if found else ()
    return {
        "changes": found,
        "any_provisional": any(move.game.provisional for move in moves),
        "overall_differs": any(move.game != move.overall for move in moves),
    }
