"""A locked table stays as it was locked, and a season's form says what is wrong with it."""

import pytest

from tests.pages import visit
from tests.scoring.stats.played import racks
from tests.tracker.stats.helpers import add
from tracker.groups.merging import merge
from tracker.groups.players import add_players, change_player, delete_player
from tracker.models.groups import Group
from tracker.stats import season_actions, seasons
from tracker.stats.season_tables import view_of

WINTER = {"name": "Winter", "first_day": "2024-01-01", "last_day": "2024-01-31", "variant": "rummikub"}
AS_LOCKED = [(1, "Old champion"), (2, "Ida"), (3, "Ida B"), (4, "Jon")]


@pytest.fixture
def locked(group):
    add(group, racks(Ida=0, Jon=50), 1)
    add(group, racks(**{"Ida B": 0, "Jon": 50}), 2)
    add(group, racks(Ida=1, Jon=0), 3)
    add(group, racks(**{"Ida B": 9, "Jon": 0}), 4)
    (champion,) = add_players(group, ["Old champion"])
    carried = {champion.pk: {"games": 4, "wins": 4, "rounds": 4, "points": 0}}
    return season_actions.lock(season_actions.save_season(group, WINTER | {"carried": carried}))


def table_of(group):
    (table,) = view_of(group.seasons.get()).tables
    return [(row.line.place, row.player.name) for row in table.rows]


def change_everyone(group):
    players = {player.name: player for player in group.players.all()}
    delete_player(players["Old champion"])
    merge(players["Ida B"], players["Ida"])
    change_player(players["Jon"], name="Jonathan")


def test_a_locked_table_outlasts_a_deletion_a_merge_and_a_rename(site, group, locked):
    assert table_of(group) == AS_LOCKED
    champion = group.players.get(name="Old champion").get_absolute_url()
    change_everyone(group)
    assert table_of(group) == AS_LOCKED
    assert "Champion Old champion" in visit(site, locked).text
    assert champion not in site.get(locked.get_absolute_url()).text


def test_the_page_for_a_merge_names_the_locked_seasons_that_keep_the_player_and_how_to_join_them(site, group, locked):
    (newcomer,) = add_players(group, ["Kim"])
    assert "Winter" not in visit(site, f"/players/{newcomer.pk}/merge/").text
    page = visit(site, f"/players/{group.players.get(name='Ida B').pk}/merge/")
    assert "with its own line for Ida B: Winter." in page.text
    page.send(into=group.players.get(name="Ida").pk)
    season_actions.lock(season_actions.unlock(group.seasons.get()))
    assert [name for _place, name in table_of(group)] == ["Old champion", "Ida", "Jon"]


def test_an_export_brings_a_locked_table_back_with_those_who_are_gone(group, locked):
    change_everyone(group)
    other = Group.objects.create(name="Restored")
    add_players(other, ["Ida", "Jonathan"])
    season_actions.restore(other, seasons.documents(group))
    assert table_of(other) == AS_LOCKED


@pytest.mark.parametrize("hidden", ["", "five"])
def test_the_points_for_places_block_a_save_only_while_they_are_in_sight(site, group, hidden):
    page = visit(site, f"/groups/{group.pk}/seasons/new/")
    assert page.send(name="Winter", ranking="places", place_points=hidden).status == 400
    assert page.send(name="Winter", ranking="total", place_points=hidden).status == 200
    assert "novalidate" in site.get(page.address).text


@pytest.mark.parametrize(
    ("typed", "problem"),
    [
        ({"points": 40}, "Ida, Matches: Enter how many matches"),
        ({"games": 1, "wins": 2}, "Ida, Wins: Nobody can carry over more wins"),
        ({"games": 1}, "Ida, Rounds: An average needs"),
        ({"games": 1, "rounds": -1}, "Ida, Rounds: This cannot be below 0."),
        ({"games": "x"}, "Ida, Matches: Enter a whole number."),
    ],
)
def test_a_wrong_carried_total_names_its_player_and_column(site, group, typed, problem):
    (ida,) = add_players(group, ["Ida"])
    fields = {f"{ida.pk}-{total}": value for total, value in typed.items()}
    assert problem in visit(site, f"/groups/{group.pk}/seasons/new/").send(name="W", variant="rummikub", **fields).text
