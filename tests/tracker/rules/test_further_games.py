"""Gin rummy, Rummy 500 and Five Crowns on the pages and in the API."""

import re
from datetime import timedelta

import pytest

from tests.pages import visit
from tests.samples import play, round_of, save_round, totals
from tests.tracker.files.helpers import NOW, contents, exported, imported
from tests.tracker.live.phones import Phone, rounds_at
from tracker.evenings.night_queries import NightState
from tracker.groups.actions import create_group
from tracker.live.actions import open_table
from tracker.matches.actions import replace
from tracker.matches.scored import scored
from tracker.models.evenings import Night
from tracker.models.matches import Match

CLEAN = round_of(Ida="won", Jon=0)
MATCHES = {
    "gin": [
        round_of(Ida="void", Jon="void"),
        round_of(
            Ida={"outcome": "knock", "hand": "5C 6C 7C | QS QH QC | 8D 9D 10D | 2S"},
            Jon={"hand": "8C 9C QD 2H 3H 4H JS 5D 5S AD"},
        ),
        round_of(Ida="gin", Jon=70),
    ],
    "rummy-500": [round_of(Ida={"outcome": "won", "melded": 0}, Jon={"melded": 85, "hand": "A JK"})],
    "five-crowns": [CLEAN, round_of(Ida={"hand": "4★ JK"}, Jon="won")],
}


def test_the_api_lists_new_games_last_and_each_with_its_entry_fields(client, db):
    games = {game["name"]: game for game in client.get("/api/v1/variants/").json()["results"]}
    assert list(games) == ["rummikub", "indian", "zhol", "free", "gin", "rummy-500", "five-crowns"]
    melded = {"name": "melded", "title": "Melded", "kind": "number", "bounds": [0, 1_000_000]}
    assert games["rummy-500"]["entry_fields"] == [melded]
    assert [outcome["needs"] for outcome in games["rummy-500"]["outcomes"]] == [["melded"], ["melded"], [], []]
    assert [field["name"] for field in games["indian"]["entry_fields"]] == ["no_turn"]


@pytest.mark.parametrize("format_", ["json", "csv", "xlsx"])
def test_their_matches_come_back_whole_from_an_export(group, owner, format_):
    for days, (variant, rounds) in enumerate(MATCHES.items()):
        play(group, *rounds, variant=variant, played_at=NOW - timedelta(days=days))
    other = create_group(owner, "Other", group.timezone)
    imported(other, owner, exported(group, format_))
    assert contents(other) == contents(group)


@pytest.mark.parametrize(
    ("variant", "counter"),
    [("gin", "Deadwood at the knock"), ("rummy-500", "Caught with"), ("five-crowns", "Clean rounds")],
)
def test_their_counters_are_among_the_statistics(site, group, variant, counter):
    play(group, *MATCHES[variant], variant=variant, finished=True)
    assert counter in site.get(f"/groups/{group.pk}/stats/games/?variant={variant}").text


def test_the_sheet_a_correction_and_the_referee_know_the_wild_rank_of_the_round(site, group):
    page = play(group, CLEAN, CLEAN, variant="five-crowns").match.get_absolute_url()
    assert all(f"{rank} are wild" in site.get(page).text for rank in ("threes", "fours", "fives"))
    assert "Round 2: four cards, fours are wild" in site.get(f"{page}rounds/2/").text
    assert '<option value="5" selected>' in site.get(f"{page}referee/").text


def test_a_further_number_is_ignored_beside_a_written_score_and_refused_for_one_who_sat_out(site, group):
    match = play(group, variant="rummy-500")
    page, (ida, jon, kim) = f"{match.match.get_absolute_url()}rounds/1/", match.player_ids
    typed = {f"{seat}-own-melded": "50" for seat in match.player_ids} | {f"{jon}-points": "5"}
    response = site.post(page, typed | {"out": f"{ida}:won", f"{kim}-choice": "sits_out"})
    assert [list(line.errors) for line in response.context["form"].lines] == [[], [], ["own-melded"]]
    site.post(page, typed | {"out": "written", f"{ida}-points": "7", f"{kim}-points": "9"})
    assert totals(scored(Match.objects.get())) == {"Kim": 9, "Ida": 7, "Jon": 5}


def test_melds_without_dividers_get_no_flat_no(client, db):
    asked = {"variant": "rummikub", "cards": "R7 R8 R9 K2 B2 Y2"}
    opening = client.get("/referee/", asked | {"question": "opening"}).text
    assert ("Yes, laid like this" in opening, opening.count('<li class="meld">')) == (True, 2)
    assert "It is more than one" in client.get("/referee/", asked | {"question": "meld"}).text


