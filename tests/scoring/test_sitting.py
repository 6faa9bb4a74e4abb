from fractions import Fraction

from scoring.games import find_game
from scoring.sitting import combine
from scoring.stats.reading import finished
from tests.scoring.asking import sheet, written


def match(*rounds, **more):
    scored = sheet(*rounds, **{"variant": "free", "finished": True} | more)
    return finished(scored, find_game(scored.variant), scored.players, "id", "2025-03-14")


def places(combined):
    return [(line.player, line.place) for line in combined.lines]


def test_wins_come_first_and_then_points():
    combined = combine([match(written(A=0, B=1, C=2)), match(written(A=90, B=5, C=1)), match(written(A=1, B=2, C=3))])
    assert [line[:5] for line in combined.lines] == [("A", 1, 3, 2, 91), ("C", 2, 3, 1, 6), ("B", 3, 3, 0, 8)]
    assert (combined.tiebreak, combined.is_even) == ("round", True)


def test_where_the_highest_total_wins_more_points_are_better():
    highest = {"rules": {"lowest_wins": False}}
    assert places(combine([match(written(A=9, B=1, C=2), **highest)])) == [("A", 1), ("C", 2), ("B", 3)]


def test_playing_less_is_no_way_to_fewer_points():
    combined = combine([match(written(A=0, B=10, C=15)), match(written(A=0, B=10))])
    assert (places(combined), combined.is_even) == ([("A", 1), ("B", 2), ("C", 3)], False)


def test_what_a_latecomer_starts_on_is_not_held_against_them():
    late = match(written(A=0, B=55), written(A=9, B=0, C=8) | {"joins": ["C"]}, players=["A", "B", "C"])
    assert {line.player: (line.points, line.average) for line in combine([late]).lines}["C"] == (8, 8)


def test_equals_share_a_place():
    combined = combine([match(written(A=0, B=5, C=9)), match(written(A=5, B=0, C=9))])
    assert places(combined) == [("A", 1), ("B", 1), ("C", 3)]


def test_points_of_different_games_are_not_added_up():
    combined = combine([match(written(A=0, B=1, C=2)), match(written(A=0, B=500, C=500), rules={"name": "Other"})])
    assert combined.tiebreak == "place"
    assert [(line.points, line.average) for line in combined.lines] == [(None, 1), (None, 2), (None, Fraction(5, 2))]


def test_a_pool_goes_by_places():
    assert combine([match(written(A=0, B=10), variant="indian", preset="pool-101")]).tiebreak == "place"


def test_results_without_rounds_go_by_their_totals_if_they_have_any():
    with_totals = match(players=["A", "B"], result=[{"player": "A", "total": 3}, {"player": "B", "total": 8}])
    without = match(players=["A", "B"], result=[{"player": "A", "won": True}, {"player": "B"}])
    assert (combine([with_totals]).tiebreak, combine([with_totals, without]).tiebreak) == ("match", "place")


def test_no_matches_give_no_standings():
    assert combine([]).lines == ()
