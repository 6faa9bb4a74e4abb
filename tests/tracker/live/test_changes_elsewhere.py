"""A guest's entry reuses what the phones last read, so whatever is changed elsewhere must reach the table."""

import pytest

from tests.samples import play, round_of, save_round
from tests.tracker.live.phones import Phone, id_of
from tracker.groups.players import add_players, delete_player
from tracker.live.actions import open_table
from tracker.matches.next_round import NextRound
from tracker.matches.rounds import note_joins_and_leaves
from tracker.matches.scored import scored


@pytest.fixture
def table(group):
    """Rummikub for Ida and Jon, after one round."""
    match = play(group, players=["Ida", "Jon"]).match
    return open_table(save_round(match, None, 1, round_of(Ida="won", Jon=1)).match)


def note_joining(table, name):
    note_joins_and_leaves(NextRound(scored(table.match)), [name], [])


def test_the_phone_of_a_joiner_who_is_deleted_is_asked_for_a_name(transactional_db, group, table):
    [newcomer] = add_players(group, ["Max"])
    note_joining(table, "Max")
    phone = Phone(table, "Max")
    assert "Points for Max" in phone.page
    delete_player(newcomer)
    reply = phone.send(5, 2)
    assert (reply.status_code, "Tap your name." in reply.text) == (409, True)


def test_a_joiner_who_is_added_to_the_group_is_offered_their_seat(group, table):
    note_joining(table, "Max")
    phone = Phone(table)
    [newcomer] = add_players(group, ["Max"])
    assert newcomer.pk in phone.page


def test_a_joiner_whom_another_match_brought_is_offered_their_seat_by_the_next_entry(transactional_db, group, table):
    ida = Phone(table, "Ida")
    note_joining(table, "Max")
    phone = Phone(table)
    play(group, players=["Max", "Kim"])
    ida.send("won", 2)
    assert id_of(table, "Max") in phone.page
