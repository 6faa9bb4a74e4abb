"""Puts the data that `release.py` kept in a site, and checks that it all still works there."""

import json
import sqlite3
from collections import defaultdict
from contextlib import closing

import psycopg
import pytest

from tests.services import wait_for
from tests.system.sample_site import Browser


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


def give_data(site, release, way, request):
    """Leaves the release's data in the site, as the release stored it unless it is restored. Gives its facts."""
    facts = read(release / "facts.json")
    site.token, site.env["MELDBOOK_SECRET_KEY"] = facts["sample_token"], facts.get("secret_key", "")
    if way == "on SQLite":
        unpack(release, site.data / "meldbook.sqlite3")
        return facts
    site.env["DATABASE_URL"] = request.getfixturevalue("postgres").new_database()
    file = unpack(release, site.folder / "released.sqlite3")
    if way == "restored to PostgreSQL":
        site.run("restore", file)
    else:
        on_postgresql(site, file)
    return facts


def stored_rows(site):
    """The rows of each table that has any."""
    if address := site.env.get("DATABASE_URL"):
        database, tables = psycopg.connect(address), "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
    else:
        database = sqlite3.connect(site.data / "meldbook.sqlite3")
        tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'sqlite_sequence'"
    found = defaultdict(list)
    with closing(database):
        for (table,) in database.execute(tables).fetchall():
            rows = database.execute(f"SELECT * FROM {table}")
            columns = [column[0] for column in rows.description]
            for row in rows:
                found[table].append(dict(zip(columns, row, strict=True)))
    return found


def check_everything(site, facts, is_restored=False):
    check_links_and_answers(site, facts)
    if "browsers" in facts:
        check_browsers(site, facts)
        check_job_and_invitation(site, facts)
    if "cafe" in facts:
        check_cafe(site, facts["cafe"], is_restored)
    site.run("verify")
