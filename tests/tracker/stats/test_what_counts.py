from datetime import UTC, date, datetime, timedelta

import pytest

from tests.samples import document, round_of
from tests.scoring.stats.played import match, pool_with_a_rejoin, racks, winner_only, written
from tests.tracker.stats.helpers import add, column, ids, words
from tracker.groups.actions import change_group
from tracker.groups.merging import merge
from tracker.groups.players import change_player
from tracker.matches import actions as match_actions

WIN, LOSS = racks(Ida=0, Jon=10), racks(Ida=20, Jon=0)


def test_only_finished_matches_count_and_not_those_left_out_or_deleted(group, read):
    add(group, WIN)
    add(group, LOSS, in_statistics=False)
    match_actions.delete(add(group, LOSS), None)
    running = add(group, document(round_of(Ida=5, Jon="won")))
    assert column(read()["players"], "wins") == {"Ida": 1, "Jon": 0}
    match_actions.finish(running, None)
    assert column(read()["players"], "wins") == {"Ida": 1, "Jon": 1}
    match_actions.reopen(running, None)
    assert read()["matches"] == 1


def test_everyone_in_a_shared_first_place_has_a_win(group, read):
    add(group, racks(Ida=4, Jon=4, Kim=9))
    assert column(read()["players"], "win_rate") == {"Ida": 1, "Jon": 1, "Kim": 0}


@pytest.mark.parametrize(("preset", "upwards"), [("classic", "reversed"), ("official", True)])
def test_the_winner_comes_first_in_every_table_chart_and_record(group, read, preset, upwards):
    add(group, racks(preset, Jon=10, Ida=0))
    found = read()
    (scale,), (table,) = found["scales"], found["season"]["tables"]
    assert [rows["players"][0]["name"] for rows in (found, scale, table)] == ["Ida"] * 3
    assert {record["name"]: record["player"] for record in scale["records"]} == {
        **dict.fromkeys(["best_match", "best_round", "widest_margin"], "Ida"),
        **dict.fromkeys(["worst_match", "worst_round"], "Jon"),
    }
    assert read("charts/points/")["layout"]["yaxis"]["autorange"] == upwards
    assert read("charts/spread/")["data"][0]["name"] == "Ida"


def test_points_stay_within_one_game_preset_and_direction_and_the_page_says_which(group, read, site):
    for played in (WIN, WIN, racks("official", Ida=0, Jon=30), WIN | {"rules": {"zero_sum": True}}):
        add(group, played)
    assert {own["scale"]["key"]: column(own["players"], "points_per_round")["Jon"] for own in read()["scales"]} == {
        "rummikub:classic:low": 10,
        "rummikub:classic:high": -10,
        "rummikub:official:high": -30,
    }
    for own in read()["scales"]:
        page = words(site.get(f"/groups/{group.pk}/stats/games/", {"scale": own["scale"]["key"]}))
        assert f"{own['scale']['description']} · {own['matches']} match" in page
    assert len({own["scale"]["description"] for own in read()["scales"]}) == 3


def test_a_pool_is_measured_by_the_cost_per_deal(group, read):
    add(group, pool_with_a_rejoin())
    (scale,) = read()["scales"]
    assert scale["scale"]["description"].endswith("cost per deal")
    assert column(scale["players"], "points_per_round") == {"Jon": 40, "Ida": 45, "Kim": 45}
    assert scale["players"][0]["counters"]["rejoins"]["value"] == 1


def test_a_winner_only_match_counts_for_wins_and_ratings_and_in_no_average(group, read):
    add(group, WIN)
    add(group, winner_only("Jon", "Ida"))
    add(group, winner_only("Jon", "Ida"))
    found = read()
    assert [(row["name"], row["wins"]) for row in found["players"]] == [("Jon", 2), ("Ida", 1)]
    assert column(found["scales"][0]["players"], "points_per_round") == {"Ida": 0, "Jon": 10}
    assert column(found["season"]["tables"][0]["players"], "points") == {"Ida": 0, "Jon": 10}


@pytest.mark.parametrize(
    ("variant", "rounds", "expected"),
    [
        ("rummikub", [("won", 10), ("won", {"hand": "J 5"}), (3, "won")], {"average_leftover": 20, "jokers_caught": 1}),
        ("zhol", [("hunt", 15), ("hunt", "unopened"), (9, "hunt")], {"hunts": 1, "paid_to_hunts": 230, "unopened": 1}),
        (
            "indian",
            [("won", own) for own in ("first_drop", "middle_drop", "missed_turns", "wrong_show", 95)],
            {"first_drop_rate": 0.2, "middle_drop_rate": 0.4, "full_count_rate": 0.2, "wrong_shows": 1, "rejoins": 0},
        ),
    ],
)
def test_each_game_has_its_own_counters(group, api, variant, rounds, expected):
    add(group, match(*(round_of(Ida=ida, Jon=jon) for ida, jon in rounds), variant=variant))
    (scale,) = api.get(f"/api/v1/players/{ids(group)['Jon']}/stats/").json()["scales"]
    assert {name: counter["value"] for name, counter in scale["points"]["counters"].items()} == expected


