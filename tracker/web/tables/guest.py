"""The table as its guests see it: on a phone, and in large type on a TV."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.views.decorators.http import require_safe

from scoring import ScoringError
from tracker import access
from tracker.actions import guests
from tracker.errors import RefusalError
from tracker.queries.open_round import OpenRound
from tracker.web import referee
from tracker.web.forms import reason
from tracker.web.phones import knows_phone, phone_of
from tracker.web.posting import get_or_post
from tracker.web.tables.link import by_link, status_of
from tracker.web.tables.screen import Screen, page, screen_of
from tracker.web.ways_in import way_in


@require_safe
@knows_phone
@by_link
def table_page(request: HttpRequest, now: OpenRound) -> HttpResponse:
    in_group = request.user.is_authenticated and access.groups(request.user).filter(pk=now.table.group_id).exists()
    return page(request, screen_of(request, now), in_group=in_group)


@require_safe
@by_link
def table_news(request: HttpRequest, now: OpenRound) -> HttpResponse:
    return render(request, "tables/guest_news.html", screen_of(request, now).context())


@get_or_post
@knows_phone
@by_link
def choose_seat(request: HttpRequest, now: OpenRound) -> HttpResponse:
    """Takes the seat of `player`, asks for one under `name`, or with neither stands up."""
    if request.method != "POST":
        return redirect(now.table)
    phone, name = phone_of(request), request.POST.get("name")
    try:
        if "player" in request.POST:
            guests.sit(now.table, phone, request.POST["player"])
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
    return render(request, "tables/tv.html", _watching(now) | way_in(request, now.table.get_absolute_url()))


@require_safe
@by_link
def tv_news(request: HttpRequest, now: OpenRound) -> HttpResponse:
    return render(request, "tables/tv_board.html", _watching(now))


def _watching(now: OpenRound) -> dict[str, Any]:
    return Screen(now, phone="").context()


urlpatterns = [
    path("t/<slug:secret>/", table_page, name="table"),
    path("t/<slug:secret>/news/", table_news, name="table-news"),
    path("t/<slug:secret>/seat/", choose_seat, name="table-seat"),
    path("t/<slug:secret>/referee/", table_referee, name="table-referee"),
    path("t/<slug:secret>/tv/", tv, name="table-tv"),
    path("t/<slug:secret>/tv/news/", tv_news, name="table-tv-news"),
]
