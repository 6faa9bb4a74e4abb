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

from tracker import access
from tracker.actions.players import add_players, change_player, claim, delete_player, release
from tracker.models.groups import Role
from tracker.models.players import COLOURS
from tracker.queries.players import players_of, releasable_by
from tracker.web import merging
from tracker.web.forms import refusals_as_messages, refusals_on
from tracker.web.names import NamesField, NamingForm
from tracker.web.posting import form_page, posted, role_to_post
from tracker.web.requests import SignedInRequest


class AddForm(NamingForm):
    name = NamesField(
        label=gettext_lazy("Add players"),
        help_text=gettext_lazy("Just their names, with commas between. They need no account."),
        widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "words"}),
    )


class PlayerForm(NamingForm):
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
    return render(request, "players/list.html", context | {"group": group, "form": form})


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
    context = {"group": player.group, "player": player, "form": form, "has_played": player.seats.exists()}
    return render(request, "players/edit.html", context | {"title": title})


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


@login_required
@require_POST
def remove_player(request: SignedInRequest, player_id: str) -> HttpResponse:
    player = access.player(request.user, player_id, Role.MEMBER)
    with refusals_as_messages(request):
        delete_player(player)
    return redirect("players", player.group_id)


urlpatterns = [
    path("groups/<slug:group_id>/players/", players_page, name="players"),
    path("players/<slug:player_id>/edit/", edit_player, name="edit-player"),
    path("players/<slug:player_id>/claim/", claim_player, name="claim-player"),
    path("players/<slug:player_id>/release/", release_player, name="release-player"),
    path("players/<slug:player_id>/delete/", remove_player, name="delete-player"),
    path("players/<slug:player_id>/merge/", merging.merge_page, name="merge-player"),
]
