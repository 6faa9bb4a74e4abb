"""The fixed cast: a group with its owner, a member and a viewer, a stranger to it, and the made-up games."""

import pytest
from hypothesis import settings

from scoring.games import GAMES
from tests.made_up_games import MADE_UP_GAMES
from tracker.models.groups import Group, Membership, Role
from tracker.models.users import User

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def group(db):
    return Group.objects.create(name="Sample family", timezone="Europe/Amsterdam")


def _in_group(group, role):
    user = User.objects.create_user(role.value, password="a long password")
    Membership.objects.create(group=group, user=user, role=role)
    return user


@pytest.fixture
def owner(group):
    return _in_group(group, Role.OWNER)


@pytest.fixture
def member(group):
    return _in_group(group, Role.MEMBER)


@pytest.fixture
def viewer(group):
    return _in_group(group, Role.VIEWER)


@pytest.fixture
def stranger(db):
    return User.objects.create_user("stranger")


@pytest.fixture
def made_up_games(monkeypatch):
    for name, game in MADE_UP_GAMES.items():
        monkeypatch.setitem(GAMES, name, game)
