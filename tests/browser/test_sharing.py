"""From the Share button to a friend's phone."""

from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.samples import play, round_of, save_round

NAMES = ["Ida", "लक्ष्मी", "கார்த்திகேயன்", "శ్రీనివాస్", "Çlirim van den Oudenhoven-Krishnamurthy"]
ROUND = round_of(**dict(zip(NAMES, ["won", 12, 30, 7, 44], strict=True)))
# What a phone on HTTPS has, and a test's browser lacks.
WEB_SHARE = "navigator.canShare = () => true; navigator.share = async (data) => (window.shared = data);"


def share(page, address):
    page.goto(address)
    if page.locator("#entry").count():
        page.get_by_text("More for this match").click()
    page.get_by_role("button", name="Share").first.click()
    page.locator(".other-way > summary").click()
    return page.locator("#address").inner_text()


@pytest.mark.parametrize("kind", ["match", "player", "leaderboard"])
def test_a_friend_sees_what_was_shared_until_it_is_revoked(phone, owner, group, kind):
    played = play(group, ROUND, ROUND, finished=True)
    things = {"match": played.match, "player": played.players[0]}
    address = things[kind].get_absolute_url() if kind in things else f"{group.get_absolute_url()}stats/"
    page, friend = phone(owner), phone()
    link = share(page, address)
    expect(page.get_by_text("Friends outside it cannot open a link.")).to_be_visible()
    expect(page.locator(".share-card")).to_have_js_property("naturalWidth", 1200)
    assert_sound(page)

    friend.goto(link)
    expect(friend.get_by_role("main")).to_contain_text("Ida")
    assert_sound(friend)
    page.goto(f"{group.get_absolute_url()}links/")
    assert_sound(page)
    page.get_by_role("button", name="Revoke").click()
    expect(page.get_by_text("Nothing is shared.")).to_be_visible()
    assert friend.reload().status == 404


def test_the_sheet_offers_each_way_to_pass_a_result_on_and_prints_without_its_buttons(phone, owner, group, settings):
    settings.PUBLIC_URL = "https://scores.example.org"
    page = phone(owner)
    page.add_init_script(WEB_SHARE)
    link = share(page, play(group, ROUND, finished=True).match.get_absolute_url())
    assert unquote(page.get_by_role("link", name="WhatsApp").first.get_attribute("href")).endswith(f"by 7\n{link}")
    page.get_by_role("button", name="Share", exact=True).click()
    assert page.evaluate("shared.url") == link
    page.get_by_role("button", name="Share the picture").click()
    assert page.evaluate("shared.files[0].type") == "image/png"
    page.get_by_role("button", name="Copy link").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert_sound(page)

    page.emulate_media(media="print")
    expect(page.locator(".button:visible")).to_have_count(0)
    for part in (".share-card", "#address", ".code svg", "#result"):
        expect(page.locator(part)).to_be_visible()
    assert page.pdf(format="A4").count(b"/Type /Page\n") == 1


def test_the_page_of_a_running_match_follows_it(phone, owner, group):
    match = play(group, round_of(Ida="won", Jon=12)).match
    friend = phone()
    friend.clock.install()
    friend.goto(share(phone(owner), match.get_absolute_url()))
    expect(friend.locator(".standings .numeral")).to_have_text(["0", "12"])
    assert_sound(friend)
    save_round(match, owner, 2, round_of(Ida=30, Jon="won"))
    friend.clock.fast_forward(11_000)
    expect(friend.locator(".standings .numeral")).to_have_text(["12", "30"])
