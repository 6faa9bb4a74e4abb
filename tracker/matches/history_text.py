"""A match's history in words: who changed what, from what to what."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import islice, pairwise, zip_longest

from django.utils.translation import gettext as _

from scoring.sheet import SheetRound
from tracker.common import dates, local
from tracker.matches import history
from tracker.matches.history import Version
from tracker.matches.replay import Replay
from tracker.matches.scored import Scored
from tracker.models.groups import Group
from tracker.models.history import Change
from tracker.rules.rulebooks import Rulebook, in_words, who_wins

MOST_ROUNDS_LISTED = 20


@dataclass(frozen=True)
class Difference:
    what: str
    before: str = ""
    after: str = ""


@dataclass(frozen=True)
class DescribedVersion:
    version: int
    made_at: datetime
    author: str | None
    steps: list[Difference]
    # Who it was, in words, where there is no `author`.
    nobody: str = ""


def described_versions(current: Scored, *, below: int | None = None, most: int = 50) -> list[DescribedVersion]:
    """The newest `most` versions, or the newest of those before version `below`."""
    match, replay = current.match, Replay()
    versions = list(islice((each for each in history.versions(current) if not below or each.number < below), most + 1))
    described = [
        DescribedVersion(
            new.number,
            new.change.made_at,
            _name(new.change.author),
            list(_differences(old, new, match.group, replay)),
            _nobody(new.change),
        )
        for new, old in pairwise(versions)
        if new.change
    ]
    if len(described) < most and versions:
        first = _("Imported") if match.batch_id else _("Started the match")
        nobody = _("A deleted account") if match.entered_by_deleted else ""
        described.append(DescribedVersion(1, match.entered_at, _name(match.entered_by), [Difference(first)], nobody))
    return described


def _nobody(change: Change) -> str:
    if change.author_deleted:
        return _("A deleted account")
    # A guest can only add a round.
    is_from_a_guest = len(change.rounds_after) == 1 and not change.rounds_before and not change.restores
    return _("Someone at the table") if is_from_a_guest else ""


def _name(author: object) -> str | None:
    return str(author) if author else None


def _differences(old: Version, new: Version, group: Group, replay: Replay) -> Iterator[Difference]:
    assert new.change
    if new.change.restores:
        yield Difference(_("Went back to version %(number)d") % {"number": new.change.restores})
    before, after = old.scored(), new.scored()
    yield from _switches(new.change.header_after)
    for what, was, now in zip(_topics(), _header(before, group), _header(after, group), strict=True):
        if was != now:
            yield Difference(what, was, now)
    yield from _options(before, after)
    start = new.change.first_round - 1
    come = replay.rounds(after, start, min(len(new.change.rounds_after), MOST_ROUNDS_LISTED))
    gone = replay.rounds(before, start, min(len(new.change.rounds_before), MOST_ROUNDS_LISTED))
    for number, (was_, now_) in enumerate(zip_longest(gone, come), start + 1):
        yield Difference(_("Round %(number)d") % {"number": number}, _scores(was_), _scores(now_))


def _switches(changed: dict[str, object]) -> Iterator[Difference]:
    words = {
        "ended_by_hand": (_("Reopened"), _("Finished")),
        "deleted": (_("Brought back"), _("Deleted")),
        "in_statistics": (_("Left out of statistics"), _("Counted in the statistics again")),
        "stakes": (_("Stakes removed"), _("Stakes changed")),
    }
    return (Difference(pair[bool(changed[field])]) for field, pair in words.items() if field in changed)


def _topics() -> tuple[str, ...]:
    return _("Game"), _("Date"), _("Players"), _("Note"), _("Result")


def _header(scored: Scored, group: Group) -> tuple[str, ...]:
    match, game = scored.match, scored.game
    standings = scored.sheet.standings if match.result else ()
    return (
        f"{_(game.title)}, {match.rules_name or _(game.presets[match.preset].title)}",
        local.day(dates.day(group, match.played_at)),
        ", ".join(scored.by_name),
        match.note,
        ", ".join(
            f"{each.place}. {each.player} {'' if each.total is None else each.total}".strip() for each in standings
        ),
    )


def _options(before: Scored, after: Scored) -> Iterator[Difference]:
    if (before.match.variant, before.match.preset) != (after.match.variant, after.match.preset):
        return
    for option in after.game.options:
        was, now = (getattr(Rulebook.of(each.match).rules, option.name) for each in (before, after))
        if was != now and option.name == after.game.lowest_wins_option:
            yield Difference(_("Rules"), who_wins(was), who_wins(now))
        elif was != now:
            yield Difference(_(option.label), in_words(option, was), in_words(option, now))


def _scores(round_: SheetRound | None) -> str:
    def score(amounts: list[int]) -> str:
        return "".join(f"{amount:+}" for amount in amounts).removeprefix("+").replace("-", "−")

    lines = round_.lines if round_ else ()
    return ", ".join(
        f"{line.player} {score([line.score, *(each.amount for each in line.adjustments)])}" for line in lines
    )
