"""From documents to rows, for one match or many thousands."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

import scoring
from scoring.match import read_document
from scoring.sheet import Sheet
from tracker.actions.inserting import insert_models, insert_rows
from tracker.actions.roster import Roster
from tracker.models.matches import Match, Round, Seat
from tracker.queries import dates
from tracker.queries.documents import renamed_rows, seat_finder, seated
from tracker.queries.scored import Scored

SEAT_COLUMNS = ("match_id", "number", "player_id", "total", "place")


def prepare(match: Match, document: Mapping[str, Any], roster: Roster) -> Scored:
    """Scores the document and fills in the match, which brings its group, `played_at` and note. Stores nothing."""
    read = read_document(document)
    sheet, facts = scoring.score(read), read.as_dict()
    seat_of = seat_finder(facts["players"])
    players = roster.players(facts["players"])
    prepared = Scored(match, players, [seated(round_, seat_of) for round_ in facts.get("rounds") or ()])

    match.variant, match.preset, match.rules = sheet.variant, sheet.preset, sheet.rules.as_dict()
    match.result = renamed_rows(facts["result"], seat_of) if facts.get("result") else None
    match.stakes, match.ended_by_hand = facts.get("stakes"), facts.get("finished", False)
    for field, value in derived(prepared, sheet).items():
        setattr(match, field, value)
    # Under a former name or another spelling, the sheet is made again with today's names.
    if list(sheet.players) == list(prepared.by_name):
        prepared.sheet = sheet
    return prepared


def derived(scored: Scored, sheet: Sheet) -> dict[str, Any]:
    """The fields of a match that follow from the others."""
    return {
        "played_on": dates.day(scored.match.group, scored.match.played_at),
        "title": scored.game.title_of(sheet.rules),
        "finished": sheet.finished,
        "round_count": len(scored.rounds),
        "table_size": len(scored.players),
    }


def insert(matches: Sequence[Scored]) -> None:
    """Stores prepared matches inside the caller's transaction, after `Roster.save`. Statistics are the caller's."""
    insert_models(Match, [each.match for each in matches])
    insert_rows(Seat, SEAT_COLUMNS, [row for each in matches for row in _seat_rows(each)])
    rounds = [(each.match.pk, n, json.dumps(content)) for each in matches for n, content in enumerate(each.rounds, 1)]
    insert_rows(Round, ("match_id", "number", "content"), rounds)


def seats_of(scored: Scored) -> list[Seat]:
    return [Seat(**dict(zip(SEAT_COLUMNS, row, strict=True))) for row in _seat_rows(scored)]


def _seat_rows(scored: Scored) -> list[tuple[Any, ...]]:
    standings = {standing.player: (standing.total, standing.place) for standing in scored.sheet.standings}
    return [(scored.match.pk, seat, each.pk, *standings[each.name]) for seat, each in enumerate(scored.players)]


def rounds_of(scored: Scored, first: int = 1) -> list[Round]:
    numbered = enumerate(scored.rounds[first - 1 :], first)
    return [Round(match_id=scored.match.pk, number=number, content=content) for number, content in numbered]
