"""Someone's groups, and their record as the players whom they have claimed."""

from dataclasses import dataclass

from django.db.models import Count, F

from scoring.stats.tallies import ratio
from tracker.models.groups import Group, Role
from tracker.models.matches import Match
from tracker.models.players import Player
from tracker.models.users import User
from tracker.queries.statistics import Ranked, Statistics


@dataclass(frozen=True)
class InGroup:
    group: Group
    running: int
    player: Player | None
    # None until that player has finished a match.
    ranked: Ranked | None


@dataclass(frozen=True)
class OwnRecord:
    groups: list[InGroup]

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
    groups = list(Group.objects.filter(memberships__user=user).annotate(held=F("memberships__role")).order_by("name"))
    players = {player.group_id: player for player in Player.objects.filter(user=user)}
    unfinished = Match.objects.filter(group__in=groups, finished=False, deleted=False)
    running = dict(unfinished.values_list("group").annotate(Count("pk")))
    for group in groups:
        group.role = Role(group.held)
    return OwnRecord([_in_group(group, running.get(group.pk, 0), players.get(group.pk)) for group in groups])


def _in_group(group: Group, running: int, player: Player | None) -> InGroup:
    leaderboard = Statistics(group).leaderboard if player else []
    return InGroup(group, running, player, next((row for row in leaderboard if row.player == player), None))
