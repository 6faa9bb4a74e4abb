"""The parts of a score sheet, for the match's page, shared pages and live tables."""

from typing import Any

from django import template
from django.utils.translation import gettext

from scoring.games import find_game
from tracker.charts.running import running_totals
from tracker.models.matches import Match
from tracker.queries.headlines import headline
from tracker.queries.openings import Opening, opening_of
from tracker.queries.rulebooks import Rulebook
from tracker.queries.scored import Scored

register = template.Library()

LATEST_ROUNDS = 100


@register.filter
def opening(scored: Scored) -> Opening | None:
    return opening_of(scored)


@register.filter
def rulebook(match: Match) -> Rulebook:
    return Rulebook.of(match)


@register.filter
def rules_title(match: Match) -> str:
    game = find_game(match.variant)
    return match.rules_name or (gettext(game.presets[match.preset].title) if len(game.presets) > 1 else "")


@register.simple_tag
def round_title(scored: Scored, number: int | None = None) -> str:
    """Such as “Round 4 of 7”, for the next round unless another is named."""
    values = {"number": number or len(scored.rounds) + 1, "rounds": scored.sheet.rules.rounds}
    return (gettext("Round %(number)d of %(rounds)d") if values["rounds"] else gettext("Round %(number)d")) % values


@register.simple_tag
def lead(scored: Scored) -> str:
    """Who leads or has won, and by how much."""
    sheet = scored.sheet
    if not sheet.rounds and not sheet.finished:
        return gettext("No scores yet")
    return headline([each.player for each in sheet.standings if each.place == 1], sheet.finished, _margin(scored))


@register.inclusion_tag("sheets/standings.html")
def standings(scored: Scored) -> dict[str, Any]:
    sheet = scored.sheet
    rows = [(standing, scored.by_name[standing.player]) for standing in sheet.standings]
    return {"rows": rows, "sheet": sheet, "begun": bool(sheet.rounds or sheet.finished)}


@register.inclusion_tag("sheets/rounds.html")
def score_table(scored: Scored, correctable: bool = False, whole: bool = False) -> dict[str, Any]:
    sheet = scored.sheet
    shown = sheet.rounds if whole else sheet.rounds[-LATEST_ROUNDS:]
    lines = ({line.player: line for line in round_.lines} for round_ in shown)
    rows = [
        (round_, [by_name.get(player.name) for player in scored.players])
        for round_, by_name in zip(shown, lines, strict=True)
    ]
    return {"scored": scored, "rows": rows, "correctable": correctable, "cut": len(shown) < len(sheet.rounds)}


@register.inclusion_tag("sheets/chart.html")
def running_chart(scored: Scored) -> dict[str, Any]:
    if len(scored.rounds) < 2:
        return {}
    chart = running_totals(scored.sheet)
    return {"chart": chart, "traces": [(trace, scored.by_name[trace.player]) for trace in chart.traces]}


def _margin(scored: Scored) -> int:
    """0 where the totals do not decide the first place."""
    sheet = scored.sheet
    first, second = sheet.standings[:2]
    if first.total is None or second.total is None or sheet.rules.rank_by != "total":
        return 0
    return second.total - first.total if sheet.lowest_wins else first.total - second.total
