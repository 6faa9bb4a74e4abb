"""A real `meldbook serve` is killed and the browser restarted, with a service worker and over plain HTTP."""

import json
import shutil
import sqlite3
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import HOST, PATIENCE, PHONE, as_on_ios_15, launch_options
from tests.browser.pad_steps import await_pad, expect_all_sent, expect_waiting, save_offline, start_match, until
from tests.browser.scoring_steps import enter, expect_totals
from tests.system.release import RELEASES
from tests.system.released_site import unpack
from tests.system.sample_site import PASSWORD
from tests.system.site import ROOT, Site

SECURE = "meldbook.localhost"


@pytest.fixture
def site(tmp_path):
    """The site that version 0.1.0 left, upgraded and running."""
    token = json.loads((RELEASES / "0.1.0/facts.json").read_bytes())["sample_token"]
    with Site(tmp_path / "site", token, MELDBOOK_HOSTS=f"{HOST} {SECURE}") as site:
        unpack(RELEASES / "0.1.0", site.data / "meldbook.sqlite3")
        site.serve()
        yield site


@pytest.fixture
def restarted(browser, site, tmp_path):
    """Starts a browser whose profile stays on disk."""

    @contextmanager
    def start(host):
        options = launch_options() | PHONE | {"base_url": f"http://{host}:{site.port}"}
        with closing(browser.browser_type.launch_persistent_context(tmp_path / "profile", **options)) as context:
            context.set_default_timeout(PATIENCE)
            as_on_ios_15(context)
            page, problems = context.pages[0], []
            page.on("pageerror", problems.append)
            yield page
            assert problems == []

    return start


def sign_in(page):
    page.goto("/accounts/login/")
    page.get_by_label("Username").fill("sample")
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_role("button", name="Sign in").tap()
    expect(page.get_by_role("heading", name="Your groups")).to_be_visible()


def visit_new_group(page, site):
    group = site.api("POST", "groups/", {"name": "Sample cafe"})["id"]
    for name in ("Arta", "Besnik"):
        site.api("POST", f"groups/{group}/players/", {"name": name})
    sign_in(page)
    page.get_by_role("link", name="Sample cafe").tap()
    await_pad(page)
    page.evaluate("navigator.serviceWorker?.ready.then(() => {})")
    return group


@pytest.mark.parametrize(("host", "opens"), [(SECURE, "/"), (HOST, "/pad/")], ids=["service worker", "plain HTTP"])
def test_an_evening_is_played_with_the_server_stopped_and_stored_when_it_starts(site, restarted, host, opens):
    with restarted(host) as page:
        group = visit_new_group(page, site)
        assert page.evaluate("isSecureContext") == (host == SECURE)
    site.stop()

    with restarted(host) as page:
        page.goto(opens)
        start_match(page, "Zhol")
        save_offline(page, Arta="Hunt!", Besnik="Never opened", Dren="10+7+25")
        for _round in range(3):
            save_offline(page, "Dren", Arta=10, Besnik=20)
    with restarted(host) as page:
        page.goto(opens)
        page.get_by_role("link", name="Round 5").tap()
        if host == SECURE:
            enter(page, Arta=11)
            page.reload()
            expect(page.get_by_label("Points for Arta")).to_have_value("11")
            for needs_the_server in ("/help/", "/rules/", "/referee/"):
                page.goto(needs_the_server)
                page.get_by_role("link", name="Continue").tap()
        for _round in range(3):
            save_offline(page, "Besnik", Arta=11, Dren="Never opened")
        expect(page.get_by_role("heading", name="Arta wins by 217")).to_be_visible()
        expect_totals(page, Arta=-77, Besnik=140, Dren=264)

        page.get_by_role("link", name="Sample cafe").tap()
        start_match(page, "Indian rummy", "Pool 101")
        save_offline(page, "Arta", Besnik=60, Dren="Wrong show")
        save_offline(page, "Besnik", Arta="First drop", Dren=25)
        expect(page.locator(".standings li", has_text="Dren")).to_contain_text("Out")
        page.get_by_role("button", name="Let Dren rejoin on 61").tap()
        save_offline(page, "Dren", Arta=95, Besnik="Middle drop")
        save_offline(page, "Dren", Arta=2, Besnik=2)
        expect(page.get_by_role("heading", name="Dren wins")).to_be_visible()
        expect_waiting(page, 11)

        started = datetime.now(UTC)
        site.serve()
        expect_all_sent(page)

    pool, zhol = site.listed(f"groups/{group}/matches/")
    found = [{row["player"]: row["total"] for row in match["sheet"]["standings"]} for match in (zhol, pool)]
    assert found == [{"Arta": -77, "Besnik": 140, "Dren": 264}, {"Dren": 61, "Arta": 102, "Besnik": 102}]
    assert [(len(match["rounds"]), match["sheet"]["finished"]) for match in (zhol, pool)] == [(7, True), (4, True)]
    history = site.api("GET", f"matches/{pool['id']}/history/")["results"]
    times = [zhol["played_at"], pool["played_at"], history[0]["made_at"]]
    assert [datetime.fromisoformat(time) < started for time in times] == [True] * 3


