from collections import Counter

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.checks import assert_fits, assert_sound
from tests.samples import play
from tracker.groups.players import add_players
from tracker.matches.scored import scored

# Counts the notes that are played and the wake locks that are held. Plain HTTP has no wake lock of its own.
LISTEN = """
window.notes = window.locks = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at); };
navigator.wakeLock = { request: async () => (locks++, { release: () => locks-- }) };
"""


@pytest.fixture
def table(phone, group, member):
    """Opens a match of Ida, Jon and Kim on a phone whose clock stands still."""

    def open_match(variant="rummikub", **options):
        page = phone(member, **options)
        page.add_init_script(LISTEN)
        page.clock.install(time=1_800_000_000)
        page.goto(play(group, variant=variant).match.get_absolute_url())
        page.clock.pause_at(1_800_000_600)
        return page

    return open_match


def tap(page, name):
    page.get_by_role("button", name=name).tap()


def expect_turn(page, name, seconds):
    expect(page.locator("[data-turn]")).to_have_text(name)
    expect(page.get_by_role("timer")).to_have_text(str(seconds))


def test_a_tap_anywhere_passes_the_turn_round_the_table_without_a_network(table):
    page = table()
    page.context.set_offline(True)
    tap(page, "Timer")
    assert page.get_by_role("dialog").bounding_box() == {"x": 0, "y": 0, "width": 360, "height": 640}
    for colour, name in [(0, "Ida"), (1, "Jon"), (2, "Kim"), (0, "Ida")]:
        expect_turn(page, name, 60)
        expect(page.get_by_role("dialog")).to_have_class(f"timer player-{colour}")
        page.clock.run_for(2_000)
        expect_turn(page, name, 58)
        page.touchscreen.tap(180, 250)


def test_the_end_is_shown_and_sounds_once_even_if_the_phone_skipped_its_ticks(table):
    page = table()
    tap(page, "Timer")
    page.clock.fast_forward(20_000)
    tap(page, "Pause")
    page.clock.fast_forward(300_000)
    expect(page.get_by_text("Paused")).to_be_visible()
    tap(page, "Continue")
    expect_turn(page, "Ida", 40)
    assert page.evaluate("[notes, locks]") == [0, 1]
    page.clock.fast_forward(45_000)
    expect(page.get_by_text("Time is up")).to_be_visible()
    page.clock.run_for(1_000)
    assert page.evaluate("notes") == 6
    tap(page, "Tap to pass")
    tap(page, "Close")
    page.clock.fast_forward(90_000)
    assert page.evaluate("[notes, locks]") == [6, 0]


def test_the_timer_works_from_a_keyboard_and_remembers_its_length(table):
    page = table("zhol")
    page.get_by_role("button", name="Timer").press("Enter")
    # Ida deals.
    expect_turn(page, "Jon", 60)
    for key in ("Space", "Tab", "ArrowRight"):
        page.keyboard.press(key)
    expect_turn(page, "Kim", 120)
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Timer")).to_be_focused()
    page.reload()
    tap(page, "Timer")
    expect_turn(page, "Jon", 120)


def test_the_dialog_may_arrive_after_the_script_and_is_accessible(table):
    page = table()
    page.evaluate("(window.later = document.querySelector('dialog.timer')).remove()")
    tap(page, "Timer")
    page.evaluate("document.body.append(later)")
    tap(page, "Timer")
    expect_turn(page, "Ida", 60)
    page.clock.resume()
    assert_sound(page)
    page.clock.fast_forward(60_000)
    expect(page.get_by_text("Time is up")).to_be_visible()
    assert_sound(page)


def test_the_masthead_stays_on_one_line_in_every_language(table, settings):
    for language, _name in settings.LANGUAGES:
        page = table(locale=language, viewport={"width": 320, "height": 568})
        assert page.locator(".masthead").bounding_box()["height"] == 48
        assert page.locator(".brand").bounding_box()["width"] >= 44
        assert_fits(page)


@pytest.fixture
def new_match(phone, group, member):
    add_players(group, ["Amma", "Appa", "Anil"])
    page = phone(member)
    page.goto(reverse("new-match", args=[group.pk]))
    return page


def test_a_match_starts_in_the_order_that_was_drawn(new_match, group):
    page = new_match
    for name in ("Amma", "Anil"):
        page.get_by_label(name).uncheck()
    expect(page.get_by_role("button", name="Draw seats by lot")).to_be_disabled()
    page.get_by_label("Amma").check()
    page.get_by_label("New players").fill("<b>Zoë, Daan")
    # Always the second of those who are left, after one number that would have been unfair among three.
    page.evaluate("n => { crypto.getRandomValues = () => [n.shift()]; }", [1, 2**32 - 1, 1, 1, 1])
    tap(page, "Draw seats by lot")
    expect(page.locator("[data-drawn] li")).to_have_text(["1. Appa", "2. <b>Zoë", "3. Daan", "4. Amma"])
    expect(page.locator(".chip", has_text="Amma").locator(".avatar")).to_have_attribute("data-seat", "4")
    assert_sound(page)
    tap(page, "Start the match")
    expect(page.locator("#entry")).to_be_visible()
    assert [player.name for player in scored(group.matches.get()).players] == ["Appa", "<b>Zoë", "Daan", "Amma"]


def test_every_order_is_drawn_about_as_often(new_match):
    draw = "lot => Array.from({ length: 1200 }, () => (lot.click(), lot.form.order.value))"
    counts = Counter(new_match.locator("[data-lot]").evaluate(draw))
    # Six standard deviations either side of 200.
    assert len(counts) == 6
    assert all(120 < count < 280 for count in counts.values())
