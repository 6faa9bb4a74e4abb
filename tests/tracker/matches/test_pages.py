from datetime import date, timedelta

import pytest

from tests.samples import play, round_of, totals
from tracker.groups.players import add_players
from tracker.matches.scored import scored
from tracker.matches.titles import lead
from tracker.models.house_rules import HouseRules
from tracker.models.matches import Match
from tracker.models.players import Player
from tracker.rules.actions import save_house_rules

FIRST = round_of(Ida="won", Jon={"hand": "J 2"}, Kim=30)


def only():
    return scored(Match.objects.get())


def new(group):
    return f"/groups/{group.pk}/matches/new/"


def test_a_match_starts_once_however_often_the_form_is_sent(site, group):
    form = {"game": "zhol", "newcomers": "Arta, Besnik", "nonce": "a", "played_at": "2025-03-14"}
    first, second = site.post(new(group), form), site.post(new(group), form)
    assert first.url == second.url == only().match.get_absolute_url()
    assert (only().match.variant, only().match.played_on) == ("zhol", date(2025, 3, 14))


def test_players_sit_in_the_order_tapped(site, group):
    ida, jon, kim = play(group).player_ids
    site.post(new(group), {"players": [ida, jon, kim], "order": f"{kim} {ida}", "newcomers": "Lea"})
    assert scored(Match.objects.latest("entered_at")).as_json()["players"] == ["Kim", "Ida", "Jon", "Lea"]


@pytest.mark.parametrize(
    ("form", "field", "words"),
    [
        ({"newcomers": "Arta, Besnik", "played_at": "2999-01-01"}, "played_at", "future"),
        ({"newcomers": "Arta"}, "players", "2 to 6"),
    ],
)
def test_a_refused_start_keeps_the_typing_and_stores_nothing(site, group, form, field, words):
    reply = site.post(new(group), form)
    assert words in reply.context["form"].errors[field][0]
    assert f'value="{form["newcomers"]}"' in reply.text
    assert not Player.objects.exists()


def test_a_match_keeps_its_house_rules_when_those_change(site, group):
    saved = save_house_rules(HouseRules(group=group), "Oma's", "rummikub", "classic", {"joker_penalty": 50})
    site.post(new(group), {"game": "rummikub", "rules": saved.pk, "newcomers": "Ida, Jon"})
    save_house_rules(saved, "Oma's", "rummikub", "classic", {"joker_penalty": 10})
    assert (only().match.rules_name, only().match.rules["joker_penalty"]) == ("Oma's", 50)


def test_a_match_is_recorded_as_just_its_winner(site, group):
    add_players(group, ["Jon"])
    page = site.post(new(group), {"newcomers": "Ida, Jon, Kim", "then": "result"}).url
    assert site.post(page, {"version": 1}).status_code == 400
    site.post(page, {"version": 1, f"won-{group.players.get(name='Jon').pk}": "on"})
    assert [(each.player, each.place) for each in only().sheet.standings] == [("Jon", 1), ("Ida", 2), ("Kim", 2)]


def test_scores_stay_with_their_seat_when_players_change(site, group):
    match = play(group, FIRST).match
    form = {"version": 1, "seat1": "Jon", "seat2": "Lea", "seat3": "", "added": "Max", "played_at": "2025-03-14"}
    site.post(f"/matches/{match.pk}/edit/", form | {"note": "Birthday"})
    assert totals(only()) == {"Jon": 0, "Max": 0, "Lea": 27}
    assert (only().match.note, only().match.in_statistics) == ("Birthday", False)


def test_saving_the_same_day_keeps_the_hour(site, group):
    match = play(group, FIRST).match
    seats = {"seat1": "Ida", "seat2": "Jon", "seat3": "Kim"}
    site.post(f"/matches/{match.pk}/edit/", {"version": 1, "played_at": match.played_on, "note": "Close", **seats})
    assert (only().match.note, only().match.played_at) == ("Close", match.played_at)


def test_new_rules_score_every_round_again(site, group):
    match = play(group, FIRST).match
    site.post(f"/matches/{match.pk}/change-rules/", {"version": 1, "game": "rummikub", "rules": "official"})
    assert totals(only()) == {"Ida": 62, "Kim": -30, "Jon": -32}
    assert "Rummikub, Classic</del>" in site.get(f"/matches/{match.pk}/history/").text


