"""What waits on a phone stays right while players, rules, logins and other tabs change around it."""

import pytest
from playwright.sync_api import expect

from tests.browser.pad_steps import (
    await_pad,
    discard,
    expect_all_sent,
    expect_waiting,
    save_offline,
    scores_of,
    sign_in,
    stored,
    until,
    waiting,
)
from tests.browser.scoring_steps import enter, save
from tests.samples import play, round_of, save_round
from tracker.groups.players import add_players, change_player
from tracker.matches import actions, rounds
from tracker.models.players import Player

TWO = ["Ida", "Jon"]


@pytest.fixture
def started(phone, owner, group):
    """Starts a match of Ida, Jon and any new names, without the server."""

    def start(newcomers=""):
        play(group, round_of(Ida="won", Jon=9), finished=True)
        page = phone(owner)
        page.goto(group.get_absolute_url())
        await_pad(page)
        page.context.set_offline(True)
        page.get_by_role("link", name="New match").tap()
        page.get_by_label("New players").fill(newcomers)
        page.get_by_role("button", name="Start the match").tap()
        return page

    return start


@pytest.fixture
def overtaken(opened):
    """Two rounds wait, and another phone has saved the first."""
    page = opened(players=TWO)
    for points in (1, 2):
        save_offline(page, "Ida", Jon=points)
    save_round(stored().match, None, 1, round_of(Ida="won", Jon=50))
    return page


def test_rounds_follow_a_player_whose_name_someone_else_has_taken(started, group):
    page = started()
    save_offline(page, "Ida", Jon=4)
    change_player(Player.objects.get(name="Jon"), name="Jon Senior")
    add_players(group, ["Jon"])
    page.context.set_offline(False)
    expect_all_sent(page)
    assert (list(stored().by_name), scores_of(stored())) == (["Ida", "Jon Senior"], [[0, 4]])


def test_a_start_whose_two_names_became_one_player_names_its_rounds_and_can_be_mended(started):
    page = started("Yon")
    save_offline(page, "Ida", Jon=1, Yon=5)
    change_player(Player.objects.get(name="Jon"), name="Yon")
    page.context.set_offline(False)
    page.get_by_role("button", name="Discard it").tap()
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_text(["Rummikub, round 1"])
    page.get_by_role("button", name="Keep it").tap()

    page.locator(".problem").get_by_label("Yon").fill("Yon B")
    page.get_by_role("button", name="Save the names").tap()
    expect_all_sent(page)
    assert (list(stored().by_name), scores_of(stored())) == (["Ida", "Yon", "Yon B"], [[0, 1, 5]])


def test_discarding_a_clashing_round_from_another_page_leaves_the_next_its_number(overtaken):
    overtaken.get_by_role("link", name="Sample family").tap()
    overtaken.context.set_offline(False)
    expect(overtaken.get_by_role("link", name="Statistics", exact=True)).to_be_visible()
    overtaken.get_by_role("button", name="Discard it").tap()
    discard(overtaken)
    expect(overtaken.locator("#outbox")).to_be_hidden()
    assert scores_of(stored()) == [[0, 50], [0, 2]]


def test_the_round_that_is_being_typed_moves_along_with_those_before_it(overtaken):
    enter(overtaken, "Ida", Jon=3)
    overtaken.context.set_offline(False)
    overtaken.get_by_role("button", name="Mine is the next round").tap()
    expect(overtaken.locator("#match-progress")).to_contain_text("Round 4")
    save(overtaken)
    expect_all_sent(overtaken)
    assert scores_of(stored()) == [[0, 50], [0, 1], [0, 2], [0, 3]]


def test_a_clash_can_be_settled_after_the_rules_were_changed(overtaken):
    overtaken.context.set_offline(False)
    expect(overtaken.locator(".clash")).to_be_visible()
    actions.replace(stored().match, None, stored().document.changed(rules={"rounds": 9}))
    overtaken.get_by_role("button", name="Replace it with mine").tap()
    expect(overtaken.locator("#match-progress")).to_contain_text("of 9")
    overtaken.get_by_role("button", name="Replace it with mine").tap()
    expect_all_sent(overtaken)
    assert scores_of(stored()) == [[0, 1], [0, 2]]


