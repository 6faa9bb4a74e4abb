"""Reads an export back into matches."""

import json
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, time

from pydantic import BaseModel

from scoring import ScoringError, score
from scoring.fields import known_fields
from scoring.game import CLASSIC
from scoring.match import read_document
from tracker.files.formats import limits
from tracker.files.formats.json_export import UID_PREFIX, Label
from tracker.files.formats.reading import Found, Json, Reading, note_from
from tracker.files.formats.remarks import FileError, Place, Remark, bad_date, bad_score, bad_value, quoted, validated
from tracker.files.formats.sheet_export.columns import HEADINGS, LEAVES, unescape_formula
from tracker.files.formats.sheets.cells import whole_number
from tracker.files.formats.sheets.dates import date_in, date_order, day_of
from tracker.files.formats.sheets.grid import GridLine, Tab
from tracker.files.formats.sheets.tables import MAX_ROWS_ABOVE
from tracker.files.formats.sheets.words import kind_of

REQUIRED_HEADINGS = {heading.casefold() for heading in HEADINGS} - {"total", "place"}


class DetailsCell(BaseModel):
    """The fields of a whole match that the Details column may hold."""

    rules: Json = {}
    stakes: Json | None = None
    finished: bool | None = None
    in_statistics: bool = True
    rules_name: Label = ""


@dataclass(slots=True)
class ExportRow:
    """A row of an export that is being read back, with its cells by heading."""

    line: GridLine
    columns: dict[str, int]
    tab: Place
    escaped: bool

    def text(self, heading: str) -> str:
        cell = self.line.cell(self.columns[heading])
        return unescape_formula(cell) if self.escaped else cell

    def number(self, heading: str) -> int | None:
        number = whole_number(cell := self.text(heading))
        if cell and number is None:
            raise FileError(bad_score(cell), self.place(heading))
        return number

    def details(self) -> Json:
        with suppress(ValueError, RecursionError):
            if isinstance(details := json.loads(self.text("details") or "{}"), dict):
                limits.check_depth(details, self.place("details"))
                return details
        raise FileError(bad_value("Details"), self.place("details"))

    def place(self, heading: str = "") -> Place:
        return self.tab.at(self.line.number, heading.capitalize())


def is_sheet_export(tab: Tab) -> bool:
    return any(map(_is_header, tab.lines[:MAX_ROWS_ABOVE]))


def read_sheet_export(tab: Tab, reading: Reading) -> None:
    start = next(at for at, line in enumerate(tab.lines) if _is_header(line))
    columns = {cell.casefold(): index for index, cell in enumerate(tab.lines[start].cells)}
    place = Place(tab.name)
    matches: dict[str, list[ExportRow]] = defaultdict(list)
    match_id = ""
    for line in tab.lines[start + 1 :]:
        row = ExportRow(line, columns, place, escaped=reading.format == "csv")
        if kind_of(line.cells[0]) != "total" and (row.text("player") or (row.text("match") and row.text("score"))):
            match_id = row.text("match") or match_id
            matches[match_id].append(row)
    written = ((rows[0].text("date"), rows[0].place("date")) for rows in matches.values())
    reading.dates = reading.choices.dates or date_order(written)
    for match_id, rows in matches.items():
        try:
            reading.matches.append(_read_match(match_id, rows, reading))
        except FileError as error:
            reading.bad_row(error.remark)
        except ScoringError as error:
            reading.bad_row(Remark(error.message, rows[0].place()))


def _is_header(line: GridLine) -> bool:
    return {cell.casefold() for cell in line.cells} >= REQUIRED_HEADINGS


def _read_match(match_id: str, rows: list[ExportRow], reading: Reading) -> Found:
    first, place = rows[0], rows[0].place()
    if nameless := next((row for row in rows if not row.text("player")), None):
        raise FileError(bad_value("Player"), nameless.place("player"))
    day = date_in(first.text("date"), reading.dates or "dmy")
    if day is None:
        raise FileError(bad_date(first.text("date")), first.place("date"))
    clock = _first_filled(rows, "time")
    when = date_in(f"{day_of(day)} {clock}") or day
    if clock and when == day_of(when):
        when = datetime.combine(when, time())
    given = validated(DetailsCell, {key: value for row in rows for key, value in row.details().items()}, place)
    document = _document(rows, given)
    details = {"note": note_from(_first_filled(rows, "note"))} | given.model_dump(
        include={"in_statistics", "rules_name"}
    )
    # A number that someone typed for a match of their own means nothing outside this file.
    uid = UID_PREFIX + quoted(match_id) if len(match_id) > 8 else ""
    return Found(read_document(document).as_dict(), reading.moment(when, place), place, when, uid, details)


def _first_filled(rows: list[ExportRow], heading: str) -> str:
    return next(filter(None, (row.text(heading) for row in rows)), "")


def _document(rows: list[ExportRow], given: DetailsCell) -> Json:
    rows = sorted(rows, key=lambda row: (row.number("seat") is None, row.number("seat")))
    document: Json = {
        "variant": _first_filled(rows, "game").lower(),
        "preset": _first_filled(rows, "preset").lower() or CLASSIC.name,
    }
    document |= {"rules": given.rules, "stakes": given.stakes}
    document["players"] = list(dict.fromkeys(row.text("player") for row in rows))
    if _first_filled(rows, "round"):
        return _with_rounds(document | {"finished": given.finished is not False}, rows)
    if _first_filled(rows, "score") or _first_filled(rows, "outcome"):
        document["result"] = [
            {"player": row.text("player"), "won": row.text("outcome").lower() == "won", "total": row.number("score")}
            for row in rows
        ]
    return document | {"finished": "result" not in document if given.finished is None else given.finished}


def _with_rounds(document: Json, rows: list[ExportRow]) -> Json:
    """Adds the rounds. A round whose entries no longer give its Score column is read as written scores."""
    by_number = defaultdict(list)
    for row in rows:
        if (number := row.number("round")) is None:
            raise FileError(bad_value("Round"), row.place("round"))
        by_number[number].append(row)
    tables = [by_number[number] for number in sorted(by_number)]
    entered, written = [_round(t, written=False) for t in tables], [_round(t, written=True) for t in tables]
    try:
        played = score(document | {"rounds": entered}).rounds
    except ScoringError:
        return document | {"rounds": written}
    scores = [[row.number("score") for row in table if row.text("outcome") != LEAVES] for table in tables]
    agrees = [[line.score for line in each.lines] == given for each, given in zip(played, scores, strict=True)]
    return document | {"rounds": [(entered if same else written)[at] for at, same in enumerate(agrees)]}


def _round(rows: list[ExportRow], *, written: bool) -> Json:
    return {
        "entries": [_entry(row, written=written) for row in rows if row.text("outcome") != LEAVES],
        "wild": next(filter(None, (row.details().get("wild") for row in rows)), None),
        "joins": [row.text("player") for row in rows if row.details().get("joins")],
        "leaves": [row.text("player") for row in rows if row.text("outcome") == LEAVES],
    }


def _entry(row: ExportRow, *, written: bool) -> Json:
    details, outcome = row.details(), row.text("outcome").lower() or "written"
    entry = {"player": row.text("player"), "adjust": details.get("adjust")}
    if outcome == "sits_out" and not row.number("score"):
        return entry | {"outcome": outcome}
    if written or outcome in ("written", "sits_out"):
        return entry | {"outcome": "written", "score": row.number("score")}
    declared = {name: details[name] for name in known_fields() if name in details}
    return entry | declared | {"outcome": outcome, "points": row.number("points"), "hand": row.text("hand") or None}
