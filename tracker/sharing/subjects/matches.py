"""The headline, text and card of a shared match."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from tracker.common import local
from tracker.common.local import points
from tracker.evenings import settling
from tracker.matches.scored import Scored, scored
from tracker.matches.titles import game_title, lead, round_title, rules_title
from tracker.models.links import Link
from tracker.models.matches import Match
from tracker.sharing.images.standings import CardRow, StandingsCard
from tracker.sharing.subjects.content import SharedContent, dotted, group_title, lines_of


def match_name(match: Match) -> str:
    return dotted(game_title(match), local.day(match.played_on))


def match_state(match: Match) -> object:
    return match.version


def show_match(link: Link, match: Match) -> SharedContent:
    current = scored(match)
    card = _match_card(current)
    owed = settling.for_link(link, lambda: settling.of_match(current))
    return SharedContent(
        headline=lead(current),
        about=dotted(game_title(match), group_title(link.group), local.day(match.played_on)),
        lines=lines_of(card.rows) + (["", *owed.text().splitlines()] if owed else []),
        card=card,
        template="sharing/match.html",
        context={"scored": current, "match": match, "settling": owed},
        source=match.get_absolute_url(),
        has_stakes=link.group.plays_for_stakes and current.sheet.settlement is not None,
        is_live=not match.finished,
    )


def _match_card(current: Scored) -> StandingsCard:
    match, sheet, count = current.match, current.sheet, len(current.rounds)
    rows = tuple(
        CardRow(
            each.place,
            each.player,
            current.by_name[each.player].colour,
            "" if each.total is None else points(each.total),
            initials=current.by_name[each.player].initials,
        )
        for each in sheet.standings
    )
    played = ngettext("%(count)d round", "%(count)d rounds", count) % {"count": count} if count else ""
    direction = _("Lowest total wins") if sheet.lowest_wins else _("Highest total wins")
    return StandingsCard(
        title=game_title(match),
        subtitle=group_title(match.group),
        verdict=_match_verdict(current),
        rows=rows,
        remark=dotted(rules_title(match), played) if sheet.finished else round_title(current),
        caption=local.day(match.played_on),
        figure_caption=direction if count and sheet.rules.rank_by == "total" else "",
        crowned=bool(count or sheet.finished),
        unnamed=_("Player"),
    )


def _match_verdict(current: Scored) -> str:
    if current.sheet.finished:
        return _("Joint winners") if current.sheet.standings[1].place == 1 else _("Winner")
    return _("In the lead") if current.rounds else _("No scores yet")
