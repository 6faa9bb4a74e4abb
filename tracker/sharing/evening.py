"""An evening, and a club night, which has standings of its own: other matches may be played beside it."""

from dataclasses import replace

from django.db.models import QuerySet, Sum
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from tracker.images.standings import Row, StandingsCard
from tracker.models.evenings import Night
from tracker.models.links import Link
from tracker.models.matches import Match
from tracker.queries import settling, sittings
from tracker.queries.evenings import Evening
from tracker.queries.nights import Programme
from tracker.sharing.shown import Shown, dotted, group_title, lines_of
from tracker.templatetags.parts import points
from tracker.templatetags.stats import figure

Sitting = Evening | Programme


def name(evening: Evening) -> str:
    return dotted(_("Evening"), evening.name)


def night_name(night: Night) -> str:
    return dotted(_("Club night"), Evening(night.group, night.day).name)


def show(link: Link, evening: Evening) -> Shown:
    owed = settling.shown_by(link, lambda: settling.of_evening(evening))
    shown = _shown(evening, _("Evening"), evening, evening.including_deleted, evening.get_absolute_url())
    return replace(
        shown,
        lines=shown.lines + (["", *owed.text().splitlines()] if owed else []),
        context={**shown.context, "settling": owed},
        has_stakes=link.group.plays_for_stakes and evening.matches.filter(stakes__isnull=False).exists(),
    )


def show_night(link: Link, night: Night) -> Shown:
    played = Match.objects.filter(night_table__night=night)
    return _shown(Programme(night), _("Club night"), Evening(link.group, night.day), played, night.get_absolute_url())


def _shown(sitting: Sitting, caption: str, evening: Evening, played: QuerySet[Match], source: str) -> Shown:
    """`played` has the deleted matches too, since an open page follows a deletion."""
    standings, count = sitting.standings, played.filter(deleted=False).count()
    card = StandingsCard(
        title=group_title(evening.group),
        subtitle=dotted(evening.weekday, evening.name),
        verdict=_verdict(sitting),
        rows=tuple(_row(standings, row) for row in standings.rows),
        remark=ngettext("%(count)d match", "%(count)d matches", count) % {"count": count},
        caption=caption,
        figure_caption=dotted(_("Wins"), _figure_title(standings)) if standings.rows else "",
        unnamed=_("Player"),
    )
    return Shown(
        headline=sitting.headline,
        about=dotted(caption, group_title(evening.group), evening.name),
        lines=[f"{_figure_title(standings)} ({_('Wins')})", *lines_of(card.rows)] if card.rows else [],
        card=card,
        template="sharing/evening.html",
        context={"sitting": sitting},
        source=source,
        live_version=None if sitting.finished else 1 + (played.aggregate(all=Sum("version"))["all"] or 0),
    )


def _row(standings: sittings.Standings, row: sittings.Row) -> Row:
    """Its figure is the one that decides between equal wins."""
    decider = figure(row.average) if standings.shows_average else points(row.line.points)
    return Row(row.line.place, row.player.name, row.player.colour, decider, f"{row.line.wins}/{row.line.matches}")


def _figure_title(standings: sittings.Standings) -> str:
    return standings.average_title if standings.shows_average else _("Points")


def _verdict(sitting: Sitting) -> str:
    leaders = len(sitting.standings.leaders)
    if not leaders:
        return _("No finished matches yet")
    if not sitting.finished:
        return _("In the lead")
    return _("Joint winners") if leaders > 1 else _("Winner")
