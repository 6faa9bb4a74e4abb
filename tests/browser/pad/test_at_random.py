"""Two phones save, join, reload, and lose their network and their login in a seeded order. No round goes missing."""

from collections import Counter
from itertools import count
from random import Random

import pytest
from django.conf import settings
from django.test import Client
from playwright.sync_api import Error, expect

from tests.browser.pad_steps import await_pad, until, waiting
from tests.samples import play
from tests.services import wait_for
from tracker.matches.scored import scored
from tracker.models.matches import Match

STEPS = 30
# Ida loses every round, each time by other points. So her points name the round.
LOSER, WINNER = "Ida", "Jon"
# Either the server has refused a round and the page says so, or nothing waits and the server's own page is back.
SETTLED = """() => {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith("meldbook:item:"));
  const shows = (selector) => document.readyState === "complete" && Boolean(document.querySelector(selector));
  if (!keys.length) return shows('a[href$="/history/"]');
  return keys.some((key) => JSON.parse(localStorage[key]).problem) && shows(".problem");
}"""


class Phone:
    def __init__(self, page, user, address, path):
        self.page, self.user, self.address, self.path = page, user, address, path
        self.is_online, self.is_signed_in, self.loses_answers, self.saved = True, True, False, []
        page.route("**/pad/matches/**", self._carry)
        page.route("**", self._stay_offline)
        page.goto(path)
        await_pad(page)

    def _carry(self, route):
        if not (self.loses_answers and self.is_online):
            return route.fallback()
        self.loses_answers = False
        url = route.request.url.replace(self.address, f"http://127.0.0.1:{self.address.rpartition(':')[2]}")
        route.fetch(url=url, headers=route.request.all_headers())
        return route.abort()

    def _stay_offline(self, route):
        # `reload` lends the network to load the bookmark. A pad that found the server then would leave for its page.
        return route.abort() if not self.is_online and route.request.resource_type == "fetch" else route.fallback()

    def settle(self):
        """Until the phone has done what it can for now, and shows a form."""
        if self.is_online and self.is_signed_in:
            until(self.page, "dispatchEvent(new Event('online'))")
            until(self.page, SETTLED)
        expect(self.page.locator("#entry:not([data-busy])")).to_be_visible()

    def save(self, points):
        self.page.get_by_label(f"{WINNER} went out").check()
        for field in self.page.locator("#entry .points:visible").all():
            field.fill(str(points if field.get_attribute("aria-label").endswith(LOSER) else 1))
        form = self.page.locator("#entry").element_handle()
        self.page.locator("#entry .save .primary").click()
        self.saved.append(points)
        wait_for(lambda: not _is_attached(form), "the form to move on", 20)

    def join(self, name):
        self.page.locator(".seating").evaluate("(details) => (details.open = true)")
        self.page.get_by_label("Joins from this round").fill(name)
        self.page.get_by_role("button", name="Change who plays").click()
        # A page that the other phone has overtaken is refused.
        stale = self.page.get_by_text("Someone else changed this match")
        expect(self.page.get_by_label(f"Points for {name}").or_(stale)).to_be_visible()
        self.page.wait_for_load_state()

    def switch_network(self):
        self.is_online = not self.is_online
        self.page.context.set_offline(not self.is_online)

    def switch_login(self):
        self.is_signed_in = not self.is_signed_in
        self.page.context.clear_cookies()
        if self.is_signed_in:
            client = Client()
            client.force_login(self.user)
            cookie = {"name": settings.SESSION_COOKIE_NAME, "value": client.session.session_key, "url": self.address}
            self.page.context.add_cookies([cookie])

    def come_back(self):
        if not self.is_online:
            self.switch_network()
        if not self.is_signed_in:
            self.switch_login()
        self.settle()

    def reload(self):
        # Over plain HTTP, only the bookmark opens without the server.
        match = self.path.split("/")[2]
        self.page.goto("about:blank")
        self.page.context.set_offline(False)
        self.page.goto(self.path if self.is_online and self.is_signed_in else f"/pad/#match={match}")
        self.page.context.set_offline(not self.is_online)

    def in_view(self):
        """Ida's points in the sheet's waiting rounds, or in the ledger where the sheet cannot count them."""
        rounds = [
            next(e["points"] for e in item["round"]["entries"] if e["player"] == LOSER) for item in waiting(self.page)
        ]
        expect(self.page.locator(".score-table .waits")).to_have_count(len(rounds))
        return rounds


def _is_attached(handle):
    try:
        return handle.evaluate("(element) => element.isConnected")
    except Error:  # The page has gone.
        return False


def stored_points():
    return [round_.entry_of(LOSER).points for round_ in scored(Match.objects.get()).rounds]


@pytest.mark.parametrize("seed", range(3))
def test_every_round_ends_stored_exactly_once_or_still_in_view(phone, address, group, owner, member, seed):
    chance, path = Random(seed), play(group, players=[LOSER, WINNER]).match.get_absolute_url()
    phones = [Phone(phone(user), user, address, path) for user in (owner, member)]
    points, newcomers = count(10), ["Kim", "Lea"]

    for _step in range(STEPS):
        one = chance.choices(phones, [2, 1])[0]
        step = chance.choices(
            ["save", "network", "login", "reload", "join", "answer", "decide"], [10, 4, 2, 3, 1, 2, 4]
        )[0]
        one.settle()
        if step == "save":
            one.save(next(points))
        elif step == "join" and newcomers and one.is_signed_in:
            one.join(newcomers.pop())
            one.save(next(points))
        elif step == "decide" and one.page.get_by_role("button", name="Mine is the next round").is_visible():
            one.page.get_by_role("button", name="Mine is the next round").click()
        elif step == "answer":
            one.loses_answers = True
        elif step in ("network", "login", "reload"):
            {"network": one.switch_network, "login": one.switch_login, "reload": one.reload}[step]()
        assert max(Counter(stored_points()).values(), default=1) == 1

    for one in phones:
        one.come_back()
    stored, in_view = stored_points(), [each for one in phones for each in one.in_view()]
    assert stored
    assert sorted(stored + in_view) == sorted(each for one in phones for each in one.saved)
    for one in phones:
        assert [each for each in stored if each in one.saved] == [each for each in one.saved if each in stored]
