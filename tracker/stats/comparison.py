"""Two players' figures side by side."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _

from scoring.stats.pairs import Meetings, Pairs
from tracker.models.players import Player
from tracker.stats.players import ScaleProfile, profile
from tracker.stats.queries import LeaderboardRow, Statistics
from tracker.stats.scales import CounterValue


@dataclass(frozen=True)
class ComparedFigure:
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
    sections: list[tuple[str, str, list[ComparedFigure]]]


def compare(statistics: Statistics, one: Player, other: Player) -> Comparison:
    first, second = profile(statistics, one), profile(statistics, other)
    sections = (
        [(_("All their matches"), "", _overall(first.ranked, second.ranked))] if first.ranked and second.ranked else []
    )
    theirs = {each.scale.key: each for each in second.scales}
    sections += [
        (own.scale.title, own.scale.terms, _in_scale(own, theirs[own.scale.key]))
        for own in first.scales
        if own.scale.key in theirs
    ]
    return Comparison(one, other, statistics.fold(Pairs).between(one.pk, other.pk), sections)


def _overall(one: LeaderboardRow, other: LeaderboardRow) -> list[ComparedFigure]:
    own, theirs = one.tally, other.tally
    return [
        ComparedFigure(_("Skill"), one.skill.share, other.skill.share, is_rate=True),
        ComparedFigure(_("Matches"), own.matches, theirs.matches, 0),
        ComparedFigure(_("Wins"), own.wins, theirs.wins),
        ComparedFigure(_("Win rate"), own.win_rate, theirs.win_rate, is_rate=True),
        ComparedFigure(_("Against chance"), own.wins_over_chance, theirs.wins_over_chance),
        ComparedFigure(_("Average place"), own.average_place, theirs.average_place, -1, digits=2),
        ComparedFigure(_("Longest streak"), own.longest_streak, theirs.longest_streak),
    ]


def _in_scale(one: ScaleProfile, other: ScaleProfile) -> list[ComparedFigure]:
    own, theirs, sign = one.points_row.points, other.points_row.points, one.scale.scale.sign
    best = [{record.name: record.value for record in each.records}.get("best_match") for each in (one, other)]
    is_feat = any(record.name == "best_match" for each in (one, other) for record in each.feats)
    return [
        ComparedFigure(_("Matches"), own.matches, theirs.matches, 0),
        ComparedFigure(_("Wins"), own.wins, theirs.wins),
        ComparedFigure(_("Per round"), own.per_round, theirs.per_round, sign),
        *([ComparedFigure(_("Best match"), best[0], best[1], sign)] if is_feat else []),
        *_counters(one.points_row.counters, other.points_row.counters),
    ]


def _counters(own: list[CounterValue], theirs: list[CounterValue]) -> Iterator[ComparedFigure]:
    for counter, rival in zip(own, theirs, strict=True):
        values = [None if each.hands == 0 else each.value for each in (counter, rival)]
        yield ComparedFigure(counter.label, values[0], values[1], 0, counter.kind == "rate")
        # Counts from different numbers of hands compare only beside those numbers.
        if counter.hands is not None:
            yield ComparedFigure(_("Hands entered"), counter.hands, rival.hands, 0)
