import pytest
from rest_framework.test import APIClient


@pytest.fixture
def site(client, owner):
    """The pages, signed in as the owner."""
    client.force_login(owner)
    return client


@pytest.fixture
def api(owner):
    """The API, as the owner. Bodies go as JSON."""
    client = APIClient()
    client.default_format = "json"
    client.force_authenticate(owner)
    return client
