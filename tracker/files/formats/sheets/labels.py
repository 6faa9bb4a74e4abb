"""Finds the date, the session and the game of each row, from its cells, the rows above it or the table's title."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from itertools import pairwise
from typing import NamedTuple

from django.utils.functional import cached_property

from scoring.messages import gettext_noop as _
from tracker.files.formats.choices import DateOrder
from tracker.files.formats.reading import Reading
from tracker.files.formats.remarks import NO_DATE, FileError, Place, bad_date, say
from tracker.files.formats.sheets.cells import is_empty, whole_number
from tracker.files.formats.sheets.columns import SheetColumn, with_role
from tracker.files.formats.sheets.dates import (
    FILE_DATE_WORDS,
    date_in,
    dates_in,
    day_of,
    is_dated,
    lacks_year,
    looks_like_date,
)
from tracker.files.formats.sheets.grid import GridLine
from tracker.files.formats.sheets.tables import SheetTable
from tracker.files.formats.sheets.words import SUMMARIES, TIMES, is_plainly, kind_of, names_a_round, normalise

DITTO = ('"', "''", "”", "〃", ",,")
YEAR = re.compile(r"(?<![\d/-])(?:19|20)\d\d(?![\d/-])")
MOST_ROWS_SEARCHED = 200
LONGEST_ROUND = timedelta(hours=2)
HALF_A_YEAR = 6
MIDNIGHT = re.compile(r"[ T](?:0?0:00(?::00)?|12:00(?::00)? ?am)$", re.IGNORECASE)


class MatchKey(NamedTuple):
    """The labels that all rows of one match share."""

    day: date | None = None
    session: tuple[str, ...] = ()
    game: str = ""
    # Counts the times that rounds started over under the same labels.
    repeat: int = 0
    # Counts the other breaks between matches, such as Total rows.
    part: int = 0


class RowLabels:
    """Tracks the current date, session and game down a table. A blank cell repeats the one above."""

    def __init__(self, table: SheetTable, columns: list[SheetColumn], reading: Reading) -> None:
        self.table, self.reading = table, reading
        self.date = next(iter(with_role(columns, "date")), None)
        self.round = next((column.index for column in with_role(columns, "round")), None)
        self.game = next((column.index for column in with_role(columns, "game")), None)
        self.name = next((column.index for column in with_role(columns, "name")), None)
        self.sessions = [column.index for column in with_role(columns, "match")]
        self.others = [column.index for column in with_role(columns, "ignore")]
        self.notes = [column.index for column in with_role(columns, "note")]
        self.month_and_year = [column.index for column in with_role(columns, "month") + with_role(columns, "year")]
        self.year = _caption_year(table)
        self.needs_date = self.date is not None and any(map(self._date_cell, table.lines))
        self.date_cell, self.date_row, self.started = "", 0, False
        self.players = [column.index for column in with_role(columns, "player")]
        self.clock = next((each.index for each in columns if normalise(each.heading) in TIMES), None)
        self.counts_rounds = any(kind_of(column.heading) == "round" for column in with_role(columns, "round"))
        # The last row of scores, its time, and whether its day had an earlier time.
        self.above: tuple[GridLine, date] | None = None
        self.has_earlier_round = False
        # Of the latest date that had no year.
        self.month = 0
        self.match_key = MatchKey(session=("",) * len(self.sessions))
        if not (self.date or reading.choices.date):
            self._date_from_captions()

    def written_dates(self) -> Iterator[tuple[str, Place]]:
        """The table's distinct date cells with their places, from which the date order is decided."""
        cells = {self.date_cell: self.date_row} if self.date_cell else {}
        for line in self.table.lines:
            cell = self._date_cell(line)
            cells.setdefault(f"{cell} 2000" if lacks_year(cell) else cell, line.number)
        return ((cell, self._date_place(number)) for cell, number in cells.items())

    def summary(self, line: GridLine) -> str | None:
        """The kind of summary that the row is (one of `SUMMARIES`), or None for an ordinary row."""
        if role := self.reading.row_role(self.table.place.tab, line.number):
            return "total" if role == "total" else None
        labels = [self.date.index if self.date else None, self.round, self.game, *self.sessions]
        if any(self._says_total(line, at) for at in (0, *self.others)):
            return "total"
        is_remark = 0 in self.notes or (0 in self.others and self._has_date(line))
        first = [] if is_remark or kind_of(line.cells[0]) == "total" else [0]
        kinds = (kind_of(line.cell(index)) for index in (*first, *labels))
        return next((kind for kind in kinds if kind in SUMMARIES), None)

    def _says_total(self, line: GridLine, index: int) -> bool:
        """A remark such as "total disaster" is no label, in a row that has a date, a round or a name of its own."""
        cell = line.cell(index)
        if kind_of(cell) != "total":
            return False
        if is_plainly("total", cell):
            return True
        has_name = index != self.name and bool(line.cell(self.name))
        if self._has_date(line) or has_name or names_a_round(line.cell(self.round)):
            return False
        if self.players and index > self.players[0] and not self._adds_up(line):
            message = say("perhaps_total", _("This row is read as a round. If it is a total, label it Total."))
            self.reading.ask(message, self.table.place.at(line.number), "rows")
            return False
        if self._has_remarks(index):
            message = say("remark_as_total", _("“%(text)s” is read as the label of a total."), text=cell)
            self.reading.ask(message, self.table.place.at(line.number), "rows")
        return True

    def _has_date(self, line: GridLine) -> bool:
        return self.date is not None and (is_dated(cell := line.cell(self.date.index)) or bool(date_in(cell)))

    def _adds_up(self, line: GridLine) -> bool:
        """Whether half of the row's numbers are the sums of some rows just above it."""
        at = bisect_left(self.table.lines, line.number, key=lambda each: each.number)
        written = {index: number for index in self.players if (number := whole_number(line.cell(index)))}
        sums = Counter[int]()
        for above in reversed(self.table.lines[max(at - MOST_ROWS_SEARCHED, 0) : at]):
            if "total" not in map(kind_of, above.cells):
                sums.update({index: whole_number(above.cell(index)) or 0 for index in written})
            if sum(sums[index] == number for index, number in written.items()) * 2 >= len(written):
                return True
        return False

    def _has_remarks(self, index: int) -> bool:
        cells = (line.cell(index) for line in self.table.lines[:MOST_ROWS_SEARCHED] if not line.lone_cell)
        return index in self.others and any(cell[:1].isalpha() and not kind_of(cell) for cell in cells)

    def advance(self, line: GridLine) -> None:
        """Takes the date, session and game from the next row."""
        self._follow_date(line)
        if self.reading.row_role(self.table.place.tab, line.number) == "start":
            self.start_another()
        above = self.match_key
        session = tuple(normalise(line.cell(at)) or old for at, old in zip(self.sessions, above.session, strict=True))
        for index, old, new in zip(self.sessions, above.session, session, strict=True):
            if self.started and old.isdigit() != new.isdigit():
                message = say("odd_session", _("“%(text)s” starts another match."), text=line.cell(index))
                self.reading.ask(message, self.table.place.at(line.number), "rows")
        self.match_key = MatchKey(above.day, session, line.cell(self.game) or above.game, above.repeat)

    def notes_in(self, line: GridLine) -> tuple[str, ...]:
        return tuple(filter(None, map(line.cell, self.notes)))

    def start_another(self) -> None:
        """Starts a new match under the same labels."""
        self.match_key = self.match_key._replace(repeat=self.match_key.repeat + 1)

    def key_and_date(self, line: GridLine, date_cell: str = "") -> tuple[MatchKey, date | None]:
        """The match key and the date of a row of scores. Refuses a bad or missing date."""
        cell = date_cell or self.date_cell
        when = date_in(cell, self.reading.dates or "dmy") if cell else self.reading.choices.date
        self.started = True
        if when is None and lacks_year(cell):
            template = _("“%(text)s” has no year. Write the year in a title above the table.")
            raise FileError(say("bad_date", template, text=cell), self._date_place(line.number))
        if when is None and cell:
            raise FileError(bad_date(cell), self._date_place(line.number))
        if when is None and self.needs_date:
            raise FileError(NO_DATE, self._date_place(line.number), "date")
        if when is not None and cell:
            self.reading.written_days.add(day_of(when))
        if when is not None and day_of(when) != self.match_key.day and not self._is_past_midnight(line, when):
            self.match_key, self.has_earlier_round = self.match_key._replace(day=day_of(when)), False
        elif self.above and not self.has_earlier_round:
            self.has_earlier_round = self.name is None or when != self.above[1]
        self.above = (line, when) if when else None
        return self.match_key, when

    def _is_past_midnight(self, line: GridLine, when: date) -> bool:
        """Whether a row of the next day goes on with the match above, going by its time or its round's number."""
        day = self.match_key.day
        if not (self.above and day and day_of(when) == day + timedelta(days=1)):
            return False
        above, last = self.above
        if role := self.reading.row_role(self.table.place.tab, line.number):
            return role == "round"
        before, after = (whole_number(each.cell(self.round)) for each in (above, line))
        seated = [[is_empty(each.cell(at)) for at in self.players] for each in (above, line)]
        if (before and after and after < before) or (seated[0] != seated[1] and not after):
            return False
        counts_on = self.counts_rounds and before is not None and after == before + 1
        has_session = bool(self.sessions) and all(line.cell(at) in ("", above.cell(at)) for at in self.sessions)
        start, end = self._moment(above, last), self._moment(line, when)
        if start and end:
            if not timedelta() <= end - start <= LONGEST_ROUND:
                return False
            if counts_on or has_session or day_of(last) != day:
                return True
            goes_on = self.has_earlier_round
        elif day_of(last) != day:
            return counts_on or (before is not None and after == before)
        elif counts_on and (has_session or self.has_earlier_round):
            goes_on = has_session
        else:
            return False
        if self.reading.choices.split != "rows" and after != 1 and (has_session or not self.sessions):
            template = (
                _("The match goes on here, past midnight.") if goes_on else _("A match starts here, on the next day.")
            )
            self.reading.ask(say("past_midnight", template), self.table.place.at(line.number), "rows")
        return goes_on

    def _moment(self, line: GridLine, when: date) -> datetime | None:
        """The row's time on the wall clock, which may stand in a column of its own."""
        if isinstance(when, datetime):
            return when.replace(tzinfo=None)
        if self.date and MIDNIGHT.search(line.cell(self.date.index)):
            return datetime.combine(when, time())
        written = f"{when} {line.cell(self.clock)}"
        moment = date_in(written) if line.cell(self.clock) else None
        if isinstance(moment, datetime):
            return moment.replace(tzinfo=None)
        return datetime.combine(when, time()) if MIDNIGHT.search(written) else None

    def _date_from_captions(self) -> None:
        for caption in self.table.captions:
            self._follow_date(GridLine(caption.number, (caption.lone_cell,)))
        if not self.date_cell and (text := _caption_date(self.table, self.reading)):
            self.date_cell = text
            message = say("title_date", _("The date is taken from the title: %(text)s."), text=text)
            self.reading.warn(message, self.table.place, "date")

    def _follow_date(self, line: GridLine) -> None:
        if YEAR.fullmatch(line.lone_cell) and self.date:
            self.year, self.month = line.lone_cell, 0
        elif cell := self._date_cell(line):
            if self.year and lacks_year(cell):
                self._follow_new_year(cell, line.number)
            self.date_cell = f"{cell} {self.year}" if self.year and lacks_year(cell) else cell
            self.date_row = line.number

    def _follow_new_year(self, cell: str, number: int) -> None:
        """Moves on a year where dates without one go from its last months to its first."""
        before, after = self.month, self._month_of(cell)
        self.month = after
        if not (before and after and abs(before - after) >= HALF_A_YEAR) or (after - before) * self._trend > 0:
            return
        next_year = date_in(f"{cell} {int(self.year) + 1}", self.reading.dates or "dmy")
        is_new_year = before > after and (self._trend > 0 or (before >= 10 and after <= 3))
        if is_new_year and next_year and day_of(next_year) <= self.reading.now.date():
            self.year = str(next_year.year)
            message = say("new_year", _("From here on, the dates are read as in %(year)s."), year=self.year)
        else:
            message = say("same_year", _("This date is read as in %(year)s too."), year=self.year)
        self.reading.ask(message, self._date_place(number), "dates")

    @cached_property
    def _trend(self) -> int:
        """Above zero if the dates without a year mostly run forwards, and below zero if the newest comes first."""
        cells = (cell for cell in map(self._date_cell, self.table.lines) if lacks_year(cell))
        days = [day_of(day) for cell in cells if (day := date_in(f"{cell} 2000", self.reading.dates or "dmy"))]
        steps = ((one, other) for one, other in pairwise(days) if abs(one.month - other.month) < HALF_A_YEAR)
        return sum((one < other) - (one > other) for one, other in steps)

    def _month_of(self, cell: str) -> int:
        day = date_in(f"{cell} 2000", self.reading.dates or "dmy")
        return day.month if day else 0

    def _date_cell(self, line: GridLine) -> str:
        if self.date is None:
            return line.lone_cell if looks_like_date(line.lone_cell) else ""
        cell = line.cell(self.date.index)
        if cell and self.month_and_year:
            return "-".join(map(line.cell, self.month_and_year[::-1])) + f"-{cell}"
        return "" if cell in DITTO or (line.lone_cell and not any(map(str.isdigit, cell))) else cell

    def _date_place(self, number: int) -> Place:
        return self.table.place.at(number, self.date.label if self.date else "")


def _caption_date(table: SheetTable, reading: Reading) -> str:
    """The date in the table's title or tab name, if there is just one, unambiguous and not in the future."""
    found = {text for caption in _caption_texts(table) for text in dates_in(caption)}
    orders: list[DateOrder] = [reading.choices.dates] if reading.choices.dates else ["dmy", "mdy"]
    days = {day_of(day) for text in found for order in orders if (day := date_in(text, order))}
    return min(found) if len(days) == 1 and days.pop() <= reading.now.date() else ""


def _caption_year(table: SheetTable) -> str:
    years = {year for caption in _caption_texts(table) for year in YEAR.findall(caption)}
    return years.pop() if len(years) == 1 else ""


def _caption_texts(table: SheetTable) -> list[str]:
    texts = [table.place.tab, *(" ".join(line.cells)[:500] for line in table.captions[-5:])]
    return [text for text in texts if not FILE_DATE_WORDS.search(text)]
