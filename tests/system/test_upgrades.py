"""This version reads the site and the exports of every release. `release.py` made them; they are never made again.

`0.1.0-in-use` was written by version 0.1.0 too. It adds signed-in browsers, an open invitation and a waiting job.
"""

import json
import sqlite3
from contextlib import closing

import psycopg
import pytest

from tests.services import wait_for
from tests.system.release import RELEASES
from tests.system.sample_site import Browser


@pytest.fixture(params=sorted(RELEASES.iterdir()), ids=lambda folder: folder.name)
def release(request):
    return request.param


def read(file):
    return json.loads(file.read_bytes())


def unpack(release, path):
    path.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(path)) as database:
        database.executescript((release / "site.sql").read_text(encoding="utf-8"))
        # As if it had run until now, or these would have expired since the release.
        database.executescript("""
            UPDATE tracker_table SET active_at = datetime();
            UPDATE tracker_night SET opened_at = datetime();
            UPDATE tracker_job SET created_at = datetime() WHERE state = 'waiting';
            UPDATE tracker_invitation SET expires_at = datetime('now', '+1 day');
            UPDATE django_session SET expire_date = datetime('now', '+1 day');
        """)
    return path


def as_before(now, then):
    """`now` without the fields that have been added since, and with a float's last digits forgiven."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_before(value, then[key]) for key, value in now.items() if key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_before, now, then))
    return then if isinstance(then, float) and now == pytest.approx(then) else now


def on_postgresql(site, file):
    """Gives the site's empty database the tables and rows that the release had, for this version to migrate."""
    with closing(sqlite3.connect(file)) as source, psycopg.connect(site.env["DATABASE_URL"]) as target:
        for app, latest in source.execute("SELECT app, max(name) FROM django_migrations GROUP BY app").fetchall():
            site.run("migrate", app, latest)
        named = "type = 'table' AND name NOT IN ('django_migrations', 'sqlite_sequence')"
        tables = [name for (name,) in source.execute(f"SELECT name FROM sqlite_master WHERE {named}")]
        target.execute(f"SET TIME ZONE 'UTC'; TRUNCATE {', '.join(tables)}")
        for table in tables:
            rows = source.execute(f"SELECT * FROM {table}")
            columns = ", ".join(f'"{column[0]}"' for column in rows.description)
            with target.cursor().copy(f"COPY {table} ({columns}) FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)
        for table, last in source.execute("SELECT name, seq FROM sqlite_sequence WHERE seq > 0"):
            if table in tables:
                target.execute("SELECT setval(pg_get_serial_sequence(%s, 'id'), %s)", [table, last])


def check_links_and_answers(site, facts):
    for route, then in facts["answers"].items():
        assert as_before(site.api("GET", route), then) == then, route
    assert {Browser(site).open(link).status_code for link in facts["links"]} == {200}
    assert Browser(site).sign_in().open("/api/v1/me/").ok


def check_browsers(site, facts):
    """Members are still signed in, and a guest still has their seat."""
    for each in facts["browsers"]:
        assert each["text"] in Browser(site, each["cookies"]).open(each["page"]).text


def check_job_and_invitation(site, facts):
    job = facts["waiting_job"]
    wait_for(lambda: site.api("GET", f"jobs/{job}/")["state"] == "done", "the job that waited")
    assert Browser(site).sign_in().open(f"/exports/{job}/file/").text.count("Jon") >= 160

    newcomer = {"Authorization": f"Bearer {site.run('token', 'newcomer', '--create')}"}
    site.api("POST", f"{facts['invitation'].strip('/')}/", headers=newcomer)
    assert [group["name"] for group in site.api("GET", "groups/", headers=newcomer)["results"]] == ["Sample family"]


def check_cafe(site, cafe, is_restored):
    here = f"groups/{cafe['id']}"
    bot = {"Authorization": f"Bearer {cafe['token']}"}
    assert [group["id"] for group in site.api("GET", "groups/", headers=bot)["results"]] == [cafe["id"]]
    assert site.request("POST", f"{here}/players/", {"name": "Ida"}, headers=bot).status_code == 403
    assert [channel["paused"] for channel in site.listed(f"{here}/channels/")] == [is_restored]
    report = site.api("POST", f"{here}/imports/", {"text": cafe["sheet"]})["report"]
    assert report["read_as_on"]
    assert (report["added"], report["updated"], report["duplicates"]) == (0, 0, 2)


@pytest.mark.parametrize("way", ["on SQLite", "on PostgreSQL", "restored to PostgreSQL"])
def test_a_released_site_goes_on_with_nothing_lost(release, empty_site, way, request):
    site, facts, is_restored = empty_site, read(release / "facts.json"), way.startswith("restored")
    site.token, site.env["MELDBOOK_SECRET_KEY"] = facts["sample_token"], facts.get("secret_key", "")
    if way == "on SQLite":
        unpack(release, site.data / "meldbook.sqlite3")
    else:
        site.env["DATABASE_URL"] = request.getfixturevalue("postgres").new_database()
        file = unpack(release, site.folder / "released.sqlite3")
        if is_restored:
            site.run("restore", file)
        else:
            on_postgresql(site, file)

    site.serve()

    check_links_and_answers(site, facts)
    if "browsers" in facts:
        check_browsers(site, facts)
        check_job_and_invitation(site, facts)
    if "cafe" in facts:
        check_cafe(site, facts["cafe"], is_restored)
    site.run("verify")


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
