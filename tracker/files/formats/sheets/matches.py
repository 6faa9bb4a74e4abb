"""Builds match documents from the rounds of a tab's tables."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby, pairwise

from scoring.messages import gettext_noop as _
from scoring.names import name_key
from tracker.files.formats.choices import Values
from tracker.files.formats.reading import Found, Json, Reading
from tracker.files.formats.remarks import FileError, Remark, say
from tracker.files.formats.sheets.checks import check_totals, likely_misreadings
from tracker.files.formats.sheets.rounds import RoundRow
from tracker.files.formats.sheets.rules import PoolTracker, RoundValues, SheetRules, rules_for
from tracker.files.formats.sheets.splitting import (
    Continues,
    any_players,
    mark_breaks,
    one_row_each,
    same_players,
    split_matches,
    turn_countdowns,
)
from tracker.files.formats.sheets.tables import SheetTable
from tracker.files.formats.sheets.values import to_round_scores, totals_carry_over


@dataclass
class ScoredTable:
    """A table whose cells have been read into values."""

    table: SheetTable
    kind: Values
    rows: list[RoundRow]
    # In a log, other players mean another match. On a pad, or under a match's number, they mean that someone sat out.
    is_log: bool
    seat_order: dict[str, int]
    matches: list[tuple[list[RoundRow], SheetRules]] = field(default_factory=list)
    # The rounds of the matches that were added.
    imported: list[list[RoundRow]] = field(default_factory=list)

    @property
    def rounds(self) -> list[RoundRow]:
        return [row for row in self.rows if not row.is_total]


def add_matches(tables: list[ScoredTable], reading: Reading) -> None:
    """Adds the matches of one tab's tables to the reading. The tables share their rules."""
    for scores in tables:
        mark_breaks(scores.rows, reading.choices.split)
        if scores.kind != "wins" and (tops := turn_countdowns(scores.rows)):
            message = say("counts_down", _("The rounds count down, so they are read from last to first."))
            reading.warn(message, tops[0].place(scores.table))
        if scores.kind == "running_totals":
            _convert_running_totals(scores, reading)
    rules_by_title = _rules_by_title(tables, reading)
    for scores in tables:
        _split_table(scores, rules_by_title, reading)
        if scores.kind != "wins":
            for remark in likely_misreadings(scores.matches, scores.table, reading.choices):
                reading.ask_about(remark)
        if reading.shape == "named_scores" and not reading.choices.split:
            _ask_about_rematches(scores, reading)
        reading.starts |= dict.fromkeys(_what_starts_matches(scores, reading))
        check_totals(scores.rows, scores.matches, scores.table, reading)
        for match_rows, sheet_rules in scores.matches:
            _add_match(match_rows, sheet_rules, scores, reading)


def _ask_about_rematches(scores: ScoredTable, reading: Reading) -> None:
    """Rows that each name a winner, and have no round's number, may be whole matches."""
    for match_rows, _rules in scores.matches:
        if len(match_rows) > 1 and all(row.winner and not row.label for row in match_rows):
            message = say("rematch", _("This row is read as the next round, but may be a whole match."))
            reading.ask(message, match_rows[1].place(scores.table), "split")


def _what_starts_matches(scores: ScoredTable, reading: Reading) -> Iterator[str]:
    """Why each match after the first is another, for the plan."""
    for (before, _rules), (after, _rules) in pairwise(scores.matches):
        old, new = before[0].match_key, after[0].match_key
        if scores.kind == "wins" or reading.choices.split == "rows":
            yield "rows"
        elif old.day != new.day:
            yield "date"
        elif (old.session, old.game) != (new.session, new.game):
            yield "match"
        elif old != new:
            yield "break"
        else:
            yield "round" if set(before[0].names) == set(after[0].names) else "players"


def _convert_running_totals(scores: ScoredTable, reading: Reading) -> None:
    matches = list(split_matches(scores.rounds, same_players if scores.is_log else any_players))
    if totals_carry_over(matches):
        template = _("Totals seem to run on from match to match, but each match is read as starting from 0.")
        reading.ask(say("totals_run_on", template), scores.table.place, "values")
    for match_rows in matches:
        to_round_scores(match_rows)


def _rules_by_title(tables: list[ScoredTable], reading: Reading) -> dict[str, SheetRules]:
    rounds: dict[str, list[RoundValues]] = {}
    for scores in tables:
        for row in scores.rounds:
            rounds.setdefault(row.match_key.game, []).append(() if scores.kind == "wins" else row.values)
    table = tables[0].table
    captions = " ".join([table.place.tab, *(cell for line in table.captions for cell in line.cells)])
    named = [each for each in tables if each.kind != "wins" and any(row.winner for row in each.rows)]
    played = [
        rows for each in named for rows in split_matches(each.rounds, same_players if each.is_log else any_players)
    ]
    found = {}
    for title, values in rounds.items():
        highest_won = _highest_won([rows for rows in played if rows[0].match_key.game == title])
        found[title] = rules_for(title, captions, values, table.place, reading, highest_won=highest_won)
        reading.best = reading.best or ("lowest" if found[title].terms.lowest_wins else "highest")
    return found


