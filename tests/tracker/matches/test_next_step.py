"""A page offers its one next step, and leaves out what has nothing to say yet."""

import re

from tests.pages import visit
from tests.samples import play, round_of
from tracker.groups.players import add_players
from tracker.matches import actions
from tracker.models.evenings import Night

FIRST = round_of(Ida="won", Jon=10)


def main_buttons(site, address):
    html = site.get(address).text.partition("<main")[2].partition("<dialog")[0]
    found = re.findall(r'class="button[^"]*primary[^>]*>(.*?)</(?:a|button)>', html)
    return [re.sub(r"<.*?>", "", label) for label in found]


def test_the_groups_page_leads_to_a_first_match_then_back_to_it_then_to_the_next(site, group):
    page = group.get_absolute_url()
    assert main_buttons(site, page) == ["New match"]
    match = play(group, FIRST).match
    assert main_buttons(site, page) == ["Continue"]
    actions.finish(match, None)
    assert main_buttons(site, page) == ["Play again"]


def test_a_match_that_was_left_unfinished_is_not_the_next_step(site, group):
    play(group, FIRST)
    play(group, FIRST, finished=True)
    assert main_buttons(site, group.get_absolute_url()) == ["Play again"]


def test_an_older_match_is_not_offered_again_while_two_are_under_way(site, group):
    for finished in (True, False, False):
        play(group, FIRST, finished=finished)
    assert main_buttons(site, group.get_absolute_url()) == ["New match"]


def test_a_club_night_under_way_is_the_next_step(site, group):
    play(group, FIRST, finished=True)
    players = add_players(group, ["Kim", "Lea", "Max", "Noor"])
    visit(site, group, "nights/new/").send(players=[player.pk for player in players])
    assert main_buttons(site, group.get_absolute_url()) == ["Continue"]
    assert f'primary" href="{Night.objects.get().get_absolute_url()}"' in site.get(group.get_absolute_url()).text


def test_a_match_has_one_main_button(site, group):
    pages = [play(group, FIRST, finished=finished).match.get_absolute_url() for finished in (False, True)]
    assert [main_buttons(site, page) for page in pages] == [["Save"], ["Play again"]]


def test_club_nights_are_offered_from_eight_players_on_and_reachable_before(site, group):
    def offers():
        return ["club night" in visit(site, group, page).text.lower() for page in ("matches/new/", "more/")]

    add_players(group, ["Ida", "Jon", "Kim", "Lea", "Max", "Noor", "Oma"])
    assert offers() == [False, False]
    assert f"/groups/{group.pk}/nights/new/" in site.get(f"/groups/{group.pk}/evenings/").text
    add_players(group, ["Pim"])
    assert offers() == [True, True]


def test_a_small_group_that_has_had_a_club_night_is_offered_another(site, group):
    players = add_players(group, ["Ida", "Jon", "Kim", "Lea"])
    visit(site, group, "nights/new/").send(players=[player.pk for player in players])
    assert "Start a club night" in visit(site, group, "matches/new/").text


def test_deleted_matches_are_offered_once_there_is_one(site, group):
    match = play(group).match
    assert "Deleted matches" not in visit(site, group, "more/").text
    actions.delete(match, None)
    assert "Deleted matches" in visit(site, group, "more/").text


def test_a_short_list_of_matches_has_no_filter(site, group):
    for _match in range(5):
        play(group, FIRST, finished=True)
    assert "More filters" not in visit(site, group, "matches/").text
    play(group, FIRST, finished=True)
    assert "More filters" in visit(site, group, "matches/").text


def test_the_groups_page_gives_no_verdict_before_there_is_one(site, group):
    play(group, FIRST, finished=True)
    assert "Chance of being best" not in visit(site, group).text
    for _match in range(9):
        play(group, FIRST, finished=True)
    assert "Chance of being best" in visit(site, group).text


def test_every_page_leads_to_help_and_the_api_is_named_with_the_tokens(site, client, group):
    footer = site.get(group.get_absolute_url()).text.partition("<footer")[2]
    assert ('href="/help/"' in footer, "API" in footer) == (True, False)
    assert "How do I mend a mistake?" in visit(client, "/help/").text
    assert "How to use the API" in visit(site, "/accounts/tokens/").text
