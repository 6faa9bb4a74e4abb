"""From the first visit to a result in a friend's browser, against `meldbook serve` itself."""

import pytest
from playwright.sync_api import expect

from tests.browser.scoring_steps import enter, expect_totals, save
from tests.system.site import Site


@pytest.fixture
def address(tmp_path):
    with Site(tmp_path) as site:
        site.serve()
        yield site.url


def play_rummikub(page):
    enter(page, "Ida", Jon="13+7+25", Kim=4)
    save(page, 1)
    enter(page, "Kim", Ida=2, Jon=9)
    page.get_by_role("button", name="Save and finish").tap()
    return {"Ida": 2, "Kim": 4, "Jon": 54}


def play_indian_rummy(page):
    enter(page, "Jon", Ida="First drop", Kim="Wrong show")
    save(page, 1)
    enter(page, "Ida", Jon="Middle drop", Kim=95)
    page.get_by_role("button", name="Save and finish").tap()
    return {"Ida": 20, "Jon": 40, "Kim": 160}


def play_zhol(page):
    enter(page, Ida="Hunt!", Jon="Never opened", Kim=42)
    for number in range(1, 7):
        save(page, number)
        enter(page, "Kim", Ida=10, Jon="Never opened")
    save(page)
    return {"Kim": -156, "Ida": -80, "Jon": 800}


@pytest.mark.parametrize(
    ("game", "play"), [("Rummikub", play_rummikub), ("Indian rummy", play_indian_rummy), ("Zhol", play_zhol)]
)
def test_a_family_records_a_match_sees_who_leads_and_shares_the_result(phone, game, play):
    page = phone()
    page.goto("/")
    page.get_by_label("Username").fill("ida")
    page.get_by_label("Password", exact=True).fill("seven red tiles")
    page.get_by_role("button", name="Create account").tap()
    page.get_by_label("Name of the group").fill("Sample family")
    page.get_by_label("Who plays?").fill("Ida, Jon, Kim")
    page.get_by_role("button", name="Create group").tap()

    page.get_by_role("link", name="New match").tap()
    page.get_by_role("link", name=game).tap()
    expect(page.get_by_role("link", name=game)).to_have_attribute("aria-current", "true")
    page.get_by_role("button", name="Start the match").tap()
    totals = play(page)
    winner, match = next(iter(totals)), page.url
    expect(page.get_by_role("heading", name=f"{winner} wins")).to_be_visible()
    expect_totals(page, **totals)

    page.get_by_role("link", name="Sample family").tap()
    expect(page.locator(".standings-table tbody tr").first).to_contain_text(winner)
    page.locator(".standings-table").get_by_role("link", name=winner).tap()
    expect(page.get_by_role("heading", name=winner, level=1)).to_be_visible()
    page.locator(".chart").scroll_into_view_if_needed()
    expect(page.locator(".chart .main-svg").first).to_be_visible(timeout=30_000)

    page.goto(match)
    page.locator(".ending").get_by_role("button", name="Share").tap()
    page.get_by_text("Link", exact=True).tap()
    link = page.locator("#address").inner_text()
    friend = phone()
    friend.goto(link)
    expect_totals(friend, **totals)

    page.get_by_role("button", name="Revoke").tap()
    expect(page.locator("#address")).to_be_hidden()
    assert friend.goto(link).status == 404
