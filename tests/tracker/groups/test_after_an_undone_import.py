"""What an undone import leaves hidden stands in nobody's way, and still tells `updated_since` what went."""

import pytest

from tests.samples import names
from tests.tracker.files.helpers import imported
from tracker.common.errors import RefusalError
from tracker.files.imports.undoing import undo
from tracker.groups.merging import merge
from tracker.groups.players import add_players, change_player, delete_player
from tracker.models.batches import Batch, Stage
from tracker.models.players import Player
from tracker.upkeep.verify import disagreements


@pytest.fixture
def players(api, group, owner):
    """Ana and Anna, who sat with Jon in an undone import that had brought him."""
    players = add_players(group, ["Ana", "Anna"])
    undo(imported(group, owner, "Date,Ana,Anna,Jon\n2024-11-30,-3,-4,7\n"), owner)
    yield players
    gone = api.get(f"/api/v1/groups/{group.pk}/matches/", {"updated_since": "2020-01-01"}).json()["results"]
    assert [match["deleted"] for match in gone] == [True]
    assert disagreements(group) == []


def test_the_name_of_a_player_whom_it_brought_is_free_again(group, players):
    change_player(players[0], name="Jon")
    assert names(group) == ["Anna", "Jon"]


def test_a_player_who_played_only_there_can_be_deleted(group, players):
    delete_player(players[0])
    assert names(group) == ["Anna"]


def test_players_who_sat_together_only_there_can_be_merged(group, players):
    merge(*players)
    assert names(group) == ["Anna"]


def test_an_import_under_way_keeps_its_names(group):
    (ida,) = add_players(group, ["Ida"])
    batch = Batch.objects.create(group=group, stage=Stage.IMPORTING)
    Player.with_hidden.create(group=group, name="Jon", name_key="jon", batch=batch)
    with pytest.raises(RefusalError, match="already"):
        change_player(ida, name="Jon")
