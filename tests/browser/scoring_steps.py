"""What a scorekeeper's thumb does."""

from playwright.sync_api import expect


def enter(page, went_out=None, **lines):
    """A number or a sum goes in the player's field; a word is one of their keys."""
    if went_out:
        page.get_by_label(f"{went_out} went out").check()
    for name, value in lines.items():
        if str(value)[0].isalpha():
            page.get_by_role("group", name=name, exact=True).get_by_label(value).check()
        else:
            page.get_by_label(f"Points for {name}").fill(str(value))


def save(page, number=None):
    page.locator("#entry .save .primary").click()
    if number:
        expect(page.get_by_text(f"Round {number} saved.")).to_be_attached()


def more(page, action):
    """Taps one of the match's rarer actions."""
    page.get_by_text("More for this match").click()
    page.locator(".match-menu .menu").get_by_text(action, exact=True).click()


def expect_totals(page, **totals):
    """In order of place."""
    expect(page.locator(".standings .name")).to_have_text(list(totals))
    expect(page.locator(".standings .numeral")).to_have_text(
        [str(total).replace("-", "−") for total in totals.values()]
    )
