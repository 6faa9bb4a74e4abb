from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from tests.samples import play
from tracker.common.letters import choose_initials
from tracker.groups.players import add_players, change_player
from tracker.models.groups import Group
from tracker.models.links import Link
from tracker.models.players import Player
from tracker.sharing.subjects.matches import show_match
from tracker.web.tags import avatar

FAMILY = ["Amma", "Appa", "Anil", "Amit", "Anna"]
IN_DEVANAGARI = ["अम्मा", "अप्पा", "अनिल", "अमित", "अन्ना"]


def initials(group):
    return dict(group.players.values_list("name", "initials"))


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (FAMILY, ["Am", "Ap", "Ai", "At", "An"]),
        (IN_DEVANAGARI, ["अम्मा", "अप्पा", "अनि", "अमि", "अन्ना"]),
        (["लक्ष्मी", "శ్రీనివాస్"], ["ल", "శ్రీ"]),
        (["Jan de Vries", "anne-marie", "ëndrit", '"Max"', "Q", "ßen"], ["JV", "AM", "Ën", "Ma", "Q", "ße"]),
        (["Alan", "Al"], ["Aa", "Al"]),
        (["Asha", "Anna Smit"], ["As", "An"]),
        (["🎲", "?"], ["🎲", "?"]),
        (["A", "A."], ["A", "A"]),
    ],
)
def test_initials_are_whole_letters_and_differ_where_the_names_allow(names, expected):
    assert choose_initials(names) == expected


@pytest.mark.parametrize("names", [FAMILY, IN_DEVANAGARI])
def test_a_newcomer_gets_free_initials_and_changes_nobody_elses(group, names):
    for name in names:
        before = initials(group)
        add_players(group, [name])
        assert before.items() < initials(group).items()
    assert len(set(initials(group).values())) == len(names)


def test_only_a_new_name_brings_new_initials(group):
    amma, amit, jon = add_players(group, ["Amma", "Amit", "Jon"])
    change_player(jon, name="Amar")
    amma.delete()
    change_player(amit, name="Amit", colour=5)
    assert initials(group) == {"Amit": "Ai", "Amar": "Aa"}


def test_an_avatar_shows_stored_initials_or_makes_some_for_an_unsaved_player():
    assert 'data-initial="Ai"' in avatar(Player(name="Amit", initials="Ai"))
    assert 'data-initial="Am"' in avatar(Player(name="amit"))


def test_a_share_card_has_the_same_initials(group):
    match = play(group, players=["Amma", "Amit"]).match
    card = show_match(Link(group=group), match).card
    assert {row.name: row.initials for row in card.rows} == {"Amma": "Am", "Amit": "Ai"}


def test_an_upgrade_gives_initials_group_by_group(group):
    other = Group.objects.create(name="Club")
    add_players(group, ["Amma", "Amit"])
    add_players(other, ["Amit"])
    Player.objects.update(initials="")
    migration = import_module("tracker.migrations.0003_player_initials")
    migration.give_initials(apps, SimpleNamespace(connection=connection))
    assert (initials(group), initials(other)) == ({"Amma": "Am", "Amit": "Ai"}, {"Amit": "Am"})
