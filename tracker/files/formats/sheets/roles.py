"""Gives each column a role: the one that the user chose, or else one guessed from its heading and its cells."""

from collections import Counter
from itertools import pairwise
from typing import get_args

from scoring.messages import gettext_noop as _
from tracker.files.formats import games
from tracker.files.formats.choices import ColumnRole
from tracker.files.formats.reading import Reading
from tracker.files.formats.remarks import FileError, say
from tracker.files.formats.sheets.cells import (
    has_one_winner,
    is_dash,
    is_dash_or_cross,
    looks_like_score,
    whole_number,
    win_in,
    written_outcome,
)
from tracker.files.formats.sheets.columns import SAMPLE_ROWS, SheetColumn, cells_of, holds_dates, with_role
from tracker.files.formats.sheets.dates import date_in, is_dated, looks_like_date
from tracker.files.formats.sheets.tables import SheetTable
from tracker.files.formats.sheets.unread_columns import UNREAD_COLUMN, ask_about_unread
from tracker.files.formats.sheets.words import (
    SUMMARIES,
    PlayerName,
    is_plainly,
    kind_of,
    names_a_round,
    normalise,
)

COUNTING_COLUMN = say("counting_column", _("This column counts the rows, so it is no player."))
CHANGEABLE = get_args(ColumnRole)
SHOWN_AS = {"scores": "score", "won": "ignore", "total": "ignore", "year": "date", "month": "date"}
PERIODS = {"year": "year", "jaar": "year", "jahr": "year", "viti": "year", "month": "month", "maand": "month"}
PERIODS |= {"monat": "month", "muaji": "month", "week": "week", "woche": "week"}


def columns_of(table: SheetTable, reading: Reading) -> list[SheetColumn]:
    """The table's columns with their roles, guessed one by one and then corrected against each other."""
    width = max(len(line.cells) for line in [table.header, *table.lines])
    columns = [SheetColumn(index, table.header.cell(index)) for index in range(width)]
    chosen = {label.strip().casefold(): role for label, role in reading.choices.columns.items()}
    for column in columns:
        role = chosen.get(column.label.casefold())
        if role in ("name", "score") and not table.row_per_player:
            # It was chosen for a table of another shape.
            role = None
        column.role, column.chosen = role or _guess_role(column, table, reading), role is not None
    if table.row_per_player:
        _resolve_player_rows(columns, table, reading)
    else:
        _resolve_player_columns(columns, table, reading)
    _resolve_day_columns(columns, table)
    if not with_role(columns, "date"):
        # Such as a column headed Time that has the date too.
        unread = [each for each in with_role(columns, "ignore") if not each.chosen]
        for column in [each for each in unread if holds_dates(each, table)][:1]:
            column.role = "date"
    for extra in with_role(columns, "date")[1:] + with_role(columns, "round")[:-1]:
        extra.role = "match" if extra.role == "round" else "ignore"
    for column in columns:
        _report_role(column, table, reading)
    ask_about_unread(columns, table, reading)
    return columns


def _guess_role(column: SheetColumn, table: SheetTable, reading: Reading) -> str:
    """Guesses one column's role from its heading, or else from its cells."""
    kind = kind_of(column.heading)
    if kind in ("date", "match", "round", "note"):
        return kind
    if kind == "game":
        return _game_role(column, table)
    if table.row_per_player and kind in ("name", "score", "won", "total"):
        return kind
    if table.row_per_player and (names_a_round(column.heading) or looks_like_date(column.heading)):
        return "scores"
    return "ignore" if kind else _role_by_cells(column, table, reading)


def _game_role(column: SheetColumn, table: SheetTable) -> str:
    """Decides whether a column headed Game holds the game's title, a match's number or a round's number."""
    cells = [cell for cell in cells_of(column, table) if kind_of(cell) not in SUMMARIES]
    names_a_game = any(games.game_named(cell) or games.game_offered_for(cell) for cell in set(cells))
    if names_a_game or not all(cell[-1].isdigit() for cell in cells):
        return "game"
    # "Phase 10" is a title. "Xmas 1" and "Xmas 2" count.
    words = {normalise(cell).rstrip("0123456789 ") for cell in cells}
    is_numbering = len(words) == 1 and (len(set(cells)) > 1 or cells[0].endswith(" 1"))
    if not is_numbering and any(len(word) > 1 and not kind_of(word) for word in words):
        return "game"
    has_rounds = any(kind_of(cell) == "round" or names_a_round(cell) for cell in table.header.cells)
    repeats = len(cells) < len(table.lines) / 2 or any(one == other for one, other in pairwise(cells))
    return "match" if has_rounds or repeats or table.row_per_player else "round"


