"""The secret key: the operator's, or one made on the first start and kept in the data folder."""

import os
import secrets

from django.core.exceptions import ImproperlyConfigured

from tracker.settings.environment import DATA_DIR


def _kept_key() -> str:
    file = DATA_DIR / "secret-key"
    try:
        if not file.exists() or not file.stat().st_size:
            # Appending lets processes that start together agree: the first line wins.
            with os.fdopen(os.open(file, os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o600), "w") as lines:
                print(secrets.token_urlsafe(50), file=lines)
        return file.read_text(encoding="utf-8").partition("\n")[0]
    except OSError as error:
        raise ImproperlyConfigured(f"The secret key cannot be kept in {file} ({error.strerror}).") from error


# Not through `env`, which takes a leading "$" for the name of another variable.
SECRET_KEY = os.environ.get("MELDBOOK_SECRET_KEY") or _kept_key()
