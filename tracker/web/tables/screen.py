"""What one guest's phone shows."""

from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.functional import cached_property

from tracker.models.players import Player
from tracker.models.tables import Guest
from tracker.queries.open_round import OpenRound
from tracker.queries.table_seats import TableSeat, mark, seats_at
from tracker.web.phones import phone_of
from tracker.web.tables.own_form import OwnForm


@dataclass
class Screen:
    now: OpenRound
    phone: str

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
            return "choosing"
        if self.now.current.match.finished:
            return "finished"
        if not self.seat.playing:
            return "resting"
        return "entered" if self.seat.draft else "entering"

    @property
    def stage_mark(self) -> str:
        """Nothing that the other guests enter is part of it, so that a form is never replaced under a thumb."""
        match, seat = self.now.current.match, self.seat
        draft = seat and seat.draft and (seat.draft.entry, seat.draft.wild, seat.draft.by_scorekeeper)
        own = seat and (seat.player.pk, seat.may_rejoin, draft, match.pk, self.now.number, match.rules)
        return mark(self.stage, own)

    @cached_property
    def form(self) -> OwnForm | None:
        return OwnForm(self.now, self.player) if self.player else None

    def context(self) -> dict[str, Any]:
        now = self.now
        return {"screen": self, "seats": self.seats, "now": now, "scored": now.current, "match": now.current.match}


def screen_of(request: HttpRequest, now: OpenRound) -> Screen:
    return Screen(now, phone_of(request))


def page(request: HttpRequest, screen: Screen, status: int = 200, **context: Any) -> HttpResponse:
    return render(request, "tables/guest.html", screen.context() | context, status=status)
