from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from tracker.hosting import backups
from tracker.management.base import SiteCommand


class Command(SiteCommand):
    help = "Writes the whole site to one SQLite file. Safe while the site runs."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        backups.write(file)
        self.stdout.write(f"Backed up to {file}.")
