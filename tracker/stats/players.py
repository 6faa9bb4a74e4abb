"""Figures about one player: their profile, and their rivals."""

from dataclasses import dataclass

from scoring.stats.pairs import Meetings, Pairs, expected_share
from scoring.stats.ratings import Rating
from tracker.models.players import Player
from tracker.stats.queries import LeaderboardRow, Statistics
from tracker.stats.scales import PointsRow, Record, ScaleView, records, scales


@dataclass(frozen=True)
class ScaleProfile:
    """A player's points, records and rating in one scale."""

    scale: ScaleView
    points_row: PointsRow
    records: list[Record]
    # Their rating in that game, whichever the preset.
    rating: Rating | None

    @property
    def feats(self) -> list[Record]:
        return self.scale.without_limits(self.records)


@dataclass(frozen=True)
class Profile:
    player: Player
    # None until they have a match in the selection.
    ranked: LeaderboardRow | None
    scales: list[ScaleProfile]


def profile(statistics: Statistics, player: Player) -> Profile:
    ranked = next((row for row in statistics.leaderboard if row.player == player), None)
    played = [view for view in scales(statistics) if player.pk in view.figures.players]
    played.sort(key=lambda view: -view.figures.players[player.pk].matches)
    ratings = statistics.ratings_of(player.pk)
    points_rows = [(view, view.points_row(player)) for view in played]
    return Profile(
        player,
        ranked,
        [
            ScaleProfile(view, points_row, records(statistics, points_row.points.marks), ratings.get(view.scale.game))
            for view, points_row in points_rows
        ],
    )


@dataclass(frozen=True)
class Opponent:
    player: Player
    met: Meetings


@dataclass(frozen=True)
class Upset(Opponent):
    """An opponent against whom a player's record is not what their skills predict."""

    # Of the matches that did not end level, how many the player would be expected to finish ahead in.
    expected_ahead: float


@dataclass(frozen=True)
class Upsets:
    player: Player
    worst: Upset | None
    best: Upset | None


@dataclass(frozen=True)
class Rivals:
    player: Player
    nemesis: Opponent | None
    favourite: Opponent | None


class HeadToHead:
    def __init__(self, statistics: Statistics) -> None:
        self.players, self.pairs = statistics.players, statistics.fold(Pairs)
        self._skills = {key: own.value for key, own in statistics.skills.players.items()}
        self._aside = {
            key for key in statistics.figures.players if key not in self.players or self.players[key].archived
        }

    def opponents(self, player: Player) -> list[Opponent]:
        """Everyone whom the player has met, the most often first."""
        met = self.pairs.opponents(player.pk)
        opponents = [Opponent(self.players[other], met[other]) for other in met if other in self.players]
        return sorted(opponents, key=lambda opponent: (-opponent.met.matches, opponent.player.name_key))

    def rivals(self, player: Player) -> Rivals:
        nemesis, favourite = (
            Opponent(self.players[other], self.pairs.between(player.pk, other)) if other else None
            for other in self.pairs.rivals(player.pk, self._aside)
        )
        return Rivals(player, nemesis, favourite)

    def upsets(self, player: Player) -> Upsets:
        """The opponents against whom the player does furthest worse, and better, than skill predicts."""
        worst, best = self.pairs.upsets(player.pk, self._skills, self._aside)
        return Upsets(player, self._upset(player, worst), self._upset(player, best))

    def _upset(self, player: Player, other: str | None) -> Upset | None:
        if other is None:
            return None
        met, share = self.pairs.between(player.pk, other), expected_share(self._skills[player.pk], self._skills[other])
        return Upset(self.players[other], met, share * (met.ahead + met.behind))
