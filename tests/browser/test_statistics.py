import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_fits, assert_sound
from tests.browser.pad_steps import await_pad
from tests.browser.scoring_steps import enter, save
from tests.samples import document, round_of
from tests.scoring.stats.played import racks
from tests.tracker.stats.helpers import add, ids
from tracker.demo.actions import make_demo

# The marks of each kind of Plotly trace.
MARKS = ".scatterlayer .js-line, .barlayer .point, .boxlayer .box, .heatmaplayer image"
OUTSIDE = """plot => {
  const frame = plot.getBoundingClientRect();
  const cut = (box) => box.width && (box.left < frame.left - 1 || box.right > frame.right + 1);
  const texts = [...plot.querySelectorAll("text")];
  return texts.filter((text) => cut(text.getBoundingClientRect())).map((text) => text.textContent);
}"""
SQUEEZED = """names => names
  .filter((own) => own.scrollWidth > own.clientWidth + 1 || (own.textContent === "Besnik" && own.offsetHeight > 30))
  .map((name) => name.outerHTML)"""


@pytest.fixture
def club(owner, address):
    return make_demo(owner, 120, seed=1, players=40)


def drawn(chart):
    chart.scroll_into_view_if_needed()
    expect(chart.locator(MARKS).first).to_be_attached(timeout=30_000)
    return chart.locator(".plot")


def test_every_chart_of_a_club_draws_within_a_phone_in_both_themes(phone, owner, club):
    page = phone(owner)
    page.goto(f"/groups/{club.pk}/stats/charts/")
    charts = page.locator(".chart").all()
    assert [drawn(chart).evaluate(OUTSIDE) for chart in charts] == [[]] * 4
    assert_sound(page)

    name = charts[0].locator(".annotation-text").first
    ink = name.evaluate("text => text.style.fill")
    page.emulate_media(color_scheme="dark")
    expect(name).not_to_have_css("fill", ink)

    charts[1].get_by_text("As a table").click()
    expect(charts[1].get_by_role("row")).to_have_count(1 + 8)


def test_a_club_opens_its_long_table_sorts_it_and_filters_it(phone, owner, club):
    page = phone(owner)
    page.goto(f"/groups/{club.pk}/stats/")
    board = page.locator("#leaderboard")
    expect(board.get_by_role("rowheader")).to_have_count(10)
    board.get_by_text("All 40 players").click()
    expect(board.get_by_role("rowheader")).to_have_count(40)
    board.get_by_role("link", name="Player", exact=True).click()
    expect(board.get_by_role("rowheader").first).to_contain_text("Arta")
    page.locator("#filter [name=variant]").select_option("zhol")
    page.wait_for_url("**/stats/?variant=zhol*")
    expect(board).to_contain_text("Zhol · All time")


def test_the_first_two_screens_hold_the_answers_and_plotly_waits_until_the_reader_goes_on(phone, owner, club):
    page, fetched = phone(owner), []
    page.on("request", lambda request: fetched.append(request.url))
    for below in ("", "stats/"):
        page.goto(f"/groups/{club.pk}/{below}", wait_until="networkidle")
    assert not any("plotly" in url for url in fetched)
    for answer in ("#verdict", "#highlights", "#season .lines"):
        box = page.locator(answer).bounding_box()
        assert box["y"] + box["height"] <= 2 * page.viewport_size["height"]
    with page.expect_request("**/plotly*"):
        page.get_by_role("link", name="Charts").scroll_into_view_if_needed()


def test_a_chart_shows_its_figures_until_plotly_has_loaded(phone, owner, club):
    page, held = phone(owner), []
    page.route("**/plotly*.js", lambda route: held.append(route))
    with page.expect_request("**/plotly*.js"):
        page.goto(f"/groups/{club.pk}/stats/charts/")
    chart = page.locator(".chart").first
    expect(chart.get_by_role("table")).to_be_visible()
    held[0].continue_()
    drawn(chart)
    expect(chart.get_by_role("table")).to_have_count(0)


