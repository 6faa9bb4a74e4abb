"""Saving, correcting and removing a round."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _

from scoring.match import read_round
from scoring.names import name_key
from tracker.actions import refusals
from tracker.actions.roster import with_todays_names
from tracker.actions.saving import change, revise
from tracker.errors import ConflictError, RefusalError
from tracker.models.matches import Match
from tracker.models.users import User
from tracker.queries import edits
from tracker.queries.documents import Json, renamed
from tracker.queries.scored import Scored
from tracker.queries.ways_on import mended


class RoundClashError(ConflictError):
    """The round is already stored with other content. Nothing was overwritten."""

    def __init__(self, number: int) -> None:
        detail = _("Round %(number)d is already saved with other scores.") % {"number": number}
        super().__init__("round_clash", detail, "version")


def save(
    match: Match,
    author: User | None,
    number: int,
    round_: Mapping[str, Any],
    *,
    version: int | None = None,
    finish: bool = False,
    way_on: str | None = None,
) -> Scored:
    """Appends the next round. A stored round is replaced only by someone who has seen the current `version`."""
    given = read_round(round_).as_dict()

    def edit(current: Scored) -> Scored:
        content = with_todays_names(match.group, given)
        _check_turn(current, number, content, version)
        document = mended(edits.with_round(current.document, number, content), way_on)
        # A repeat of "Save and finish" must not end a match that has gone on since.
        ends = finish and number >= len(current.rounds)
        return revise(current, author, document | {"finished": True} if ends else document)

    return change(match, edit)


def remove(match: Match, author: User | None, number: int, *, version: int, way_on: str | None = None) -> Scored:
    def edit(current: Scored) -> Scored:
        if not 1 <= number <= len(current.rounds):
            raise RefusalError("no_such_round", _("This match has no round %(number)d.") % {"number": number})
        return revise(current, author, mended(edits.without_round(current.document, number), way_on))

    return change(match, edit, version)


def _check_turn(current: Scored, number: int, content: Json, version: int | None) -> None:
    next_number = len(current.rounds) + 1
    if current.match.result is not None:
        raise refusals.result_only()
    if not 1 <= number <= next_number:
        raise refusals.out_of_turn(next_number)
    if number == next_number:
        if current.match.ended_by_hand:
            raise refusals.match_finished()
    elif version != current.match.version and not _same(content, current.document["rounds"][number - 1]):
        raise RoundClashError(number)


def _same(one: Json, other: Json) -> bool:
    def in_any_order(round_: Json) -> Json:
        moves = {move: sorted(round_.get(move, ())) for move in ("joins", "leaves")}
        return round_ | moves | {"entries": sorted(round_["entries"], key=lambda entry: entry["player"])}

    return in_any_order(renamed(one, name_key)) == in_any_order(renamed(other, name_key))
