from datetime import date

import pytest

from tests.samples import names, play, round_of
from tracker.common.errors import ConflictError
from tracker.groups.actions import create_group
from tracker.groups.lookalikes import lookalikes
from tracker.groups.merging import merge
from tracker.groups.players import add_players, change_player, claim
from tracker.matches import actions as match_actions
from tracker.matches.scored import scored
from tracker.models.batches import Batch
from tracker.stats.queries import Statistics


def win(group, winner, loser, **more):
    return play(group, round_of(**{winner: "won", loser: 10}), finished=True, **more)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Anna", "Ana"),
        ("Endrit", "Ëndrit"),
        ("Besink", "Besnik"),
        ("Prija", "Priya"),
        ("Mary-Ann", "maryann"),
        ("Ravi", "Ravi Kumar"),
        ("Kumar Ravi", "Ravi Kumar"),
        ("लक्ष्मि", "लक्ष्मी"),
    ],
)
def test_names_that_look_alike(one, other):
    assert (lookalikes(one, [other]), lookalikes(other, [one])) == ([other], [one])


@pytest.mark.parametrize(
    ("one", "other"),
    [("Tim", "Kim"), ("Ana B", "Ana K"), ("Guest1", "Guest2"), ("Arta", "Dren"), ("🙂", "👑"), ("Sam", "Samantha")],
)
def test_names_that_do_not(one, other):
    assert lookalikes(one, [other]) == []


def test_a_near_duplicate_is_pointed_out_once_and_can_then_be_added(site, group):
    address = f"/groups/{group.pk}/players/"
    site.post(address, {"name": "Ana, Jon"})
    page = site.post(address, {"name": "Anna"}).text
    assert "“Anna” looks like Ana" in page
    assert 'name="meant" value="Anna"' in page
    assert "looks like Jon" in site.post(address, {"name": "John", "meant": "Anna"}).text
    site.post(address, {"name": "Anna", "meant": "Anna"})
    assert names(group) == ["Ana", "Anna", "Jon"]


def test_the_api_refuses_the_same_name_and_points_out_a_similar_one(api, group):
    address = f"/api/v1/groups/{group.pk}/players/"
    assert api.post(address, {"name": "Ana"}).status_code == 201
    (error,) = api.post(address, {"name": "ana "}).json()["errors"]
    assert (error["code"], error["attr"]) == ("duplicate_player", "name")
    assert api.post(address, {"name": "Anna"}).json()["similar_names"] == ["Ana"]
    assert [each["name"] for each in api.get(address).json()["results"]] == ["Ana", "Anna"]


def test_a_renamed_player_keeps_their_matches_and_answers_to_the_old_name(api, group):
    before = win(group, "Ida", "Jon")
    reply = api.patch(f"/api/v1/players/{before.players[0].pk}/", {"name": "Ida B"})
    assert reply.json()["former_names"] == ["Ida"]
    assert scored(before.match).as_json()["players"] == ["Ida B", "Jon"]
    assert win(group, "ida", "Jon").player_ids == before.player_ids
    assert api.patch(f"/api/v1/players/{before.players[0].pk}/", {"name": "JON"}).status_code == 400


def test_a_former_name_can_go_to_someone_new(group):
    (first,) = add_players(group, ["Ida"])
    change_player(first, name="Grandma")
    (second,) = add_players(group, ["Ida"])
    assert win(group, "Ida", "Grandma").players == [second, first]


def test_an_archived_player_keeps_their_results(site, group):
    ida, _ = win(group, "Ida", "Jon").players
    site.post(f"/players/{ida.pk}/edit/", {"name": "Ida", "colour": 5, "archived": "on"})
    ida.refresh_from_db()
    assert (ida.archived, ida.colour, ida.seats.count()) == (True, 5, 1)


def test_only_a_player_who_never_played_can_be_deleted(api, group):
    ida, _ = win(group, "Ida", "Jon").players
    (typo,) = add_players(group, ["Kmi"])
    assert [api.delete(f"/api/v1/players/{each.pk}/").status_code for each in (ida, typo)] == [409, 204]
    assert names(group) == ["Ida", "Jon"]


