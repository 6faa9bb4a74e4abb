"""What each column of a table holds: by the person's choice, else by its heading, else by its cells."""

from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from string import ascii_uppercase
from typing import get_args

from scoring.messages import gettext_noop as _
from tracker.formats import games
from tracker.formats.choices import Role
from tracker.formats.reading import Reading
from tracker.formats.remarks import quoted, say
from tracker.formats.sheets.cells import (
    is_dash,
    is_empty,
    is_struck,
    looks_like_score,
    whole_number,
    win_in,
    written_outcome,
)
from tracker.formats.sheets.dates import date_in, lacks_year, looks_like_date
from tracker.formats.sheets.runs import has_one_winner
from tracker.formats.sheets.tables import Table
from tracker.formats.sheets.words import SUMMARIES, kind_of, names_a_round, plain

CHANGEABLE = get_args(Role)
UNREAD = say("unread_column", _("This column has numbers, but is not read as scores."))
# Enough rows to see who goes out.
SAMPLE = 200
PERIODS = {"year": "year", "jaar": "year", "jahr": "year", "viti": "year", "month": "month", "maand": "month"}
PERIODS |= {"monat": "month", "muaji": "month", "week": "week", "woche": "week"}


@dataclass(slots=True)
class Column:
    index: int
    heading: str
    # A `Role`, or game, year, month, unnamed or marks.
    # Where a row is a player's also name, score, scores (those of one round) or total.
    role: str = "ignore"
    chosen: bool = False

    @property
    def label(self) -> str:
        return quoted(self.heading) or letter(self.index)


