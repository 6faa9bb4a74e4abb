from typing import Any

from allauth.account import forms as allauth
from django import forms
from django.utils.translation import gettext_lazy as _

from tracker.models.users import User

CHOOSE_A_PASSWORD = _("At least 8 characters.")
LABELS = {
    "login": _("Username"),
    "username": _("Username"),
    "password": _("Password"),
    "oldpassword": _("Current password"),
    "password1": _("New password"),
    "email": _("E-mail address"),
}


class OwnWords(forms.Form):
    """Labels from the site's catalogue. A password is typed once: a button shows it."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields.pop("password2", None)
        for name, field in self.fields.items():
            field.label = LABELS[name]
            field.help_text = CHOOSE_A_PASSWORD if name == "password1" else ""
            field.widget.attrs.pop("placeholder", None)
            field.widget.attrs["autocapitalize"] = "none"


class SignInForm(OwnWords, allauth.LoginForm):  # type: ignore[misc]
    def clean_login(self) -> str:
        return User.normalize_username(str(super().clean_login()))


class SignUpForm(OwnWords, allauth.SignupForm):  # type: ignore[misc]
    field_order = ["username", "password1", "email"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["password1"].label = LABELS["password"]
        self.fields["email"].help_text = _("Optional. Only for a forgotten password.")


class ChangePasswordForm(OwnWords, allauth.ChangePasswordForm):  # type: ignore[misc]
    pass


class SetPasswordForm(OwnWords, allauth.SetPasswordForm):  # type: ignore[misc]
    pass


class ForgottenPasswordForm(OwnWords, allauth.ResetPasswordForm):  # type: ignore[misc]
    pass


class NewPasswordForm(OwnWords, allauth.ResetPasswordKeyForm):  # type: ignore[misc]
    pass
