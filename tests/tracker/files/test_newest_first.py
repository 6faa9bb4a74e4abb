"""Sheets that list the latest round first."""

import pytest

from tests.tracker.files.helpers import codes, imported, read, sheets, stored_totals, totals


def jons_scores(reading):
    return [
        [line.score for round_ in sheet.rounds for line in round_.lines if line.player == "Jon"]
        for sheet in sheets(reading)
    ]


@pytest.mark.parametrize(
    "content",
    [
        "Round,Player,Score\n2,Ida,4\n3,Ida,0\n1,Ida,0\n1,Jon,9\n3,Jon,3\n2,Jon,0\n",
        "Player,R3,R2,R1,Total\nIda,0,4,0,4\nJon,3,0,9,12\n",
        "Round,Player,Score\n3,Ida,0\n3,Jon,3\n2,Ida,4\n2,Jon,0\n1,Ida,0\n1,Jon,9\n",
    ],
)
def test_with_a_row_per_player_rounds_are_stored_by_their_numbers(content):
    reading = read(content)
    assert (jons_scores(reading), codes(reading.warnings)) == ([[9, 0, 3]], [])


def test_rounds_that_count_down_are_stored_in_the_order_of_play():
    reading = read("Round,Ida,Jon\n3,0,3\n2,4,0\n1,0,9\nTotal,4,12\n")
    assert (jons_scores(reading), codes(reading.warnings)) == ([[9, 0, 3]], ["counts_down"])


def test_matches_of_one_day_that_count_down_keep_their_own_rounds():
    reading = read("Round,Ida,Jon\n2,0,7\n1,8,0\n3,0,3\n2,4,0\n1,0,9\n")
    assert jons_scores(reading) == [[9, 0, 3], [0, 7]]


def test_running_totals_that_count_down_end_at_the_top():
    reading = read("Round,Ida,Jon\n3,4,12\n2,4,9\n1,0,9\n", values="running_totals")
    assert totals(reading) == [{"Ida": 4, "Jon": 12}]


def test_a_last_match_of_one_round_is_no_countdown():
    reading = read("Round,Ida,Jon\n1,0,9\n2,4,0\n1,0,3\n")
    assert (jons_scores(reading), codes(reading.warnings)) == ([[9, 0], [3]], [])


def test_a_sheet_that_grows_at_the_top_updates_its_match(group, owner):
    imported(group, owner, "Date,Round,Ida,Jon\n2025-03-14,2,4,0\n2025-03-14,1,0,9\n")
    imported(group, owner, "Date,Round,Ida,Jon\n2025-03-14,3,0,3\n2025-03-14,2,4,0\n2025-03-14,1,0,9\n")
    assert stored_totals(group) == [{"Ida": 4, "Jon": 12}]


@pytest.mark.parametrize("more", ["", "2025-03-21,1,5,0\n"])
@pytest.mark.parametrize("rounds", ["3,0,3 2,4,0 1,0,9", "2,0,7 1,8,0 3,0,3 2,4,0 1,0,9"])
def test_a_sheet_that_a_release_stored_top_down_does_not_count_twice(group, owner, monkeypatch, rounds, more):
    sheet = "Date,Round,Ida,Jon\n" + "".join(f"2025-03-14,{row}\n" for row in rounds.split())
    with monkeypatch.context() as released:
        released.setattr("tracker.files.formats.sheets.matches.turn_countdowns", lambda rows: [])
        imported(group, owner, sheet)
    before = sum(each["Jon"] for each in stored_totals(group))
    imported(group, owner, sheet + more)
    assert sum(each["Jon"] for each in stored_totals(group)) == before
