"""Who is best, what is worth telling, and the season beside it."""

import re
from datetime import date

import pytest

from tests.samples import round_of
from tests.scoring.stats.played import match, racks, winner_only
from tests.tracker.stats.helpers import add, ids, words
from tracker.common import memo
from tracker.models.summaries import Checkpoint
from tracker.stats import season_actions
from tracker.stats.charts.chart import short_names
from tracker.stats.folds import Folds
from tracker.stats.rebuild import rebuild
from tracker.upkeep.verify import disagreements

IDA, JON, ZHOL = racks(Ida=0, Jon=5), racks(Jon=0, Ida=7), winner_only("Jon", "Ida", variant="zhol")


def play_all(group, *documents, start=1):
    return [add(group, document, day) for day, document in enumerate(documents, start)]


def name_season(group, name, year=None, **more):
    year = year or group.today().year
    return season_actions.save_season(
        group, {"name": name, "first_day": f"{year}-01-01", "last_day": f"{year}-12-31"} | more
    )


@pytest.fixture
def page(site, group):
    return lambda below="stats/", **query: site.get(f"/groups/{group.pk}/{below}", query)


@pytest.mark.parametrize(
    ("played", "verdict", "clear"),
    [
        ([IDA] * 12, "Ida is clearly the best", True),
        ([IDA] * 8 + [JON] * 3, "Ida seems the best, but it may be luck", False),
        ([IDA] * 6 + [JON] * 4, "Too close to call between Ida and Jon", False),
        ([IDA] * 9 + [racks(Ida=0, Kim=4)], "Only Ida has played enough to tell", False),
        ([IDA] * 9, "Too early to say who is best", None),
    ],
)
def test_the_verdict_is_the_same_everywhere(group, read, page, api, played, verdict, clear):
    play_all(group, *played)
    found = read()
    assert found["best"] == (None if clear is None else {"player_id": ids(group)["Ida"], "clear": clear})
    assert found["verdict"] == verdict
    assert verdict in words(page())
    # The group's page waits until there is something to say.
    assert (verdict in words(page(""))) == (clear is not None)
    assert verdict in api.post(f"/api/v1/groups/{group.pk}/stats/share/").json()["text"]


def test_skill_is_of_the_selected_matches_while_the_api_keeps_its_order_by_rating(group, read, page):
    play_all(group, *[IDA] * 20)
    play_all(group, JON, JON, start=40)
    february = {"from": "2024-02-01", "to": "2024-02-29"}
    rows = [
        (row["name"], row["rank"], row["skill"]["place"], row["skill"]["chance_best"])
        for row in read(**february)["players"]
    ]
    assert rows == [("Ida", 1, 2, None), ("Jon", 2, 1, None)]
    text = words(page(**february))
    assert (text.index("Jon") < text.index("Ida"), "February 2024" in text) == (True, True)


@pytest.mark.parametrize("query", [{}, {"variant": "zhol"}, {"season": "2024"}, {"season": "Zhol"}, {"season": "Cup"}])
def test_all_time_a_game_and_a_season_are_read_from_checkpoints(group, read, page, short_tail, monkeypatch, query):
    play_all(group, *[IDA, ZHOL, racks("official", Jon=0, Ida=3)] * 4)
    name_season(group, "Cup", 2024, variant="rummikub", preset="official")
    name_season(group, "Zhol", 2024, variant="zhol")
    rebuild(group.pk)
    afresh = read(**query, table_size=2)
    memo.statistics.forget()
    monkeypatch.delattr(Folds, "folded")
    assert [row["skill"] for row in read(**query)["players"]] == [row["skill"] for row in afresh["players"]]
    assert page(**query).status_code == 200


def test_verify_checks_what_skill_is_fitted_to(group, short_tail):
    play_all(group, *[IDA] * 12)
    assert disagreements(group) == []
    stored = Checkpoint.objects.get(key="season:2024-01-01:2024-12-31:figures:")
    stored.state = stored.state.replace("000000}}}", "000001}}}")
    stored.save()
    assert disagreements(group) == [f"The figures under “{stored.key}” differ."]


def test_a_provisional_leader_is_crowned_nowhere(group, site, page, owner):
    play_all(group, IDA)
    group.players.filter(name="Ida").update(user=owner)
    for address in ("/", f"/players/{ids(group)['Ida']}/"):
        assert "icon-crown" not in site.get(address).text
    assert "icon-crown" not in page().text.partition('id="season"')[0]
    for sheet in (page("stats/share/"), site.get(f"/players/{ids(group)['Ida']}/share/")):
        assert not sheet.context["shown"].card.crowned


