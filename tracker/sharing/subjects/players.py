"""The headline, text and card of a shared leaderboard, or of one player's record."""

from django.urls import reverse
from django.utils.translation import gettext as _

from scoring.stats.tallies import Tally, ratio
from tracker.common.local import percent
from tracker.models.groups import Group
from tracker.models.links import Link
from tracker.models.players import Player
from tracker.sharing.images.player import Figure, PlayerCard
from tracker.sharing.images.standings import CardRow, StandingsCard
from tracker.sharing.links import filter_of
from tracker.sharing.subjects.content import SharedContent, dotted, group_title, lines_of
from tracker.stats.answers.verdict import likely_best, verdict
from tracker.stats.players import Profile, profile
from tracker.stats.queries import Statistics


def leaderboard_name(group: Group) -> str:
    return _("Leaderboard")


def show_leaderboard(link: Link, group: Group) -> SharedContent:
    chosen = filter_of(link)
    statistics = Statistics(group, chosen.selection)
    card = _leaderboard_card(chosen.describe(), statistics)
    return SharedContent(
        headline=verdict(statistics),
        about=dotted(group_title(group), chosen.describe()),
        lines=[f"{_('Ahead of an average player')} ({_('Wins')})", *lines_of(card.rows)] if card.rows else [],
        card=card,
        template="sharing/leaderboard.html",
        context={"statistics": statistics, "updating": statistics.updating},
        source=f"{reverse('stats', args=[group.pk])}?{link.query}",
    )


def won_of(tally: Tally) -> str:
    return _("won %(wins)s of %(matches)s") % {"wins": tally.wins, "matches": tally.matches}


def _leaderboard_card(scope: str, statistics: Statistics) -> StandingsCard:
    ranked = statistics.leaderboard
    rows = (
        CardRow(
            row.rank,
            row.player.name,
            row.player.colour,
            percent(row.skill.share) + "?" * row.skill.provisional,
            f"{row.tally.wins}/{row.tally.matches}",
            row.player.initials,
        )
        for row in ranked
    )
    skills = statistics.skills
    crowned = bool(ranked) and ranked[0].skill.crowned
    clear = crowned and skills.clear and skills.best == ranked[0].player.pk
    is_close = len(skills.contenders) > 1 and not likely_best(skills)
    return StandingsCard(
        title=group_title(statistics.group),
        subtitle=scope,
        verdict=_("Clearly the best") if clear else _("In the lead") if crowned else verdict(statistics),
        rows=tuple(rows),
        remark=_("Too close to call") if is_close else won_of(ranked[0].tally) if crowned else "",
        crowned=crowned,
        caption=_("Leaderboard"),
        figure_caption=dotted(_("Wins"), _("Skill")),
        unnamed=_("Player"),
    )


def player_name(player: Player) -> str:
    return player.name


def show_player(link: Link, player: Player) -> SharedContent:
    chosen = filter_of(link)
    statistics = Statistics(link.group, chosen.selection)
    own = profile(statistics, player)
    card = _player_card(chosen.describe(), statistics, own)
    return SharedContent(
        headline=dotted(player.name, won_of(own.ranked.tally) if own.ranked else ""),
        about=dotted(group_title(link.group), chosen.describe()),
        lines=[f"{figure.label}: {figure.value}" for figure in card.figures],
        card=card,
        template="sharing/player.html",
        context={"statistics": statistics, "updating": statistics.updating, "profile": own, "player": player},
        source=f"{player.get_absolute_url()}?{link.query}",
    )


def _player_card(scope: str, statistics: Statistics, own: Profile) -> PlayerCard:
    ranked = own.ranked
    tally = ranked.tally if ranked else Tally()
    standing = {"place": ranked and ranked.rank, "players": len(statistics.leaderboard)}
    return PlayerCard(
        title=group_title(statistics.group),
        subtitle=scope,
        name=own.player.name,
        initials=own.player.initials,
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
        crowned=bool(ranked and ranked.skill.crowned),
        unnamed=_("Player"),
    )
