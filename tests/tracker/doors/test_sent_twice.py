"""Every page's POST, sent twice from the same page, does its work once and ends on the same page."""

import json
import time
from copy import deepcopy
from datetime import date
from urllib.parse import urljoin

from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction

from scoring.match import Stakes
from tests.pages import visit
from tests.samples import play, round_of
from tests.tracker.doors.rules import CALLERS, IN
from tests.tracker.doors.table import PAGES
from tests.tracker.doors.world import IDA, JON, MARKUP, PHONE
from tracker.evenings import rooms, stakes
from tracker.evenings.nights import change_night
from tracker.files.formats.choices import Choices
from tracker.files.imports import batches
from tracker.groups.players import add_players, claim
from tracker.matches import actions
from tracker.matches.web.pad_data import account_key
from tracker.models.evenings import Night, Payment
from tracker.models.groups import Group
from tracker.models.ids import new_id
from tracker.models.jobs import Job, State
from tracker.models.matches import Match
from tracker.models.seasons import Season
from tracker.models.tables import Table
from tracker.models.users import digest
from tracker.stats import season_actions

SHEET = b"Ida,Jon\n0,4\n2,0\n"
PASSWORD = "a long password"
# Their work is a cookie, a mail or a reply, or they are closed in this world. test_repeats.py signs up and in twice.
STORE_NOTHING = {
    *("language", "account_login", "account_logout", "account_signup", "welcome", "account_set_password"),
    *("account_reset_password", "account_reset_password_from_key"),
    # These work on sessions. test_devices.py sends each of them twice.
    *("device-code", "device-link", "sign-out-device"),
    # Its work is a message, which test_channels.py counts after a double tap.
    "test-channel",
    *("preview-round", "table-preview", "table-round-preview"),
}
NOT_WORK = {"Submission": None, "Pulse": None, "Table": ("pulse", "active_at")}


def everything_stored():
    def rows(model):
        left_out = NOT_WORK.get(model.__name__, ())
        fields = [field.attname for field in model._meta.concrete_fields if field.name not in left_out]
        return list(model._base_manager.order_by("pk").values_list(*fields))

    models = apps.get_app_config("tracker").get_models()
    return {model.__name__: rows(model) for model in models if NOT_WORK.get(model.__name__, ()) is not None}


class Forms:
    """For each route that needs it, a method that sets the world up and gives the fields to send."""

    def __init__(self, world):
        self.world, self.group, self.owner = world, world.group, world.users["owner"]
        self.night = Night.objects.get()
        self.ida, self.jon = (self.group.players.get(name=name) for name in (IDA, JON))
        self.values = {}

    def of(self, route):
        self.values = {}
        return getattr(self, route.replace("-", "_"), dict)() or {}

    def _use(self, match):
        self.values["match_id"] = match.pk

    def _newcomer(self):
        (player,) = add_players(self.group, ["Newcomer"])
        self.values["player_id"] = player.pk
        return player

    def _round(self):
        self.values["number"] = 2
        return {"out": f"{self.ida.pk}:won", f"{self.jon.pk}-points": 7}

    def _item(self, **fields):
        return {"id": new_id(), "account": account_key(self.owner), "at": int(time.time() * 1000), "number": 2} | fields

    def _past_season(self):
        days = {"first_day": date(2019, 1, 1), "last_day": date(2019, 6, 1)}
        season = Season.objects.create(group=self.group, name="Past", name_key="past", **days)
        self.values["season_id"] = season.pk
        return season

    def _finish_night_tables(self):
        match = self.night.tables.last().match
        actions.replace(match, None, play(self.group, round_of(**{IDA: "won", JON: 9}), variant="zhol").document)
        return match

    def _one_phone(self):
        Table.objects.update(one_phone=True)

    def account_name(self):
        return {"username": "Ida the Second", "password": PASSWORD}

    def account_email(self):
        return {"email": "ida@example.org", "password": PASSWORD}

    def account_change_password(self):
        return {"oldpassword": PASSWORD, "password1": "another long one", "password2": "another long one"}

    def tokens(self):
        return {"name": "Script"}

    def delete_account(self):
        return {"password": PASSWORD}

    site_backups = delete_account

    def site_account(self):
        return {"password": PASSWORD, "action": "deactivate"}

    def site_retry(self):
        self.retry_job()

    def join_by_name(self):
        return {"player": self.ida.pk}

    def channels(self):
        return {"name": "Chat", "url": "json://localhost/never-sent-to"}

    def new_group(self):
        return {"name": "Cousins"}

    def group_settings(self):
        return {"name": "Renamed"}

    def delete_group(self):
        return {"name": MARKUP}

    def set_role(self):
        return {"role": "viewer"}

    def players(self):
        return {"name": "Newcomer"}

    def edit_player(self):
        return {"name": "Renamed", "colour": 3}

    def delete_player(self):
        self._newcomer()

    def release_player(self):
        claim(self.ida, self.owner)

    def merge_player(self):
        self._newcomer()
        return {"into": self.ida.pk}

    def edit_match(self):
        return {"note": "Changed"}

    def change_rules(self):
        return {"rules-rounds": 9}

    def result(self):
        return {f"won-{self.ida.pk}": "on"}

    def catch_up(self):
        return {f"sheet0-0-{self.ida.pk}": 0, f"sheet0-0-{self.jon.pk}": 5}

    def round(self):
        return self._round()

    def reopen_match(self):
        self._use(self.world.finished)

    play_again = reopen_match

    def bring_back_match(self):
        actions.delete(self.world.running, None)

    erase_match = bring_back_match

    def opening(self):
        self._use(play(self.group, variant="zhol", rules={"rising_opening": True}).match)
        return {"opened_with": 70}

    def change_seating(self):
        self.values["number"] = 2
        return {"seating": "", "joins": "Newcomer"}

    def remove_round(self):
        return {"version": 2}

    undo = restore_version = remove_round

    def pad_start(self):
        return self._item(content=json.dumps({"variant": "zhol", "players": [IDA, JON]}))

    def pad_round(self):
        return self._item(content=json.dumps(round_of(**{IDA: "won", JON: 3})))

    def pad_finish(self):
        return self._item(number=self.world.running.round_count)

    def match_table(self):
        self._use(play(self.group).match)

    def table_guests(self):
        return {"admit": self.world.values["guest_id"]}

    def table_seat(self):
        return {"player": self.jon.pk}

    def table_entry(self):
        self.values["number"] = 2
        return {f"{self.ida.pk}-points": 7}

    def table_round(self):
        self._one_phone()
        return self._round()

    def table_opening(self):
        self._one_phone()
        match = self.world.running
        actions.replace(
            match, None, play(self.group, players=[IDA, JON], variant="zhol", rules={"rising_opening": True}).document
        )
        return {"opened_with": 70}

    def split(self):
        first = round_of(**{IDA: "won", JON: 10})
        match = play(self.group, first, variant="indian", preset="pool-101").match
        self._use(stakes.set_stakes(match, None, Stakes(currency="EUR", entry_fee=100)).match)
        return {"split": "equal"}

    def new_night(self):
        return {"players": [self.ida.pk, self.jon.pk]}

    def edit_night(self):
        return {"rotations": 5}

    def swap_players(self):
        change_night(self.night, {"players": [IDA, JON, "Newcomer"]})
        return {"players": [JON, "Newcomer"]}

    def seat_latecomer(self):
        change_night(self.night, {"players": [IDA, JON, "Newcomer"]})
        return {"player": "Newcomer", "table": 1}

    def stakes(self):
        return {"point_value": "0.05"}

    def draw_tables(self):
        actions.finish(self._finish_night_tables(), None)

    def take_back_draw(self):
        return {"rotation": 2}

    def finish_tables(self):
        self._finish_night_tables()

    def free_name(self):
        rooms.pick_name(self.night, digest(PHONE), self.ida.pk)
        return {"player": self.ida.pk}

    room_leave = room_sit = free_name

    def room_name(self):
        return {"player": self.ida.pk}

    def match_payments(self):
        Payment.objects.all().delete()
        self._use(self.world.finished)
        return {"from": JON, "to": IDA, "amount": 100, "currency": "EUR"}

    evening_payments = match_payments

    def new_house_rules(self):
        return {"name": "Harsh"}

    one_house_rules = new_season = edit_season = new_house_rules

    def lock_season(self):
        self._past_season()

    def unlock_season(self):
        season_actions.lock(self._past_season())

    def imports(self):
        return {"file": lambda: SimpleUploadedFile("scores.csv", SHEET)}

    def _upload(self, **options):
        batch = batches.upload(self.group, self.owner, "scores.csv", SHEET, Choices(variant="rummikub"), **options)
        self.values["import_id"] = batch.pk

    def import_(self):
        self._upload()
        return {"accept": ""}

    def undo_import(self):
        self._upload(accept_it=True)

    def exports(self):
        return {"format": "json"}

    def retry_job(self):
        Job.objects.filter(pk=self.world.values["job_id"]).update(state=State.FAILED)


