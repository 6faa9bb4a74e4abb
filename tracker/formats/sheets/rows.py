"""A round of a sheet, whichever way the sheet is laid out, and the labels that place it."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from scoring.messages import gettext_noop as _
from tracker.formats.reading import Reading
from tracker.formats.remarks import FileError, Place, say
from tracker.formats.sheets.columns import Column, having
from tracker.formats.sheets.dates import date_in, day_of, looks_like_date
from tracker.formats.sheets.grid import Line
from tracker.formats.sheets.tables import Table
from tracker.formats.sheets.words import kind_of, plain

# A number, or the key of an outcome such as a drop.
Value = int | str


class Sitting(NamedTuple):
    """What the rows of one match have in common."""

    day: date | None = None
    session: tuple[str, ...] = ()
    game: str = ""
    # Counts the times that rounds started over under the same labels.
    repeat: int = 0


@dataclass(slots=True)
class Row:
    number: int
    sitting: Sitting
    when: date | None
    label: str
    names: tuple[str, ...]
    cells: tuple[str, ...]
    is_total: bool = False
    # Where a round lies down a column: its heading, and the row of each cell.
    column: str = ""
    numbers: tuple[int, ...] = ()
    values: tuple[Value, ...] = ()

    def place(self, table: Table, seat: int | None = None) -> Place:
        if seat is None:
            return table.place.at(self.number, self.column)
        return table.place.at(self.numbers[seat] if self.numbers else self.number, self.column or self.names[seat])


class Labels:
    """Follows the date, the session and the game down a table. A blank repeats the one above."""

    def __init__(self, table: Table, columns: list[Column], reading: Reading) -> None:
        self.table, self.reading = table, reading
        self.date = next(iter(having(columns, "date")), None)
        self.round = next((column.index for column in having(columns, "round")), None)
        self.game = next((column.index for column in having(columns, "game")), None)
        self.sessions = [column.index for column in having(columns, "match")]
        self.others = [column.index for column in having(columns, "ignore") if kind_of(column.heading) != "note"]
        self.needs_date = any(self._date_cell(line) for line in table.lines) and self.date is not None
        self.date_cell, self.date_row = "", 0
        self.sitting = Sitting(session=("",) * len(self.sessions))
        for caption in table.captions if not (self.date or reading.choices.date) else []:
            self.follow(Line(caption.number, (caption.lone_cell,)), dates_only=True)

    def written_dates(self) -> Iterator[tuple[str, Place]]:
        cells = {self.date_cell: self.date_row} if self.date_cell else {}
        for line in self.table.lines:
            cells.setdefault(self._date_cell(line), line.number)
        return ((cell, self._date_place(number)) for cell, number in cells.items())

    def summary(self, line: Line) -> str | None:
        """Whether the row sums up others: "total", "summary" or None."""
        labels = [self.date.index if self.date else None, self.round, self.game, *self.sessions]
        if kind_of(line.cells[0]) == "total" or any(kind_of(line.cell(at)) == "total" for at in self.others):
            return "total"
        kinds = (kind_of(line.cell(index)) for index in (0, *labels))
        return next((kind for kind in kinds if kind in ("total", "summary")), None)

    def follow(self, line: Line, *, dates_only: bool = False) -> None:
        if cell := self._date_cell(line):
            self.date_cell, self.date_row = cell, line.number
        if not dates_only:
            above = self.sitting
            session = tuple(plain(line.cell(at)) or old for at, old in zip(self.sessions, above.session, strict=True))
            for index, old, new in zip(self.sessions, above.session, session, strict=True):
                if old.isdigit() and not new.isdigit():
                    message = say("odd_session", _("“%(text)s” starts another match."), text=line.cell(index))
                    self.reading.warn(message, self.table.place.at(line.number))
            self.sitting = Sitting(above.day, session, line.cell(self.game) or above.game)

    def placed(self, line: Line, date_cell: str = "") -> tuple[Sitting, date | None]:
        """The labels of a row that holds scores."""
        cell = date_cell or self.date_cell
        when = date_in(cell, self.reading.dates or "dmy") if cell else self.reading.choices.date
        if when is None and cell:
            raise FileError(say("bad_date", _("“%(text)s” is not a date."), text=cell), self._date_place(line.number))
        if when is None and self.needs_date:
            raise FileError(say("no_date", _("It has no date.")), self._date_place(line.number), "date")
        if when is not None and day_of(when) != self.sitting.day:
            self.sitting = self.sitting._replace(day=day_of(when))
        return self.sitting, when

    def _date_cell(self, line: Line) -> str:
        if self.date is None:
            return line.lone_cell if looks_like_date(line.lone_cell) else ""
        cell = line.cell(self.date.index)
        return "" if line.lone_cell and not any(map(str.isdigit, cell)) else cell

    def _date_place(self, number: int) -> Place:
        return self.table.place.at(number, self.date.label if self.date else "")