def test_after_back_the_boxes_show_what_the_figures_follow(phone, owner, group):
    add(group, racks(Ida=0, Jon=5, Kim=9), 1)
    page, known = phone(owner), ids(group)
    page.goto(f"/groups/{group.pk}/stats/compare/")
    left, right, period = (
        page.get_by_label("Player", exact=True),
        page.get_by_label("Opponent"),
        page.get_by_label("Period"),
    )
    with page.expect_navigation():
        left.select_option(known["Jon"])
    expect(right).to_have_value(known["Ida"])
    with page.expect_navigation():
        period.select_option("2024")
    page.go_back()
    expect(period).to_have_value("")
    page.go_back()
    expect(left).to_have_value(known["Ida"])
    # Safari keeps the whole page, with the choice that led away from it.
    left.evaluate("(box, other) => { box.value = other }", known["Kim"])
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
    expect(left).to_have_value(known["Ida"])


@pytest.mark.parametrize("language", ["en", "nl", "sq", "hi"])
def test_at_320_px_no_name_loses_a_letter_and_a_short_one_keeps_its_line(phone, owner, group, language):
    twins = {f"Wilhelmina van den Bergh tot Oosterhout {number}": number for number in (1, 2)}
    for day in range(1, 7):
        add(group, racks(Besnik=0, **twins), day)
    page = phone(owner, locale=language, viewport={"width": 320, "height": 640})
    for below in (
        "",
        "stats/",
        "stats/head-to-head/",
        "stats/games/",
        "stats/records/",
        "stats/compare/",
        "seasons/2024/",
    ):
        page.goto(f"/groups/{group.pk}/{below}")
        assert_fits(page)
        assert page.locator("main .name:not(.results .name)").evaluate_all(SQUEEZED) == [], below


def test_the_scorekeeper_sees_the_chances_after_saving_a_round(phone, owner, group):
    for day in range(1, 21):
        add(group, racks(Ida=0, Jon=10), day)
    page = phone(owner)
    page.goto(add(group, document(round_of(Ida="won", Jon=1), rules={"rounds": 3})).get_absolute_url())
    await_pad(page)
    enter(page, "Jon", Ida="40")
    save(page, 2)
    expect(page.locator(".chances")).to_contain_text("Jon >99%")
    assert_sound(page)


def test_an_award_shows_its_card_over_the_review(phone, owner, group):
    for day in (1, 2, 3):
        add(group, racks(Ida=0, Jon=day), day)
    page = phone(owner)
    page.goto(f"/groups/{group.pk}/seasons/2024/review/")
    page.get_by_role("link", name="Most wins").tap()
    card = page.get_by_role("dialog")
    expect(card.get_by_role("img", name="Most wins")).to_have_js_property("naturalWidth", 1080)
    assert card.get_by_role("link", name="Save the picture").get_attribute("href").endswith(ids(group)["Ida"])
    assert_sound(page)
    card.get_by_role("button", name="Close").tap()
    expect(card).to_be_hidden()
    assert page.url.endswith("/review/")


def test_every_other_page_is_sound_with_long_names(phone, owner, group):
    long = "Wilhelmina van den Bergh tot Oosterhout de Tweede"
    for day in range(1, 7):
        match = add(group, racks(**{long: 0, "<i>Jon</i>": day, "2024": 3}), day)
    below = ["head-to-head/", "compare/", "charts/wins/", "records/", "games/", "", "?variant=zhol", "?from=soon"]
    page = phone(owner)
    for address in (
        *(f"/groups/{group.pk}/stats/{rest}" for rest in below),
        *(f"/groups/{group.pk}/seasons/{rest}" for rest in ("", "2024/", "2024/edit/", "2024/review/")),
        group.players.get(name=long).get_absolute_url(),
        match.get_absolute_url(),
        f"/groups/{group.pk}/matches/",
        f"/groups/{group.pk}/stats/charts/",
    ):
        page.goto(address)
        assert_sound(page)
    for chart in page.locator(".chart").all()[:4]:
        plot = drawn(chart)
        assert plot.evaluate(OUTSIDE) == []
        expect(plot).to_contain_text("<i>Jon</i>")
