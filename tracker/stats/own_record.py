"""An account's own record, across its groups."""

from dataclasses import dataclass

from django.db.models import Count, F

from scoring.stats.tallies import ratio
from tracker.common import access
from tracker.models.groups import Group, Role
from tracker.models.matches import Match
from tracker.models.players import Player
from tracker.models.users import User
from tracker.stats.queries import LeaderboardRow, Statistics


@dataclass(frozen=True)
class GroupRecord:
    """An account's standing in one of its groups, and how many matches are running there."""

    group: Group
    running: int
    player: Player | None
    # None until that player has finished a match.
    ranked: LeaderboardRow | None


@dataclass(frozen=True)
class OwnRecord:
    """An account's results across its groups, as the players that it has claimed."""

    groups: list[GroupRecord]

    @property
    def matches(self) -> int:
        return sum(each.ranked.tally.matches for each in self.groups if each.ranked)

    @property
    def wins(self) -> int:
        return sum(each.ranked.tally.wins for each in self.groups if each.ranked)

    @property
    def win_rate(self) -> float | None:
        return ratio(self.wins, self.matches)


def own_record(user: User) -> OwnRecord:
    theirs = access.groups(user).filter(memberships__user=user)
    groups = list(theirs.annotate(held=F("memberships__role")).order_by("name"))
    players = {player.group_id: player for player in Player.objects.filter(user=user)}
    unfinished = Match.objects.filter(group__in=groups, finished=False, deleted=False)
    running = dict(unfinished.values_list("group").annotate(Count("pk")))
    for group in groups:
        group.role = Role(group.held)
    statistics = Statistics.of_each([group for group in groups if group.pk in players])
    return OwnRecord(
        [
            _group_record(group, running.get(group.pk, 0), players.get(group.pk), statistics.get(group.pk))
            for group in groups
        ]
    )


def _group_record(group: Group, running: int, player: Player | None, statistics: Statistics | None) -> GroupRecord:
    leaderboard = statistics.leaderboard if statistics else []
    return GroupRecord(group, running, player, next((row for row in leaderboard if row.player == player), None))
