"""Rounds that wait on a phone while its site is upgraded. `tests/system/release.py` kept each release's."""

from contextlib import closing

import pytest

from tests.browser.conftest import PATIENCE, PHONE
from tests.browser.pad.offline_evening import totals_in
from tests.browser.pad_steps import until, waiting
from tests.system.release import RELEASES
from tests.system.released_site import read, unpack
from tests.system.site import Site


@pytest.mark.parametrize("file", sorted(RELEASES.glob("*/phone.json")), ids=lambda file: file.parent.name)
def test_a_match_that_a_release_left_on_a_phone_is_stored_after_the_upgrade(browser, tmp_path, file):
    phone, facts = read(file), read(file.with_name("facts.json"))
    cookies = facts["browsers"][0]["cookies"]
    with (
        Site(tmp_path, facts["sample_token"], MELDBOOK_SECRET_KEY=facts["secret_key"]) as site,
        closing(browser.new_context(base_url=site.url, **PHONE)) as context,
    ):
        unpack(file.parent, site.data / "meldbook.sqlite3")
        site.serve()
        assert totals_in(site, phone["group"]) != phone["totals"]
        context.set_default_timeout(PATIENCE)
        context.add_cookies([{"name": name, "value": value, "url": site.url} for name, value in cookies.items()])
        page = context.new_page()
        page.goto("/healthz")
        page.evaluate("(storage) => void Object.assign(localStorage, storage)", phone["storage"])
        assert waiting(page)

        page.goto(f"/groups/{phone['group']}/")

        until(page, "!Object.keys(localStorage).some((key) => key.startsWith('meldbook:item:'))")
        assert totals_in(site, phone["group"]) == phone["totals"]