def test_the_referee_draws_what_is_laid_off(client, db):
    asked = {"cards": "8C 9C QD 2H 3H 4H JS 5D 5S AD", "against": "5C 6C 7C | QS QH QC"}
    page = client.get("/referee/", {"variant": "gin", "question": "lay_off", **asked}).text
    assert ("Laid off" in page, "Deadwood · 21" in page, 'data-piece="JK"' in page) == (True, True, False)


def test_phones_at_a_gin_table_knock_and_agree_that_the_stock_ran_out(site, group):
    match = play(group, variant="gin", players=["Ida", "Jon"]).match
    table = open_table(match)
    ida, jon = Phone(table, "Ida"), Phone(table, "Jon")
    assert "Deadwood 48" in jon.send({"hand": "8C 9C QD 2H 3H 4H JS 5D 5S AD"}, to="preview/").text
    jon.send(23)
    ida.send(4, out=f"{ida.seat}:knock")
    ida.send({}, 2, out="nobody")
    assert 'value="nobody" checked' in ida.page
    jon.send({}, 2, out="nobody")
    # The scorekeeper need not wait for the phones.
    site.post(f"{match.get_absolute_url()}rounds/3/", {"out": "nobody"})
    assert rounds_at(table) == [{"Ida": 19, "Jon": 0}, {"Ida": 0, "Jon": 0}, {"Ida": 0, "Jon": 0}]


def test_phones_send_what_they_melded_and_are_told_the_wild_rank(group):
    table = open_table(play(group, variant="rummy-500", players=["Ida", "Jon"]).match)
    ida, jon = Phone(table, "Ida"), Phone(table, "Jon")
    assert "Fill in every number for Jon." in jon.send(30).text
    jon.send({"points": "30", "own-melded": "85"})
    ida.send({"own-melded": "60"}, out=f"{ida.seat}:won")
    assert rounds_at(table) == [{"Ida": 60, "Jon": 55}]
    crowns = open_table(play(group, CLEAN, variant="five-crowns").match)
    assert "Round 2: four cards, fours are wild" in Phone(crowns, "Ida").page


@pytest.mark.parametrize(
    ("variant", "line", "said"),
    [
        ("gin", {"hand": "8C"}, "This takes 10 tiles or cards, not 1."),
        ("indian", {"hand": "8C"}, "This takes 13 tiles or cards, not 1."),
        ("five-crowns", {"hand": "3 4 5 6"}, "This takes 1–3 tiles or cards, not 4."),
        ("rummy-500", {"hand": "A K"}, "></p>"),
        ("rummy-500", {"hand": "A K", "own-melded": "5"}, "<b>5 − 25 = −20</b></p>"),
    ],
)
def test_a_phone_gets_a_preview_of_a_hand_that_is_not_complete(group, variant, line, said):
    table = open_table(play(group, variant=variant, players=["Ida", "Jon"]).match)
    assert said in Phone(table, "Jon").send(line, to="preview/").text


@pytest.mark.parametrize(
    ("variant", "line", "out", "shown"),
    [
        ("gin", {"points": "4"}, "knock", "Knock 4"),
        ("gin", {"points": "4"}, "", "4"),
        ("rummy-500", {"own-melded": "85", "points": "30"}, "", "+55"),
        ("rummy-500", {"own-melded": "5", "hand": "A K"}, "", "−20"),
        ("rummy-500", {"own-melded": "60"}, "won", "Went out +60"),
    ],
)
def test_the_table_sees_all_that_matters_of_an_entry_that_is_in(group, variant, line, out, shown):
    jon = Phone(open_table(play(group, variant=variant, players=["Ida", "Jon"]).match), "Jon")
    jon.send(line, out=out and f"{jon.seat}:{out}")
    assert f'data-told="{shown}"' in jon.page


@pytest.mark.parametrize(("answer", "ida"), [("ends", 115 + 100 + 2 * 25), ("as_written", 115)])
def test_copying_gin_from_paper_asks_whether_to_add_the_bonuses(site, group, answer, ida):
    current = play(group, variant="gin", players=["Ida", "Jon"])
    lines = enumerate([(70, 0), (0, 9), (45, 0)])
    cells = {
        f"sheet0-{n}-{seat}": score for n, line in lines for seat, score in zip(current.player_ids, line, strict=True)
    }
    typed = cells | {"sheet0-day": current.match.played_on, "version": current.match.version, "finish": "on"}
    page = f"{current.match.get_absolute_url()}catch-up/"
    assert "Choose one, and save again." in site.post(page, typed).text
    site.post(page, typed | {"at_target": answer})
    assert (totals(scored(Match.objects.get()))["Ida"], Match.objects.get().finished) == (ida, True)


