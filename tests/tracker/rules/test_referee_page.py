import re
from html import unescape

import pytest

from scoring.games import GAMES
from tests.samples import play
from tracker.models.matches import Match

WRONG_SHOW = "AH 2H 3H 9H | 4C 5C 9H | 8D 8S 8H | 3D 3S 3H"


def ask(client, question, cards, address="/referee/", **more):
    return client.get(address, {"question": question, "cards": cards, **more})


def ruling(reply):
    found = re.search('<h2 id="ruling">(.*)</h2>', reply.text)
    return found and found[1]


@pytest.mark.parametrize(
    ("variant", "question"), [(game.name, topic.name) for game in GAMES.values() for topic in game.questions]
)
def test_every_question_has_an_example_that_gets_a_verdict_with_no_login(client, variant, question):
    blank = client.get("/referee/", {"variant": variant, "question": question})
    assert ruling(blank) is None
    example = re.search('href="([^"]*)">Ask about this example', blank.text)[1]
    reply = client.get("/referee/" + unescape(example))
    assert reply.context["topic"].name == question
    assert ruling(reply)


def test_the_preset_and_house_rules_in_the_address_decide(client):
    assert ruling(ask(client, "opening", "K10 B10 JK")) == "No"
    assert ruling(ask(client, "opening", "K10 B10 JK", preset="official")) == "Yes"
    assert ruling(ask(client, "opening", "K10 B10 JK", preset="official", rules='{"opening": 31}')) == "No"


def test_only_the_faulty_meld_is_marked(client):
    page = ask(client, "opening", "K3 K4 K5 | R6 B6 B7").text
    (faulty,) = re.findall('<li class="meld faulty">.*?</li>', page, re.DOTALL)
    assert re.findall('aria-label="([^"]*)"', faulty) == ["6 red", "6 blue", "7 blue"]


def test_a_wrong_show_says_why_and_how_it_could_have_been_laid(client):
    reply = ask(client, "show", WRONG_SHOW, variant="indian", wild="9")
    as_laid, _, best = reply.text.partition("The best way to lay them")
    assert "There is no pure sequence." in as_laid
    assert as_laid.count('aria-label="9 hearts (Joker)"') == 2
    assert "Pure sequence" in best


def test_a_hand_is_answered_with_its_count_and_keeps_the_card_that_was_turned_up(client):
    reply = ask(client, "hand", "AH 2H 3H 4C 5C JK 8D 8S 8H KD 3S 6H 9S", variant="indian", wild="9H")
    assert ruling(reply) == "18"
    assert '<option value="9H" selected>' in reply.text


@pytest.mark.parametrize(
    ("asked", "field", "words"),
    [
        ({"question": "meld", "cards": "R5 <b>"}, "cards", "is not a tile"),
        ({"question": "joker", "cards": "R4 B4 JK", "offer": "4"}, "offer", "needs its suit or colour"),
        ({"variant": "indian", "question": "hand", "cards": "AH", "wild": "9"}, "cards", "13 tiles or cards, not 1"),
        ({"variant": "indian", "question": "meld", "cards": "AH", "wild": "X"}, "wild", "is no wild card"),
        ({"variant": "zhol", "question": "opening", "cards": "AH", "previous": 10**9}, "previous", "or less"),
    ],
)
def test_a_mistake_is_shown_beside_its_field_and_the_typing_is_kept(client, asked, field, words):
    reply = client.get("/referee/", asked)
    assert words in reply.context["form"].errors[field][0]
    assert asked["cards"] in unescape(reply.text)
    assert "<b>" not in reply.text.lower()
    assert ruling(reply) is None


@pytest.mark.parametrize("wrong", [{"preset": "pool-101"}, {"rules": "[1"}, {"rules": '{"opening": true}'}])
def test_no_verdict_is_given_under_rules_that_cannot_be_read(client, wrong):
    reply = ask(client, "meld", "R1 R2 R3", **wrong)
    assert (reply.status_code, ruling(reply)) == (400, None)
    assert 'role="alert"' in reply.text


@pytest.mark.parametrize("variant", ["free", "chess"])
def test_a_game_without_questions_has_no_referee(client, variant):
    assert client.get("/referee/", {"variant": variant}).status_code == 404


def test_a_running_match_leads_to_a_referee_under_its_own_rules(site, group):
    match = play(group, rules={"opening": 12}).match
    address = f"/matches/{match.pk}/referee/"
    assert f'href="{address}"' in site.get(match.get_absolute_url()).text
    assert ruling(ask(site, "opening", "K3 K4 K5", address, rules='{"opening": 99}')) == "Yes"


def test_the_referee_of_a_match_knows_the_opening_to_beat(site, group):
    match = play(group, variant="zhol").match
    Match.objects.update(opened_with=58)
    assert 'name="previous" value="58"' in site.get(f"/matches/{match.pk}/referee/", {"question": "opening"}).text


def test_a_match_of_another_game_leads_to_the_public_referee(site, group):
    assert site.get(f"/matches/{play(group, variant='free').match.pk}/referee/").url == "/referee/"
