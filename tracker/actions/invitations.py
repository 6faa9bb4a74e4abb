from datetime import timedelta

from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _

from tracker.errors import ConflictError
from tracker.models.groups import Group, Membership, Role
from tracker.models.links import Invitation
from tracker.models.users import User

USUAL_DAYS, MOST_DAYS = 7, 90
MOST_USES = 500


def invite(group: Group, by: User, role: Role, days: int = USUAL_DAYS, uses: int = 1) -> Invitation:
    expires_at = timezone.now() + timedelta(days=days)
    return Invitation.objects.create(group=group, created_by=by, role=role, uses_left=uses, expires_at=expires_at)


def revoke_invitation(invitation: Invitation) -> None:
    invitation.delete()


@transaction.atomic
def accept(invitation: Invitation, user: User) -> Membership:
    """Someone who already has the role, or a higher one, keeps it and leaves the invitation unspent."""
    membership, new = Membership.objects.get_or_create(
        group_id=invitation.group_id, user=user, defaults={"role": invitation.role}
    )
    if not new and Role(membership.role).includes(Role(invitation.role)):
        return membership
    if not Invitation.objects.live().filter(pk=invitation.pk).update(uses_left=F("uses_left") - 1):
        raise ConflictError("invitation_spent", _("This invitation no longer works. Ask for a new one."))
    membership.role = invitation.role
    membership.save(update_fields=["role"])
    return membership
