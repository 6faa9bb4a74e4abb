"""What one guest's phone shows, and the form for their own line of the round."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.functional import cached_property
from django.utils.translation import gettext, gettext_lazy

from scoring import ScoringError
from scoring.match import Entry
from scoring.outcomes import Choice
from tracker.live.open_round import OpenRound
from tracker.live.queries import TableSeat, fingerprint, seats_at
from tracker.matches.web.line_form import NOBODY, LineForm, Menu, out_of
from tracker.matches.web.round_form import WILDS, RoundForm, seating_of
from tracker.models.players import Player
from tracker.models.tables import Guest
from tracker.web.guest_cookie import phone_of


class GuestEntryForm(forms.Form):
    # "PLAYER:ENDING" from the one who went out, or NOBODY in a round that is void.
    out = forms.CharField(required=False)
    wild = forms.CharField(
        required=False, max_length=60, label=gettext_lazy("Wild rank"), widget=forms.Select(choices=WILDS)
    )

    def __init__(self, now: OpenRound, player: Player, data: Any = None) -> None:
        self.now, self.menu = now, Menu(now.current.game, now.current.sheet.rules)
        entry = now.entries.get(player.name)
        self.line = LineForm(player, self.menu, data, entry)
        self.line.fields["points"].widget.attrs["placeholder"] = gettext(self.menu.keys[0].choice.label)
        is_void = entry and self.menu.void and entry.outcome == self.menu.void.entry["outcome"]
        super().__init__(data, initial={"out": NOBODY if is_void else out_of(self.line, entry), "wild": now.wild})

    @property
    def is_void(self) -> bool:
        return self.menu.void is not None and self["out"].value() == NOBODY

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

    def entry(self) -> Entry | None:
        """The entry as typed; or nothing, and then the form has its errors."""
        out = NOBODY if self.is_void else ""
        return self.line.entry(self.ending, went_out=bool(self.own_ending), out=out) if self.is_valid() else None

    def show(self, error: ScoringError) -> None:
        if error.field == "wild":
            self.add_error("wild", error.reason.render(gettext))
        elif self.line.cleaned_data.get("points") == 0 and self.menu.endings and not self.own_ending:
            self.line.add_error("points", gettext("Nothing left? Tap “I went out” instead of typing 0."))
        else:
            self.line.add_error(self.line.number_field(error), error.reason.render(gettext))


@dataclass
class Screen:
    now: OpenRound
    phone: str
    # The guest's own form, if it was sent and comes back with its errors.
    returned: GuestEntryForm | None = None

    @property
    def guest(self) -> Guest | None:
        return self.now.guest_at(self.phone)

    @cached_property
    def player(self) -> Player | None:
        return self.now.player_at(self.phone)

    @cached_property
    def seats(self) -> list[TableSeat]:
        return seats_at(self.now)

    @cached_property
    def seat(self) -> TableSeat | None:
        return next((seat for seat in self.seats if self.player and seat.player.pk == self.player.pk), None)

    @property
    def stage(self) -> str:
        """The one thing that this phone is asked to do, named like its template."""
        if self.guest and self.guest.asks_as:
            return "asking"
        if self.seat is None:
            # At a club night, the room knows where this phone's player sits now.
            had_a_seat = self.guest or self.phone in self.now.moved_away
            return "moved" if had_a_seat and self.now.table.lobby else "choosing"
        if self.now.current.match.finished:
            return "finished"
        if self.guest and self.guest.keeps_score and self.now.table.one_phone:
            return "keeping"
        if not self.seat.playing:
            return "resting"
        return "entered" if self.seat.draft else "entering"

    @property
    def stage_mark(self) -> str:
        """Nothing that the other guests enter is part of it, so that a form is never replaced under a thumb."""
        match, seat = self.now.current.match, self.seat
        draft = seat and seat.draft and (seat.draft.entry, seat.draft.wild, seat.draft.by_scorekeeper)
        own = seat and (seat.player.pk, seat.may_rejoin, draft, match.pk, self.now.number, match.rules)
        if self.stage == "keeping":
            return fingerprint(match.pk, self.now.number, match.rules, [player.name for player in self.now.playing])
        return fingerprint(self.stage, own, self.is_turned_away, self.now.table.one_phone)

    @property
    def is_turned_away(self) -> bool:
        return self.phone in self.now.turned_away

    @cached_property
    def round_form(self) -> RoundForm:
        return self.round_form_for(self.now.number)

    def round_form_for(self, number: int, data: Any = None) -> RoundForm:
        return RoundForm(self.now.current, number, seating_of(self.now.current, number), data)

    @cached_property
    def form(self) -> GuestEntryForm | None:
        return self.returned or (GuestEntryForm(self.now, self.player) if self.player else None)

    @property
    def form_mark(self) -> str:
        """Everything that `form` shows until it is sent."""
        now, match, seat = self.now, self.now.current.match, self.seat
        own = seat and (seat.player.pk, seat.player.name, seat.draft and seat.draft.entry)
        return fingerprint(own, match.variant, match.preset, match.rules, now.ending, now.wild)

    def context(self) -> dict[str, Any]:
        now = self.now
        return {"screen": self, "seats": self.seats, "now": now, "scored": now.current, "match": now.current.match}


def screen_of(request: HttpRequest, now: OpenRound) -> Screen:
    return Screen(now, phone_of(request))


def page(request: HttpRequest, screen: Screen, status: int = 200, **context: Any) -> HttpResponse:
    return render(request, "live/guest.html", screen.context() | context, status=status)
