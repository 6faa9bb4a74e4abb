from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from tracker import local
from tracker.images.standings import Row, StandingsCard
from tracker.models.links import Link
from tracker.models.matches import Match
from tracker.queries import settling
from tracker.queries.scored import Scored, scored
from tracker.sharing.shown import Shown, dotted, group_title, lines_of
from tracker.templatetags.parts import game_title, points
from tracker.templatetags.sheets import lead, round_title, rules_title


def name(match: Match) -> str:
    return dotted(game_title(match), local.day(match.played_on))


def show(link: Link, match: Match) -> Shown:
    current = scored(match)
    card = _card(current)
    owed = settling.shown_by(link, lambda: settling.of_match(current))
    return Shown(
        headline=lead(current),
        about=dotted(game_title(match), group_title(link.group), local.day(match.played_on)),
        lines=lines_of(card.rows) + (["", *owed.text().splitlines()] if owed else []),
        card=card,
        template="sharing/match.html",
        context={"scored": current, "match": match, "settling": owed},
        source=match.get_absolute_url(),
        has_stakes=link.group.plays_for_stakes and current.sheet.settlement is not None,
        live_version=None if match.finished else match.version,
    )


def _card(current: Scored) -> StandingsCard:
    match, sheet, count = current.match, current.sheet, len(current.rounds)
    rows = tuple(
        Row(
            each.place,
            each.player,
            current.by_name[each.player].colour,
            "" if each.total is None else points(each.total),
        )
        for each in sheet.standings
    )
    played = ngettext("%(count)d round", "%(count)d rounds", count) % {"count": count} if count else ""
    direction = _("Lowest total wins") if sheet.lowest_wins else _("Highest total wins")
    return StandingsCard(
        title=game_title(match),
        subtitle=group_title(match.group),
        verdict=_verdict(current),
        rows=rows,
        remark=dotted(rules_title(match), played) if sheet.finished else round_title(current),
        caption=local.day(match.played_on),
        figure_caption=direction if count and sheet.rules.rank_by == "total" else "",
        crowned=bool(count or sheet.finished),
        unnamed=_("Player"),
    )


def _verdict(current: Scored) -> str:
    if current.sheet.finished:
        return _("Joint winners") if current.sheet.standings[1].place == 1 else _("Winner")
    return _("In the lead") if current.rounds else _("No scores yet")
