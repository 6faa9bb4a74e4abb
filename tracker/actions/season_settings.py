"""What a group may set for a season, however it comes in: a form, the API or an import."""

from datetime import date
from typing import Annotated, Any

from django.utils.translation import gettext as _
from pydantic import Field

from scoring.games import GAMES
from scoring.match import Amount, Word
from scoring.names import clean_name
from scoring.reading import MAX_NUMBER, Strict, read
from scoring.stats.seasons import PLACE_POINTS, Ranking
from tracker.actions.labels import clean_label
from tracker.errors import RefusalError
from tracker.queries.seasons import YEARS

MOST_BEST_GAMES = 500

Day = Annotated[date, Field(ge=date(YEARS[0], 1, 1), le=date(YEARS[-1], 12, 31))]


class CarriedTotals(Strict):
    games: Annotated[int, Field(strict=True, ge=1, le=MAX_NUMBER)]
    wins: Amount = 0
    rounds: Amount = 0
    points: Annotated[int, Field(strict=True, ge=-1000 * MAX_NUMBER, le=1000 * MAX_NUMBER)] = 0


class SeasonSettings(Strict):
    """A season's days (both included), its game if it has just one, and its rule. `carried` is by player id."""

    name: Annotated[str, Field(strict=True)]
    first_day: Day
    last_day: Day
    variant: Word = ""
    preset: Word = ""
    title: Word = ""
    ranking: Ranking = Ranking.AVERAGE
    minimum_games: Amount | None = None
    best_games: Annotated[int, Field(strict=True, ge=1, le=MOST_BEST_GAMES)] | None = None
    place_points: Annotated[tuple[Amount, ...], Field(min_length=1, max_length=12)] = PLACE_POINTS
    carried: dict[Word, CarriedTotals] = Field(default_factory=dict)


def read_settings(given: object) -> dict[str, Any]:
    """The fields of a season's row."""
    settings = read(SeasonSettings, given)
    if settings.first_day > settings.last_day:
        raise RefusalError("invalid", _("The last day comes before the first."), "last_day")
    _check_game(settings)
    _check_carried(settings)
    return settings.model_dump(mode="json") | {
        "name": clean_label(settings.name),
        "title": settings.title.strip() and clean_name(settings.title),
        "first_day": settings.first_day,
        "last_day": settings.last_day,
    }


def _check_game(settings: SeasonSettings) -> None:
    if not settings.variant:
        if settings.preset or settings.title:
            raise RefusalError("invalid", _("Choose the game too."), "variant")
        return
    if settings.variant not in GAMES:
        raise RefusalError("invalid", _("Choose one of: %(choices)s.") % {"choices": ", ".join(GAMES)}, "variant")
    presets = GAMES[settings.variant].presets
    if settings.preset and settings.preset not in presets:
        raise RefusalError("invalid", _("Choose one of: %(choices)s.") % {"choices": ", ".join(presets)}, "preset")


def _check_carried(settings: SeasonSettings) -> None:
    if settings.carried and not settings.variant and settings.ranking is not Ranking.PLACES:
        raise RefusalError("invalid", _("Choose the game in which the carried points were scored."), "variant")
    for totals in settings.carried.values():
        if totals.wins > totals.games:
            raise RefusalError("invalid", _("Nobody can carry over more wins than matches."), "carried")
        if settings.ranking is Ranking.AVERAGE and not totals.rounds:
            raise RefusalError("invalid", _("An average needs the number of rounds that were carried over."), "carried")
