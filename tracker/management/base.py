"""What all of Meldbook's commands share."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import Error as DatabaseError

from scoring import ScoringError
from tracker import faults
from tracker.errors import RefusalError
from tracker.hosting import schema


class SiteCommand(BaseCommand):
    """Sets up or migrates the database first, and turns a refusal or an outage into one line."""

    # They load every page and route, which most commands do not need. `meldbook check` runs them.
    requires_system_checks = []
    prepares_database = True

    def execute(self, *args: Any, **options: Any) -> Any:
        with one_line():
            if self.prepares_database:
                schema.prepare()
            return super().execute(*args, **options)


@contextmanager
def one_line() -> Iterator[None]:
    try:
        yield
    except (RefusalError, ScoringError, DatabaseError, OSError) as error:
        raise CommandError(explain(error)) from error


def explain(error: Exception) -> str:
    cause = str(error).strip().partition("\n")[0]
    if faults.is_out_of_room(error):
        return f"There is no room left to write ({cause}). Free some space and try again."
    if faults.is_damage(error):
        return f"The database is damaged ({cause}). Run `meldbook restore` with the latest backup."
    if isinstance(error, DatabaseError):
        return f"The database cannot be used: {cause}"
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}."
    return cause
