"""An open page carries on when the server stops, over plain HTTP, and no waiting round is ever lost."""

import pytest
from django.contrib.sessions.models import Session
from playwright.sync_api import Error, expect

from tests.browser.checks import assert_sound
from tests.browser.pad_steps import (
    await_pad,
    discard,
    expect_all_sent,
    expect_waiting,
    kept_text,
    save_offline,
    scores_of,
    sign_in,
    stored,
    until,
    waiting,
)
from tests.browser.scoring_steps import enter, expect_totals, more, save
from tests.samples import play, round_of, save_round
from tests.services import wait_for
from tracker.groups.members import remove_member
from tracker.matches import actions
from tracker.matches.scored import scored
from tracker.models.matches import Match, Round

FOUR_KINGS = "KS KS KS KH"


def test_waiting_rounds_are_added_up_marked_in_the_sheet_and_can_be_changed(opened):
    page = opened(round_of(Arta="won", Besnik=52))
    save_offline(page, "Besnik", Arta="40+30")
    expect(page.get_by_role("heading", name="Besnik leads by 18")).to_be_visible()
    expect(page.locator(".score-table .waits")).to_have_count(1)
    assert_sound(page)

    page.get_by_role("link", name="Round 2 waits on this phone").tap()
    expect(page.get_by_label("Points for Arta")).to_have_value("40+30")
    assert_sound(page)
    enter(page, Arta=7)
    save(page)
    expect_totals(page, Arta=7, Besnik=52)
    expect_waiting(page, 1)

    page.context.set_offline(False)
    expect_all_sent(page)
    assert scores_of(stored()) == [[0, 52], [7, 0]]


def test_two_rounds_after_a_late_arrival_are_both_kept(opened):
    page = opened(round_of(Ida="won", Jon=9))
    page.get_by_text("Someone joins or leaves").tap()
    page.get_by_label("Joins from this round").fill("Lea")
    page.get_by_role("button", name="Change who plays").tap()
    save_offline(page, "Ida", Jon=4, Lea=1)
    save_offline(page, "Lea", Ida=2, Jon=3)
    expect_totals(page, Ida=2, Lea=10, Jon=16)
    page.context.set_offline(False)
    expect_all_sent(page)
    assert scores_of(stored()) == [[0, 9], [0, 4, 1], [2, 3, 0]]


def test_a_player_rejoins_a_pool_without_the_server(opened):
    rounds = round_of(Ida="won", Jon=70, Kim=80), round_of(Ida=4, Jon="won", Kim=30)
    page = opened(*rounds, variant="indian", preset="pool-101")
    page.get_by_role("button", name="Let Kim rejoin on 71").tap()
    save_offline(page, "Ida", Jon=2, Kim=13)
    save_offline(page, "Ida", Jon=2, Kim="First drop")
    expect(page.locator(".standings li", has_text="Kim")).to_contain_text("Out")
    page.context.set_offline(False)
    expect_all_sent(page)
    expect_totals(page, Ida=4, Jon=74, Kim=104)


@pytest.mark.parametrize(
    ("lines", "says"),
    [
        ({"Ida": 3, "Jon": 4, "Kim": 5}, "Tap the player who went out."),
        ({"went_out": "Ida", "Jon": 4}, "Enter the points for Kim."),
        ({"went_out": "Ida", "Jon": 4, "Kim": 1}, "No hand is worth 1."),
    ],
)
def test_a_round_that_cannot_be_right_is_refused_at_once(opened, lines, says):
    page = opened(variant="zhol")
    enter(page, **lines)
    save(page)
    expect(page.get_by_role("alert")).to_have_text(says)
    assert waiting(page) == []


def test_mending_a_refused_round_keeps_the_rounds_after_it(opened):
    page = opened(variant="zhol")
    page.get_by_label("More for Jon").tap()
    page.get_by_role("group", name="Jon").get_by_label("The hand, written out").fill(FOUR_KINGS)
    save_offline(page, "Ida", Kim=5)
    save_offline(page, "Jon", Ida=6, Kim=7)
    save_offline(page, "Kim", Ida=8, Jon=9)
    page.context.set_offline(False)
    expect(page.get_by_role("alert")).to_contain_text("That makes 3 of KS")
    assert not Round.objects.exists()
    assert_sound(page)

    page.get_by_role("link", name="Open it").tap()
    enter(page, Jon=40)
    save(page)
    expect_all_sent(page)
    assert scores_of(stored()) == [[-40, 40, 5], [6, -40, 7], [8, 9, -40]]