def _highest_won(matches: list[list[RoundRow]]) -> bool:
    """Whether the sheet's winners or first places all go by the highest score, of their round or of their match."""
    signs = []
    for match_rows in matches:
        totals = Counter[str]()
        rounds = [dict(zip(map(name_key, row.names), row.values, strict=True)) for row in match_rows]
        numeric = [{name: value for name, value in each.items() if isinstance(value, int)} for each in rounds]
        for scores in numeric:
            totals.update(scores)
        for row, scores in zip(match_rows, numeric, strict=True):
            if (winner := name_key(row.winner)) in scores and len(scores) == len(row.names):
                signs.append(
                    [any(each[winner] == best(each.values()) for each in (scores, totals)) for best in (max, min)]
                )
    return all(highest for highest, _lowest in signs) and not all(lowest for _highest, lowest in signs)


def _split_table(scores: ScoredTable, rules_by_title: dict[str, SheetRules], reading: Reading) -> None:
    for title, rows in groupby(scores.rounds, lambda row: row.match_key.game):
        sheet_rules = rules_by_title[title]
        valid = [row for row in rows if scores.kind == "wins" or _check_scores(row, sheet_rules, scores.table, reading)]
        scores.matches += [
            (match_rows, sheet_rules)
            for match_rows in split_matches(valid, _continuation_test(scores, valid, sheet_rules))
        ]


def _continuation_test(scores: ScoredTable, rows: list[RoundRow], sheet_rules: SheetRules) -> Continues:
    """The test of whether a row's players continue the match so far, for this kind of table."""
    if scores.kind == "wins":
        return one_row_each
    if sheet_rules.terms.pool:
        return PoolTracker(sheet_rules).continues if scores.is_log else any_players
    too_many = len({name for row in rows for name in row.names}) > sheet_rules.game.most_players(sheet_rules.rules)
    is_pad = not scores.is_log and (scores.table.row_per_player or not too_many)
    return any_players if is_pad else same_players


def _add_match(match_rows: list[RoundRow], sheet_rules: SheetRules, scores: ScoredTable, reading: Reading) -> None:
    first, place = match_rows[0], scores.table.place.at(match_rows[0].number)
    try:
        played_at = reading.moment(first.when, place)
    except FileError as error:
        reading.bad_row(error.remark)
        return
    document = (
        _result_document(first, sheet_rules)
        if scores.kind == "wins"
        else _rounds_document(match_rows, sheet_rules, scores.seat_order)
    )
    scores.imported.append(match_rows)
    rows = tuple(row.number for row in match_rows)
    note = reading.note("\n".join(dict.fromkeys(note for row in match_rows for note in row.notes)), place)
    details = {"note": note} if note else None
    reading.matches.append(Found(document, played_at, place, stated=first.when, details=details, rows=rows))


def _check_scores(row: RoundRow, sheet_rules: SheetRules, table: SheetTable, reading: Reading) -> bool:
    """Whether the rules accept the row's scores. If not, it is reported as a bad row."""
    scores = sheet_rules.scores(row.values)
    if None in scores:
        seat = scores.index(None)
        message = say("unknown_word", _("“%(text)s” has no value under these rules."), text=row.cells[seat])
        reading.bad_row(Remark(message, row.place(table, seat)))
    elif sheet_rules.terms.zero_sum and (off := sum(score or 0 for score in scores)):
        message = say("not_zero_sum", _("The scores add up to %(sum)s, not to 0."), sum=off)
        reading.bad_row(Remark(message, row.place(table)))
    else:
        return True
    return False


def _rounds_document(match_rows: list[RoundRow], sheet_rules: SheetRules, seat_order: dict[str, int]) -> Json:
    players = sorted({name for row in match_rows for name in row.names}, key=seat_order.__getitem__)
    pool = PoolTracker(sheet_rules) if sheet_rules.terms.pool else None
    rounds = []
    for row in match_rows:
        scores = dict(zip(row.names, sheet_rules.scores(row.values), strict=True))
        entries = [_entry(name, scores.get(name)) for name in players if name in scores or not pool]
        rounds.append({"entries": entries} | (pool.play(row) if pool else {}))
    return sheet_rules.header(len(match_rows)) | {"players": players, "rounds": rounds, "finished": True}


def _result_document(row: RoundRow, sheet_rules: SheetRules) -> Json:
    result = [_result_row(name, won == 1) for name, won in zip(row.names, row.values, strict=True)]
    return sheet_rules.header(0) | {"players": list(row.names), "result": result}


# Shared between documents, which halves the memory that a large sheet needs.
@lru_cache(maxsize=50_000)
def _entry(name: str, score: int | None) -> Json:
    if score is None:
        return {"player": name, "outcome": "sits_out"}
    return {"player": name, "outcome": "written", "score": score}


@lru_cache(maxsize=1_000)
def _result_row(name: str, won: bool) -> Json:
    return {"player": name, "won": True} if won else {"player": name}
