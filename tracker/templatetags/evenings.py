"""What a group's page and a match's page say about evenings and club nights."""

from math import ceil, sqrt

from django import template

from tracker.models.groups import Group
from tracker.models.matches import Match
from tracker.queries import evenings, nights
from tracker.queries.evenings import Evening
from tracker.queries.sittings import Row

register = template.Library()

register.filter("night_table", nights.table_at)
register.filter("nights_under_way", nights.under_way)
register.filter("players_at", nights.players_at)


@register.filter
def evening(match: Match) -> Evening:
    return Evening.of(match)


@register.filter
def last_evening(group: Group) -> Evening | None:
    return next(iter(evenings.latest(group, 1)), None)


@register.filter
def in_columns(rows: list[Row], alone: bool) -> list[list[Row]]:
    """For the big screen. Standings that have it `alone` spread wider."""
    columns = ceil(sqrt(len(rows) / (6 if alone else 14)))
    height = ceil(len(rows) / columns)
    return [rows[start : start + height] for start in range(0, len(rows), height)]
