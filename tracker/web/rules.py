"""The rules of each game in plain words. No login."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe
from pydantic import JsonValue, TypeAdapter, ValidationError

from scoring import ScoringError
from scoring.game import Game
from scoring.games import GAMES
from tracker.queries.rulebooks import Rulebook
from tracker.web.forms import reason

_CHANGES = TypeAdapter(dict[str, JsonValue])


def rulebook_named(request: HttpRequest, game: Game) -> tuple[Rulebook, str]:
    """The rules in the address. If those are wrong: the classic ones, and what was wrong."""
    preset = request.GET.get("preset") or "classic"
    try:
        changes = _CHANGES.validate_json(request.GET.get("rules") or "{}")
        return Rulebook(game, preset, game.rules(preset, changes)), ""
    except ValidationError:
        problem = _("The house rules in this address cannot be read.")
    except ScoringError as error:
        problem = reason(error)
    return Rulebook(game, "classic", game.rules()), problem


@require_safe
def games(request: HttpRequest) -> HttpResponse:
    return render(request, "rules/games.html", {"games": GAMES.values()})


@require_safe
def rules(request: HttpRequest, variant: str) -> HttpResponse:
    if variant not in GAMES:
        raise Http404
    book, problem = rulebook_named(request, GAMES[variant])
    context = {"book": book, "game": book.game, "guide": book.game.guide(book.rules), "problem": problem}
    return render(request, "rules/game.html", context, status=400 if problem else 200)


urlpatterns = [
    path("rules/", games, name="games"),
    path("rules/<slug:variant>/", rules, name="rules"),
]
