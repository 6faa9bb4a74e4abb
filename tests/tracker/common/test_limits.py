"""docs/limits.md tells the truth, and the API refuses what is past a limit."""

import re

import pytest
from django.conf import settings

from scoring import names, reading
from scoring.games import GAMES
from scoring.games.rummikub import referee
from tests.samples import document, round_of
from tracker.accounts import actions as account_actions
from tracker.accounts import devices
from tracker.api import authentication, paging, parsing
from tracker.common import dates
from tracker.evenings import nights
from tracker.files.formats import limits
from tracker.files.formats.reading import MAX_LISTED
from tracker.files.formats.sheets.tables import MAX_ROWS_ABOVE
from tracker.files.imports import batches, plan
from tracker.groups import members, roster
from tracker.hosting import gateway
from tracker.live import actions as live_actions
from tracker.live import guests
from tracker.matches.web import paper_sheets
from tracker.models.matches import NOTE_LENGTH, Match
from tracker.stats import season_actions
from tracker.stats.charts import chart
from tracker.upkeep import periodic

IN_THE_CODE = {
    "Rounds": reading.MAX_ROUNDS,
    "Any number: points, penalties, stakes": reading.MAX_NUMBER,
    "A name": names.MAX_NAME,
    "A note": NOTE_LENGTH,
    "Pieces in a `can_open` question": referee.MAX_RACK,
    "The earliest year played": dates.EARLIEST_YEAR,
    "A time in the future": dates.CLOCK_SKEW.seconds // 60,
    "Cells on one catch-up page": paper_sheets.MOST_CELLS,
    "Players in a group": roster.MOST_PLAYERS,
    "Seasons": season_actions.MOST_SEASONS,
    "Best games that a season counts": season_actions.MOST_BEST_GAMES,
    "Players in one chart": chart.MOST_PLAYERS,
    "Rotations of a club night": nights.MOST_ROTATIONS,
    "Guests waiting to be let in at a table": guests.MOST_ASKING,
    "People for one invitation": members.MOST_USES,
    "Size": limits.MEGABYTES,
    "Rows": limits.MAX_ROWS,
    "Columns": limits.MAX_COLUMNS,
    "Cells, with the empty ones between them": limits.MAX_CELLS,
    "Files in a ZIP or workbook": limits.MAX_PARTS,
    "Nesting in a file": limits.MAX_DEPTH,
    "Rows searched for the header": MAX_ROWS_ABOVE,
    "Changed matches that one import updates": plan.MOST_UPDATES,
    "Warnings, skipped rows or bad rows listed": MAX_LISTED,
    "A form": settings.MOST_FORM_BYTES // 2**20,
    "A JSON body": settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 2**20,
    "A form with a file": settings.MOST_UPLOAD_BYTES // 2**20,
    "Bodies over 64 kB that wait at one time": gateway.MOST_WAITING_BYTES // 2**20,
    "The address and headers": gateway.MOST_HEADER_BYTES // 1024,
    "A connection on which nothing moves": settings.STALL_SECONDS,
    "Players over a whole match": reading.MAX_PLAYERS,
    "Entries, joins or leaves listed in one round": reading.MAX_IN_A_ROUND,
    "Entries in all rounds together": reading.MAX_ENTRIES,
    "Items in a JSON list": parsing.MOST_ITEMS,
    "Keys in a JSON object": parsing.MOST_KEYS,
    "Values in a JSON body": parsing.MOST_VALUES,
    "Opening brackets in a JSON body": parsing.MOST_BRACKETS,
    "A text in a JSON body": parsing.LONGEST_TEXT,
    "Processor time for an address without a login": settings.VISITOR_SECONDS,
    "Nesting in a body": parsing.DEEPEST,
    "Rows on a page of a list": paging.Pages.max_page_size,
    "An account, in the API": authentication.Users().num_requests,
    "An address without a login, in the API": authentication.Visitors().num_requests,
    "An address without a login, on pages and live tables": settings.VISITOR_RATE,
    "An invitation": members.MOST_DAYS,
    "The link that makes the first account": account_actions.TICKET_LIFETIME.days,
    "A link to choose a new password": settings.PASSWORD_RESET_TIMEOUT // 86400,
    "A code that signs in another device": devices.CODE_MINUTES,
    "A live table at which nothing happens": live_actions.IDLE_LIMIT.days,
    "An upload, an unfinished import or an export's file": batches.ABANDONED_AFTER.days,
    "The record of a job": periodic.JOBS_KEPT.days,
    "A login": settings.SESSION_COOKIE_AGE // 86400,
}
ROUND = round_of(Ida="won", Jon=1)


def test_the_page_of_limits_agrees_with_the_code(pytestconfig):
    page = (pytestconfig.rootpath / "docs/limits.md").read_text(encoding="utf-8")
    rows = dict(re.findall(r"^\| (.+?) \| (.+?) \|$", page, re.MULTILINE))
    written = {what: re.findall(r"\d+", limit.replace(",", "")) for what, limit in rows.items()}

    assert {what: limit for what, limit in IN_THE_CODE.items() if str(limit) not in written[what]} == {}
    assert set(written["Players in a round"]) >= {str(game.most_by_house_rule) for game in GAMES.values()}


@pytest.mark.parametrize(
    ("limit", "match"),
    [
        pytest.param(3000, lambda count: document(*[ROUND] * count), id="rounds"),
        pytest.param(1_000_000, lambda total: document(players=["Ida", "Jon"], rules={"target": total}), id="a number"),
        pytest.param(60, lambda length: document(players=["Ida", "J" * length]), id="a name"),
        pytest.param(2000, lambda length: document(note="n" * length), id="a note"),
        pytest.param(6, lambda count: document(players=list("ABCDEFG"[:count])), id="players"),
    ],
)
def test_a_match_may_reach_a_limit_and_is_told_it_when_past(api, group, limit, match):
    past, within = (api.post(f"/api/v1/groups/{group.pk}/matches/", match(size)) for size in (limit + 1, limit))

    assert (past.status_code, within.status_code, Match.objects.count()) == (400, 201, 1)
    assert str(limit) in past.json()["errors"][0]["detail"].replace(",", "")


def test_the_501st_player_is_refused_however_they_come(api, group):
    for number in range(499):
        group.players.create(name=f"Player {number}", name_key=f"player {number}")
    here = f"/api/v1/groups/{group.pk}"

    in_a_match = api.post(f"{here}/matches/", document(ROUND))
    last, by_name = (api.post(f"{here}/players/", {"name": name}) for name in ("Ida", "Jon"))

    assert (last.status_code, group.players.count()) == (201, 500)
    assert {refused.json()["errors"][0]["code"] for refused in (in_a_match, by_name)} == {"too_many_players"}


def test_the_server_reads_an_upload_to_past_the_largest_file():
    assert settings.MOST_UPLOAD_BYTES > limits.MAX_BYTES + 500_000
