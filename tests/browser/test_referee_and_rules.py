from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.samples import play


def tap(page, *keys):
    picker = page.get_by_role("dialog")
    for key in keys:
        picker.locator("> :not(.picker-hand)").get_by_role("button", name=key, exact=True).click()


def test_an_opening_is_tapped_in_judged_and_put_right(phone):
    page = phone()
    page.goto("/referee/")
    assert_sound(page)
    page.get_by_role("link", name="Is this opening enough?").click()
    page.get_by_role("button", name="Tap the tiles").click()
    tap(page, "9 black", "10 black", "11 black", "Next meld", "2 black", "red", "2 red", "3 red")
    assert_sound(page)
    tap(page, "Done")
    expect(page.get_by_label("Tiles", exact=True)).to_have_value("K9 K10 K11 | K2 R2 R3")
    page.get_by_role("button", name="Ask the referee").click()
    expect(page.locator("#ruling")).to_have_text("No")
    expect(page.locator("#ruling")).to_be_in_viewport()
    expect(page.locator(".faulty .piece")).to_have_count(3)
    assert_sound(page)

    page.get_by_role("button", name="Tap the tiles").click()
    page.locator(".picker-hand").get_by_role("button", name="3 red").click()
    tap(page, "blue", "2 blue", "Done")
    page.get_by_role("button", name="Ask the referee").click()
    expect(page.locator("#ruling")).to_have_text("Yes")


def test_a_match_is_one_tap_from_its_referee_and_one_back(phone, group, owner):
    match = play(group, variant="indian", preset="points").match
    page = phone(owner)
    page.goto(match.get_absolute_url())
    page.get_by_role("link", name="Referee").click()
    page.get_by_role("link", name="Is this show valid?").click()
    page.get_by_label("Cards", exact=True).fill("2♥3♥4♥5♥6♥ | 7C 9S 8C 10C JC | KS KD KC")
    page.get_by_role("combobox", name="Wild rank").select_option("9")
    page.get_by_role("button", name="Ask the referee").click()
    expect(page.locator("#ruling")).to_have_text("Yes")  # three melds, which the classic rules would refuse
    expect(page.get_by_role("img", name="9 spades (Joker)")).to_be_visible()
    assert_sound(page)
    page.get_by_role("link", name="Indian rummy").click()
    expect(page.get_by_text("Who went out?")).to_be_visible()


def test_the_referee_needs_no_scripts(phone):
    page = phone(java_script_enabled=False)
    page.goto("/referee/?variant=zhol")
    page.get_by_label("Cards", exact=True).fill("KH AH 2H")
    page.get_by_role("button", name="Ask the referee").click()
    expect(page.get_by_text("cannot turn the corner")).to_be_visible()


LONGEST_RUN = " ".join(f"R{number}" for number in range(1, 14))


@pytest.mark.parametrize("path", ["/rules/", "/rules/indian/", "/referee/?" + urlencode({"cards": LONGEST_RUN})])
def test_public_pages_are_sound(phone, path):
    page = phone()
    assert page.goto(path).ok
    assert_sound(page)


def test_house_rules_are_saved_and_get_a_rules_page_of_their_own(phone, group, owner):
    page = phone(owner)
    page.goto(f"/groups/{group.pk}/house-rules/")
    page.get_by_role("link", name="Indian rummy").click()
    page.get_by_role("link", name="Pool 101").click()
    page.get_by_label("Name").fill("Holiday pool")
    page.get_by_label("Pool limit").fill("151")
    page.get_by_label("Losers pay the winner").check()
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("In a pool, losers cannot pay the winner.")).to_be_visible()
    assert_sound(page)
    page.get_by_label("Losers pay the winner").uncheck()
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Pool limit: 151")).to_be_visible()
    assert_sound(page)
    page.get_by_role("link", name="Holiday pool", exact=True).click()
    expect(page.get_by_text("Reach 151 and you are out.")).to_be_visible()
