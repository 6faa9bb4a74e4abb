from django.db.models import Sum
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from tracker.images.standings import Row, StandingsCard
from tracker.models.links import Link
from tracker.queries import settling, sittings
from tracker.queries.evenings import Evening
from tracker.sharing.shown import Shown, dotted, group_title, lines_of
from tracker.templatetags.parts import points
from tracker.templatetags.stats import figure


def name(evening: Evening) -> str:
    return dotted(_("Evening"), evening.name)


def show(link: Link, evening: Evening) -> Shown:
    card = _card(evening)
    owed = settling.shown_by(link, lambda: settling.of_evening(evening))
    table = [f"{_figure_title(evening.standings)} ({_('Wins')})", *lines_of(card.rows)] if card.rows else []
    versions = None if evening.finished else evening.including_deleted.aggregate(all=Sum("version"))["all"]
    return Shown(
        headline=evening.headline,
        about=dotted(_("Evening"), group_title(link.group), evening.name),
        lines=table + (["", *owed.text().splitlines()] if owed else []),
        card=card,
        template="sharing/evening.html",
        context={"evening": evening, "settling": owed},
        source=evening.get_absolute_url(),
        has_stakes=link.group.plays_for_stakes and evening.matches.filter(stakes__isnull=False).exists(),
        live_version=versions,
    )


def _card(evening: Evening) -> StandingsCard:
    standings = evening.standings
    return StandingsCard(
        title=group_title(evening.group),
        subtitle=dotted(evening.weekday, evening.name),
        verdict=_verdict(evening),
        rows=tuple(_row(standings, row) for row in standings.rows),
        remark=ngettext("%(count)d match", "%(count)d matches", evening.count) % {"count": evening.count},
        caption=_("Evening"),
        figure_caption=dotted(_("Wins"), _figure_title(standings)) if standings.rows else "",
        unnamed=_("Player"),
    )


def _row(standings: sittings.Standings, row: sittings.Row) -> Row:
    """Its figure is the one that decides between equal wins."""
    decider = figure(row.average) if standings.shows_average else points(row.line.points)
    return Row(row.line.place, row.player.name, row.player.colour, decider, f"{row.line.wins}/{row.line.matches}")


def _figure_title(standings: sittings.Standings) -> str:
    return standings.average_title if standings.shows_average else _("Points")


def _verdict(evening: Evening) -> str:
    leaders = len(evening.standings.leaders)
    if not leaders:
        return _("No finished matches yet")
    if not evening.finished:
        return _("In the lead")
    return _("Joint winners") if leaders > 1 else _("Winner")
