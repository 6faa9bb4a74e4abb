"""The combined standings of an evening or a club night."""

from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from scoring.sitting import Combined, Line, combine
from tracker.models.groups import Group
from tracker.models.matches import Match
from tracker.models.players import Player
from tracker.models.summaries import Result
from tracker.queries import results
from tracker.queries.headlines import headline


class Row(NamedTuple):
    player: Player
    line: Line

    @property
    def average(self) -> float:
        return float(self.line.average)


@dataclass(frozen=True)
class Standings:
    combined: Combined
    rows: list[Row]

    @property
    def leaders(self) -> list[Player]:
        return [row.player for row in self.rows if row.line.place == 1]

    def headline(self, final: bool) -> str:
        return headline([player.name for player in self.leaders], final)

    @property
    def has_points(self) -> bool:
        return self.combined.tiebreak != "place"

    @property
    def shows_average(self) -> bool:
        return not (self.has_points and self.combined.is_even)

    @property
    def average_title(self) -> str:
        return {"round": _("Per round"), "match": _("Per match"), "place": _("Average place")}[self.combined.tiebreak]

    @property
    def rule(self) -> str:
        if not self.has_points:
            return _("Most wins first, then the average place.")
        if self.combined.is_even:
            return _("Most wins first, then points.")
        return _("Most wins first, then the average of the points, since some played more.")


def standings_of(group: Group, matches: QuerySet[Match]) -> Standings:
    """Of those that count for statistics."""
    counted = results.rows(Result.objects.filter(match__in=matches.order_by()).order_by("position"))
    combined = combine([row.match for row in counted])
    players = Player.with_hidden.filter(group=group).in_bulk([line.player for line in combined.lines])
    rows = [Row(players[line.player], line) for line in combined.lines if line.player in players]
    return Standings(combined, sorted(rows, key=lambda row: (row.line.place, row.player.name_key)))
