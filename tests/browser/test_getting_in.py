"""A new phone gets in without a password."""

from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.browser.scoring_steps import enter, save
from tracker.groups.members import invite
from tracker.groups.players import add_players
from tracker.models.groups import Role
from tracker.models.matches import Match
from tracker.web.qr import qr_svg


def scan(page, address):
    """The address, once it is certain that the page's QR code holds it."""
    assert f'd="{page.locator(".qr path").get_attribute("d")}"' in qr_svg(address, "")
    return address


def test_a_new_phone_goes_from_an_invitation_to_a_saved_round_and_types_only_the_scores(phone, owner, group):
    add_players(group, ["Oma", "Jon"])
    host, page, tablet = phone(owner), phone(), phone()
    host.goto(f"/invitations/{invite(group, owner, Role.MEMBER).pk}/")
    page.goto(scan(host, host.locator("#address").inner_text()))
    assert_sound(page)
    page.get_by_role("button", name="Oma").click()
    page.get_by_role("link", name="New match").click()
    page.get_by_role("link", name="Rummikub").click()
    page.get_by_role("button", name="Start the match").click()
    enter(page, "Oma", Jon=12)
    save(page, 1)
    assert Match.objects.values_list("entered_by__username", "round_count").get() == ("Oma", 1)

    page.goto("/accounts/")
    page.get_by_role("button", name="Add another device").click()
    assert_sound(page)
    tablet.goto(scan(page, page.locator(".code").get_attribute("data-address")))
    tablet.get_by_role("button", name="Sign in").click()
    expect(tablet.get_by_text("Sample family")).to_be_visible()
