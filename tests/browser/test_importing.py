"""From an old spreadsheet to the statistics, and back out."""

import json

from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.tracker.files.helpers import stored_totals
from tracker.files.formats.choices import Choices
from tracker.files.imports import batches
from tracker.groups.players import add_players
from tracker.hosting import jobs

SHEET = "Datum;Zoë;Daan;Thee\n3-4-2025;24;-24;2\n;-6;6;1\n5-4-2025;-30;30;2\n".encode("cp1252")


def test_a_spreadsheet_is_previewed_changed_imported_exported_and_undone(phone, group, owner, monkeypatch):
    page = phone(owner)
    page.goto(f"/groups/{group.pk}/imports/")
    assert_sound(page)
    page.get_by_label("File").set_input_files({"name": "avond.csv", "mimeType": "text/csv", "buffer": SHEET})
    page.get_by_role("button", name="Preview").click()

    expect(page.get_by_role("alert")).to_contain_text("“3-4-2025” can have the day or the month first")
    expect(page.get_by_role("group", name="Date order").get_by_role("radio")).to_have_count(2)
    page.get_by_label("Day first").check()
    page.get_by_text("Change how the file is read").click()
    page.get_by_label("Game", exact=True).select_option("rummikub:")
    page.get_by_label("Thee").select_option("ignore")
    page.get_by_role("button", name="Continue").click()
    expect(page.get_by_text("New players: Zoë, Daan")).to_be_visible()
    page.get_by_text("Change how the file is read").click()
    page.get_by_role("combobox", name="Daan New").fill("Daniël")
    page.keyboard.press("Enter")
    expect(page.locator(".found").last).to_contain_text("Daniël")
    assert_sound(page)
    assert stored_totals(group) == []

    monkeypatch.setattr(batches, "AT_ONCE_MATCHES", 1)
    page.get_by_role("button", name="Import").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    jobs.run_waiting()
    expect(page.get_by_role("heading", name="Imported")).to_be_visible()
    assert stored_totals(group) == [{"Zoë": 18, "Daniël": -18}, {"Zoë": -30, "Daniël": 30}]
    assert_sound(page)

    page.goto(f"/groups/{group.pk}/imports/")
    with page.expect_download() as download:
        page.get_by_role("button", name="JSON").click()
    assert len(json.loads(download.value.path().read_bytes())["matches"]) == 2

    page.get_by_role("link", name="avond.csv").click()
    page.get_by_text("Undo this import").click()
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_role("heading", name="Undone")).to_be_visible()
    assert stored_totals(group) == []


def test_one_tap_says_that_a_new_name_is_a_known_player(phone, group, owner):
    add_players(group, ["Johanna"])
    sheet = b"Date,Johana,Ida\n2025-03-14,0,5\n"
    page = phone(owner)
    page.goto(batches.upload(group, owner, "old.csv", sheet, Choices(variant="rummikub")).get_absolute_url())
    expect(page.get_by_text("Is “Johana” the same as Johanna?")).to_be_in_viewport()
    assert_sound(page)
    page.get_by_role("button", name="Yes").click()
    page.get_by_role("button", name="Import").click()
    expect(page.get_by_role("heading", name="Imported")).to_be_visible()
    assert stored_totals(group) == [{"Johanna": 0, "Ida": 5}]


def test_a_tap_on_a_column_or_a_row_of_the_sheet_changes_how_it_is_read(phone, owner, group):
    page = phone(owner)
    page.goto(f"/groups/{group.pk}/imports/")
    sheet = "Rummikub\nDate,Deck,Ida,Jon,Story\n2025-03-14,3,0,12,close\n,4,9,0,\n,5,0,8,\n,6,5,0,\n"
    page.locator("textarea").evaluate("(field, text) => (field.value = text)", sheet)
    page.locator("form.upload").evaluate("(form) => form.submit()")
    expect(page.get_by_text("This column counts the rows")).to_be_visible()
    assert_sound(page)
    page.get_by_label("Story").select_option("note")
    expect(page.locator("tbody td.role-note").first).to_be_attached()
    page.get_by_label("Row 6").select_option("ignore")
    expect(page.locator(".row-ignore")).to_have_count(2)
    page.get_by_role("button", name="That is right").tap()
    page.get_by_role("button", name="Import").tap()
    expect(page.get_by_role("link", name="See the statistics")).to_be_visible()
    assert (stored_totals(group), group.matches.get().note) == ([{"Ida": 9, "Jon": 20}], "close")
