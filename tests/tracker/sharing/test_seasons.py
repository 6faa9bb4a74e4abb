"""A season in review, a season's shared tables, and links that keep their period."""

from datetime import date, datetime
from io import BytesIO

import pytest
from django.test import Client
from PIL import Image

from tests.samples import round_of
from tests.scoring.stats.played import match, racks
from tests.tracker.stats.helpers import add, ids, words
from tracker.demo.actions import make_demo
from tracker.models.groups import Group
from tracker.sharing.images.lettering import Style
from tracker.sharing.images.standings import _name_lines
from tracker.stats.answers.review import Review
from tracker.stats.seasons import find_season

CUP = {"name": "Cup", "first_day": "2024-01-01", "last_day": "2024-06-30"}


@pytest.fixture
def seasons(group):
    for day in (1, 1, 1, 8):
        add(group, racks(Ida=0, Jon=10, Kim=20), day)
    add(group, racks(Jon=0, Ida=3, Kim=20), datetime.fromisoformat("2024-01-09T00:30+01:00"))
    add(group, match(round_of(Jon=40, Ida="won", Kim=1), round_of(Jon="won", Ida=45, Kim=60)), 40)
    return f"/api/v1/groups/{group.pk}/seasons/"


def test_a_review_tells_the_season(group, api, seasons):
    review = api.get(f"{seasons}2024/review/").json()
    assert (review["matches"], review["rounds"]) == (6, 7)
    assert review["days"] == {"2024-01-01": 3, "2024-01-08": 2, "2024-02-09": 1}
    assert review["season"]["tables"][0]["champion_ids"] == [ids(group)["Ida"]]
    assert [moment["text"] for moment in review["moments"]] == [
        "Jon beat Ida by 3 points on 8 Jan 2024.",
        "Jon was 40 points behind on 9 Feb 2024, and won.",
        "Ida and Jon met 6 times. It stands at 4–2.",
    ]
    assert [(award["player"], award["code"], award["text"]) for award in review["awards"]] == [
        ("Ida", "most_wins", "Won 4 matches."),
        ("Jon", "most_seconds", "Came second 4 times, ahead of others."),
        ("Kim", "regular", "Played 6 matches."),
    ]


def test_every_regular_of_a_club_has_an_award_and_nobody_outdid_a_title(owner):
    club = make_demo(owner, 90, seed=3, players=14)
    review = Review(find_season(club, str(club.matches.earliest("played_on").played_on.year)))
    tallies = review.statistics.figures.players
    assert [award.player for award in review.awards] == [row.player for row in review.regulars]
    titles = {"most_wins": "wins", "longest_streak": "longest_streak", "most_rounds_won": "rounds_won"}
    held = [(award.player.pk, titles[award.code]) for award in review.awards if award.code in titles]
    assert held
    for player, figure in held:
        assert getattr(tallies[player], figure) == max(getattr(tally, figure) for tally in tallies.values())


def test_those_who_lead_in_nothing_get_different_awards_and_one_is_the_giant_killer(group):
    for day, winner in enumerate(["Ida"] * 6 + ["Jon", "Kim", "Lea"] * 2 + ["Kim"], 1):
        add(group, racks(**dict.fromkeys(["Ida", "Jon", "Kim", "Lea"], 9) | {winner: 0}), day)
    awards = {award.player.name: award.code for award in Review(find_season(group, "2024")).awards}
    assert (awards.pop("Ida"), awards.pop("Kim")) == ("most_wins", "giant_killer")
    assert sorted(awards.values()) == ["own_rounds_won", "own_wins"]


def test_nobody_is_so_close_for_coming_last(group):
    for day in (1, 2, 3):
        add(group, racks(Ida=0, Jon=5), day)
    assert [award.code for award in Review(find_season(group, "2024")).awards] == ["most_wins", "regular"]


def test_a_shared_review_names_a_game_only_beside_who_won_it(api, seasons):
    link = api.post(f"{seasons}2024/share/").json()
    assert "Ida won · Rummikub\n(Sample family · 2024 in review)" in link["text"]
    assert "2024 in review Sample family Champion · Rummikub Ida" in words(Client().get(link["url"]))


def test_a_season_without_matches_has_an_empty_review(group, api, site):
    assert api.get(f"/api/v1/groups/{group.pk}/seasons/2020/review/").json()["awards"] == []
    assert "No finished matches yet" in words(site.get(f"/groups/{group.pk}/seasons/2020/review/"))
    assert site.get(f"/groups/{group.pk}/seasons/2020/card.png?portrait=group").status_code == 200


def test_a_link_shows_the_review_and_its_portraits_until_it_is_revoked(group, api, seasons):
    link, anyone = api.post(f"{seasons}2024/share/").json(), Client()
    page = anyone.get(link["url"])
    assert "Champion · Rummikub Ida" in words(page)
    assert ("/matches/" in page.text, "/groups/" in page.text) == (False, False)
    portraits = [f"{link['image_url']}?portrait={name}" for name in ("group", ids(group)["Kim"])]
    assert [Image.open(BytesIO(anyone.get(each).content)).size for each in portraits] == [(1080, 1350)] * 2
    assert anyone.get(f"{link['image_url']}?portrait=nobody").status_code == 404
    # Locking gives the year a row, and with it another id.
    locked = api.post(f"{seasons}2024/lock/").json()["id"]
    assert api.post(f"{seasons}{locked}/share/").json()["id"] == link["id"]
    api.delete(f"{seasons}2024/share/")
    assert {anyone.get(each).status_code for each in (link["url"], *portraits)} == {404}


def test_a_finished_seasons_table_says_won_and_a_running_ones_leads(group, api, seasons):
    add(group, racks(Jon=0, Ida=3))
    for season, headline in (("2024", "Ida won"), (group.today().year, "Jon leads")):
        link = api.post(f"{seasons}{season}/standings/share/").json()
        assert link["text"].startswith(f"🏆 {headline}\n")
        assert headline in words(Client().get(link["url"]))


@pytest.mark.parametrize("period", ["this-year", "this-month"])
def test_a_link_made_on_a_page_keeps_its_period_and_a_programs_rolls_on(group, api, site, monkeypatch, period):
    add(group, racks(Ida=0, Jon=5))
    sheet = site.post(f"/groups/{group.pk}/stats/share/?season={period}", follow=True)
    kept = sheet.context["link"].get_absolute_url()
    rolling = api.post(f"/api/v1/groups/{group.pk}/stats/share/?season={period}").json()["url"]
    january = date(group.today().year + 1, 1, 5)
    monkeypatch.setattr(Group, "today", lambda group: january)
    assert ("Ida" in words(Client().get(kept)), "Ida" in words(Client().get(rolling))) == (True, False)


def test_links_to_a_deleted_season_say_what_they_were(group, api, site, seasons):
    cup = api.post(seasons, CUP).json()["id"]
    review = api.post(f"{seasons}{cup}/share/").json()["url"]
    api.post(f"/api/v1/groups/{group.pk}/stats/share/?season={cup}")
    api.delete(f"{seasons}{cup}/")
    listed = words(site.get(f"/groups/{group.pk}/links/"))
    assert "Leaderboard · Its season is deleted" in listed
    assert "In review · Its season is deleted" in listed
    assert Client().get(review).status_code == 404


@pytest.mark.parametrize("name", ["Wilhelmina van den Bergh tot Oosterhout de Tweede", "W" * 59 + "2"])
def test_a_row_of_a_card_shows_all_of_a_long_name(name):
    lines = _name_lines(name, Style(40, "#000000"), 220, 60)
    assert "".join(line.text for line in lines).replace(" ", "") == name.replace(" ", "")
