"""The site's settings, kept away from the user's own data."""

import atexit
import os
import shutil
import tempfile

os.environ["MELDBOOK_DATA_DIR"] = tempfile.mkdtemp(prefix="meldbook-tests-")
atexit.register(shutil.rmtree, os.environ["MELDBOOK_DATA_DIR"], ignore_errors=True)

from tracker.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# On disk, so that the live server's threads each get a connection of their own.
DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}  # noqa: F405
