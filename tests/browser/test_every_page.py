"""Each page in the table of routes, so that a new one is checked without being named here."""

import pytest
from django.conf import settings

from tests.browser.checks import assert_fits, assert_sound
from tests.tracker.doors.world import PHONE, World


def pages(phone, address, language):
    world, phones = World(), {}
    for _route, caller, path in world.visits():
        # Not the API, a download, a redirect or a part of a page.
        if path.startswith("/api/") or not world.client(caller).get(path).getvalue().lstrip().startswith(b"<!doctype"):
            continue
        if caller not in phones:
            phones[caller] = phone(world.users.get(caller), locale=language)
            phones[caller].context.add_cookies([{"name": "phone", "value": PHONE, "url": address}])
        phones[caller].goto(path)
        assert phones[caller].locator("html").get_attribute("lang") == language
        yield phones[caller]


@pytest.mark.parametrize("language", dict(settings.LANGUAGES))
def test_every_page_fits_a_phone_and_axe_finds_nothing_serious(phone, address, language):
    check, checked = assert_sound if language == "en" else assert_fits, 0
    for page in pages(phone, address, language):
        check(page)
        checked += 1
    assert checked > 60
