from typing import Any

from django.conf import settings
from django.core.management.commands import makemessages


class Command(makemessages.Command):
    """Django's command with this project's choices, so that `make messages` and the tests collect alike."""

    def handle(self, *args: Any, **options: Any) -> None:
        options |= {
            "locale": [code for code, _name in settings.LANGUAGES if code != settings.LANGUAGE_CODE],
            "ignore_patterns": ["benchmarks", "docs", "tests"],
            # Line numbers would change the catalogues with every edit.
            "add_location": "file",
            "no_wrap": True,
            "no_obsolete": True,
        }
        super().handle(*args, **options)
