"""A club night when people come late, go home or change seats, and when one phone keeps a table's score."""

import pytest
from django.test import Client

from tests.pages import visit
from tests.samples import round_of, save_round
from tests.tracker.evenings.steps import now, play_rotation, score, seated, start
from tests.tracker.stats.helpers import ids
from tracker.evenings import rotations
from tracker.evenings.nights import change_night
from tracker.models.matches import Match
from tracker.models.tables import Table

THREE = ["Ada", "Ben", "Cas"]


def drawn(group, players=THREE, **plan):
    night = start(group, players, **plan)
    rotations.draw_rotation(night, None)
    return night


def at_their_table(night, name):
    """The page of a phone that has tapped this name in the room, and then Enter scores."""
    room = visit(Client(), f"/room/{night.secret}/")
    return room.send("/name/", player=ids(night.group)[name]).send("/sit/")


def send_own(page, group, name, points):
    return page.send("/rounds/1/", **{f"{ids(group)[name]}-points": points})


@pytest.mark.usefixtures("for_stakes")
def test_rounds_rules_and_stakes_can_be_changed_for_later_rotations(site, group):
    night = start(group, THREE)
    play_rotation(night)
    page = visit(site, night, "edit/?game=rummikub&rules=official")
    page.send(**{"rules-rounds": 2, "point_value": "0.05", "currency": "EUR"})
    rotations.draw_rotation(night, None)
    setups = [(each.preset, each.rules["rounds"], each.stakes) for each in Match.objects.order_by("entered_at")]
    assert setups == [("classic", 1, None), ("official", 2, {"currency": "EUR", "point_value": 5})]


def test_the_api_changes_a_nights_rules_and_refuses_wrong_ones(api, group):
    route = f"/api/v1/nights/{start(group).pk}/"
    assert api.patch(route, {"rules": {"rounds": 3}}).json()["rules"]["rounds"] == 3
    assert api.patch(route, {"rotations": 4}).json()["rules"]["rounds"] == 3
    assert api.patch(route, {"preset": "none"}).status_code == 400


@pytest.mark.parametrize("rounds_played", [0, 1])
def test_a_latecomer_takes_the_free_seat_at_a_table_of_three(site, group, rounds_played):
    night = drawn(group, rules={"rounds": 3})
    if rounds_played:
        score(now(night).tables[0])
    change_night(night, {"players": [*THREE, "Lea"]})
    page = visit(site, night)
    assert "Seat at table 1" in page.text
    assert "Without a table" not in page.send("/seat/", table=1).text
    assert (seated(night)[0][-1], "What did you have left?" in at_their_table(night, "Lea").text) == ("Lea", True)


def test_someone_added_on_a_tables_own_page_is_in_the_room_and_the_next_draw(group):
    night = drawn(group, rules={"rounds": 2})
    match = score(now(night).tables[0]).match
    save_round(match, None, 2, round_of(Ada="won", Ben=1, Cas=2, Lea=3) | {"joins": ["Lea"]})
    assert "Lea" in [player.name for player in now(night).present]
    rotations.draw_rotation(night, None)
    assert sorted(seated(night)[0]) == [*THREE, "Lea"]


def test_someone_sent_home_is_marked_and_stays_home_until_they_sit_down_again(site, group):
    night = drawn(group, [*THREE, "Dev"], rotations=3)
    phone = visit(Client(), f"/room/{night.secret}/").send("/name/", player=ids(group)["Dev"])
    score(now(night).tables[0])
    change_night(night, {"players": THREE})
    assert "Dev Gone home" in visit(site, night).text.replace("DevGone", "Dev Gone")
    assert "You are marked as gone home" in visit(phone.client, phone.address).text
    rotations.draw_rotation(night, None)
    assert sorted(seated(night)[0]) == THREE
    visit(site, now(night).tables[0].match, "edit/").send(added="Dev")
    assert len(now(night).present) == 4


def test_a_swapped_players_phone_goes_to_their_new_table(group):
    night = drawn(group, [*THREE, "Dev"], table_size=2)
    (one, _), (other, _) = seated(night)
    phone = at_their_table(night, one)
    rotations.swap(night, None, [one, other])
    news = phone.client.get(f"{phone.address}news/").text
    assert ("You sit at another table now." in news, 'name="player"' in news) == (True, False)
    room = visit(phone.client, phone.address)
    assert room.address == f"/room/{night.secret}/"
    assert room.send("/sit/").address == Table.objects.get(match=now(night).tables[1].match).get_absolute_url()


def test_taking_the_draw_back_asks_about_entries_that_were_sent(site, group):
    night = drawn(group)
    send_own(at_their_table(night, "Ben"), group, "Ben", 12)
    asking = visit(site, night).send("/take-back/", rotation=1)
    assert ("Ben, round 1: 12" in asking.text, now(night).drawn) == (True, 1)
    asking.send()
    assert now(night).drawn == 0


def test_finishing_all_tables_asks_about_entries_that_were_sent(site, group):
    night = drawn(group, rules={"rounds": 3})
    score(now(night).tables[0])
    at_their_table(night, "Ben").send("/rounds/2/", **{f"{ids(group)['Ben']}-points": 12})
    asking = visit(site, night).send("/finish/")
    assert ("Ben, round 2: 12" in asking.text, len(now(night).playing)) == (True, 1)
    asking.send()
    assert not now(night).playing


@pytest.fixture
def keeping(group):
    """Ada's phone keeps the score for a table of Zhol."""
    night = drawn(group, variant="zhol", rules={"rising_opening": True})
    page = at_their_table(night, "Ada")
    assert "Keep the score for everyone" not in page.text
    change_night(night, {"one_phone": True})
    return night, visit(page.client, page.address).send("/seat/", keeps="yes")


def whole_round(group, **points):
    return {"out": f"{ids(group)['Ada']}:won"} | {f"{ids(group)[name]}-points": each for name, each in points.items()}


def test_one_phone_keeps_the_score_and_notes_an_opening_where_the_organiser_allows_it(group, keeping):
    _night, page = keeping
    page = page.send("/opening/", opened_with=70)
    assert Match.objects.get().opened_with == 70
    assert "Enter the points for Cas." in page.send("/all/", **whole_round(group, Ben=12)).text
    for _tap in range(2):
        assert page.send("/all/", **whole_round(group, Ben=12, Cas=30)).status == 200
    match = Match.objects.get()
    assert (match.round_count, match.seats.get(player__name="Cas").total) == (1, 30)


def test_the_phone_that_keeps_the_score_leaves_a_blank_line_to_its_own_phone(group, keeping):
    night, page = keeping
    cas = at_their_table(night, "Cas")
    page.send("/all/", **whole_round(group, Ben=12))
    assert Match.objects.get().round_count == 0
    send_own(cas, group, "Cas", 30)
    assert Match.objects.get().round_count == 1


def test_a_phone_keeps_no_score_for_others_once_the_organiser_has_stopped_that(group, keeping):
    night, page = keeping
    change_night(night, {"one_phone": False})
    for reply in page.send("/all/", **whole_round(group, Ben=12, Cas=30)), page.send("/opening/", opened_with=70):
        assert "each phone enters only its own score" in reply.text
    assert list(Match.objects.values_list("round_count", "opened_with")) == [(0, None)]
