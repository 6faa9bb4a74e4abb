"""A guest who keeps the score for the whole table, where a club night's organiser allows that."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from scoring import ScoringError
from tracker.common.errors import RefusalError
from tracker.live import actions
from tracker.live.open_round import OpenRound
from tracker.live.web.guest import by_link, status_of
from tracker.live.web.screen import page, screen_of
from tracker.matches.web.live_entries import typed_part, waits_for_a_phone, with_their_entries
from tracker.matches.web.round_form import preview
from tracker.matches.web.views import OpeningForm
from tracker.web.forms import refusals_as_messages, refuse
from tracker.web.guest_cookie import phone_of, sets_guest_cookie
from tracker.web.pages import get_or_post
from tracker.web.repeats import safe_to_repeat


@safe_to_repeat
@get_or_post
@sets_guest_cookie
@by_link
def whole_round(request: HttpRequest, now: OpenRound, match_id: str, number: int) -> HttpResponse:
    if request.method != "POST":
        return redirect(now.table)
    screen = screen_of(request, now)
    if match_id != now.table.match_id or not 1 <= number <= now.number:
        return page(request, screen, 409, problem=_("That entry was for the match before this one."))
    form = screen.round_form_for(number, request.POST)
    if waits_for_a_phone(form, now, but=screen.phone):
        form, part = typed_part(form, request.POST, now)
    else:
        form = with_their_entries(form, request.POST, now)
        part = form.round()
    try:
        if part:
            actions.keep_score(now.table, screen.phone, match_id, number, part, finish="finish" in request.POST)
            return HttpResponse(status=204) if "X-Outbox" in request.headers else redirect(now.table)
    except RefusalError as error:
        return page(request, screen, status_of(error), problem=error.detail)
    except ScoringError as error:
        form.show(error)
    # What was typed for one round is never offered for another.
    if number == now.number:
        screen.round_form = form
    return page(request, screen, 400)


@safe_to_repeat
@require_POST
@by_link
def preview_round(request: HttpRequest, now: OpenRound, match_id: str, number: int) -> HttpResponse:
    screen = screen_of(request, now)
    if screen.stage != "keeping" or (match_id, number) != (now.table.match_id, now.number):
        return HttpResponse(status=204)
    previewed = preview(screen.round_form_for(number, request.POST))
    return render(request, "matches/rounds/preview.html", {"scored": now.current, "previewed": previewed})


@require_POST
@by_link
def opening(request: HttpRequest, now: OpenRound, match_id: str, number: int) -> HttpResponse:
    form = OpeningForm(request.POST)
    if form.is_valid():
        with refusals_as_messages(request):
            actions.note_guests_opening(
                now.table, phone_of(request), match_id, number, form.cleaned_data["opened_with"]
            )
    else:
        refuse(request, str(form.errors["opened_with"][0]))
    return redirect(now.table)


ROUND = "t/<slug:secret>/matches/<slug:match_id>/rounds/<int:number>/"
urlpatterns = [
    path(f"{ROUND}all/", whole_round, name="table-round"),
    path(f"{ROUND}all/preview/", preview_round, name="table-round-preview"),
    path(f"{ROUND}opening/", opening, name="table-opening"),
]
