"""Places: from the rounds played, or from a result."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from scoring.errors import refusal
from scoring.match import ResultRow
from scoring.messages import Message, say
from scoring.messages import gettext_noop as _
from scoring.scorer.seats import Seat, missing
from scoring.scorer.table import Table
from scoring.sheet import Standing

Row = TypeVar("Row")


def _placed(rows: Sequence[Row], key: Callable[[Row], tuple[int, ...]]) -> Iterator[tuple[int, Row]]:
    """Best first. Equals share a place (1, 1, 3) and keep their order."""
    places: dict[tuple[int, ...], int] = {}
    for position, row in enumerate(sorted(rows, key=key), start=1):
        yield places.setdefault(key(row), position), row


def standings(table: Table, may_join: Sequence[Seat], finished: bool) -> tuple[Standing, ...]:
    sign = 1 if table.terms.lowest_wins else -1

    def key(seat: Seat) -> tuple[int, ...]:
        if seat.gone and not table.terms.zero_sum:
            return 1, -seat.gone, sign * seat.total
        return 0, -seat.rounds_won if table.rules.rank_by == "rounds_won" else 0, sign * seat.total

    return tuple(
        Standing(
            player=seat.name,
            total=seat.total,
            place=place,
            rounds_won=seat.rounds_won,
            rounds_played=seat.rounds_played,
            adjustments=tuple(seat.adjustments),
            state=seat.state or "in",
            notes=() if finished else tuple(_notes(table, seat, may_join)),
            tallies=dict(seat.tallies),
        )
        for place, seat in _placed(table.seats.all, key)
    )


def _notes(table: Table, seat: Seat, may_join: Sequence[Seat]) -> Iterator[Message]:
    if seat in may_join:
        yield say("may_rejoin", _("May rejoin"))
    if (pool := table.terms.pool) and seat.state == "in":
        room = pool.limit - 1 - seat.total
        yield say("points_left", _("%(points)s to spare"), points=room)
        if room < pool.drop:
            yield say("cannot_drop", _("Cannot afford a drop"))


def result_standings(table: Table, result: Sequence[ResultRow]) -> tuple[Standing, ...]:
    rows = dict(zip(table.seats.find([row.player for row in result], "result"), result, strict=True))
    has_winner = any(row.won for row in result)
    for seat in table.seats.all:
        if seat not in rows:
            raise missing(seat, "result")
        if rows[seat].total is None and not has_winner:
            raise refusal("no_winner", _("Name the winner, or give everyone’s total."), "result").at(player=seat.name)
    sign = 1 if table.terms.lowest_wins else -1

    def key(seat: Seat) -> tuple[int, ...]:
        row = rows[seat]
        return (0,) if row.won else (2,) if row.total is None else (1, sign * row.total)

    return tuple(Standing(seat.name, rows[seat].total, place) for place, seat in _placed(table.seats.all, key))
