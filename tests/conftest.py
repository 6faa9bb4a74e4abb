"""The fixed cast: a group with its owner, a member and a viewer, and a stranger to it."""

import pytest
from hypothesis import settings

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
