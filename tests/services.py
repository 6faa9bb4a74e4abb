"""Real PostgreSQL and Redis servers on loopback, for the tests and the benchmarks."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

import psutil
import psycopg
import redis


class MissingProgramError(Exception):
    """Skips the test that needs the program."""


def program(name, *places):
    found = shutil.which(name) or shutil.which(name, path=os.pathsep.join(map(str, places)))
    if not found:
        raise MissingProgramError(f"{name} is not installed")
    return Path(found)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_for(condition, what, seconds=60, ignoring=()):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(*ignoring):
            if value := condition():
                return value
        time.sleep(0.05)
    raise TimeoutError(f"Waited {seconds} s for {what}.")


class Service:
    def __enter__(self):
        # Not pytest's tmp_path, whose parent only root may enter.
        self.folder = Path(tempfile.mkdtemp(prefix="meldbook-service-"))
        self.port = free_port()
        self.install()
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def install(self):
        pass


class Postgres(Service):
    def __init__(self, *, durable=False):
        self.programs = program("initdb", *sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)).parent
        # PostgreSQL refuses to run as root.
        self.user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        self.fsync = "on" if durable else "off"
        self.numbers = count(1)

    def install(self):
        if self.user:
            shutil.chown(self.folder, self.user)
        self._run("initdb", "--username=meldbook", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync")
        with (self.folder / "postgresql.conf").open("a", encoding="utf-8") as conf:
            conf.write(f"port={self.port}\nlisten_addresses='127.0.0.1'\nunix_socket_directories=''\n")
            conf.write(f"fsync={self.fsync}\n")

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log=log")

    def stop(self):
        if (self.folder / "postmaster.pid").exists():
            self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def new_database(self, like="template1"):
        """The address of a new database: empty, or a copy of the one at `like`."""
        server, name = f"postgres://meldbook@127.0.0.1:{self.port}", f"site{next(self.numbers)}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {like.rpartition('/')[2]}")
        return f"{server}/{name}"

    def _run(self, name, *arguments):
        command = [self.programs / name, "--pgdata", self.folder, *arguments]
        subprocess.run(command, user=self.user, cwd=self.folder, check=True, stdout=subprocess.DEVNULL)


class Redis(Service):
    def __init__(self):
        self.program = program("redis-server")

    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def start(self):
        command = [self.program, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.process = psutil.Popen(command, cwd=self.folder, stdout=subprocess.DEVNULL)
        wait_for(lambda: self.ask("PING"), "Redis", ignoring=[redis.ConnectionError])

    def stop(self):
        with suppress(psutil.NoSuchProcess):
            self.process.kill()
        self.process.wait()

    def freeze(self):
        self.process.suspend()

    def thaw(self):
        self.process.resume()

    def empty(self):
        self.ask("FLUSHALL")

    def ask(self, command):
        with redis.Redis.from_url(self.url) as client:
            return client.execute_command(command)
