"""Sheets as families keep them. Each is read as it was meant, or says where it may not be."""

from datetime import date

import pytest

from tests.tracker.files.helpers import codes, days, read, totals, winners, workbook

ONE = [{"Ida": 7, "Jon": 12}]
TWO = [{"Ida": 3, "Jon": 5}, {"Ida": 4, "Jon": 8}]
MEANT = {
    "cumulative columns": ("Round,Ida,Jon,Ida cumulative,Jon running total\n1,0,12,0,12\n2,7,0,7,12\n", ONE),
    "a score and a total each": ("Round,Ida,,Jon,\n,Score,Total,Score,Total\n1,0,0,12,12\n2,7,7,0,12\n", ONE),
    "a form's answers": ("Ida's score,Jon’s score\n0,12\n7,0\n", ONE),
    "serial numbers and a pot": ("Sl. No.,Ida,Jon,Amount\n1,0,12,100\n2,7,0,100\n", ONE),
    "Hindi headings": ("राउंड,Ida,Jon,कुल\n१,०,१२,12\n२,७,०,7\nकुल,7,12,19\n", ONE),
    "an unknown word over the rounds": ("Dora,Ida,Jon\n1,0,12\n2,7,0\nGjithsej,7,12\n", ONE),
    "a W or a star for the winner": ("Ida,Jon\nW,12\n7,0*\n", ONE),
    "an absentee": ("Ida,Jon,Kim\n0,12,absent\n7,0,away\n", ONE),
    "the total on top": (",Ida,Jon\nTotal,7,12\n1,0,12\n2,7,0\n", ONE),
    "figures below the total": ("Round,Ida,Jon\n1,0,12\n2,7,0\nTotal,7,12\nMax,7,12\nWin %,50%,50%\n", ONE),
    "a template's zeros": ("Round,Ida,Jon\n1,0,12\n2,7,0\n3,0,0\n4,0,0\n", ONE),
    "lines from a chat": ("Ida: 0, 7\nJon: 12, 0\n", ONE),
    "standings at the side": ("Round,Ida,Jon,,Player,Points\n1,0,12,,Ida,7\n2,7,0,,Jon,12\n", ONE),
    "subtotals": (",Ida,Jon\n,0,12\nSubtotal,0,12\n,7,0\nTotal,7,12\n", ONE),
    "ditto marks": ('Date,Ida,Jon\n2025-03-04,0,12\n"""",7,0\n', ONE),
    "pads side by side": ("Ida,Jon,,Ida,Jon\n0,5,,4,0\n3,0,,0,8\n", TWO),
    "a total after each match": (",Ida,Jon\n,0,5\n,3,0\nTotal,3,5\n,4,0\n,0,8\nTotal,4,8\n", TWO),
    "numbered titles between matches": ("Ida,Jon\n0,5\n3,0\nGame 2\n4,0\n0,8\n", TWO),
    "a title over each match": (",Ida,Jon\nChristmas\n,0,5\n,3,0\nEaster\n,4,0\n,0,8\n", TWO),
    "weekdays for dates": ("Day,Ida,Jon\nMonday,0,5\n,3,0\nTuesday,4,0\n,0,8\n", TWO),
    "weeks for dates": ("Year,Week,Ida,Jon\n2024,3,0,5\n2024,3,3,0\n2024,4,4,0\n2024,4,0,8\n", TWO),
    "the same players in other seats": ("Ida,Jon\n0,5\n3,0\nJon,Ida\n0,4\n8,0\n", TWO),
    "other players below": ("Ida,Jon\n0,12\n7,0\n\nKim,Lea\n3,0\n0,8\n", [*ONE, {"Kim": 3, "Lea": 8}]),
    "units in the cells": ("Ida,Jon,Kim\n0,12,3 pts\n7 punten,0,2pts\n", [ONE[0] | {"Kim": 5}]),
    "a dash before the unit": ("Ida - score,Jon - score\n0,12\n7,0\n", ONE),
    "a total for each player": ("Date,Player,Total\n2025-03-04,Ida,7\n2025-03-04,Jon,12\n", ONE),
    "a chat's invisible marks": ("Round,Player,Score\n1,Ida,0\n1,Jon,12\n2,\u200eIda,7\n2,Jon,0\n", ONE),
    "an unused seat": ("Name,Score,Name,Score,Name,Score\nIda,7,Jon,0,,0\nIda,0,Jon,12,,0\nTotal,7,,12\n", ONE),
    "two tables side by side": ("Ida,Jon,,Kim,Lea\n0,12,,3,0\n7,0,,0,8\n", [*ONE, {"Kim": 3, "Lea": 8}]),
    "a gap between players": ("Ida,Jon,,Kim,Lea\n0,12,,3,1\n7,0,,2,8\n", [ONE[0] | {"Kim": 5, "Lea": 9}]),
    "names beside their scores": (
        "Date,Player 1,Score 1,Player 2,Score 2\n2025-03-04,Ida,0,Jon,12\n,jon,0,Ida,7\n2025-03-05,Kim,8,Ida,0\n",
        [*ONE, {"Ida": 0, "Kim": 8}],
    ),
}


