"""Whether a job's cost grows faster than the job: each at its usual size and at ten times that, on SQLite."""

import os
import re
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from statistics import median
from typing import Any

import django

from benchmarks.statistics import Club, line

JSON = "application/json"
NAMES = ["Arta", "Besnik", "Priya", "Ravi"]
STAKES = {"currency": "EUR", "point_value": 1}


def a_round(points: int) -> dict[str, Any]:
    return {"entries": [{"player": NAMES[0], "outcome": "won"}, *({"player": n, "points": points} for n in NAMES[1:])]}


def cost(action: Callable[[], object]) -> tuple[float, int]:
    """Milliseconds of processor time, and queries."""
    from django.db import connection

    queries = []
    with connection.execute_wrapper(lambda execute, *query: queries.append(query[0]) or execute(*query)):
        start = time.thread_time()
        action()
        taken = (time.thread_time() - start) * 1000
    return taken, sum(not query.startswith(("BEGIN", "SAVEPOINT", "RELEASE")) for query in queries)


def usual_cost(action: Callable[[], object]) -> tuple[float, int]:
    return sorted(cost(action) for _ in range(5))[2]


@contextmanager
def longest_write(what: str) -> Iterator[None]:
    """Prints the longest that the block kept SQLite's other writers out."""
    from django.db import connection, transaction

    held = [0.0]

    def watch(execute: Any, sql: str, *rest: Any) -> Any:
        is_alone = not connection.in_atomic_block and sql.startswith(("INSERT", "UPDATE", "DELETE"))
        if pending and connection.in_atomic_block:
            start = pending.pop()
            transaction.on_commit(lambda: held.append(time.perf_counter() - start))
        began = time.perf_counter()
        outcome = execute(sql, *rest)
        if sql.startswith("BEGIN"):
            pending.append(time.perf_counter())
        elif is_alone:
            held.append(time.perf_counter() - began)
        return outcome

    pending: list[float] = []
    with connection.execute_wrapper(watch):
        yield
    line(f"  longest write, {what}", f"{max(held) * 1000:.0f} ms", "goal: about 200 ms")


def compare(what: str, sizes: tuple[int, int], measure: Callable[[int], tuple[float, int]], goal: str) -> None:
    print(what)
    costs = [measure(size) for size in sizes]
    for size, (taken, queries) in zip(sizes, costs, strict=True):
        line(f"{size:,}", f"{taken:,.1f} ms", f"{queries} queries")
    line("ten times the size costs", f"{costs[1][0] / costs[0][0]:.1f} times", f"goal: {goal}")


def api(club: Club, method: str, route: str, body: object = None) -> Any:
    reply = getattr(club.client, method)(f"/api/v1/{route}", body or {}, JSON)
    assert reply.status_code < 300, reply.content
    return reply.json() if reply.content else None


def new_match(club: Club, rounds: int, **more: object) -> Any:
    document = {"variant": "rummikub", "players": NAMES, "rounds": [a_round(5)] * rounds, **more}
    return api(club, "post", f"groups/{club.group.pk}/matches/", document)


def changing_a_whole_group(size: int) -> tuple[float, int]:
    from tracker.hosting import jobs

    club = Club(size)
    here = f"groups/{club.group.pk}/"
    with longest_write(f"changing the zone of {size:,}"):
        taken = cost(lambda: api(club, "patch", here, {"timezone": "Pacific/Kiritimati"}))
    with longest_write("rebuilding after that"):
        jobs.run_waiting()
    newcomer = api(club, "post", f"{here}players/", {"name": "Newcomer"})["id"]
    with longest_write("merging a regular player"):
        api(club, "post", f"players/{club.group.players.get(name='Arta').pk}/merge/", {"into": newcomer})
    club.group.jobs.all().delete()
    with longest_write("deleting the group"):
        api(club, "delete", f"{here}?name={club.group.name}")
        jobs.run_waiting()
    return taken


