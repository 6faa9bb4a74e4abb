"""Static files are served from where they are installed, under a prefix that changes whenever one of them does."""

import hashlib
from importlib.metadata import distribution, version
from pathlib import Path

# Importing plotly would slow every start.
STATICFILES_DIRS = [("plotly", str(distribution("plotly").locate_file("plotly/package_data")))]


def _fingerprint() -> str:
    digest = hashlib.sha256(" ".join(map(version, ["django-htmx", "drf-spectacular-sidecar", "plotly"])).encode())
    for file in sorted((Path(__file__).parent.parent / "static").rglob("*")):
        if file.is_file():
            digest.update(file.name.encode() + file.read_bytes())
    return digest.hexdigest()[:10]


# One prefix for all, since ES modules import each other by relative path.
STATIC_URL = f"/static/{_fingerprint()}/"
WHITENOISE_USE_FINDERS = True
WHITENOISE_IMMUTABLE_FILE_TEST = "^/static/"
WHITENOISE_MIMETYPES = {".webmanifest": "application/manifest+json"}
