"""A site of real processes, driven as its operator and its API's callers would."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil
import requests

from tests.services import free_port, wait_for

ROOT = Path(__file__).resolve().parents[2]
SETTINGS = ("MELDBOOK_", "DATABASE_URL", "REDIS_URL", "DJANGO_", "PYTEST_", "PYTHONPATH", "PYTHONDONTWRITEBYTECODE")


class Site:
    def __init__(self, folder, token="", programs=Path(sys.executable).parent, **settings):
        self.folder, self.token, self.programs = folder, token, programs
        self.data = folder / "data"
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(SETTINGS)}
        self.env |= {"MELDBOOK_DATA_DIR": str(self.data), "PYTHONUTF8": "1", **settings}
        self.processes = []
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "log").touch()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    @property
    def log(self):
        return (self.folder / "log").read_text(encoding="utf-8")

    def attempt(self, *arguments, **options):
        command = [self.programs / "meldbook", *map(str, arguments)]
        return subprocess.run(
            command, env=self.env, cwd=self.folder, capture_output=True, encoding="utf-8", timeout=300, **options
        )

    def run(self, *arguments):
        """What the command printed."""
        ran = self.attempt(*arguments)
        assert ran.returncode == 0, ran.stdout + ran.stderr
        return ran.stdout.strip()

    def refusal(self, *arguments, **options):
        """The one line with which the command failed."""
        ran = self.attempt(*arguments, **options)
        assert ran.returncode != 0, ran.stdout
        assert len(ran.stderr.splitlines()) == 1, ran.stderr
        return ran.stderr

    def start(self, program, *arguments, **settings):
        command = [self.programs / program, *map(str, arguments)]
        with (self.folder / "log").open("ab") as log:
            streams = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
            self.processes.append(psutil.Popen(command, env=self.env | settings, cwd=self.folder, **streams))
        return self.processes[-1]

    def serve(self, *flags):
        return self.await_server(self.start("meldbook", "serve", "--port", self.port, *flags))

    def await_server(self, server):
        def answers():
            assert server.poll() is None, self.log
            return requests.get(f"{self.url}/healthz", timeout=30).ok

        wait_for(answers, "the server", 120, ignoring=[requests.ConnectionError])
        return server

    def celery(self):
        """Starts beat and a worker, and gives the worker."""
        self.start("celery", "--app", "tracker", "beat")
        return self.celery_worker()

    def celery_worker(self):
        flags = ["--concurrency=1", "--without-gossip", "--without-mingle"]
        return self.start("celery", "--app", "tracker", "worker", *flags)

    def stop(self):
        for process in self.processes:
            kill(process)

    def request(self, method, route, body=None, **options):
        headers = {"Authorization": f"Bearer {self.token}", **options.pop("headers", {})}
        return requests.request(method, f"{self.url}/api/v1/{route}", json=body, headers=headers, timeout=60, **options)

    def api(self, method, route, body=None, **options):
        response = self.request(method, route, body, **options)
        assert response.ok, f"{response.status_code} {response.text[:500]}\n{self.log}"
        return response.json()

    def listed(self, route):
        """Every page of a list."""
        page = self.api("GET", route, params={"page_size": 200})
        rows = page["results"]
        while page["next"]:
            page = self.api("GET", page["next"].partition("/api/v1/")[2])
            rows += page["results"]
        return rows

    def health(self):
        return requests.get(f"{self.url}/healthz", timeout=30).json()

    def await_health(self):
        wait_for(lambda: self.health()["status"] == "ok", "every part to work", 120)

    def new_group(self):
        return self.api("POST", "groups/", {"name": "Sample club"})["id"]


def worker_of(server):
    def find():
        return next((child for child in server.children() if is_alive(child) and "work" in child.cmdline()), None)

    return wait_for(find, "the worker")


def kill(process):
    """Ends a process and its children as a power cut would."""
    with suppress(psutil.NoSuchProcess):
        process.suspend()
        family = [process, *process.children(recursive=True)]
        for member in family:
            with suppress(psutil.NoSuchProcess):
                member.kill()
        wait_for(lambda: not any(map(is_alive, family)), "killed processes to end")
    process.wait()


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False
