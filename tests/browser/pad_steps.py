"""What a scorekeeper does, and sees, while the server is away."""

from playwright.sync_api import Error, expect

from tests.browser.scoring_steps import enter, save
from tests.services import wait_for
from tracker.matches.scored import scored
from tracker.models.matches import Match


def until(page, expression):
    """Playwright's own waiting needs `eval`, which the site forbids. Asking fails while the page changes."""
    wait_for(lambda: page.evaluate(expression), expression, 20, ignoring=[Error])


def await_pad(page):
    """Until the phone has the group's data and the pad's page."""
    until(page, "localStorage['meldbook:installed']")


def waiting(page):
    """The ledger's rounds, in order."""
    items = page.evaluate(
        "Object.keys(localStorage).filter((key) => key.startsWith('meldbook:item:'))"
        ".map((key) => JSON.parse(localStorage[key]))"
    )
    return sorted((item for item in items if item["kind"] == "round"), key=lambda item: (item["number"], item["at"]))


def kept_text(page):
    return page.evaluate("JSON.stringify({...localStorage})")


def start_match(page, game, rules=None):
    page.get_by_role("link", name="New match").tap()
    page.get_by_role("radio", name=game).check()
    if rules:
        page.get_by_role("radio", name=rules).check()
    for name in ("Arta", "Besnik"):
        page.get_by_role("checkbox", name=name).check()
    page.get_by_label("New players").fill("Dren")
    page.get_by_role("button", name="Start the match").tap()


def save_offline(page, went_out=None, **lines):
    count = len(waiting(page)) + 1
    enter(page, went_out, **lines)
    save(page)
    expect_waiting(page, count)


def expect_waiting(page, count):
    words = "1 round waits on this phone." if count == 1 else f"{count} rounds wait on this phone."
    expect(page.locator("#outbox .count")).to_contain_text(words)


def expect_all_sent(page):
    """And the server's own page is back."""
    expect(page.get_by_text("More for this match")).to_be_visible()
    page.wait_for_load_state()
    expect(page.locator("#outbox")).to_be_hidden()
    assert waiting(page) == []


def discard(page):
    page.get_by_role("dialog").get_by_role("button", name="Discard it").tap()


def scores_of(current):
    return [[line.score for line in round_.lines] for round_ in current.sheet.rounds]


def stored():
    return scored(Match.objects.latest("played_at"))


def sign_in(page, name):
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password", exact=True).fill("a long password")
    page.get_by_role("button", name="Sign in").tap()
