"""Signing in and up without an invitation. Only those of allauth's pages that the site uses have a route."""

from typing import Any

from allauth.account import views
from allauth.account.adapter import get_adapter
from allauth.account.forms import UserTokenForm
from allauth.account.utils import complete_signup
from allauth.account.views import LoginView, PasswordResetView, SignupView
from django.conf import settings
from django.db import IntegrityError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import path, re_path
from django.views.decorators.http import require_safe

from tracker.accounts.actions import delete_account, spend_first_account_tickets, ticket_for
from tracker.accounts.administration import promote_if_first
from tracker.accounts.web.adapter import SignUpForm, may_sign_up
from tracker.accounts.web.devices import warning_if_locked_out
from tracker.common import access
from tracker.common.errors import RefusalError
from tracker.models.users import User


class SignIn(LoginView):  # type: ignore[misc]
    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        ways_in = {"may_sign_up": may_sign_up(self.request), "is_first": not User.objects.exists()}
        return {**super().get_context_data(**kwargs), **ways_in}


class ForgottenPassword(PasswordResetView):  # type: ignore[misc]
    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return {**super().get_context_data(**kwargs), "sends_mail": settings.SENDS_MAIL}


class SignUp(SignupView):  # type: ignore[misc]
    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return {**super().get_context_data(**kwargs), "is_first": not User.objects.exists()}

    def closed(self) -> HttpResponse:
        context = {"is_first": not User.objects.exists()}
        response: HttpResponse = self.response_class(self.request, "account/signup_closed.html", context, status=403)
        return response

    def form_valid(self, form: SignUpForm) -> Any:
        # No transaction spans these steps: hashing a password would hold up every save for a third of a second.
        try:
            user = form.save(self.request)
        except IntegrityError:
            form.add_error("username", get_adapter().validation_error("username_taken"))
            return self.form_invalid(form)
        try:
            self.admit(user)
        except RefusalError:
            delete_account(user)
            return self.closed()
        promote_if_first(user)
        return complete_signup(self.request, user, "none", self.get_success_url())

    def admit(self, user: User) -> None:
        """Uses up the link or invitation that let the user sign up, or refuses if someone else used it first."""
        spend_first_account_tickets()


class Welcome(SignUp):
    """Signing up for the first account, by the link printed at start."""

    def is_open(self) -> bool:
        return ticket_for(self.kwargs["secret"]) is not None and not User.objects.exists()

    def admit(self, user: User) -> None:
        if not spend_first_account_tickets():
            raise RefusalError("link_spent", "This link has been used.")


def new_password(request: HttpRequest, uidb36: str, key: str) -> HttpResponse:
    """allauth signs out whoever merely opens another account's link, as anyone in a family's chat may."""
    link = UserTokenForm(data={"uidb36": uidb36, "key": key})
    if link.is_valid() and (warning := warning_if_locked_out(request, link.reset_user)):
        return warning
    return views.password_reset_from_key(request, uidb36=uidb36, key=key)  # type: ignore[no-any-return]


@require_safe
def try_demo(request: HttpRequest, secret: str) -> HttpResponse:
    ticket = ticket_for(secret)
    if ticket is None or ticket.user is None:
        raise Http404
    get_adapter().login(request, ticket.user)
    return redirect(access.groups(ticket.user).first() or "home")


urlpatterns = [
    path("login/", SignIn.as_view(), name="account_login"),
    path("inactive/", views.account_inactive, name="account_inactive"),
    path("signup/", SignUp.as_view(), name="account_signup"),
    path("welcome/<slug:secret>/", Welcome.as_view(), name="welcome"),
    path("demo/<slug:secret>/", try_demo, name="try-demo"),
    path("password/change/", views.password_change, name="account_change_password"),
    path("password/set/", views.password_set, name="account_set_password"),
    path("password/reset/", ForgottenPassword.as_view(), name="account_reset_password"),
    path("password/reset/done/", views.password_reset_done, name="account_reset_password_done"),
    path("password/reset/key/done/", views.password_reset_from_key_done, name="account_reset_password_from_key_done"),
    re_path(
        r"^password/reset/key/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>.+)/$",
        new_password,
        name="account_reset_password_from_key",
    ),
]
