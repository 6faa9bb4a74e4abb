"""This version reads the site and the exports of every release. `release.py` made them; they are never made again.

`0.1.0-in-use` was written by version 0.1.0 too. It adds signed-in browsers, an open invitation and a waiting job.
"""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.system.release import RELEASES
from tests.system.released_site import (
    as_before,
    check_everything,
    give_data,
    read,
    stored_rows,
    unpack,
)

# An upgrade may derive these again, which raises the group's `revision`. `meldbook verify` checks them.
DERIVED = {"tracker_checkpoint", "tracker_result", "tracker_summary"}


@pytest.fixture(params=sorted(RELEASES.iterdir()), ids=lambda folder: folder.name)
def release(request):
    return request.param


def lost_rows(before, after):
    """By table, the rows that are gone or have another value in a column that they had."""
    lost = {}
    for table in before.keys() - DERIVED:
        columns = [column for column in before[table][0] if (table, column) != ("tracker_group", "revision")]
        then, now = ({repr([row[column] for column in columns]) for row in rows[table]} for rows in (before, after))
        if then - now:
            lost[table] = then - now
    return lost


@pytest.mark.parametrize("way", ["on SQLite", "on PostgreSQL", "restored to PostgreSQL"])
def test_a_released_site_goes_on_with_nothing_lost(release, empty_site, way, request):
    facts = give_data(empty_site, release, way, request)
    before = stored_rows(empty_site)

    empty_site.run("migrate")

    assert len(before["tracker_match"]) > 160
    assert lost_rows(before, stored_rows(empty_site)) == {}
    empty_site.serve()
    check_everything(empty_site, facts, is_restored=way.startswith("restored"))


def without_ids(value):
    if isinstance(value, dict):
        return {key: without_ids(part) for key, part in value.items() if key not in ("id", "version", "match")}
    return list(map(without_ids, value)) if isinstance(value, list) else value


@pytest.mark.parametrize(
    "export", sorted(RELEASES.glob("*/export*.json")), ids=lambda file: f"{file.parent.name} {file.stem}"
)
def test_a_released_export_is_imported_with_nothing_lost(export, sqlite_site):
    then = without_ids(read(export))
    whose = ["--user=ida", f"--group={then['group']['name']}"]

    sqlite_site.run("import", export, *whose)

    sqlite_site.run("export", *whose, "again.json")
    assert as_before(read(sqlite_site.folder / "again.json"), then) == then


# As version 0.1.0 stored them, with the arguments that leave a released site as it is.
RELEASED_JOBS = {
    "tracker.actions.chores.back_up": {},
    "tracker.actions.chores.sweep": {},
    "tracker.actions.exports.export_group": {"kind": "csv"},
    "tracker.actions.groups.erase": {"group_id": "gone"},
    "tracker.actions.imports.batches.import_file": {"batch": "gone"},
    "tracker.actions.imports.batches.preview_file": {"batch": "gone"},
    "tracker.actions.rebuild.rebuild_statistics": {},
}


def test_the_jobs_that_wait_in_a_released_site_are_run(empty_site):
    path = unpack(RELEASES / "0.1.0", empty_site.data / "meldbook.sqlite3")
    with closing(sqlite3.connect(path)) as database, database:
        database.executemany(
            "INSERT INTO tracker_job (id, function, arguments, language, created_at, state, attempts, lease, done,"
            " total, reason, group_id) SELECT ?, ?, ?, 'en', datetime(), 'waiting', 0, '', 0, 0, '', min(id)"
            " FROM tracker_group",
            [(f"waiting{n}", name, json.dumps(given)) for n, (name, given) in enumerate(RELEASED_JOBS.items())],
        )

    empty_site.run("work", "--once")

    with closing(sqlite3.connect(path)) as database:
        states = dict(database.execute("SELECT function, state FROM tracker_job WHERE id LIKE 'waiting%'"))
        (exported,) = database.execute("SELECT content FROM tracker_blob WHERE name LIKE '%.csv'").fetchone()
    assert states == dict.fromkeys(RELEASED_JOBS, "done")
    assert len(exported.splitlines()) > 1
