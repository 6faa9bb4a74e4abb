"""Fills a running site with one of everything that it can store, for `release.py` to keep."""

import re
from datetime import date, timedelta

import requests

from tests.chats import listening

PASSWORD = "a sample password"
PLAYERS = ["Arta", "Zoë", "प्रिया"]
# Its numbers are read as running totals only because the first import was told so.
RUNNING_TOTALS = "Date,Arta,Besnik\n2024-02-02,10,30\n2024-02-02,25,31\n2024-02-09,4,19\n2024-02-09,40,22\n"


def deal(*entries, **more):
    return {"entries": [{"player": name, **entry} for name, entry in zip(PLAYERS, entries, strict=True)], **more}


WON = {"outcome": "won"}
MATCHES = [
    {
        "variant": "rummikub",
        "rules": {"joker_penalty": 30},
        "rules_name": "Sample rules",
        "note": "Sample data.\nTwo lines.",
        "rounds": [deal(WON, {"hand": "K13 7 J"}, {"points": 9, "adjust": {"amount": -5, "why": "Slow"}})],
        "finished": True,
    },
    {
        "variant": "indian",
        "stakes": {"currency": "INR", "point_value": 50},
        "rounds": [deal({"outcome": "first_drop"}, WON, {"points": 45}, wild="7H")],
        "finished": True,
    },
    {"variant": "zhol", "rules": {"rounds": 1}, "rounds": [deal({"points": 8}, {"points": 40}, {"outcome": "hunt"})]},
    {"variant": "free", "result": [{"player": name, "won": name == "Arta"} for name in PLAYERS]},
    {"variant": "zhol", "rounds": [deal(WON, {"hand": "KS 7H JK"}, {"outcome": "unopened"})]},
]


def family(site):
    """A group with one of everything. Gives its id, the routes that show it, and the links that lead to it."""
    settings = {"name": "Sample family", "timezone": "Asia/Kolkata", "plays_for_stakes": True}
    group = site.api("POST", "groups/", settings)["id"]
    here = f"groups/{group}"
    matches = [
        site.api("POST", f"{here}/matches/", {"players": PLAYERS, "played_at": f"2025-03-1{day}", **match})
        for day, match in enumerate(MATCHES)
    ]
    first, last = (f"matches/{matches[index]['id']}" for index in (0, -1))
    site.api("PUT", f"{last}/rounds/1/", deal(WON, {"points": 12}, {"points": 3}, version=1))
    site.api("PATCH", f"players/{matches[0]['player_ids'][1]}/", {"name": "Zoë B"})
    site.api("POST", f"{here}/house-rules/", {"name": "Sample rules", "variant": "zhol", "rules": {"rounds": 5}})
    days = {"first_day": "2025-03-01", "last_day": "2025-05-31"}
    season = site.api("POST", f"{here}/seasons/", {"name": "Sample spring", **days})["id"]
    site.api("POST", f"{here}/seasons/{season}/lock/")
    links = [site.api("POST", f"{thing}/share/")["url"].removeprefix(site.url) for thing in (first, f"{here}/stats")]
    lists = [f"{here}/{name}/" for name in ("matches", "players", "house-rules", "stats", f"seasons/{season}")]
    table = site.api("POST", f"{last}/table/")["url"].removeprefix(site.url)
    site.api("PATCH", f"{last}/table/rounds/2/", {"entries": [{"player": "Arta", "points": 7}]})
    staked = f"matches/{matches[1]['id']}"
    site.api("POST", f"{staked}/payments/", {"from": "Arta", "to": "Zoë B", "amount": 1000, "currency": "INR"})
    night = site.api("POST", f"{here}/nights/", {"variant": "indian", "players": PLAYERS, "rotations": 2})["id"]
    site.api("POST", f"nights/{night}/rotations/", {})
    return group, [*lists, f"{last}/history/", f"{staked}/settlement/", f"nights/{night}/"], [*links, table]


def club(site):
    """An import of enough matches for the statistics to keep a checkpoint, and for an export to be a job."""
    rows = [f"{date(2024, 1, 1) + timedelta(days=n)},{n % 7 * 2 - 7},{7 - n % 7 * 2}" for n in range(160)]
    upload = {"text": "\n".join(["Date,Ida,Jon", *rows]), "choices": {"variant": "rummikub"}, "publish": True}
    here = f"groups/{site.new_group()}"
    assert site.api("POST", f"{here}/imports/", upload)["stage"] == "imported"
    return here, [f"{here}/stats/", f"{here}/imports/"]


