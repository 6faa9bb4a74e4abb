from allauth.account.models import EmailAddress
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from tracker.actions.groups import discard
from tracker.actions.members import remove_member
from tracker.actions.welcome import spend_first_account_tickets
from tracker.errors import RefusalError
from tracker.models.users import USERNAME_LENGTH, User, validate_username
from tracker.queries.members import departures


def account_named(username: str, *, create: bool = False) -> User:
    """For commands. An account made here has no password until `meldbook password` gives it one."""
    username = User.normalize_username(username.strip())
    try:
        validate_username(username)
    except ValidationError as error:
        raise RefusalError("bad_username", error.messages[0], "username") from None
    if len(username) > USERNAME_LENGTH:
        raise RefusalError("bad_username", f"A username has at most {USERNAME_LENGTH} characters.", "username")
    with transaction.atomic():
        if user := User.objects.filter(username__iexact=username).first():
            return user
        if not create:
            raise RefusalError("unknown_user", f'There is no account named "{username}".', "username")
        spend_first_account_tickets()
        return User.objects.create_user(username)


@transaction.atomic
def change_email(user: User, email: str) -> None:
    """An empty address removes it."""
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
    """Results stay under their players' names. A group with nobody else in it goes too."""
    for departure in departures(user):
        if departure.alone:
            discard(departure.membership.group)
        else:
            remove_member(departure.membership, departure.heir)
    user.delete()
