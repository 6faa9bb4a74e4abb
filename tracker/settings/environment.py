"""What the machine and its operator tell us."""

from pathlib import Path

import environ
from platformdirs import user_data_path

env = environ.Env()

DATA_DIR = Path(env.str("MELDBOOK_DATA_DIR", "") or user_data_path("meldbook", appauthor=False)).resolve()
PUBLIC_URL: str = env.str("MELDBOOK_URL", "").rstrip("/")
