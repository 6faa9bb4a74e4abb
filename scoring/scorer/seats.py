"""The players of a match while it is being scored."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from scoring.errors import ScoringError, refusal
from scoring.game import Game
from scoring.messages import Message
from scoring.messages import gettext_noop as _
from scoring.names import name_key
from scoring.sheet import Adjustment, State


@dataclass(slots=True, eq=False)
class Seat:
    """`state` is None until a late arrival joins. `gone` orders those who left or went out: the later, the higher."""

    name: str
    index: int
    state: State | None = None
    gone: int = 0
    total: int = 0
    rounds_won: int = 0
    rounds_played: int = 0
    adjustments: list[Adjustment] = field(default_factory=list)
    shown: int = 0
    tallies: defaultdict[str, int] = field(default_factory=lambda: defaultdict(int))

    def adjust(self, amount: int, why: Message) -> None:
        self.total += amount
        self.adjustments.append(Adjustment(why.code, amount, why))

    def new_adjustments(self) -> tuple[Adjustment, ...]:
        """Those that no line has shown yet."""
        new, self.shown = self.adjustments[self.shown :], len(self.adjustments)
        return tuple(new)


class Seats:
    """Finds a seat by any spelling of its name."""

    def __init__(self, players: Sequence[str]) -> None:
        self.all = [Seat(name, index) for index, name in enumerate(players)]
        self._by_name = {seat.name: seat for seat in self.all}
        self._by_key: dict[str, Seat] = {}
        for seat in self.all:
            if self._by_key.setdefault(name_key(seat.name), seat) is not seat:
                raise _twice().at(field="players", player=seat.name)

    def get(self, name: str) -> Seat | None:
        return self._by_name.get(name) or self._by_key.get(name_key(name))

    def find(self, names: Iterable[str], field: str) -> list[Seat]:
        found: dict[Seat, None] = {}
        for name in names:
            if not (seat := self.get(name)):
                raise refusal("unknown_player", _("This is not a player of the match."), field).at(player=name)
            if seat in found:
                raise _twice().at(field=field, player=seat.name)
            found[seat] = None
        return list(found)


def _twice() -> ScoringError:
    return refusal("duplicate_player", _("This player is named twice."))


def missing(seat: Seat, field: str) -> ScoringError:
    return refusal("missing_player", _("Nothing was entered for this player."), field).at(player=seat.name)


def check_table_size(game: Game, size: int) -> None:
    if not game.min_players <= size <= game.max_players:
        template = _("This game is for %(fewest)s to %(most)s players, not %(count)s.")
        raise refusal("player_count", template, "players", fewest=game.min_players, most=game.max_players, count=size)
