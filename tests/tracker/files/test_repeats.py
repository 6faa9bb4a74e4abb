"""The same file again adds nothing, new rows are added, and a changed match is an update."""

import json
from datetime import date

import pytest

from tests.tracker.files.helpers import counts, imported, sample, stored_totals, workbook
from tracker.files.formats.choices import Choices
from tracker.files.imports import batches
from tracker.groups.players import change_player
from tracker.matches import actions as match_actions
from tracker.models.matches import Match
from tracker.models.players import Player

LOG = "Date,Ida,Jon\n2025-03-04,0,9\n,4,0\n2025-03-11,0,2\n2025-03-18,7,0\n"
PAD = "Ida,Jon\n0,9\n4,0\n0,2\n"
WINS = sample("wins.csv").decode()


@pytest.mark.parametrize(
    ("before", "after", "outcome"),
    [
        pytest.param(LOG, LOG.replace(",", ";").upper(), (0, 0, 3), id="saved another way"),
        pytest.param(LOG, "Date,Jon,Ida\n2025-03-11,2,0\n", (0, 0, 1), id="columns swapped"),
        pytest.param(LOG, LOG + "2025-03-25,0,2\n", (1, 0, 3), id="a new match"),
        pytest.param(LOG, LOG + ",0,5\n", (0, 1, 2), id="a new round"),
        pytest.param(LOG, LOG.replace("7,0", "0,7"), (0, 1, 2), id="scores corrected"),
        pytest.param(LOG, LOG.replace("03-11", "03-12"), (0, 1, 2), id="a date corrected"),
        pytest.param(LOG, LOG.replace("Jon", "John"), (0, 3, 0), id="a name corrected"),
        pytest.param(LOG, LOG.replace("Jon", "Jon,Kim").replace("7,0", "7,0,3"), (0, 1, 2), id="a player added"),
        pytest.param(LOG, "Date,Ida,Jon\n2026-01-06,0,2\n", (1, 0, 0), id="next year's sheet, with equal scores"),
        pytest.param(PAD, PAD + "3,0\n", (0, 1, 0), id="a pad that has grown"),
        pytest.param(PAD, PAD.replace("4,0", "14,0"), (0, 1, 0), id="a pad corrected"),
        pytest.param(PAD, "Ida,Jon\n0,3\n8,0\n0,30\n", (1, 0, 0), id="next week's pad"),
        pytest.param(WINS, WINS + "10/20/2024,1,0,0,\n", (1, 0, 3), id="one more identical game"),
        pytest.param(WINS, WINS.replace("0,,1,0", "1,,0,0", 1), (0, 1, 2), id="a winner corrected"),
    ],
)
def test_a_sheet_that_comes_back(group, owner, before, after, outcome):
    first = counts(imported(group, owner, before))[0]
    assert counts(imported(group, owner, after)) == outcome
    assert Match.objects.count() == first + outcome[0]
    assert counts(imported(group, owner, after)) == (0, 0, sum(outcome))


def test_another_game_on_the_same_day_is_no_update(group, owner):
    imported(group, owner, "Date,Ida,Jon\n2025-03-04,0,9\n")
    assert counts(imported(group, owner, "Date,Ida,Jon\n2025-03-04,0,20\n", variant="indian")) == (1, 0, 0)


def test_two_pads_of_one_evening_are_two_matches(group, owner):
    imported(group, owner, "Ida,Jon\n0,9\n", date=date(2025, 3, 4))
    assert counts(imported(group, owner, "Ida,Jon\n0,20\n", date=date(2025, 3, 4))) == (1, 0, 0)


@pytest.mark.parametrize("choices", [{"dates": "mdy"}, {"dates": "dmy", "variant": "zhol"}])
def test_the_same_file_read_another_way_updates(group, owner, choices):
    imported(group, owner, sample("dates-ambiguous.csv"), dates="dmy")
    assert counts(imported(group, owner, sample("dates-ambiguous.csv"), **choices)) == (0, 2, 0)


def test_an_update_keeps_the_match_its_note_and_its_history(group, owner):
    imported(group, owner, PAD)
    match = match_actions.replace(Match.objects.get(), owner, note="At Oma's").match
    imported(group, owner, PAD + "3,0\n")
    match.refresh_from_db()
    assert (match.note, match.round_count, match.version, match.changes.count()) == ("At Oma's", 4, 3, 2)
    assert stored_totals(group) == [{"Ida": 7, "Jon": 11}]
    assert list(match.seats.values_list("total", flat=True)) == [7, 11]


@pytest.mark.parametrize(("changed", "totals"), [("keep", [4]), ("add", [4, 7])])
def test_a_changed_match_can_be_kept_or_added_instead(group, owner, changed, totals):
    imported(group, owner, PAD)
    imported(group, owner, PAD + "3,0\n", changed=changed)
    assert [each["Ida"] for each in stored_totals(group)] == totals


def test_the_same_file_undoes_no_rename_correction_or_deletion(group, owner):
    imported(group, owner, LOG)
    change_player(Player.objects.get(name="Jon"), name="Jonas")
    match_actions.delete(Match.objects.get(played_on="2025-03-11"), owner)
    assert counts(imported(group, owner, LOG + "2025-03-25,0,1\n")) == (1, 0, 3)
    assert [each["Jonas"] for each in stored_totals(group)] == [9, 0, 1]


def test_a_play_is_known_by_its_id_whatever_has_changed(group, owner):
    imported(group, owner, sample("bgstats.json"))
    export = json.loads(sample("bgstats.json"))
    export["plays"][0] |= {"playDate": "2025-06-01 10:00:00", "playerScores": export["plays"][2]["playerScores"]}
    assert counts(imported(group, owner, json.dumps(export))) == (0, 1, 2)
    assert Match.objects.latest("played_at").played_on == date(2025, 6, 1)


@pytest.mark.parametrize("is_previewed", [False, True])
def test_the_date_given_to_a_sheet_is_not_given_to_rows_that_come_later(group, owner, is_previewed):
    day, longer = date(2025, 3, 4), PAD + "31,0\n"
    imported(group, owner, PAD, date=day, split="rows")
    if is_previewed:
        batches.accept(batches.upload(group, owner, "", longer.encode(), Choices()))
    else:
        imported(group, owner, longer)
    days = Match.objects.order_by("played_at").values_list("played_on", flat=True)
    assert list(days.all()) == [day, day, day, group.today()]
    assert counts(imported(group, owner, longer)) == (0, 0, 4)
    assert list(days.all()) == [day, day, day, group.today()]


def test_a_new_row_keeps_its_own_date_though_that_day_was_once_given_by_hand(group, owner):
    day, old = date(2025, 3, 4), [["Ida", "Jon"], [0, 9], [4, 0]]
    log = [["Date", "Ida", "Jon"], ["2025-03-01", 0, 5], ["2025-03-02", 6, 0]]
    imported(group, owner, workbook(Old=old, Log=log), date=day)
    imported(group, owner, workbook(Old=old, Log=[*log, ["2025-03-04", 0, 77]]))
    assert Match.objects.get(seats__total=77).played_on == day