@pytest.mark.parametrize("kept", MEANT)
def test_a_sheet_is_read_as_it_was_meant(kept):
    sheet, expected = MEANT[kept]
    reading = read(sheet)
    assert totals(reading) == expected
    assert set(codes(reading.warnings)) <= {"counting_column"}


def test_letters_stand_for_rummy_and_the_drops_but_may_be_initials_in_the_header():
    pad = "R,D,M\nR,D,34\nM,R,80\n12,D,R\n"
    assert totals(read(pad, variant="indian")) == [{"R": 52, "D": 40, "M": 114}]


def test_out_beside_a_winner_is_out_of_the_pool_and_not_a_second_winner():
    pad = "Asha,Ravi,Mei\n0,80,20\n0,40,20\n10,OUT,0\n"
    assert totals(read(pad, variant="indian", preset="pool-101")) == [{"Asha": 10, "Mei": 40, "Ravi": 120}]
    assert totals(read("Ida,Jon\nout,12\n7,Out\n")) == ONE


@pytest.mark.parametrize(
    "sheet",
    [
        "तारीख,खिलाड़ी,विजेता\n2025-03-04,Ida & Jon,Ida\n2025-03-05,Ida & Jon,Jon\n",
        "Date,Winner,Loser\n2025-03-04,Ida,Jon\n2025-03-05,Jon,Ida\n",
        "Date;Players;Winner\n2025-03-04;Ida, Jon and Kim;Ida\n2025-03-05;Ida & Jon;jon\n",
    ],
)
def test_a_list_may_name_its_winners(sheet):
    assert winners(read(sheet)) == [["Ida"], ["Jon"]]


@pytest.mark.parametrize(
    "sheet",
    [
        "Rummikub, 14 March 2025\nIda,Jon\n0,5\n",
        "Date:,14/03/2025\nRound,Ida,Jon\n1,0,5\n",
        "Rummikub 2025\nDate,Ida,Jon\n14 Mar,0,5\n",
        "Date,Ida,Jon\n2025\n14/3,0,5\n",
        "Year,Month,Day,Ida,Jon\n2025,3,14,0,5\n",
        "Day,Date,Ida,Jon\nFri,2025-03-14,0,5\n",
        pytest.param(workbook(**{"14 March 2025": [["Ida", "Jon"], [0, 5]]}), id="the tab's name"),
    ],
)
def test_the_date_is_found_wherever_it_is_written(sheet):
    assert days(read(sheet)) == ["2025-03-14"]


@pytest.mark.parametrize("title", ["Exported 2025-03-14", "Rummikub 3/4/2025", "Final on 14 March 2031"])
def test_a_title_that_does_not_plainly_date_the_play_is_passed_over(title):
    assert days(read(f"{title}\nIda,Jon\n0,5\n")) == ["2026-01-15"]


def test_a_summary_tab_adds_no_match_but_an_undated_pad_does():
    log = [["Date", "Ida", "Jon"], [date(2025, 3, 4), 0, 5]]
    overview, pad = [["Year", "Ida", "Jon"], [2025, 300, 512]], [["Ida", "Jon"], [7, 0]]
    reading = read(workbook(Games=log, Overview=overview, Tonight=pad))
    assert totals(reading) == [{"Ida": 0, "Jon": 5}, {"Ida": 7, "Jon": 0}]
    assert (codes(reading.skipped), codes(reading.warnings)) == (["overview"], ["undated_table"])


def test_a_tab_of_each_days_totals_does_not_count_its_matches_again():
    log = [["Date", "Ida", "Jon"], [date(2025, 3, 4), 0, 5]]
    sums = [["Date", "Player", "Total"], [date(2025, 3, 4), "Ida", 0], [None, "Jon", 5]]
    reading = read(workbook(Games=log, Sums=sums))
    assert (totals(reading), [remark.place.tab for remark in reading.skipped.listed]) == (
        [{"Ida": 0, "Jon": 5}],
        ["Sums"],
    )


