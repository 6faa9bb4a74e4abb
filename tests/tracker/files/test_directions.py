"""Which way a sheet's scores run, and what its words are worth."""

import pytest

from tests.tracker.files.helpers import codes, read, sample, sheets, totals, winners

MIXED = "Ida,Jon,Kim\n30,-5,-19\n-6,40,-11\n"


@pytest.mark.parametrize(("variant", "preset"), [("rummikub", "official"), ("indian", "points")])
def test_rows_that_add_up_to_zero_choose_the_zero_sum_preset_and_say_so(variant, preset):
    reading = read(sample("avond.csv"), variant=variant)
    assert (sheets(reading)[0].preset, codes(reading.warnings)) == (preset, ["zero_sum_preset"])
    assert f"“{preset.title()}" in reading.warnings.listed[0].render()


def test_penalties_written_with_a_minus_do_not_crown_the_biggest_loser():
    reading = read("Ida,Jon\n0,-25\n-4,0\n")
    assert (winners(reading), codes(reading.warnings)) == ([["Ida"]], ["signs_dropped"])


@pytest.mark.parametrize(
    ("sheet", "choices"),
    [(MIXED, {}), (MIXED, {"variant": "free"}), (sample("avond.csv"), {"preset": "classic"})],
)
def test_other_negative_scores_ask_who_wins(sheet, choices):
    assert read(sheet, **choices).obstacle.choice == "best"


def test_the_answer_is_followed():
    assert winners(read(MIXED, best="highest")) == [["Jon"]]
    assert winners(read(MIXED, best="lowest")) == [["Kim"]]


def test_a_zero_sum_sheet_whose_winner_seems_to_be_negative_gets_a_warning():
    assert "looks_inverted" in codes(read("Ida,Jon,Kim\n-24,5,19\n6,-17,11\n").warnings)


def test_a_row_that_does_not_add_up_can_be_skipped():
    reading = read(sample("typo.csv"), skip_bad_rows=True)
    assert totals(reading) == [{"Ida": 9, "Jon": 11, "Kim": -20}]
    assert [remark.place.row for remark in reading.skipped.listed] == [4]


def test_words_take_the_presets_value():
    assert totals(read(sample("pad.csv"), variant="indian", preset="pool-201")) == [
        {"Ravi": 32, "Asha": 62, "Mei": 114}
    ]
    assert totals(read("Ida,Jon\ndrop,20\n-7,7\n", variant="indian")) == [{"Jon": 27, "Ida": -27}]


def test_never_opened_costs_more_against_a_hunt():
    reading = read("Arta,Dren\nHunt,Never opened\nclosed,never opened\n5,-40\n", variant="zhol")
    assert totals(reading) == [{"Arta": -175, "Dren": 260}]


def test_a_word_of_another_game_is_a_bad_row():
    assert codes(read("Ida,Jon\n0,Hunt\n").bad_rows) == ["unknown_word"]


@pytest.mark.parametrize(("variant", "preset", "row"), [("zhol", "classic", "-40,9"), ("indian", "deals", "-9,9")])
def test_a_sheet_longer_than_its_preset_has_no_set_number_of_rounds(variant, preset, row):
    (sheet,) = sheets(read("Ida,Jon\n" + f"{row}\n" * 9, variant=variant, preset=preset))
    assert (sheet.rules.rounds, len(sheet.rounds), sheet.finished) == (None, 9, True)


@pytest.mark.parametrize(
    ("sheet", "variant", "warns"),
    [
        (sample("running.csv"), "rummikub", True),
        ("Ida,Jon,Kim\n-40,30,100\n-15,-10,200\n85,12,160\n45,60,175\n", "zhol", True),
        ("Ida,Jon\n0,14\n22,0\n0,31\n", "rummikub", False),
        ("Ida,Jon\n0,5\n0,14\n0,31\n", "rummikub", False),
    ],
)
def test_what_looks_like_running_totals_gets_a_warning(sheet, variant, warns):
    assert ("looks_running" in codes(read(sheet, variant=variant).warnings)) == warns


def test_a_dash_is_asked_about():
    sheet = "Date,Ida,Jon,Kim\n2025-03-04,-,9,0\n"
    assert read(sheet).obstacle.render().startswith("Row 2, column Ida: “-” can mean")
    assert totals(read(sheet, dash="absent")) == [{"Kim": 0, "Jon": 9}]
    assert totals(read(sheet, dash="zero")) == [{"Ida": 0, "Kim": 0, "Jon": 9}]
