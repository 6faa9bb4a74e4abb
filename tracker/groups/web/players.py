"""A group's players: adding, changing, claiming and merging them."""

from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from tracker.common import access
from tracker.groups.merging import SatTogetherError, merge
from tracker.groups.players import add_players, change_player, claim, delete_player, reason_to_keep, release
from tracker.groups.queries import near_duplicates, players_of, releasable_by
from tracker.matches import queries as match_queries
from tracker.models.groups import Role
from tracker.models.players import COLOURS, Player
from tracker.web.fields import NamesField, NamingForm
from tracker.web.forms import EditForm, refusals_as_messages, refusals_on
from tracker.web.pages import SignedInRequest, form_page, posted, role_to_post

MOST_LISTED = 20


class AddForm(NamingForm):
    name = NamesField(
        label=gettext_lazy("Add players"),
        help_text=gettext_lazy("Just their names, with commas between. They need no account."),
        widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "words"}),
    )


class PlayerForm(EditForm, NamingForm):
    name = forms.CharField(label=gettext_lazy("Name"), widget=forms.TextInput({"autocomplete": "off"}))
    colour = forms.TypedChoiceField(coerce=int, choices=[(colour, colour + 1) for colour in range(COLOURS)])
    archived = forms.BooleanField(
        label=gettext_lazy("Archived"),
        help_text=gettext_lazy("Keeps their results, but is not offered for new matches."),
        required=False,
    )


@form_page
def players_page(request: SignedInRequest, group_id: str) -> HttpResponse:
    group = access.group(request.user, group_id, role_to_post(request, Role.MEMBER))
    form = AddForm(posted(request))
    if form.is_valid():
        form.point_out_lookalikes("name", group, form.cleaned_data["name"])
    if form.is_valid():
        with refusals_on(form):
            add_players(group, form.cleaned_data["name"])
            return redirect("players", group.pk)
    players = list(players_of(group))
    context: dict[str, Any] = {
        "players": [player for player in players if not player.archived],
        "archived": [player for player in players if player.archived],
        "has_claimed": any(player.user_id == request.user.pk for player in players),
    }
    return render(request, "groups/players/list.html", context | {"group": group, "form": form})


@form_page
def edit_player(request: SignedInRequest, player_id: str) -> HttpResponse:
    player = access.player(request.user, player_id, Role.MEMBER)
    title = player.name
    form = PlayerForm(
        posted(request), initial={field: getattr(player, field) for field in ("name", "colour", "archived")}
    )
    if form.is_valid() and "name" in form.changed_data:
        form.point_out_lookalikes("name", player.group, [form.cleaned_data["name"]], but=player)
    if form.is_valid():
        with refusals_on(form):
            change_player(player, **{field: form.cleaned_data[field] for field in ("name", "colour", "archived")})
            return redirect("players", player.group_id)
    context = {"group": player.group, "player": player, "form": form}
    return render(request, "groups/players/edit.html", context | {"title": title})


@login_required
@require_POST
def claim_player(request: SignedInRequest, player_id: str) -> HttpResponse:
    player = access.player(request.user, player_id, Role.MEMBER)
    with refusals_as_messages(request):
        claim(player, request.user)
        messages.success(request, _("You are %(name)s. Your home page shows your record.") % {"name": player.name})
    return redirect("players", player.group_id)


@login_required
@require_POST
def release_player(request: SignedInRequest, player_id: str) -> HttpResponse:
    player = releasable_by(request.user, player_id)
    release(player)
    return redirect("players", player.group_id)


@form_page
def remove_player(request: SignedInRequest, player_id: str) -> HttpResponse:
    player = access.player(request.user, player_id, Role.MEMBER)
    group = player.group
    if request.method == "POST":
        with refusals_as_messages(request):
            delete_player(player)
            messages.success(request, _("%(name)s is deleted.") % {"name": player.name})
        return redirect("players", group.pk)
    theirs = match_queries.including_deleted(group).filter(seats__player=player)
    context = {
        "group": group,
        "player": player,
        "reason": reason_to_keep(player),
        "matches": [] if theirs.filter(deleted=False).exists() else match_queries.with_places(theirs)[:MOST_LISTED],
        "seasons": [season for season in group.seasons.filter(locked_at=None) if player.pk in season.carried],
    }
    return render(request, "groups/players/delete.html", context)


class MergeForm(forms.Form):
    def __init__(self, request: SignedInRequest, gone: Player) -> None:
        likely = next((player for _name, player in near_duplicates(gone.group, [gone.name], but=gone)), None)
        super().__init__(posted(request), initial={"into": likely})
        self.fields["into"] = forms.ModelChoiceField(
            players_of(gone.group).exclude(pk=gone.pk),
            label=_("%(name)s is the same person as") % {"name": gone.name},
            empty_label="",
            error_messages={"invalid_choice": _("Choose another player of this group.")},
        )


@form_page
def merge_page(request: SignedInRequest, player_id: str) -> HttpResponse:
    gone = access.player(request.user, player_id, Role.OWNER)
    form, in_the_way = MergeForm(request, gone), None
    if form.is_valid():
        with refusals_on(form):
            try:
                kept = merge(gone, form.cleaned_data["into"])
            except SatTogetherError as error:
                form.add_error("into", error.sentence)
                in_the_way = error.match
            else:
                messages.success(request, _("%(one)s is now %(other)s.") % {"one": gone.name, "other": kept.name})
                return redirect("players", kept.group_id)
    locked = [season.name for season in gone.group.seasons.exclude(locked_at=None) if gone.pk in season.final_names]
    context = {"group": gone.group, "player": gone, "form": form, "match": in_the_way, "locked_seasons": locked}
    return render(request, "groups/players/merge.html", context)


urlpatterns = [
    path("groups/<slug:group_id>/players/", players_page, name="players"),
    path("players/<slug:player_id>/edit/", edit_player, name="edit-player"),
    path("players/<slug:player_id>/claim/", claim_player, name="claim-player"),
    path("players/<slug:player_id>/release/", release_player, name="release-player"),
    path("players/<slug:player_id>/delete/", remove_player, name="delete-player"),
    path("players/<slug:player_id>/merge/", merge_page, name="merge-player"),
]
