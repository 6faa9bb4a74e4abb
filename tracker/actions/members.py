"""Who is in a group, in which role. A group always has an owner."""

from django.db import transaction
from django.utils.translation import gettext as _

from tracker.actions.turns import lock_group
from tracker.errors import ConflictError
from tracker.models.groups import Membership, Role
from tracker.models.links import Invitation
from tracker.models.players import Player


@transaction.atomic
def change_role(membership: Membership, role: Role) -> None:
    if role is not Role.OWNER:
        _step_down(membership)
    membership.role = role
    Membership.objects.filter(pk=membership.pk).update(role=role)


@transaction.atomic
def remove_member(membership: Membership, heir: Membership | None = None) -> None:
    """Their results stay under their player's name. `heir` becomes an owner first."""
    if heir:
        change_role(heir, Role.OWNER)
    _step_down(membership)
    Player.with_hidden.filter(group=membership.group_id, user=membership.user_id).update(user=None)
    membership.delete()


def _step_down(membership: Membership) -> None:
    # Two owners who leave at the same moment must not each count on the other.
    lock_group(membership.group_id)
    owners = Membership.objects.filter(group=membership.group_id, role=Role.OWNER)
    if not owners.exclude(pk=membership.pk).exists():
        raise ConflictError("last_owner", _("A group always has an owner. Make someone else an owner first."))
    # Or they could let themselves back in.
    Invitation.objects.filter(group=membership.group_id, created_by=membership.user_id).delete()
