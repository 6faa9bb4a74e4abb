"""Checking JSON against a declared shape."""

from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from scoring.messages import gettext_noop as _
from tracker.formats.remarks import NOWHERE, FileError, Place, say

Shape = TypeVar("Shape", bound=BaseModel)


def shaped(shape: type[Shape], content: Any, place: Place = NOWHERE) -> Shape:
    try:
        return shape.model_validate(content)
    except ValidationError as error:
        key = ".".join(str(step) for step in error.errors()[0]["loc"]) or shape.__name__.lower()
        raise FileError(say("bad_value", _("“%(key)s” is missing or not valid."), key=key), place) from None