def test_with_the_leader_archived_the_groups_page_starts_at_one(group, page):
    play_all(group, *[racks(Ida=0, Jon=5, Kim=9)] * 10)
    group.players.filter(name="Ida").update(archived=True)
    assert re.search(r"being best 1 Jon .* 2 Kim .* Archived players are left out", words(page("")))
    assert "left out" not in words(page())


def test_pages_hide_a_rating_until_ten_matches(group, site):
    for played, shown in ((9, False), (1, True)):
        last = play_all(group, *[IDA] * played, start=10 * shown + 1)[-1]
        for address in (f"/players/{ids(group)['Ida']}/", last.get_absolute_url()):
            assert ("Rating" in words(site.get(address))) is shown


def test_news_comes_first_and_what_luck_explains_is_left_out(group, read):
    play_all(group, *[IDA, JON] * 9, IDA, IDA, IDA)
    texts = [each["text"] for each in read()["highlights"]]
    assert texts[0] == "Ida reached 10 wins on 19 Jan 2024."
    assert (len(texts), any("in a row" in text for text in texts)) == (3, False)
    play_all(group, IDA, IDA, racks(Ida=0, Jon=90), start=22)
    assert [each["text"] for each in read()["highlights"]] == [
        "Ida has won 6 matches in a row.",
        texts[0],
        "Ida set a record in Rummikub. Widest margin: 90.",
    ]


@pytest.mark.parametrize(("wins", "count"), [(10, 3), (20, 4)])
def test_highlights_are_not_all_about_one_player_where_another_has_a_feat(group, read, wins, count):
    play_all(group, racks(Kim=0, Jon=5), *[IDA] * wins, racks(Ida=0, Jon=90))
    texts = [each["text"] for each in read()["highlights"]]
    assert [text.split()[0] for text in texts] == [*["Ida"] * (count - 1), "Jon"]
    assert texts[-1] == f"Jon has played the most matches: {wins + 2}."


def test_one_match_gives_nothing_to_tell(group, read):
    play_all(group, IDA)
    assert read()["highlights"] == []


def test_highlights_name_the_filter_that_they_hold_under(group, page):
    play_all(group, *[IDA] * 12)
    assert "Worth telling All games · January 2024 Ida" in words(page(**{"from": "2024-01-01", "to": "2024-01-31"}))


def test_under_all_games_no_game_stands_for_the_season(group, page, read):
    play_all(group, IDA, ZHOL, IDA)
    season = words(page()).partition("Season 2024")[2].partition("Charts")[0]
    assert "Rummikub Ida Zhol Jon" in season
    assert ("Per round" in season, "Per round" in words(page(variant="rummikub"))) == (False, True)
    assert read()["race"]["players"][0]["points"] == [["2024-01-01", 1], ["2024-01-02", 1], ["2024-01-03", 2]]


def test_the_race_ends_on_the_tables_figures_with_carried_totals(group, read):
    play_all(group, IDA, JON, IDA)
    name_season(group, "Cup", 2024, variant="rummikub", carried={ids(group)["Jon"]: {"games": 2, "rounds": 2}})
    found = read(season="Cup")
    assert [own["points"][-1][1] for own in found["race"]["players"]] == [2, 2.33]
    assert [round(row["points"], 2) for row in found["season"]["tables"][0]["players"]] == [2, 2.33]


@pytest.mark.parametrize("name", ["Zhol year", "year"])
def test_a_year_long_season_of_one_game_hides_no_other_games_table(group, read, page, name):
    year = str(group.today().year)
    zhol = name_season(group, year if name == "year" else name, variant="zhol")
    add(group, IDA), add(group, ZHOL)
    assert {season["id"]: len(season["tables"]) for season in read("seasons/")["results"]} == {zhol.pk: 1, year: 2}
    assert len(read()["season"]["tables"]) == len(read(f"seasons/{year}/")["tables"]) == 2
    assert read(variant="zhol")["season"]["id"] == zhol.pk
    assert zhol.get_absolute_url() in page().text


def test_a_season_without_a_match_of_the_chosen_game_gives_way_to_the_last_with_one(group, read):
    add(group, ZHOL, 1), add(group, IDA)
    name_season(group, "Empty", variant="indian", first_day=str(group.today()))
    assert (read()["season"]["name"], read(variant="zhol")["season"]["name"]) == (str(group.today().year), "2024")
    assert len(read(variant="zhol", table_size=2)["season"]["tables"]) == 1


