"""The headline, text and cards of a shared season: its tables, or its review."""

from collections.abc import Mapping
from dataclasses import replace

from django.urls import reverse
from django.utils.translation import gettext as _

from tracker.common import access, local
from tracker.common.local import figure, percent
from tracker.models.groups import Group, Role
from tracker.models.links import Link
from tracker.models.seasons import Season
from tracker.sharing.images.player import Figure
from tracker.sharing.images.portrait import PortraitCard
from tracker.sharing.images.standings import CardRow, StandingsCard
from tracker.sharing.subjects.content import MOST_LINES, SharedContent, dotted, group_title, lines_of
from tracker.stats.answers.review import Award, Review
from tracker.stats.queries import LeaderboardRow
from tracker.stats.season_tables import SeasonRow, SeasonTableView, SeasonView, view_of
from tracker.stats.seasons import find_season, season_or_404

GROUP_PORTRAIT = "group"


def find(user: access.Visitor, group_id: str, season_id: str, needs: Role) -> Season:
    return season_or_404(access.group(user, group_id, needs), season_id)


def by_ids(group: Group, ids: list[str]) -> Mapping[str, Season]:
    return {key: season for key in ids if (season := find_season(group, key))}


def standings_name(season: Season) -> str:
    return dotted(_("Standings"), season.label)


def review_name(season: Season) -> str:
    return dotted(_("In review"), season.label)


def show_standings(link: Link, season: Season) -> SharedContent:
    view = view_of(season)
    card = _standings_card(view)
    lines = []
    for table in view.tables[:MOST_LINES]:
        lines += ["", f"({dotted(_table_name(table), _measure(table))})", *lines_of(_rows(table))]
    return SharedContent(
        headline=_headline(view),
        about=dotted(group_title(link.group), season.label, card.caption),
        lines=lines[1:],
        card=card,
        template="sharing/standings.html",
        context={"season": view},
        source=season.get_absolute_url(),
    )


def show_review(link: Link, season: Season) -> SharedContent:
    review = Review(season)
    card = replace(_standings_card(review.standings), subtitle=review.title)
    awards = [f"🏅 {award.player.name} · {award.title}: {award.text}" for award in review.awards[:MOST_LINES]]
    numbers = dotted(*(f"{label}: {local.count(number)}" for label, number in review.numbers))
    players = zip(review.regulars, review.awards, strict=True)
    return SharedContent(
        # The game belongs to the headline alone: all that follows is of every game.
        headline=dotted(_headline(review.standings), card.caption),
        about=dotted(group_title(link.group), review.title),
        lines=[numbers, *(f"{moment.title}: {moment.text}" for moment in review.moments), "", *awards],
        card=card,
        template="sharing/season.html",
        context={"review": review, "group_title": group_title(link.group)},
        source=reverse("season-review", args=[link.group_id, season.pk]),
        portraits={
            GROUP_PORTRAIT: _group_portrait(review, card),
            **{row.player.pk: _player_portrait(review, row, award) for row, award in players},
        },
    )


def _main_table(view: SeasonView) -> SeasonTableView | None:
    return next((table for table in view.tables if table.leaders), next(iter(view.tables), None))


def _headline(view: SeasonView) -> str:
    table = _main_table(view)
    if table is None or not table.leaders:
        return _("Nobody has a place yet") if table else _("No finished matches yet")
    return _who_tops(view, table)


def _who_tops(view: SeasonView, table: SeasonTableView) -> str:
    names = {"name": table.leaders[0].name, "names": local.listed(table.leaders)}
    if len(table.leaders) > 1:
        return (_("%(names)s shared the win") if view.decided else _("%(names)s share the lead")) % names
    return (_("%(name)s won") if view.decided else _("%(name)s leads")) % names


def _table_name(table: SeasonTableView) -> str:
    return table.scale.label if table.scale else ""


def _measure(table: SeasonTableView) -> str:
    return table.rule if table.table.has_points else _("Wins")


def _rows(table: SeasonTableView) -> tuple[CardRow, ...]:
    def decider(row: SeasonRow) -> str:
        return figure(row.line.counted.wins if table.table.ranking == "wins" else row.points, 2 * by_round)

    by_round = table.by_round and table.table.ranking != "wins"
    return tuple(
        CardRow(row.line.place, row.player.name, row.player.colour, decider(row), initials=row.player.initials)
        for row in table.rows
        if row.line.place
    )


def _standings_card(view: SeasonView) -> StandingsCard:
    table = _main_table(view)
    leaders = len(table.leaders) if table else 0
    won = _("Joint winners") if leaders > 1 else _("Winner")
    return StandingsCard(
        title=group_title(view.season.group),
        subtitle=view.season.label,
        verdict=(won if view.decided else _("In the lead")) if leaders else _headline(view),
        rows=_rows(table) if table else (),
        remark=_measure(table) if table else "",
        caption=_table_name(table) if table else "",
        unnamed=_("Player"),
    )


def _group_portrait(review: Review, card: StandingsCard) -> PortraitCard:
    leaders = [row.name for row in card.rows if row.place == 1]
    others = [Figure(_table_name(table), _who_tops(review.standings, table)) for table in review.led_tables[1:4]]
    return PortraitCard(
        title=review.title,
        subtitle=card.title,
        name=local.listed(leaders) if leaders else card.verdict,
        remark=dotted(card.verdict, card.caption) if leaders else "",
        figures=tuple(Figure(label, local.count(number)) for label, number in review.numbers),
        notes=(*(Figure(moment.title, moment.text) for moment in review.moments), *others),
        crowned=bool(leaders),
        unnamed=card.unnamed,
    )


def _player_portrait(review: Review, row: LeaderboardRow, award: Award) -> PortraitCard:
    player, tally = row.player, row.tally
    places = [
        Figure(
            _table_name(table) or table.rule,
            _("Place %(place)d of %(players)d") % {"place": own.line.place, "players": len(table.rows)},
        )
        for table in review.standings.tables[:MOST_LINES]
        for own in table.rows
        if own.player == player and own.line.place
    ]
    return PortraitCard(
        title=review.title,
        subtitle=group_title(review.season.group),
        name=player.name,
        remark=award.title,
        figures=(
            Figure(_("Matches"), str(tally.matches)),
            Figure(_("Wins"), str(tally.wins)),
            Figure(_("Win rate"), percent(tally.win_rate)),
            Figure(_("Longest streak"), str(tally.longest_streak)),
        ),
        notes=(Figure(award.title, award.text), *places),
        colour=player.colour,
        initials=player.initials,
        unnamed=_("Player"),
    )
