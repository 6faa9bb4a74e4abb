"""SQLite in the data folder, or the PostgreSQL that DATABASE_URL names."""

from importlib.util import find_spec
from typing import Any

from django.core.exceptions import ImproperlyConfigured

from tracker.settings.environment import DATA_DIR, env, url

SQLITE = {
    "ENGINE": "django.db.backends.sqlite3",
    "NAME": DATA_DIR / "meldbook.sqlite3",
    "CONN_MAX_AGE": None,
    "OPTIONS": {
        # A deferred transaction that turns into a write fails at once when another writer came first.
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        # On macOS, only `fullfsync` gets a write past the disk's own cache.
        "init_command": (
            "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON; PRAGMA journal_size_limit=16000000"
        ),
    },
}


def _postgresql(address: str) -> dict[str, Any]:
    if not address.startswith(("postgres://", "postgresql://")):
        raise ImproperlyConfigured("DATABASE_URL must look like postgres://USER:PASSWORD@HOST:5432/NAME.")
    if not find_spec("psycopg"):
        raise ImproperlyConfigured('PostgreSQL needs the "postgres" extra: run pip install ".[postgres]" in the clone.')
    config = env.db_url_config(address)
    options = {"connect_timeout": 5, "application_name": "meldbook", **config.get("OPTIONS", {})}
    # The health check lets the first request after a restart of PostgreSQL succeed.
    return {**config, "OPTIONS": options, "CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True}


_url = url("DATABASE_URL")
DATABASES: dict[str, dict[str, Any]] = {"default": _postgresql(_url) if _url else dict(SQLITE)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Neither is in Redis, which may be down.
CACHES = {
    # allauth counts failed logins here, across processes.
    "default": {
        "BACKEND": "django.core.cache.backends.db.DatabaseCache",
        "LOCATION": "cache",
        "OPTIONS": {"MAX_ENTRIES": 10_000},
    },
    "memory": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "LOCATION": "memory",
        # Parts of the pages of live tables, for a club of 200 phones.
        "OPTIONS": {"MAX_ENTRIES": 1500},
    },
    "rates": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "LOCATION": "rates",
        "OPTIONS": {"MAX_ENTRIES": 10_000},
    },
}
