"""Sites with one account, "ida", and its token. Each is a copy of one that is set up once."""

import shutil

import pytest

from tests.services import Redis
from tests.system.site import Site

# Short, so that a lost job is found in seconds.
QUICK = {"MELDBOOK_JOB_LEASE": "3"}


def _set_up(site):
    site.token = site.run("token", "ida", "--create")
    return site


@pytest.fixture(scope="session")
def sqlite_original(tmp_path_factory):
    return _set_up(Site(tmp_path_factory.mktemp("original")))


@pytest.fixture(scope="session")
def postgresql_original(tmp_path_factory, postgres):
    return _set_up(Site(tmp_path_factory.mktemp("original"), DATABASE_URL=postgres.new_database()))


@pytest.fixture
def sqlite_site(tmp_path, sqlite_original):
    with Site(tmp_path / "sqlite", sqlite_original.token, **QUICK) as site:
        shutil.copytree(sqlite_original.data, site.data)
        yield site


@pytest.fixture
def postgresql_site(tmp_path, postgresql_original, postgres):
    database = postgres.new_database(like=postgresql_original.env["DATABASE_URL"])
    with Site(tmp_path / "postgresql", postgresql_original.token, DATABASE_URL=database, **QUICK) as site:
        yield site


@pytest.fixture(params=["sqlite", "postgresql"])
def either_site(request):
    return request.getfixturevalue(f"{request.param}_site")


@pytest.fixture
def empty_site(tmp_path):
    with Site(tmp_path / "empty") as site:
        yield site


@pytest.fixture
def redis():
    with Redis() as server:
        yield server


@pytest.fixture
def full_stack(redis, postgresql_site):
    postgresql_site.env["REDIS_URL"] = redis.url
    return postgresql_site