def correcting_by_import(club: Club, size: int) -> None:
    from tracker.hosting import jobs

    here = f"groups/{api(club, 'post', 'groups/', {'name': f'Imports {size}'})['id']}/"

    def publish(points: int) -> str:
        rows = [f"{n},2024-{n % 12 + 1}-{n % 28 + 1},0,{each}" for n in range(size) for each in (n + 1, 2, 3, points)]
        sheet = {"text": "\n".join(["Match,Date,Ida,Jon", *rows]), "choices": {"variant": "rummikub"}}
        batch = api(club, "post", f"{here}imports/", sheet | {"publish": True})
        jobs.run_waiting()
        assert (done := api(club, "get", f"imports/{batch['id']}/"))["stage"] == "imported", done
        return str(batch["id"])

    with longest_write(f"importing {size:,} matches"):
        publish(4)
    with longest_write("an import that corrects them all"):
        batch = publish(5)
    assert api(club, "get", f"imports/{batch}/")["report"]["updated"] == size
    with longest_write("undoing that"):
        api(club, "delete", f"imports/{batch}/publish/")


def history(club: Club, rounds: int) -> tuple[float, int]:
    """Of 20 changes: half add a round, and half correct one anywhere."""
    match = new_match(club, rounds - 10)
    for step in range(10):
        here = f"matches/{match['id']}/rounds"
        match = api(club, "put", f"{here}/{rounds - 9 + step}/", a_round(6))
        api(club, "put", f"{here}/{step * 7 % 10 * rounds // 10 + 1}/", a_round(7) | {"version": match["version"]})
    return cost(lambda: api(club, "get", f"matches/{match['id']}/history/"))


def unchanged_poll(club: Club, rounds: int) -> tuple[float, int]:
    page = api(club, "post", f"matches/{new_match(club, rounds)['id']}/share/")["url"]
    poll = page + re.findall(r'hx-get="([^"]+)"', club.client.get(page).text)[0]
    assert club.client.get(poll).status_code == 204
    return usual_cost(lambda: club.client.get(poll))


def cached_card(club: Club, matches: int) -> tuple[float, int]:
    day = f"2020-01-{len(str(matches)):02d}"
    api(club, "patch", f"groups/{club.group.pk}/", {"plays_for_stakes": True})
    for _ in range(matches):
        new_match(club, 10, finished=True, stakes=STAKES, played_at=day)
    card = f"/evenings/{club.group.pk}-{day}/card.png?stakes"
    assert club.client.get(card).status_code == 200
    return usual_cost(lambda: club.client.get(card))


def home_page(club: Club, groups: int) -> tuple[float, int]:
    from tracker.groups.players import claim
    from tracker.models.groups import Group
    from tracker.models.users import User

    owner = User.objects.get(username="bench")
    while owner.players.count() < groups:
        club.group = Group.objects.get(pk=api(club, "post", "groups/", {"name": "Club"})["id"])
        new_match(club, 1, finished=True)
        claim(club.group.players.first(), owner)
    return usual_cost(lambda: club.client.get("/"))


def one_save(club: Club, rounds: int) -> tuple[float, int]:
    """Of the last nine rounds, in each of eight matches."""
    matches = [new_match(club, rounds - 9) for _ in range(8)]
    routes = [f"matches/{each['id']}/rounds/{n}/" for each in matches for n in range(rounds - 8, rounds + 1)]
    costs = [cost(lambda route=route: api(club, "put", route, a_round(9))) for route in routes]
    return median(taken for taken, _queries in costs), costs[-1][1]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(MELDBOOK_DATA_DIR=folder, DJANGO_SETTINGS_MODULE="tracker.settings")
        os.environ.update(DATABASE_URL="", REDIS_URL="", MELDBOOK_URL="")
        django.setup()
        club = Club(1)
        saving = "Saving a round through the API, by rounds (goal at 10: 12.5 ms; two queries are the login's)"
        compare(saving, (10, 100), lambda size: one_save(club, size), "10")
        compare("The history of a match, by rounds", (300, 3000), lambda size: history(club, size), "10")
        compare(
            "An unchanged poll of a public page, by rounds", (30, 300), lambda size: unchanged_poll(club, size), "1"
        )
        compare("An evening's cached card, by matches", (5, 50), lambda size: cached_card(club, size), "1")
        compare("The home page, by groups", (5, 50), lambda size: home_page(club, size), "no more queries")
        compare("Changing the time zone, by matches", (2000, 20_000), changing_a_whole_group, "10")
        print("Imports")
        for size in (200, 2000):
            correcting_by_import(club, size)


if __name__ == "__main__":
    main()
