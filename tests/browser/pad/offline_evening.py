"""What a phone holds after an evening without the server, for `tests/system/release.py` to keep."""

from contextlib import closing, contextmanager

from playwright.sync_api import sync_playwright

from tests.browser.conftest import PATIENCE, PHONE, launch_options
from tests.browser.pad_steps import await_pad, expect_all_sent, save_offline, start_match


def totals_in(site, group):
    matches = site.listed(f"groups/{group}/matches/")
    return [{row["player"]: row["total"] for row in match["sheet"]["standings"]} for match in matches]


@contextmanager
def offline_evening(site, cookies, group):
    """Stops the site and plays. Gives the phone's `storage`, to which leaving adds the `totals` once all is sent."""
    with sync_playwright() as playwright, closing(playwright.chromium.launch(**launch_options())) as browser:
        page = browser.new_page(base_url=site.url, **PHONE)
        page.set_default_timeout(PATIENCE)
        page.context.add_cookies([{"name": name, "value": value, "url": site.url} for name, value in cookies.items()])
        page.goto(f"/groups/{group}/")
        await_pad(page)
        site.stop()

        page.goto("/pad/")
        start_match(page, "Zhol")
        save_offline(page, Arta="Hunt!", Besnik="Never opened", Dren="10+7+25")
        save_offline(page, "Dren", Arta=10, Besnik=20)
        phone = {"group": group, "storage": page.evaluate("({...localStorage})")}
        yield phone

        site.serve()
        expect_all_sent(page)
        phone["totals"] = totals_in(site, group)
