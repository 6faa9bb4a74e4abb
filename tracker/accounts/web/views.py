"""One's own account: its name, its e-mail address, its API tokens, and deleting it."""

from typing import Any

from allauth.account.adapter import get_adapter
from allauth.decorators import rate_limit
from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import include, path
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from tracker.accounts.actions import change_email, delete_account, rename
from tracker.accounts.devices import devices_of
from tracker.accounts.tokens import PREFIX, create_token, revoke_token, token_for
from tracker.accounts.web.devices import this_device
from tracker.common import access
from tracker.groups.queries import departures
from tracker.models.users import USERNAME_LENGTH
from tracker.web.forms import refusals_on
from tracker.web.pages import SignedInRequest, form_page, posted
from tracker.web.repeats import sending_of, shown_again


class PasswordForm(forms.Form):
    """Asks for the password, so that a phone left on the table cannot cost anyone their account."""

    def __init__(self, request: SignedInRequest, **options: Any) -> None:
        super().__init__(posted(request), **options)
        self.user = request.user
        if self.user.has_usable_password():
            widget = forms.PasswordInput({"autocomplete": "current-password"})
            self.fields["password"] = forms.CharField(label=_("Password"), widget=widget, strip=False)

    def clean_password(self) -> None:
        if not self.user.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError(_("That is not your password."))


class EmailForm(PasswordForm):
    email = forms.EmailField(
        label=gettext_lazy("E-mail address"),
        help_text=gettext_lazy("Optional. Only for a forgotten password."),
        max_length=254,
        required=False,
    )


class NameForm(PasswordForm):
    username = forms.CharField(label=gettext_lazy("Username"), max_length=USERNAME_LENGTH)


class TokenForm(forms.Form):
    name = forms.CharField(label=gettext_lazy("What is it for?"), max_length=60)
    read_only = forms.BooleanField(label=gettext_lazy("Read-only"), required=False)

    def __init__(self, request: SignedInRequest) -> None:
        super().__init__(posted(request))
        groups = access.groups(request.user).order_by("name")
        self.fields["group"] = forms.ModelChoiceField(
            groups, label=_("Group"), empty_label=_("All your groups"), required=False
        )
        self.order_fields(["name", "group"])


@login_required
@require_safe
@never_cache
def account(request: SignedInRequest) -> HttpResponse:
    context = {"devices": devices_of(request.user), "this_device": this_device(request)}
    return render(request, "accounts/account.html", context)


@form_page
@rate_limit(action="reauthenticate")  # type: ignore[untyped-decorator]
def email(request: SignedInRequest) -> HttpResponse:
    form = EmailForm(request, initial={"email": request.user.email})
    if form.is_valid():
        with refusals_on(form):
            change_email(request.user, form.cleaned_data["email"])
            messages.success(request, _("Saved."))
            return redirect("account")
    return render(request, "accounts/email.html", {"form": form})


@form_page
@rate_limit(action="reauthenticate")  # type: ignore[untyped-decorator]
def name(request: SignedInRequest) -> HttpResponse:
    form = NameForm(request, initial={"username": request.user.username})
    if form.is_valid():
        with refusals_on(form):
            rename(request.user, form.cleaned_data["username"])
            messages.success(request, _("Saved."))
            return redirect("account")
    return render(request, "accounts/name.html", {"form": form})


@form_page
@never_cache
def tokens(request: SignedInRequest) -> HttpResponse:
    form, sending, secret = TokenForm(request), sending_of(request), None
    # Shown in this very reply: a redirect would have to store it somewhere in clear. A repeat derives it again.
    derived = PREFIX + sending.secret if sending else ""
    if sending and sending.is_repeat:
        if not token_for(derived):
            return redirect("tokens")
        secret = derived
    elif form.is_valid():
        with refusals_on(form):
            _token, secret = create_token(request.user, secret=derived, **form.cleaned_data)
    made = request.user.tokens.select_related("group").order_by("-created_at")
    context = {"form": form, "secret": secret, "tokens": made}
    response = render(request, "accounts/tokens.html", context)
    return shown_again(response) if secret else response


@login_required
@require_POST
def revoke(request: SignedInRequest, token_id: str) -> HttpResponse:
    revoke_token(get_object_or_404(request.user.tokens, pk=token_id))
    return redirect("tokens")


@form_page
@rate_limit(action="reauthenticate")  # type: ignore[untyped-decorator]
def delete(request: SignedInRequest) -> HttpResponse:
    form = PasswordForm(request)
    if form.is_valid():
        with refusals_on(form):
            delete_account(request.user)
            get_adapter().logout(request)
            messages.success(request, _("Your account is deleted."))
            return redirect("account_login")
    return render(request, "accounts/delete.html", {"form": form, "departures": departures(request.user)})


urlpatterns = [
    path("accounts/", account, name="account"),
    path("accounts/name/", name, name="account-name"),
    path("accounts/email/", email, name="account-email"),
    path("accounts/tokens/", tokens, name="tokens"),
    path("accounts/tokens/<slug:token_id>/revoke/", revoke, name="revoke-token"),
    path("accounts/delete/", delete, name="delete-account"),
    path("accounts/", include("tracker.accounts.web.sign_in")),
    path("accounts/", include("tracker.accounts.web.devices")),
]
