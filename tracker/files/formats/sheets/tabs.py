"""Reads people's own score sheets, tab by tab. This module calls the other steps in order."""

from collections.abc import Iterator
from itertools import chain, groupby
from typing import NamedTuple

from scoring.messages import gettext_noop as _
from tracker.files.formats.choices import DateOrder
from tracker.files.formats.reading import Reading
from tracker.files.formats.remarks import NOWHERE, FileError, Place, Remark, say
from tracker.files.formats.sheets.accounting import BY_CHOICE, GRID_TABS, IN_SKIPPED_TABLE, Account, grid_of
from tracker.files.formats.sheets.cells import looks_like_score
from tracker.files.formats.sheets.columns import SheetColumn, with_role
from tracker.files.formats.sheets.dates import date_in, date_order, looks_like_date, year_first_evidence
from tracker.files.formats.sheets.grid import Tab
from tracker.files.formats.sheets.labels import RowLabels
from tracker.files.formats.sheets.matches import ScoredTable, add_matches
from tracker.files.formats.sheets.pivot import with_player_columns
from tracker.files.formats.sheets.player_rows import RoundCollector
from tracker.files.formats.sheets.preparing import follow_chosen_rows, with_known_players
from tracker.files.formats.sheets.roles import columns_of
from tracker.files.formats.sheets.rounds import player_columns, rows_by_round
from tracker.files.formats.sheets.tables import MAX_ROWS_ABOVE, SheetTable, first_header, split_side_by_side, tables_in
from tracker.files.formats.sheets.values import kind_of_values, read_values
from tracker.files.formats.sheets.words import kind_of, normalise


class AnalysedTable(NamedTuple):
    """A table with the roles of its columns and the labels of its rows."""

    table: SheetTable
    columns: list[SheetColumn]
    labels: RowLabels
    account: Account


def read_sheets(tabs: list[Tab], reading: Reading) -> None:
    """Adds the matches of every tab that the user has not left out."""
    reading.tabs = [tab.name for tab in tabs] if len(tabs) > 1 else []
    follow_chosen_rows(tabs, reading)
    accounts: dict[str, list[Account]] = {}
    try:
        _read(_taken_tabs([with_known_players(tab, reading) for tab in tabs], reading), accounts, reading)
    finally:
        # Also for a file that is refused, since the grid is where that is mended.
        shown = [tab for tab in tabs if tab.name in accounts][:GRID_TABS]
        reading.grids = [grid_of(tab, accounts[tab.name], reading) for tab in shown]
    for account in chain.from_iterable(accounts.values()):
        account.close()
    _warn_of_unused_choices(tabs, reading)


def _read(tabs: list[Tab], accounts: dict[str, list[Account]], reading: Reading) -> None:
    analysed_tables = []
    for tab in tabs:
        accounts[tab.name] = [Account(panel, reading) for panel in split_side_by_side(tab)]
        analysed_tables += _analyse_tab(tab, accounts[tab.name], reading)
    analysed_tables = list(_without_overviews(analysed_tables, reading))
    reading.dates = reading.choices.dates or _date_order(analysed_tables, reading)
    for _place, of_tab in groupby(analysed_tables, lambda analysed: analysed.table.place):
        read = [(analysed.account, _read_table(analysed, reading)) for analysed in of_tab]
        add_matches([scores for _account, scores in read], reading)
        for account, scores in read:
            account.note_rounds(scores)


def _taken_tabs(tabs: list[Tab], reading: Reading) -> list[Tab]:
    """Leaves out the tabs that the user named, and a hidden one that is probably a template."""
    skipped, wanted = (
        {name.strip().casefold() for name in names} for names in (reading.choices.skip_tabs, reading.choices.tabs)
    )
    shown = set().union(*(_people_in(tab, reading) for tab in tabs if not tab.hidden))
    taken = []
    for tab in tabs:
        place, is_doubtful = Place(tab.name), tab.hidden and tab.name.strip().casefold() not in wanted
        people = _people_in(tab, reading) if is_doubtful else set()
        if tab.name.strip().casefold() in skipped:
            reading.leave(BY_CHOICE, place, "skip_tabs")
        elif people and shown and not people & {*shown, *reading.known.values()}:
            message = say("hidden_tab", _("This tab is hidden and has other names, so it is not read."))
            reading.ask(message, place, "tabs")
            reading.leave(message, place, "tabs")
        else:
            if people:
                reading.ask(say("hidden_tab_read", _("This tab is hidden, but is read.")), place, "skip_tabs")
            taken.append(tab)
    reading.left_out_tabs = [tab.name for tab in tabs if all(tab is not other for other in taken)]
    return taken