def letter(index: int) -> str:
    return (letter(index // 26 - 1) if index >= 26 else "") + ascii_uppercase[index % 26]


def having(columns: list[Column], *roles: str) -> list[Column]:
    return [column for column in columns if column.role in roles]


def columns_of(table: Table, reading: Reading) -> list[Column]:
    width = max(len(line.cells) for line in [table.header, *table.lines])
    columns = [Column(index, table.header.cell(index)) for index in range(width)]
    chosen = {label.strip().casefold(): role for label, role in reading.choices.columns.items()}
    for column in columns:
        role = chosen.get(column.label.casefold())
        column.role, column.chosen = role or _role(column, table, reading), role is not None
    if table.row_per_player:
        _settle_players_rows(columns)
    else:
        _settle_players(columns, table, reading)
    _settle_days(columns, table)
    for extra in having(columns, "date")[1:] + having(columns, "round")[:-1]:
        extra.role = "match" if extra.role == "round" else "ignore"
    for column in columns:
        _tell(column, reading)
    return columns


def _tell(column: Column, reading: Reading) -> None:
    shown = column.role == "unnamed" or column.chosen or (column.heading and column.role in CHANGEABLE)
    # A player who never came to one table of a workbook is still a player.
    if shown and reading.columns.get(column.label) != "player":
        reading.columns[column.label] = column.role if column.role in CHANGEABLE else ""


def _cells(column: Column, table: Table) -> list[str]:
    cells = (line.cell(column.index) for line in table.lines)
    return [cell for cell in cells if not is_empty(cell)]


def _role(column: Column, table: Table, reading: Reading) -> str:
    kind = kind_of(column.heading)
    if kind in ("date", "match", "round"):
        return kind
    if kind == "game":
        return _game_role(column, table)
    if table.row_per_player and kind in ("name", "score", "won", "total"):
        return kind
    if table.row_per_player and (names_a_round(column.heading) or looks_like_date(column.heading)):
        return "scores"
    return "ignore" if kind else _role_by_cells(column, table, reading)


def _game_role(column: Column, table: Table) -> str:
    """ "Game" may head the game's title, the number of a match, or that of a round."""
    cells = [cell for cell in _cells(column, table) if kind_of(cell) not in SUMMARIES]
    if not all(cell[-1].isdigit() for cell in cells) or any(map(games.named, set(cells))):
        return "game"
    has_rounds = any(kind_of(cell) == "round" or names_a_round(cell) for cell in table.header.cells)
    repeats = len(cells) < len(table.lines) / 2 or any(one == other for one, other in pairwise(cells))
    return "match" if has_rounds or repeats or table.row_per_player else "round"


def _role_by_cells(column: Column, table: Table, reading: Reading) -> str:
    cells = [cell for cell in _cells(column, table) if kind_of(cell) not in SUMMARIES]
    counts = Counter(cell for cell in cells if not is_dash(cell))
    scores = sum(count for cell, count in counts.items() if looks_like_score(cell) or written_outcome(cell))
    if scores and not all(win_in(cell) is not None for cell in counts):
        scores += sum(count for cell, count in counts.items() if is_struck(cell))
    mostly = counts.total() / 2
    place = table.place.at(column=column.label)
    if not counts:
        return "player" if cells and column.heading else "ignore"
    if sum(count for cell, count in counts.items() if _is_dated(cell)) > mostly:
        return "date"
    if column.index == 0 and _counts_rounds(cells, column.heading, labelled=len(cells) < len(_cells(column, table))):
        if column.heading:
            reading.warn(
                say("counting_column", _("This column counts the rows, so it is no player.")), place, "columns"
            )
        return "round"
    if scores >= mostly and not table.row_per_player:
        return "player" if column.heading else "unnamed"
    if column.heading and not table.row_per_player and all(win_in(cell) is not None for cell in counts):
        return "marks"
    with_digits = sum(count for cell, count in counts.items() if any(map(str.isdigit, cell)))
    if scores or (column.heading and with_digits > mostly):
        reading.warn(UNREAD, place, "columns")
    return "ignore"


def _is_dated(cell: str) -> bool:
    return looks_like_date(cell) or (lacks_year(cell) and not looks_like_score(cell))


def _counts_rounds(cells: list[str], heading: str, *, labelled: bool) -> bool:
    if all(names_a_round(cell) and not looks_like_score(cell) for cell in cells):
        return True
    numbers = [whole_number(cell) for cell in cells]
    if heading:
        return (len(numbers) > 2 or labelled) and numbers == list(range(1, len(numbers) + 1))
    return numbers[0] in (0, 1) and all(b == 1 or (a is not None and b == a + 1) for a, b in pairwise(numbers))


def _settle_days(columns: list[Column], table: Table) -> None:
    """Day may head a date, the day of a month, a weekday or a count. Without dates, such labels part the matches."""
    periods = {PERIODS.get(plain(each.heading)): each for each in having(columns, "ignore") if not each.chosen}
    days = [each for each in having(columns, "date") if plain(each.heading) in ("day", "tag") and not each.chosen]
    loose = [each for each in days if not any(date_in(cell) or _is_dated(cell) for cell in _cells(each, table))]
    if len(having(columns, "date")) > len(loose):
        for column in loose:
            column.role = "ignore"
    elif loose and "year" in periods and "month" in periods:
        periods["year"].role, periods["month"].role = "year", "month"
    else:
        for column in loose + [each for period, each in periods.items() if period]:
            column.role = "match"


def _settle_players(columns: list[Column], table: Table, reading: Reading) -> None:
    players = having(columns, "player")
    if marked := having(columns, "marks"):
        # Someone who mostly loses has the same marks as the others, which a column such as Paid has not.
        usual = {cell.casefold() for player in players for cell in _cells(player, table)}
        for column in marked:
            plays = len(players) < 2 or any(cell.casefold() in usual for cell in _cells(column, table))
            column.role = "player" if plays else "ignore"
    for column in having(columns, "ignore"):
        if kind_of(column.heading) and not column.chosen and _goes_out(column, players, table):
            reading.warn(UNREAD, table.place.at(column=column.label), "columns")
    if len(players) > 2 and not players[-1].chosen and _adds_up(players, table):
        players[-1].role = "ignore"
        message = say("sum_column", _("This column adds up the others, so it is no player."))
        reading.warn(message, table.place.at(column=players[-1].label), "columns")


def _goes_out(column: Column, players: list[Column], table: Table) -> bool:
    """Whether a round has its winner only with this column, as it has when a player is called Bet or Joker."""
    for line in table.lines[:SAMPLE]:
        if (own := whole_number(line.cell(column.index))) is not None:
            scores = [score for each in players if (score := whole_number(line.cell(each.index))) is not None]
            if any(scores) and has_one_winner([*scores, own]) and not has_one_winner(scores):
                return True
    return False


def _adds_up(players: list[Column], table: Table) -> bool:
    """Whether the last column is the sum of its row, as is the 0 that checks a zero-sum round."""
    telling = 0
    for line in table.lines:
        *scores, last = (whole_number(line.cell(column.index)) for column in players)
        if sum(score or 0 for score in scores) != (last or 0):
            return False
        telling += last is not None and sum(map(bool, scores)) > 1
    return telling > 2


def _settle_players_rows(columns: list[Column]) -> None:
    if not having(columns, "name"):
        columns[0].role = "name"
    if having(columns, "scores"):
        for column in having(columns, "score"):
            column.role = "total"
    elif not having(columns, "score"):
        for column in having(columns, "won") or having(columns, "total"):
            column.role = "score"
    for column in having(columns, "player"):
        column.role = "ignore"