def _role_by_cells(column: SheetColumn, table: SheetTable, reading: Reading) -> str:
    cells = [cell for cell in cells_of(column, table) if kind_of(cell) not in SUMMARIES]
    counts = Counter(cell for cell in cells if not is_dash(cell))
    scores = sum(count for cell, count in counts.items() if looks_like_score(cell) or written_outcome(cell))
    if scores and not all(win_in(cell) is not None for cell in counts):
        scores += sum(count for cell, count in counts.items() if is_dash_or_cross(cell))
    mostly = counts.total() / 2
    place = table.place.at(column=column.label)
    if not counts:
        return "player" if cells and column.heading else "ignore"
    if sum(count for cell, count in counts.items() if is_dated(cell)) > mostly:
        return "date"
    is_known = isinstance(column.heading, PlayerName)
    if (
        column.index == 0
        and not is_known
        and _counts_rounds(cells, column.heading, labelled=len(cells) < len(cells_of(column, table)))
    ):
        if column.heading:
            reading.ask(COUNTING_COLUMN, place, "columns")
        return "round"
    if scores >= mostly and not table.row_per_player:
        return "player" if column.heading else "unnamed"
    if scores >= mostly:
        return "numbers"
    if column.heading and not table.row_per_player and all(win_in(cell) is not None for cell in counts):
        return "marks"
    with_digits = sum(count for cell, count in counts.items() if any(map(str.isdigit, cell)))
    if scores or is_known or (column.heading and with_digits > mostly):
        reading.ask(UNREAD_COLUMN, place, "columns")
    return "ignore"


def _counts_rounds(cells: list[str], heading: str, *, labelled: bool) -> bool:
    """Whether the cells number the rounds, as R1, R2 or 1, 2, 3 do."""
    if all(names_a_round(cell) and not looks_like_score(cell) for cell in cells):
        return True
    numbers = [whole_number(cell) for cell in cells]
    if heading:
        return (len(numbers) > 2 or labelled) and numbers == list(range(1, len(numbers) + 1))
    return numbers[0] in (0, 1) and all(b == 1 or (a is not None and b == a + 1) for a, b in pairwise(numbers))


def _report_role(column: SheetColumn, table: SheetTable, reading: Reading) -> None:
    """Records the column's role in the reading, if the preview should show it."""
    role = SHOWN_AS.get(column.role, column.role)
    is_shown = column.heading or column.chosen or cells_of(column, table)
    # The players' columns of a rewritten table are not in the file.
    is_made_up = reading.shape in ("named_scores", "named_winners") and isinstance(column.heading, PlayerName)
    # A player who never came to one table of a workbook is still a player.
    if is_shown and not is_made_up and reading.columns.get(column.label) not in ("player", "name"):
        reading.columns[column.label] = role if role in CHANGEABLE else ""


def _resolve_day_columns(columns: list[SheetColumn], table: SheetTable) -> None:
    """Decides what columns headed Day, Week, Month or Year hold.

    Day may be a date, the day of a month, a weekday or a count. Without dates, these columns separate matches.
    """
    periods = {PERIODS.get(normalise(each.heading)): each for each in with_role(columns, "ignore") if not each.chosen}
    days = [
        each for each in with_role(columns, "date") if normalise(each.heading) in ("day", "tag") and not each.chosen
    ]
    undated = [each for each in days if not any(date_in(cell) or is_dated(cell) for cell in cells_of(each, table))]
    if len(with_role(columns, "date")) > len(undated):
        for column in undated:
            column.role = "ignore"
    elif undated and "year" in periods and "month" in periods:
        periods["year"].role, periods["month"].role = "year", "month"
    else:
        for column in undated + [each for period, each in periods.items() if period]:
            column.role = "match"


def _resolve_player_columns(columns: list[SheetColumn], table: SheetTable, reading: Reading) -> None:
    """Corrects which columns are players, in a table with a row per round."""
    players = with_role(columns, "player")
    if marked := with_role(columns, "marks"):
        # Someone who mostly loses has the same marks as the others, which a column such as Paid has not.
        usual = {cell.casefold() for player in players for cell in cells_of(player, table)}
        for column in marked:
            plays = len(players) < 2 or any(cell.casefold() in usual for cell in cells_of(column, table))
            column.role = "player" if plays else "ignore"
    for column in with_role(columns, "ignore"):
        if kind_of(column.heading) and not column.chosen and _holds_a_winner(column, players, table):
            reading.ask(UNREAD_COLUMN, table.place.at(column=column.label), "columns")
    players = _without_counting_columns(players, columns, table, reading)
    if len(players) > 2 and not _is_sure(players[-1]) and _last_is_sum(players, table):
        players[-1].role = "ignore"
        message = say("sum_column", _("This column adds up the others, so it is no player."))
        reading.ask(message, table.place.at(column=players[-1].label), "columns")