@pytest.mark.parametrize("host", [SECURE, HOST], ids=["service worker", "plain HTTP"])
def test_the_pad_and_its_rounds_outlive_an_upgrade_of_the_site(site, restarted, tmp_path, host):
    # A newer version, whose files have another prefix and whose pad says so.
    newer = tmp_path / "newer"
    for package in ("tracker", "templates"):
        shutil.copytree(ROOT / package, newer / package)
    with (newer / "tracker/static/js/pad.js").open("a") as script:
        script.write("document.body.dataset.newer = 'yes';\n")

    with restarted(host) as page:
        visit_new_group(page, site)
        site.stop()
        page.goto("/pad/")
        start_match(page, "Rummikub")
        save_offline(page, "Arta", Besnik=5, Dren=7)
        site.env["PYTHONPATH"] = str(newer)
        site.serve()
        expect_all_sent(page)
        prefix = page.locator('script[src$="/pad.js"]').get_attribute("src").removesuffix("js/pad.js")
        until(page, f"localStorage['meldbook:installed'].includes('{prefix}')")
        until(page, "async () => !window.caches || (await caches.keys()).length === 1")
    site.stop()

    with restarted(host) as page:
        page.goto("/pad/")
        expect(page.locator("body")).to_have_attribute("data-newer", "yes")
        page.get_by_role("link", name="Round 2").tap()
        save_offline(page, "Dren", Arta=1, Besnik=1)
        expect_totals(page, Arta=1, Besnik=6, Dren=7)


def test_rounds_that_version_0_1_0_left_on_a_phone_are_sent_once_the_member_confirms(site, restarted):
    """The record is the storage of a real browser after two rounds, and part of a third, without a network."""
    record = json.loads((Path(__file__).parent / "phone_of_0.1.0.json").read_bytes())
    match = next(iter(record)).split("/")[2]

    def stored():
        with closing(sqlite3.connect(site.data / "meldbook.sqlite3")) as database:
            return database.execute("SELECT count(*) FROM tracker_round WHERE match_id = ?", [match]).fetchone()[0]

    with restarted(HOST) as page:
        sign_in(page)
        page.evaluate("(record) => Object.assign(localStorage, record)", record)
        page.goto(f"/matches/{match}/", wait_until="networkidle")
        expect(page.locator("#outbox")).to_contain_text("Indian rummy, Round 2.")
        assert stored() == 0
        page.get_by_role("button", name="Send").tap()
        expect_totals(page, **{"प्रिया": 5, "Zoë B": 26, "Arta": 30})
        expect(page.get_by_label("Points for Zoë B")).to_have_value("44")
        expect_all_sent(page)
        assert stored() == 2
