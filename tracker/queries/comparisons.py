"""Two players, side by side."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from scoring.stats.pairs import Meetings, Pairs
from tracker.models.players import Player
from tracker.queries.profiles import InScale, profile
from tracker.queries.statistics import Ranked, Statistics


@dataclass(frozen=True)
class Contest:
    label: str
    one: float | None
    other: float | None
    # 1 where more is better, -1 where less is, and 0 where neither is.
    sign: int = 1
    is_rate: bool = False
    digits: int | None = None

    @property
    def lead(self) -> float:
        """Above zero when the first player has the better figure."""
        return 0 if self.one is None or self.other is None else (self.one - self.other) * self.sign


@dataclass(frozen=True)
class Comparison:
    one: Player
    other: Player
    met: Meetings
    # Each with its heading, and the terms on which its points are compared.
    sections: list[tuple[str, str, list[Contest]]]


def compare(statistics: Statistics, one: Player, other: Player) -> Comparison:
    first, second = profile(statistics, one), profile(statistics, other)
    sections = (
        [(_("All their matches"), "", _overall(first.ranked, second.ranked))] if first.ranked and second.ranked else []
    )
    sections += [
        (own.scale.title, own.scale.terms, _in_scale(own, theirs))
        for own in first.scales
        for theirs in second.scales
        if own.scale.key == theirs.scale.key
    ]
    return Comparison(one, other, statistics.fold(Pairs).between(one.pk, other.pk), sections)


def _overall(one: Ranked, other: Ranked) -> list[Contest]:
    own, theirs = one.tally, other.tally
    return [
        Contest(_("Rating"), round(one.rating.value), round(other.rating.value)),
        Contest(_("Matches"), own.matches, theirs.matches, 0),
        Contest(_("Wins"), own.wins, theirs.wins),
        Contest(_("Win rate"), own.win_rate, theirs.win_rate, is_rate=True),
        Contest(_("Against chance"), own.wins_over_chance, theirs.wins_over_chance),
        Contest(_("Average place"), own.average_place, theirs.average_place, -1, digits=2),
        Contest(_("Longest streak"), own.longest_streak, theirs.longest_streak),
    ]


def _in_scale(one: InScale, other: InScale) -> list[Contest]:
    own, theirs, sign = one.scorer.points, other.scorer.points, one.scale.scale.sign
    best = [mark.value if (mark := points.marks.get("best_match")) else None for points in (own, theirs)]
    return [
        Contest(_("Matches"), own.matches, theirs.matches, 0),
        Contest(_("Wins"), own.wins, theirs.wins),
        Contest(_("Per round"), own.per_round, theirs.per_round, sign),
        Contest(_("Best match"), best[0], best[1], sign),
        *(
            Contest(counter.label, counter.value, rival.value, 0, counter.kind == "rate")
            for counter, rival in zip(one.scorer.counters, other.scorer.counters, strict=True)
            # Counts from different numbers of hands would not compare.
            if counter.hands is None
        ),
    ]
