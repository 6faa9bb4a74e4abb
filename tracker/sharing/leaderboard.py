from django.urls import reverse
from django.utils.translation import gettext as _

from scoring.stats.tallies import Tally
from tracker.images.standings import Row, StandingsCard
from tracker.models.groups import Group
from tracker.models.links import Link
from tracker.queries.headlines import headline
from tracker.queries.links import filter_of
from tracker.queries.statistics import Statistics
from tracker.sharing.shown import Shown, dotted, group_title, lines_of
from tracker.templatetags.stats import rating


def name(group: Group) -> str:
    return _("Leaderboard")


def show(link: Link, group: Group) -> Shown:
    chosen = filter_of(link)
    statistics = Statistics(group, chosen.selection)
    card = _card(chosen.describe(), statistics)
    return Shown(
        headline=headline([row.name for row in card.rows if row.place == 1]),
        about=dotted(group_title(group), chosen.describe()),
        lines=[f"{_('Rating')} ({_('Wins')})", *lines_of(card.rows)] if card.rows else [],
        card=card,
        template="sharing/leaderboard.html",
        context={"statistics": statistics, "updating": statistics.updating},
        source=f"{reverse('stats', args=[group.pk])}?{link.query}",
    )


def won_of(tally: Tally) -> str:
    return _("won %(wins)s of %(matches)s") % {"wins": tally.wins, "matches": tally.matches}


def _card(scope: str, statistics: Statistics) -> StandingsCard:
    ranked = statistics.leaderboard
    rows = (
        Row(row.rank, row.player.name, row.player.colour, rating(row.rating), f"{row.tally.wins}/{row.tally.matches}")
        for row in ranked
    )
    alone_in_front = sum(row.rank == 1 for row in ranked) == 1
    return StandingsCard(
        title=group_title(statistics.group),
        subtitle=scope,
        verdict=_("In the lead") if ranked else _("No finished matches yet"),
        rows=tuple(rows),
        remark=won_of(ranked[0].tally) if alone_in_front else "",
        caption=_("Leaderboard"),
        figure_caption=dotted(_("Wins"), _("Rating")),
        unnamed=_("Player"),
    )
