import re
from datetime import date
from html import unescape
from io import BytesIO
from urllib.parse import parse_qs, urlsplit

import pytest
from django.test import Client
from PIL import Image

from scoring.match import read_document
from tests.pages import Page
from tests.samples import document, play, round_of
from tracker.common.addresses import Reach, reach
from tracker.groups.actions import create_group
from tracker.groups.merging import merge
from tracker.groups.players import add_players, change_player, claim
from tracker.matches import actions as match_actions
from tracker.models.links import Link
from tracker.models.seasons import Season
from tracker.sharing.kinds import show

IDA_WINS, JON_WINS = round_of(Ida="won", Jon=10), round_of(Ida=30, Jon="won")


@pytest.fixture
def match(group, owner):
    return play(group, IDA_WINS, finished=True, by=owner, played_at=date(2025, 3, 1)).match


def tag(page, name):
    return unescape(re.search(f'<meta property="og:{name}" content="([^"]*)">', page)[1])


def visit(address, **headers):
    return Client().get(address, headers=headers)


def test_a_link_shows_the_result_to_anyone_and_unfurls_into_a_card(api, match):
    shared = api.post(f"/api/v1/matches/{match.pk}/share/").json()
    reply = visit(shared["url"])
    assert (tag(reply.text, "title"), tag(reply.text, "url")) == ("Ida wins by 10", shared["url"])
    assert shared["text"] == "🏆 Ida wins by 10\n(Rummikub · Sample family · 1 Mar 2025)\n\n1. Ida: 0\n2. Jon: 10"
    picture = visit(tag(reply.text, "image"))
    assert Image.open(BytesIO(picture.content)).size == (1200, 630)
    assert all("noindex" in each["X-Robots-Tag"] for each in (reply, picture))
    assert api.post(f"/api/v1/matches/{match.pk}/share/").json()["url"] == shared["url"]


@pytest.mark.parametrize("route", ["matches/{match}", "players/{player}", "groups/{group}/stats"])
def test_a_shared_page_gives_away_nothing_else(api, site, group, owner, match, route):
    owner.username, owner.email = "private-name", "private@example.org"
    owner.save()
    ida = group.players.get(name="Ida")
    claim(ida, owner)
    match_actions.replace(match, owner, note="A private note")
    ids = {"match": match.pk, "player": ida.pk, "group": group.pk}
    address = api.post(f"/api/v1/{route.format(**ids)}/share/").json()["url"]
    for reply in (visit(address), site.get(address)):
        assert "Ida" in reply.text
        assert [secret for secret in ("private", *ids.values()) if secret in reply.text] == []
        assert re.findall(r'<form[^>]*?(?:action="([^"]*)"|>)', reply.text) == ["/language/"]
        assert not reply.cookies


def test_the_page_and_the_card_follow_a_correction(api, match):
    shared = api.post(f"/api/v1/matches/{match.pk}/share/").json()
    page, picture = visit(shared["url"]).text, visit(shared["image_url"])
    assert visit(shared["image_url"], If_None_Match=picture["ETag"]).status_code == 304
    match_actions.replace(match, None, read_document(document(JON_WINS, finished=True)))
    corrected = visit(shared["url"]).text
    assert tag(corrected, "title") == "Jon wins by 30"
    assert tag(corrected, "image") != tag(page, "image")
    assert visit(shared["image_url"], If_None_Match=picture["ETag"]).content not in (b"", picture.content)


def test_the_open_page_of_a_running_match_is_sent_again_only_when_it_has_changed(api, group):
    match = play(group, IDA_WINS).match
    address = api.post(f"/api/v1/matches/{match.pk}/share/").json()["url"]
    poll = address + re.search(r'hx-get="([^"]+)"', visit(address).text)[1]
    assert visit(poll).status_code == 204
    match_actions.replace(match, None, read_document(document(IDA_WINS, JON_WINS)))
    assert "Jon leads by 20" in visit(poll).text


def test_revoking_kills_the_page_and_the_picture_at_once_and_for_good(api, site, group, match):
    shared = api.post(f"/api/v1/matches/{match.pk}/share/").json()
    picture = visit(shared["image_url"])
    assert "no-cache" in picture["Cache-Control"]
    assert "Rummikub · 1 Mar 2025" in site.get(f"/groups/{group.pk}/links/").text
    site.post(f"/links/{shared['id']}/revoke/")
    again = api.post(f"/api/v1/matches/{match.pk}/share/").json()
    assert visit(shared["url"]).status_code == 404
    assert visit(shared["image_url"], If_None_Match=picture["ETag"]).status_code == 404
    assert [link["id"] for link in api.get(f"/api/v1/groups/{group.pk}/links/").json()["results"]] == [again["id"]]
    assert api.delete(f"/api/v1/matches/{match.pk}/share/").status_code == 204
    assert visit(again["url"]).status_code == 404


def test_a_deleted_match_shows_nothing_until_it_is_brought_back(api, site, group, match):
    shared = api.post(f"/api/v1/matches/{match.pk}/share/").json()
    deleted = match_actions.delete(match, None).match
    assert [visit(shared[key]).status_code for key in ("url", "image_url")] == [404, 404]
    assert f"/links/{shared['id']}/revoke/" in site.get(f"/groups/{group.pk}/links/").text
    match_actions.bring_back(deleted, None)
    assert visit(shared["url"]).status_code == 200


