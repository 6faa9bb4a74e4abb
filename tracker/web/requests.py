from django.http import HttpRequest

from tracker.models.users import User


class SignedInRequest(HttpRequest):
    """What a view behind `login_required` gets."""

    user: User
