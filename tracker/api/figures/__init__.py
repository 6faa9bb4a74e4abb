"""The shapes in which statistics are sent. Each is both the reply and its schema."""

from typing import Generic, TypeVar

from pydantic import BaseModel
from rest_framework.response import Response

Item = TypeVar("Item")


class Page(BaseModel, Generic[Item]):
    next: str | None = None
    previous: str | None = None
    results: list[Item]


def reply(shape: BaseModel, status: int = 200) -> Response:
    return Response(shape.model_dump(mode="json"), status)
