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
from tracker.models.tables import Table
from tracker.queries.open_round import open_round
from tracker.web.forms import reason
from tracker.web.phones import knows_phone, phone_of
from tracker.web.posting import get_or_post
from tracker.web.tables.link import by_link, status_of
from tracker.web.tables.polling import poll
from tracker.web.tables.screen import Screen, page, screen_of
from tracker.web.ways_in import way_in


@require_safe
@knows_phone
@by_link
def table_page(request: HttpRequest, table: Table) -> HttpResponse:
    in_group = request.user.is_authenticated and access.groups(request.user).filter(pk=table.group_id).exists()
    return page(request, screen_of(request, table), in_group=in_group)


@poll
@by_link
def table_news(request: HttpRequest, table: Table) -> HttpResponse:
    return render(request, "tables/guest_news.html", screen_of(request, table).context())


@get_or_post
@knows_phone
@by_link
def choose_seat(request: HttpRequest, table: Table) -> HttpResponse:
    """Takes the seat of `player`, asks for one under `name`, or with neither stands up."""
    if request.method != "POST":
        return redirect(table)
    phone, name = phone_of(request), request.POST.get("name")
    try:
        if "player" in request.POST:
            guests.sit(table, phone, request.POST["player"])
        elif name is not None:
            guests.ask(table, phone, name)
        else:
            guests.stand_up(table, phone)
    except (RefusalError, ScoringError) as error:
        return page(request, screen_of(request, table), status_of(error), problem=reason(error), typed_name=name)
    return redirect(table)


@require_safe
@by_link
def tv(request: HttpRequest, table: Table) -> HttpResponse:
    return render(request, "tables/tv.html", _watching(table) | way_in(request, table.get_absolute_url()))


@poll
@by_link
def tv_news(request: HttpRequest, table: Table) -> HttpResponse:
    return render(request, "tables/tv_board.html", _watching(table))


def _watching(table: Table) -> dict[str, Any]:
    return Screen(open_round(table), phone="").context()


urlpatterns = [
    path("t/<slug:secret>/", table_page, name="table"),
    path("t/<slug:secret>/news/", table_news, name="table-news"),
    path("t/<slug:secret>/seat/", choose_seat, name="table-seat"),
    path("t/<slug:secret>/tv/", tv, name="table-tv"),
    path("t/<slug:secret>/tv/news/", tv_news, name="table-tv-news"),
]
