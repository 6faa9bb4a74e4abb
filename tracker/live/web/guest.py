"""A live table for whoever holds its link: taking a seat, sending one's own entry, and the TV."""

from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from scoring import ScoringError
from tracker.common import access
from tracker.common.errors import ConflictError, RefusalError
from tracker.live import actions, guests
from tracker.live.open_round import OpenRound
from tracker.live.queries import cached_open_round, live_version_of
from tracker.live.web.screen import GuestEntryForm, Screen, page, screen_of
from tracker.rules.web import referee
from tracker.web.forms import reason
from tracker.web.guest_cookie import phone_of, sets_guest_cookie
from tracker.web.pages import View, get_or_post, unlisted
from tracker.web.qr import link_and_qr
from tracker.web.repeats import safe_to_repeat


def by_link(view: View) -> View:
    """Gives the view the table's open round in place of its secret. A poll that has seen it costs one query."""

    @unlisted
    @never_cache
    @wraps(view)
    def found(request: HttpRequest, secret: str, **arguments: Any) -> HttpResponse:
        pulse = live_version_of(secret=secret)
        if pulse and request.GET.get("seen") == str(pulse):
            return HttpResponse(status=204)
        now = cached_open_round(secret, pulse) if pulse else None
        return view(request, now, **arguments) if now else render(request, "live/closed.html", status=404)

    return found


def status_of(error: RefusalError | ScoringError) -> int:
    return 409 if isinstance(error, ConflictError) else 400


@require_safe
@sets_guest_cookie
@by_link
def table_page(request: HttpRequest, now: OpenRound) -> HttpResponse:
    in_group = request.user.is_authenticated and access.groups(request.user).filter(pk=now.table.group_id).exists()
    screen = screen_of(request, now)
    return redirect(now.table.lobby) if screen.stage == "moved" else page(request, screen, in_group=in_group)


@require_safe
@by_link
def table_news(request: HttpRequest, now: OpenRound) -> HttpResponse:
    return render(request, "live/guest_news.html", screen_of(request, now).context())


@get_or_post
@sets_guest_cookie
@by_link
def choose_seat(request: HttpRequest, now: OpenRound) -> HttpResponse:
    """Takes the seat of `player`, asks for one as `name`, or says whether it `keeps` the score. Else stands up."""
    if request.method != "POST":
        return redirect(now.table)
    phone, name = phone_of(request), request.POST.get("name")
    try:
        if "player" in request.POST:
            guests.sit(now.table, phone, request.POST["player"])
        elif "keeps" in request.POST:
            guests.choose_to_keep_score(now.table, phone, keeps=request.POST["keeps"] == "yes")
        elif name is not None:
            guests.ask(now.table, phone, name)
        else:
            guests.stand_up(now.table, phone)
    except (RefusalError, ScoringError) as error:
        return page(request, screen_of(request, now), status_of(error), problem=reason(error), typed_name=name)
    return redirect(now.table)


@require_safe
@by_link
def table_referee(request: HttpRequest, now: OpenRound) -> HttpResponse:
    return referee.page_for(request, now.current.match, now.table)


@require_safe
@by_link
def tv(request: HttpRequest, now: OpenRound) -> HttpResponse:
    return render(request, "live/tv.html", _watching(now) | link_and_qr(request, now.table.get_absolute_url()))


@require_safe
@by_link
def tv_news(request: HttpRequest, now: OpenRound) -> HttpResponse:
    return render(request, "live/tv_board.html", _watching(now))


def _watching(now: OpenRound) -> dict[str, Any]:
    return Screen(now, phone="").context()


@safe_to_repeat
@get_or_post
@sets_guest_cookie
@by_link
def own_entry(request: HttpRequest, now: OpenRound, match_id: str, number: int) -> HttpResponse:
    if request.method != "POST":
        return redirect(now.table)
    screen = screen_of(request, now)
    if screen.player is None:
        return page(request, screen, 409, problem=_("Tap your name."))
    form = GuestEntryForm(now, screen.player, request.POST)
    try:
        if entry := form.entry():
            actions.enter(now.table, screen.phone, match_id, number, entry, form.named_wild, seen=now)
            return HttpResponse(status=204) if "X-Outbox" in request.headers else redirect(now.table)
    except RefusalError as error:
        return page(request, screen, status_of(error), problem=error.detail)
    except ScoringError as error:
        form.show(error)
    # What was typed for one round is never offered for another.
    if (match_id, number) == (now.table.match_id, now.number):
        screen.returned = form
    return page(request, screen, 400)


@safe_to_repeat
@require_POST
@by_link
def preview_entry(request: HttpRequest, now: OpenRound, match_id: str, number: int) -> HttpResponse:
    screen = screen_of(request, now)
    if not screen.player or (match_id, number) != (now.table.match_id, now.number):
        return HttpResponse(status=204)
    form = GuestEntryForm(now, screen.player, request.POST)
    context: dict[str, Any] = {"form": form, "scored": now.current}
    try:
        if entry := form.entry():
            known = now.preview_entry(entry, form.named_wild)
            context |= {"line": known.line, "cost": known.cost}
    except ScoringError as error:
        context["problem"] = error.reason.render(_)
    return render(request, "live/preview.html", context)


urlpatterns = [
    path("t/<slug:secret>/", table_page, name="table"),
    path("t/<slug:secret>/news/", table_news, name="table-news"),
    path("t/<slug:secret>/seat/", choose_seat, name="table-seat"),
    path("t/<slug:secret>/referee/", table_referee, name="table-referee"),
    path("t/<slug:secret>/tv/", tv, name="table-tv"),
    path("t/<slug:secret>/tv/news/", tv_news, name="table-tv-news"),
    path("t/<slug:secret>/matches/<slug:match_id>/rounds/<int:number>/", own_entry, name="table-entry"),
    path("t/<slug:secret>/matches/<slug:match_id>/rounds/<int:number>/preview/", preview_entry, name="table-preview"),
]
