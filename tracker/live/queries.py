"""Finding a live table, polling it, and its seats as the screens show them."""

from dataclasses import dataclass
from hashlib import sha256

from django.utils.translation import get_language, gettext

from scoring.match import Entry
from scoring.outcomes import Outcome
from tracker.common import local, memo, sql
from tracker.live.open_round import OpenRound, open_round, table_where
from tracker.matches.scored import weight_of
from tracker.models.matches import Match
from tracker.models.players import Player
from tracker.models.tables import Draft, Guest, Table


def table_for(secret: str) -> Table | None:
    """The live table with this secret. None if it never existed, is closed or its match is deleted."""
    return table_where("secret = %s", secret)


def table_of(match: Match) -> Table | None:
    table = Table.objects.filter(match=match).first()
    if table:
        table.match = match
    return table


def is_unchanged(seen: str, **which: str) -> bool:
    """Whether the table's version is still the one `seen`. This one query answers most polls."""
    pulse = live_version_of(**which)
    return pulse is not None and seen == str(pulse)


def live_version_of(*, secret: str = "", table_id: str = "") -> int | None:
    found = sql.rows(f"SELECT pulse FROM tracker_table WHERE {'secret' if secret else 'id'} = %s", secret or table_id)
    return next((pulse for (pulse,) in found), None)


def cached_open_round(secret: str, pulse: int) -> OpenRound | None:
    """A table's open round at version `pulse`, which requests share. Actions use `locked_table`."""

    def read() -> OpenRound | None:
        table = table_for(secret)
        return open_round(table) if table else None

    return memo.tables.get(secret, pulse, get_language(), read, _weight)


def cache_open_round(this_round: OpenRound) -> None:
    """Keeps an open round that has just been stored for `cached_open_round`."""
    memo.tables.get(this_round.table.secret, this_round.table.pulse, get_language(), lambda: this_round, _weight)


def _weight(this_round: OpenRound | None) -> int:
    return weight_of(this_round.current) if this_round else 1


@dataclass(frozen=True)
class TableSeat:
    """A player at a live table, with their phone and their entry."""

    player: Player
    playing: bool
    may_rejoin: bool
    guest: Guest | None
    draft: Draft | None
    # The draft in a word, a number or both.
    entry_in_short: str


def seats_at(this_round: OpenRound) -> list[TableSeat]:
    playing, guests = this_round.playing, {guest.player_id: guest for guest in this_round.guests}
    seats, entries = [], this_round.entries
    for player in dict.fromkeys([*this_round.known, *playing]):
        draft = this_round.drafts.get(player.pk) if player in playing else None
        may_rejoin = player.name in this_round.current.sheet.may_join and player not in playing
        entry_in_short = _draft_in_short(this_round, entries[player.name]) if draft else ""
        seats.append(TableSeat(player, player in playing, may_rejoin, guests.get(player.pk), draft, entry_in_short))
    return seats


def fingerprint(*facts: object) -> str:
    """A digest of what part of a screen shows, so that a poll can tell whether it must be drawn again."""
    return sha256(repr(facts).encode()).hexdigest()[:10]


def _draft_in_short(this_round: OpenRound, entry: Entry) -> str:
    outcome = this_round.current.game.outcomes[entry.outcome]
    label = gettext(outcome.label) if outcome.goes_out or outcome.takes is None else ""
    number = _number_in_short(this_round, entry, outcome).replace("-", "−")
    return f"{label} {number}".strip() or "✓"


def _number_in_short(this_round: OpenRound, entry: Entry, outcome: Outcome) -> str:
    """The entry's one number. Of one that has several, none says enough, so its score stands for them."""
    if any(field.kind == "number" for field in this_round.current.game.fields_of(outcome)):
        line = this_round.so_far.lines.get(entry.player)
        return local.gained(line.score) if line else ""
    if outcome.takes is None:
        return ""
    number = entry.points if outcome.takes == "points" else entry.score
    if number is None and (line := this_round.so_far.lines.get(entry.player)):
        number = abs(line.score)
    return "" if number is None else str(number)
