"""A round's cells, and collecting them from a table that has a row per round."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from itertools import dropwhile, takewhile

from scoring.messages import gettext_noop as _
from scoring.names import name_key
from tracker.files.formats.reading import Reading
from tracker.files.formats.remarks import FileError, Place, say
from tracker.files.formats.sheets.cells import (
    checked_name,
    is_dash,
    is_empty,
    looks_like_score,
    name_in_heading,
    whole_number,
)
from tracker.files.formats.sheets.columns import SheetColumn, with_role
from tracker.files.formats.sheets.dates import looks_like_date
from tracker.files.formats.sheets.grid import GridLine
from tracker.files.formats.sheets.labels import MatchKey, RowLabels
from tracker.files.formats.sheets.tables import SheetTable
from tracker.files.formats.sheets.words import RANKS, kind_of, normalise

# A number, or the key of an outcome such as a drop.
Value = int | str
ROUND_NUMBER = re.compile(r"\D*(\d{1,4})\.?")


@dataclass(slots=True)
class RoundRow:
    """One round's names and cells, or a total, whichever way the sheet is laid out."""

    number: int
    match_key: MatchKey
    when: date | None
    label: str
    names: tuple[str, ...]
    cells: tuple[str, ...]
    is_total: bool = False
    # In a table with a row per player: the heading of the round's column, and the row of each cell.
    column: str = ""
    numbers: tuple[int, ...] = ()
    values: tuple[Value, ...] = ()
    # The name in the sheet's Winner column.
    winner: str = ""
    notes: tuple[str, ...] = ()

    def leave_out(self, seats: list[int]) -> None:
        kept = [seat for seat in range(len(self.cells)) if seat not in seats]
        self.names, self.cells = tuple(self.names[seat] for seat in kept), tuple(self.cells[seat] for seat in kept)
        self.numbers = self.numbers and tuple(self.numbers[seat] for seat in kept)

    def place(self, table: SheetTable, seat: int | None = None) -> Place:
        if seat is None:
            return table.place.at(self.number, self.column)
        return table.place.at(self.numbers[seat] if self.numbers else self.number, self.column or self.names[seat])


def round_number(label: str) -> int:
    """The number in a label such as "3", "R3" or "Round 3", or 0 if it has none."""
    found = ROUND_NUMBER.fullmatch(label)
    return int(found[1]) if found else 0


def written_sums(rows: list[RoundRow]) -> Counter[str]:
    """Each player's numbers added up, before the rules give words a value."""
    sums = Counter[str]()
    for row in rows:
        sums.update({name: whole_number(cell) or 0 for name, cell in zip(row.names, row.cells, strict=True)})
    return sums


def rows_by_round(
    table: SheetTable, columns: list[SheetColumn], labels: RowLabels, reading: Reading
) -> Iterator[RoundRow]:
    """Yields the rounds of a table with a row per round and a column per player."""
    seats, unnamed = player_columns(table, columns), with_role(columns, "unnamed")
    winner = next((column.index for column in columns if kind_of(column.heading) == "winner"), None)
    spelling = _one_spelling_each(seats, reading)
    empty = {name: "0" for name in seats if name not in spelling} if reading.choices.blank == "zero" else {}
    has_titles = _is_title(table.lines[0])
    shared: dict[tuple[str, ...], tuple[str, ...]] = {}
    row: RoundRow | None = None
    for line in _without_footer(table, columns, labels, reading):
        filled = {name: cell for name, index in seats.items() if not is_empty(cell := line.cell(index))}
        # Where one row has both spellings they stay two names, and the match is refused for its double player.
        if spelling and len({spelling.get(name, name) for name in filled}) == len(filled):
            filled = {spelling.get(name, name): cell for name, cell in filled.items()}
        if summary := labels.summary(line):
            if summary == "total":
                yield RoundRow(
                    line.number, labels.match_key, None, "", tuple(filled), tuple(filled.values()), is_total=True
                )
            elif row and not row.winner:
                row.winner = _winner_below(line, filled, summary)
            continue
        labels.advance(line)
        if _is_title(line) and (has_titles or _numbers_a_match(line)):
            labels.start_another()
        elif not _holds_nothing(line, filled):
            filled = empty | filled
            names, cells = shared.setdefault(tuple(filled), tuple(filled)), tuple(filled.values())
            try:
                _check_unnamed(line, unnamed, table)
                row = RoundRow(line.number, *labels.key_and_date(line), line.cell(labels.round), names, cells)
                row.winner, row.notes = line.cell(winner), labels.notes_in(line)
                yield row
            except FileError as error:
                reading.bad_row(error.remark)


