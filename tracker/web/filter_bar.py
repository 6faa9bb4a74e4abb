"""The filter above every page of statistics."""

from collections.abc import Callable
from typing import Any, cast
from urllib.parse import urlencode

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from scoring.games import GAMES
from scoring.stats.finished import scale_of
from tracker.models.groups import Group
from tracker.queries.charts import Subject, subject_of
from tracker.queries.filters import THIS_MONTH, THIS_YEAR, SelectionForm
from tracker.queries.seasons import named_seasons
from tracker.queries.selection import EVERYTHING
from tracker.queries.statistics import Statistics
from tracker.web.forms import refusals_on

Choices = dict[str, str]
TUCKED_AWAY = ("preset", "title", "table_size", "from", "to")


def filtered_page(
    request: HttpRequest, group: Group, template: str, contents: Callable[[Subject], dict[str, Any]]
) -> HttpResponse:
    """Renders a page under the filter in its address, or the filter alone with what is wrong with it.

    `contents` may name the players for the page's charts as "charted".
    """
    form = SelectionForm(group, request.GET)
    statistics = Statistics(group, form.selection if form.is_valid() else EVERYTHING)
    with refusals_on(form):
        subject = subject_of(statistics, request.GET)
    _offer_choices(form, statistics)
    context = {
        "group": group,
        "statistics": statistics,
        "filter": form,
        "filter_open": form.errors or any(form[name].data for name in TUCKED_AWAY),
        "query": form.query,
    }
    if form.errors:
        return render(request, "stats/bad_filter.html", context, status=400)
    context |= {"subject": subject, "charted": subject.chosen} | contents(subject)
    charted = urlencode({"scale": subject.scale_key or [], "players": context["charted"]}, doseq=True)
    return render(request, template, context | {"chart_query": "&".join(filter(None, (form.query, charted)))})


def _offer_choices(form: SelectionForm, statistics: Statistics) -> None:
    """Only what the group has played, so that no choice is a dead end."""
    figures = statistics.all_time
    scales = {scale_of(key): figures.scales[key] for key in figures.most_played()}
    of_game = {scale: played for scale, played in scales.items() if form["variant"].data in (None, "", scale.variant)}
    periods = {THIS_MONTH: _("This month"), THIS_YEAR: _("This year")}
    named = named_seasons(statistics.group)
    years = sorted(figures.years.keys() - {season.name for season in named}, reverse=True)
    seasons = {season.pk: season.name for season in named} | {year: year for year in years}
    games = {scale.variant: _(GAMES[scale.variant].title) for scale in scales}
    presets = {scale.preset: _(GAMES[scale.variant].presets[scale.preset].title) for scale in of_game}
    _select(form, "variant", _("Game"), _("All games"), games)
    _select(form, "season", _("Period"), _("All time"), periods | seasons)
    _select(form, "preset", _("Rules"), _("Any"), presets)
    _select(
        form, "title", _("Name of the game"), _("Any"), {own.title: own.title for own in of_game.values() if own.title}
    )
    _select(
        form, "table_size", _("Players at the table"), _("Any"), {str(size): str(size) for size in figures.table_sizes}
    )
    for name, label in (("from", _("From")), ("to", _("To"))):
        form[name].label, form.fields[name].widget = label, forms.DateInput({"type": "date"})


def _select(form: SelectionForm, name: str, label: str, any_label: str, choices: Choices) -> None:
    if (asked := cast(str | None, form[name].data)) and asked not in choices:
        choices = choices | {asked: _(GAMES[asked].title) if name == "variant" and asked in GAMES else asked}
    form[name].label = label
    form.fields[name].widget = forms.Select(choices=[("", any_label), *choices.items()])
