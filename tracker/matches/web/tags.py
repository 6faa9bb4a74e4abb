"""The parts of a score sheet, for the match's page, shared pages and live tables."""

from typing import Any

from django import template
from django.utils.html import json_script

from tracker.matches.chart import running_totals
from tracker.matches.next_round import OpeningToBeat, opening_of
from tracker.matches.scored import Scored
from tracker.matches.titles import lead, round_title, rules_title
from tracker.matches.undoing import last_step
from tracker.matches.web.pad_data import LATEST_ROUNDS, kit_key, of_match
from tracker.models.matches import Match
from tracker.models.users import User
from tracker.rules.rulebooks import Rulebook

register = template.Library()
register.filter(kit_key)
register.filter(last_step)
register.filter(rules_title)
register.simple_tag(round_title)
register.simple_tag(lead)


@register.filter
def opening(scored: Scored) -> OpeningToBeat | None:
    return opening_of(scored)


@register.filter
def first_to_play(scored: Scored) -> str:
    """Whoever starts the next round: in a game with a dealer, the player after them."""
    seats, dealer = scored.sheet.in_play, scored.sheet.dealer
    if dealer is None:
        return ""
    return seats[(seats.index(dealer) + 1) % len(seats)] if scored.game.has_dealer else dealer


@register.filter
def is_open_ended(scored: Scored) -> bool:
    """Whether only the players can end the match."""
    sheet = scored.sheet
    return not (sheet.rules.rounds or sheet.rules.target or sheet.resets_totals)


@register.filter
def rulebook(match: Match) -> Rulebook:
    return Rulebook.of(match)


@register.inclusion_tag("matches/sheet/standings.html")
def standings(scored: Scored) -> dict[str, Any]:
    sheet = scored.sheet
    rows = [(standing, scored.by_name[standing.player]) for standing in sheet.standings]
    return {"rows": rows, "sheet": sheet, "begun": bool(sheet.rounds or sheet.finished)}


@register.inclusion_tag("matches/sheet/rounds.html")
def score_table(scored: Scored, correctable: bool = False, whole: bool = False) -> dict[str, Any]:
    sheet = scored.sheet
    shown = sheet.rounds if whole else sheet.rounds[-LATEST_ROUNDS:]
    lines = ({line.player: line for line in round_.lines} for round_ in shown)
    rows = [
        (round_, [by_name.get(player.name) for player in scored.players])
        for round_, by_name in zip(shown, lines, strict=True)
    ]
    return {"scored": scored, "rows": rows, "correctable": correctable, "cut": len(shown) < len(sheet.rounds)}


@register.inclusion_tag("matches/sheet/chart.html")
def running_chart(scored: Scored) -> dict[str, Any]:
    if len(scored.rounds) < 2:
        return {}
    chart = running_totals(scored.sheet)
    return {"chart": chart, "traces": [(trace, scored.by_name[trace.player]) for trace in chart.traces]}


@register.simple_tag
def pad_data(user: User, scored: Scored) -> str:
    return json_script(of_match(user, scored), "pad-data")
