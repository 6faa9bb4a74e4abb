"""A column of a table, and the role that it has."""

from dataclasses import dataclass
from string import ascii_uppercase

from tracker.files.formats.remarks import quoted
from tracker.files.formats.sheets.cells import (
    is_empty,
)
from tracker.files.formats.sheets.dates import date_in, looks_like_date
from tracker.files.formats.sheets.tables import SheetTable
from tracker.files.formats.sheets.words import (
    TIMES,
    normalise,
)

# Enough rows to see who goes out.
SAMPLE_ROWS = 200


@dataclass(slots=True)
class SheetColumn:
    """A column of a table. `chosen` is true if the user gave it its role."""

    index: int
    heading: str
    # A `ColumnRole`, or year, month, unnamed or marks.
    # In a table with a row per player, also scores (those of one round), numbers, won or total.
    role: str = "ignore"
    chosen: bool = False

    @property
    def label(self) -> str:
        return quoted(self.heading) or column_letter(self.index)


def column_letter(index: int) -> str:
    return (column_letter(index // 26 - 1) if index >= 26 else "") + ascii_uppercase[index % 26]


def with_role(columns: list[SheetColumn], *roles: str) -> list[SheetColumn]:
    return [column for column in columns if column.role in roles]


def cells_of(column: SheetColumn, table: SheetTable) -> list[str]:
    """The column's filled cells."""
    cells = (line.cell(column.index) for line in table.lines)
    return [cell for cell in cells if not is_empty(cell)]


def holds_dates(column: SheetColumn, table: SheetTable) -> bool:
    cells = cells_of(column, table)[:SAMPLE_ROWS]
    # Only a heading shows that a number such as 45730.8 is a date that has lost its format.
    is_time = not TIMES.isdisjoint(normalise(column.heading).split())
    return sum(looks_like_date(cell) or bool(is_time and date_in(cell)) for cell in cells) * 2 > len(cells)
