import pytest

from tests.tracker.doors.world import World


@pytest.fixture
def world(db):
    return World()
