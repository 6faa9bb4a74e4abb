"""A form that is sent again. `doors/test_sent_twice.py` holds every route to this."""

import re
from copy import deepcopy
from datetime import timedelta

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.utils import timezone

from tests.pages import visit
from tests.samples import play, round_of
from tracker.accounts.tokens import token_for
from tracker.matches import actions
from tracker.matches.scored import scored
from tracker.models.groups import Group
from tracker.models.users import Submission, User
from tracker.web import repeats


def secret_on(page):
    return re.search(r"meld_[\w-]+", page.text)[0]


def test_reloading_a_new_token_shows_the_same_one_and_stores_no_secret(site, owner):
    form = visit(site, "/accounts/tokens/")
    first, second = (secret_on(form.send(name="Script")) for _tap in range(2))
    assert (first, token_for(first)) == (second, owner.tokens.get())
    assert first.removeprefix("meld_") not in str(list(Submission.objects.values()))


def test_reloading_does_not_bring_back_a_token_that_another_phone_revoked(site, owner):
    form = visit(site, "/accounts/tokens/")
    form.send(name="Script")
    owner.tokens.all().delete()
    assert "meld_" not in form.send(name="Script").text
    assert not owner.tokens.exists()


def test_the_same_name_on_a_fresh_page_makes_another_group(site):
    for _visit in range(2):
        visit(site, "/new-group/").send(name="Cousins")
    assert Group.objects.filter(name="Cousins").count() == 2


def test_a_form_counts_as_new_once_another_was_sent(site, group):
    match = play(group, round_of(Ida="won", Jon=1)).match
    page = visit(site, match)
    page.send("/finish/").send("/reopen/")
    assert "Ida wins" in page.send("/finish/").text


def test_a_button_that_was_refused_with_a_message_works_once_the_cause_is_gone(site, group):
    match = play(group, round_of(Ida="won", Jon=1)).match
    page = visit(site, match)
    empty = actions.replace(match, None, scored(match).document.changed(rounds=()), version=match.version)
    assert "Ida wins" not in page.send("/finish/").text
    actions.restore(empty.match, None, 1, version=empty.match.version)
    assert "Ida wins" in page.send("/finish/").text


def test_a_refused_form_can_be_sent_again(site, group):
    match = play(group, round_of(Ida="won", Jon=1)).match
    page = visit(site, match)
    actions.delete(match, None)
    assert page.send("/finish/").status == 404
    actions.bring_back(type(match).objects.get(), None)
    assert "Ida wins" in page.send("/finish/").text


def test_two_taps_on_sign_up_make_one_account_and_sign_it_in(db):
    client = Client(enforce_csrf_checks=True)
    form = visit(client, "/accounts/signup/")
    before = deepcopy(client.cookies)
    for _tap in range(2):
        client.cookies = deepcopy(before)
        page = form.send(username="ida", password1="a long password")
    assert (page.address, User.objects.count()) == ("/new-group/", 1)


def test_another_browser_gets_nothing_from_sending_the_same_form(owner):
    own, other = Client(enforce_csrf_checks=True), Client(enforce_csrf_checks=True)
    form = visit(own, "/accounts/login/")
    form.send(login="owner", password="a long password")
    visit(other, "/accounts/login/")
    form.client = other
    assert form.send(login="owner", password="a long password").status == 403


def test_a_repeat_waits_for_a_request_that_still_runs_and_takes_over_from_one_that_died(site, monkeypatch):
    monkeypatch.setattr(repeats, "PATIENCE_SECONDS", 0.2)
    form = visit(site, "/new-group/")
    form.send(name="Cousins")
    Group.objects.filter(name="Cousins").delete()
    Submission.objects.update(reply=None)
    assert "still being saved" in form.send(name="Cousins").text
    assert not Group.objects.filter(name="Cousins").exists()

    Submission.objects.update(sent_at=timezone.now() - timedelta(minutes=5))
    assert "Cousins" in form.send(name="Cousins").text


def test_a_corrected_file_of_the_same_name_and_size_is_no_repeat(site, group):
    form = visit(site, f"/groups/{group.pk}/imports/")
    files = [SimpleUploadedFile("scores.csv", f"Ida,Jon\n0,{points}\n".encode()) for points in (17, 17, 71)]
    first, repeat, corrected = (form.send(file=file).address for file in files)
    assert first == repeat != corrected
