"""What a guest's thumb does."""

from playwright.sync_api import expect

TV = {"viewport": {"width": 1280, "height": 720}, "is_mobile": False}


def sit(page, link, name):
    page.goto(link)
    page.get_by_role("button", name=name).tap()
    expect(page.locator(".own-seat .name").first).to_have_text(name)
    return page


def type_own(page, value):
    """A number or a sum goes in the field; a word is one of the keys."""
    if str(value)[0].isalpha():
        page.locator("#own-entry").get_by_label(value).check()
    else:
        page.locator("#own-entry .points").fill(str(value))


def send(page, value=None):
    if value is not None:
        type_own(page, value)
    page.get_by_role("button", name="Send").tap()


def hand_in(page, value):
    """For anyone but the last, whose entry saves the round."""
    send(page, value)
    expect(page.get_by_text("Your entry is in")).to_be_visible()


def expect_round(number, *pages):
    for page in pages:
        expect(page.locator("#match-progress b")).to_contain_text(f"Round {number}")
