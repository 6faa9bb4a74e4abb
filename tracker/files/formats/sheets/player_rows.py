"""Collects the rounds of a table that has a row per player."""

import unicodedata
from collections import Counter
from collections.abc import Iterator

from scoring.messages import gettext_noop as _
from scoring.names import name_key
from tracker.files.formats.reading import Reading
from tracker.files.formats.remarks import FileError, bad_score, player_twice, say
from tracker.files.formats.sheets.cells import (
    checked_name,
    is_dash,
    is_empty,
    whole_number,
    win_in,
)
from tracker.files.formats.sheets.columns import SheetColumn, cells_of, with_role
from tracker.files.formats.sheets.dates import looks_like_date
from tracker.files.formats.sheets.grid import GridLine
from tracker.files.formats.sheets.labels import MatchKey, RowLabels
from tracker.files.formats.sheets.rounds import RoundRow, is_first, round_number
from tracker.files.formats.sheets.tables import SheetTable
from tracker.files.formats.sheets.words import ALSO_NAMES, RANKS, SUMMARIES, kind_of, normalise

MAX_IN_A_ROUND = 100
RESULTS = {"w", "win", "won", "l", "loss", "lost"}


class RoundCollector:
    """Yields the rounds of a table with a row per player.

    The table has a column for each round, or a row for each player and round. The rows of one round need not be
    neighbours, as in a list sorted by name.
    """

    def __init__(self, table: SheetTable, columns: list[SheetColumn], labels: RowLabels, reading: Reading) -> None:
        self.table, self.labels, self.reading = table, labels, reading
        self.name = with_role(columns, "name")[0]
        self.scores = with_role(columns, "scores") or with_role(columns, "score")[:1]
        self.added = with_role(columns, "score")[1:]
        self.rank = next((each.index for each in columns if normalise(each.heading) in RANKS), None)
        self.totals = with_role(columns, "total")[:1] if with_role(columns, "scores") else []
        self.won = [
            column for column in columns if kind_of(column.heading) in ("winner", "won") and column not in self.scores
        ]
        # Such as Result, over Win and Loss.
        self.won += [
            column
            for column in with_role(columns, "ignore")
            if not column.chosen and {cell.casefold() for cell in cells_of(column, table)} <= RESULTS
        ]
        self.rows: dict[MatchKey, dict[str, RoundRow]] = {}
        self.repeats: Counter[MatchKey] = Counter()
        self.spellings: dict[str, str] = {}
        self.first_spellings: dict[str, str] = {}
        self.round = ""
        self.last: RoundRow | None = None
        self.in_round_order = False

    def __iter__(self) -> Iterator[RoundRow]:
        for line in self.table.lines:
            try:
                self._read(line)
            except FileError as error:
                self.reading.bad_row(error.remark)
        for rounds in self.rows.values():
            yield from _in_order_of_play(rounds)

    def _read(self, line: GridLine) -> None:
        written, summary = line.cell(self.name.index), self.labels.summary(line)
        is_summary = kind_of(written) in SUMMARIES and not self.reading.row_role(self.table.place.tab, line.number)
        if is_summary and normalise(written) in ALSO_NAMES:
            message = say("name_as_summary", _("“%(text)s” is read as a summary, not as a player."), text=written)
            self.reading.ask(message, self.table.place.at(line.number), "rows")
        if summary not in (None, "total") or is_summary or (summary and not written):
            return
        if not summary:
            self.labels.advance(line)
            self.round = normalise(line.cell(self.labels.round)) or self.round
        if self.added:
            line = self._added_up(line)
        filled = [column for column in self.scores + self.totals if not is_empty(line.cell(column.index))]
        if not written and all(is_dash(line.cell(c.index)) or kind_of(line.cell(c.index)) for c in filled):
            return
        name = self._name(written, line)
        for column in filled:
            row = self._row_for(name, line, column, is_total=bool(summary) or column in self.totals)
            row.names += (name,)
            row.cells += (line.cell(column.index),)
            row.numbers += (line.number,)
            row.notes += self.labels.notes_in(line)
            has_won = any(win_in(line.cell(mark.index)) == 1 for mark in self.won) and len(self.scores) == 1
            if has_won or is_first(line.cell(self.rank)):
                row.winner = name

    def _added_up(self, line: GridLine) -> GridLine:
        """The row with the sum of its columns of scores in the first of them."""
        filled = [column for column in (*self.scores, *self.added) if not is_empty(line.cell(column.index))]
        for column in filled:
            if whole_number(line.cell(column.index)) is None:
                raise FileError(bad_score(line.cell(column.index)), self.table.place.at(line.number, column.label))
        cells = [line.cell(index) for index in range(max(len(line.cells), self.scores[0].index + 1))]
        cells[self.scores[0].index] = str(sum(whole_number(line.cell(c.index)) or 0 for c in filled)) if filled else ""
        return GridLine(line.number, tuple(cells))

    def _name(self, written: str, line: GridLine) -> str:
        if written not in self.spellings:
            name = checked_name(written, self.table.place.at(line.number, self.name.label))
            person = self.reading.person(name)
            first = self.first_spellings.setdefault(name_key(unicodedata.normalize("NFKC", person)).rstrip("."), name)
            if person != name_key(name) or self.reading.person(first) != name_key(first):
                self.reading.spellings[name] = None
            self.spellings[written] = first
        return self.spellings[written]

    def _row_for(self, name: str, line: GridLine, column: SheetColumn, *, is_total: bool) -> RoundRow:
        match_key, when = self.labels.key_and_date(line, column.heading if looks_like_date(column.heading) else "")
        label = "total" if is_total else column.heading if column.role == "scores" else self.round
        row = self._rounds(match_key).get(label)
        if row is not None and self._starts_over(row, name):
            if label and self.labels.sessions:
                raise FileError(player_twice(name), self.table.place.at(line.number))
            if label:
                self.repeats[match_key] += 1
            else:
                self._rounds(match_key)[f"\0{row.number}"] = self._rounds(match_key).pop(label)
            row = None
        if row is None:
            key = match_key._replace(repeat=self.repeats[match_key])
            row = self._rounds(match_key)[label] = RoundRow(line.number, key, when, "", (), (), is_total, column.label)
        elif len(row.names) >= MAX_IN_A_ROUND:
            raise FileError(
                say("crowded_round", _("Too many players share this round.")), self.table.place.at(line.number)
            )
        self.in_round_order |= row is self.last
        self.last = row
        return row

    def _rounds(self, match_key: MatchKey) -> dict[str, RoundRow]:
        return self.rows.setdefault(match_key._replace(repeat=self.repeats[match_key]), {})

    def _starts_over(self, row: RoundRow, name: str) -> bool:
        """Whether this is a second round with the same number, from another table or the next match."""
        came_back = self.in_round_order and row is not self.last and len(row.names) > 1 and len(self.scores) == 1
        return name in row.names or (came_back and bool(self.round) and not self.labels.sessions)


def _in_order_of_play(rounds: dict[str, RoundRow]) -> list[RoundRow]:
    """One match's rounds: by their numbers if those run from 1 without a gap, and else as the sheet has them."""
    played = [label for label, row in rounds.items() if not row.is_total]
    ordered = sorted(played, key=round_number)
    if ordered == played or any(round_number(label) != number for number, label in enumerate(ordered, 1)):
        return list(rounds.values())
    return [rounds[label] for label in ordered] + [row for row in rounds.values() if row.is_total]
