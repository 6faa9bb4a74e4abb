"""The filter that a link to statistics carries."""

from django.http import QueryDict
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from scoring.games import GAMES
from tracker.models.links import Link
from tracker.queries.filters import SelectionForm
from tracker.queries.selection import Selection
from tracker.sharing.shown import dotted


def selection_of(link: Link) -> Selection:
    """Refuses a filter that no longer holds, as when its season has been deleted."""
    return SelectionForm(link.group, QueryDict(link.query)).chosen()


def games_in_words(link: Link, selection: Selection) -> str:
    game = GAMES.get(selection.variant or "")
    presets = {name: preset for each in ([game] if game else GAMES.values()) for name, preset in each.presets.items()}
    title = QueryDict(link.query).get("title") or (selection.season.title if selection.season else "")
    size = selection.table_size
    return dotted(
        title or (_(game.title) if game else _("All games")),
        _(presets[selection.preset].title) if selection.preset in presets else "",
        ngettext("%(count)d player", "%(count)d players", size) % {"count": size} if size else "",
    )


def period_in_words(selection: Selection) -> str:
    days, season = (selection.first_day, selection.last_day), selection.season
    if season and days == (season.first_day, season.last_day):
        return season.name
    return " – ".join(date_format(day, "j M Y") if day else "…" for day in days) if any(days) else _("All time")


def in_words(link: Link, selection: Selection) -> str:
    return dotted(games_in_words(link, selection), period_in_words(selection))
