import os
import re
import secrets
import signal
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import psutil
import pytest
import requests

from tests.services import wait_for
from tests.system.site import is_alive, worker_of


def printed(site):
    return wait_for(lambda: "Ctrl+C" in site.log and site.log, "the greeting")


def test_a_first_start_sets_everything_up_and_keeps_to_this_machine(empty_site):
    server = empty_site.serve()

    link = re.search(r"first account.*(http://localhost:\d+/\S+)", printed(empty_site))[1]
    assert "password" in requests.get(link, timeout=30).text
    assert "--lan" in empty_site.log
    web = next(child for child in server.children() if "work" not in child.cmdline())
    assert {found.laddr.ip for found in web.net_connections() if found.status == "LISTEN"} == {"127.0.0.1"}
    assert requests.get(empty_site.url, headers={"Host": "evil.example"}, timeout=30).status_code == 400
    assert "another program is using it" in empty_site.refusal("serve", "--port", empty_site.port)

    empty_site.await_health()
    wait_for(lambda: list(empty_site.data.glob("backups/nightly-*")), "the overdue backup")


def test_a_site_without_an_administrator_is_told_how_to_get_one(sqlite_site):
    with closing(sqlite3.connect(next(sqlite_site.data.glob("*.sqlite3")))) as database, database:
        database.execute("UPDATE tracker_user SET is_administrator = 0")

    sqlite_site.serve()

    assert "This site has no administrator. Run: meldbook admin USERNAME" in printed(sqlite_site)


def test_on_a_home_network_it_shows_a_code_and_answers_to_the_names_it_prints(sqlite_site):
    sqlite_site.serve("--lan")

    hosts = re.findall(r"http://([^/]+)/", printed(sqlite_site))

    assert "█" in sqlite_site.log
    assert "meldbook admin" not in sqlite_site.log
    assert hosts[-1].endswith(f".local:{sqlite_site.port}")
    assert all(requests.get(f"{sqlite_site.url}/healthz", headers={"Host": host}, timeout=30).ok for host in hosts)


def test_the_demo_signs_you_in_to_a_sample_group_and_keeps_nothing(empty_site):
    (temporary := empty_site.folder / "temporary").mkdir()
    empty_site.env |= {"TMPDIR": str(temporary), "DATABASE_URL": "not even read"}
    server = empty_site.serve("--demo")

    link = re.search(r"sample group.*(http://\S+)", printed(empty_site))[1]
    with requests.Session() as browser:
        page = browser.get(link, timeout=30)
        if "csrftoken" in browser.cookies and "sessionid" not in browser.cookies:
            browser.post(page.url, {"csrfmiddlewaretoken": browser.cookies["csrftoken"]}, timeout=30)
        groups = browser.get(f"http://localhost:{empty_site.port}/api/v1/groups/", timeout=30).json()
    server.terminate()

    assert [group["is_sample"] for group in groups["results"]] == [True]
    assert server.wait(30) == 0
    assert not empty_site.data.exists()
    assert not list(temporary.iterdir())


def test_serve_replaces_a_dead_worker_and_leaves_nothing_behind_when_killed(sqlite_site):
    server = sqlite_site.serve("--workers", "2")
    first = worker_of(server)
    first.kill()
    wait_for(lambda: worker_of(server) != first, "another worker")
    children = server.children()

    server.kill()

    assert len(children) == 3
    wait_for(lambda: not any(map(is_alive, children)), "the children to end")


@pytest.mark.parametrize("ending", ["the terminal closes", "Ctrl+C"])
def test_nothing_is_left_serving_when_its_terminal_ends_it(sqlite_site, ending):
    keyboard, terminal = os.openpty()
    # As a shell starts it: in the foreground of a terminal.
    start = "import os, tracker.__main__ as m; os.login_tty(0); m.main()"
    command = [sqlite_site.programs / "python", "-c", start, "serve", "--port", str(sqlite_site.port)]
    server = psutil.Popen(
        command, env=sqlite_site.env, cwd=sqlite_site.folder, stdin=terminal, stdout=subprocess.DEVNULL
    )
    sqlite_site.processes.append(server)
    os.close(terminal)
    sqlite_site.await_server(server)
    family = [worker_of(server), *server.children()]

    with os.fdopen(keyboard, "wb", buffering=0) as window:
        if ending == "Ctrl+C":
            window.write(b"\x03")
            server.wait(30)

    assert server.wait(30) == 0
    assert not any(map(is_alive, family))
    sqlite_site.serve()


