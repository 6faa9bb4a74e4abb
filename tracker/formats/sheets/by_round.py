"""Sheets with a row per round and a column per player: pads, logs and who-won lists."""

from collections.abc import Iterator

from scoring import ScoringError
from scoring.messages import gettext_noop as _
from scoring.names import clean_name, name_key
from tracker.formats.reading import Reading
from tracker.formats.remarks import FileError, Place, say
from tracker.formats.sheets.cells import is_dash, looks_like_score
from tracker.formats.sheets.columns import Column, having
from tracker.formats.sheets.dates import looks_like_date
from tracker.formats.sheets.grid import Line
from tracker.formats.sheets.rows import Labels, Row
from tracker.formats.sheets.tables import Table
from tracker.formats.sheets.words import kind_of, players_name


def rows_by_round(table: Table, columns: list[Column], labels: Labels, reading: Reading) -> Iterator[Row]:
    seats = seats_of(table, columns)
    unnamed = having(columns, "unnamed")
    shared: dict[tuple[str, ...], tuple[str, ...]] = {}
    for line in table.lines:
        filled = {name: cell for name, index in seats.items() if (cell := line.cell(index))}
        names = shared.setdefault(tuple(filled), tuple(filled))
        if summary := labels.summary(line):
            if summary == "total":
                yield Row(line.number, labels.sitting, None, "", names, tuple(filled.values()), is_total=True)
            continue
        labels.follow(line)
        if all(
            is_dash(cell) or kind_of(cell) == "score" or (cell == line.lone_cell and looks_like_date(cell))
            for cell in filled.values()
        ):
            continue
        try:
            _check_unnamed(line, unnamed, table)
            yield Row(line.number, *labels.placed(line), line.cell(labels.round), names, tuple(filled.values()))
        except FileError as error:
            reading.bad_row(error.remark)


def checked_name(text: str, place: Place) -> str:
    try:
        return clean_name(" ".join(text.split()))
    except ScoringError as error:
        raise FileError(error.reason, place) from None


def seats_of(table: Table, columns: list[Column]) -> dict[str, int]:
    seats: dict[str, int] = {}
    for column in having(columns, "player"):
        place = table.place.at(table.header.number, column.label)
        name = checked_name(players_name(column.heading) or column.label, place)
        if name_key(name) in map(name_key, seats):
            raise FileError(say("same_heading", _("Two columns are headed %(name)s."), name=name), place)
        seats[name] = column.index
    return seats


def _check_unnamed(line: Line, unnamed: list[Column], table: Table) -> None:
    """A number under no name is a player without a heading, or 12,5 cut in two by its comma."""
    for column in unnamed:
        if looks_like_score(line.cell(column.index)):
            message = say("unnamed_column", _("“%(text)s” stands under no name."), text=line.cell(column.index))
            raise FileError(message, table.place.at(line.number, column.label), "columns")
