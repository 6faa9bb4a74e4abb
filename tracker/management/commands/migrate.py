from typing import Any

from django.core.management import call_command
from django.core.management.commands import migrate

from tracker.hosting import locks


class Command(migrate.Command):
    """Django's own, but one at a time, and with the cache's table."""

    def handle(self, *args: Any, **options: Any) -> None:
        with locks.changing_schema():
            super().handle(*args, **options)
            call_command("createcachetable", database=options["database"], verbosity=0)
