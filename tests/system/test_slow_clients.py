import json
import time
from contextlib import ExitStack
from http.client import HTTPResponse
from select import select

import psutil
import pytest
import requests

from tests.services import wait_for
from tests.system.clients import connect, half_sent, head, never_reading, plotly_path
from tests.system.writers import Writer, new_match

STALL = 2


@pytest.fixture
def impatient(sqlite_site):
    sqlite_site.env["MELDBOOK_STALL_SECONDS"] = str(STALL)
    sqlite_site.serve("--workers", "1")
    return sqlite_site


def open_connections(site):
    found = (each for process in site.processes[-1].children() for each in process.net_connections())
    return sum(each.status == psutil.CONN_ESTABLISHED and each.laddr.port == site.port for each in found)


def reply_on(client):
    reply = HTTPResponse(client)
    reply.begin()
    return reply


def test_rounds_are_saved_while_400_clients_stall_even_with_the_open_files_of_a_mac(sqlite_site):
    start = "import resource as r, tracker.__main__ as m; r.setrlimit(r.RLIMIT_NOFILE, (256, 4096)); m.main()"
    sqlite_site.env["MELDBOOK_STALL_SECONDS"] = "600"
    sqlite_site.await_server(
        sqlite_site.start("python", "-c", start, "serve", "--port", sqlite_site.port, "--workers=1")
    )
    writer, plotly = Writer(sqlite_site, sqlite_site.new_group()), plotly_path(sqlite_site)

    with ExitStack() as clients:
        for _ in range(200):
            clients.enter_context(half_sent(sqlite_site))
            reader = clients.enter_context(never_reading(sqlite_site, plotly))

        assert [writer.save().status_code for _ in range(3)] == [200] * 3
        assert open_connections(sqlite_site) >= 400
        assert len(reply_on(reader).read()) > 4_000_000
    assert "Traceback" not in sqlite_site.log


def test_every_kind_of_stalled_connection_is_dropped(impatient):
    plotly = plotly_path(impatient)
    with ExitStack() as clients:
        for client in [connect(impatient), connect(impatient, b"GET / HT"), half_sent(impatient)]:
            clients.enter_context(client)
        reader = clients.enter_context(never_reading(impatient, plotly))
        assert reader.recv(12) == b"HTTP/1.1 200"

        wait_for(lambda: open_connections(impatient) == 0, "the connections to be dropped")
    assert "Traceback" not in impatient.log


def test_a_slow_upload_of_25_mb_and_a_slow_download_both_arrive(impatient):
    rows = b"Ida,Jon\n0,1\n".ljust(25_000_000)
    body = b'--x\r\nContent-Disposition: form-data; name="file"; filename="a.csv"\r\n\r\n' + rows + b"\r\n--x--\r\n"
    headers = {"Authorization": f"Bearer {impatient.token}", "Content_Type": "multipart/form-data; boundary=x"}
    route, plotly = f"/api/v1/groups/{impatient.new_group()}/imports/", plotly_path(impatient)

    with (
        connect(impatient, head("POST", route, Content_Length=len(body), **headers)) as sender,
        never_reading(impatient, plotly) as reader,
    ):
        download, received = reply_on(reader), 0
        for start in range(0, len(body), 2_000_000):
            time.sleep(STALL / 5)
            sender.sendall(body[start : start + 2_000_000])
            received += len(download.read(300_000))

        assert received + len(download.read()) == int(download.headers["Content-Length"])
        assert reply_on(sender).status == 201


def test_a_client_that_waits_for_the_server_is_not_taken_for_stalled(impatient):
    writer = Writer(impatient, impatient.new_group())
    hold = "import sqlite3, time; d = sqlite3.connect('data/meldbook.sqlite3', 60); d.execute('BEGIN IMMEDIATE')"
    impatient.start("python", "-c", f"{hold}; print('held', flush=True); time.sleep({STALL * 2})")
    wait_for(lambda: "held" in impatient.log, "the other writer")

    assert writer.save().status_code == 200


def test_what_is_too_large_is_refused_without_waiting_for_it(impatient):
    data, upload = "application/json", "multipart/form-data; boundary=x"
    for request, status in [
        (head("POST", "/api/v1/score/", Content_Type=data, Content_Length=5_000_000), 413),
        (head("POST", "/accounts/login/", Content_Type=upload, Content_Length=10**9), 413),
        (b"GET / HTTP/1.1\r\nCookie: " + b"a" * 66_000, 431),
    ]:
        with connect(impatient, request) as client:
            assert reply_on(client).status == status


def test_uploads_that_never_end_cannot_fill_the_disk_or_stop_a_save(sqlite_site):
    start = "import tracker.hosting.gateway as g, tracker.__main__ as m; g.MOST_WAITING_BYTES = 250_000; m.main()"
    sqlite_site.await_server(
        sqlite_site.start("python", "-c", start, "serve", "--port", sqlite_site.port, "--workers=1")
    )
    upload = head("POST", "/accounts/login/", Content_Type="multipart/form-data; boundary=x", Content_Length=200_000)
    writer = Writer(sqlite_site, sqlite_site.new_group())

    with ExitStack() as clients:
        both = [clients.enter_context(connect(sqlite_site, upload + b" " * 125_001)) for _ in range(2)]
        (refused,), _writable, _failed = select(both, [], [], 60)
        assert (reply_on(refused).status, writer.save().status_code) == (503, 200)
        both.remove(refused)
        # Only spaces are no form, but the server has taken them.
        both[0].sendall(b" " * 74_999)
        assert reply_on(both[0]).status == 400
    with connect(sqlite_site, upload + b" " * 200_000) as later:
        assert reply_on(later).status == 400
    assert "Traceback" not in sqlite_site.log


def test_a_streamed_export_arrives_whole_and_a_connection_serves_many_requests(impatient):
    group = impatient.new_group()
    matches = {new_match(impatient, group, 2) for _ in range(3)}

    with requests.Session() as browser:
        browser.headers["Authorization"] = f"Bearer {impatient.token}"
        assert browser.head(f"{impatient.url}/healthz").content == b""
        exported = browser.get(f"{impatient.url}/api/v1/groups/{group}/export/?format=json")

    assert "Content-Length" not in exported.headers
    assert {match["id"] for match in exported.json()["matches"]} == matches


def test_an_offer_of_http_2_keeps_its_body_and_an_address_may_hold_plain_accents(impatient):
    group, login = impatient.new_group(), {"Authorization": f"Bearer {impatient.token}"}
    body = json.dumps({"name": "Dritë"}, ensure_ascii=False).encode()
    offer = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": "AAEAAEAA"}
    route, content = f"/api/v1/groups/{group}/players/", {"Content_Type": "application/json"}
    impatient.api("POST", f"groups/{group}/players/", {"name": "Ida"})

    with connect(
        impatient, head("POST", route, Content_Length=len(body), **content, **login, **offer) + body
    ) as client:
        assert json.load(reply_on(client)).get("name") == "Dritë"
        client.sendall(head("GET", f"{route}?page_size=1&note=Dritë", **login))
        assert "note=Drit%C3%AB" in json.load(reply_on(client))["next"]
