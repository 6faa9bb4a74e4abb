import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.browser.scoring_steps import enter, expect_totals, more, save
from tests.samples import play, round_of

FOUR = ["Ida", "Jon", "Kim", "Lea"]
SIX_LONG = [f"{name} van den Oudenhoven-Krishnamurthy" for name in (*FOUR, "Max", "Noor")]


@pytest.fixture
def at_table(phone, owner, group):
    def open_match(*rounds, browser_options=None, **more):
        page = phone(owner, **browser_options or {})
        page.goto(play(group, *rounds, **more).match.get_absolute_url())
        return page

    return open_match


@pytest.mark.parametrize("variant", ["rummikub", "indian", "zhol"])
def test_a_round_for_four_is_one_tap_three_numbers_and_save_on_one_screen(at_table, variant):
    page = at_table(players=FOUR, variant=variant)
    page.get_by_label("Ida went out").tap()
    enter(page, Jon=12, Kim=30, Lea=4)
    expect(page.locator("#entry .save .primary")).to_be_in_viewport(ratio=1)
    assert page.evaluate("scrollY") == 0
    save(page, 1)
    expect_totals(page, Ida=-40 if variant == "zhol" else 0, Lea=4, Jon=12, Kim=30)


@pytest.mark.parametrize("language", ["nl", "sq", "hi"])
def test_the_game_with_most_keys_fits_one_screen_in_every_language(at_table, language):
    page = at_table(players=FOUR, variant="indian", browser_options={"locale": language})
    expect(page.locator("#entry .save .primary")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("language", ["en", "nl", "sq", "hi"])
@pytest.mark.parametrize("variant", ["rummikub", "indian", "zhol"])
def test_six_players_and_save_fit_one_screen_also_without_the_server(at_table, variant, language):
    page = at_table(players=[*FOUR, "Max", "Noor"], variant=variant, browser_options={"locale": language})
    button = page.locator("#entry .save .primary")
    expect(button).to_be_in_viewport(ratio=1)
    page.wait_for_load_state("networkidle")
    page.context.set_offline(True)
    page.locator('.who [name="out"]').first.check()
    for field in page.locator("#entry .points:visible").all():
        field.fill("12")
    button.tap()
    expect(page.locator("#outbox")).to_be_visible()
    expect(button).to_be_in_viewport(ratio=1)
    assert page.evaluate("scrollY") == 0


def test_a_drop_at_a_crowded_table_takes_two_taps(at_table):
    page = at_table(players=[*FOUR, "Max"], variant="indian", preset="pool-101")
    jon = page.get_by_role("group", name="Jon")
    expect(page.locator(".keys .key:visible")).to_have_count(0)
    page.get_by_label("More for Jon").tap()
    jon.get_by_label("Middle drop").tap()
    expect(jon.locator(".number")).to_have_attribute("data-chosen", "Middle drop 40")
    expect(page.locator("#entry .save .primary")).to_be_in_viewport(ratio=1)
    assert_sound(page)


def test_six_players_are_entered_with_the_keypad_open(at_table):
    names = [*FOUR, "Max", "Noor"]
    page = at_table(players=names, variant="indian", browser_options={"viewport": {"width": 360, "height": 330}})
    page.get_by_label("More for Lea").tap()
    enter(page, "Jon", Lea="First drop")
    page.get_by_label("Points for Ida").tap()
    for name, keys in {"Ida": ["10", "+", "7"], "Kim": ["9", "−", "2"], "Max": ["3"], "Noor": ["5"]}.items():
        field = page.get_by_label(f"Points for {name}")
        expect(field).to_be_focused()
        assert (
            field.bounding_box()["y"] + field.bounding_box()["height"] <= page.locator("#sum-keys").bounding_box()["y"]
        )
        for key in keys:
            page.keyboard.type(key) if key.isdigit() else page.locator("#sum-keys").get_by_text(key).tap()
        page.locator("#sum-keys").get_by_text("Next").tap()
    save(page, 1)
    expect_totals(page, Jon=0, Max=3, Noor=5, Kim=7, Ida=17, Lea=20)


def test_a_hunt_changes_the_costs_and_the_scores_show_before_saving(at_table):
    page = at_table(variant="zhol")
    jon, kim = (page.get_by_role("group", name=name) for name in ("Jon", "Kim"))
    expect(jon.get_by_text("100")).to_be_visible()
    expect(kim.get_by_text("before doubling")).to_be_hidden()
    enter(page, Ida="Hunt!", Jon="Never opened", Kim="10+7+25")
    expect(jon.locator(".key").get_by_text("200")).to_be_visible()
    expect(kim.get_by_text("before doubling")).to_be_visible()
    expect(page.locator(".who small")).to_have_text(["−140 → −140", "+200 → 200", "+84 → 84"])
    assert_sound(page)


def test_a_second_tap_or_a_number_takes_a_choice_back(at_table):
    page = at_table(variant="indian")
    enter(page, "Ida", Jon="Wrong show", Kim="Middle drop")
    page.get_by_role("group", name="Jon").get_by_label("Wrong show").tap()
    expect(page.locator(".who small")).to_have_text(["0 → 0", "0", "+40 → 40"])
    enter(page, Jon=5, Kim=6)
    save(page, 1)
    expect_totals(page, Ida=0, Jon=5, Kim=6)


def test_the_picker_adds_the_tiles_up(at_table):
    page = at_table(players=["Ida", "Jon"])
    page.get_by_label("Pick what Jon had left").tap()
    picker = page.get_by_role("dialog")
    for tile in ("13", "7", "JK"):
        picker.locator(f'[data-piece="{tile}"]').tap()
    expect(picker).to_contain_text("13 + 7 + joker 25 → 45")
    assert_sound(page)
    picker.get_by_role("button", name="Done").tap()
    enter(page, "Ida")
    save(page, 1)
    expect_totals(page, Ida=0, Jon=45)


def test_the_picker_asks_for_the_wild_rank_that_a_count_needs(at_table):
    page = at_table(players=["Ida", "Jon"], variant="indian")
    page.get_by_label("Pick what Jon had left").tap()
    picker = page.get_by_role("dialog", name="Jon")
    for suit, ranks in {"S": "A 2 3 4 5 6 7", "H": "2 3 4 9 K Q"}.items():
        picker.locator(f'[data-suit="{suit}"]').tap()
        for rank in ranks.split():
            picker.locator(f'[data-piece="{rank}{suit}"]').tap()
    picker.get_by_label("Wild rank").select_option("8")
    expect(picker.locator(".picker-worth")).to_contain_text("→ 29")
    assert_sound(page)


def test_the_form_works_without_scripts(at_table):
    page = at_table(variant="indian", browser_options={"java_script_enabled": False})
    enter(page, "Ida", Jon="First drop", Kim="10+7")
    save(page, 1)
    expect_totals(page, Ida=0, Kim=17, Jon=20)


def test_the_form_works_from_a_keyboard(at_table):
    page = at_table(browser_options={"has_touch": False, "is_mobile": False})
    page.get_by_label("Ida went out").focus()
    for key in ("Space", "Tab", "Tab"):
        page.keyboard.press(key)
    page.keyboard.type("12\n30\n")
    expect_totals(page, Ida=0, Jon=12, Kim=30)
    expect(page.get_by_text("Round 2", exact=True)).to_be_visible()


def test_a_pool_tells_who_is_in_danger_and_lets_a_player_rejoin(at_table):
    rounds = round_of(Ida="won", Jon=70, Kim=80), round_of(Ida=4, Jon="won", Kim=30)
    page = at_table(*rounds, variant="indian", preset="pool-101")
    expect(page.locator(".standings")).to_contain_text("30 to spare")
    page.get_by_role("button", name="Let Kim rejoin on 71").click()
    expect(page.get_by_role("group", name="Kim").locator(".words small")).to_have_text("71")
    enter(page, "Ida", Jon=2, Kim=13)
    save(page, 3)
    expect_totals(page, Ida=4, Jon=72, Kim=84)
    expect(page.locator(".standings li", has_text="Kim")).to_contain_text("drop")


def test_a_late_arrival_gets_a_line_and_typing_is_kept(at_table):
    page = at_table(round_of(Ida="won", Jon=9))
    enter(page, Jon=4)
    page.get_by_text("Someone joins or leaves").tap()
    page.get_by_label("Joins from this round").fill("Lea")
    page.get_by_role("button", name="Change who plays").click()
    enter(page, "Ida", Lea=1)
    save(page, 2)
    expect_totals(page, Ida=0, Lea=10, Jon=13)


def test_zhol_shows_the_opening_to_beat(at_table):
    page = at_table(variant="zhol")
    expect(page.locator("#match-progress")).to_have_text("Round 1 of 7 · Ida deals")
    page.get_by_label("Opened with").fill("30+33")
    page.get_by_role("button", name="Note it").tap()
    expect(page.get_by_role("status").get_by_text("Opened with 63, next needs 64")).to_be_in_viewport()
    expect(page.locator("#opening-to-beat")).to_have_text("Opened with 63, next needs 64")


def test_six_long_names_fit_every_page_of_a_match(at_table, group):
    entries = dict(zip(SIX_LONG, ["hunt", "unopened", 60, {"hand": "K 7 JK"}, 44, 90], strict=True))
    page = at_table(round_of(**entries), round_of(**entries), variant="zhol")
    match, home = page.url, group.get_absolute_url()
    assert page.locator(".score-table").bounding_box()["width"] < 360
    for part in ("", "rounds/1/", "edit/", "change-rules/", "catch-up/", "history/"):
        page.goto(match + part)
        assert_sound(page)
    page.goto(match)
    more(page, "Finish now")
    expect(page.get_by_role("button", name="Play again")).to_be_visible()
    assert_sound(page)
    page.get_by_role("button", name="Play again").tap()
    more(page, "Just the winner")
    page.wait_for_url("**/result/")
    assert_sound(page)
    for part in ("", "matches/", "matches/new/", "more/"):
        page.goto(home + part)
        assert_sound(page)


def test_the_entry_page_with_its_sheet_needs_under_100_kb(phone, owner, group):
    rounds = [round_of(Ida="won", Jon={"hand": "K 7 JK"}, Kim="unopened", Lea=30)] * 6
    page, sizes = phone(owner), []
    page.on("requestfinished", lambda request: sizes.append(request.sizes()["responseBodySize"]))
    page.goto(play(group, *rounds, variant="zhol").match.get_absolute_url(), wait_until="networkidle")
    assert 20_000 < sum(sizes) < 100_000
