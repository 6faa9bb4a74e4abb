"""Asks about a column that is left out, although it may hold scores, dates or names."""

import re

from scoring.messages import gettext_noop as _
from tracker.files.formats.reading import Reading
from tracker.files.formats.remarks import say
from tracker.files.formats.sheets.cells import (
    looks_like_score,
    whole_number,
    win_in,
)
from tracker.files.formats.sheets.columns import SAMPLE_ROWS, SheetColumn, cells_of, holds_dates, with_role
from tracker.files.formats.sheets.dates import date_in, day_of
from tracker.files.formats.sheets.tables import SheetTable
from tracker.files.formats.sheets.words import (
    ALSO_NAMES,
    kind_of,
    normalise,
)

UNREAD_COLUMN = say("unread_column", _("This column has numbers, but is not read as scores."))


def ask_about_unread(columns: list[SheetColumn], table: SheetTable, reading: Reading) -> None:
    for column in with_role(columns, "ignore"):
        if not column.chosen:
            _ask_if_unread(column, columns, table, reading)
    for column in [] if table.row_per_player else with_role(columns, "ignore", "match"):
        if not column.chosen and _may_be_a_player(column, with_role(columns, "player"), table):
            reading.ask(UNREAD_COLUMN, table.place.at(column=column.label), "columns")


def _may_be_a_player(column: SheetColumn, players: list[SheetColumn], table: SheetTable) -> bool:
    """Whether a word that is also a name heads what could be scores, and not a count of days or the rows' sums."""
    cells = cells_of(column, table)[:SAMPLE_ROWS]
    if normalise(column.heading) not in ALSO_NAMES or not cells:
        return False
    if not all(looks_like_score(cell) or win_in(cell) is not None for cell in cells):
        return False
    numbers = [whole_number(cell) or 0 for cell in cells]
    if column.role == "match":
        return min(numbers) < 1 or numbers != sorted(numbers) or len(numbers) < 2
    sums = (sum(whole_number(line.cell(each.index)) or 0 for each in players) for line in table.lines)
    return kind_of(column.heading) != "total" or any(
        total != (whole_number(line.cell(column.index)) or 0) for total, line in zip(sums, table.lines, strict=True)
    )


def _ask_if_unread(column: SheetColumn, columns: list[SheetColumn], table: SheetTable, reading: Reading) -> None:
    """Asks about a column that is left out although it holds other days, or people who are not at the table."""
    place, sample = table.place.at(column=column.label), table.lines[:SAMPLE_ROWS]
    if holds_dates(column, table):
        read = [each.index for each in with_role(columns, "date")]
        days = ({day_of(day) for at in (column.index, *read) if (day := date_in(line.cell(at)))} for line in sample)
        if any(len(each) > 1 for each in days):
            reading.ask(say("unread_dates", _("This column has dates, but is not read.")), place, "columns")
        return
    written = [each.heading for each in with_role(columns, "player")]
    written += [line.cell(each.index) for each in with_role(columns, "name") for line in table.lines]
    seated = set(map(reading.person, set(written)))
    others = {
        reading.person(cell) for line in sample if (cell := line.cell(column.index)) and cell[0].isalpha()
    } - seated
    are_known = len(others & {*reading.known.values()}) * 2 >= len(others)
    if others and (are_known or _heads_names(column) or _is_one_of_the_seats(column, columns, table)):
        reading.ask(
            say("unread_names", _("This column has names, but they are not read as players.")), place, "columns"
        )


def _heads_names(column: SheetColumn) -> bool:
    """Whether the heading is a word such as Loser, or starts like "Player one"."""
    first_word = re.match(r"[^\W\d_]*", column.heading)
    return kind_of(column.heading) in ("name", "loser") or bool(first_word and kind_of(first_word[0]) == "name")


def _is_one_of_the_seats(column: SheetColumn, columns: list[SheetColumn], table: SheetTable) -> bool:
    """Whether another unread column has a heading like this one, as P1 and P2 have, or some of the same words."""
    unread = [each for each in with_role(columns, "ignore") if each.heading and not kind_of(each.heading)]
    alike = [each for each in unread if each.heading[:-1] == column.heading[:-1]]
    words = [{cell for cell in cells_of(each, table)[:SAMPLE_ROWS] if cell[0].isalpha()} for each in unread]
    own = words[unread.index(column)] if column in unread else set()
    return len(alike) > 1 or sum(bool(own & each) for each in words) > 1
