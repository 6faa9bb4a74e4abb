"""A live table as its screens see it. They all ask at once, so it is read once for each pulse."""

from django.utils.translation import get_language

from tracker.queries import memo
from tracker.queries.open_round import OpenRound, open_round
from tracker.queries.scored import weight_of
from tracker.queries.tables import table_for


def watch(secret: str, pulse: int) -> OpenRound | None:
    """Only for showing. An action reads the table for itself, in its turn."""

    def read() -> OpenRound | None:
        table = table_for(secret)
        return open_round(table) if table else None

    return memo.tables.get(secret, pulse, get_language(), read, _weight)


def _weight(now: OpenRound | None) -> int:
    return weight_of(now.current) if now else 1
