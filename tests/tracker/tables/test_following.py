import pytest

from tests.samples import round_of
from tests.tracker.tables.phones import Phone, news_address
from tracker.actions import matches, rounds
from tracker.actions.openings import note_opening
from tracker.queries.scored import scored


@pytest.fixture(params=["phone", "tv", "scorekeeper"])
def screen(request, table, ida, site):
    """A client, and the address that its page polls."""
    pages = {"phone": ida.link, "tv": f"{ida.link}tv/", "scorekeeper": table.match.get_absolute_url()}
    client = site if request.param == "scorekeeper" else ida
    return client, news_address(client.get(pages[request.param]).text)


def test_an_unchanged_poll_costs_one_query(screen, django_assert_num_queries):
    client, address = screen
    with django_assert_num_queries(1):
        reply = client.get(address)
    assert (reply.status_code, reply.cookies, "no-store" in reply["Cache-Control"]) == (204, {}, True)


def test_every_screen_hears_of_an_opening_an_entry_and_a_round_once(screen, table):
    client, address = screen
    for change, news in [
        (lambda: note_opening(scored(table.match), 63), "next needs <b>64</b>"),
        (lambda: Phone(table, "Jon").send(77), 'data-told="77"'),
        (lambda: rounds.save(table.match, None, 1, round_of(Ida="won", Jon=5, Kim=6)), "Ida leads by 45"),
    ]:
        change()
        reply = client.get(address).text
        assert news in reply
        address = news_address(reply)
        assert client.get(address).status_code == 204


def test_every_screen_hears_that_the_match_is_gone(screen, table, owner):
    client, address = screen
    matches.delete(table.match, owner)
    assert client.get(address).status_code == 404


def test_what_another_guest_enters_sends_neither_a_new_form_nor_the_sheet(ida, jon):
    address = news_address(ida.page)
    jon.send("hunt")
    news = ida.get(address).text
    assert ('data-ending="hunt"' in news, "<form" in news, 'id="sheet"' in news) == (True, False, False)


def test_a_viewer_follows_without_learning_the_link(client, viewer, table):
    client.force_login(viewer)
    page = client.get(table.match.get_absolute_url()).text
    Phone(table).ask("Lea")
    news = client.get(news_address(page))
    assert news.status_code == 200
    assert table.secret not in page + news.text
    assert "Let in" not in news.text


def test_the_link_shows_no_note_and_stays_out_of_search_engines(table, ida, owner):
    matches.replace(table.match, owner, note="Jon sulked")
    for reply in (ida.get(ida.link), ida.get(f"{ida.link}tv/")):
        assert "sulked" not in reply.text
        assert "noindex" in reply["X-Robots-Tag"]
