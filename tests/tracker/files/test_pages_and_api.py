import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from tests.pages import Page
from tests.samples import play, round_of
from tests.tracker.files.helpers import sample, stored_totals
from tracker.files import exports
from tracker.files.formats import limits
from tracker.hosting import jobs
from tracker.models.batches import Batch
from tracker.models.jobs import Blob
from tracker.models.matches import Match


def file(name):
    return SimpleUploadedFile(name, sample(name))


def upload(site, group, **fields):
    return site.post(reverse("imports", args=[group.pk]), fields, follow=True)


def submit(site, page, **changes):
    """Sends the preview's form as the browser would."""
    form, batch = page.context["form"], page.context["batch"]
    fields = {field.name: field.value() for field in form if field.value() not in (None, False)}
    return site.post(batch.get_absolute_url(), fields | {"reading": batch.job_id} | changes, follow=True)


def test_the_preview_asks_what_it_must_know_and_then_imports(site, group):
    page = upload(site, group, file=file("dates-ambiguous.csv"))
    assert page.context["form"].question.name == "dates"
    page = submit(site, page, dates="mdy")
    assert page.context["form"].question.name == "game"
    page = submit(site, page, game="rummikub:")
    assert (page.context["report"]["added"], Match.with_hidden.count()) == (2, 0)
    submit(site, page, accept="")
    assert sorted(str(match.played_on) for match in Match.objects.all()) == ["2025-03-04", "2025-05-04"]


def test_columns_names_direction_and_title_can_be_changed_in_the_preview(site, group):
    page = submit(site, upload(site, group, cells="Ida\tJon\tTea\n5\t9\t2\n"), game="free:")
    page = submit(site, page, **{"column-2": "ignore", "name-1": "Jonas", "best": "highest", "title": "Gin"})
    submit(site, page, accept="")
    assert (stored_totals(group), Match.objects.get().title) == ([{"Jonas": 9, "Ida": 5}], "Gin")
    assert Match.objects.get().seats.get(place=1).player.name == "Jonas"


def test_a_change_is_shown_before_it_is_imported(site, group):
    page = submit(site, upload(site, group, file=file("avond.csv")), accept="", **{"name-0": "Zoe"})
    assert "Nothing is imported yet" in page.text
    assert not Match.objects.exists()


def test_a_form_from_an_earlier_reading_does_nothing(site, group):
    old = upload(site, group, file=file("avond.csv"))
    submit(site, old, best="lowest")
    submit(site, old, accept="")
    assert not Match.objects.exists()


def test_bad_rows_are_listed_and_can_be_skipped(site, group):
    page = submit(site, upload(site, group, file=file("typo.csv")), game="rummikub:")
    assert "Row 4: The scores add up to 12, not to 0." in page.text
    submit(site, submit(site, page, skip_bad_rows="on"), accept="")
    assert Match.objects.get().round_count == 3


def test_a_new_name_that_looks_like_a_players_is_pointed_out_and_markup_stays_text(site, group):
    play(group, round_of(Daniel="won", Kim=5))
    page = upload(site, group, cells="Rummikub\nDaniël,<b>Jo</b>\n0,5\n")
    assert "the same as Daniel?" in page.text
    assert "<b>Jo" not in page.text


@pytest.mark.parametrize(("fields", "cause"), [({}, "Choose a file"), ({"file": "avond.csv"}, "The file is over")])
def test_a_refused_upload_names_its_cause_and_stores_nothing(site, group, monkeypatch, fields, cause):
    monkeypatch.setattr(limits, "MAX_BYTES", 10)
    assert cause in upload(site, group, **{key: file(name) for key, name in fields.items()}).text
    assert not Batch.objects.exists()


def test_a_small_export_downloads_at_once(site, group):
    play(group, round_of(Ida="won", Jon=5))
    reply = site.post(reverse("exports", args=[group.pk]), {"format": "json"}, follow=True)
    assert reply["Content-Disposition"] == f'attachment; filename="Sample family {group.today()}.json"'
    assert len(json.loads(reply.getvalue())["matches"]) == 1


def test_a_large_export_is_a_job_whose_file_expires(site, group, monkeypatch):
    monkeypatch.setattr(exports, "AT_ONCE_MATCHES", 0)
    play(group, round_of(Ida="won", Jon=5))
    address = site.post(reverse("exports", args=[group.pk]), {"format": "csv"}).url
    assert "<progress" in site.get(address).text
    jobs.run_waiting()
    assert b",Jon,5," in site.get(f"{address}file/").getvalue()
    Blob.objects.all().delete()
    assert "no longer kept" in site.get(f"{address}file/", follow=True).text