def test_the_filter_lists_each_season_once_and_the_latest_first(group, api, page):
    add(group, IDA, date(2023, 5, 1)), add(group, IDA, 1), add(group, IDA)
    api.post(f"/api/v1/groups/{group.pk}/seasons/2023/lock/")
    menu = page(season="2023").text.partition('name="season"')[2].partition("</select>")[0]
    assert re.findall(r"( selected)?>(\d+)<", menu) == [
        ("", str(group.today().year)),
        ("", "2024"),
        (" selected", "2023"),
    ]


def test_someone_with_only_winner_only_matches_is_told_why_they_have_no_average(group, page):
    play_all(group, IDA, *[winner_only("Kim", "Jon")] * 5)
    text = words(page("seasons/2024/"))
    assert ("0 ÷ 0" in text, "No scores" in text, "only the winner was noted" in text) == (False, True, True)


def test_seasons_come_a_page_at_a_time(group, api, read, page):
    for number in range(24):
        name_season(group, f"Cup {number}", 1990 + number)
    first = read("seasons/", page_size=20)
    rest = api.get(first["next"]).json()
    assert (len(first["results"]), len(rest["results"]), rest["next"], first["previous"]) == (20, 5, None, None)
    assert ("Cup 0 " in words(page("seasons/")), "Cup 0 " in words(page("seasons/", start=20))) == (False, True)


def test_a_program_that_asks_for_no_page_gets_every_season_that_fits(group, api, read, monkeypatch):
    play_all(group, IDA)
    for number in range(44):
        name_season(group, f"Cup {number}", 2024)
    whole = read("seasons/")
    assert (len(whole["results"]), whole["next"]) == (45, None)

    monkeypatch.setattr("tracker.stats.api.seasons.MOST_LINES", 50)
    first = read("seasons/")
    rest = api.get(first["next"]).json()
    assert (len(first["results"]), rest["next"]) == (40, None)
    assert first["results"] + rest["results"] == whole["results"]


def test_records_at_a_limit_of_the_rules_stay_in_the_api_only(group, read, page):
    add(group, match(round_of(Ida="won", Jon=80, Kim=33), variant="indian"))
    assert {"best_match", "worst_round"} <= {record["name"] for record in read()["scales"][0]["records"]}
    text = words(page("stats/records/"))
    assert ("Widest margin 33" in text, "Best match" in text, "Worst round" in text) == (True, False, False)


def test_pages_draw_neither_added_up_points_nor_a_line_of_one_dot(group, page):
    for played, lines in ((IDA, []), (JON, ["wins"])):
        add(group, played)
        assert re.findall(r'data-source="\S+/charts/(wins|points|rating)/', page("stats/charts/").text) == lines
    assert "data-source" not in page().text + page("").text


def test_compare_shows_every_counter_and_swaps_two_who_change_sides(group, page):
    play_all(group, racks(Ida=0, Jon=5, Kim=9))
    jon, kim = ids(group)["Jon"], ids(group)["Kim"]
    for chosen in (jon, kim):
        compared = page("stats/compare/", players=[chosen, chosen], shown=[jon, kim])
        assert compared.context["charted"] == [kim, jon]
    assert "Jokers caught – – Hands entered 0 0" in words(compared)


def test_lines_are_named_at_their_ends_and_no_two_names_overlap(group, read):
    play_all(group, *[racks(Ida=0, Jon=5, Kim=9)] * 2)
    layout = read("charts/wins/")["layout"]
    assert not layout["showlegend"]
    assert [(note["text"], note["y"]) for note in layout["annotations"]] == [("Ida", 2), ("Jon", 0), ("Kim", 0)]
    assert abs(layout["annotations"][1]["ay"] - layout["annotations"][2]["ay"]) >= 15


def test_a_chart_cuts_names_between_syllables_and_keeps_them_apart():
    assert short_names(["लक्ष्मीनारायण श्रीवास्तव त्रिपाठी"]) == ["लक्ष्मीनारायण श्री…त्रिपाठी"]
    alike = ["Wilhelmina de Groot senior", "Wilhelmina de Vries senior", "Wilhelmina de Vriend senior", "Jon"]
    assert short_names(alike) == ["Wilhelmi…Gro…", "Wilhelmi…s s…", "Wilhelmi…nd…", "Jon"]


def test_a_sheets_chart_keeps_long_names_apart_too(group, site):
    names = ["Wilhelmina de Groot", "Wilhelmina de Vries"]
    played = add(group, match(*[round_of(**{names[0]: "won", names[1]: 5})] * 2))
    assert re.findall(r">(Wilhelmi…\w+)</text>", site.get(played.get_absolute_url()).text) == [
        "Wilhelmi…oot",
        "Wilhelmi…ies",
    ]
