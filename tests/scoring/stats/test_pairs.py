from scoring.stats.pairs import Pairs
from tests.scoring.stats.played import fold, racks, winner_only


def duels(other, won, lost):
    return [winner_only("Jon", other)] * won + [winner_only(other, "Jon")] * lost


def test_every_pair_at_a_table_is_ahead_level_or_behind():
    pairs = fold(Pairs(), racks(Kim=0, Jon=5, Ida=5), racks(Kim=9, Jon=0, Ida=5), racks(Jon=0, Ida=5))
    assert pairs.opponents("Jon") == {"Ida": (2, 1, 0), "Kim": (1, 0, 1)}
    assert pairs.between("Ida", "Jon") == (0, 1, 2)
    assert pairs.between("Ida", "Lou").matches == 0


def test_a_level_finish_counts_half():
    assert fold(Pairs(), racks(Ida=0, Jon=5), racks(Ida=5, Jon=5)).between("Ida", "Jon").share == 0.75


def test_rivals_are_those_with_the_most_lopsided_balance():
    pairs = fold(Pairs(), *duels("Ida", 1, 4), *duels("Kim", 4, 6), *duels("Lou", 5, 0), *duels("Max", 6, 1))
    assert pairs.rivals("Jon") == ("Ida", "Lou")
    assert pairs.rivals("Jon", aside={"Ida", "Lou"}) == ("Kim", "Max")


def test_a_rivalry_takes_five_matches_and_a_balance_that_leans():
    assert fold(Pairs(), *duels("Ida", 0, 4), *duels("Kim", 3, 3)).rivals("Jon") == (None, None)


def test_of_two_equal_balances_the_longer_rivalry_counts():
    assert fold(Pairs(), *duels("Ida", 0, 6), *duels("Kim", 0, 5)).rivals("Jon") == ("Ida", None)