def test_a_counter_says_how_many_hands_it_rests_on(group, read, site):
    add(
        group, match(round_of(Ida="won", Jon={"hand": "J J 5"}), round_of(Ida=3, Jon="won"), round_of(Ida="won", Jon=9))
    )
    assert column(read()["scales"][0]["players"], "counters")["Jon"]["jokers_caught"] == {"value": 2, "hands": 1}
    assert "Jokers caught 2 in 1 hand" in words(site.get(f"/players/{ids(group)['Jon']}/"))
    assert "Jokers caught" not in words(site.get(f"/players/{ids(group)['Ida']}/"))


def test_a_streak_is_among_a_players_own_matches_within_the_filter(group, read):
    for played in (WIN, racks(Jon=0, Kim=5), WIN, winner_only("Jon", "Ida", variant="zhol"), WIN):
        add(group, played)
    assert column(read()["players"], "longest_streak")["Ida"] == 2
    assert column(read(variant="rummikub")["players"], "current_streak")["Ida"] == 3


def test_streaks_and_ratings_follow_the_order_played(group, read):
    for played, day in ((WIN, 1), (WIN, 3), (LOSS, 2)):
        add(group, played, day)
    assert column(read()["players"], "form") == {"Ida": [1, 2, 1], "Jon": [2, 1, 2]}
    assert column(read()["players"], "longest_streak")["Ida"] == 1
    ida = read("charts/rating/", players=ids(group)["Ida"])["data"][0]["y"]
    assert ida[0] > ida[1] < ida[2]


def test_a_period_shows_the_ratings_as_they_stood_at_its_end(group, read):
    add(group, WIN, 1)
    add(group, WIN, 2)
    then = column(read()["players"], "rating")
    add(group, LOSS, 3)
    assert column(read(**{"from": "2024-01-02", "to": "2024-01-02"})["players"], "rating") == then
    assert column(read()["players"], "rating") != then


def test_days_and_seasons_are_in_the_groups_zone_with_both_ends_included(group, read):
    midnight_in_amsterdam = datetime(2023, 12, 31, 23, tzinfo=UTC)
    add(group, WIN, midnight_in_amsterdam - timedelta(seconds=1))
    add(group, LOSS, midnight_in_amsterdam)
    for chosen in ({"season": "2023"}, {"to": "2023-12-31"}, {"from": "2023-12-31", "to": "2023-12-31"}):
        assert column(read(**chosen)["players"], "wins") == {"Ida": 1, "Jon": 0}
    for chosen in ({"season": "2024"}, {"from": "2024-01-01"}):
        assert column(read(**chosen)["players"], "wins") == {"Ida": 0, "Jon": 1}
    change_group(group, timezone="America/New_York")
    assert [read(season=year)["matches"] for year in ("2023", "2024")] == [2, 0]


def test_this_month_and_this_year_begin_on_their_first_day(group, read):
    month, year = group.today().replace(day=1), date(group.today().year, 1, 1)
    days = [month, month - timedelta(days=1), year, year - timedelta(days=1)]
    for day in days:
        add(group, WIN, day)
    assert read(season="this-month")["matches"] == sum(day >= month for day in days)
    assert read(season="this-year")["matches"] == sum(day >= year for day in days)


def test_each_title_of_another_game_has_its_own_statistics(group, read):
    for name, ida in (("Yahtzee", 1), ("yahtzee", 1), ("Hearts", 9)):
        add(group, match(written(Ida=ida, Jon=5), variant="free", rules={"name": name}))
    found = read(title="YAHTZEE")
    assert (found["matches"], found["players"][0]["ratings"].keys()) == (2, {"overall", "free:yahtzee"})
    assert read(title="Hearts")["players"][0]["name"] == "Jon"


def test_a_merged_player_brings_their_figures(group, read):
    add(group, WIN)
    add(group, racks(Idda=0, Jon=5))
    merge(*(group.players.get(name=name) for name in ("Idda", "Ida")))
    assert column(read()["players"], "longest_streak") == {"Ida": 2, "Jon": 0}


def test_an_archived_player_is_nobodys_rival(group, read):
    for _match in range(5):
        add(group, racks(Ida=0, Jon=5, Kim=9))
    jon = column(read("stats/head-to-head/")["results"], "nemesis")["Jon"]
    assert (jon["name"], jon["ahead"], jon["behind"]) == ("Ida", 0, 5)
    change_player(group.players.get(name="Ida"), archived=True)
    rows = read("stats/head-to-head/")["results"]
    assert (column(rows, "nemesis")["Jon"], column(rows, "favourite_opponent")["Jon"]["name"]) == (None, "Kim")
