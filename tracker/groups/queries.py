"""Finding a group's members, invitations and players."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from django.core.exceptions import PermissionDenied
from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.utils.translation import gettext as _

from scoring.draw import USUAL_SIZE
from scoring.names import name_key
from tracker.common import access
from tracker.groups.lookalikes import lookalikes
from tracker.models.groups import Group, Membership, Role
from tracker.models.links import Invitation
from tracker.models.matches import Match
from tracker.models.players import Alias, Player
from tracker.models.users import User


def members(group: Group) -> QuerySet[Membership]:
    """The members in order of joining, each with the `player_id` and `player_name` that they have claimed."""
    return with_players(group.memberships.order_by("created_at", "id"))


def with_players(memberships: QuerySet[Membership]) -> QuerySet[Membership]:
    claimed = Player.objects.filter(group=OuterRef("group"), user=OuterRef("user"))
    return memberships.select_related("user").annotate(
        player_id=Subquery(claimed.values("pk")), player_name=Subquery(claimed.values("name"))
    )


def membership_in(group: Group, user: User) -> Membership:
    return group.memberships.get(user=user)


def removable_by(user: User, member_id: str) -> Membership:
    """The membership, if the user may end it: their own, or anyone's for an owner."""
    own = Membership.objects.filter(pk=member_id, user=user).exists()
    return access.find(Membership.objects.all(), user, member_id, Role.VIEWER if own else Role.OWNER)


def invitation_for(secret: str) -> Invitation | None:
    return Invitation.objects.live().select_related("group").filter(secret=secret).first()


@dataclass(frozen=True)
class Departure:
    """What it would mean for a group if one member left."""

    membership: Membership
    others: list[Membership]

    @property
    def alone(self) -> bool:
        return not self.others

    @property
    def next_owner(self) -> Membership | None:
        """Who would become owner if no other is left: the member, or else the viewer, who joined first.

        Those who have a password come before those who have none.
        """
        first = max(
            self.others, key=lambda other: (not other.user.needs_password, Role.values.index(other.role)), default=None
        )
        return None if first is None or first.role == Role.OWNER else first


def departure(membership: Membership) -> Departure:
    return Departure(membership, list(members(membership.group).exclude(pk=membership.pk)))


def departures(user: User) -> list[Departure]:
    return [departure(membership) for membership in user.memberships.select_related("group").order_by("group")]


def players_of(group: Group) -> QuerySet[Player]:
    return Player.objects.filter(group=group).order_by("name_key")


def fills_two_tables(group: Group) -> bool:
    return players_of(group).filter(archived=False).count() >= 2 * USUAL_SIZE


def usual_players(group: Group, last: Match | None) -> list[Player]:
    """Whom a new match seats at first: the last one's players, or before any, a small group in the order typed."""
    if last:
        return [seat.player for seat in last.seats.select_related("player")]
    if fills_two_tables(group):
        return []
    return list(players_of(group).filter(archived=False).order_by("created_at", "colour"))


def by_id_or_name(group: Group, id_or_name: str) -> QuerySet[Player]:
    """The one player, if any, with this id, name or former name."""
    key = name_key(id_or_name)
    return Player.with_hidden.filter(Q(pk=id_or_name) | Q(name_key=key) | Q(aliases__name_key=key), group=group)


def todays_names(group_id: str, names: Sequence[str]) -> list[str]:
    """The names, with each former name replaced by its player's current one."""
    if not names:
        return []
    former = Alias.objects.filter(group=group_id, name_key__in=[name_key(name) for name in names])
    today = dict(former.values_list("name_key", "player__name"))
    return [today.get(name_key(name), name) for name in names]


def near_duplicates(group: Group, names: Iterable[str], but: Player | None = None) -> list[tuple[str, Player]]:
    """Each of `names` that is new to the group, paired with each player whom it may have been meant for."""
    players = [player for player in players_of(group).prefetch_related("aliases") if player != but]
    known = {alias.name: player for player in players for alias in player.aliases.all()}
    known |= {player.name: player for player in players}
    keys = {player.name_key for player in players}
    new = (name for name in names if name_key(name) not in keys)
    return list(dict.fromkeys((name, known[alike]) for name in new for alike in lookalikes(name, known)))


def releasable_by(user: access.Visitor, player_id: str) -> Player:
    """The player, if the user may release them: their own, or anyone's for an owner."""
    player = access.player(user, player_id)
    if player.user_id != user.pk and not player.group.may_manage:
        raise PermissionDenied(_("Only an owner of the group can do this."))
    return player
