"""Getting in without a password: tapping a name, another device, and a lost phone."""

import re
from copy import deepcopy
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from tests.pages import Page, visit
from tracker.accounts.administration import reset_path
from tracker.accounts.devices import devices_of
from tracker.groups.members import invite
from tracker.groups.players import add_players
from tracker.models.groups import Role
from tracker.models.links import Invitation
from tracker.models.users import SignInCode, User

SPENT = "This code is wrong, used or too old."


@pytest.fixture
def oma(group):
    return add_players(group, ["Oma", "Jon"])[0]


@pytest.fixture
def phone(group, owner, oma):
    """Oma's, after she has tapped her name."""
    client = Client(headers={"User-Agent": "Mozilla/5.0 (iPhone) Safari/604.1"})
    visit(client, invite(group, owner, Role.MEMBER)).send("as/", player=oma.pk)
    oma.refresh_from_db()
    return client


def is_in(client):
    return client.get("/accounts/").status_code == 200


def link_and_code(client):
    text = client.post("/accounts/devices/add/").text
    return re.search(r"/accounts/code/[\w-]+/", text)[0], re.search(r'to-type">([^<]+)', text)[1]


def tap_twice(page, **fields):
    """The browser drops the first reply, and so sends the same cookies again."""
    cookies = deepcopy(page.client.cookies)
    page.send(**fields)
    page.client.cookies = cookies
    return page.send(**fields)


def test_tapping_a_name_twice_makes_one_account_that_has_the_player(client, group, owner, oma):
    User.objects.create_user("oma")
    landed = tap_twice(visit(client, invite(group, owner, Role.VIEWER, uses=5)), to="as/", player=oma.pk)
    user = User.objects.get(joined_by_name=True)
    assert (landed.address, user.username, user.players.get()) == (group.get_absolute_url(), "Oma 2", oma)
    assert Invitation.objects.get().uses_left == 4


def test_the_second_phone_to_tap_a_name_gets_nothing(group, owner, oma):
    invitation = invite(group, owner, Role.MEMBER, uses=5)
    first, second = visit(Client(), invitation), visit(Client(), invitation)
    first.send("as/", player=oma.pk)
    assert "That name is no longer free." in second.send("as/", player=oma.pk).text
    assert not is_in(second.client)


def test_an_owners_invitation_cannot_be_accepted_by_name(client, group, owner, oma):
    invitation = invite(group, owner, Role.OWNER)
    assert "Tap your name" not in visit(client, invitation).text
    client.post(f"{invitation.get_absolute_url()}as/", {"player": oma.pk})
    assert (User.objects.count(), Invitation.objects.get().uses_left) == (1, 1)


def test_nobody_becomes_an_owner_before_choosing_a_password(phone, site, group, oma):
    membership = group.memberships.get(user=oma.user)
    promote = f"/members/{membership.pk}/role/", {"role": "owner"}
    for refused in (
        site.post(*promote, follow=True),
        visit(site, "/accounts/delete/").send(password="a long password"),
        visit(phone, reverse("new-group")).send(name="Mine", timezone="UTC"),
    ):
        assert "An owner needs a password." in refused.text
    visit(phone, "/accounts/password/set/").send(password1="seven of hearts")
    site.post(*promote)
    membership.refresh_from_db()
    assert (membership.role, is_in(phone)) == (Role.OWNER, True)


def test_a_link_is_spent_by_a_post_and_signs_in_one_device(phone, oma):
    link, code = link_and_code(phone)
    tablet, late = visit(Client(), link), visit(Client(), link)
    assert not is_in(tablet.client)
    tap_twice(tablet)
    assert is_in(tablet.client)
    assert SPENT in late.send().text
    assert SPENT in visit(late.client, "/accounts/code/").send(code=code).text
    assert len(devices_of(oma.user)) == 2


def test_a_code_may_be_typed_loosely_but_not_guessed(phone, client):
    tap_twice(visit(client, "/accounts/code/"), code=link_and_code(phone)[1].lower().replace("-", " "))
    assert is_in(client)
    guesser, code = Client(), link_and_code(phone)[1]
    for _guess in range(10):
        guesser.post("/accounts/code/", {"code": "AAAA-AAAA"})
    assert guesser.post("/accounts/code/", {"code": code}).status_code == 429


@pytest.mark.parametrize(
    "change",
    [
        lambda: SignInCode.objects.update(expires_at=timezone.now()),
        lambda: Session.objects.all().delete(),
        lambda: User.objects.update(is_active=False),
    ],
    ids=["too old", "its device is signed out", "its account is switched off"],
)
def test_a_link_stops_working(phone, client, change):
    link, _code = link_and_code(phone)
    change()
    assert (client.post(link).status_code, is_in(client)) == (404, False)


def test_reloading_the_page_with_the_code_does_not_bring_a_spent_one_back(phone, client):
    account = visit(phone, "/accounts/")
    code = re.search(r"\w{4}-\w{4}", account.send("add/").text)[0]
    assert code in account.send("add/").text
    visit(client, "/accounts/code/").send(code=code)
    assert account.send("add/").address == "/accounts/"
    assert not SignInCode.objects.exists()


