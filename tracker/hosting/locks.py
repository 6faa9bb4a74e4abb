"""Keeps apart the processes that must not meet. The system frees each lock when its holder dies."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress

from django.conf import settings
from django.db import connection, connections
from filelock import FileLock, Timeout

ADVISORY_KEY = int.from_bytes(b"meldbook")


@contextmanager
def changing_schema() -> Iterator[None]:
    """Waits for any other process that is migrating or restoring."""
    if connection.vendor == "sqlite":
        with FileLock(settings.DATA_DIR / "schema.lock", is_singleton=True):
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [ADVISORY_KEY])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [ADVISORY_KEY])


@contextmanager
def running() -> Iterator[None]:
    """Marks the site as in use, for `is_running`."""
    mark = settings.DATA_DIR / f"running-{os.getpid()}.lock"
    with FileLock(mark), closing(connections.create_connection("default")) as witness:
        if witness.vendor == "postgresql":
            # Other machines cannot see the file, but they can see a connection.
            witness.ensure_connection()
        yield
    with suppress(OSError):
        mark.unlink()


def is_running() -> bool:
    for mark in settings.DATA_DIR.glob("running-*.lock"):
        try:
            with FileLock(mark, blocking=False):
                pass
        except Timeout:
            return True
        mark.unlink(missing_ok=True)
    return connection.vendor == "postgresql" and _has_other_clients()


def _has_other_clients() -> bool:
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
            " AND application_name = current_setting('application_name')"
        )
        return cursor.fetchone() is not None
