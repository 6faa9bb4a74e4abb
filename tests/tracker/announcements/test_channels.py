"""What is announced, when and to whom. Messages go only to servers that these tests start."""

import logging
import time
from base64 import b64decode
from datetime import timedelta
from io import StringIO
from types import SimpleNamespace
from urllib.parse import unquote_plus

import pytest
from django.db.models import F
from django.utils import timezone

from scoring.match import Stakes
from tests.chats import Hook, Mail, listening
from tests.pages import visit
from tests.samples import play, round_of, save_round
from tracker.accounts.administration import make_administrator
from tracker.announcements import announcing, services
from tracker.announcements.channels import add_channel
from tracker.evenings import nights, rotations, stakes
from tracker.files.formats.choices import Choices
from tracker.files.imports import batches
from tracker.hosting import jobs
from tracker.matches import actions
from tracker.models.channels import Announcement, Channel
from tracker.models.groups import Group, Membership
from tracker.models.jobs import Job
from tracker.models.matches import Match
from tracker.models.users import User

ROUND = round_of(Ida="won", Jon=9)
TELEGRAM, DISCORD = "tgram://123456789:hushhush/-100123", "https://discord.com/api/webhooks/123456/hushhush"


@pytest.fixture
def chat():
    with listening() as server:
        yield server


@pytest.fixture
def channel(group, owner, chat):
    make_administrator(owner)
    return add_channel(group, owner, "Family chat", f"json://{chat.place}/hushhush")


def work(minutes_later=2):
    passed = timedelta(minutes=minutes_later)
    Match.objects.update(updated_at=F("updated_at") - passed)
    Announcement.objects.update(due_at=F("due_at") - passed)
    announcing.queue_what_is_due()
    jobs.run_waiting()


def test_a_match_is_posted_once_after_a_wait_with_its_card_and_without_stakes(channel, chat, group, owner):
    group.plays_for_stakes = True
    group.save()
    match = play(group, round_of(**{"@everyone": "won", "Jon": 9}), finished=True).match
    stakes.set_stakes(match, owner, Stakes(currency="EUR", entry_fee=100))
    work(0)
    assert chat.heard == []
    work()
    work()
    (heard,) = chat.heard
    assert heard["message"].startswith("🏆 @\u200beveryone wins")
    assert "€" not in heard["message"]
    assert b64decode(heard["attachments"][0]["base64"]).startswith(b"\x89PNG")


def test_imports_and_old_running_or_deleted_matches_are_not_announced(channel, chat, group, owner):
    sheet = f"Date,Ida,Jon\n{group.today()},-4,4\n".encode()
    batches.upload(group, owner, "scores.csv", sheet, Choices(variant="rummikub"), accept_it=True)
    play(group, ROUND, finished=True, played_at=timezone.now() - timedelta(hours=25))
    play(group, ROUND)
    actions.delete(play(group, ROUND, finished=True).match, owner)
    work()
    assert (Match.objects.filter(finished=True).count(), chat.heard) == (3, [])


def test_a_club_night_is_posted_when_its_last_table_ends_and_no_table_by_itself(channel, chat, group, owner):
    night = nights.start_night(group, {"variant": "zhol", "players": ["Ida", "Jon"], "rotations": 2})
    for _rotation in range(2):
        assert chat.heard == []
        rotations.draw_rotation(night, owner)
        save_round(night.tables.last().match, owner, 1, ROUND, finish=True)
        work()
    (heard,) = chat.heard
    assert "Club night" in heard["message"]


def test_a_match_is_not_posted_again_when_its_date_is_corrected_weeks_later(channel, chat, group, owner):
    match, then = play(group, ROUND, finished=True).match, timezone.now() - timedelta(days=20)
    work()
    Channel.objects.update(started_at=then)
    Match.objects.update(played_at=then, played_on=then.date(), finished_at=then)
    Announcement.objects.update(created_at=then)
    announcing.forget_old()
    actions.replace(Match.objects.get(pk=match.pk), owner, played_at=group.today())
    work()
    assert len(chat.heard) == 1