def _people_in(tab: Tab, reading: Reading) -> set[str]:
    """The words near the top of a tab with a header that may be players."""
    top = tab.lines[:MAX_ROWS_ABOVE]
    cells = {cell for line in top for cell in line.cells} if first_header(top) else set()
    return {
        reading.person(cell)
        for cell in cells
        if cell[:1].isalpha() and not kind_of(cell) and not looks_like_score(cell)
    }


def _analyse_tab(tab: Tab, accounts: list[Account], reading: Reading) -> list[AnalysedTable]:
    tables = [(table, account) for account in accounts for table in _tables_of(account, reading) if table.lines]
    if not tables:
        template = _("No header was found. The sheet needs a row of two or more names, with their scores below.")
        _skip_or_refuse(Remark(say("no_header", template), Place(tab.name)), reading)
        for account in accounts:
            account.reasons |= {line.number: IN_SKIPPED_TABLE for line in account.tab.lines}
    analysed_tables = []
    for table, account in tables:
        account.note_table(table)
        if _sums_up_other_tabs(table, reading):
            reading.skip(
                say("tab_summary", _("This table sums up the other tabs.")), table.place.at(table.header.number)
            )
            account.skip(table)
            continue
        columns = columns_of(table, reading)
        if _holds_matches(table, columns, alone=len(tables) == 1 and not reading.tabs):
            analysed_tables.append(AnalysedTable(table, columns, RowLabels(table, columns, reading), account))
        else:
            message = say("no_players", _("Fewer than two players have scores under this header."))
            _skip_or_refuse(
                Remark(message, table.place.at(table.header.number), "columns"), reading, alone=len(tables) == 1
            )
            account.skip(table)
    return analysed_tables


def _tables_of(account: Account, reading: Reading) -> list[SheetTable]:
    panel = account.tab
    if reading.choices.rows:
        left_out = {line.number for line in panel.lines if reading.row_role(panel.name, line.number) == "ignore"}
        account.reasons |= dict.fromkeys(left_out, BY_CHOICE)
        panel = Tab(panel.name, [line for line in panel.lines if line.number not in left_out])
    return tables_in(with_player_columns(panel, reading), reading)


def _sums_up_other_tabs(table: SheetTable, reading: Reading) -> bool:
    """Whether its rows or its columns are named after the workbook's other tabs."""
    others = {normalise(name) for name in reading.tabs if name != table.place.tab} - set(reading.known)
    labels = [normalise(line.cells[0]) for line in table.lines if not kind_of(line.cells[0]) and not line.lone_cell]
    by_row = len(labels) == len(set(labels)) > 1 and set(labels) <= others and not table.row_per_player
    headings = [normalise(cell) for cell in table.header.cells[1:] if cell and not kind_of(cell)]
    return by_row or (table.row_per_player and len(headings) > 1 and set(headings) <= others)


def _date_order(analysed_tables: list[AnalysedTable], reading: Reading) -> DateOrder | None:
    written = [each for analysed in analysed_tables for each in _written_dates(analysed)]
    cells, years = [cell for cell, _place in written], {each.labels.year for each in analysed_tables} - {""}
    evidence = year_first_evidence(
        cells, "dmy" if all(map(date_in, filter(looks_like_date, cells))) else "mdy", years, reading.now.date()
    )
    example, place = next(((cell, place) for cell, place in written if looks_like_date(cell)), ("", NOWHERE))
    if evidence:
        reading.ask(say("year_first", _("“%(text)s” is read with the year first."), text=example), place, "dates")
        return "ymd"
    order = date_order(written)
    if evidence is None:
        reading.ask(say("year_last", _("“%(text)s” is read with the year last."), text=example), place, "dates")
    return order


