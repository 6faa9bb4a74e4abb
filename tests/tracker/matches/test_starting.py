"""A new match gets the rules that its page showed, and is stored only when there is something to keep."""

from datetime import timedelta

import pytest

from tests.pages import visit
from tests.samples import play, round_of, totals
from tracker.groups.actions import change_group
from tracker.groups.players import add_players
from tracker.matches import actions
from tracker.matches.scored import scored
from tracker.models.house_rules import HouseRules
from tracker.models.matches import Match
from tracker.rules.actions import save_house_rules

FIRST = round_of(Ida="won", Jon=10)


@pytest.fixture
def new(group):
    return f"/groups/{group.pk}/matches/new/"


@pytest.fixture
def edited(site, group, new):
    """House rules of 5 rounds that were played under, and then changed to 6."""
    house = save_house_rules(HouseRules(group=group), "Ours", "rummikub", rules={"rounds": 5})
    visit(site, new, f"?game=rummikub&rules={house.pk}").send(newcomers="Ida, Jon")
    return save_house_rules(house, "Ours", "rummikub", rules={"rounds": 6})


def latest():
    return Match.objects.latest("entered_at")


def test_new_match_offers_house_rules_as_they_are_today(site, new, edited):
    visit(site, new).send()
    assert (latest().rules_name, latest().rules["rounds"]) == ("Ours", 6)


def test_play_again_follows_house_rules_that_have_changed(edited):
    match = actions.play_again(latest(), None).match
    assert (match.rules_name, match.rules["rounds"]) == ("Ours", 6)


def test_a_match_that_is_being_changed_shows_its_own_rules_and_not_the_newer_ones(site, edited):
    assert visit(site, latest(), "change-rules/").value("rules-rounds") == "5"


def test_house_rules_that_change_while_the_page_is_open_do_not_lend_it_their_name(site, new, edited):
    page = visit(site, new)
    save_house_rules(edited, "Ours", "rummikub", rules={"rounds": 7})
    page.send()
    assert (latest().rules_name, latest().rules["rounds"]) == ("", 6)


def test_the_options_of_deleted_house_rules_are_in_sight_and_have_no_name(site, new, edited):
    edited.delete()
    assert "<details open>" in site.get(new).text
    visit(site, new).send()
    assert (latest().rules_name, latest().rules["rounds"]) == ("", 5)


def test_a_match_that_starts_meanwhile_does_not_lend_the_page_its_preset(site, group, new):
    play(group, FIRST)
    page = visit(site, new)
    play(group, preset="official")
    page.send()
    assert latest().preset == "classic"


def test_tapping_a_preset_keeps_what_was_typed_and_replaces_the_rest(site, group, new):
    play(group, FIRST, rules={"target": 300})
    options = {name: values[0] for name, values in visit(site, new).forms[0][1].items() if name.startswith("rules-")}
    page = site.get(new, options | {"game": "rummikub", "rules": "official", "rules-rounds": 4})
    typed = page.context["choice"].chosen()
    assert (typed.preset, typed.rules["rounds"], typed.rules["target"]) == ("official", 4, None)


def test_any_other_game_asks_for_its_name_and_who_wins_and_offers_earlier_names(site, group, new):
    play(group, variant="free", rules={"name": "Yahtzee", "lowest_wins": False, "target": 100})
    play(group, FIRST)
    before_the_fold = site.get(new, {"game": "free"}).text.partition("<details")[0]
    for words in ("Name of the game", "Highest total wins", "Lowest total wins", "Yahtzee"):
        assert words in before_the_fold
    visit(site, new, "?game=free&rules=title%3AYahtzee").send()
    assert (latest().title, latest().rules["lowest_wins"], latest().rules["target"]) == ("Yahtzee", False, 100)


def test_play_again_does_not_reuse_last_weeks_empty_match(group):
    week_ago = group.today() - timedelta(days=7)
    last = play(group, FIRST, finished=True, played_at=week_ago).match
    empty = play(group, players=["Ida", "Jon"], played_at=week_ago).match
    following = actions.play_again(last, None).match
    assert (following == empty, following.played_on) == (False, group.today())


def test_play_again_carries_no_stakes_that_the_group_cannot_see(group):
    last = play(group, FIRST, finished=True, stakes={"currency": "EUR", "point_value": 1}).match
    assert actions.play_again(last, None).match.stakes is None


