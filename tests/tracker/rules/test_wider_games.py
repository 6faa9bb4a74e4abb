"""Games that score a round as a whole, have a second number or bring their own pack are played on the pages."""

import pytest
from django.core.management import call_command

from tests.samples import play, round_of, totals
from tests.tracker.live.phones import Phone
from tracker.live.actions import open_table
from tracker.matches.scored import scored
from tracker.models.matches import Match

pytestmark = pytest.mark.usefixtures("made_up_games")


def start(group, variant):
    match = play(group, variant=variant, players=["Ida", "Jon"])
    return match.match.get_absolute_url(), *match.player_ids


def stored():
    return scored(Match.objects.get())


def test_a_second_number_is_typed_previewed_saved_and_shown_again(site, group):
    page, ida, jon = start(group, "harvest")
    assert f'name="{jon}-own-gathered"' in site.get(page).text

    jons = {f"{jon}-points": "30", f"{jon}-own-gathered": "80+5"}
    assert "<b>+55</b>" in site.post(f"{page}rounds/1/preview/", jons).text
    site.post(f"{page}rounds/1/", jons | {"out": f"{ida}:won", f"{ida}-own-gathered": "60"})

    assert totals(stored()) == {"Ida": 60, "Jon": 55}
    assert site.get(f"{page}rounds/1/").context["form"].lines[1].numbers[0].value() == 85


def test_a_missing_second_number_is_asked_for_beside_its_field(site, group):
    page, ida, jon = start(group, "harvest")
    typed = {"out": f"{ida}:won", f"{ida}-own-gathered": "60", f"{jon}-points": "30"}
    response = site.post(f"{page}rounds/1/", typed)
    assert response.status_code == 400
    assert [list(line.errors) for line in response.context["form"].lines] == [[], ["own-gathered"]]


def test_phones_send_a_second_number_to_a_live_table(group):
    table = open_table(play(group, variant="harvest", players=["Ida", "Jon"]).match)
    ida, jon = Phone(table, "Ida"), Phone(table, "Jon")
    jon.send({"points": "30", "own-gathered": "85"})
    ida.send({"own-gathered": "60"}, out=f"{ida.seat}:won")
    assert totals(stored()) == {"Ida": 60, "Jon": 55}


def test_a_round_is_scored_as_a_whole_may_have_no_winner_and_ends_with_bonuses(site, group):
    page, ida, jon = start(group, "showdown")
    site.post(f"{page}rounds/1/", {"out": "nobody"})
    site.post(f"{page}rounds/2/", {"out": f"{ida}:call", f"{ida}-points": "8", f"{jon}-points": "5"})
    site.post(f"{page}rounds/3/", {"out": f"{jon}:call", f"{jon}-points": "2", f"{ida}-points": "40"})

    assert [round_.winners for round_ in stored().sheet.rounds] == [(), ("Jon",), ("Jon",)]
    assert totals(stored()) == {"Ida": 0, "Jon": 18 + 38 + 40 + 2 * 5}
    assert "Jon wins" in site.get(page).text
    assert "Upsets" in site.get(f"/groups/{group.pk}/stats/games/").text
    call_command("verify")


def test_a_game_announces_its_round_and_its_picker_has_its_own_pack(site, group):
    match = play(group, round_of(Ida="won", Jon={"hand": "3 4M"}), variant="comets")
    page = site.get(match.match.get_absolute_url()).text
    assert totals(match) == {"Ida": 0, "Jon": 24}
    assert "4 cards, and 4s are wild" in page
    assert 'data-piece="8M"' in page
    assert 'data-piece="KS"' not in page
