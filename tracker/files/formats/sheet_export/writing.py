"""Writes matches as CSV or as a workbook."""

import csv
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from io import BytesIO, StringIO
from typing import Any

from scoring.fields import known_fields
from scoring.sheet import Sheet
from tracker.files.formats.reading import Json
from tracker.files.formats.sheet_export.columns import HEADINGS, LEAVES, RESULTS_TAB, ScoreRow, escape_formula

Cell = str | int | date | None
NOT_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
FELT_GREEN = "1F5C45"
RESULT_HEADINGS = ("Date", "Match", "Game", "Place", "Player", "Total", "Rounds won", "Finished", "Note")
WIDTHS = {"Date": 12, "Match": 19, "Player": 18, "Outcome": 13, "Hand": 24, "Rounds won": 14, "Note": 30, "Details": 30}


@dataclass(frozen=True, slots=True)
class Exported:
    """A stored match, ready to be written to a spreadsheet."""

    id: str
    # In the group's zone.
    played_at: datetime
    document: Json
    sheet: Sheet
    details: Json


def score_rows(match: Exported) -> Iterator[ScoreRow]:
    sheet = match.sheet
    places = {standing.player: standing.place for standing in sheet.standings}
    for number, (round_, player, cells, details) in enumerate(_row_contents(match)):
        if number == 0:
            cells |= {"time": _clock(match.played_at), "note": match.details["note"]}
            details |= _match_details(match)
        yield ScoreRow(
            match.played_at.date(),
            match.id,
            round_,
            player,
            place=places.get(player),
            game=sheet.variant,
            preset=sheet.preset,
            seat=sheet.players.index(player) + 1,
            details=json.dumps(details, ensure_ascii=False) if details else "",
            **cells,
        )


def _clock(played_at: datetime) -> str:
    """The local time. In the hour that autumn has twice, the second time round says its offset."""
    return played_at.isoformat(timespec="seconds")[11:] if played_at.fold else played_at.strftime("%H:%M:%S")


def _row_contents(match: Exported) -> Iterator[tuple[int | None, str, Json, Json]]:
    """Yields the round number, the player, the cells and the JSON details of each row of a match."""
    for row in match.document.get("result") or ():
        cells = {"score": row.get("total"), "total": row.get("total"), "outcome": "won" if row.get("won") else ""}
        yield None, row["player"], cells, {}
    if not match.sheet.rounds and not match.document.get("result"):
        yield from ((None, player, {}, {}) for player in match.sheet.players)
    detail_keys = [*known_fields(), "adjust"]
    for played, entered in zip(match.sheet.rounds, match.document.get("rounds", ()), strict=True):
        entries = {entry["player"]: entry for entry in entered["entries"]}
        for line in played.lines:
            entry = entries[line.player]
            cells = {"score": line.score, "total": line.total, "outcome": line.outcome}
            details = {key: entry[key] for key in detail_keys if key in entry}
            details |= {"joins": True} if line.player in played.joins else {}
            details |= {"wild": entered["wild"]} if "wild" in entered and line is played.lines[0] else {}
            yield (
                played.number,
                line.player,
                cells | {key: entry[key] for key in ("points", "hand") if key in entry},
                details,
            )
        yield from ((played.number, player, {"outcome": LEAVES}, {}) for player in played.leaves)


def _match_details(match: Exported) -> Json:
    """The match's fields that have no column and differ from their defaults."""
    usual: Json = {"rules": {}, "stakes": None, "finished": True, "in_statistics": True, "rules_name": ""}
    given = match.document | match.details
    if given.get("result"):
        usual["finished"] = False
    return {key: given[key] for key, value in usual.items() if given.get(key, value) != value}


def write_csv(matches: Iterable[Exported]) -> Iterator[bytes]:
    # Without the byte-order mark, Excel reads UTF-8 as the local character set.
    yield _csv([HEADINGS]).encode("utf-8-sig")
    for match in matches:
        yield _csv(score_rows(match)).encode()


def _csv(rows: Iterable[Sequence[Cell]]) -> str:
    text = StringIO()
    csv.writer(text).writerows(
        [escape_formula(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return text.getvalue()


def write_xlsx(matches: Iterable[Exported]) -> Iterator[bytes]:
    from openpyxl import Workbook

    workbook = Workbook(write_only=True)
    results, scores = _TabWriter(workbook, RESULTS_TAB, RESULT_HEADINGS), _TabWriter(workbook, "Scores", HEADINGS)
    for match in matches:
        results.add(_result_rows(match))
        scores.add(score_rows(match))
    file = BytesIO()
    workbook.save(file)
    yield file.getvalue()


def _result_rows(match: Exported) -> Iterator[Sequence[Cell]]:
    sheet = match.sheet
    game, finished = sheet.rules.own_title() or sheet.variant, "yes" if sheet.finished else "no"
    for number, each in enumerate(sheet.standings):
        rounds_won, note = each.rounds_won if sheet.rounds else None, "" if number else match.details["note"]
        yield match.played_at.date(), match.id, game, each.place, each.player, each.total, rounds_won, finished, note


class _TabWriter:
    """Writes a tab with a frozen header and filters."""

    def __init__(self, workbook: Any, title: str, headings: Sequence[str]) -> None:
        from openpyxl.cell import WriteOnlyCell
        from openpyxl.styles import Font, PatternFill
        from openpyxl.utils import get_column_letter

        self.sheet, self.new_cell = workbook.create_sheet(title), WriteOnlyCell
        self.last_column, self.rows = get_column_letter(len(headings)), 1
        self.sheet.freeze_panes = "A2"
        cells = [WriteOnlyCell(self.sheet, heading) for heading in headings]
        for number, (heading, cell) in enumerate(zip(headings, cells, strict=True), 1):
            self.sheet.column_dimensions[get_column_letter(number)].width = WIDTHS.get(heading, 11)
            cell.font, cell.fill = Font(bold=True, color="FFFFFF"), PatternFill("solid", fgColor=FELT_GREEN)
        self.sheet.append(cells)

    def add(self, rows: Iterable[Sequence[Cell]]) -> None:
        for row in rows:
            self.sheet.append([self._text(cell) if isinstance(cell, str) else cell for cell in row])
            self.rows += 1
        self.sheet.auto_filter.ref = f"A1:{self.last_column}{self.rows}"

    def _text(self, text: str) -> Any:
        text = NOT_IN_XML.sub("", text)
        if not text.startswith(("=", "#")):
            return text or None
        # openpyxl would store these as a formula and as an error.
        cell = self.new_cell(self.sheet, text)
        cell.data_type, cell.quotePrefix = "s", True
        return cell
