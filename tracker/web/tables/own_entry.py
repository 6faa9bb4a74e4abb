"""A guest sends their own entry. The address names the match, so a late one never lands in the next."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from scoring import ScoringError
from tracker.actions import drafts
from tracker.errors import RefusalError
from tracker.queries.open_round import OpenRound
from tracker.web.phones import knows_phone
from tracker.web.posting import get_or_post
from tracker.web.tables.link import by_link, status_of
from tracker.web.tables.own_form import OwnForm
from tracker.web.tables.screen import page, screen_of


@get_or_post
@knows_phone
@by_link
def own_entry(request: HttpRequest, now: OpenRound, match_id: str, number: int) -> HttpResponse:
    if request.method != "POST":
        return redirect(now.table)
    screen = screen_of(request, now)
    if screen.player is None:
        return page(request, screen, 409, problem=_("Tap your name."))
    form = OwnForm(now, screen.player, request.POST)
    try:
        if entry := form.entry():
            drafts.enter(now.table, screen.phone, match_id, number, entry, form.named_wild)
            return HttpResponse(status=204) if "X-Outbox" in request.headers else redirect(now.table)
    except RefusalError as error:
        return page(request, screen, status_of(error), problem=error.detail)
    except ScoringError as error:
        form.show(error)
    # What was typed for one round is never offered for another.
    if (match_id, number) == (now.table.match_id, now.number):
        screen.form = form
    return page(request, screen, 400)


@require_POST
@by_link
def preview(request: HttpRequest, now: OpenRound, match_id: str, number: int) -> HttpResponse:
    screen = screen_of(request, now)
    if not screen.player or (match_id, number) != (now.table.match_id, now.number):
        return HttpResponse(status=204)
    form = OwnForm(now, screen.player, request.POST)
    context: dict[str, Any] = {"form": form, "scored": now.current}
    try:
        if entry := form.entry():
            context["line"] = now.foresee(entry, form.named_wild)
    except ScoringError as error:
        context["problem"] = error.reason.render(_)
    return render(request, "tables/foreseen.html", context)


urlpatterns = [
    path("t/<slug:secret>/matches/<slug:match_id>/rounds/<int:number>/", own_entry, name="table-entry"),
    path("t/<slug:secret>/matches/<slug:match_id>/rounds/<int:number>/preview/", preview, name="table-preview"),
]
