"""No acknowledged score is lost, and none is half saved, whatever happens to the server or its database."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

import psutil
import pytest
import requests

from tests.system.site import kill
from tests.system.writers import Writer, new_match, nth_round, writing


def test_killing_the_server_during_writes_loses_no_acknowledged_round(either_site):
    server = either_site.serve()
    with writing(either_site, 6) as writers:
        kill(server)

    either_site.serve()

    # One more may have been stored whose answer never left.
    assert {writer.stored() - writer.saved for writer in writers} <= {0, 1}
    either_site.run("verify")


def test_twenty_writers_at_once_meet_no_error_and_lose_no_update(either_site):
    site = either_site
    site.serve("--workers", "2")
    group = site.new_group()
    shared = new_match(site, group)

    def write(writer):
        for _ in range(3):
            new_match(site, group, rounds=2, finished=True)
            site.api("GET", f"groups/{group}/stats/")
        for _ in range(100):
            number = len(site.api("GET", f"matches/{shared}/")["rounds"]) + 1
            response = site.request("PUT", f"matches/{shared}/rounds/{number}/", nth_round(writer))
            if response.status_code != 409:
                return response.status_code
        return None

    with ThreadPoolExecutor(20) as pool:
        assert list(pool.map(write, range(20))) == [200] * 20

    rounds = site.api("GET", f"matches/{shared}/")["rounds"]
    assert sorted(rounds, key=str) == sorted(map(nth_round, range(20)), key=str)
    stats = site.api("GET", f"groups/{group}/stats/")
    assert (stats["matches"], stats["players"][0]["wins"]) == (60, 60)
    site.run("verify")


def test_twenty_first_matches_at_once_make_each_new_player_once(either_site):
    either_site.serve("--workers", "2")
    group = either_site.new_group()

    with ThreadPoolExecutor(20) as pool:
        matches = set(pool.map(lambda _: new_match(either_site, group, rounds=1), range(20)))

    assert len(matches) == 20
    assert sorted(player["name"] for player in either_site.listed(f"groups/{group}/players/")) == ["Ida", "Jon", "Kim"]


def test_merges_and_new_zones_among_saves_meet_no_error(either_site):
    site = either_site
    site.serve("--workers", "2")
    group = site.new_group()
    here, matches = f"groups/{group}/", [new_match(site, group, rounds=1) for _ in range(3)]

    def finish_and_reopen(match):
        for method in ["POST", "DELETE"] * 15:
            site.api(method, f"matches/{match}/finish/")

    with ThreadPoolExecutor() as pool:
        runs = [pool.submit(finish_and_reopen, match) for match in matches]
        player = site.api("GET", f"matches/{matches[0]}/")["player_ids"][2]
        for turn, zone in enumerate(["Pacific/Kiritimati", "Etc/GMT+12"] * 4):
            site.api("PATCH", here, {"timezone": zone})
            heir = site.api("POST", f"{here}players/", {"name": f"Kim {turn}"})["id"]
            player = site.api("POST", f"players/{player}/merge/", {"into": heir})["id"]
    for run in runs:
        run.result()
    site.run("verify")


def test_the_site_carries_on_by_itself_after_postgresql_restarts(postgresql_site, postgres):
    site = postgresql_site
    site.serve()
    with writing(site, 4) as [writer, *_]:
        pass

    postgres.stop()
    try:
        refused, health = writer.save(), requests.get(f"{site.url}/healthz", timeout=30)
        assert "The database is not answering" in site.attempt("check").stderr
    finally:
        postgres.start()

    assert (refused.status_code, refused.json()["errors"][0]["code"]) == (503, "database_unavailable")
    assert health.status_code == 503
    # More than the server has threads, each with a connection that has died.
    assert [writer.save().status_code for _ in range(8)] == [200] * 8
    assert writer.stored() == writer.saved
    site.await_health()


@pytest.mark.skipif(not hasattr(psutil.Process, "rlimit"), reason="needs Linux's prlimit")
def test_with_no_room_to_write_saving_fails_clearly_and_nothing_is_damaged(sqlite_site):
    site = sqlite_site
    server = site.serve("--workers", "1")
    writer = Writer(site, site.new_group())
    [web] = [child for child in server.children() if "work" not in child.cmdline()]
    limit_files = partial(web.rlimit, psutil.RLIMIT_FSIZE)

    limit_files(((site.data / "meldbook.sqlite3-wal").stat().st_size + 100_000, psutil.RLIM_INFINITY))
    refused = next(response for response in (writer.save() for _ in range(200)) if not response.ok)

    assert (refused.status_code, refused.json()["errors"][0]["code"]) == (503, "no_room")
    assert writer.stored() == writer.saved
    assert any("no room" in str(site.health()["problems"]) for _ in range(50))

    limit_files((psutil.RLIM_INFINITY, psutil.RLIM_INFINITY))
    assert writer.save().ok
    site.run("verify")
