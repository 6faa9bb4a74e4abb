"""Keeps this version's interface and a small sample site: `python -m tests.system.release`, just before a release.

Every later version is held to `releases/` and `interfaces/`, so never run this again for a version that is released.
"""

import json
import sqlite3
import sys
from contextlib import closing
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.system import interface, sample_site
from tests.system.sample_site import PASSWORD, RUNNING_TOTALS, Browser
from tests.system.site import Site, worker_of

RELEASES = Path(__file__).with_name("releases")
# Wording, the choice of what to tell, and addresses may change with the version. A restore pauses a channel.
FREE_TO_CHANGE = {
    *("why", "label", "title", "text", "measure", "verdict", "highlights", "awards"),
    *("url", "image_url", "room_url", "next", "previous", "paused"),
}


def lasting(value):
    if isinstance(value, dict):
        return {key: lasting(part) for key, part in value.items() if key not in FREE_TO_CHANGE}
    return list(map(lasting, value)) if isinstance(value, list) else value


def write(file, value):
    file.write_text(json.dumps(value, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")


def seen_by(browser, page, text):
    """Text that the page holds only for a browser with these cookies."""
    assert text in browser.open(page).text
    assert text not in Browser(browser.site).open(page).text
    return {"cookies": browser.cookies.get_dict(), "page": page, "text": text}


def fill(site, folder):
    """Gives the facts that later versions are held to. The worker is halted, so that its last job still waits."""
    site.token = site.run("token", "sample", "--create")
    site.run("shell", "-c", f"user = User.objects.get(); user.set_password({PASSWORD!r}); user.save()")
    site.run("admin", "sample")
    server = site.serve()
    family, family_routes, family_links = sample_site.family(site)
    club, club_routes = sample_site.club(site)
    cafe, cafe_routes, cafe_links = sample_site.cafe(site)
    member, table = Browser(site).sign_in(), family_links[-1]
    browsers = [seen_by(each, "/", "Sample family") for each in (member, sample_site.second_device(member))]
    browsers.append(seen_by(sample_site.guest_at(site, table), table, f"{table}matches/"))
    facts = {
        "sample_token": site.token,
        "secret_key": (site.data / "secret-key").read_text(encoding="utf-8").strip(),
        "links": family_links + cafe_links,
        "invitation": sample_site.invitation_to(site, family),
        "cafe": {"id": cafe, "token": sample_site.token_for(member, cafe), "sheet": RUNNING_TOTALS},
        "browsers": browsers,
        "answers": {route: lasting(site.api("GET", route)) for route in family_routes + club_routes + cafe_routes},
    }
    site.run("export", "--user=sample", f"--group={family}", folder / "export.json")
    site.run("export", "--user=sample", f"--group={cafe}", folder / "export_of_cafe.json")
    halt_worker(site, server)
    return facts | {"waiting_job": sample_site.export_job(member, club)}


def halt_worker(site, server):
    # While the database is locked here, the worker cannot be in the middle of a write.
    with closing(sqlite3.connect(site.data / "meldbook.sqlite3", timeout=60)) as database:
        database.execute("BEGIN IMMEDIATE")
        worker_of(server).suspend()


def dump(site, file):
    with closing(sqlite3.connect(site.data / "meldbook.sqlite3")) as database:
        file.write_text("\n".join(database.iterdump()) + "\n", encoding="utf-8")


def keep(folder):
    # The browser's steps import models, so they need the Django that `interface.keep` has set up.
    from tests.browser.pad.offline_evening import offline_evening

    with TemporaryDirectory() as scratch, Site(Path(scratch)) as site:
        facts = fill(site, folder)
        with offline_evening(site, facts["browsers"][0]["cookies"], facts["cafe"]["id"]) as phone:
            dump(site, folder / "site.sql")
    write(folder / "facts.json", facts)
    write(folder / "phone.json", phone)


if __name__ == "__main__":
    folder = RELEASES / version("meldbook")
    if folder.exists() and sys.argv[1:] != ["--unreleased"]:
        sys.exit(f"{folder} exists. If that version has not been released, --unreleased replaces it.")
    folder.mkdir(parents=True, exist_ok=True)
    interface.keep(interface.INTERFACES / folder.name)
    keep(folder)