@pytest.mark.parametrize(
    ("choice", "scores"),
    [
        ("Mine is the next round", [[0, 50], [0, 1], [0, 2]]),
        ("Replace it with mine", [[0, 1], [0, 2]]),
        ("Keep the saved one", [[0, 50], [0, 2]]),
    ],
)
def test_a_clash_shows_both_versions_and_holds_the_later_rounds_until_it_is_settled(opened, choice, scores):
    page = opened(players=["Ida", "Jon"])
    save_offline(page, "Ida", Jon=1)
    save_offline(page, "Ida", Jon=2)
    save_round(stored().match, None, 1, round_of(Ida="won", Jon=50))
    page.context.set_offline(False)
    expect(page.locator(".clash .differs b")).to_have_text(["50", "1"])
    assert (len(waiting(page)), Round.objects.count()) == (2, 1)

    page.get_by_role("button", name=choice).tap()
    if choice.startswith("Keep"):
        expect(page.get_by_role("dialog")).to_contain_text("Discard “Rummikub, round 1”?")
        assert_sound(page)
        discard(page)
    expect_all_sent(page)
    assert scores_of(stored()) == scores


def test_discarding_a_round_by_name_moves_the_later_ones_up(opened):
    page = opened(players=["Ida", "Jon"])
    for points in (1, 2, 3):
        save_offline(page, "Ida", Jon=points)
    page.get_by_role("link", name="Round 2 waits on this phone").tap()
    page.get_by_role("button", name="Discard round 2").tap()
    page.get_by_role("button", name="Keep it").tap()
    assert len(waiting(page)) == 3
    page.get_by_role("button", name="Discard round 2").tap()
    discard(page)
    page.context.set_offline(False)
    expect_all_sent(page)
    assert scores_of(stored()) == [[0, 1], [0, 3]]


def test_rounds_wait_through_a_lost_login_and_go_after_signing_in(opened):
    page = opened(players=["Ida", "Jon"])
    Session.objects.all().delete()
    page.context.set_offline(False)
    save_offline(page, "Ida", Jon=1)
    save_offline(page, "Ida", Jon=2)
    page.get_by_role("link", name="Sign in to send").tap()
    sign_in(page, "owner")
    expect_all_sent(page)
    assert scores_of(stored()) == [[0, 1], [0, 2]]


@pytest.mark.parametrize("status", [404, 502, 530, 200])
def test_a_tunnel_that_answers_for_a_sleeping_laptop_is_no_answer(opened, status):
    page = opened(players=["Ida", "Jon"])
    page.route("**/*", lambda route: route.fulfill(status=status, body="Tunnel not found"))
    page.context.set_offline(False)
    save_offline(page, "Ida", Jon=1)
    save_offline(page, "Ida", Jon=2)
    assert [item["problem"] for item in waiting(page)] == [None, None]
    page.unroute("**/*")
    expect_all_sent(page)
    assert scores_of(stored()) == [[0, 1], [0, 2]]


def test_a_round_for_a_match_that_was_finished_meanwhile_goes_once_that_is_reopened(opened):
    page = opened(round_of(Ida="won", Jon=9))
    save_offline(page, "Ida", Jon=1)
    actions.finish(stored().match, None)
    page.context.set_offline(False)
    expect(page.get_by_role("alert")).to_contain_text("This match is finished.")
    page.get_by_role("link", name="Show the saved match").tap()
    expect_waiting(page, 1)
    more(page, "Reopen")
    expect_totals(page, Ida=0, Jon=10)
    expect_all_sent(page)


def test_an_indian_hand_is_kept_and_left_to_the_server(opened):
    page = opened(players=["Ida", "Jon"], variant="indian")
    page.get_by_label("More for Jon").tap()
    hand = page.get_by_role("group", name="Jon").get_by_label("The hand, written out")
    hand.fill("AS 2S 3S 4S 5S 6S 7S 2H 3H 4H 9H KH QH")
    page.locator("#entry").get_by_label("Wild rank").select_option("8")
    expect(page.get_by_text("This phone cannot count this.")).to_be_visible()
    save_offline(page, "Ida")
    expect(page.get_by_role("heading", name="The totals are not complete")).to_be_visible()
    expect_totals(page, Ida=0, Jon="?")
    page.context.set_offline(False)
    expect_all_sent(page)
    expect_totals(page, Ida=0, Jon=29)


def test_a_whole_match_is_started_played_shared_and_played_again_from_an_open_page(phone, owner, group):
    play(group, round_of(Ida="won", Jon=9), finished=True)
    page = phone(owner)
    page.goto(group.get_absolute_url())
    await_pad(page)
    page.context.set_offline(True)

    page.get_by_role("link", name="New match").tap()
    page.get_by_role("radio", name="Official").check()
    page.get_by_label("New players").fill("<b>Lea</b>")
    assert_sound(page)
    page.get_by_role("button", name="Start the match").tap()
    page.get_by_label("Pick what Jon had left").tap()
    for tile in ("13", "JK"):
        page.locator(f'dialog [data-piece="{tile}"]').tap()
    expect(page.get_by_role("dialog")).to_contain_text("13 + 30 → −43")
    page.get_by_role("button", name="Done").tap()
    enter(page, "<b>Lea</b>", Ida=7)
    page.get_by_role("button", name="Save and finish").tap()
    expect(page.get_by_role("heading", name="<b>Lea</b> wins by 57")).to_be_visible()
    page.get_by_role("button", name="Share").tap()
    expect(page.locator("#result-text")).to_contain_text("1. <b>Lea</b>: 50\n2. Ida: −7\n3. Jon: −43")
    assert_sound(page)

    page.get_by_role("button", name="Play again").tap()
    save_offline(page, "Ida", Jon=1, **{"<b>Lea</b>": 2})
    page.get_by_role("link", name="Sample family").tap()
    expect(page.locator(".results li")).to_have_count(3)
    assert_sound(page)
    page.context.set_offline(False)
    expect(page.get_by_role("link", name="All matches")).to_be_visible()
    _first, second, third = map(scored, Match.objects.order_by("played_at"))
    assert (second.match.finished, scores_of(second), scores_of(third)) == (True, [[-7, -43, 50]], [[3, -1, -2]])