def test_new_match_leads_with_the_games_that_the_group_plays(site, group):
    for variant in ("five-crowns", "five-crowns", "zhol"):
        play(group, variant=variant)
    offered = re.findall(r'id="game-([\w-]+)"', site.get(f"/groups/{group.pk}/matches/new/").text)
    assert offered == ["five-crowns", "zhol", "rummikub", "indian", "gin", "rummy-500", "free"]


def test_a_seventh_player_of_indian_rummy_brings_the_offer_of_a_house_rule(site, group):
    page, typed = (
        f"/groups/{group.pk}/matches/new/",
        {"game": "indian", "newcomers": "A, Bo, Cem, Dana, Elias, Fatima, G"},
    )
    refused = site.post(page, typed)
    assert (refused.status_code, refused.context["is_too_many"]) == (400, True)
    assert not site.post(page, typed | {"game": "zhol", "seats_more": "on"}).context["is_too_many"]
    site.post(page, typed | {"seats_more": "on"})
    assert (Match.objects.get().rules["most_players"], Match.objects.get().seats.count()) == (9, 7)


def test_a_gin_night_for_an_odd_number_leaves_one_player_waiting(api, group):
    plan = {"variant": "gin", "players": ["Ida", "Jon", "Kim", "Lea", "Max"], "rotations": 2}
    night = api.post(f"/api/v1/groups/{group.pk}/nights/", plan).json()["id"]
    assert api.post(f"/api/v1/nights/{night}/rotations/", {}).status_code in (200, 201)
    state = NightState(Night.objects.get())
    assert (len(state.tables), len(state.waiting)) == (2, 1)


def test_a_match_from_before_the_option_for_more_players_shows_no_change_of_rules(site, group, owner):
    match = play(group, round_of(Ida="won", Jon=5), variant="indian").match
    older = {name: value for name, value in match.rules.items() if name != "most_players"}
    Match.objects.update(rules=older)
    save_round(Match.objects.get(), owner, 2, round_of(Ida=7, Jon="won"))
    assert Match.objects.get().rules == older
    current = scored(Match.objects.get())
    replace(current.match, owner, current.document.changed(rules={"cap": 60}))
    history = site.get(f"{match.get_absolute_url()}history/").text
    assert ("Full count" in history, "Most players" in history) == (True, False)


@pytest.mark.parametrize(("variant", "owed"), [("gin", 364), ("rummy-500", 55), ("five-crowns", 70)])
def test_their_matches_are_settled_up_shared_and_shown_in_every_language(site, group, variant, owed):
    stakes = {"currency": "EUR", "point_value": 1}
    current = play(group, *MATCHES[variant], variant=variant, finished=True, stakes=stakes)
    assert [transfer.amount for transfer in current.sheet.settlement.transfers] == [owed]
    assert site.get(f"{current.match.get_absolute_url()}card.png").getvalue().startswith(b"\x89PNG")
    pages = [site.get(current.match.get_absolute_url(), HTTP_ACCEPT_LANGUAGE=code) for code in ("nl", "sq", "hi")]
    for page in pages:
        assert page.status_code == 200
        assert not re.search("Deadwood|Went out|are wild", page.text.partition('id="pad-data"')[0])


def test_straight_gin_does_not_ask_who_knocked(site, group):
    usual, straight = (
        play(group, variant="gin", players=["Ida", "Jon"], rules=rules) for rules in ({}, {"knock_limit": 0})
    )
    assert "Who knocked?" in visit(site, usual.match).text
    assert "Who went out?" in visit(site, straight.match).text


@pytest.mark.parametrize(("left", "is_told"), [({"hand": "4S"}, True), (5, False)])
def test_removing_a_five_crowns_round_says_when_later_hands_count_otherwise(site, group, left, is_told):
    match = play(group, round_of(Ida="won", Jon=5), round_of(Ida="won", Jon=left), variant="five-crowns").match
    page = visit(site, match, "rounds/1/").send("/remove/")
    assert ("Round 1 removed." in page.text, "changed their scores" in page.text) == (True, is_told)


def test_a_game_that_the_highest_total_wins_says_so_in_its_rules_and_history(site, group):
    match = play(group, variant="free", players=["Ida", "Jon"]).match
    page = visit(site, match, "change-rules/").send(**{"rules-lowest_wins": "False"})
    assert ("Highest total wins" in page.text, "Lowest total wins" in page.text) == (True, False)
    assert "Lowest total wins → Highest total wins" in visit(site, match, "history/").text
