"""What writing and reading agree on: the columns, and how text is kept from running as a formula."""

import re
from datetime import date
from typing import NamedTuple

LEAVES = "leaves"
FORMULA_START = re.compile(r"'*[=+\-@\t\r\n＝＋－＠]")
RESULTS_TAB = "Results"


class ScoreRow(NamedTuple):
    """One row of the export. Its fields are the columns, in order."""

    date: date
    match: str
    round: int | None
    player: str
    score: int | None = None
    total: int | None = None
    place: int | None = None
    outcome: str = ""
    points: int | None = None
    hand: str = ""
    game: str = ""
    preset: str = ""
    seat: int | None = None
    # These stand in a match's first row only. `details` is JSON, for all that has no column.
    time: str = ""
    note: str = ""
    details: str = ""


HEADINGS = tuple(field.capitalize() for field in ScoreRow._fields)


def escape_formula(text: str) -> str:
    """Puts an apostrophe before text that a spreadsheet would run as a formula."""
    return f"'{text}" if FORMULA_START.match(text) else text


def unescape_formula(text: str) -> str:
    return text[1:] if text[:1] == "'" and FORMULA_START.match(text) else text