def test_the_servers_new_match_form_starts_its_match_on_the_phone(phone, owner, group):
    page = phone(owner)
    page.goto(f"{group.get_absolute_url()}matches/new/?game=zhol")
    await_pad(page)
    page.context.set_offline(True)
    page.get_by_label("Names").fill("Ida, Jon")
    page.get_by_role("button", name="Start the match").tap()
    expect(page.locator("#match-progress")).to_have_text("Round 1 of 7 · Ida deals")
    page.context.set_offline(False)
    expect_all_sent(page)
    assert (stored().match.variant, list(stored().by_name)) == ("zhol", ["Ida", "Jon"])


def test_a_correction_waits_too(phone, owner, group):
    page, match = phone(owner), play(group, round_of(Ida="won", Jon=9)).match
    page.goto(f"{match.get_absolute_url()}rounds/1/", wait_until="networkidle")
    page.context.set_offline(True)
    enter(page, Jon=8)
    save(page)
    expect(page.locator("#outbox")).to_contain_text("Rummikub, the correction of round 1. Not saved yet")
    page.context.set_offline(False)
    expect_totals(page, Ida=0, Jon=8)


def test_a_browser_that_keeps_nothing_still_saves_and_says_so_when_it_cannot(phone, owner, group):
    page = phone(owner)
    page.add_init_script("Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }")
    page.goto(play(group, players=["Ida", "Jon"]).match.get_absolute_url(), wait_until="networkidle")
    page.context.set_offline(True)
    enter(page, "Ida", Jon=4)
    save(page)
    expect(page.locator("#outbox")).to_contain_text("This browser keeps nothing.")
    page.context.set_offline(False)
    expect_all_sent(page)
    assert scores_of(stored()) == [[0, 4]]


def held_back(opened, user):
    """A phone with one round that the server cannot be reached for, though its other pages can."""
    page = opened(players=["Ida", "Jon"], user=user)
    page.context.route("**/pad/matches/**", lambda route: route.abort())
    save_offline(page, "Ida", Jon=4)
    page.context.set_offline(False)
    return page


def test_signing_out_clears_the_phone_but_for_its_rounds_which_only_their_own_account_sends(opened, owner, member):
    page = held_back(opened, owner)
    page.goto("/accounts/logout/")
    page.get_by_role("button", name="Sign out").tap()
    until(page, "!localStorage['meldbook:copy:owner']")
    assert "Sample family" not in kept_text(page)
    page.context.unroute("**/pad/matches/**")

    sign_in(page, "member")
    page.get_by_text("Other rounds wait here until their own account signs in.").tap()
    expect(page.locator("#outbox")).to_contain_text("Rummikub, round 1.")
    assert_sound(page)
    assert (len(waiting(page)), Round.objects.count()) == (1, 0)

    page.context.clear_cookies()
    page.goto("/accounts/login/")
    sign_in(page, "owner")
    until(page, "!Object.keys(localStorage).some((key) => key.startsWith('meldbook:item:'))")
    assert scores_of(stored()) == [[0, 4]]


def test_another_account_that_signs_in_finds_nothing_of_the_first(opened, stranger):
    page = opened()
    page.context.set_offline(False)
    stranger.set_password("a long password")
    stranger.save()
    page.context.clear_cookies()
    page.goto("/accounts/login/", wait_until="networkidle")
    assert "Sample family" in kept_text(page)
    sign_in(page, "stranger")
    until(page, "!JSON.stringify({...localStorage}).includes('Sample family')")


def test_a_membership_that_has_ended_leaves_only_the_waiting_round(opened, member, group):
    page = held_back(opened, member)
    remove_member(group.memberships.get(user=member))
    until(page, "!JSON.stringify({...localStorage}).includes('Sample family')")
    # The page leaves for the home page meanwhile.
    wait_for(lambda: len(waiting(page)) == 1, "the round to be kept", 20, ignoring=[Error])


def test_the_phone_holds_no_notes(phone, owner, group):
    match = play(group, round_of(Ida="won", Jon={"points": 9, "adjust": {"amount": 5, "why": "Peeked"}})).match
    actions.replace(match, owner, note="Jon sulked")
    page = phone(owner)
    page.goto(match.get_absolute_url())
    await_pad(page)
    assert [word in kept_text(page) for word in ("Jon", "sulked", "Peeked")] == [True, False, False]
