from dataclasses import dataclass

from django.db.models import OuterRef, QuerySet, Subquery

from tracker import access
from tracker.models.groups import Group, Membership, Role
from tracker.models.players import Player
from tracker.models.users import User


def members(group: Group) -> QuerySet[Membership]:
    """In order of joining, each with the `player_id` and `player_name` that they have claimed, if any."""
    return with_players(group.memberships.order_by("created_at", "id"))


def with_players(memberships: QuerySet[Membership]) -> QuerySet[Membership]:
    claimed = Player.objects.filter(group=OuterRef("group"), user=OuterRef("user"))
    return memberships.select_related("user").annotate(
        player_id=Subquery(claimed.values("pk")), player_name=Subquery(claimed.values("name"))
    )


@dataclass(frozen=True)
class Departure:
    """What it would mean for a group if one member left."""

    membership: Membership
    others: list[Membership]

    @property
    def alone(self) -> bool:
        return not self.others

    @property
    def heir(self) -> Membership | None:
        """Who would own the group, where no owner is left: the member, or else the viewer, of longest standing."""
        first = max(self.others, key=lambda other: Role.values.index(other.role), default=None)
        return None if first is None or first.role == Role.OWNER else first


def departure(membership: Membership) -> Departure:
    return Departure(membership, list(members(membership.group).exclude(pk=membership.pk)))


def departures(user: User) -> list[Departure]:
    return [departure(membership) for membership in user.memberships.select_related("group").order_by("group")]


def membership_in(group: Group, user: User) -> Membership:
    return group.memberships.get(user=user)


def removable_by(user: User, member_id: str) -> Membership:
    """Anyone may leave; to remove someone else takes an owner."""
    own = Membership.objects.filter(pk=member_id, user=user).exists()
    return access.find(Membership.objects.all(), user, member_id, Role.VIEWER if own else Role.OWNER)
