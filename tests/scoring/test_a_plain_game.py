"""What a game gets without declaring it."""

import pytest

from scoring.game import Game
from scoring.games import GAMES
from scoring.outcomes import HELD, WON
from scoring.rules import Rules, Terms
from tests.samples import round_of
from tests.scoring.asking import fault, sheet, totals


class HighestWins(Rules):
    def terms(self):
        return Terms(lowest_wins=False)


PLAIN = Game(name="plain", title="", blurb="", rules_type=HighestWins, own_outcomes=(WON, HELD), allows_blocked=True)


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(GAMES, "plain", PLAIN)


def test_each_outcome_has_a_button():
    assert [choice.key for choice in PLAIN.choices(PLAIN.rules())] == ["won", "held", "sits_out"]


def test_points_are_scored_as_they_are_given():
    assert totals(sheet(round_of(A="won", B=7), variant="plain")) == {"A": 0, "B": 7}


def test_a_blocked_round_is_won_in_the_direction_of_the_match():
    assert sheet(round_of(A=3, B=7), variant="plain").rounds[0].winners == ("B",)


def test_a_game_without_pieces_takes_no_hand():
    assert fault(round_of(A="won", B={"hand": "7H"}), variant="plain") == ("unexpected_field", 1, "B")
