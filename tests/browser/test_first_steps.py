"""What a newcomer meets: few taps to a first round, one next step, help, and their own language."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.browser.pad_steps import await_pad, expect_waiting
from tests.browser.scoring_steps import enter
from tests.samples import play, round_of
from tracker.groups.players import add_players

COUNT_TAPS = "addEventListener('pointerdown', () => (sessionStorage.taps = Number(sessionStorage.taps ?? 0) + 1), true)"


def test_a_family_of_four_is_two_taps_from_its_new_group_to_the_entry_form(phone, owner):
    page = phone(owner)
    page.add_init_script(COUNT_TAPS)
    page.goto("/new-group/")
    page.get_by_label("Name of the group").fill("Sample family")
    page.get_by_label("Who plays?").fill("Oma, Ida, Kim, Jon")
    page.get_by_label("Name of the group").press("Enter")
    page.get_by_role("link", name="New match").tap()
    page.get_by_role("button", name="Start the match").tap()
    expect(page.locator(".entry-line .name")).to_have_text(["Oma", "Ida", "Kim", "Jon"])
    assert page.evaluate("sessionStorage.taps") == "2"


def test_a_game_for_two_says_at_once_that_too_many_are_seated(phone, owner, group):
    add_players(group, ["Ida", "Jon", "Kim"])
    page = phone(owner)
    page.goto(f"{group.get_absolute_url()}matches/new/")
    page.get_by_role("link", name="Gin rummy").tap()
    expect(page.get_by_text("These rules seat 2 at most.")).to_be_visible()
    page.get_by_role("checkbox", name="Kim").uncheck()
    expect(page.get_by_text("These rules seat 2 at most.")).to_be_hidden()


@pytest.mark.parametrize("is_offline", [False, True])
def test_two_of_the_last_six_are_chosen_for_gin_without_unticking_four(phone, owner, group, is_offline):
    last = ["Oma", "Ida", "Kim", "Jon", "Max", "Lea"]
    play(group, players=last)
    page = phone(owner)
    page.goto(group.get_absolute_url())
    await_pad(page)
    page.context.set_offline(is_offline)
    page.get_by_role("link", name="New match").tap()
    expect(page.locator(".seats .name")).to_have_text(last)
    page.get_by_role("radio" if is_offline else "link", name="Gin rummy").tap()
    expect(page.get_by_text("These rules seat 2 at most.")).to_be_visible()
    assert_sound(page)
    page.get_by_role("button", name="Choose the players again").tap()
    for name in ("Lea", "Ida"):
        page.get_by_role("checkbox", name=name).check()
    page.get_by_role("button", name="Start the match").tap()
    expect(page.locator(".entry-line .name")).to_have_text(["Lea", "Ida"])


def test_back_leads_to_new_match_also_after_it_refused_too_many_players(phone, owner, group):
    add_players(group, ["Ida", "Jon", "Kim"])
    page = phone(owner)
    page.goto(f"{group.get_absolute_url()}matches/new/?game=gin")
    page.get_by_role("button", name="Start the match").tap()
    expect(page.get_by_text("not 3")).to_be_visible()
    page.wait_for_load_state()
    page.get_by_role("checkbox", name="Ida").uncheck()
    page.get_by_role("button", name="Start the match").tap()
    expect(page.get_by_text("Who knocked?")).to_be_visible()
    page.go_back()
    expect(page.locator(".seats .chip:has(:checked) .name")).to_have_text(["Jon", "Kim"])


def test_the_sheet_and_the_chart_of_a_pool_of_seven_fit_a_phone(phone, owner, group):
    others = ["Jan-Willem van der Westhuizen", "Anneliese-Charlotte", "Jon", "Kim", "Lea", "Max"]
    deal = round_of(Ida="won", **dict.fromkeys(others, 60))
    match = play(group, deal, deal, variant="indian", preset="pool-201", rules={"most_players": 9}).match
    page = phone(owner)
    page.goto(match.get_absolute_url())
    right_edge = "parts => Math.max(...parts.map((part) => part.getBoundingClientRect().right))"
    for parts, frame in ((".score-table td", ".scrolls"), (".running text", ".running")):
        assert page.locator(parts).evaluate_all(right_edge) <= page.locator(frame).evaluate_all(right_edge)


def test_a_matchs_rarer_actions_are_one_tap_away(phone, owner, group):
    page = phone(owner)
    page.goto(play(group, round_of(Ida="won", Jon=9, Kim=3), variant="zhol").match.get_absolute_url())
    actions = page.locator(".match-menu .button:visible")
    expect(actions).to_have_count(0)
    page.get_by_text("More for this match").tap()
    expect(actions).to_have_count(9)
    assert_sound(page)


def test_the_second_of_two_taps_on_save_presses_nothing_in_the_next_round(opened):
    page = opened(players=["Ida", "Jon", "Kim", "Lea"], variant="zhol")
    for number in (1, 2):
        enter(page, "Ida", Jon=10, Kim=20, Lea=30)
        page.locator("#entry .save .primary").tap()
        expect_waiting(page, number)
    enter(page, "Ida", Jon=10, Kim=20, Lea=30)
    under_the_thumb = page.evaluate("""async () => {
      const before = document.getElementById("entry");
      before.querySelector(".save .primary").click();
      while (before.isConnected) await new Promise(setTimeout);
      const { x, y } = document.querySelector("#entry .key").getBoundingClientRect();
      return document.elementFromPoint(x + 20, y + 20).closest("#entry")?.id;
    }""")
    assert under_the_thumb is None


def test_help_and_the_languages_are_at_the_foot_of_a_page(phone):
    page = phone()
    page.goto("/rules/")
    page.get_by_role("link", name="Help").tap()
    expect(page.get_by_role("button", name="Nederlands")).to_be_hidden()
    page.locator(".languages summary").tap()
    assert_sound(page)
    page.get_by_role("button", name="Nederlands").tap()
    page.get_by_text("Hoe herstel ik een fout?").tap()
    expect(page.get_by_text("Terugdraaien, boven het scoreblad")).to_be_visible()