def test_a_device_is_signed_out_by_its_own_account_only_and_the_last_after_a_warning(phone, site, oma):
    tablet = Client()
    tablet.post(link_and_code(phone)[0])
    other = next(device.id for device in devices_of(oma.user) if not device.name)
    site.post("/accounts/devices/sign-out/", {"device": other})
    assert is_in(tablet)
    account = tap_twice(visit(phone, "/accounts/"), to="sign-out/", device=other)
    assert "iPhone · Safari This device" in account.text
    assert not is_in(tablet)
    own = {"device": devices_of(oma.user)[0].id}
    for warning in (account.send("logout/"), Page(phone, phone.post("/accounts/devices/sign-out/", own))):
        assert "This is your last device, and you have no password." in warning.text
    warning.send()
    assert not is_in(phone)


def test_another_accounts_link_for_a_new_password_signs_out_the_last_device_only_after_a_warning(phone, owner, oma):
    warning = visit(phone, reset_path(owner))
    assert ("This is your last device" in warning.text, is_in(phone)) == (True, True)
    warning.send().send(password1="seven of hearts")
    assert (len(devices_of(oma.user)), phone.session["_auth_user_id"]) == (0, str(owner.pk))


def test_ones_own_or_a_dead_link_for_a_new_password_needs_no_warning(phone, owner, oma):
    assert "The link no longer works." in visit(phone, reset_path(owner)[:-2] + "/").text
    visit(phone, reset_path(oma.user)).send(password1="seven of hearts")
    assert User.objects.get(pk=oma.user_id).check_password("seven of hearts")


def test_another_accounts_code_signs_out_the_last_device_only_after_a_warning(phone, site, owner, oma):
    warning = visit(phone, link_and_code(site)[0]).send()
    assert ("This is your last device" in warning.text, len(devices_of(oma.user))) == (True, 1)
    warning.send()
    assert phone.session["_auth_user_id"] == str(owner.pk)


def test_a_device_that_is_used_stays_signed_in(phone):
    session = phone.session
    session["used_on"] = "2020-01-01"
    session.save()
    Session.objects.update(expire_date=timezone.now() + timedelta(days=1))
    assert "sessionid" in phone.get("/").cookies
    assert Session.objects.get().expire_date > timezone.now() + timedelta(days=360)


def test_inviting_again_shuts_the_lost_phone_out_and_keeps_the_player_for_the_new_one(phone, site, group, owner, oma):
    lost = oma.user
    visit(site, f"/members/{group.memberships.get(user=lost).pk}/again/").send()
    assert phone.get(group.get_absolute_url()).status_code == 404
    assert "Oma" not in visit(Client(), invite(group, owner, Role.MEMBER)).text
    new = Client()
    page = Page(new, new.get(Invitation.objects.get(player=oma).get_absolute_url()))
    assert "Jon" not in page.text
    page.send("as/", player=oma.pk)
    oma.refresh_from_db()
    assert oma.user != lost
    lost.refresh_from_db()
    assert (oma.user.username, lost.username) == ("Oma", "Oma - old phone")
    assert group.memberships.get(user=oma.user).role == Role.MEMBER


def test_nobody_claims_a_player_whom_an_invitation_holds(phone, site, api, group, oma):
    visit(site, f"/members/{group.memberships.get(user=oma.user).pk}/again/").send()
    claim = reverse("api:claim-player", args=[oma.pk])
    assert "An invitation holds Oma." in api.post(claim).text
    Invitation.objects.filter(player=oma).delete()
    assert api.post(claim).status_code == 200


def test_inviting_again_renames_no_account_that_is_still_of_use(phone, site, group, oma):
    User.objects.filter(pk=oma.user.pk).update(email="oma@example.org")
    visit(site, f"/members/{group.memberships.get(user=oma.user).pk}/again/").send()
    assert User.objects.get(pk=oma.user.pk).username == "Oma"


def test_inviting_again_revokes_the_links_of_the_lost_phone_and_back_leads_to_the_members(phone, site, group, oma):
    phone.post(reverse("share-player", args=[oma.pk]))
    assert group.links.count() == 1
    again = re.search(r"/members/\w+/again/[^\"]*", site.get(f"/groups/{group.pk}/members/").text)[0]
    visit(site, again).send()
    assert not group.links.exists()
    assert site.get(again).url == f"/groups/{group.pk}/members/"
    assert "no-store" in site.get(again, follow=True)["Cache-Control"]
    assert phone.get(again).status_code == 404


def test_an_account_takes_another_name_if_that_is_free(phone, oma, owner):
    assert "Someone has this username" in visit(phone, "/accounts/name/").send(username=owner.username.upper()).text
    assert "Use only letters" in visit(phone, "/accounts/name/").send(username="<Oma>").text
    assert "Oma Riet" in visit(phone, "/accounts/name/").send(username=" Oma Riet ").text
    assert User.objects.get(pk=oma.user.pk).username == "Oma Riet"
