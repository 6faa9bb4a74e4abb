"""A club night from attendance to the final standings, and a table that settles up."""

from collections import Counter
from itertools import combinations

from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.browser.scoring_steps import enter
from tests.browser.table_steps import TV, hand_in, send
from tests.samples import play, round_of
from tests.tracker.evenings.steps import NAMES, now, score, start
from tracker.evenings import rotations
from tracker.evenings.nights import players_named

# Whoever is earliest in the alphabet goes out, and the others hold this much.
LEFT = {name: 2 * number for number, name in enumerate(NAMES)}


def tables_on(page):
    drawn = page.locator(".night-tables").first.locator(".night-table")
    return [sorted(table.locator(".name").all_inner_texts()) for table in drawn.all()]


def score_on_phones(number, names, phones):
    for name in names:
        expect(phones[name].locator(".call")).to_have_text(f"Table {number}")
        phones[name].get_by_role("button", name="Enter scores").click()
    winner, *others, last = names
    hand_in(phones[winner], "I went out")
    for name in others:
        hand_in(phones[name], LEFT[name])
    send(phones[last], LEFT[last])
    expect(phones[last].get_by_role("heading", name=f"{winner} wins")).to_be_visible()


def score_as_organiser(number, names, page):
    page.get_by_role("link", name=f"Table {number}").first.click()
    winner, *others = names
    enter(page, winner, **{name: LEFT[name] for name in others})
    page.locator("#entry .save .primary").click()
    expect(page.get_by_role("heading", name=f"{winner} wins")).to_be_visible()
    page.get_by_role("link", name="Club night").first.click()


def test_a_night_of_eleven_over_two_rotations_from_attendance_to_the_final_standings(phone, owner, group):
    players_named(group, [*NAMES[:10], "Zoë"])
    organiser = phone(owner)
    organiser.goto(f"/groups/{group.pk}/evenings/")
    organiser.get_by_role("link", name="New club night").click()
    organiser.get_by_role("button", name="Everyone").click()
    organiser.get_by_label("Zoë").uncheck()
    organiser.get_by_label("New players").fill(NAMES[10])
    expect(organiser.locator("#here")).to_have_text("11")
    organiser.locator("[name=rules-rounds]").fill("1")
    organiser.get_by_label("Rotations").fill("2")
    assert_sound(organiser)
    organiser.get_by_role("button", name="Start the night").click()
    expect(organiser.get_by_text("Tables of 4, 4 and 3")).to_be_visible()
    assert_sound(organiser)

    organiser.get_by_role("link", name="The room’s code").click()
    room = organiser.locator("#address").inner_text()
    assert_sound(organiser)
    organiser.go_back()
    screen, phones = phone(**TV), {name: phone() for name in NAMES}
    screen.goto(f"{room}screen/")
    for name, page in phones.items():
        page.goto(room)
        page.get_by_role("button", name=name).click()
        expect(page.get_by_text("Your table shows here after the next draw.")).to_be_visible()

    played = []
    for rotation in (1, 2):
        organiser.get_by_role("button", name=f"Draw rotation {rotation}").click()
        expect(screen.get_by_text("3 tables are still playing")).to_be_visible()
        expect(organiser.get_by_role("heading", name=f"Rotation {rotation} of 2")).to_be_visible()
        tables = tables_on(organiser)
        assert tables_on(screen) == tables
        assert [len(table) for table in tables] == [4, 4, 3]
        assert sorted(name for table in tables for name in table) == NAMES
        expect(phones["Ada"].locator(".call")).to_be_visible()
        organiser.get_by_text("More for this night").click()
        for page in (organiser, phones["Ada"]):
            assert_sound(page)
        score_on_phones(1, tables[0], phones)
        score_on_phones(2, tables[1], phones)
        expect(screen.get_by_text("1 table is still playing")).to_be_visible()
        expect(organiser.locator(".night-tables").first.locator(".done")).to_have_count(2)
        expect(organiser.get_by_role("link", name="Players and rotations")).to_be_visible()
        assert_sound(screen)
        score_as_organiser(3, tables[2], organiser)
        played += tables

    wins, points = Counter(table[0] for table in played), Counter()
    for _winner, *others in played:
        points.update({name: LEFT[name] for name in others})
    expected = sorted(NAMES, key=lambda name: (-wins[name], points[name], name))
    for page in (organiser, screen):
        expect(page.locator(".fanfare")).to_contain_text(expected[0])
        expect(page.locator(".sitting .name")).to_have_text(expected)
        assert_sound(page)
    # With three tables, each table of four must keep one pair together.
    assert 2 * 15 - len({pair for table in played for pair in combinations(table, 2)}) == 2

    organiser.get_by_role("link", name="The whole evening").click()
    expect(organiser.locator(".sitting .name")).to_have_text(expected)
    assert_sound(organiser)


def test_a_pool_splits_its_pot_and_ticks_a_transfer_off(phone, owner, group):
    group.plays_for_stakes = True
    group.save()
    deal = round_of(Ida="won", Jon=70, Kim="first_drop")
    page = phone(owner)
    page.goto(play(group, deal, variant="indian", preset="pool-101").match.get_absolute_url())
    page.get_by_role("link", name="Set the stakes").click()
    page.get_by_label("Entry fee").fill("2,50")
    assert_sound(page)
    page.get_by_role("button", name="Save").click()
    page.get_by_role("link", name="Split the pot").click()
    expect(page.get_by_text("The pot is €7.50.")).to_be_visible()
    expect(page.get_by_text("Drops left: Ida 5, Kim 4, Jon 1.")).to_be_visible()
    by_drops = page.get_by_role("form", name="By drops")
    expect(by_drops.locator(".amount")).to_have_text(["+€1.79", "+€0.71", "−€2.50"])
    assert_sound(page)
    by_drops.get_by_role("button", name="We agree").click()
    page.get_by_role("checkbox", name="Jon pays Ida €1.79").tap()
    expect(page.get_by_role("checkbox", name="Jon has paid Ida")).to_be_checked()
    expect(page.locator(".transfers li")).to_contain_text(["Jon has paid Ida", "Jon pays Kim"])
    assert_sound(page)


def test_a_long_name_is_not_broken_at_a_nights_table(phone, owner, group):
    night = start(group, [*NAMES[:7], "Venkatanarasimha"])
    rotations.draw_rotation(night, None)
    page = phone(owner)
    lines = """(name) => {
      const text = new Range();
      text.selectNodeContents(name);
      return text.getClientRects().length;
    }"""
    page.goto(night.get_absolute_url())
    page.locator(".night-table", has_text="Venkatanarasimha").get_by_role("link").click()
    assert page.locator("#who-is-in").get_by_text("Venkatanarasimha").evaluate(lines) == 1
    assert_sound(page)
    for table in now(night).tables:
        score(table)
    page.goto(night.get_absolute_url())
    assert page.locator(".night-tables").get_by_text("Venkatanarasimha").evaluate(lines) == 1
    assert_sound(page)