def sent_twice(world, route, caller):
    """What is wrong, if anything."""
    forms, client = Forms(world), world.client(caller)
    forms.group = Group.objects.get(pk=world.group.pk)
    fields = forms.of("import_" if route == "import" else route)
    client.cookies["phone"] = PHONE
    address = world.address(route, caller, **forms.values)
    token = visit(client, "/accounts/tokens/").value("csrfmiddlewaretoken")
    shown = dict(visit(client, address).forms).get(address, {}) if "GET" in PAGES[route] else {}
    cookies, states, replies = deepcopy(client.cookies), [everything_stored()], []
    for _tap in range(2):
        # The browser has dropped the first reply, and so has the cookies that it had.
        client.cookies = deepcopy(cookies)
        sent = {name: value() if callable(value) else value for name, value in (shown | fields).items()}
        replies.append(client.post(address, sent | {"csrfmiddlewaretoken": token}))
        states.append(everything_stored())
    first, second = ((reply.status_code, reply.get("Location")) for reply in replies)
    if first[0] not in (200, 302) or states[0] == states[1]:
        return f"the first did nothing: {first}"
    if states[1] != states[2]:
        return f"the second changed {[name for name, rows in states[1].items() if rows != states[2][name]]}"
    if first != second or (second[1] and client.get(urljoin(address, second[1]), follow=True).status_code != 200):
        return f"the first led to {first}, the second to {second}"
    return None


def test_every_form_sent_twice_does_its_work_once_and_ends_on_the_same_page(world):
    world.users["owner"].set_password(PASSWORD)
    world.users["owner"].save()
    wrong = {}
    for route in (route for route, rules in PAGES.items() if "POST" in rules and route not in STORE_NOTHING):
        caller = next(each for each in ("owner", "invitee", *CALLERS) if PAGES[route]["POST"].answer(each) == IN)
        with transaction.atomic():
            world.running.refresh_from_db()
            # Each process remembers a table by its version, which the rollback would use again.
            Table.objects.update(pulse=1000 * (len(wrong) + 1))
            Match.objects.update(next_version=1000 * (len(wrong) + 1))
            wrong[route] = sent_twice(world, route, caller)
            transaction.set_rollback(True)
    assert not any(wrong.values()), "\n".join(f"{route}: {fault}" for route, fault in wrong.items() if fault)