def _winner_below(line: GridLine, filled: dict[str, str], summary: str) -> str:
    """The winner whom a row such as "Winner, Ida" or "Rank, 1, 2" names for the match above it."""
    if summary == "winner":
        return next((cell for cell in line.cells if cell and not kind_of(cell)), "")
    is_ranks = not RANKS.isdisjoint(map(normalise, line.cells))
    return next((name for name, cell in filled.items() if is_ranks and is_first(cell)), "")


def is_first(rank: str) -> bool:
    return whole_number(rank) == 1 or normalise(rank) in ("1", "1st", "1e")


def _one_spelling_each(names: Iterable[str], reading: Reading) -> dict[str, str]:
    """For each further spelling of a player, the first. Other names would otherwise start another match."""
    first: dict[str, str] = {}
    spelling = {name: one for name in names if (one := first.setdefault(reading.person(name), name)) != name}
    reading.spellings |= dict.fromkeys(spelling)
    return spelling


def _holds_nothing(line: GridLine, filled: dict[str, str]) -> bool:
    return all(
        is_dash(cell) or kind_of(cell) == "score" or (cell == line.lone_cell and looks_like_date(cell))
        for cell in filled.values()
    )


def _is_title(line: GridLine) -> bool:
    """Whether the row is a title such as "Christmas" or "Game 2". Three letters or fewer may be a typo."""
    text = line.lone_cell
    is_words = sum(map(str.isalpha, text)) > 3 and not (looks_like_score(text) or looks_like_date(text))
    return is_words and not kind_of(text) and _kind_before_number(text) != "round"


def _numbers_a_match(line: GridLine) -> bool:
    return _kind_before_number(line.lone_cell) in ("game", "match")


def _kind_before_number(text: str) -> str | None:
    return kind_of(text.rstrip("0123456789 #:."))


def _without_footer(
    table: SheetTable, columns: list[SheetColumn], labels: RowLabels, reading: Reading
) -> list[GridLine]:
    """The table's rows without the labelled ones below the last Total, such as "Best round"."""
    if columns[0].role == "player":
        return table.lines
    footer = list(takewhile(lambda line: _is_text_label(line.cells[0]), reversed(table.lines)))[::-1]
    below = list(dropwhile(lambda line: labels.summary(line) != "total", footer))
    below = [line for line in below if not reading.row_role(table.place.tab, line.number)]
    unread = {line.number for line in below if not labels.summary(line) and not line.lone_cell}
    for number in sorted(unread):
        reading.skip(say("below_total", _("This row is below the total, and is not read.")), table.place.at(number))
    return [line for line in table.lines if line.number not in unread]


def _is_text_label(cell: str) -> bool:
    return bool(cell) and not any(map(str.isdigit, cell))


def player_columns(table: SheetTable, columns: list[SheetColumn]) -> dict[str, int]:
    """The index of each player's column, by name."""
    seats: dict[str, int] = {}
    for column in with_role(columns, "player"):
        place = table.place.at(table.header.number, column.label)
        name = checked_name(name_in_heading(column.heading) or column.label, place)
        if name_key(name) in map(name_key, seats):
            raise FileError(say("same_heading", _("Two columns are headed %(name)s."), name=name), place)
        seats[name] = column.index
    return seats


def _check_unnamed(line: GridLine, unnamed: list[SheetColumn], table: SheetTable) -> None:
    """Refuses a number under no heading: a player without a name, or 12,5 split at its comma."""
    for column in unnamed:
        if looks_like_score(line.cell(column.index)):
            message = say("unnamed_column", _("“%(text)s” stands under no name."), text=line.cell(column.index))
            raise FileError(message, table.place.at(line.number, column.label), "columns")
