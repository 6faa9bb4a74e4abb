"""Making, changing and deleting an account, and the sign-in links that `meldbook serve` prints."""

from contextlib import suppress
from datetime import timedelta
from itertools import chain, count

from allauth.account.models import EmailAddress
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.db.models import Q
from django.http import Http404
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from tracker.common.errors import ConflictError, RefusalError
from tracker.common.locks import lock_group
from tracker.groups.actions import discard
from tracker.groups.members import accept, players_offered, remove_member
from tracker.groups.players import claim
from tracker.groups.queries import departures
from tracker.models.groups import Group
from tracker.models.history import Change
from tracker.models.ids import new_secret
from tracker.models.links import Invitation
from tracker.models.matches import Match
from tracker.models.users import USERNAME_LENGTH, Ticket, User, digest, fits_username, validate_username

TICKET_LIFETIME = timedelta(days=7)


def account_named(username: str, *, create: bool = False) -> User:
    """Finds an account for a command, or with `create` makes one. A new one has no password yet."""
    username = _valid_username(username)
    with transaction.atomic():
        if user := User.objects.filter(username__iexact=username).first():
            return user
        if not create:
            raise RefusalError("unknown_user", f'There is no account named "{username}".', "username")
        spend_first_account_tickets()
        return User.objects.create_user(username, is_administrator=not User.objects.exists())


def _valid_username(username: str) -> str:
    username = User.normalize_username(username.strip())
    try:
        validate_username(username)
    except ValidationError as error:
        raise RefusalError("bad_username", error.messages[0], "username") from None
    if len(username) > USERNAME_LENGTH:
        raise RefusalError("bad_username", f"A username has at most {USERNAME_LENGTH} characters.", "username")
    return username


def rename(user: User, username: str) -> None:
    username = _valid_username(username)
    if not User.objects.filter(username__iexact=username).exclude(pk=user.pk).exists():
        with suppress(IntegrityError), transaction.atomic():
            User.objects.filter(pk=user.pk).update(username=username)
            user.username = username
            return
    raise RefusalError("username_taken", _("Someone has this username already."), "username")


def free_name_of_lost_account(user: User) -> None:
    """Renames an account that only a lost phone led into, so that its owner gets their name back on the next one."""
    if user.needs_password and not user.email and not user.memberships.exists():
        with suppress(RefusalError):
            rename(user, _free_username(_("%(name)s - old phone") % {"name": user.username[:40]}))


@transaction.atomic
def join_as(invitation: Invitation, player_id: str, user: User | None = None) -> User:
    """Accepts the invitation as this player. Without a `user`, it makes an account that has no password."""
    lock_group(invitation.group_id)
    player = next((each for each in players_offered(invitation) if each.pk == player_id), None)
    if player is None:
        raise ConflictError("already_claimed", _("That name is no longer free. Choose again."))
    user = user or _account_for(player.name)
    accept(invitation, user)
    claim(player, user)
    return user


def _account_for(name: str) -> User:
    while True:
        # Someone in another group may take the name at this very moment.
        with suppress(IntegrityError), transaction.atomic():
            return User.objects.create_user(_free_username(name), joined_by_name=True)


def _free_username(name: str) -> str:
    """The name as far as a username allows, with a number if that is taken."""
    kept = "".join(filter(fits_username, User.normalize_username(name)))
    stem = " ".join(kept.split())[:60].strip() or _("Player")
    numbered = chain([stem], (f"{stem} {number}" for number in count(2)))
    return next(each for each in numbered if not User.objects.filter(username__iexact=each).exists())


@transaction.atomic
def change_email(user: User, email: str) -> None:
    """Sets the account's e-mail address. An empty address removes it."""
    email = email.lower()
    holders = User.objects.filter(Q(email=email) | Q(emailaddress__email=email)).exclude(pk=user.pk)
    if email and holders.exists():
        raise RefusalError("email_taken", _("Another account has this e-mail address."), "email")
    EmailAddress.objects.filter(user=user).delete()
    if email:
        EmailAddress.objects.create(user=user, email=email, primary=True)
    user.email = email
    user.save(update_fields=["email"])


@transaction.atomic
def delete_account(user: User) -> None:
    """Deletes the account, and any group with nobody else in it. Results stay under their players' names."""
    # Also a group that they have left, whose matches still name them.
    theirs = Q(pk__in=user.memberships.values("group")) | Q(
        pk__in=Match.with_hidden.filter(entered_by=user).values("group")
    )
    for group_id in Group.objects.filter(theirs).order_by("pk").values_list("pk", flat=True):
        with suppress(Http404):
            lock_group(group_id)
    for departure in departures(user):
        if departure.alone:
            discard(departure.membership.group)
        else:
            remove_member(departure.membership, departure.next_owner)
    Change.objects.filter(author=user).update(author_deleted=True)
    Match.with_hidden.filter(entered_by=user).update(entered_by_deleted=True)
    user.delete()


def first_account_path() -> str | None:
    """Issues a link that lets anyone make the first account. None once there is an account."""
    return None if User.objects.exists() else reverse("welcome", args=[_issue_ticket(None)])


def sign_in_path(user: User) -> str:
    """Issues a link that signs in whoever opens it as `user`. For the throw-away demo only."""
    return reverse("try-demo", args=[_issue_ticket(user)])


def ticket_for(secret: str) -> Ticket | None:
    return Ticket.objects.select_related("user").filter(digest=digest(secret), expires_at__gt=timezone.now()).first()


def spend_first_account_tickets() -> bool:
    """Revokes every link for making the first account, and says whether there were any."""
    spent, _ = Ticket.objects.filter(user=None).delete()
    return spent > 0


def _issue_ticket(user: User | None) -> str:
    secret = new_secret()
    Ticket.objects.create(digest=digest(secret), user=user, expires_at=timezone.now() + TICKET_LIFETIME)
    return secret
