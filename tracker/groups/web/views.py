"""The home page, a group's own page, and making, changing and deleting a group."""

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe

from tracker.accounts.web.adapter import may_sign_up
from tracker.common import access
from tracker.groups.actions import change_group, create_group, delete_group, time_zones
from tracker.matches import queries as match_queries
from tracker.matches.queries import not_deleted
from tracker.models.groups import Role
from tracker.models.ids import new_id
from tracker.models.users import User
from tracker.stats.own_record import own_record
from tracker.web.fields import NamesField
from tracker.web.forms import EditForm, refusals_on
from tracker.web.pages import SignedInRequest, form_page, posted

RECENT, RUNNING = 6, 30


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


class SettingsForm(EditForm, GroupForm):
    plays_for_stakes = forms.BooleanField(
        label=gettext_lazy("We play for stakes"),
        help_text=gettext_lazy("Works out who pays whom. Meldbook moves no money."),
        required=False,
    )
    shows_chances = forms.BooleanField(
        label=gettext_lazy("Show chances"),
        help_text=gettext_lazy("Each player’s chance of winning, before and during a match."),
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
    return render(request, "groups/delete.html", {"group": group, "form": form, "matches": not_deleted(group).count()})


@login_required
@require_safe
def group_page(request: SignedInRequest, group_id: str) -> HttpResponse:
    group = access.group(request.user, group_id)
    running = list(match_queries.with_places(match_queries.running(group))[:RUNNING])
    recent = list(match_queries.with_places(match_queries.finished(group))[:RECENT])
    # One that was left unfinished before the latest result is listed, but is not the next step.
    under_way = [match for match in running if not recent or match.played_at > recent[0].played_at]
    context = {"group": group, "running": running, "recent": recent, "under_way": under_way, "nonce": new_id()}
    return render(request, "groups/group.html", context)


@login_required
@require_safe
def more(request: SignedInRequest, group_id: str) -> HttpResponse:
    group = access.group(request.user, group_id)
    has_deleted = match_queries.including_deleted(group).filter(deleted=True).exists()
    return render(request, "groups/more.html", {"group": group, "has_deleted": has_deleted})


urlpatterns = [
    path("", home, name="home"),
    path("new-group/", new_group, name="new-group"),
    path("groups/<slug:group_id>/settings/", group_settings, name="group-settings"),
    path("groups/<slug:group_id>/delete/", delete_page, name="delete-group"),
    path("groups/<slug:group_id>/", group_page, name="group"),
    path("groups/<slug:group_id>/more/", more, name="more"),
]
