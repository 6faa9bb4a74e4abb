import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring.transfers import settle
from tests.samples import round_of
from tests.scoring.asking import fault, sheet, written

POOL = {"variant": "indian", "preset": "pool-101", "finished": True}


def balances(*rounds, stakes, **more):
    return dict(sheet(*rounds, stakes={"currency": "EUR", **stakes}, **more).settlement.balances)


def test_chips_and_house_penalties_are_not_played_for():
    round_ = round_of(A="won", B={"points": 30, "adjust": {"amount": -5}})
    assert balances(round_, stakes={"point_value": 10}, variant="indian", preset="deals") == {"A": 300, "B": -300}


def test_losers_pay_the_difference_and_earlier_seats_get_the_remainder():
    assert balances(written(A=4, B=9, C=4), stakes={"point_value": 1}) == {"A": 3, "B": -5, "C": 2}
    highest_wins = {"variant": "free", "rules": {"lowest_wins": False}}
    assert balances(written(A=4, B=9), stakes={"point_value": 2}, **highest_wins) == {"A": -10, "B": 10}


def test_one_who_left_on_a_better_total_pays_nothing():
    rounds = written(A=5, B=8, C=0), written(A=1, B=1) | {"leaves": ["C"]}
    assert balances(*rounds, stakes={"point_value": 1}) == {"A": 3, "B": -3, "C": 0}


def test_a_rejoin_can_have_its_own_fee():
    rounds = written(A=0, B=1, C=101), written(A=0, B=101, C=101) | {"joins": ["C"]}
    assert balances(*rounds, stakes={"entry_fee": 10, "rejoin_fee": 0}, **POOL) == {"A": 20, "B": -10, "C": -10}


def test_an_equal_split_is_among_those_still_in():
    stakes = {"entry_fee": 5, "split": "equal"}
    assert balances(written(A=90, B=0, C=101), stakes=stakes, **POOL) == {"A": 3, "B": 2, "C": -5}


def test_drops_are_scaled_down_when_the_pot_is_too_small():
    stakes = {"entry_fee": 100, "split": "drops"}
    assert balances(written(A=0, B=60, C=100), stakes=stakes, **POOL) == {"A": 115, "B": -15, "C": -100}


def test_a_pool_that_all_went_out_of_pays_its_winner():
    assert balances(written(A=120, B=110), stakes={"entry_fee": 5, "split": "drops"}, **POOL) == {"A": -5, "B": 5}


def test_the_sheet_says_who_pays_whom():
    assert sheet(written(A=0, B=7), stakes={"currency": "eur", "point_value": 5}).as_dict()["settlement"] == {
        "currency": "EUR",
        "balances": [{"player": "A", "amount": 35}, {"player": "B", "amount": -35}],
        "transfers": [{"from": "B", "to": "A", "amount": 35}],
    }


@pytest.mark.parametrize(
    ("stakes", "match"),
    [
        ({"split": "equal"}, {}),
        ({"split": "drops"}, POOL | {"rules": {"first_drop": 0}}),
        ({"point_value": 1}, {"result": [{"player": "A", "won": True}, {"player": "B"}]}),
        ({"point_value": 1}, {"preset": "official", "result": [{"player": name, "total": 3} for name in "AB"]}),
    ],
)
def test_stakes_that_cannot_be_settled_are_refused(stakes, match):
    assert fault(players=["A", "B"], stakes={"currency": "EUR", **stakes}, **match)[0] == "bad_stakes"


def test_equal_debts_are_paired_off():
    assert len(settle("EUR", {"A": -5, "B": -4, "C": -3, "D": 7, "E": 5}).transfers) == 3


@given(
    st.lists(st.integers(0, 130), min_size=2, max_size=6),
    st.fixed_dictionaries(
        {}, optional={"point_value": st.integers(0, 7), "entry_fee": st.integers(0, 99), "split": st.just("drops")}
    ),
)
def test_balances_add_to_zero_and_fewer_transfers_than_players_clear_them(scores, stakes):
    round_ = written(**dict(zip("ABCDEF", scores, strict=False)))
    settlement = sheet(round_, stakes={"currency": "INR", **stakes}, **POOL).settlement
    owed = dict(settlement.balances)
    assert sum(owed.values()) == 0
    for payer, payee, amount in settlement.transfers:
        assert amount > 0
        owed[payer] += amount
        owed[payee] -= amount
    assert not any(owed.values())
    assert len(settlement.transfers) < len(scores)
