"""The shapes that sheets come in, and which rows are one match."""

from datetime import date

import pytest

from tests.tracker.files.helpers import codes, days, read, sample, sheets, totals, winners, workbook


def test_a_clubs_workbook_is_parted_by_table_and_its_other_tabs_are_passed_over():
    names = [f"Player {letter}" for letter in "ABCDEFGHIJKLMN"]
    blank = [None] * 12
    night = [["Date", "Table", *names], [date(2025, 3, 4), 1, 0, 9], [None, None, 4, 0], [None, 2, *blank, 0, 6]]
    night.append([None, 3, *blank, 8, 0])
    reading = read(
        workbook(Standings=[["Name", "Points"], ["Player A", 4], ["Player B", 9]], March=night, Notes=[["Tea"]])
    )
    assert totals(reading) == [
        {"Player A": 4, "Player B": 9},
        {"Player M": 0, "Player N": 6},
        {"Player N": 0, "Player M": 8},
    ]
    assert [remark.place.tab for remark in reading.skipped.listed] == ["Standings", "Notes"]


def test_a_tab_can_be_left_out():
    data = workbook(One=[["Ida", "Jon"], [0, 5]], Two=[["Ida", "Jon"], [7, 0]])
    assert totals(read(data, skip_tabs=["one"])) == [{"Ida": 7, "Jon": 0}]


@pytest.mark.parametrize("words", ["Datum,Ronde,Totaal", "Data,Raundi,Gjithsej", "DATUM,Runde,Summe:"])
def test_headers_come_in_four_languages(words):
    day, round_, total = words.split(",")
    reading = read(f"{day},{round_},Ida,Jon,{total}\n2025-03-04,5,0,9,9\n,6,4,0,4\n,{total},4,9,13\n")
    assert (totals(reading), days(reading), codes(reading.warnings)) == ([{"Ida": 4, "Jon": 9}], ["2025-03-04"], [])


def test_people_whose_names_are_words_in_another_language_are_players():
    assert totals(read("Dita,Dora,Dag\n0,5,7\n")) == [{"Dita": 0, "Dora": 5, "Dag": 7}]


def test_a_first_column_of_negative_scores_is_no_round_number():
    assert totals(read("Ida,Jon\n-1,1\n-2,2\n-4,4\n")) == [{"Jon": 7, "Ida": -7}]


def test_a_round_that_happens_to_equal_the_sum_above_it_is_kept():
    reading = read("Ida,Jon\n0,20\n0,20\n0,40\n")
    assert (totals(reading), codes(reading.warnings)) == ([{"Ida": 0, "Jon": 80}], ["perhaps_total"])


def test_pads_below_one_another_are_a_match_each_with_the_date_above_them():
    pads = "2025-03-04\nRound,Ida,Jon\n1,0,9\nTotal,0,9\n\n2025-03-11\nRound,Ida,Kim\n1,4,0\nTotal,4,0\n"
    reading = read(pads)
    assert (totals(reading), days(reading)) == (
        [{"Ida": 0, "Jon": 9}, {"Ida": 4, "Kim": 0}],
        ["2025-03-04", "2025-03-11"],
    )


def test_round_one_again_starts_another_match():
    assert totals(read("Round,Ida,Jon\n1,0,9\n2,4,0\n1,0,2\n")) == [{"Ida": 4, "Jon": 9}, {"Ida": 0, "Jon": 2}]


def test_a_blank_on_a_pad_sits_the_round_out_and_says_so():
    reading = read("Round,Ida,Jon,Kim\n1,0,9,3\n2,4,0,\n")
    assert [line.outcome for line in sheets(reading)[0].rounds[1].lines] == ["written", "written", "sits_out"]
    assert reading.warnings.listed[0].render() == "Row 3: Kim has no score here, and sits this round out."


@pytest.mark.parametrize("first", ["Round", "Date"])
def test_a_blank_in_a_pool_is_a_player_who_is_out_and_a_later_score_a_rejoin(first):
    rows = ["0,80,20", "0,80,20", "0,80,30", "80,,0", "80,,0"]
    label = {"Round": lambda number: number, "Date": lambda number: "2025-03-04"}[first]
    sheet = f"{first},Ida,Jon,Kim\n" + "".join(f"{label(number)},{row}\n" for number, row in enumerate(rows, 1))
    (pool,) = sheets(read(sheet, variant="indian", preset="pool-101"))
    assert pool.rounds[2].joins == ("Jon",)
    assert [(each.player, each.total) for each in pool.standings] == [("Kim", 70), ("Ida", 160), ("Jon", 121)]


