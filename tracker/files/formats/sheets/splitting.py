"""Splits a table's rounds into matches."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby, pairwise

from tracker.files.formats.choices import Split
from tracker.files.formats.sheets.cells import whole_number
from tracker.files.formats.sheets.rounds import RoundRow, round_number, written_sums

# Whether a row's players fit the match so far.
Continues = Callable[[list[RoundRow], RoundRow], bool]


def split_matches(rows: Iterable[RoundRow], continues: Continues) -> Iterator[list[RoundRow]]:
    """Groups neighbouring rows into matches.

    A match ends where the match key changes, the rounds count from the start again, or `continues` says no.
    """
    match_rows: list[RoundRow] = []
    for row in rows:
        if match_rows and (_starts_over(match_rows, row) or not continues(match_rows, row)):
            yield match_rows
            match_rows = []
        match_rows.append(row)
    if match_rows:
        yield match_rows


def same_players(match_rows: list[RoundRow], row: RoundRow) -> bool:
    return row.names == match_rows[0].names or set(row.names) == set(match_rows[0].names)


def any_players(match_rows: list[RoundRow], row: RoundRow) -> bool:
    return True


def one_row_each(match_rows: list[RoundRow], row: RoundRow) -> bool:
    return False


def _starts_over(match_rows: list[RoundRow], row: RoundRow) -> bool:
    """Whether the row has another match key, or the match's first round number again after a later one."""
    if row.match_key != match_rows[0].match_key:
        return True
    first, last, this = (whole_number(each.label) or each.label for each in (match_rows[0], match_rows[-1], row))
    return bool(this) and this == first != last and bool(last)


def mark_breaks(rows: list[RoundRow], split: Split | None) -> None:
    """Changes the match key after each Total row, and at every row or gap if the user chose that."""
    starts = _after_totals(rows)
    if split == "rows":
        starts = {id(row) for row in rows}
    elif split == "gaps":
        starts |= {id(row) for row in after_gaps(rows)}
    part = 0
    for row in rows if starts else ():
        part += id(row) in starts
        row.match_key = row.match_key._replace(part=part)


def turn_countdowns(rows: list[RoundRow]) -> list[RoundRow]:
    """Puts rounds that are listed newest first in the order of play. Returns the top row of each such list."""
    turned, tops = [], []
    for (_key, is_total), neighbours in groupby(rows, lambda row: (row.match_key, row.is_total)):
        run = list(neighbours)
        if not is_total and _counts_down(run):
            tops.append(run[0])
            run.reverse()
        turned += run
    rows[:] = turned
    return tops


def _counts_down(rows: list[RoundRow]) -> bool:
    """Whether the rounds count down to 1, once or for one match after another."""
    if round_number(rows[0].label) < 2 or round_number(rows[-1].label) != 1:
        return False
    steps = pairwise(round_number(row.label) for row in rows)
    return all(below > 0 and above in (below + 1, 1) for above, below in steps)


def after_gaps(rows: list[RoundRow]) -> list[RoundRow]:
    """The rows that follow an empty row."""
    return [row for above, row in pairwise(rows) if row.number > above.number + 1]


def _after_totals(rows: list[RoundRow]) -> set[int]:
    """The ids of the rows that start a match after a Total row.

    A subtotal does not end a match. The rounds count on after it, or the next total includes it.
    """
    totals = [at for at, row in enumerate(rows) if row.is_total and not row.numbers]
    return {
        id(rows[at + 1])
        for at, following in pairwise([*totals, len(rows)])
        if 0 < at < following - 1 and not rows[at + 1].label and not _last_total_covers_all(rows[at : following + 1])
    }


def _last_total_covers_all(rows: list[RoundRow]) -> bool:
    *above, last = rows
    sums = written_sums(above)
    right = [sums[name] == whole_number(cell) for name, cell in zip(last.names, last.cells, strict=True)]
    return last.is_total and sum(right) * 2 > len(right)
