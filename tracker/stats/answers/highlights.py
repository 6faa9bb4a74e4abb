"""The few sentences about the selected matches that are most worth telling."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta

from django.utils.translation import gettext as _

from scoring.stats import surprises
from scoring.stats.tallies import RECENT, Tally
from tracker.common import local
from tracker.common.local import figure, percent
from tracker.models.players import Player
from tracker.stats.queries import Statistics
from tracker.stats.scales import Record, ScaleView, scales, streak_record

FEWEST, MOST = 3, 5
# What happened this long before the last selected match is no longer news.
NEWS = timedelta(days=30)
# In fewer matches than this, nearly every match sets a record.
RECORDS_FROM = 20
# In fewer than this, even a standing record is not worth telling.
STANDING_FROM = 5
# Records are looked for in this many scales, the most played.
SCALES = 5
TOLD = ("greatest_comeback", "widest_margin", "best_match", "best_round")


@dataclass(frozen=True)
class Highlight:
    code: str
    player: Player
    text: str
    match: str | None = None


def highlights(statistics: Statistics) -> list[Highlight]:
    """The news, one of each kind first. Standing facts make up the number, and bring in other players."""
    if not statistics.figures.matches:
        return []
    since = date.fromordinal(max(1, date.fromisoformat(statistics.figures.last_day).toordinal() - NEWS.days))
    kinds = [list(kind(statistics, since)) for kind in (_improved, _streaks, _milestones, _new_records)]
    told = [*(each[0] for each in kinds if each), *(each[1] for each in kinds if each[1:])][:MOST]
    facts = list(_standing_facts(statistics, since))
    while facts and len(told) < MOST:
        named = {each.player.pk for each in told}
        others = [fact for fact in facts if fact.player.pk not in named]
        if len(told) >= FEWEST and (len(named) > 1 or not others):
            break
        told.append((others or facts)[0])
        facts.remove(told[-1])
    return told


def _active(statistics: Statistics, since: date) -> dict[str, tuple[Player, Tally]]:
    """Those who have played lately, in the order of the leaderboard."""
    rows = statistics.leaderboard
    return {row.player.pk: (row.player, row.tally) for row in rows if row.tally.last_day >= since.isoformat()}


def _improved(statistics: Statistics, since: date) -> Iterator[Highlight]:
    found = surprises.improvements(statistics.figures.players)
    for key, (player, _tally) in _active(statistics, since).items():
        if change := found.get(key):
            text = _(
                "%(name)s has improved: ahead of %(lately)s of opponents in the last %(count)d matches, "
                "up from %(before)s."
            )
            shares = {"lately": percent(change.lately), "before": percent(change.before)}
            yield Highlight("improved", player, text % {"name": player.name, "count": RECENT, **shares})


def _streaks(statistics: Statistics, since: date) -> Iterator[Highlight]:
    active = _active(statistics, since)
    for key, length in sorted(surprises.streaks(statistics.figures.players).items(), key=lambda pair: -pair[1]):
        if key in active:
            player = active[key][0]
            text = _("%(name)s has won %(count)d matches in a row.") % {"name": player.name, "count": length}
            yield Highlight("streak", player, text)


def _milestones(statistics: Statistics, since: date) -> Iterator[Highlight]:
    texts = {
        "wins": _("%(name)s reached %(count)s wins on %(day)s."),
        "matches": _("%(name)s reached %(count)s matches on %(day)s."),
    }
    reached = [
        (milestone, kind, player)
        for player, tally in _active(statistics, since).values()
        for kind, milestone in tally.milestones.items()
        if milestone.day >= since.isoformat()
    ]
    for milestone, kind, player in sorted(reached, key=lambda each: (each[1] != "wins", -each[0].number)):
        day = local.day(date.fromisoformat(milestone.day))
        text = texts[kind] % {"name": player.name, "count": local.count(milestone.number), "day": day}
        yield Highlight("milestone", player, text, milestone.match)


def _records(statistics: Statistics) -> list[tuple[ScaleView, Record]]:
    found = [(view, record) for view in scales(statistics)[:SCALES] for record in view.feats if record.name in TOLD]
    return sorted(found, key=lambda pair: TOLD.index(pair[1].name))


def _is_news(view: ScaleView, record: Record, since: date) -> bool:
    beat_another = len(view.figures.records.holders[record.name]) > 1
    return record.day >= since and beat_another and view.figures.matches >= RECORDS_FROM


def _new_records(statistics: Statistics, since: date) -> Iterator[Highlight]:
    for view, record in _records(statistics):
        if _is_news(view, record, since):
            yield _told(_("%(name)s set a record in %(game)s. %(record)s: %(value)s."), view, record)


def _standing_facts(statistics: Statistics, since: date) -> Iterator[Highlight]:
    streak = streak_record(statistics)
    if streak and surprises.SHORTEST_STREAK <= streak.value > statistics.figures.players[streak.player.pk].streak:
        text = _("%(name)s holds the longest streak: %(count)d wins in a row.")
        yield Highlight(
            "record", streak.player, text % {"name": streak.player.name, "count": streak.value}, streak.match
        )
    names = set()
    for view, record in _records(statistics):
        if view.figures.matches >= STANDING_FROM and not _is_news(view, record, since) and record.name not in names:
            names.add(record.name)
            yield _told(_("%(name)s holds a record in %(game)s. %(record)s: %(value)s."), view, record)
    for measure, text in (
        ("wins", _("%(name)s has the most wins: %(count)s.")),
        ("matches", _("%(name)s has played the most matches: %(count)s.")),
    ):
        counts = sorted(((getattr(row.tally, measure), row.player.pk) for row in statistics.leaderboard), reverse=True)
        if len(counts) > 1 and counts[0][0] > max(counts[1][0], 1):
            player = statistics.players[counts[0][1]]
            yield Highlight(f"most_{measure}", player, text % {"name": player.name, "count": local.count(counts[0][0])})


def _told(text: str, view: ScaleView, record: Record) -> Highlight:
    values = {"name": record.player.name, "game": view.label, "record": record.label, "value": figure(record.value)}
    return Highlight("record", record.player, text % values, record.match)
