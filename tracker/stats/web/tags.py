"""Figures as text, and the parts of the statistics that other pages show."""

import json
from calendar import Calendar
from datetime import date
from typing import Any

from django import template
from django.template import Context
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from scoring.stats.skill import Skill
from tracker.common import local
from tracker.common.local import figure, percent, signed
from tracker.matches.scored import Scored
from tracker.models.groups import Group
from tracker.models.matches import Match
from tracker.models.players import Player
from tracker.stats import queries
from tracker.stats.answers import chances
from tracker.stats.answers.race import Race, season_on_page
from tracker.stats.answers.verdict import verdict
from tracker.stats.chart_kinds import CHARTS
from tracker.stats.charts.chart import Cell, ChartPlayer
from tracker.stats.charts.palette import THEMED
from tracker.stats.charts.race import race_picture
from tracker.stats.match_effects import effects_of
from tracker.stats.players import Upset
from tracker.stats.queries import LeaderboardRow, Statistics, rating_text
from tracker.stats.scales import CounterValue
from tracker.stats.season_tables import SeasonTableView
from tracker.stats.selection import SelectionForm
from tracker.stats.web import filter as filter_menus
from tracker.web.tags import avatar, icon

register = template.Library()
register.filter(figure)
register.filter(signed)
register.filter(percent)
register.filter("rating", rating_text)

# In log-odds: the bars' scale reaches at least this far either way from the average player.
LEAST_REACH = 0.3
MOST_MONTHS = 24


@register.filter
def share(skill: Skill) -> str:
    return percent(skill.share) + "?" * skill.provisional


@register.filter
def chance(value: float | None) -> str:
    """A chance that was estimated is never shown as certain."""
    if value is None:
        return "–"
    return "<1%" if value < 0.01 else ">99%" if value > 0.99 else percent(value)


@register.filter
def any_provisional(rows: list[LeaderboardRow]) -> bool:
    return any(row.skill.provisional for row in rows)


@register.filter
def predicted(upset: Upset) -> str:
    ahead = round(upset.expected_ahead)
    return f"{ahead}–{upset.met.ahead + upset.met.behind - ahead}"


@register.filter
def lacks_scores(view: SeasonTableView) -> bool:
    return any(not row.line.games for row in view.rows)


@register.simple_tag(takes_context=True)
def skill_bar(context: Context, skill: Skill, rows: list[LeaderboardRow]) -> SafeString:
    """A skill's interval, on the one scale that fits all the `rows` that are past provisional."""
    if "span" not in context.render_context:
        known = [row.skill for row in rows if not row.skill.provisional] or [row.skill for row in rows]
        ends = [-LEAST_REACH, LEAST_REACH, *(end for own in known for end in (own.low, own.high))]
        context.render_context["span"] = min(ends), max(ends)
    left, right = context.render_context["span"]
    spots = (
        round(100 * min(max((each - left) / (right - left), 0), 1)) for each in (0, skill.low, skill.value, skill.high)
    )
    return format_html(
        '<span class="bar" style="--average: {}%; --low: {}%; --value: {}%; --high: {}%"></span>', *spots
    )


@register.filter
def counted(counter: CounterValue) -> str:
    if counter.hands == 0:
        return "–"
    return percent(counter.value) if counter.kind == "rate" else figure(counter.value)


@register.filter
def cell(value: Cell) -> str:
    if isinstance(value, date):
        return local.day(value)
    return value if isinstance(value, str) else "" if value is None else figure(value)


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
    # A locked table may list a player who is gone.
    if context.get("public") or player._state.adding:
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
def chart(context: Context, name: str, with_table: bool = True) -> dict[str, Any]:
    """One of the group's charts, under the filter of the page."""
    where = [context["group"].pk, name]
    query = context.get("chart_query", "")
    return {
        "kind": CHARTS[name],
        "source": f"{reverse('api:chart', args=where)}?{query}&order=skill",
        "with_table": with_table,
        "table": f"{reverse('chart', args=where)}?{query}",
    }


@register.inclusion_tag("stats/leaderboard.html", takes_context=True)
def full_leaderboard(context: Context, rows: list[LeaderboardRow], public: bool = False) -> dict[str, Any]:
    """The leaderboard, sorted as the address asks. A public one has no links to players."""
    request = context["request"]
    asked = request.GET.get("sort", "")
    return {
        "request": request,
        "rows": queries.sorted_leaderboard(rows, asked),
        "columns": queries.leaderboard_columns(asked),
        "public": public,
        "query": context.get("query", ""),
    }


@register.inclusion_tag("stats/group_standings.html")
def group_standings(group: Group) -> dict[str, Any]:
    """For the group's page: the season, and the verdict once there is one. Archived players are left out."""
    statistics = Statistics(group)
    archived = frozenset(key for key, player in statistics.players.items() if player.archived)
    skills = statistics.skills_without(archived)
    return {
        "group": group,
        "statistics": statistics,
        "rows": statistics.rows_of(skills),
        "verdict": verdict(statistics, skills) if skills.contenders else "",
        "without_archived": not archived.isdisjoint(statistics.figures.players),
        **season_on_page(statistics),
    }


@register.inclusion_tag("stats/race.html")
def race_chart(race: Race | None) -> dict[str, Any]:
    if race is None:
        return {}
    lines = [(ChartPlayer(each.player.name, each.player.colour), each.points) for each in race.runners]
    return {"race": race, "picture": race_picture(lines, race.lowest_wins)}


@register.inclusion_tag("stats/seasons/calendar.html")
def calendar(days: dict[date, int]) -> dict[str, Any]:
    """The last months of play, each as weeks from Monday. A day has its matches, and one of another month None."""
    first, last = (12 * day.year + day.month - 1 for day in (min(days), max(days)))
    months = []
    for number in range(max(first, last + 1 - MOST_MONTHS), last + 1):
        start = date(number // 12, number % 12 + 1, 1)
        numbers = Calendar().itermonthdays(start.year, start.month)
        cells = [days.get(start.replace(day=day), 0) if day else None for day in numbers]
        name = local.part_of(start, "MMM" if first // 12 == last // 12 else "yMMM")
        months.append((name, sum(filter(None, cells)), cells))
    return {"months": months}


@register.inclusion_tag("stats/chances.html")
def match_chances(scored: Scored) -> dict[str, Any]:
    found = sorted(chances.of_match(scored.match, scored.sheet, scored.players), key=lambda each: -each.chance)
    return {"chances": found, "begun": bool(scored.rounds), "in_play": scored.sheet.in_play}


@register.inclusion_tag("stats/filter.html", takes_context=True)
def filter_bar(context: Context, form: SelectionForm, search: str) -> dict[str, Any]:
    """The filter, for a page outside the statistics. The template `search` adds that page's own fields."""
    filter_menus.offer_choices(form, Statistics(form.group).all_time)
    own = {"filter": form, "filter_open": filter_menus.is_open(form), "search": search}
    return {str(name): value for name, value in context.flatten().items()} | own


@register.inclusion_tag("stats/what_changed.html")
def what_changed(match: Match) -> dict[str, Any]:
    found = effects_of(match) if match.counts else None
    if found is None:
        return {}
    moves = [change for change in found.rating_changes if not change.overall.provisional]
    return {
        "changes": found,
        "records": [new for new in found.records if found.scale.without_limits([new.record])],
        "moves": moves,
        "overall_differs": any(change.game != change.overall for change in moves),
    }
