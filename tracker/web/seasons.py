from collections.abc import Callable
from datetime import timedelta

from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.views.decorators.http import require_POST, require_safe

from scoring.stats.finished import scale_of
from tracker import access
from tracker.actions import seasons
from tracker.models.groups import Role
from tracker.models.seasons import Season
from tracker.queries.season_tables import every_view, view_of
from tracker.queries.seasons import season_or_404
from tracker.queries.statistics import Statistics
from tracker.web.forms import refusals_as_messages, refusals_on
from tracker.web.posting import View, form_page, posted
from tracker.web.requests import SignedInRequest
from tracker.web.season_form import TOTALS, SeasonForm, game_choices

USUAL_LENGTH = timedelta(days=364)


@login_required
@require_safe
def season_list(request: SignedInRequest, group_id: str) -> HttpResponse:
    statistics = Statistics(access.group(request.user, group_id))
    context = {"group": statistics.group, "statistics": statistics, "seasons": every_view(statistics)}
    return render(request, "seasons/list.html", context)


@login_required
@require_safe
def season_page(request: SignedInRequest, group_id: str, season_id: str) -> HttpResponse:
    group = access.group(request.user, group_id)
    return render(request, "seasons/season.html", {"group": group, "season": view_of(season_or_404(group, season_id))})


@form_page
def edit(request: SignedInRequest, group_id: str, season_id: str | None = None) -> HttpResponse:
    group = access.group(request.user, group_id, Role.OWNER)
    today = group.today()
    new = Season(group=group, first_day=today, last_day=today + USUAL_LENGTH)
    season = season_or_404(group, season_id) if season_id else new
    played = Statistics(group).all_time.scales
    titles = {figures.title: scale_of(key).variant for key, figures in played.items() if figures.title}
    form = SeasonForm(season, posted(request), game_choices(titles))
    if form.is_valid():
        with refusals_on(form):
            return redirect(seasons.save_season(group, form.settings(), season))
    context = {"group": group, "season": season, "form": form, "totals": TOTALS.values()}
    return render(request, "seasons/edit.html", context, status=400 if form.errors else 200)


def button(action: Callable[[Season], Season | None]) -> View:
    @login_required
    @require_POST
    def press(request: SignedInRequest, group_id: str, season_id: str) -> HttpResponse:
        season = season_or_404(access.group(request.user, group_id, Role.OWNER), season_id)
        with refusals_as_messages(request):
            return redirect(action(season) or reverse("seasons", args=[group_id]))
        return redirect(season)

    return press


SEASONS = "groups/<slug:group_id>/seasons/"
urlpatterns = [
    path(SEASONS, season_list, name="seasons"),
    path(f"{SEASONS}new/", edit, name="new-season"),
    path(f"{SEASONS}<slug:season_id>/", season_page, name="season"),
    path(f"{SEASONS}<slug:season_id>/edit/", edit, name="edit-season"),
    path(f"{SEASONS}<slug:season_id>/lock/", button(seasons.lock), name="lock-season"),
    path(f"{SEASONS}<slug:season_id>/unlock/", button(seasons.unlock), name="unlock-season"),
    path(f"{SEASONS}<slug:season_id>/delete/", button(seasons.delete_season), name="delete-season"),
]
