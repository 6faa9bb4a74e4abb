"""How each kind of sample match tends to go."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Habit:
    variant: str
    preset: str
    popularity: int
    most_players: int
    # The fewest and the most that are played, unless the rules end the match.
    rounds: tuple[int, int]
    # A loser's points: the least, the usual and the most.
    leftover: tuple[int, int, int]
    # How often a loser's entry is one of the game's one-tap choices instead.
    mishaps: Mapping[str, float] = field(default_factory=dict)
    # How often a round ends in another way than the ordinary one.
    feats: Mapping[str, float] = field(default_factory=dict)
    # What hands are dealt from, where the table sometimes enters them piece by piece.
    bag: tuple[str, ...] = ()


TILES = (*(str(number) for number in range(1, 14) for _copy in range(8)), "J", "J")
DROPS = {"first_drop": 0.14, "middle_drop": 0.07, "full_count": 0.06, "wrong_show": 0.012, "missed_turns": 0.004}

HABITS = (
    Habit("rummikub", "classic", 42, 4, (1, 3), (2, 16, 75), bag=TILES),
    Habit("indian", "classic", 27, 6, (1, 4), (2, 24, 78), DROPS),
    Habit("indian", "pool-101", 7, 5, (60, 60), (2, 24, 78), DROPS),
    Habit("zhol", "classic", 24, 5, (7, 7), (2, 22, 90), {"unopened": 0.15}, {"hunt": 0.06}),
)

# How much better than average each plays, and how often they turn up.
CAST = {
    "Arta": (0.42, 1.0),
    "Besnik": (-0.05, 0.9),
    "Priya": (0.25, 0.9),
    "Ravi": (-0.3, 0.8),
    "Oma Mies": (0.1, 0.6),
    "Daan": (-0.42, 0.5),
    "Lakshmi": (0.0, 0.5),
    "Dren": (-0.15, 0.3),
}