def test_a_pool_is_not_offered_the_stakes_of_points_rummy(site, group):
    change_group(group, plays_for_stakes=True)
    play(group, variant="indian", preset="points", stakes={"currency": "INR", "point_value": 200})
    pool, points = (play(group, variant="indian", preset=preset).match for preset in ("pool-101", "points"))
    assert [visit(site, match, "stakes/").value("point_value") for match in (pool, points)] == ["", "2"]
    assert visit(site, pool, "stakes/").value("currency") == "INR"


@pytest.mark.parametrize("then", ["result", "paper"])
def test_backing_out_before_the_scores_leaves_no_match_and_no_new_player(site, group, new, then):
    assert visit(site, new).send(newcomers="Ida, Jon", then=then).status == 200
    assert (Match.objects.count(), group.players.count()) == (0, 0)


def test_new_players_are_stored_with_their_scores_also_if_one_was_added_meanwhile(site, group, new):
    page = visit(site, new).send(newcomers="Ida, Jon", then="result")
    [jon] = add_players(group, ["Jon"])
    fields = next(fields for address, fields in page.forms if address == page.address)
    totals_typed = dict(zip([name for name in fields if name.startswith("total-")], (9, 0), strict=True))
    assert "Jon wins" in page.send(**totals_typed).text
    assert (scored(latest()).players[1], group.players.count()) == (jon, 2)


def test_new_players_keep_their_fields_when_the_winner_is_changed_after_back(site, new):
    page = visit(site, new).send(newcomers="Ida, Jon", then="result")
    ida, jon = (name.replace("total-", "won-") for name in page.forms[0][1] if name.startswith("total-"))
    assert "Ida wins" in page.send(**{ida: "on"}).text
    assert "Jon wins" in page.send(**{jon: "on"}).text


def test_a_first_match_seats_a_small_group_in_the_order_typed_and_a_club_not_at_all(site, group, new):
    add_players(group, ["Oma", "Ida", "Kim", "Jon"])
    visit(site, new).send()
    assert scored(latest()).document.players == ("Oma", "Ida", "Kim", "Jon")
    Match.objects.all().delete()
    add_players(group, ["Lea", "Max", "Noor", "Pim"])
    assert visit(site, new).value("players") is None


def test_just_the_winner_stores_one_match_however_often_it_is_saved(site, group, new):
    ida, jon = add_players(group, ["Ida", "Jon"])
    page = visit(site, new, "?game=zhol").send(players=[ida.pk, jon.pk], played_at="2025-03-01", then="result")
    assert "Ida wins" in page.send(**{f"won-{ida.pk}": "on"}).text
    assert "Jon wins" in page.send(**{f"won-{jon.pk}": "on"}).text
    match = Match.objects.get()
    assert (match.variant, str(match.played_on)) == ("zhol", "2025-03-01")


def test_copying_from_paper_stores_the_match_with_its_scores(site, group, new):
    ida, jon = add_players(group, ["Ida", "Jon"])
    page = visit(site, new).send(players=[ida.pk, jon.pk], then="paper")
    assert "at least one round" in page.send().text
    page.send(**{f"sheet0-0-{ida.pk}": 0, f"sheet0-0-{jon.pk}": 8})
    assert totals(scored(Match.objects.get())) == {"Ida": 0, "Jon": 8}


def test_a_planned_match_opens_for_no_stranger_and_under_no_other_address(site, client, stranger, new):
    address = visit(site, new).send(newcomers="Ida, Jon", then="result").address
    assert site.get(address.replace("/matches/", "/matches/x")).status_code == 404
    client.force_login(stranger)
    assert client.get(address).status_code == 404


def test_a_paper_sheet_that_is_saved_again_after_back_adds_no_round(site, group, new):
    ida, jon = add_players(group, ["Ida", "Jon"])
    page = visit(site, new).send(players=[ida.pk, jon.pk], then="paper")
    page.send(**{f"sheet0-0-{ida.pk}": 0, f"sheet0-0-{jon.pk}": 8})
    for _save in range(2):
        page = page.send(**{f"sheet0-0-{ida.pk}": 0, f"sheet0-0-{jon.pk}": 9})
        assert ("saved already" in page.text, page.value(f"sheet0-0-{jon.pk}")) == (True, "9")
    assert totals(scored(Match.objects.get())) == {"Ida": 0, "Jon": 8}
