"""Scorekeepers who save round after round, each in a match of their own, and remember what was acknowledged."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from threading import Event

import requests

from tests.services import wait_for

PLAYERS = ["Ida", "Jon", "Kim"]


def nth_round(number):
    entries = [{"outcome": "won"}, {"points": number % 90 + 1}, {"points": number // 90 + 1}]
    return {"entries": [{"player": player, **entry} for player, entry in zip(PLAYERS, entries, strict=True)]}


def new_match(site, group, rounds=0, **more):
    document = {"variant": "rummikub", "players": PLAYERS, "rounds": [nth_round(n + 1) for n in range(rounds)], **more}
    return site.api("POST", f"groups/{group}/matches/", document)["id"]


class Writer:
    def __init__(self, site, group):
        self.site, self.match, self.saved = site, new_match(site, group), 0

    def save(self):
        number = self.saved + 1
        response = self.site.request("PUT", f"matches/{self.match}/rounds/{number}/", nth_round(number))
        self.saved += response.ok
        return response

    def save_until(self, stop):
        with suppress(requests.RequestException):
            while not stop.is_set():
                assert self.save().ok

    def stored(self, site=None):
        """How many rounds are stored, having checked that each is whole and that the match agrees with them."""
        match = (site or self.site).api("GET", f"matches/{self.match}/")
        count = len(match["rounds"])
        assert match["rounds"] == [nth_round(n + 1) for n in range(count)]
        assert match["version"] == count + 1
        return count


@contextmanager
def writing(site, count):
    """Writers who are well under way."""
    group, stop = site.new_group(), Event()
    writers = [Writer(site, group) for _ in range(count)]
    with ThreadPoolExecutor(count) as pool:
        runs = [pool.submit(writer.save_until, stop) for writer in writers]
        try:
            wait_for(lambda: all(writer.saved >= 3 for writer in writers), "the first rounds")
            yield writers
        finally:
            stop.set()
    for run in runs:
        run.result()
