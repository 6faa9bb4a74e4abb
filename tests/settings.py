"""The site's settings, kept away from the user's own data and servers."""

import atexit
import os
import shutil
import tempfile

for name in list(os.environ):
    if name.startswith(("MELDBOOK_", "DATABASE_URL", "REDIS_URL")) and not name.startswith("MELDBOOK_TEST_"):
        del os.environ[name]

os.environ["MELDBOOK_DATA_DIR"] = tempfile.mkdtemp(prefix="meldbook-tests-")
atexit.register(shutil.rmtree, os.environ["MELDBOOK_DATA_DIR"], ignore_errors=True)
if os.environ.get("MELDBOOK_TEST_POSTGRES"):
    # tests/plugin.py starts the server and fills in its port.
    os.environ["DATABASE_URL"] = "postgres://meldbook@127.0.0.1:1/postgres"

from tracker.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

_database = DATABASES["default"]  # noqa: F405
# The live server makes a thread for each connection, and each would keep the database open.
_database["CONN_MAX_AGE"] = 0
if "sqlite" in _database["ENGINE"]:
    # On disk, so that those threads each get a connection of their own.
    _database["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}  # noqa: F405
