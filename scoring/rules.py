"""The options that every game has, and what the scorer asks of a game's rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from scoring.cards import Box
from scoring.melds import Meld
from scoring.messages import Message, say
from scoring.messages import gettext_noop as _
from scoring.notation import Group
from scoring.options import choice, number
from scoring.outcomes import WON, Choice
from scoring.reading import MAX_ROUNDS, Strict


class Pool(NamedTuple):
    limit: int
    rejoin_limit: int | None
    drop: int

    @property
    def joining_up_to(self) -> int | None:
        """The highest total at which someone may still join. Nobody may restart on a total that is out already."""
        return None if self.rejoin_limit is None else min(self.rejoin_limit, self.limit - 2)


class Terms(NamedTuple):
    """How totals are kept and compared."""

    lowest_wins: bool = True
    zero_sum: bool = False
    starting_total: int = 0
    pool: Pool | None = None


class Play(NamedTuple):
    """An entry without its player: all that its cost depends on."""

    outcome: str
    points: int | None = None
    hand: str | None = None
    could_open: bool = False
    no_turn: bool = False

    @property
    def shows_leftover(self) -> bool:
        return self.points is not None or self.hand is not None


class Deal(NamedTuple):
    """What an entry's round was like. `going_out` is the winner's outcome, or None in a blocked round."""

    going_out: str | None
    wild: str | None
    box: Box


@dataclass(frozen=True, slots=True)
class Cost:
    """What an entry costs, the pieces that it showed, and what it adds to the game's counters."""

    points: int
    why: Message
    pieces: Group = ()
    melds: tuple[Meld, ...] = ()
    tallies: Mapping[str, int] = field(default_factory=dict)


def points_left(points: int) -> Cost:
    return Cost(points, say("held", _("%(points)s left"), points=points))


def rounds_option(default: int | None) -> Any:
    help = _("The match finishes by itself after this many. Leave empty to play on.")
    return number(default, _("Rounds"), help, 1, MAX_ROUNDS)


class Rules(Strict):
    """One value for every option of a game. Each game adds its own options and overrides what it needs."""

    rounds: int | None = rounds_option(None)
    target: int | None = number(None, _("Target"), _("The match finishes when a total reaches this."), low=1)
    rank_by: Literal["total", "rounds_won"] = choice(
        "total",
        _("Places follow"),
        _("What decides who has won the match."),
        {"total": _("The total"), "rounds_won": _("Most rounds won, then the total")},
    )

    def as_dict(self) -> dict[str, Any]:
        return self.model_dump()

    def check(self) -> None:
        """Refuses options that contradict each other."""

    def terms(self) -> Terms:
        return Terms()

    def own_title(self) -> str:
        """A title that sets these matches apart in statistics."""
        return ""

    def box(self, table_size: int) -> Box:
        return Box(copies=2, jokers=4)

    def next_opening(self, previous: int | None) -> int | None:
        """What an opening must be worth after one of `previous`, in games where it rises."""
        return None

    def choices(self, going_out: str | None) -> tuple[Choice, ...]:
        """The buttons of the entry form, in a round that ended this way. Without any, each outcome gets one."""
        return ()

    def cost(self, play: Play, deal: Deal) -> Cost:
        """What one of the game's own outcomes costs: here the points left, or nothing. The answer is cached."""
        return Cost(0, WON.why) if play.points is None else points_left(play.points)
