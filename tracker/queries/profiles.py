"""One player's figures."""

from dataclasses import dataclass

from scoring.stats.ratings import Rating
from tracker.models.players import Player
from tracker.queries.scales import Record, ScaleView, Scorer, records, scales
from tracker.queries.statistics import Ranked, Statistics


@dataclass(frozen=True)
class InScale:
    scale: ScaleView
    scorer: Scorer
    records: list[Record]
    # In that game, whichever the preset.
    rating: Rating | None


@dataclass(frozen=True)
class Profile:
    player: Player
    # None until they have a match in the selection.
    ranked: Ranked | None
    scales: list[InScale]


def profile(statistics: Statistics, player: Player) -> Profile:
    ranked = next((row for row in statistics.leaderboard if row.player == player), None)
    played = [view for view in scales(statistics) if player.pk in view.figures.players]
    played.sort(key=lambda view: -view.figures.players[player.pk].matches)
    ratings = statistics.ratings_of(player.pk)
    scorers = [(view, view.scorer(player)) for view in played]
    return Profile(
        player,
        ranked,
        [
            InScale(view, scorer, records(statistics, scorer.points.marks), ratings.get(view.scale.game))
            for view, scorer in scorers
        ],
    )
