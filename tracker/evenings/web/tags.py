"""Template filters for evenings, club nights and money."""

from math import ceil, sqrt

from django import template

from tracker.evenings import night_queries, queries, settling, stakes
from tracker.evenings.queries import Evening, StandingsRow
from tracker.models.groups import Group
from tracker.models.matches import Match

register = template.Library()

register.filter("night_table", night_queries.night_table_of)
register.filter("nights_under_way", night_queries.under_way)
register.filter(night_queries.suits_club_nights)
register.filter("players_at", night_queries.players_at)


@register.filter
def evening(match: Match) -> Evening:
    return Evening.of(match)


@register.filter
def last_evening(group: Group) -> Evening | None:
    return next(iter(queries.latest(group, 1)), None)


@register.filter
def in_columns(rows: list[StandingsRow], alone: bool) -> list[list[StandingsRow]]:
    """Splits standings into columns for the big screen: more of them if the standings are `alone` on it."""
    columns = ceil(sqrt(len(rows) / (6 if alone else 14)))
    height = ceil(len(rows) / columns)
    return [rows[start : start + height] for start in range(0, len(rows), height)]


register.filter("money", settling.money)
register.filter("settling", settling.of_match)
register.filter("pot", stakes.pot_of)
register.filter("terms", stakes.terms)
register.filter("has_open_pot", stakes.has_open_pot)


@register.filter
def won(amount: int, currency: str) -> str:
    return "+" * (amount > 0) + settling.money(amount, currency)
