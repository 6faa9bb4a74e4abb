from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.browser.scoring_steps import enter, expect_totals, more, save
from tests.samples import play, round_of

ROUNDS = round_of(Ida="won", Jon=70, Kim=20), round_of(Ida="won", Jon=10, Kim=20), round_of(Ida=5, Jon=2, Kim="won")


def correct(page, number):
    page.get_by_label(f"Explain round {number}").check()
    page.get_by_role("link", name=f"Correct round {number}").tap()


def test_a_round_is_corrected_removed_undone_and_restored(phone, owner, group):
    page = phone(owner)
    page.goto(play(group, *ROUNDS).match.get_absolute_url())
    correct(page, 1)
    enter(page, Jon=7)
    save(page, 1)
    expect_totals(page, Ida=5, Jon=19, Kim=40)
    correct(page, 2)
    page.get_by_role("button", name="Remove this round").tap()
    expect_totals(page, Ida=5, Jon=9, Kim=20)
    page.get_by_role("button", name="Undo").tap()
    expect_totals(page, Ida=5, Jon=19, Kim=40)
    more(page, "History")
    expect(page.locator(".versions > li", has_text="Version 2").last).to_contain_text("owner")
    page.get_by_role("button", name="Restore").last.tap()
    expect_totals(page, Ida=5, Kim=40, Jon=82)


def test_a_correction_that_contradicts_a_later_round_offers_a_way_on(phone, owner, group):
    page = phone(owner)
    page.goto(play(group, *ROUNDS, variant="indian", preset="pool-101").match.get_absolute_url())
    correct(page, 2)
    enter(page, Jon=40)
    save(page)
    expect(page.get_by_role("alert")).to_contain_text("Round 3, Jon")
    assert_sound(page)
    page.get_by_role("button", name="Jon rejoined before round 3").tap()
    expect_totals(page, Ida=5, Kim=40, Jon=43)


def test_a_finished_match_is_changed_reopened_deleted_and_brought_back(phone, owner, group):
    page = phone(owner)
    page.goto(play(group, ROUNDS[0], finished=True).match.get_absolute_url())
    more(page, "Date, players, note")
    page.get_by_label("Date").fill("2025-03-14")
    page.get_by_label("Note").fill("Birthday")
    page.get_by_label("Seat 3").fill("Oma")
    page.get_by_label("Count it in the statistics").uncheck()
    page.get_by_role("button", name="Save").tap()
    expect(page.get_by_text("Left out of statistics")).to_be_visible()
    more(page, "Change the rules")
    page.get_by_role("link", name="Official").tap()
    expect(page.get_by_role("link", name="Official")).to_have_attribute("aria-current", "true")
    page.get_by_role("button", name="Save").tap()
    expect_totals(page, Ida=90, Oma=-20, Jon=-70)
    more(page, "Reopen")
    more(page, "Delete")
    expect(page.get_by_text("Who went out?")).to_be_hidden()
    page.get_by_role("button", name="Bring it back").tap()
    expect(page.get_by_text("Who went out?")).to_be_visible()


def test_two_past_evenings_are_copied_from_paper_in_one_go(phone, owner, group):
    page = phone(owner)
    page.goto(f"{group.get_absolute_url()}matches/new/")
    page.get_by_label("Names").fill("Ida, Jon")
    page.get_by_text("Already played?").tap()
    page.get_by_role("button", name="Copy from paper").tap()
    # New match has a date too.
    expect(page.get_by_role("heading", name="Copy from paper")).to_be_visible()
    page.get_by_label("Date").fill("2025-03-14")
    page.get_by_label("Ida, round 1").tap()
    page.keyboard.type("0\n12\n7\n0")
    page.get_by_role("button", name="Another match").tap()
    page.get_by_label("Date").nth(1).fill("2025-03-21")
    page.get_by_label("Ida, round 1").nth(1).fill("31")
    page.get_by_label("Jon, round 1").nth(1).fill("0")
    page.get_by_role("button", name="Save").tap()
    expect(page.locator(".results .places")).to_have_text(["Jon 0 Ida 31", "Ida 7 Jon 12"])
