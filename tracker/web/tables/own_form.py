"""A guest's part of a round: one line of the scorekeeper's form."""

from typing import Any

from django import forms
from django.utils.translation import gettext, gettext_lazy

from scoring import ScoringError
from scoring.outcomes import Choice
from tracker.models.players import Player
from tracker.queries.documents import Json
from tracker.queries.open_round import OpenRound
from tracker.web.entry.form import WILDS
from tracker.web.entry.line import LineForm
from tracker.web.entry.menu import Menu


class OwnForm(forms.Form):
    # "PLAYER:ENDING" from the one who went out.
    out = forms.CharField(required=False)
    wild = forms.CharField(
        required=False, max_length=60, label=gettext_lazy("Wild rank"), widget=forms.Select(choices=WILDS)
    )

    def __init__(self, now: OpenRound, player: Player, data: Any = None) -> None:
        self.now, self.menu = now, Menu(now.current.game, now.current.sheet.rules)
        entry = now.entries.get(player.name)
        self.line = LineForm(player, self.menu, data, entry)
        self.line.fields["points"].widget.attrs["placeholder"] = gettext(self.menu.keys[0].choice.label)
        super().__init__(data, initial={"out": out_of(self.line, entry), "wild": now.wild})

    @property
    def own_ending(self) -> Choice | None:
        out = self["out"].value()
        return next((ending for ending in self.menu.endings if out == f"{self.line.prefix}:{ending.key}"), None)

    @property
    def ending(self) -> Choice | None:
        """How the round was ended, as far as anyone has said."""
        return self.own_ending or self.now.ending

    @property
    def named_wild(self) -> str:
        """Only a hand needs it, so a number never quarrels with the others about it."""
        return str(self.cleaned_data["wild"]) if self.line.cleaned_data["hand"] else ""

    def entry(self) -> Json | None:
        """The entry as typed; or nothing, and then the form has its errors."""
        return self.line.entry(self.ending, went_out=bool(self.own_ending)) if self.is_valid() else None

    def show(self, error: ScoringError) -> None:
        if error.field == "wild":
            self.add_error("wild", error.reason.render(gettext))
        else:
            self.line.add_error("points", error.reason.render(gettext))


def out_of(line: LineForm, entry: Json | None) -> str:
    """The value of the field `out` that says what this entry does, if it goes out."""
    endings = (ending for ending in line.menu.endings if entry and entry.get("outcome") == ending.entry["outcome"])
    return next((f"{line.prefix}:{ending.key}" for ending in endings), "")
