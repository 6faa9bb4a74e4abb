from datetime import date, timedelta

import pytest
from django.utils import timezone

from tests.samples import document, play, round_of
from tests.tracker.files.helpers import imported
from tracker.models.matches import Match
from tracker.models.players import Player

FIRST = round_of(Ida="won", Jon={"hand": "13 7 7 J"}, Kim=4)
SECOND = round_of(Ida=5, Jon="won", Kim=1)


@pytest.fixture
def matches(group):
    return f"/api/v1/groups/{group.pk}/matches/"


@pytest.fixture
def match(group):
    return f"/api/v1/matches/{play(group, FIRST).match.pk}/"


def totals(reply):
    return {row["player"]: row["total"] for row in reply.json()["sheet"]["standings"]}


def fault(reply):
    (error,) = reply.json()["errors"]
    return reply.status_code, error["code"], error["attr"]


def test_a_posted_document_comes_back_with_its_sheet(api, matches):
    reply = api.post(matches, document(FIRST, played_at="2025-03-14", note="Friday"))
    body = reply.json()
    assert reply.status_code == 201
    assert body.items() >= document(FIRST, note="Friday", version=1, played_on="2025-03-14").items()
    assert body["played_at"] == "2025-03-14T12:00:00+01:00"
    assert [Player.objects.get(pk=each).name for each in body["player_ids"]] == ["Ida", "Jon", "Kim"]
    assert totals(reply) == {"Ida": 0, "Kim": 4, "Jon": 52}


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"played_at": "2999-01-01"}, (400, "in_the_future", "played_at")),
        ({"played_at": "9999-12-31T23:59:59-23:00"}, (400, "in_the_future", "played_at")),
        ({"played_at": "0001-01-01T00:00:00+23:00"}, (400, "too_long_ago", "played_at")),
        ({"played_at": "1900-01-01T00:00:00+14:00"}, (400, "too_long_ago", "played_at")),
        ({"played_at": "yesterday"}, (400, "invalid", "played_at")),
        ({"colour": "red"}, (400, "unknown_field", "colour")),
        ({"create_players": False}, (400, "unknown_player", "players")),
    ],
)
def test_bad_input_names_its_field_and_stores_nothing(api, matches, change, expected):
    assert fault(api.post(matches, document(FIRST) | change)) == expected
    assert not Match.objects.exists()
    assert not Player.objects.exists()


def test_a_time_may_have_an_offset_that_postgresql_does_not_take(api, matches):
    reply = api.post(matches, document(FIRST, played_at="2025-03-14T23:00:00+23:00"))
    assert reply.json()["played_at"] == "2025-03-14T01:00:00+01:00"


def test_an_idempotency_key_stores_once_per_caller(api, matches, member):
    def post(body):
        return api.post(matches, body, headers={"Idempotency-Key": "a"})

    first = post(document(FIRST)).json()
    assert post(document(FIRST)).json() == first
    assert fault(post(document(SECOND))) == (409, "key_reused", None)
    assert fault(post(document(FIRST, create_players=False))) == (409, "key_reused", None)
    api.force_authenticate(member)
    assert post(document(FIRST)).json()["id"] != first["id"]


def test_what_was_read_can_be_put_back_changed_but_not_twice(api, match):
    read = api.get(match).json()
    assert api.put(match, read).json()["version"] == 1
    assert totals(api.put(match, read | {"preset": "official"})) == {"Ida": 61, "Kim": -4, "Jon": -57}
    assert fault(api.put(match, read | {"note": "Stale"})) == (409, "stale_version", None)
    assert fault(api.put(match, document(FIRST))) == (400, "required", "version")


def test_rounds_are_appended_repeated_replaced_and_removed(api, match):
    assert api.put(f"{match}rounds/2/", SECOND).json()["version"] == 2
    assert api.put(f"{match}rounds/2/", SECOND).json()["version"] == 2
    assert fault(api.put(f"{match}rounds/2/", FIRST)) == (409, "round_clash", None)
    assert totals(api.put(f"{match}rounds/2/", FIRST | {"version": 2}))["Jon"] == 104
    assert api.delete(f"{match}rounds/1/").status_code == 400
    assert api.delete(f"{match}rounds/1/?version=2").status_code == 409
    assert totals(api.delete(f"{match}rounds/1/?version=3"))["Jon"] == 52