DOUBTFUL = {
    "looks_whole": ("Ida,Jon\n45,102\n120,31\n", {"split": "rows"}, [["Ida"], ["Jon"]]),
    "gap_in_match": ("Ida,Jon\n0,15\n3,0\n\n40,0\n0,8\n", {"split": "gaps"}, [["Ida"], ["Jon"]]),
    "blank_winners": ("Date,Ida,Jon,Kim\n2025-03-04,,5,7\n,3,,9\n,,6,2\n", {"blank": "zero"}, [["Ida"]]),
    "only_zeros": ("Ida,Jon,Kim\n0,15,0\n4,0,0\n", {"columns": {"Kim": "ignore"}}, [["Ida"]]),
    "other_winner": ("Ida,Jon,Winner\n45,102,Jon\n", {"best": "highest"}, [["Jon"]]),
    "unread_column": ("Ida,Bet,Jon\n0,5,7\n9,0,9\n", {"columns": {"Bet": "player"}}, [["Bet"]]),
    "looks_counted": ("Ida,Jon\n2,0\n3,1\n1,2\n", {"best": "highest", "values": "scores"}, [["Ida"]]),
}


@pytest.mark.parametrize("doubt", DOUBTFUL)
def test_a_doubt_is_a_warning_that_a_choice_settles(doubt):
    sheet, choices, expected = DOUBTFUL[doubt]
    (warning,) = read(sheet).warnings.listed
    assert (warning.message.code, warning.choice in choices) == (doubt, True)
    settled = read(sheet, **choices)
    assert (winners(settled), codes(settled.warnings)) == (expected, [])


@pytest.mark.parametrize(
    ("sheet", "choice", "expected"),
    [
        ("Ida,Jon\nX,12\n7,x\n", "dash", [["Ida"]]),
        ("Ida,Jon\n,12\n7,\n", "blank", [["Ida"]]),
        ("Date,Ida,Jon\n2025-03-04,x,\n2025-03-05,,x\n", "blank", [["Ida"], ["Jon"]]),
    ],
)
def test_crosses_and_lone_cells_are_asked_about(sheet, choice, expected):
    assert read(sheet).obstacle.choice == choice
    assert winners(read(sheet, **{choice: "zero"})) == expected


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ("Date,Winner\n2025-03-04,Ida\n", "Row 1: The sheet names the winners, but not who else played."),
        (",Ida,Jon\n14 Mar,0,5\n21 Mar,3,0\n", "Row 2, column A: “14 Mar” has no year."),
        ("Player 1,Score 1,Player 2,Score 2\nIda,0,ida,4\n", "Row 2: ida has two scores in this round."),
        ("Player 1,Score 1,Player 2,Score 2\nIda,0,,7\n", "Row 2: “Player 2” is missing"),
        ("Player 1,Score 1,Player 2,Score 2\nIda,0,Jon,4\nIda,0,Kim,\n", "Row 3: “Score 2” is missing"),
        ("R1,R2,R3\n-40,12,100\n33,-40,-40\n", "No header was found."),
    ],
)
def test_what_cannot_be_known_is_named(sheet, cause):
    assert read(sheet).obstacle.render().startswith(cause)


@pytest.mark.parametrize(("won", "lost"), [("W", "L"), ("Won", "Lost"), ("WAAR", "ONWAAR"), ("ja", "nein")])
def test_someone_who_never_wins_has_still_played(won, lost):
    reading = read(f"Ida,Jon,Kim\n{won},{lost},{lost}\n{lost},{won},{lost}\n")
    assert winners(reading) == [["Ida"], ["Jon"]]
    assert [found.document["players"] for found in reading.matches] == [["Ida", "Jon", "Kim"]] * 2


def test_a_column_of_yes_and_no_beside_wins_is_no_player():
    assert winners(read("Ida,Jon,Paid\n1,0,yes\n0,1,no\n")) == [["Ida"], ["Jon"]]


@pytest.mark.parametrize(
    ("sheet", "choices", "warning"),
    [
        ("Ida,Jon,Kim\n0,12,l2\n7,0,1O\n", {}, "Column Kim: This column has numbers, but is not read as scores."),
        ("Ida,Jon\n0,20\n14,0\n14,25\n", {}, "Row 4: This row is read as a round. If it is a total, label it Total."),
        ("Ida,Jon,Kim\n0,5,3\n", {"columns": {"Kimm": "ignore"}}, "The file has no column or tab “Kimm”."),
        ("Ida,Jon\n0,5\n", {"skip_tabs": ["Old"]}, "The file has no column or tab “Old”."),
    ],
)
def test_a_slip_that_changes_the_result_is_pointed_out(sheet, choices, warning):
    assert [remark.render() for remark in read(sheet, **choices).warnings.listed] == [warning]


@pytest.mark.parametrize(
    "sheet",
    [
        "Date,Ida,Jon,Notes\n2025-03-04,0,5,Storm\n,3,0,Total chaos\n2025-03-05,0,1,\n",
        "Date,Player,Score,Notes\n2025-03-04,Ida,0,Storm\n,Jon,5,Total chaos\n2025-03-05,Ida,0,\n,Jon,1,\n",
    ],
)
def test_the_notes_beside_a_match_become_its_note(sheet):
    assert [found.details for found in read(sheet, variant="rummikub").matches] == [
        {"note": "Storm\nTotal chaos"},
        None,
    ]