def test_the_api_previews_changes_publishes_and_undoes(api, group):
    body = {"file": file("dates-ambiguous.csv"), "choices": '{"variant": "rummikub"}'}
    made = api.post(f"/api/v1/groups/{group.pk}/imports/", body, format="multipart").json()
    address = f"/api/v1/imports/{made['id']}/"
    assert {"code": "ambiguous_dates", "row": 2, "choice": "dates"}.items() <= made["report"]["obstacle"].items()
    assert api.post(f"{address}publish/").json()["errors"][0]["code"] == "ambiguous_dates"

    assert api.put(address, {"choices": made["choices"] | {"dates": "dmy"}}).json()["report"]["added"] == 2
    assert [api.post(f"{address}publish/").json()["stage"] for _ in range(2)] == ["imported", "imported"]
    assert (Match.objects.count(), api.delete(address).status_code) == (2, 409)

    assert api.delete(f"{address}publish/").json()["stage"] == "undone"
    assert not Match.objects.exists()
    assert [each["id"] for each in api.get(f"/api/v1/groups/{group.pk}/imports/").json()["results"]] == [made["id"]]


def test_the_api_imports_text_in_one_request_and_exports_it(api, group):
    body = {"text": "Ida,Jon\n0,5\n", "choices": {"variant": "rummikub"}, "publish": True}
    assert api.post(f"/api/v1/groups/{group.pk}/imports/", body).json()["stage"] == "imported"
    reply = api.get(f"/api/v1/groups/{group.pk}/export/?format=csv", HTTP_ACCEPT="text/csv")
    assert b",1,Jon,5," in reply.getvalue()


@pytest.mark.parametrize(("body", "field"), [({}, "file"), ({"text": "x", "choices": {"dates": "ydm"}}, "choices")])
def test_the_api_names_the_field_at_fault(api, group, body, field):
    assert api.post(f"/api/v1/groups/{group.pk}/imports/", body).json()["errors"][0]["attr"] == field


def test_the_preview_of_logged_plays_asks_who_wins_where_no_winner_is_marked(site, group):
    players = '<player name="Ida" score="5"/><player name="Jon" score="9"/>'
    cells = f'<plays><play id="1" date="2025-03-04"><item name="Rummy"/>{players}</play></plays>'
    submit(site, submit(site, upload(site, group, cells=cells), best="lowest"), accept="")
    assert Match.objects.get().seats.get(place=1).player.name == "Ida"


def test_the_preview_offers_the_built_in_game_for_a_title_and_takes_it_back(site, group):
    page = upload(site, group, cells="Game\tIda\tJon\nGin Rummy\t70\t0\nGin Rummy\t45\t0\n")
    assert "Import “Gin Rummy” as the built-in Gin rummy" in page.text
    variants = [page.context["report"]["matches"][0]["variant"]]
    for tick in ("on", "", "on"):
        page = submit(site, page, **{"offer-0": tick})
        variants.append(page.context["report"]["matches"][0]["variant"])
    assert variants == ["free", "gin", "free", "gin"]
    submit(site, page, accept="")
    assert (Match.objects.get().variant, stored_totals(group)) == ("gin", [{"Ida": 115, "Jon": 0}])


def test_a_file_with_nothing_new_says_so_and_its_preview_leads_somewhere_after_back(site, group):
    cells = "Rummikub\nDate,Ida,Jon\n2025-03-14,0,5\n2025-03-21,7,0\n"
    first = Page(site, upload(site, group, cells=cells))
    assert "Updated" not in first.text
    first.send(accept="")
    again = Page(site, upload(site, group, cells=cells))
    assert "Nothing new in this file 2 matches are already here. Done" in again.text
    again.send("cancel/")
    assert "That import was cancelled." in again.send().text
    assert (Batch.objects.count(), Match.objects.count()) == (1, 2)


def test_reloading_a_cancelled_preview_leads_back_to_the_upload(site, group):
    addresses = []
    for _each in range(2):
        upload(site, group, cells="Rummikub\nDate,Ida,Jon\n2025-03-14,0,5\n")
        addresses.append(Batch.objects.get().get_absolute_url())
        site.post(f"{addresses[-1]}cancel/")
    for address in addresses:
        reloaded = site.get(address, follow=True)
        assert reloaded.redirect_chain == [(f"/groups/{group.pk}/imports/", 302)]
        assert "That import was cancelled." in reloaded.text
    assert site.get("/imports/unknown/").status_code == 404