def _warn_of_unused_choices(tabs: list[Tab], reading: Reading) -> None:
    """Warns of a column, row or tab that the user named but the file lacks, which is probably a typo."""
    choices = reading.choices
    names = {name.strip().casefold() for name in [*reading.columns, *(tab.name for tab in tabs)]}
    # The columns of a tab that is left out are never seen.
    for name in [*(choices.skip_tabs or choices.columns), *choices.tabs]:
        if name.strip().casefold() not in names:
            reading.warn(say("unused_choice", _("The file has no column or tab “%(name)s”."), name=name))
    for key in sorted(choices.rows.keys() - reading.chosen_rows.keys()):
        reading.warn(say("unused_row", _("The file has no row “%(name)s”."), name=key), choice="rows")


def _without_overviews(analysed_tables: list[AnalysedTable], reading: Reading) -> Iterator[AnalysedTable]:
    """Leaves out an undated table that only summarises the dated ones beside it."""
    dated = [
        len(analysed_tables) > 1 and any(cell for cell, _place in _written_dates(analysed))
        for analysed in analysed_tables
    ]
    for analysed, has_dates in zip(analysed_tables, dated, strict=True):
        place = analysed.table.place.at(analysed.table.header.number)
        if has_dates or not any(dated) or reading.choices.date:
            yield analysed
        elif _is_overview(analysed):
            reading.skip(say("overview", _("This table has no dates, and is taken for a summary.")), place, "date")
            analysed.account.skip(analysed.table)
        else:
            reading.ask(say("undated_table", _("This table has no dates, so it gets today's.")), place, "date")
            yield analysed


def _is_overview(analysed: AnalysedTable) -> bool:
    """Whether the table's rows have labels that are neither rounds nor matches."""
    first = next(each for each in analysed.columns if any(line.cell(each.index) for line in analysed.table.lines))
    if with_role(analysed.columns, "round", "scores") or any(
        kind_of(c.heading) in ("match", "game") for c in analysed.columns
    ):
        return False
    is_labelled = all(line.cell(first.index) for line in analysed.table.lines)
    return is_labelled and first.role != "player"


def _holds_matches(table: SheetTable, columns: list[SheetColumn], *, alone: bool) -> bool:
    if not table.row_per_player:
        return len(with_role(columns, "player", "unnamed")) > 1
    # Among other tables, a list of totals, or a bare one of names and points, sums them up.
    is_totals = any(kind_of(column.heading) == "total" for column in with_role(columns, "score"))
    is_bare = not with_role(columns, "date", "match", "round", "scores")
    return bool(with_role(columns, "score", "scores")) and (alone or not (is_totals or is_bare))


def _skip_or_refuse(remark: Remark, reading: Reading, *, alone: bool = True) -> None:
    """Skips a table without matches, such as standings or addresses. Refuses a file that has nothing else."""
    if alone and not reading.tabs and not reading.bad_rows.count:
        raise FileError(remark.message, remark.place, remark.choice)
    reading.skipped.add(remark)


def _written_dates(analysed: AnalysedTable) -> Iterator[tuple[str, Place]]:
    yield from analysed.labels.written_dates()
    for column in with_role(analysed.columns, "scores"):
        if looks_like_date(column.heading):
            yield column.heading, analysed.table.place.at(analysed.table.header.number, column.label)


def _read_table(analysed: AnalysedTable, reading: Reading) -> ScoredTable:
    table, columns, labels, account = analysed
    account.note_columns(table, columns)
    if table.row_per_player:
        rows = list(RoundCollector(table, columns, labels, reading))
        is_log = not with_role(columns, "match", "scores") and bool(with_role(columns, "date"))
        names = [name for row in rows for name in row.names]
    else:
        rows = list(rows_by_round(table, columns, labels, reading))
        is_log = bool(with_role(columns, "match", "date"))
        names = list(player_columns(table, columns))
    table.lines.clear()
    by_player = "player_rows" if with_role(columns, "scores") else "score_rows"
    reading.shape = reading.shape or (by_player if table.row_per_player else "log" if is_log else "pad")
    kind = kind_of_values(rows, reading)
    reading.values = reading.values or kind
    seat_order = {name: seat for seat, name in enumerate(dict.fromkeys(names))}
    return ScoredTable(table, kind, list(read_values(rows, kind, table, reading)), is_log, seat_order)