def test_a_stale_page_changes_nothing(site, group):
    match = play(group, FIRST).match
    site.post(f"/matches/{match.pk}/finish/")
    reply = site.post(f"/matches/{match.pk}/change-rules/", {"version": 1, "rules": "official"})
    assert "Someone else changed this match" in reply.text
    assert only().match.preset == "classic"


def grid(match, *sheets):
    form = {"version": match.match.version, "lines": [len(rows) for _day, rows in sheets], "finish": "on"}
    for index, (day, rows) in enumerate(sheets):
        form[f"sheet{index}-day"] = day
        for line, row in enumerate(rows):
            form |= {f"sheet{index}-{line}-{seat}": cell for seat, cell in zip(match.player_ids, row, strict=True)}
    return form


def test_the_grid_takes_several_evenings_with_different_players(site, group):
    match = play(group)
    first = ("2025-03-14", [(0, "10+2", 5), ("", "", ""), (7, 0, "")])
    site.post(f"/matches/{match.match.pk}/catch-up/", grid(match, first, ("2025-03-21", [("", 9, 0)])))
    stored = [scored(each) for each in Match.objects.filter(finished=True).order_by("played_at")]
    assert [totals(each) for each in stored] == [{"Kim": 5, "Ida": 7, "Jon": 12}, {"Kim": 0, "Jon": 9}]
    assert [each.match.played_on.day for each in stored] == [14, 21]


def test_one_bad_line_in_the_grid_stores_none_of_it(site, group):
    match = play(group, preset="official")
    form = grid(match, ("2025-03-14", [(9, -4, -5)]), ("2025-03-21", [(9, -4, -5), (9, -4, -4)]))
    reply = site.post(f"/matches/{match.match.pk}/catch-up/", form)
    assert "Round 2" in reply.context["sheets"][1].non_field_errors()[0]
    assert only().rounds == ()


def test_the_grid_grows_and_keeps_what_was_typed(site, group):
    match = play(group)
    reply = site.post(
        f"/matches/{match.match.pk}/catch-up/", grid(match, ("2025-03-14", [(0, 77, 5)])) | {"more": "sheet"}
    )
    assert len(reply.context["sheets"]) == 2
    assert 'value="77"' in reply.text
    assert only().rounds == ()


@pytest.mark.parametrize(
    ("rounds", "more", "words"),
    [
        ([FIRST], {}, "Ida leads by 27"),
        ([FIRST], {"preset": "official", "finished": True}, "Ida wins by 92"),
        ([round_of(Ida="won", Jon=5), round_of(Ida=5, Jon="won")], {}, "Ida and Jon share the lead"),
        ([FIRST], {"rules": {"rank_by": "rounds_won"}}, "Ida leads"),
    ],
)
def test_the_sheet_says_who_leads_and_by_how_much(group, rounds, more, words):
    assert lead(play(group, *rounds, **more)) == words


def test_the_group_page_puts_unfinished_matches_first(site, group):
    running = play(group, FIRST, played_at=date(2020, 1, 1)).match
    finished = play(group, FIRST, finished=True).match
    page = site.get(group.get_absolute_url()).text
    assert page.index(running.pk) < page.index(finished.pk) < page.index("standings-table")


def test_the_list_of_matches_pages_by_cursor_through_equal_times(site, group):
    day = group.today() - timedelta(1)
    entered = [play(group, FIRST, played_at=day).match for _ in range(33)]
    first = site.get(f"/groups/{group.pk}/matches/").context
    second = site.get(f"/groups/{group.pk}/matches/", {"before": first["cursor"]}).context
    assert sorted(first["matches"] + second["matches"], key=entered.index) == entered
    assert not second["cursor"]


def test_a_viewer_sees_the_sheet_and_no_form(client, group, viewer):
    client.force_login(viewer)
    page = client.get(play(group, FIRST).match.get_absolute_url()).text
    assert "joker 25 + 2" in page
    assert "Who went out?" not in page
    assert "Correct round" not in page
