"""Who may see or change what. Every page and route looks things up through here.

A stranger to a group gets 404, so that they learn nothing; a member whose role is too low gets 403.
"""

from contextvars import ContextVar
from traceback import walk_tb
from typing import TypeVar

from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import ObjectDoesNotExist, PermissionDenied
from django.db.models import F, Model, QuerySet
from django.db.models.fields.related_descriptors import ForwardManyToOneDescriptor
from django.http import Http404
from django.utils.translation import gettext as _

from tracker.common import sql
from tracker.models.groups import Group, Membership, Role
from tracker.models.matches import SHOWN_MATCH, Match
from tracker.models.players import Player
from tracker.models.users import User

Visitor = User | AnonymousUser
Thing = TypeVar("Thing", bound=Model)
# The group that the request in hand was let into.
group_in_use: ContextVar[str | None] = ContextVar("group_in_use", default=None)
# These ask for a row that is known to have existed. Any other lookup that finds nothing is a bug.
REREADS = {Model.refresh_from_db.__code__, ForwardManyToOneDescriptor.get_object.__code__}


def groups(user: Visitor) -> QuerySet[Group]:
    theirs = Membership.objects.filter(user=_user_id(user)).values("group")
    return Group.objects.filter(pk__in=theirs, **_limit(user, "pk"))


def group(user: Visitor, group_id: str, needs: Role = Role.VIEWER) -> Group:
    """The group with this id, with the user's `role` set, if that role includes `needs`."""
    theirs = Group.objects.filter(memberships__user=_user_id(user), **_limit(user, "pk"))
    found = _get_or_404(theirs.annotate(held=F("memberships__role")), group_id)
    _require_role(found, found.held, needs)  # type: ignore[attr-defined]
    return found


def find(things: QuerySet[Thing], user: Visitor, thing_id: str, needs: Role = Role.VIEWER) -> Thing:
    """The one of `things` with this id, if the user has the role in its `group`. Sets that group's `role`."""
    theirs = things.filter(group__memberships__user=_user_id(user), **_limit(user, "group")).select_related("group")
    found: Thing = _get_or_404(theirs.annotate(held=F("group__memberships__role")), thing_id)
    _require_role(found.group, found.held, needs)  # type: ignore[attr-defined]
    return found


def match(user: Visitor, match_id: str, needs: Role = Role.VIEWER, *, or_deleted: bool = False) -> Match:
    """Like `find`, in plain SQL, since every save starts here."""
    source = f"""
        FROM tracker_match JOIN tracker_group ON tracker_group.id = tracker_match.group_id
        JOIN tracker_membership ON tracker_membership.group_id = tracker_group.id
        WHERE tracker_match.id = %s AND user_id = %s AND {SHOWN_MATCH}
    """
    found: Match
    for found, its_group, held in sql.select_joined([Match, Group, Membership], source, match_id, _user_id(user)):
        is_within_limit = _limit(user, "group").get("group") in (None, its_group.pk)
        if is_within_limit and (or_deleted or not found.deleted):
            found.group = its_group
            _require_role(its_group, held.role, needs)
            return found
    raise Http404


def player(user: Visitor, player_id: str, needs: Role = Role.VIEWER) -> Player:
    return find(Player.objects.all(), user, player_id, needs)


def require_whole_account(user: User) -> None:
    """Refuses a token for one group, where a request would reach beyond that group."""
    if user.limited_to:
        raise PermissionDenied(_("This token is limited to one group."))


def was_deleted_meanwhile(error: Exception) -> bool:
    """Whether a request failed because what it had found was deleted while it ran. The answer is then 404."""
    steps = {frame.f_code for frame, _line in walk_tb(error.__traceback__)}
    if isinstance(error, ObjectDoesNotExist) and steps & REREADS:
        return True
    # Without its group, any step can fail in any way.
    group_id = group_in_use.get()
    return group_id is not None and not Membership.objects.filter(group=group_id).exists()


def _user_id(user: Visitor) -> int:
    # None would match a group without members, as one is while it is being deleted.
    return user.pk or 0


def _limit(user: Visitor, field: str) -> dict[str, str]:
    """The filter that keeps a token for one group within that group."""
    return {field: user.limited_to} if isinstance(user, User) and user.limited_to else {}


def _get_or_404(things: QuerySet[Thing], thing_id: str) -> Thing:
    try:
        return things.get(pk=thing_id)
    except things.model.DoesNotExist:  # type: ignore[attr-defined]
        raise Http404 from None


def _require_role(to: Group, held: str, needs: Role) -> None:
    to.role = Role(held)
    group_in_use.set(to.pk)
    if not to.role.includes(needs):
        owners_only = needs is Role.OWNER
        raise PermissionDenied(
            _("Only an owner of the group can do this.") if owners_only else _("A viewer can look, but not change.")
        )
