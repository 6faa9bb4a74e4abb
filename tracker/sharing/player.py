from django.utils.translation import gettext as _

from scoring.stats.tallies import Tally, ratio
from tracker.images.player import Figure, PlayerCard
from tracker.models.links import Link
from tracker.models.players import Player
from tracker.queries.links import filter_of
from tracker.queries.profiles import Profile, profile
from tracker.queries.statistics import Statistics
from tracker.sharing.leaderboard import won_of
from tracker.sharing.shown import Shown, dotted, group_title
from tracker.templatetags.stats import percent


def name(player: Player) -> str:
    return player.name


def show(link: Link, player: Player) -> Shown:
    chosen = filter_of(link)
    statistics = Statistics(link.group, chosen.selection)
    own = profile(statistics, player)
    card = _card(chosen.describe(), statistics, own)
    return Shown(
        headline=dotted(player.name, won_of(own.ranked.tally) if own.ranked else ""),
        about=dotted(group_title(link.group), chosen.describe()),
        lines=[f"{figure.label}: {figure.value}" for figure in card.figures],
        card=card,
        template="sharing/player.html",
        context={"statistics": statistics, "updating": statistics.updating, "profile": own, "player": player},
        source=f"{player.get_absolute_url()}?{link.query}",
    )


def _card(scope: str, statistics: Statistics, own: Profile) -> PlayerCard:
    ranked = own.ranked
    tally = ranked.tally if ranked else Tally()
    standing = {"place": ranked and ranked.rank, "players": len(statistics.leaderboard)}
    return PlayerCard(
        title=group_title(statistics.group),
        subtitle=scope,
        name=own.player.name,
        colour=own.player.colour,
        figures=(
            Figure(_("Wins"), str(tally.wins)),
            Figure(_("Matches"), str(tally.matches)),
            Figure(_("Win rate"), percent(ratio(tally.wins, tally.matches))),
            Figure(_("Longest streak"), str(tally.longest_streak)),
        ),
        remark=_("Place %(place)d of %(players)d") % standing if ranked else _("No finished matches yet"),
        caption=_("Statistics"),
        form=tuple(tally.form),
        form_label=_("Form"),
        crowned=bool(ranked and ranked.rank == 1),
        unnamed=_("Player"),
    )
