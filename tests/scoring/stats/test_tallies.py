import pytest

from scoring.stats.figures import Figures
from tests.samples import round_of
from tests.scoring.stats.played import HIGH, LOW, fold, match, racks, read, winner_only

WIN, LOSS = racks(Ida=0, Jon=5), racks(Ida=5, Jon=0)


def test_wins_are_held_against_what_each_table_size_gives_by_chance():
    ida = fold(Figures(), WIN, racks(Ida=0, Jon=1, Kim=2, Lou=3), racks(Ida=9, Jon=0, Kim=2, Lou=3)).players["Ida"]
    assert (ida.matches, ida.wins, ida.places) == (3, 2, {1: 2, 4: 1})
    assert (ida.expected_wins, ida.wins_over_chance, ida.average_place) == (1, 1, 2)
    assert ida.win_rate == pytest.approx(2 / 3)


def test_everyone_in_a_shared_first_place_has_a_win():
    level = match(round_of(Ida="won", Jon=5, Kim=9), round_of(Ida=5, Jon="won", Kim=9))
    players = fold(Figures(), level).players.values()
    assert [(own.wins, own.average_place, own.rounds_won) for own in players] == [(1, 1, 1), (1, 1, 1), (0, 3, 0)]


def test_a_winner_only_match_is_a_win_without_rounds():
    ida = fold(Figures(), winner_only("Ida", "Jon")).players["Ida"]
    assert (ida.wins, ida.streak, ida.rounds, ida.rounds_won) == (1, 1, 0, 0)


def test_a_streak_goes_on_past_the_matches_of_others():
    figures = fold(Figures(), WIN, WIN, racks(Jon=0, Kim=4), WIN, LOSS, WIN, WIN)
    ida = figures.players["Ida"]
    assert (ida.streak, ida.longest_streak, ida.form) == (2, 3, [1, 1, 2, 1, 1])
    assert figures.records.standing()["longest_streak"][:3] == (3, "Ida", "m4")


def test_one_win_is_no_record_streak():
    assert fold(Figures(), WIN, LOSS).records.standing() == {}


def test_what_has_been_played_is_known_for_the_filter():
    figures = fold(Figures(), racks("official", Ida=0, Jon=1, Kim=2), WIN)
    assert figures.most_played() == [LOW, HIGH]
    figures.add(read(racks("official", Ida=0, Jon=1), day="2025-01-01"))
    assert figures.most_played() == [HIGH, LOW]
    assert (figures.table_sizes, figures.years, figures.last_day) == ([2, 3], {"2024": 2, "2025": 1}, "2025-01-01")