@pytest.mark.slow
def test_a_service_that_takes_seconds_to_answer_is_told_once(channel, chat, group, monkeypatch):
    answer = Hook.send_response
    monkeypatch.setattr(Hook, "send_response", lambda hook, status: (time.sleep(5), answer(hook, status)))
    play(group, ROUND, finished=True)
    work()
    work()
    assert (len(chat.heard), Channel.objects.get().failure) == (1, "")


def test_a_seasons_review_is_posted_once_when_it_has_ended(channel, chat, group):
    today, day = group.today(), timedelta(days=1)
    play(group, ROUND, finished=True, played_at=timezone.now() - 3 * day)
    Channel.objects.update(started_at=timezone.now() - 5 * day)
    Match.objects.update(finished_at=None)
    for name, first, last in [("Winter", 9, 1), ("Running", 9, 0), ("Empty", 1, 1)]:
        group.seasons.create(name=name, name_key=name, first_day=today - first * day, last_day=today - last * day)
    work()
    work()
    told = " ".join(heard["message"] for heard in chat.heard)
    assert [told.count(f"{name} ") for name in ("Winter", "Running", "Empty")] == [1, 0, 0]


def test_a_failure_shows_its_cause_and_is_tried_again(channel, chat, site, group):
    chat.status = 500
    play(group, ROUND, finished=True)
    work()
    page = visit(site, f"/groups/{group.pk}/channels/").text
    assert "error=500" in page
    assert "hushhush" not in page
    chat.status = 200
    work(0)
    assert chat.heard == []
    work()
    assert (len(chat.heard), Channel.objects.get().failure) == (1, "")


def test_a_dead_service_is_given_up_on(channel, chat, group):
    chat.status = 500
    play(group, ROUND, finished=True)
    for _try in range(8):
        work(300)
    assert (Announcement.objects.get().tries, Job.objects.filter(function="announce").count()) == (6, 1)


@pytest.mark.parametrize(
    "change",
    [
        lambda: User.objects.update(is_administrator=False),
        lambda: Membership.objects.update(role="member"),
        lambda: Group.objects.update(restored_at=timezone.now()),
    ],
    ids=["no administrator", "no owner", "restored"],
)
def test_a_channel_pauses_until_it_is_resumed(channel, chat, site, group, change):
    change()
    play(group, ROUND, finished=True)
    work()
    User.objects.update(is_administrator=True)
    Membership.objects.update(role="owner")
    work()
    visit(site, f"/groups/{group.pk}/channels/").send("resume/")
    work()
    assert chat.heard == []
    play(group, ROUND, finished=True)
    work()
    assert len(chat.heard) == 1


def test_a_double_tap_on_test_sends_one_message(channel, chat, site, group):
    page = visit(site, f"/groups/{group.pk}/channels/")
    page.send("test/")
    assert "The test message is sent." in page.send("test/").text
    assert len(chat.heard) == 1


def test_a_test_that_fails_names_its_cause_once(channel, chat, site, group):
    chat.status = 403
    page = visit(site, f"/groups/{group.pk}/channels/").send("test/")
    assert page.text.count("The message did not arrive") == 1
    assert "The test message is sent." not in page.text


def test_the_test_message_has_a_picture_as_results_do(channel, chat, api):
    api.post(f"/api/v1/channels/{channel.pk}/test/")
    assert b64decode(chat.heard[0]["attachments"][0]["base64"]).startswith(b"\x89PNG")


def test_an_owner_who_is_no_administrator_adds_none(api, site, group, chat):
    body = {"name": "Chat", "url": f"json://{chat.place}/"}
    assert api.post(f"/api/v1/groups/{group.pk}/channels/", body).status_code == 403
    assert site.post(f"/groups/{group.pk}/channels/", body).status_code == 403


