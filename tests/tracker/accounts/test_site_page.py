"""Administrators and their page."""

import re
from io import StringIO

import pytest
from django.core.management import call_command
from django.test import Client

from tests.pages import visit
from tracker.accounts.actions import account_named
from tracker.accounts.administration import administrators, make_administrator
from tracker.hosting import jobs
from tracker.models.jobs import Job, State

PASSWORD = "a long password"


@pytest.fixture
def admin(site, owner):
    make_administrator(owner)
    return site


def test_only_the_first_account_is_an_administrator(db, settings):
    settings.SIGNUP = "open"
    for name in ("ida", "jon"):
        visit(Client(), "/accounts/signup/").send(username=name, password1=PASSWORD)
    account_named("kim", create=True)
    assert [user.username for user in administrators()] == ["ida"]
    assert "ida" not in visit(Client(), "/accounts/password/reset/").text.replace(".", " ").split()


def test_the_command_promotes_and_the_page_then_asks_for_a_password(client, stranger):
    said = StringIO()
    call_command("admin", "stranger", stdout=said)
    assert "/accounts/password/reset/key/" in said.getvalue()
    client.force_login(stranger)
    assert visit(client, "/site/").address == "/accounts/password/set/"


def test_the_page_tells_what_is_wrong_and_retries_a_job_without_quoting_a_group(admin, group):
    job = Job.objects.create(function="import_file", group=group, state=State.FAILED, reason="Ida has 12")
    page = visit(admin, "/site/")
    assert "No worker is running." in page.text
    assert "Ida has 12" not in page.text
    page.send("retry/")
    job.refresh_from_db()
    assert job.state == State.WAITING


def test_an_account_is_changed_only_with_the_administrators_password(admin, owner, member, stranger):
    phone = Client()
    phone.force_login(member)

    def ask(user, action, password=PASSWORD):
        return visit(admin, f"/site/accounts/{user.pk}/").send(action=action, password=password).text

    assert "/reset/key/" not in ask(member, "reset", "wrong")
    link = re.search(r"/accounts/password/reset/key/\S+/", ask(member, "reset"))[0]
    assert "no longer works" not in visit(Client(), link).text
    assert "An administrator needs a password." in ask(stranger, "promote")
    assert "Only another administrator" in ask(owner, "deactivate")
    ask(member, "promote")
    assert list(administrators()) == [owner, member]
    ask(member, "deactivate")
    assert phone.get("/accounts/").status_code == 302


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
def test_a_backup_is_made_and_downloaded_after_giving_the_password(admin, settings, tmp_path):
    settings.BACKUP_DIR = tmp_path / "backups"
    (tmp_path / "beside.sqlite3").touch()
    assert "The backup is being made." in visit(admin, "/site/backups/").send(password=PASSWORD).text
    jobs.run_waiting()
    (file,) = settings.BACKUP_DIR.iterdir()

    def download(name, password=PASSWORD):
        return admin.post("/site/backups/", {"file": name, "password": password})

    assert "That is not your password." in download(file.name, "wrong").text
    assert "no longer there" in download("../beside.sqlite3").text
    assert download(file.name).getvalue() == file.read_bytes()
