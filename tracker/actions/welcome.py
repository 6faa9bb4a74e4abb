"""The links that `meldbook serve` prints."""

from datetime import timedelta

from django.urls import reverse
from django.utils import timezone

from tracker.models.ids import new_secret
from tracker.models.users import Ticket, User, digest

GOOD_FOR = timedelta(days=7)


def first_account_path() -> str | None:
    """Where the first account can be made, from anywhere. It dies once there is an account."""
    return None if User.objects.exists() else reverse("welcome", args=[_issue_ticket(None)])


def sign_in_path(user: User) -> str:
    """Signs in whoever opens it. For the throw-away demo only."""
    return reverse("try-demo", args=[_issue_ticket(user)])


def spend_first_account_tickets() -> bool:
    """Whether there were any."""
    spent, _ = Ticket.objects.filter(user=None).delete()
    return spent > 0


def _issue_ticket(user: User | None) -> str:
    secret = new_secret()
    Ticket.objects.create(digest=digest(secret), user=user, expires_at=timezone.now() + GOOD_FOR)
    return secret
