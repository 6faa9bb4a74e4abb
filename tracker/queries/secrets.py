"""What a secret opens. One that never did and one that no longer does look the same."""

from django.utils import timezone

from tracker.models.links import Invitation, Link
from tracker.models.users import Ticket, Token, digest


def token_for(secret: str) -> Token | None:
    return Token.objects.select_related("user").filter(digest=digest(secret), user__is_active=True).first()


def ticket_for(secret: str) -> Ticket | None:
    return Ticket.objects.select_related("user").filter(digest=digest(secret), expires_at__gt=timezone.now()).first()


def invitation_for(secret: str) -> Invitation | None:
    return Invitation.objects.live().select_related("group").filter(secret=secret).first()


def link_for(secret: str) -> Link | None:
    return Link.objects.select_related("group").filter(secret=secret).first()