@pytest.mark.parametrize(
    ("sheet", "code"),
    [
        ("Ida,Jon\n0,9\n4,0\n0,2\n4,11\n", "unlabelled_total"),
        ("Ida,Jon,Kim,Samen\n0,4,5,9\n4,0,3,7\n2,9,0,11\n", "sum_column"),
        ("Manche,Ida,Jon\n1,0,9\n2,4,0\n3,0,2\n", "counting_column"),
    ],
)
def test_sums_and_counts_without_a_known_label_are_not_taken_for_scores(sheet, code):
    reading = read(sheet)
    assert codes(reading.warnings) == [code]
    assert {"Ida", "Jon"} <= totals(reading)[0].keys() <= {"Ida", "Jon", "Kim"}
    assert totals(reading)[0]["Ida"] in (4, 6)


def test_a_columns_role_can_be_changed():
    sheet = "Lap,Ida,Jon,Tea\n7,0,9,2\n8,4,0,3\n"
    assert totals(read(sheet, columns={"Lap": "match", "Tea": "ignore"})) == [
        {"Ida": 0, "Jon": 9},
        {"Ida": 4, "Jon": 0},
    ]


def test_two_columns_of_one_name_are_refused():
    assert read("Ida,Jon,ida\n0,5,7\n").obstacle.render() == "Row 1, column ida: Two columns are headed ida."


def test_a_long_list_may_be_sorted_by_name():
    rows = ["Round,Player,Score", "1,Ida,0", "2,Ida,4", "1,Jon,9", "2,JON.,0", "1,Kim,3", "2,Kim,5"]
    assert totals(read("\n".join(rows))) == [{"Ida": 4, "Kim": 8, "Jon": 9}]


def test_a_long_list_without_match_numbers_keeps_two_tables_apart():
    rows = ["1,Ida,0", "1,Jon,9", "2,Ida,4", "2,Jon,0", "1,Kim,3", "1,Lea,0"]
    reading = read("Date,Round,Player,Score\n" + "".join(f"2025-03-04,{row}\n" for row in rows))
    assert totals(reading) == [{"Ida": 4, "Jon": 9}, {"Kim": 3, "Lea": 0}]


def test_a_long_list_without_rounds_starts_one_when_a_name_comes_again():
    (sheet,) = sheets(read("Name,Points\nIda,0\nJon,9\nIda,4\nJon,0\n"))
    assert [[line.score for line in each.lines] for each in sheet.rounds] == [[0, 9], [4, 0]]


def test_a_second_score_in_one_round_of_one_match_is_a_bad_row():
    reading = read("Match,Round,Player,Score\n1,1,Ida,0\n1,1,Jon,9\n1,1,Jon,7\n")
    assert reading.bad_rows.listed[0].render() == "Row 4: Jon has two scores in this round."


@pytest.mark.parametrize("header", ["Player,1,2", ",R1,R2", "Naam,Ronde 1,Ronde 2", "Round,1,2"])
def test_players_may_be_rows(header):
    assert totals(read(f"{header}\nIda,0,4\nJon,9,0\n")) == [{"Ida": 4, "Jon": 9}]


def test_players_as_rows_name_the_cell_at_fault():
    assert read("Player,R1,R2\nIda,0,4\nJon,9,x\n").obstacle.render().startswith("Row 3, column R2: “x”")


def test_dates_may_head_the_columns():
    reading = read("Player,4/3/2025,18/3/2025\nIda,0,4\nJon,9,0\n")
    assert (days(reading), winners(reading)) == (["2025-03-04", "2025-03-18"], [["Ida"], ["Jon"]])


def test_a_slip_in_a_list_of_wins_is_a_bad_row_and_does_not_turn_it_into_scores():
    reading = read(sample("wins.csv") + b"10/21/2024,11,0,0,\n")
    assert codes(reading.bad_rows) == ["bad_win"]


def test_a_game_column_gives_each_row_its_game():
    reading = read("Date,Game,Ida,Jon\n2025-03-04,Zhol,-40,9\n,Canasta,300,20\n", variant=None)
    assert [(sheet.variant, sheet.rules.own_title()) for sheet in sheets(reading)] == [
        ("zhol", ""),
        ("free", "Canasta"),
    ]


def test_a_title_tells_the_game():
    assert sheets(read(sample("avond.csv"), variant=None))[0].variant == "rummikub"


def test_a_sheet_without_dates_takes_the_one_given_or_today():
    assert days(read(sample("running.csv"))) == ["2026-01-15"]
    assert days(read(sample("running.csv"), date=date(2025, 3, 4))) == ["2025-03-04"]


def test_the_future_is_a_bad_row():
    assert codes(read("Date,Ida,Jon\n2026-01-16,0,5\n").bad_rows) == ["future_date"]
