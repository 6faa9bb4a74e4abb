from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.test import Client

from tests.samples import play, round_of, save_round
from tests.tracker.live.phones import Phone, id_of, rounds_at
from tracker.groups.players import change_player
from tracker.live.actions import enter, open_table
from tracker.live.open_round import open_round
from tracker.live.queries import table_for
from tracker.matches import actions as match_actions
from tracker.matches import rounds
from tracker.matches.scored import scored
from tracker.models.players import Player
from tracker.models.tables import Draft


def test_the_round_is_saved_once_all_are_in(table, ida, jon, kim):
    jon.send("10+7")
    ida.send("hunt")
    assert rounds_at(table) == []
    assert scored(table.match).match.version == 1
    kim.send({"choice": "unopened"})
    assert rounds_at(table) == [{"Ida": -140, "Jon": 34, "Kim": 200}]
    assert not Draft.objects.exists()


def test_entries_that_do_not_fit_wait_until_one_is_changed(table, ida, jon, kim):
    for phone, value in [(ida, "won"), (jon, "won"), (kim, 9)]:
        phone.send(value)
    assert "these say they did: Ida, Jon" in kim.page
    assert rounds_at(table) == []
    jon.send(4)
    assert rounds_at(table) == [{"Ida": -40, "Jon": 4, "Kim": 9}]


def test_a_round_that_needs_someone_to_go_out_waits_for_that(table, ida, jon, kim):
    for phone in (ida, jon, kim):
        phone.send(9)
    assert rounds_at(table) == []
    assert 'class="notice error"' in ida.page


def test_a_guest_writes_no_line_but_their_own(table, ida, jon):
    ida.send(12, **{f"{jon.seat}-points": 99, "out": f"{jon.seat}:won"})
    assert [(draft.player.name, draft.entry) for draft in Draft.objects.all()] == [("Ida", {"points": 12})]


def test_changing_seats_takes_the_entry_back(ida):
    ida.send(12)
    ida.sit("Jon")
    assert not Draft.objects.exists()


def test_a_guest_gives_themselves_no_bonus(ida):
    assert ida.send({"points": 12, "penalty": -100}).status_code == 400
    assert not Draft.objects.exists()


def test_another_site_cannot_send_for_a_guest(table, ida):
    forged = Client(enforce_csrf_checks=True)
    forged.cookies = ida.cookies
    assert forged.post(f"{ida.link}matches/{table.match_id}/rounds/1/", {f"{ida.seat}-points": 9}).status_code == 403


@pytest.mark.parametrize(("typed", "cause"), [("1", "No hand is worth 1"), ("7 8", "Write a whole number")])
def test_a_mistake_comes_back_beside_what_was_typed(ida, typed, cause):
    reply = ida.send(typed)
    assert (reply.status_code, cause in reply.text, f'value="{typed}"' in reply.text) == (400, True, True)
    assert not Draft.objects.exists()


def test_an_entry_that_comes_twice_counts_once_and_a_late_one_changes_nothing(table, ida, jon):
    save_round(table.match, None, 1, round_of(Ida=12, Jon=5, Kim="won"))
    assert ida.send(12).status_code == 302
    late = jon.send(6)
    assert (late.status_code, "already saved with other scores" in late.text) == (409, True)
    assert 'value="6"' not in late.text
    assert jon.send(6, 3).status_code == 409
    assert rounds_at(table) == [{"Ida": 12, "Jon": 5, "Kim": -40}]
    assert not Draft.objects.exists()


def test_an_entry_for_the_last_match_does_not_slip_into_the_next(table, ida):
    save_round(table.match, None, 1, round_of(Ida=12, Jon=5, Kim="won"), finish=True)
    assert ida.send(3, 2).status_code == 409
    match_actions.play_again(table.match, None)
    assert ida.send(12).status_code == 409
    assert not Draft.objects.exists()


def test_taking_a_round_back_drops_the_entries_for_the_one_after(table, ida):
    saved = save_round(table.match, None, 1, round_of(Ida=12, Jon=5, Kim="won"))
    ida.send(30, 2)
    rounds.remove_round(scored(saved.match), None, 1, version=saved.match.version)
    assert not Draft.objects.exists()


def test_the_score_shows_before_sending_and_knows_of_a_hunt(ida, jon):
    assert "<b>+17</b>" in jon.send("10+7", to="preview/").text
    assert not Draft.objects.exists()
    ida.send("hunt")
    assert "<b>+34</b>" in jon.send("10+7", to="preview/").text


def test_a_hand_is_counted_with_the_wild_rank_that_its_holder_names(group):
    table = open_table(play(group, variant="indian", players=["Ida", "Jon"]).match)
    ida, jon = Phone(table, "Ida"), Phone(table, "Jon")
    hand = {"hand": "AS 2S 3S 4H 5H 6H 9C 9D 9H KD QC 7S 8D"}
    assert "Say which rank was wild" in jon.send(hand).text
    jon.send(hand, wild="none")
    ida.send("won", wild="5")
    assert rounds_at(table) == [{"Ida": 0, "Jon": 35}]


def test_any_other_game_takes_each_score_as_written(group):
    table = open_table(play(group, variant="free", players=["Ida", "Jon"]).match)
    for name, score in [("Ida", "-3"), ("Jon", 0)]:
        Phone(table, name).send(score)
    assert rounds_at(table) == [{"Ida": -3, "Jon": 0}]


def test_phones_that_all_send_twice_at_once_save_one_round(transactional_db, table, ida, jon, kim):
    def send(phone, value):
        try:
            return phone.send(value).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(6) as pool:
        assert set(pool.map(send, [ida, jon, kim] * 2, ["won", 5, 6] * 2)) == {302}
    assert rounds_at(table) == [{"Ida": -40, "Jon": 5, "Kim": 6}]


def test_an_entry_counts_what_came_in_after_the_table_was_read(table, ida, jon, kim):
    seen = open_round(table_for(table.secret))
    ida.send("won")
    jon.send(12)
    enter(table, phone_at(seen, "Kim"), table.match_id, 1, {"points": 7}, seen=seen)
    assert [round_["Jon"] for round_ in rounds_at(table)] == [12]


@pytest.mark.parametrize("others_have_sent", [False, True])
def test_an_entry_leaves_alone_the_reading_that_other_requests_share(table, ida, jon, kim, others_have_sent):
    if others_have_sent:
        ida.send("won")
        jon.send(12)
    seen = open_round(table_for(table.secret))
    before = (seen.table.pulse, dict(seen.entries), seen.current.match.version, seen.current.match.round_count)
    enter(table, phone_at(seen, "Kim"), table.match_id, 1, {"points": 7}, seen=seen)
    assert (seen.table.pulse, seen.entries, seen.current.match.version, seen.current.match.round_count) == before
    assert len(rounds_at(table)) == others_have_sent


def phone_at(this_round, name):
    return next(guest.phone for guest in this_round.guests if guest.player_id == id_of(this_round.table, name))


def test_a_guests_form_follows_their_entry_name_and_language(table, ida, jon):
    assert "Points for Ida" in ida.page
    assert "Points for Ida" not in jon.page
    assert "Punten van Ida" in ida.get(ida.link, headers={"Accept-Language": "nl"}).text
    ida.send(17)
    assert 'value="17"' in ida.page
    change_player(Player.objects.get(pk=ida.seat), name="Oma")
    assert "Points for Oma" in ida.page