def test_secrets_are_in_no_reply_log_or_export(channel, api, group, chat, monkeypatch):
    # Not caplog, which also listens to loggers that the site keeps out of its log.
    log = StringIO()
    monkeypatch.setattr(logging.root, "handlers", [logging.StreamHandler(log)])
    route, chat.status = f"/api/v1/groups/{group.pk}/", 403
    urls = TELEGRAM, DISCORD, "ntfy://hushhush", f"ntfy://ida:hushhush@{chat.place}/hushhush"
    added = [api.post(f"{route}channels/", {"name": "Chat", "url": url}).json() for url in urls]
    assert [each["url"] for each in added] == ["tgram://…", "discord://…", "ntfy://…", "ntfy://127.0.0.1/…"]
    # A reply with a malformed header makes urllib3 warn, and quote the address.
    monkeypatch.setattr(Hook, "version_string", lambda _hook: "chat\r\nno colon")
    tested = api.post(f"/api/v1/channels/{added[-1]['id']}/test/")
    assert (tested.status_code, "403" in tested.text) == (409, True)
    exported = api.get(f"{route}export/?format=json").getvalue().decode()
    assert "hushhush" not in tested.text + api.get(f"{route}channels/").text + exported + log.getvalue()


@pytest.mark.parametrize(
    ("url", "code"),
    [
        ("syslog://", "unknown_service"),
        ("https://localhost/hook", "unknown_service"),
        (f"{TELEGRAM}?template=notes.txt", "bad_parameter"),
        ("mailto://localhost?to=a@example.org&pgppub=key.asc", "bad_parameter"),
        ("ntfy://localhost/topic?%61ttach=notes.txt", "bad_parameter"),
        ("json://localhost/?+Header=1", "bad_parameter"),
        ("ntfy://localhost/topic?mode=private;attach=notes.txt", "bad_address"),
        ("json://localhost/ syslog://", "bad_address"),
        ("tgram://123456789:hushhush/", "bad_address"),
        ("discord://123456", "bad_address"),
    ],
)
def test_other_services_and_parameters_are_refused(channel, api, group, url, code):
    reply = api.post(f"/api/v1/groups/{group.pk}/channels/", {"name": "Chat", "url": url})
    assert (reply.status_code, reply.json()["errors"][0]["code"]) == (400, code)


def test_ntfy_home_assistant_and_mail_get_the_message(chat):
    for url in (f"ntfy://{chat.place}/family?mode=private", f"hassio://{chat.place}/token"):
        assert services.send(url, "Result", "Ida wins", b"card") == ""
    ntfy, home = chat.heard
    assert ("Ida wins" in unquote_plus(ntfy["path"]), ntfy["file"], home["message"]) == (True, b"card", "Ida wins")
    with listening(Mail) as mail:
        url = f"mailto://{mail.place}?from=meldbook@example.org&to=family@example.org"
        assert services.send(url, "Result", "<b>Ida</b> wins", b"card") == ""
    (letter,) = mail.heard
    assert (letter["Subject"], next(letter.iter_attachments()).get_content()) == ("Result", b"card")
    assert "<b>Ida" not in "".join(part.get_content() for part in letter.walk() if part.get_content_subtype() == "html")


def test_names_stay_text_in_home_assistants_notifications(chat):
    services.send(f"hassio://{chat.place}/token", "", "![Ida](card.png) wins")
    assert chat.heard[0]["message"] == r"!\[Ida\](card.png) wins"


@pytest.mark.parametrize(("url", "inert"), [(TELEGRAM, "&lt;b&gt;"), (DISCORD, r"\\<b\\>\\*Ida")])
def test_names_stay_text_on_telegram_and_discord(monkeypatch, url, inert):
    bodies = []

    def note(_session, **request):
        bodies.append(request["data"])
        return SimpleNamespace(status_code=200, headers={}, content=b'{"ok": true}')

    # Their hosts are fixed, so the request is caught before it leaves.
    monkeypatch.setattr("requests.Session.request", note)
    assert services.send(services.checked(url)[0], "", "<b>*Ida @everyone") == ""
    (body,) = bodies
    assert inert in body
    assert "@everyone" not in body