def test_a_member_has_one_player_and_cannot_take_anothers(api, group, owner, member):
    ida, jon, kim = add_players(group, ["Ida", "Jon", "Kim"])
    claim(kim, member)
    assert [api.post(f"/api/v1/players/{each.pk}/claim/").status_code for each in (ida, jon, kim)] == [200, 200, 409]
    assert dict(group.players.values_list("name", "user")) == {"Ida": None, "Jon": owner.pk, "Kim": member.pk}
    api.force_authenticate(member)
    assert [api.delete(f"/api/v1/players/{each.pk}/claim/").status_code for each in (jon, kim)] == [403, 204]


def test_a_merge_joins_the_records_the_names_and_the_claim(site, group, member):
    ana, _ = win(group, "Ana", "Jon").players
    anna, _ = win(group, "Anna", "Jon").players
    change_player(anna, name="Annie")
    claim(anna, member)
    assert Statistics(group).figures.players[ana.pk].wins == 1
    site.post(f"/players/{anna.pk}/merge/", {"into": ana.pk})
    assert names(group) == ["Ana", "Jon"]
    assert member.players.get() == ana
    assert [win(group, name, "Jon").players[0] for name in ("Anna", "Annie")] == [ana, ana]
    group.refresh_from_db()
    assert Statistics(group).figures.players[ana.pk].wins == 4


@pytest.mark.parametrize("deleted", [False, True])
def test_a_match_in_which_both_sat_is_named_and_the_merge_refused(site, api, group, deleted):
    together = win(group, "Ana", "Anna", played_at=date(2025, 3, 1))
    if deleted:
        match_actions.delete(together.match, None)
    ana, anna = together.players
    page = site.post(f"/players/{anna.pk}/merge/", {"into": ana.pk}).text
    assert "both played Rummikub on 1 Mar 2025" in page
    assert together.match.get_absolute_url() in page
    reply = api.post(f"/api/v1/players/{anna.pk}/merge/", {"into": ana.pk})
    assert reply.status_code == 409
    assert together.match.pk in reply.json()["errors"][0]["detail"]
    assert names(group) == ["Ana", "Anna"]


def test_a_player_is_merged_neither_with_themselves_nor_across_groups(site, api, group, owner):
    (ida,) = add_players(group, ["Ida"])
    elsewhere = create_group(owner, "Club", players=["Ida"]).players.get()
    for into in (ida, elsewhere):
        assert api.post(f"/api/v1/players/{ida.pk}/merge/", {"into": into.pk}).json()["errors"][0]["attr"] == "into"
        assert "Choose another player" in site.post(f"/players/{ida.pk}/merge/", {"into": into.pk}).text
    assert names(group) == ["Ida"]


def test_players_claimed_by_two_accounts_are_not_merged(group, owner, member):
    ana, anna = add_players(group, ["Ana", "Anna"])
    claim(ana, owner)
    claim(anna, member)
    with pytest.raises(ConflictError, match="Two different accounts"):
        merge(anna, ana)


def test_a_merged_player_outlives_the_import_that_brought_them(group):
    ana, _ = win(group, "Ana", "Jon").players
    (imported,) = add_players(group, ["Anna"])
    imported.batch = Batch.objects.create(group=group, published=True)
    imported.save()
    merge(ana, imported)
    Batch.objects.update(published=False)
    assert names(group) == ["Anna", "Jon"]


def test_a_payment_outlives_a_correction_that_took_its_payer_out_of_the_match(api, group):
    ida, jon = add_players(group, ["Ida", "Jon"])
    group.payments.create(evening=date(2025, 3, 1), payer=ida, payee=jon, currency="EUR", amount=50)
    assert [api.delete(f"/api/v1/players/{each.pk}/").status_code for each in (ida, jon)] == [409, 409]
