from scoring.stats.ratings import Rating
from scoring.stats.spread import Spread
from scoring.stats.trails import MOST_POINTS, Trail, Trails
from tests.samples import round_of
from tests.scoring.stats.played import LOW, POOL, fold, match, pool_with_a_rejoin, racks, read, winner_only, written


def trails_of(*documents):
    trails = Trails()
    for number, played in enumerate(documents):
        trails.add(read(played), {"Ida": Rating(mu=30 + number, sigma=2)})
    return trails


def values(trail):
    return [(point.number, point.value) for point in trail.points]


def test_quartiles_are_scores_that_were_really_made():
    rounds = [round_of(Ida="won", Jon=left) for left in (40, 2, 9, 9, 30, 4, 17, 11)]
    assert fold(Spread(), match(*rounds)).quartiles(LOW)["Jon"] == (8, 2, 4, 9, 17, 40)


def test_someone_without_a_round_has_no_spread():
    assert fold(Spread(), racks(Ida=0, Jon=5), winner_only("Kim", "Ida")).quartiles(LOW).keys() == {"Ida", "Jon"}


def test_scores_in_the_thousands_are_kept_to_three_digits():
    spread = fold(Spread(), match(written(Ida=-12_345, Jon=999, Kim=1006), variant="free"))
    assert [own.median for own in spread.quartiles("free:classic:low").values()] == [-12_300, 999, 1010]


def test_trails_follow_ratings_wins_and_totals():
    trails = trails_of(racks(Ida=0, Jon=5), winner_only("Jon", "Ida"), racks(Ida=0, Jon=7))
    assert values(trails.ratings["Ida"]) == [(1, 1960), (2, 2000), (3, 2040)]
    assert values(trails.wins["Ida"]) == [(1, 1), (2, 1), (3, 2)]
    assert values(trails.points[LOW]["Jon"].trail) == [(1, 5), (3, 12)]


def test_the_trail_of_a_pool_is_the_cost_per_deal():
    only_won = winner_only("Jon", "Ida", variant="indian", preset="pool-101")
    assert values(trails_of(pool_with_a_rejoin(), only_won).points[POOL]["Jon"].trail) == [(1, 40)]


def test_a_long_trail_is_thinned_evenly_and_keeps_both_ends():
    trail = Trail()
    for number in range(1000):
        trail.step(number, "2024-01-01", number * 2)
        assert len(trail.points) <= MOST_POINTS + 1
    assert values(trail) == [(number, number * 2) for number in (*range(0, 1000, 16), 999)]