def test_a_new_name_in_joins_becomes_a_player_of_the_match(api, match):
    reply = api.put(f"{match}rounds/2/", round_of(Ida=1, Jon=2, Kim=3, Lea="won") | {"joins": ["Lea"]})
    assert reply.json()["players"] == ["Ida", "Jon", "Kim", "Lea"]


def test_a_match_is_finished_and_reopened(api, match):
    assert api.post(f"{match}finish/").json()["sheet"]["finished"] is True
    assert api.delete(f"{match}finish/").json()["sheet"]["finished"] is False


def test_a_deleted_match_shows_only_in_updated_since_until_brought_back(api, matches, match):
    since = {"updated_since": (timezone.now() - timedelta(minutes=1)).isoformat()}
    assert api.delete(match).status_code == 204
    assert api.get(match).status_code == 404
    assert api.get(matches).json()["results"] == []
    assert [each["deleted"] for each in api.get(matches, since).json()["results"]] == [True]
    api.post(f"{match}bring-back/")
    assert api.get(match).json()["deleted"] is False


def test_the_list_filters_and_pages_newest_first(api, group, matches, django_assert_max_num_queries):
    days = [play(group, FIRST, played_at=group.today() - timedelta(days)).match.pk for days in (3, 1, 2)]
    other = play(group, round_of(Ida="won", Lea=9), variant="zhol")

    def ids(**filters):
        return [each["id"] for each in api.get(matches, filters).json()["results"]]

    with django_assert_max_num_queries(5):
        assert ids(variant="rummikub") == [days[1], days[2], days[0]]
    assert ids(player=other.player_ids[1]) == ids(table_size=2) == [other.match.pk]
    assert ids(to=group.today() - timedelta(3)) == [days[0]]
    following = api.get(matches, {"page_size": 3}).json()["next"]
    assert [each["id"] for each in api.get(following).json()["results"]] == [days[0]]


def test_the_list_finds_a_player_by_name_too(api, group, matches):
    play(group, FIRST)
    theirs = play(group, round_of(Ida="won", Lea=9))
    assert [each["id"] for each in api.get(matches, {"player": "lea "}).json()["results"]] == [theirs.match.pk]
    assert api.get(matches, {"player": "Nobody"}).json()["results"] == []


def test_paging_gets_through_more_than_a_thousand_matches_of_one_moment(api, group, owner, matches):
    days = (date(2020, 1, 1) + timedelta(n) for n in range(1301))
    imported(group, owner, "Date,Ida,Jon\n" + "".join(f"{day},3,-3\n" for day in days))
    Match.objects.update(played_at=timezone.now())
    address, seen = f"{matches}?page_size=200", []
    while address and len(seen) < 1500:
        page = api.get(address).json()
        address, seen = page["next"], seen + [each["id"] for each in page["results"]]
    assert len(seen) == len(set(seen)) == 1301


def test_a_crowd_of_names_is_refused_by_the_rules_and_not_by_the_database(api, matches):
    assert api.post(matches, document(players=[f"p{n}" for n in range(260_000)])).status_code == 400


def test_the_history_tells_who_changed_what_and_restores_it(api, match):
    api.put(f"{match}rounds/1/", SECOND | {"version": 1})
    newest, first = api.get(f"{match}history/").json()["results"]
    assert (newest["author"], first["version"]) == ("owner", 1)
    assert newest["steps"] == [{"what": "Round 1", "before": "Ida 0, Jon 52, Kim 4", "after": "Ida 5, Jon 0, Kim 1"}]
    assert totals(api.post(f"{match}history/1/restore/", {"version": 2}))["Jon"] == 52
    assert api.post(f"{match}undo/", {"version": 2}).status_code == 409


def test_an_opening_is_noted_until_the_round_is_saved(api, group, match):
    zhol = f"/api/v1/matches/{play(group, variant='zhol').match.pk}/"
    assert fault(api.put(f"{zhol}opening/", {"opened_with": 50}))[1] == "impossible_opening"
    assert api.put(f"{zhol}opening/", {"opened_with": 63}).json()["opened_with"] == 63
    assert api.put(f"{zhol}rounds/1/", round_of(Ida=5, Jon="won", Kim=9)).json()["opened_with"] is None
    assert fault(api.put(f"{match}opening/", {"opened_with": 63}))[1] == "no_rising_opening"
