from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from tracker import access
from tracker.actions.merging import SatTogetherError, merge
from tracker.models.groups import Role
from tracker.models.players import Player
from tracker.queries.players import near_duplicates, players_of
from tracker.web.forms import refusals_on
from tracker.web.posting import form_page, posted
from tracker.web.requests import SignedInRequest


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
    return render(
        request, "players/merge.html", {"group": gone.group, "player": gone, "form": form, "match": in_the_way}
    )