def test_under_nohup_it_outlives_the_terminal(sqlite_site):
    start = "import signal, tracker.__main__ as m; signal.signal(signal.SIGHUP, signal.SIG_IGN); m.main()"
    server = sqlite_site.await_server(sqlite_site.start("python", "-c", start, "serve", "--port", sqlite_site.port))
    first = worker_of(server)

    server.send_signal(signal.SIGHUP)
    first.kill()

    wait_for(lambda: worker_of(server) != first, "another worker")
    assert sqlite_site.new_group()


def test_of_two_that_start_together_one_serves_and_the_other_says_why_not(sqlite_site):
    both = [sqlite_site.start("meldbook", "serve", "--port", sqlite_site.port) for _ in range(2)]

    wait_for(lambda: any(each.poll() is not None for each in both), "one to give up", 120)

    [survivor] = [each for each in both if each.poll() is None]
    sqlite_site.await_server(survivor)
    assert "another program is using it" in sqlite_site.log


def test_a_web_process_that_dies_is_replaced(sqlite_site):
    server = sqlite_site.serve("--workers", "1")
    worker = worker_of(server)
    [web] = [child for child in server.children() if child != worker]

    web.kill()

    assert sqlite_site.new_group()


def test_the_given_address_and_port_are_printed_and_put_in_links(sqlite_site):
    sqlite_site.serve("--address", "127.0.0.9", "--host", "127.0.0.1")
    here = f"127.0.0.9:{sqlite_site.port}"

    assert f"On phones, open http://{here}/" in printed(sqlite_site)
    assert requests.get(f"{sqlite_site.url}/healthz", headers={"Host": here}, timeout=30).ok
    assert sqlite_site.run("password", "ida").startswith(f"http://{here}/accounts/")
    assert "--address" in sqlite_site.refusal("serve", "--address", "laptop")


def test_a_link_for_a_new_password_has_the_port_that_is_served(sqlite_site):
    sqlite_site.serve()

    link = sqlite_site.run("password", "ida")

    assert link.startswith(f"http://localhost:{sqlite_site.port}/")
    assert 'type="password"' in requests.get(link, timeout=30).text


def test_behind_https_the_deployment_check_is_clean_and_cookies_are_secure(sqlite_site):
    sqlite_site.env["MELDBOOK_URL"] = "https://scores.example.org"
    assert sqlite_site.run("check", "--deploy", "--fail-level=DEBUG").endswith("no issues (0 silenced).")
    sqlite_site.serve()

    def get(**headers):
        return requests.get(f"{sqlite_site.url}/accounts/login/", headers=headers, allow_redirects=False, timeout=30)

    proxied = get(**{"Host": "scores.example.org", "X-Forwarded-Proto": "https", "X-Forwarded-For": "127.0.0.9"})
    assert proxied.status_code == 200
    assert "Secure" in proxied.headers["Set-Cookie"]
    assert get().headers["Location"] == "https://scores.example.org/accounts/login/"


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_commands_that_start_together_set_the_database_up_once(empty_site, database, request):
    if database == "postgresql":
        empty_site.env["DATABASE_URL"] = request.getfixturevalue("postgres").new_database()

    with ThreadPoolExecutor() as pool:
        tokens = set(pool.map(lambda name: empty_site.run("token", name, "--create"), ["ida", "jon"]))

    assert len(tokens) == 2


@pytest.mark.parametrize(
    ("name", "value", "advice"),
    [
        ("MELDBOOK_URL", "scores.example.org", "MELDBOOK_URL must be"),
        ("MELDBOOK_URL", "https://example.org/scores", "with no path"),
        ("MELDBOOK_BACKUPS_KEPT", "many", "whole number"),
        ("MELDBOOK_DATA_DIR", str(Path(__file__) / "data"), "cannot be made"),
        ("DATABASE_URL", "mysql://127.0.0.1/scores", "DATABASE_URL must look like"),
        ("REDIS_URL", "127.0.0.1", "REDIS_URL must look like"),
        ("MELDBOOK_EMAIL_URL", "127.0.0.1", "MELDBOOK_EMAIL_URL must look like"),
    ],
)
def test_a_wrong_setting_is_named_in_one_line(empty_site, name, value, advice):
    empty_site.env[name] = value

    assert advice in empty_site.refusal("token", "ida")


