"""Accounts, groups, members and players, as people meet them on a phone."""

import re

from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.samples import play, round_of
from tracker.accounts.actions import first_account_path
from tracker.models.groups import Group

LONG = "Lakshmi van den Oudenhoven-Krishnamurthy"


def tap(page, name):
    """Playwright's click waits for the next page, which its tap does not."""
    page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first.click()


def sign_up(page, username, button):
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password", exact=True).fill("seven of hearts")
    assert_sound(page)
    tap(page, button)


def test_the_first_person_makes_a_group_and_invites_a_second_who_claims_a_player(phone):
    page, friend = phone(timezone_id="Asia/Kolkata"), phone()
    page.goto(first_account_path())
    sign_up(page, "ida", "Create account")
    page.get_by_label("Name of the group").fill("Sample family")
    page.get_by_label("Who plays?").fill("Ida, Jon")
    expect(page.get_by_label("Time zone")).to_have_value("Asia/Kolkata")
    assert_sound(page)
    tap(page, "Create group")
    expect(page.get_by_role("heading", name="Sample family")).to_be_visible()
    play(Group.objects.get(), round_of(Ida=9, Jon="won"), finished=True)
    for step in ("More", "Members", "Invite someone", "Make a link"):
        tap(page, step)
        assert_sound(page)
    invitation = page.locator("#address").inner_text()

    friend.goto(invitation)
    friend.get_by_text("Not in the list?").tap()
    sign_up(friend, "jon", "Join")
    tap(friend, re.compile(r"That’s me\s*: Jon"))
    expect(friend.get_by_text("You", exact=True)).to_be_visible()
    friend.goto("/")
    expect(friend.locator(".own-record dd")).to_have_text(["1", "1", "100%"])
    assert_sound(friend)
    friend.goto(invitation.replace("/join/", "/join/x"))
    expect(friend.get_by_text("This invitation no longer works.")).to_be_visible()
    assert_sound(friend)

    tap(page, "Done")
    page.get_by_text("Plays as Jon").tap()
    assert_sound(page)
    page.locator("details[open]").get_by_role("button", name="Viewer").click()
    expect(page.locator("summary", has_text="Plays as Jon")).to_contain_text("Viewer")


def test_a_near_duplicate_is_pointed_out_and_can_be_merged_later(phone, owner, group):
    play(group, round_of(**{"Johanna": "won", LONG: 9}), finished=True)
    page = phone(owner)
    page.goto(f"{group.get_absolute_url()}players/")
    page.get_by_label("Add players").fill("Johana")
    tap(page, "Add")
    expect(page.get_by_role("button", name="Add anyway")).to_be_visible()
    assert_sound(page)
    tap(page, "Add anyway")
    tap(page, "Change Johanna")
    assert_sound(page)
    tap(page, "Merge players")
    page.get_by_label("is the same person as").select_option(label=LONG)
    tap(page, "Merge players")
    expect(page.get_by_role("link", name="Open that match")).to_be_visible()
    assert_sound(page)
    page.get_by_label("is the same person as").select_option(label="Johana")
    tap(page, "Merge players")
    page.wait_for_url(lambda url: "merge" not in url)
    assert {player.name for player in group.players.all()} == {"Johana", LONG}


def test_signing_in_making_a_token_and_deleting_the_account(phone, owner, member):
    page = phone()
    page.goto("/accounts/tokens/")
    page.get_by_label("Username").fill("owner")
    page.get_by_label("Password", exact=True).fill("not the password")
    tap(page, "Sign in")
    expect(page.get_by_role("alert")).to_be_visible()
    assert_sound(page)
    page.get_by_label("Password", exact=True).fill("a long password")
    tap(page, "Sign in")
    page.get_by_label("What is it for?").fill("Dashboard")
    tap(page, "Make a token")
    tap(page, "Copy")
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert_sound(page)
    tap(page, "Done")
    expect(page.locator("#secret")).to_have_count(0)
    page.goto("/accounts/delete/")
    expect(page.get_by_text("member will become the owner")).to_be_visible()
    assert_sound(page)
    page.get_by_label("Password", exact=True).fill("a long password")
    tap(page, "Delete account")
    expect(page.get_by_role("heading", name="Sign in")).to_be_visible()


def test_the_page_that_turns_a_newcomer_away_is_sound(phone, owner):
    page = phone()
    assert page.goto("/accounts/signup/").status == 403
    assert_sound(page)
