"""What holds in every game: endings, places, arrivals and departures, written rounds and results."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.samples import round_of
from tests.scoring.asking import fault, places, sheet, totals, written

ABC = ["A", "B", "C"]
FIRST = round_of(A="won", B=10, C=30)


def test_lines_follow_the_seats_and_standings_the_places():
    scored = sheet(round_of(C=3, A=9, B="won"), players=ABC)
    assert [line.player for line in scored.rounds[0].lines] == ABC
    assert [standing.player for standing in scored.standings] == ["B", "C", "A"]
    assert (scored.rounds[0].winners, scored.lowest_wins, scored.resets_totals) == (("B",), True, False)


def test_the_deal_passes_round_those_in_play():
    without_b = round_of(A="won", C=3)
    assert sheet(players=ABC).dealer == "A"
    assert sheet(FIRST).dealer == "B"
    assert sheet(FIRST, without_b | {"leaves": ["B"]}).dealer == "A"
    assert sheet(FIRST, finished=True).dealer is None


def test_a_match_ends_by_its_target_and_takes_no_further_round():
    assert not sheet(FIRST, rules={"target": 31}).finished
    assert sheet(FIRST, rules={"target": 30}).ended_by_rules
    assert not sheet(FIRST, finished=True).ended_by_rules
    assert fault(FIRST, FIRST, rules={"target": 30}) == ("match_over", 2, None)


def test_the_later_to_leave_is_placed_higher_and_then_the_total_decides():
    scored = sheet(
        round_of(A=50, B=60, C="won", D=2, E=1, F=9),
        round_of(A="won", B=1, F=9) | {"leaves": ["C", "D", "E"]},
        round_of(A="won", B=1) | {"leaves": ["F"]},
    )
    assert places(scored) == {"A": 1, "B": 2, "F": 3, "C": 4, "E": 5, "D": 6}
    assert (scored.in_play, scored.standings[-1].state) == (("A", "B"), "left")


def test_a_late_arrival_starts_on_the_worst_total_of_those_who_stay():
    scored = sheet(FIRST, round_of(A="won", B=1, D=2) | {"leaves": ["C"], "joins": ["D"]})
    line = scored.rounds[1].lines[-1]
    assert (line.total, [(each.code, each.amount) for each in line.adjustments]) == (12, [("late_arrival", 10)])


def test_where_the_highest_wins_the_worst_total_is_the_lowest():
    rounds = written(A=50, B=20), written(A=0, B=0, C=1) | {"joins": ["C"]}
    assert totals(sheet(*rounds, variant="free", rules={"lowest_wins": False}))["C"] == 21


def test_everyone_may_join_in_the_first_round():
    assert totals(sheet(FIRST | {"joins": ABC})) == {"A": 0, "B": 10, "C": 30}


def test_the_limit_on_players_counts_those_in_play():
    six, seven = round_of(A="won", B=1, C=1, D=1, E=1, F=1), round_of(A="won", B=1, C=1, D=1, E=1, F=1, G=1)
    replaced = round_of(A="won", B=1, C=1, D=1, E=1, G=1) | {"leaves": ["F"], "joins": ["G"]}
    assert len(sheet(six, replaced).players) == 7
    assert not sheet(six).open_to_newcomers
    assert fault(six, seven | {"joins": ["G"]}) == ("player_count", 2, None)


def test_the_box_follows_the_most_in_play_so_far():
    three_jokers = round_of(A="won", B={"hand": "J J"}, C={"hand": "J"}, D=1)
    assert fault(three_jokers) == ("too_many_copies", 1, "C")
    assert totals(sheet(round_of(A="won", B=1, C=1, D=1, E=1), three_jokers | {"leaves": ["E"]}))["B"] == 51


@pytest.mark.parametrize(
    ("second", "expected"),
    [
        (round_of(A="won", B=1), ("missing_player", 2, "C")),
        (round_of(A="won", B=1, C=1, Z=1), ("unknown_player", 2, "Z")),
        (round_of(A="won", B=1, C=1, c=1), ("duplicate_player", 2, "C")),
        (round_of(A="won", B="won", C=1), ("two_winners", 2, "B")),
        (round_of(A="won", B="sits_out", C="sits_out"), ("player_count", 2, None)),
        (round_of(A="won") | {"leaves": ["B", "C"]}, ("player_count", 2, None)),
        (FIRST | {"leaves": ["C"]}, ("not_in_play", 2, "C")),
        (FIRST | {"joins": ["C"]}, ("cannot_join", 2, "C")),
        (FIRST | {"leaves": ["C"], "joins": ["C"]}, ("cannot_join", 2, "C")),
        (FIRST | {"wild": "9"}, ("unexpected_field", 2, None)),
    ],
)
def test_an_impossible_round_is_refused(second, expected):
    assert fault(FIRST, second, players=ABC) == expected


def test_nobody_leaves_twice():
    leaving = round_of(A="won", B=1) | {"leaves": ["C"]}
    assert fault(FIRST, leaving, leaving) == ("not_in_play", 3, "C")


def test_sitting_out_counts_in_no_figure_and_can_carry_a_penalty():
    scored = sheet(round_of(A=5, B=7, C={"outcome": "sits_out", "adjust": {"amount": 20}}))
    sitter = scored.standings[-1]
    assert (sitter.total, sitter.rounds_played, sitter.tallies, scored.rounds[0].winners) == (20, 0, {}, ("A",))


def test_a_written_round_is_won_by_its_best_score():
    assert sheet(written(A=-3, B=-3, C=9)).rounds[0].winners == ("A", "B")
    assert sheet(written(A=-3, B=-3, C=6), preset="official").rounds[0].winners == ("C",)
    assert fault(written(A=-3, B=4), preset="official") == ("not_zero_sum", 1, None)


def test_a_free_game_has_its_own_title_and_only_written_scores():
    assert sheet(variant="free", rules={"name": " Canasta "}).rules.own_title() == "Canasta"
    assert fault(round_of(A="won", B=3), variant="free") == ("unknown_outcome", 1, "A")
    assert fault(variant="free", rules={"name": "x" * 61})[0] == "bad_name"


def result(*rows, **more):
    return {"players": [row["player"] for row in rows], "result": list(rows), **more}


def test_named_winners_come_first_then_totals_then_those_without():
    rows = [{"player": "A"}, {"player": "B", "total": 1}, {"player": "C", "won": True, "total": 99}]
    scored = sheet(**result(*rows, {"player": "D", "won": True}, {"player": "E"}))
    assert places(scored) == {"C": 1, "D": 1, "B": 3, "A": 4, "E": 4}
    assert totals(scored)["A"] is None


def test_a_result_must_be_complete():
    winner = {"player": "A", "won": True}
    assert fault(**result({"player": "A", "total": 3}, {"player": "B"})) == ("no_winner", None, "B")
    assert fault(players=["A", "B"], result=[winner]) == ("missing_player", None, "B")
    assert fault(round_of(A="won", B=1), **result(winner, {"player": "B"}))[0] == "rounds_and_result"


RACKS = st.lists(st.integers(1, 9) | st.just("unopened"), min_size=4, max_size=4)


@given(st.lists(st.tuples(RACKS, st.sampled_from([None, *"ABCD"]), st.integers(-9, 9)), min_size=1, max_size=4))
def test_zero_sum_rounds_add_to_zero_and_totals_follow_the_lines(deals):
    rounds = [
        round_of(**dict(zip("ABCD", racks, strict=True)) | ({out: "won"} if out else {})) for racks, out, _ in deals
    ]
    for round_, (_, _, penalty) in zip(rounds, deals, strict=True):
        round_["entries"][0]["adjust"] = {"amount": penalty}
    scored, running = sheet(*rounds, preset="tournament"), dict.fromkeys("ABCD", 0)
    for round_ in scored.rounds:
        assert sum(line.score for line in round_.lines) == 0
        for line in round_.lines:
            running[line.player] += line.score + sum(each.amount for each in line.adjustments)
            assert line.total == running[line.player]
    assert running == totals(scored)
