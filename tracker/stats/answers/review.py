"""A season in review: its numbers, its moments, and an award for every regular player."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date
from math import ceil

from django.utils.functional import cached_property
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from scoring.names import name_key
from scoring.stats.pairs import RIVALS_FROM, Meetings, Pairs
from scoring.stats.ratings import PROVISIONAL_UNDER
from scoring.stats.review import Moments
from tracker.common import dates, local
from tracker.common.local import percent
from tracker.models.players import Player
from tracker.models.seasons import Season
from tracker.stats import results
from tracker.stats.queries import LeaderboardRow, Statistics
from tracker.stats.season_tables import SeasonTableView, SeasonView, view_of
from tracker.stats.selection import Selection

# A regular has played ten matches, or this part of what the keenest player has.
REGULAR = 0.25


@dataclass(frozen=True)
class Moment:
    code: str
    title: str
    text: str
    players: list[Player]
    match: str | None = None


@dataclass(frozen=True)
class Award:
    code: str
    player: Player
    title: str
    text: str


@dataclass(frozen=True)
class Contest:
    """An award for whoever has the highest `measure`, if that is at least `least`."""

    code: str
    title: str
    measure: Callable[[LeaderboardRow], float]
    least: float
    text: Callable[[LeaderboardRow], str]


class Review:
    def __init__(self, season: Season) -> None:
        self.season = season
        game = season.variant or None, season.preset or None, name_key(season.title) or None
        self.statistics = Statistics(season.group, Selection(*game, None, season.first_day, season.last_day, season))
        self._moments, self._pairs = self.statistics.folds.remembered(
            ("review", self.statistics.selection), self._fold, 2
        )

    def _fold(self) -> tuple[Moments, Pairs]:
        """Goes through the season's matches, each dated by its evening."""
        group, moments, pairs = self.season.group, Moments(), Pairs()
        for row in results.rows(self.statistics.selection.of(results.in_order(group.pk))):
            match = row._replace(day=dates.evening(group, results.played_at(row.position)).isoformat()).match
            moments.add(match)
            pairs.add(match)
        return moments, pairs

    @property
    def title(self) -> str:
        text = _("%(season)s in review") if self.season.finished else _("%(season)s so far")
        return text % {"season": self.season.label}

    @cached_property
    def standings(self) -> SeasonView:
        return view_of(self.season)

    @property
    def led_tables(self) -> list[SeasonTableView]:
        """The tables that have a champion or a leader, the most played first."""
        return [view for view in self.standings.tables if view.leaders]

    @property
    def matches(self) -> int:
        return self.statistics.figures.matches

    @property
    def rounds(self) -> int:
        return self._moments.rounds

    @cached_property
    def days(self) -> dict[date, int]:
        """The matches of each evening."""
        return {date.fromisoformat(day): matches for day, matches in sorted(self._moments.days.items())}

    @property
    def numbers(self) -> list[tuple[str, int]]:
        counts = [
            (_("Matches"), self.matches),
            (_("Evenings"), len(self.days)),
            (_("Rounds"), self.rounds),
            (_("Players"), len(self.statistics.leaderboard)),
        ]
        return [(label, count) for label, count in counts if count]

    @cached_property
    def moments(self) -> list[Moment]:
        return [*self._closest(), *self._comeback(), *self._rivalry()]

    @cached_property
    def regulars(self) -> list[LeaderboardRow]:
        return [row for row in self.statistics.leaderboard if row.tally.matches >= self.regulars_from]

    @cached_property
    def regulars_from(self) -> int:
        most = max((row.tally.matches for row in self.statistics.leaderboard), default=0)
        return min(PROVISIONAL_UNDER, ceil(REGULAR * most))

    @cached_property
    def awards(self) -> list[Award]:
        """One for each regular: a contest that nobody did better in, or else their own least common feat."""
        given: dict[str, Award] = {}
        for contest in self._contests():
            best = max((contest.measure(row) for row in self.statistics.leaderboard), default=0)
            winners = [row for row in self.regulars if contest.measure(row) == best >= contest.least]
            for row in winners if len(winners) < len(self.regulars) else ():
                given.setdefault(row.player.pk, Award(contest.code, row.player, contest.title, contest.text(row)))
        rest = [row for row in self.regulars if row.player.pk not in given]
        giant_killer = max(rest, key=self._ahead_of_the_best, default=None)
        for row in rest:
            titles = Counter(award.title for award in given.values())
            own = self._own_awards(row, is_giant_killer=row is giant_killer)
            given[row.player.pk] = min(own, key=lambda award: titles[award.title], default=_for_taking_part(row))
        return [given[row.player.pk] for row in self.regulars]

    def _closest(self) -> Iterator[Moment]:
        close, known = self._moments.closest, self.statistics.players
        if close and close.winner in known and close.runner_up in known:
            winner, other = known[close.winner], known[close.runner_up]
            text = ngettext(
                "%(name)s beat %(other)s by %(count)d point on %(day)s.",
                "%(name)s beat %(other)s by %(count)d points on %(day)s.",
                close.margin,
            ) % {"name": winner.name, "other": other.name, "count": close.margin, "day": _day(close.day)}
            yield Moment("closest_match", _("Closest match"), text, [winner, other], close.match)

    def _comeback(self) -> Iterator[Moment]:
        back = self._moments.comeback
        if back and (player := self.statistics.players.get(back.player)):
            text = ngettext(
                "%(name)s was %(count)d point behind on %(day)s, and won.",
                "%(name)s was %(count)d points behind on %(day)s, and won.",
                back.behind,
            ) % {"name": player.name, "count": back.behind, "day": _day(back.day)}
            yield Moment("greatest_comeback", _("Greatest comeback"), text, [player], back.match)

    def _rivalry(self) -> Iterator[Moment]:
        """The pair in which the one who trails has finished ahead most often: they met much, and it was close."""
        known = self.statistics.players
        pairs = [
            (min(met.ahead, met.behind), met.matches, one, other)
            for one, others in self._pairs.met.items()
            for other in others
            if (met := self._pairs.between(one, other)).matches >= RIVALS_FROM and one in known and other in known
        ]
        if pairs and max(pairs)[0]:
            one, other = max(pairs)[2:]
            if (met := self._pairs.between(one, other)).behind > met.ahead:
                one, other, met = other, one, Meetings(*reversed(met))
            text = _("%(name)s and %(other)s met %(count)d times. It stands at %(ahead)d–%(behind)d.")
            names = {"name": known[one].name, "other": known[other].name}
            values = {**names, "count": met.matches, **met._asdict()}
            yield Moment("rivalry", _("The rivalry"), text % values, [known[one], known[other]])

    def _contests(self) -> list[Contest]:
        wins, comebacks, seconds = self._moments.wins, self._moments.comebacks, self._moments.seconds

        def counted(code: str, title: str, count: Callable[[LeaderboardRow], int], text: str) -> Contest:
            return Contest(code, title, count, 2, lambda row: text % {"count": local.count(count(row))})

        return [
            counted("most_wins", _("Most wins"), lambda row: row.tally.wins, _("Won %(count)s matches.")),
            counted(
                "longest_streak",
                _("Longest streak"),
                lambda row: row.tally.longest_streak,
                _("Won %(count)s matches in a row."),
            ),
            Contest(
                "best_win_rate",
                _("Best win rate among the regulars"),
                lambda row: row.tally.win_rate if row.tally.matches >= self.regulars_from else 0,
                0.01,
                lambda row: _("Won %(share)s of their matches.") % {"share": percent(row.tally.win_rate)},
            ),
            counted(
                "most_comebacks",
                _("Never gives up"),
                lambda row: comebacks[row.player.pk],
                _("Won %(count)s matches from behind."),
            ),
            counted(
                "most_evenings",
                _("Most evenings"),
                lambda row: len(wins.get(row.player.pk, ())),
                _("Came to %(count)s evenings."),
            ),
            counted(
                "most_rounds_won",
                _("Most rounds won"),
                lambda row: row.tally.rounds_won,
                _("Won %(count)s rounds."),
            ),
            counted(
                "most_seconds",
                _("So close"),
                lambda row: seconds[row.player.pk],
                _("Came second %(count)s times, ahead of others."),
            ),
        ]

    def _ahead_of_the_best(self, row: LeaderboardRow) -> int:
        return self._pairs.between(row.player.pk, self.regulars[0].player.pk).ahead

    def _own_awards(self, row: LeaderboardRow, *, is_giant_killer: bool) -> Iterator[Award]:
        """What is true of a player who leads in nothing, the finest first."""
        player, own = row.player, self._moments.wins.get(row.player.pk, Counter[str]())
        if is_giant_killer and (ahead := self._ahead_of_the_best(row)):
            text = ngettext(
                "Finished ahead of %(name)s %(count)d time.", "Finished ahead of %(name)s %(count)d times.", ahead
            ) % {"name": self.regulars[0].player.name, "count": ahead}
            yield Award("giant_killer", player, _("Giant killer"), text)
        day = max(own, key=own.__getitem__, default="")
        if own.get(day, 0) > 2:
            text = _("Won %(count)d matches on %(day)s.") % {"count": own[day], "day": _day(day)}
            yield Award("best_evening", player, _("An evening to remember"), text)
        if row.tally.longest_streak > 2:
            text = _("Won %(count)s matches in a row.") % {"count": local.count(row.tally.longest_streak)}
            yield Award("own_streak", player, _("On a roll"), text)
        counts = [
            (
                "own_comebacks",
                _("Never gives up"),
                self._moments.comebacks[player.pk],
                _("Won %(count)s matches from behind."),
            ),
            ("own_wins", _("Knows how to win"), row.tally.wins, _("Won %(count)s matches.")),
            (
                "own_seconds",
                _("So close"),
                self._moments.seconds[player.pk],
                _("Came second %(count)s times, ahead of others."),
            ),
            ("own_rounds_won", _("Round by round"), row.tally.rounds_won, _("Won %(count)s rounds.")),
        ]
        for code, title, count, text in counts:
            if count > 1:
                yield Award(code, player, title, text % {"count": local.count(count)})


def _for_taking_part(row: LeaderboardRow) -> Award:
    count = row.tally.matches
    text = ngettext("Played %(count)d match.", "Played %(count)d matches.", count) % {"count": count}
    return Award("regular", row.player, _("Part of the table"), text)


def _day(day: str) -> str:
    return local.day(date.fromisoformat(day))