def test_a_newcomer_stays_when_the_round_in_which_they_joined_is_discarded(opened):
    page = opened(players=TWO)
    page.get_by_text("Someone joins or leaves").tap()
    page.get_by_label("Joins from this round").fill("Lea")
    page.get_by_role("button", name="Change who plays").tap()
    save_offline(page, "Ida", Jon=4, Lea=1)
    save_offline(page, "Ida", Jon=3, Lea=77)
    save_round(stored().match, None, 1, round_of(Ida="won", Jon=50))
    page.context.set_offline(False)
    page.get_by_role("button", name="Keep the saved one").tap()
    discard(page)
    expect_all_sent(page)
    assert scores_of(stored()) == [[0, 50], [0, 3, 77]]


def test_discarding_the_only_round_of_a_finished_match_opens_it_again(opened):
    page = opened(players=TWO)
    save_offline(page, "Ida", Jon=4)
    page.get_by_role("button", name="Finish now").tap()
    page.get_by_role("link", name="Round 1 waits").tap()
    page.get_by_role("button", name="Discard round 1").tap()
    discard(page)
    save_offline(page, "Ida", Jon=5)
    expect(page.locator("#match-progress")).to_contain_text("Round 2")


def test_a_finish_waits_while_a_round_that_the_phone_saw_is_missing(opened):
    first = round_of(Ida="won", Jon=4)
    page = opened(first, first, players=TWO)
    page.get_by_role("button", name="Finish now").tap()
    rounds.remove_round(stored(), None, 2, version=stored().match.version)
    page.context.set_offline(False)

    expect(page.get_by_text("Round 2 is no longer saved.")).to_be_visible()
    expect(page.get_by_text("Ida wins")).to_be_hidden()
    enter(page, "Ida", Jon=4)
    save(page)
    expect_all_sent(page)
    assert (stored().match.finished, scores_of(stored())) == (True, [[0, 4], [0, 4]])


def test_a_second_tab_adds_its_round_after_those_of_the_first(opened):
    page = opened(players=TWO)
    page.context.set_offline(False)
    other = page.context.new_page()
    other.goto(page.url, wait_until="networkidle")
    enter(other, "Ida", Jon=3)
    page.context.set_offline(True)
    save_offline(page, "Ida", Jon=1)
    save(other)
    expect_waiting(other, 2)
    assert [item["number"] for item in waiting(other)] == [1, 2]


def test_a_round_that_is_saved_after_another_tab_signed_out_waits_for_its_account(opened):
    page = opened(players=TWO)
    page.context.set_offline(False)
    other = page.context.new_page()
    other.goto("/accounts/logout/")
    other.get_by_role("button", name="Sign out").tap()
    until(other, "!localStorage['meldbook:copy:owner']")
    other.close()
    enter(page, "Ida", Jon=4)
    save(page)
    sign_in(page, "owner")
    expect(page.locator(".score-table")).to_be_visible()
    expect_all_sent(page)
    assert scores_of(stored()) == [[0, 4]]


def test_a_round_without_a_winner_that_version_0_1_0_left_is_mended_and_the_next_follows(opened):
    page = opened(players=TWO, variant="zhol")
    page.context.set_offline(False)
    for number, (winner, lines) in enumerate([(None, {"Ida": 3, "Jon": 4}), ("Ida", {"Jon": 6})], 1):
        enter(page, winner, **lines)
        page.evaluate(
            """([url, at]) => {
              const fields = [...new FormData(document.getElementById("entry"))].slice(1);
              localStorage.clear();
              Object.assign(localStorage, sessionStorage);
              const record = JSON.stringify({ url, fields, at, title: `Zhol, Round ${at}.` });
              localStorage[`meldbook:outbox:${url}`] = sessionStorage[`meldbook:outbox:${url}`] = record;
            }""",
            [f"{stored().match.get_absolute_url()}rounds/{number}/", number],
        )
        page.reload()
    page.get_by_role("button", name="Send", exact=True).tap()
    page.get_by_role("button", name="Open it").tap()
    expect(page.locator("#entry[data-returned]")).to_be_visible()
    page.get_by_label("Points for Ida").fill("")
    enter(page, "Ida")
    save(page)
    expect(page.locator("#match-progress")).to_contain_text("Round 3")
    expect_all_sent(page)
    assert scores_of(stored()) == [[-40, 4], [-40, 6]]
