"""Who has a line on the form for a round."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.http import QueryDict

from scoring.names import name_key
from tracker.models.players import COLOURS, Player
from tracker.queries.documents import Json
from tracker.queries.next_round import NextRound
from tracker.queries.scored import Scored

MOST_MOVES = 12


@dataclass(frozen=True)
class Seating:
    # Those in play before anyone joined or left.
    before: tuple[Player, ...]
    joins: tuple[Player, ...] = ()
    leaves: tuple[Player, ...] = ()

    @property
    def playing(self) -> list[Player]:
        return [*(player for player in self.before if player not in self.leaves), *self.joins]

    def moves(self) -> Json:
        moves = {"joins": self.joins, "leaves": self.leaves}
        return {move: [player.name for player in players] for move, players in moves.items() if players}


def seating_of(current: Scored, number: int, asked: QueryDict | None = None) -> Seating:
    """As stored for a saved round, and as it stands for the next; `asked` may say who joins or leaves instead."""
    if number <= len(current.rounds):
        stored = current.document["rounds"][number - 1]
        joins, leaves = stored.get("joins", []), stored.get("leaves", [])
        names = {entry["player"] for entry in stored["entries"]}.difference(joins).union(leaves)
    else:
        coming = NextRound(current)
        joins, leaves, names = coming.joins, coming.leaves, set(current.sheet.in_play)
    if asked is not None and "seating" in asked:
        joins, leaves = asked.getlist("joins"), asked.getlist("leaves")
    before = tuple(player for player in current.players if player.name in names)
    leaving = {name_key(name) for name in leaves}
    return Seating(
        before,
        tuple(player for player in _players(current, joins[:MOST_MOVES]) if player not in before),
        tuple(player for player in before if name_key(player.name) in leaving),
    )


def _players(current: Scored, names: Iterable[str]) -> list[Player]:
    """Someone new to the group gets a stand-in until the round is saved."""
    typed = {name_key(name): name.strip() for name in names if name.strip() and "\0" not in name}
    known = Player.objects.filter(group=current.match.group_id, name_key__in=typed)
    by_key = {player.name_key: player for player in known}
    return [
        by_key.get(key) or Player(pk=f"new{index}", name=name, colour=(len(current.players) + index) % COLOURS)
        for index, (key, name) in enumerate(typed.items())
    ]
