"""Finding a live table."""

from django.db import connection

from tracker.models.matches import Match
from tracker.models.tables import Table


def table_for(secret: str) -> Table | None:
    """A table that never was, one that is closed and one whose match is deleted all look the same."""
    match = Match.objects.filter(table__secret=secret, deleted=False).select_related("table", "group").first()
    return match.table if match else None


def table_of(match: Match) -> Table | None:
    table = Table.objects.filter(match=match).first()
    if table:
        table.match = match
    return table


def is_unchanged(seen: str, **which: str) -> bool:
    """All that most polls ask, in one query."""
    pulse = pulse_of(**which)
    return pulse is not None and seen == str(pulse)


def pulse_of(*, secret: str = "", table_id: str = "") -> int | None:
    # In SQL, since building this query took a third of a poll's time.
    with connection.cursor() as cursor:
        column = "secret" if secret else "id"
        cursor.execute(f"SELECT pulse FROM {Table._meta.db_table} WHERE {column} = %s", [secret or table_id])
        return next((pulse for (pulse,) in cursor.fetchall()), None)
