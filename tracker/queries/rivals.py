"""Head to head, between players who are known by name."""

from dataclasses import dataclass

from scoring.stats.pairs import Meetings, Pairs
from tracker.models.players import Player
from tracker.queries.statistics import Statistics


@dataclass(frozen=True)
class Opponent:
    player: Player
    met: Meetings


@dataclass(frozen=True)
class Rivals:
    player: Player
    nemesis: Opponent | None
    favourite: Opponent | None


class HeadToHead:
    def __init__(self, statistics: Statistics) -> None:
        self.players, self.pairs = statistics.players, statistics.fold(Pairs)
        self._aside = {
            key for key in statistics.figures.players if key not in self.players or self.players[key].archived
        }

    def opponents(self, player: Player) -> list[Opponent]:
        """Those met most often come first."""
        met = self.pairs.opponents(player.pk)
        opponents = [Opponent(self.players[other], met[other]) for other in met if other in self.players]
        return sorted(opponents, key=lambda opponent: (-opponent.met.matches, opponent.player.name_key))

    def rivals(self, player: Player) -> Rivals:
        nemesis, favourite = (
            Opponent(self.players[other], self.pairs.between(player.pk, other)) if other else None
            for other in self.pairs.rivals(player.pk, self._aside)
        )
        return Rivals(player, nemesis, favourite)
