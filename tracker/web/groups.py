"""The home page, and making, changing and deleting a group."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe

from tracker import access
from tracker.actions.groups import change_group, create_group, delete_group, time_zones
from tracker.models.groups import Role
from tracker.models.users import User
from tracker.queries.matches import kept
from tracker.queries.own_record import own_record
from tracker.web.forms import refusals_on
from tracker.web.names import NamesField
from tracker.web.posting import form_page, posted
from tracker.web.requests import SignedInRequest
from tracker.web.sign_in.adapter import may_sign_up


class GroupForm(forms.Form):
    name = forms.CharField(label=gettext_lazy("Name of the group"), max_length=60)
    timezone = forms.ChoiceField(
        label=gettext_lazy("Time zone"),
        help_text=gettext_lazy("Decides on which day a late match counts."),
        choices=lambda: [(zone, zone.replace("_", " ")) for zone in time_zones()],
        initial="UTC",
    )


class NewGroupForm(GroupForm):
    players = NamesField(
        label=gettext_lazy("Who plays?"),
        help_text=gettext_lazy("Just their names, with commas between. They need no account."),
        widget=forms.Textarea({"autocapitalize": "words"}),
        required=False,
    )
    field_order = ["name", "players"]


class SettingsForm(GroupForm):
    plays_for_stakes = forms.BooleanField(
        label=gettext_lazy("We play for stakes"),
        help_text=gettext_lazy("Works out who pays whom. Meldbook moves no money."),
        required=False,
    )


class DeleteForm(forms.Form):
    name = forms.CharField(label=gettext_lazy("Name of the group"), widget=forms.TextInput({"autocomplete": "off"}))


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    if not isinstance(request.user, User):
        return redirect("account_signup" if may_sign_up(request) and not User.objects.exists() else "account_login")
    record = own_record(request.user)
    return render(request, "accounts/home.html", {"record": record}) if record.groups else redirect("new-group")


@form_page
def new_group(request: SignedInRequest) -> HttpResponse:
    form = NewGroupForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            return redirect(create_group(request.user, **form.cleaned_data))
    return render(request, "groups/new.html", {"form": form})


@form_page
def group_settings(request: SignedInRequest, group_id: str) -> HttpResponse:
    group = access.group(request.user, group_id, Role.OWNER)
    form = SettingsForm(posted(request), initial={field: getattr(group, field) for field in SettingsForm.base_fields})
    if form.is_valid():
        with refusals_on(form):
            change_group(group, **form.cleaned_data)
            messages.success(request, _("Saved."))
            return redirect(group)
    return render(request, "groups/settings.html", {"group": group, "form": form})


@form_page
def delete_page(request: SignedInRequest, group_id: str) -> HttpResponse:
    group = access.group(request.user, group_id, Role.OWNER)
    form = DeleteForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            delete_group(group, form.cleaned_data["name"])
            messages.success(request, _("%(name)s is deleted.") % {"name": group.name})
            return redirect("home")
    return render(request, "groups/delete.html", {"group": group, "form": form, "matches": kept(group).count()})


urlpatterns = [
    path("", home, name="home"),
    path("new-group/", new_group, name="new-group"),
    path("groups/<slug:group_id>/settings/", group_settings, name="group-settings"),
    path("groups/<slug:group_id>/delete/", delete_page, name="delete-group"),
]