def pair(arta, besnik):
    return {"entries": [{"player": "Arta", **arta}, {"player": "Besnik", **besnik}]}


CAFE_MATCHES = {
    "gin": [
        pair({"outcome": "knock", "points": 4}, {"points": 30}),
        pair({"outcome": "void"}, {"outcome": "void"}),
        pair({"outcome": "gin"}, {"points": 61}),
    ],
    "rummy-500": [pair({"outcome": "won", "melded": 85}, {"melded": 40, "hand": "KS 7H JK"})],
    "five-crowns": [pair({"hand": "9X Q★ JK"}, WON), pair(WON, {"points": 0})],
}


def cafe(site):
    """A second group, with the other games, a season's links, a remembered import and a channel."""
    group = site.api("POST", "groups/", {"name": "Sample cafe"})["id"]
    here = f"groups/{group}"
    for day, (variant, rounds) in enumerate(CAFE_MATCHES.items()):
        match = {"variant": variant, "players": ["Arta", "Besnik"], "rounds": rounds, "finished": True}
        site.api("POST", f"{here}/matches/", match | {"played_at": f"2025-06-1{day}"})
    days = {"first_day": "2025-06-01", "last_day": "2025-08-31"}
    season = f"{here}/seasons/" + site.api("POST", f"{here}/seasons/", {"name": "Sample summer", **days})["id"]
    site.api("POST", f"{season}/lock/")
    shared = (season, f"{season}/standings")
    links = [site.api("POST", f"{thing}/share/")["url"].removeprefix(site.url) for thing in shared]
    choices = {"variant": "free", "values": "running_totals", "best": "lowest"}
    upload = site.api("POST", f"{here}/imports/", {"text": RUNNING_TOTALS, "choices": choices, "publish": True})
    assert upload["stage"] == "imported", upload
    # Every match of this group is long past, so nothing more is ever sent to this address.
    with listening() as chat:
        channel = site.api("POST", f"{here}/channels/", {"name": "Sample chat", "url": f"json://{chat.place}/sample"})
        site.api("POST", f"channels/{channel['id']}/test/")
    lists = [f"{here}/{name}/" for name in ("matches", "players", "stats", "imports", "channels")]
    return group, [*lists, f"{season}/", f"{season}/review/"], links


class Browser(requests.Session):
    """Keeps cookies and posts forms."""

    def __init__(self, site, cookies=()):
        super().__init__()
        self.site = site
        self.cookies.update(dict(cookies))

    def open(self, path):
        return self.get(self.site.url + path, timeout=60)

    def submit(self, path, **fields):
        fields["csrfmiddlewaretoken"] = self.cookies["csrftoken"]
        response = self.post(self.site.url + path, fields, timeout=60)
        assert response.ok, f"{response.status_code} {path}"
        return response

    def sign_in(self):
        self.open("/accounts/login/")
        self.submit("/accounts/login/", login="sample", password=PASSWORD)
        return self


def guest_at(site, table):
    """A phone that has taken a seat at the live table."""
    phone = Browser(site)
    phone.open(table)
    key = {"Guest-Key": phone.cookies["phone"]}
    site.api("PUT", f"tables/{table.split('/')[2]}/seat/", {"name": PLAYERS[2]}, headers=key)
    return phone


def second_device(member):
    """Signed in with a code from the member's first."""
    device = Browser(member.site)
    link = re.search(r"/accounts/code/[\w-]+/", member.submit("/accounts/devices/add/").text)[0]
    device.open(link)
    device.submit(link)
    return device


def token_for(member, group):
    """Read-only, and for this group alone."""
    page = member.submit("/accounts/tokens/", name="Sample bot", group=group, read_only="on")
    return re.search(r"meld_[\w-]{20,}", page.text)[0]


def invitation_to(site, group):
    return site.api("POST", f"groups/{group}/invitations/", {"uses": 2})["url"].removeprefix(site.url)


def export_job(member, here):
    return member.submit(f"/{here}/exports/", format="csv").url.split("/")[-2]