@pytest.mark.parametrize(
    ("name", "scheme", "start"),
    [("DATABASE_URL", "postgres", "a/"), ("DATABASE_URL", "postgres", "12/"), ("MELDBOOK_EMAIL_URL", "smtp", "a/")],
)
def test_a_slash_in_a_password_is_named_without_the_password(empty_site, name, scheme, start):
    rest = secrets.token_hex()
    empty_site.env[name] = f"{scheme}://localhost:{start}{rest}@127.0.0.1:{empty_site.port}/meldbook"

    line = empty_site.refusal("token", "ida")

    assert (name in line, "%2F" in line, rest in line) == (True, True, False)


def test_a_read_only_data_folder_is_named(empty_site):
    empty_site.data.mkdir(mode=0o500)
    # Root may write anywhere, so it first becomes nobody.
    start = "import os, tracker.__main__ as m; os.getuid() or os.setresuid(65534, 0, 0); m.main()"

    assert empty_site.start("python", "-c", start, "token", "ida").wait(60) == 1
    assert f"The data folder {empty_site.data} is read-only" in empty_site.log


def test_a_database_that_is_not_there_is_named_in_one_line_without_its_password(empty_site):
    password = secrets.token_hex()
    empty_site.env["DATABASE_URL"] = f"postgres://meldbook:{password}@127.0.0.1:{empty_site.port}/meldbook"

    line = empty_site.refusal("serve")

    assert "The database cannot be used" in line
    assert password not in line


@pytest.mark.parametrize("arguments", [["token"], ["serve", "--port", "x"], ["export", "--format=pdf"]])
def test_a_wrong_flag_is_named_in_one_line(empty_site, arguments):
    assert f"meldbook {arguments[0]} --help" in empty_site.refusal(*arguments)


def test_any_name_can_be_printed_into_a_pipe_as_windows_makes_them(sqlite_site):
    sqlite_site.env["PYTHONIOENCODING"] = "cp1252"

    assert "प्रिया" in sqlite_site.run("demo", "--matches=1", "--user=प्रिया")


def test_settings_are_taken_as_they_are_written(sqlite_site):
    sqlite_site.env |= {"MELDBOOK_SECRET_KEY": "$starts-like-a-variable", "MELDBOOK_HOSTS": "one.test, two.test"}

    shown = sqlite_site.run("diffsettings")

    assert "SECRET_KEY = '$starts-like-a-variable'" in shown
    assert "'one.test', 'two.test'" in shown


def test_a_body_sent_in_chunks_is_read(sqlite_site):
    sqlite_site.serve()
    group = f"groups/{sqlite_site.new_group()}/"

    def patch(*chunks):
        return sqlite_site.request("PATCH", group, data=iter(chunks), headers={"Content-Type": "application/json"})

    assert patch(b'{"name": ', b'"Big club"}').json()["name"] == "Big club"
    assert patch(b" " * 5_000_000, b"{}").status_code == 413


def test_it_serves_where_processes_are_spawned_as_on_windows_and_macos(sqlite_site):
    start = "import multiprocessing, tracker.__main__ as m; multiprocessing.set_start_method('spawn'); m.main()"

    sqlite_site.await_server(sqlite_site.start("python", "-c", start, "serve", "--port", sqlite_site.port))

    assert sqlite_site.new_group()


def test_the_bare_command_lists_meldbooks_own(empty_site):
    listed = empty_site.run()
    assert ("serve     Serves the site." in listed, "flush" in listed) == (True, False)


def test_it_forks_its_own_web_processes_where_python_would_start_a_fork_server(sqlite_site):
    start = "import multiprocessing, tracker.__main__ as m; multiprocessing.set_start_method('forkserver'); m.main()"
    server = sqlite_site.await_server(sqlite_site.start("python", "-c", start, "serve", "--port", sqlite_site.port))
    worker = worker_of(server)

    assert {tuple(child.cmdline()) for child in server.children() if child != worker} == {tuple(server.cmdline())}
