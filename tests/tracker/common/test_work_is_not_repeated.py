"""What costs no more as a match, an evening or an account grows."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

import scoring
from tests.samples import play, round_of, save_round
from tracker.common import memo
from tracker.evenings.queries import Evening
from tracker.groups.actions import create_group
from tracker.groups.players import change_player, claim
from tracker.models.links import Link
from tracker.sharing.links import share
from tracker.stats.own_record import own_record
from tracker.stats.queries import Statistics

ROUND = round_of(Ida="won", Jon=5)
STAKES = {"currency": "EUR", "point_value": 1}


def queries_of(action):
    with CaptureQueriesContext(connection) as queries:
        action()
    return [query["sql"] for query in queries if "SAVEPOINT" not in query["sql"]]


@pytest.fixture
def scorings(monkeypatch):
    scored, score = [], scoring.score
    monkeypatch.setattr(scoring, "score", lambda document: scored.append(document) or score(document))
    return scored


@pytest.mark.parametrize("kind", ["match", "evening"])
def test_a_public_page_and_its_card_are_worked_out_only_after_a_change(client, group, owner, scorings, kind):
    group.plays_for_stakes = True
    group.save()
    play(group, ROUND, finished=True, stakes=STAKES)
    match = play(group, ROUND, stakes=STAKES).match
    subject = match.pk if kind == "match" else Evening.of(match).pk
    page = share(Link(group=group, kind=kind, subject=subject, with_stakes=True), owner)[0].get_absolute_url()

    def look():
        return page + re.search(r'hx-get="([^"]+)"', client.get(page).text)[1], client.get(f"{page}card.png")["ETag"]

    poll, tag = look()
    scorings.clear()
    again = client.get(poll), client.get(f"{page}card.png", headers={"If-None-Match": tag})
    assert ([reply.status_code for reply in again], scorings) == ([204, 304], [])

    save_round(match, owner, 2, ROUND)
    assert client.get(poll).status_code == 200
    poll, tag = look()
    change_player(group.players.get(name="Ida"), name="Ada")
    assert client.get(poll).status_code == 200
    assert look()[1] != tag


def test_the_home_page_takes_as_many_queries_for_five_groups_as_for_one(site, owner, short_tail):
    counts = []
    for number in range(5):
        club = create_group(owner, f"Club {number}")
        for _ in range(2 * number + 1):
            play(club, ROUND, finished=True)
        claim(club.players.get(name="Ida"), owner)
        memo.statistics.forget()
        counts.append(len(queries_of(lambda: site.get("/"))))

    assert len(set(counts)) == 1
    memo.statistics.forget()
    together = {each.group: each.ranked for each in own_record(owner).groups if each.ranked}
    memo.statistics.forget()
    assert together == {club: Statistics(club).leaderboard[0] for club in together}
    assert [ranked.tally.wins for ranked in together.values()] == [1, 3, 5, 7, 9]


def test_saving_a_round_takes_nine_queries(api, group):
    route = f"/api/v1/matches/{play(group, ROUND).match.pk}/rounds/2/"

    assert len(queries_of(lambda: api.put(route, ROUND))) == 9
