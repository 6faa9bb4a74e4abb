import re
from collections.abc import Mapping
from typing import IO, Any

from django.utils.translation import gettext as _
from rest_framework.exceptions import ParseError
from rest_framework.parsers import JSONParser

from tracker.errors import RefusalError

# JSON can spell these, but PostgreSQL cannot store a null, nor UTF-8 half of a surrogate pair.
UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
DEEPEST = 32


class ObjectParser(JSONParser):
    """Lets through only what every route can rely on: an object of modest depth, whose text can be stored."""

    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> dict[str, Any]:
        body: object = super().parse(stream, media_type, parser_context)
        if not isinstance(body, dict):
            raise ParseError(_("The request must be a JSON object."))
        _inspect(body, ())
        return body


def _inspect(holder: dict[str, Any] | list[Any], path: tuple[str | int, ...]) -> None:
    if len(path) > DEEPEST:
        raise ParseError(_("The request is nested too deeply."))
    if isinstance(holder, dict):
        _inspect_text("".join(holder), path)
    for key, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
        if isinstance(value, str):
            _inspect_text(value, (*path, key))
        elif isinstance(value, dict | list):
            _inspect(value, (*path, key))


def _inspect_text(text: str, path: tuple[str | int, ...]) -> None:
    if UNSTORABLE.search(text):
        raise RefusalError("bad_text", _("The text holds a character that cannot be stored."), ".".join(map(str, path)))
