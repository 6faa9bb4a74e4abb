"""A file as people really save it reads like a clean one."""

import csv
import io
import re
from datetime import date, datetime

import pytest

from tests.tracker.files.helpers import codes, days, read, totals, unzipped, workbook, zipped

ROWS = [["Date", "Zoë", "Çela"], ["2025-03-14", "0", "12"], ["", "7", "0"], ["2025-03-21", "31", "0"]]
TOTALS = [{"Zoë": 7, "Çela": 12}, {"Zoë": 31, "Çela": 0}]


def text(rows=ROWS, **dialect):
    output = io.StringIO()
    csv.writer(output, **dialect).writerows(rows)
    return output.getvalue()


WAYS = {
    **{f"separated by {each!r}": text(delimiter=each) for each in ",;\t|"},
    **{name: text().encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")},
    "old Mac line ends": text(lineterminator="\r"),
    "all quoted": text(quoting=csv.QUOTE_ALL),
    "spaces around cells": text().replace(",", " , "),
    "Excel's separator hint": "sep=;\n" + text(delimiter=";"),
    "a title with a comma above semicolons": "Rummikub, Tuesdays\n\n" + text(delimiter=";"),
    "details above": "Exported,2025-04-01\nPlayers,2\nKept by,Oma\n" + text(),
    "empty rows and columns": text([[], *(["", row[0], "", *row[1:], ""] for row in ROWS), ["", "", ""]]),
    "a row of units": text([ROWS[0], ["", "pts", "pts"], *ROWS[1:]]),
    "units in the headings": text([["DATE ", "Zoë (pts)", "Çela score"], *ROWS[1:]]),
    "a header in two rows": text([["Date", "Players", ""], ["", "Zoë", "Çela"], *ROWS[1:]]),
    "columns reversed": text([row[::-1] for row in ROWS]),
    "accents as separate characters": text().replace("ë", "e\u0308"),
    "a chat's table": "```\n"
    + re.sub(r"(?m)^", "| ", text(delimiter="|").replace("\r\n", " |\n|---|---|---|\n", 1))
    + "\n```",
    "zipped by macOS": zipped({"a/scores.csv": text(), "__MACOSX/a/._scores.csv": "x"}),
    "a workbook with date cells": workbook(
        Scores=[ROWS[0], [datetime.fromisoformat("2025-03-14"), 0, 12.0], [None, 7, 0], [date(2025, 3, 21), "31", 0]]
    ),
    "formulas that were never worked out": workbook(Scores=[*ROWS[:3], ["2025-03-21", "=25+6", 0]]),
}


@pytest.mark.parametrize("way", WAYS)
def test_a_way_of_saving_changes_nothing(way):
    reading = read(WAYS[way])
    assert (totals(reading), days(reading)) == (TOTALS, ["2025-03-14", "2025-03-21"])


@pytest.mark.parametrize("cell", ["-12", "−12", "–12", "- 12", "(12)", "12-", "-12.0", "-12,00", "-1.2E+01", "－１２"])
def test_minus_twelve_is_read_however_it_is_written(cell):
    assert totals(read(f"Ida;Jon\n{cell};+12\n")) == [{"Jon": 12, "Ida": -12}]


@pytest.mark.parametrize("cell", ["12,5", "12.5", "1.000", "1,234", "1 234", "4-7", "NaN", "#REF!", "about 12", "½"])
def test_a_cell_that_is_not_plainly_a_whole_number_is_never_read_as_one(cell):
    reading = read(f"Round;Ida;Jon\n1;0;5\n2;0;{cell}\n")
    assert reading.obstacle.render().startswith(f"Row 3, column Jon: “{cell}” is not a whole number.")


@pytest.mark.parametrize(
    "cell",
    [
        *["14/3/2025", "3/14/25", "14.03.2025", "2025/3/14", "20250314", "45730", "14-Mar-25", "March 14th, 2025"],
        *["vrijdag 14 maart 2025", "Fr., 14. März 2025", "14 mars 2025", "3/14/2025 8:30 PM", "2025-03-13T23:30:00Z"],
        *["१४/३/२०२५", "शुक्रवार, 14 मार्च 2025", "14-3-2025 20.30"],
    ],
)
def test_a_date_is_read_however_it_is_written(cell):
    assert days(read(f"Date;Ida;Jon\n{cell};0;5\n")) == ["2025-03-14"]


@pytest.mark.parametrize("cell", ["14 March", "31/2/2025", "2025", "last week", "1/1/1025"])
def test_nothing_is_made_up_for_a_date_that_is_not_whole(cell):
    assert codes(read(f"Date;Ida;Jon\n{cell};0;5\n").bad_rows) == ["bad_date"]


def test_one_date_anywhere_in_the_file_settles_the_order_of_all():
    tabs = {"One": [["Date", "Ida", "Jon"], ["3/4/2025", 0, 5]], "Two": [["Date", "Ida", "Jon"], ["5/13/2025", 0, 5]]}
    assert days(read(workbook(**tabs))) == ["2025-03-04", "2025-05-13"]


def test_dates_in_both_orders_are_refused():
    obstacle = read("Date,Ida,Jon\n13/4/2025,0,5\n4/14/2025,0,5\n").obstacle
    assert (
        obstacle.render() == "Row 3, column Date: “4/14/2025” has the month first, but “13/4/2025” has the day first."
    )


def test_a_guessed_character_set_is_said_and_can_be_changed():
    data = "Ida,Jiří\n0,5\n".encode("cp1250")
    assert codes(read(data).warnings) == ["encoding_guessed"]
    assert totals(read(data, encoding="cp1250")) == [{"Ida": 0, "Jiří": 5}]


@pytest.mark.parametrize("rounds", [1, 200])
@pytest.mark.parametrize(
    ("name", "encoding"), [("Müller", "cp1252"), ("Мария", "cp1251"), ("प्रिया", "utf-8"), ("Łukasz", "utf-16")]
)
def test_rows_of_numbers_do_not_drown_out_the_names(name, encoding, rounds):
    data = (f"Date,{name},Ida,Jon\n" + "2025-03-14,0,71,12\n" * rounds).encode(encoding)
    assert set(totals(read(data))[0]) == {name, "Ida", "Jon"}


def test_a_decimal_comma_among_commas_is_not_read_as_a_whole_number():
    assert read("Round,Ida,Jon\n1,0,12,5\n").obstacle.render().startswith("Row 2, column D: “5” stands under no name.")


def test_an_open_quote_does_not_swallow_the_rows_below():
    reading = read('Ida,Jon,Note\n0,5,"close\n7,0,\n')
    assert reading.obstacle.render() == "Row 2: A quotation mark is not closed where its cell ends."


def test_columns_typed_with_spaces_are_read_only_while_no_cell_is_missing():
    assert totals(read("Ida Jon Kim\n0 5 7\n3 0 2\n")) == [{"Ida": 3, "Jon": 5, "Kim": 9}]
    assert read("Ida Jon Kim\n0 5 7\n3 0\n3 0 2\n").obstacle.message.code == "unclear_spaces"


def test_a_workbook_that_understates_its_size_is_read_to_its_end():
    parts = unzipped(workbook(Scores=ROWS))
    parts["xl/worksheets/sheet1.xml"] = parts["xl/worksheets/sheet1.xml"].replace(b'ref="A1:C4"', b'ref="A1:B2"')
    assert totals(read(zipped(parts))) == TOTALS


@pytest.mark.parametrize("cell", ["1.000 pts", "1,000*", "'1.000", "=1.000"])
def test_what_may_be_a_thousand_is_never_one_whatever_stands_around_it(cell):
    assert codes(read(f"Ida;Jon\n0;5\n0;{cell}\n").bad_rows) == ["bad_score"]
