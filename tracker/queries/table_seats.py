"""Everyone at a live table, as its screens show them."""

from dataclasses import dataclass
from hashlib import sha256

from django.utils.translation import gettext

from tracker.models.players import Player
from tracker.models.tables import Draft, Guest
from tracker.queries.open_round import OpenRound


@dataclass(frozen=True)
class TableSeat:
    player: Player
    playing: bool
    may_rejoin: bool
    guest: Guest | None
    draft: Draft | None
    # The draft in a word or a number.
    told: str


def seats_at(now: OpenRound) -> list[TableSeat]:
    playing, guests = now.playing, {guest.player_id: guest for guest in now.guests}
    seats = []
    for player in dict.fromkeys([*now.known, *playing]):
        draft = now.drafts.get(player.pk) if player in playing else None
        may_rejoin = player.name in now.current.sheet.may_join and player not in playing
        told = _told(now, player, draft) if draft else ""
        seats.append(TableSeat(player, player in playing, may_rejoin, guests.get(player.pk), draft, told))
    return seats


def mark(*facts: object) -> str:
    """Stands for a part of a screen, so that a poll can tell whether that part must be drawn again."""
    return sha256(repr(facts).encode()).hexdigest()[:10]


def _told(now: OpenRound, player: Player, draft: Draft) -> str:
    outcome = now.current.game.outcomes[draft.entry.get("outcome", "held")]
    if outcome.takes is None:
        return gettext(outcome.label)
    number = draft.entry.get(outcome.takes)
    if number is None and (line := now.outlook.lines.get(player.name)):
        number = abs(line.score)
    return "✓" if number is None else str(number).replace("-", "−")