def test_a_leaderboard_keeps_its_filter_whatever_the_holder_asks_for(api, group, match):
    play(group, round_of(Kim="won", Lea=5), variant="zhol", finished=True)
    shared = api.post(f"/api/v1/groups/{group.pk}/stats/share/?variant=rummikub&season=2025&sort=name").json()
    assert shared["query"] == "variant=rummikub&season=2025"
    page = visit(shared["url"] + "?variant=zhol&season=").text
    assert (tag(page, "title"), tag(page, "description")) == (
        "Too early to say who is best",
        "Sample family · Rummikub · 2025",
    )
    assert "Kim" not in page


def test_a_filter_with_another_groups_season_is_refused(api, site, group, owner):
    days = {"first_day": date(2025, 1, 1), "last_day": date(2025, 6, 1)}
    season = Season.objects.create(group=create_group(owner, "Club"), name="Spring", **days)
    route = f"groups/{group.pk}/stats/share/?season={season.pk}"
    assert api.post(f"/api/v1/{route}").json()["errors"][0]["attr"] == "season"
    assert site.post(f"/{route}").status_code == 404
    assert not Link.objects.exists()


def test_a_players_link_follows_a_new_name_and_dies_in_a_merge(api, group, match):
    ida = group.players.get(name="Ida")
    address = api.post(f"/api/v1/players/{ida.pk}/share/").json()["url"]
    change_player(ida, name="Grandma")
    assert tag(visit(address).text, "title") == "Grandma · won 1 of 1"
    merge(ida, *add_players(group, ["Nan"]))
    assert visit(address).status_code == 404


@pytest.mark.parametrize(
    ("changes", "verdict", "figures"),
    [
        ({"rounds": []}, "No scores yet", ["0", "0"]),
        ({"rounds": [IDA_WINS]}, "In the lead", ["0", "10"]),
        ({"rounds": [IDA_WINS, round_of(Ida=10, Jon="won")], "finished": True}, "Joint winners", ["10", "10"]),
        ({"result": [{"player": "Ida"}, {"player": "Jon", "won": True}]}, "Winner", ["", ""]),
    ],
)
def test_the_card_says_how_the_match_stands(group, changes, verdict, figures):
    match = match_actions.add(
        group, None, read_document({"variant": "rummikub", "players": ["Ida", "Jon"], **changes})
    ).match
    card = show(Link(group=group, kind="match", subject=match.pk)).card
    assert (card.verdict, [row.figure for row in card.rows]) == (verdict, figures)


def test_there_is_something_to_show_before_the_first_match(api, group):
    (ida,) = add_players(group, ["Ida"])
    for route in (f"players/{ida.pk}", f"groups/{group.pk}/stats"):
        shared = api.post(f"/api/v1/{route}/share/").json()
        assert "No finished matches yet" in visit(shared["url"]).text
        assert visit(shared["image_url"])["Content-Type"] == "image/png"


def test_looking_at_the_sheet_makes_no_link(site, match):
    assert "1. Ida: 0" in site.get(f"/matches/{match.pk}/share/").text
    assert site.get(f"/matches/{match.pk}/card.png")["Content-Type"] == "image/png"
    assert not Link.objects.exists()


def test_on_the_internet_the_sheet_leads_with_the_link(site, match, settings):
    settings.PUBLIC_URL = "https://scores.example.org"
    page = site.post(f"/matches/{match.pk}/share/", follow=True).text
    address = f"https://scores.example.org/s/{Link.objects.get().secret}/"
    whatsapp = re.search(r'href="(https://wa.me/[^"]+)"', page)[1]
    assert parse_qs(urlsplit(whatsapp).query) == {"text": [f"Ida wins by 10\n{address}"]}
    assert page.index('class="qr"') < page.index("Picture and text")
    assert "cannot open" not in page


def test_on_a_home_network_the_sheet_says_so_and_leads_with_the_picture(site, match, settings):
    settings.LAN_ADDRESS = "192.168.1.5"
    page = site.post(f"/matches/{match.pk}/share/", follow=True, HTTP_HOST="localhost:8000").text
    assert page.index("Save the picture") < page.index("on a home network") < page.index("http://192.168.1.5:8000/s/")


def test_a_link_that_is_made_under_the_fold_is_shown_unfolded(site, match, settings):
    settings.LAN_ADDRESS = "192.168.1.5"
    sheet = site.get(f"/matches/{match.pk}/share/", follow=True)
    assert " open>" not in sheet.text
    assert 'other-way" open>' in site.get(Page(site, sheet).send("link=1").address).text


@pytest.mark.parametrize(
    ("expected", "hosts"),
    [
        (Reach.MACHINE, ["localhost:8000", "127.0.0.1", "[::1]:8000"]),
        (Reach.HOME, ["192.168.1.5:8000", "10.0.0.2", "100.64.0.1", "[fd00::1]", "laptop.local", "laptop"]),
        (Reach.EVERYWHERE, ["scores.example.org", "local.example.org:8443"]),
    ],
)
def test_who_can_open_an_address(expected, hosts):
    assert {reach(f"http://{host}/s/x/") for host in hosts} == {expected}