def _is_sure(player: SheetColumn) -> bool:
    return player.chosen or isinstance(player.heading, PlayerName)


def _without_counting_columns(
    players: list[SheetColumn], columns: list[SheetColumn], table: SheetTable, reading: Reading
) -> list[SheetColumn]:
    """Takes out a "player" whose numbers count 3, 4, 5, as the cards of each deal do."""
    for column in [each for each in players if not _is_sure(each)]:
        lines = (
            line for line in table.lines[:SAMPLE_ROWS] if not any(is_plainly("total", cell) for cell in line.cells)
        )
        numbers = [number for line in lines if (number := whole_number(line.cell(column.index))) is not None]
        steps = [after - before for before, after in pairwise(numbers) if after != numbers[0] or after == before]
        if len(steps) < 2 or set(steps) not in ({1}, {-1}) or min(numbers) < 1:
            continue
        place = table.place.at(column=column.label)
        if len(players) > 2 and (len(steps) > 2 or column is players[0]):
            column.role = "ignore" if with_role(columns, "round") else "round"
            players = [each for each in players if each is not column]
            reading.ask(COUNTING_COLUMN, place, "columns")
        else:
            message = say("perhaps_counting", _("These numbers count up, but are read as a player’s scores."))
            reading.ask(message, place, "columns")
    return players


def _holds_a_winner(column: SheetColumn, players: list[SheetColumn], table: SheetTable) -> bool:
    """Whether some round has a winner only if this column counts, as when a player is called Bet or Joker."""
    for line in table.lines[:SAMPLE_ROWS]:
        if (own := whole_number(line.cell(column.index))) is not None:
            scores = [score for each in players if (score := whole_number(line.cell(each.index))) is not None]
            if any(scores) and has_one_winner([*scores, own]) and not has_one_winner(scores):
                return True
    return False


def _last_is_sum(players: list[SheetColumn], table: SheetTable) -> bool:
    """Whether the last column is the sum of its row, as is the 0 that checks a zero-sum round."""
    evidence = 0
    for line in table.lines:
        *scores, last = (whole_number(line.cell(column.index)) for column in players)
        if sum(score or 0 for score in scores) != (last or 0):
            return False
        evidence += last is not None and sum(map(bool, scores)) > 1
    return evidence > 2


def _resolve_player_rows(columns: list[SheetColumn], table: SheetTable, reading: Reading) -> None:
    """Picks the columns of names and scores, in a table with a row per player."""
    chosen = [each for each in with_role(columns, "name") if each.chosen]
    for column in [
        each for each in with_role(columns, "name") if each is not (chosen or with_role(columns, "name"))[0]
    ]:
        column.role = "ignore"
    if not with_role(columns, "name"):
        columns[0].role = "name"
    unknown = with_role(columns, "numbers")
    if with_role(columns, "scores"):
        for column in with_role(columns, "score"):
            column.role = "scores" if column.chosen else "total"
    elif not with_role(columns, "score"):
        for column in (
            with_role(columns, "won") or with_role(columns, "total") or _only_numbers(unknown, table, reading)
        ):
            column.role = "score"
    # Several columns are added up only if the user says so.
    scores = with_role(columns, "score")
    for column in [each for each in scores if not each.chosen][0 if any(each.chosen for each in scores) else 1 :]:
        column.role = "numbers"
    for column in with_role(columns, "numbers"):
        column.role = "ignore"
        reading.ask(UNREAD_COLUMN, table.place.at(column=column.label), "columns")
    for column in with_role(columns, "player"):
        column.role = "ignore"


def _only_numbers(unknown: list[SheetColumn], table: SheetTable, reading: Reading) -> list[SheetColumn]:
    """The column of scores where no heading says which it is."""
    if len(unknown) > 1:
        reading.columns |= {each.label: "" for each in unknown}
        template = _("Each row is one player’s. Choose which of %(columns)s hold the score; several are added up.")
        message = say("which_score", template, columns=", ".join(each.label for each in unknown))
        raise FileError(message, table.place.at(table.header.number), "columns")
    for column in unknown:
        if "score" not in map(kind_of, normalise(column.heading).split()):
            message = say("taken_as_score", _("This column is read as the score."))
            reading.ask(message, table.place.at(column=column.label), "columns")
    return unknown
