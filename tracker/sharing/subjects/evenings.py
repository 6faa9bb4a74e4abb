"""The headline, text and card of a shared evening or club night."""

from dataclasses import replace

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from tracker.common.local import figure, points
from tracker.evenings import queries as evening_queries
from tracker.evenings import settling
from tracker.evenings.night_queries import NightState
from tracker.evenings.queries import Evening
from tracker.models.evenings import Night
from tracker.models.links import Link
from tracker.models.matches import Match
from tracker.sharing.images.standings import CardRow, StandingsCard
from tracker.sharing.subjects.content import SharedContent, dotted, group_title, lines_of

Sitting = Evening | NightState


def evening_name(evening: Evening) -> str:
    return dotted(_("Evening"), evening.name)


def night_name(night: Night) -> str:
    return dotted(_("Club night"), Evening(night.group, night.day).name)


def evening_state(evening: Evening) -> object:
    return list(evening.matches.values_list("pk", "version")), evening.finished


def night_state(night: Night) -> object:
    return night.version, list(night.tables.order_by("pk").values_list("match", "match__version"))


def show_evening(link: Link, evening: Evening) -> SharedContent:
    owed = settling.for_link(link, lambda: settling.of_evening(evening))
    shown = _show_sitting(evening, _("Evening"), evening, evening.including_deleted, evening.get_absolute_url())
    return replace(
        shown,
        lines=shown.lines + (["", *owed.text().splitlines()] if owed else []),
        context={**shown.context, "settling": owed},
        has_stakes=link.group.plays_for_stakes and evening.matches.filter(stakes__isnull=False).exists(),
    )


def show_night(link: Link, night: Night) -> SharedContent:
    played = Match.objects.filter(night_table__night=night)
    return _show_sitting(
        NightState(night), _("Club night"), Evening(link.group, night.day), played, night.get_absolute_url()
    )


def _show_sitting(
    sitting: Sitting, caption: str, evening: Evening, played: QuerySet[Match], source: str
) -> SharedContent:
    """Shows an evening or a club night."""
    standings, count = sitting.standings, played.filter(deleted=False).count()
    card = StandingsCard(
        title=group_title(evening.group),
        subtitle=dotted(evening.weekday, evening.name),
        verdict=_sitting_verdict(sitting),
        rows=tuple(_row(standings, row) for row in standings.rows),
        remark=ngettext("%(count)d match", "%(count)d matches", count) % {"count": count},
        caption=caption,
        figure_caption=dotted(_("Wins"), _figure_title(standings)) if standings.rows else "",
        unnamed=_("Player"),
    )
    return SharedContent(
        headline=sitting.headline,
        about=dotted(caption, group_title(evening.group), evening.name),
        lines=[f"{_figure_title(standings)} ({_('Wins')})", *lines_of(card.rows)] if card.rows else [],
        card=card,
        template="sharing/evening.html",
        context={"sitting": sitting},
        source=source,
        is_live=not sitting.finished,
    )


def _row(standings: evening_queries.Standings, row: evening_queries.StandingsRow) -> CardRow:
    """A card's row, whose figure is the one that decides between equal wins."""
    decider = figure(row.average) if standings.shows_average else points(row.line.points)
    wins = f"{row.line.wins}/{row.line.matches}"
    return CardRow(row.line.place, row.player.name, row.player.colour, decider, wins, row.player.initials)


def _figure_title(standings: evening_queries.Standings) -> str:
    return standings.average_title if standings.shows_average else _("Points")


def _sitting_verdict(sitting: Sitting) -> str:
    leaders = len(sitting.standings.leaders)
    if not leaders:
        return _("No finished matches yet")
    if not sitting.finished:
        return _("In the lead")
    return _("Joint winners") if leaders > 1 else _("Winner")
