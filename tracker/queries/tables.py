"""Finding a live table."""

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


def is_unchanged(seen: str, *, secret: str = "", table_id: str = "") -> bool:
    """All that most polls ask, in one query."""
    table = Table.objects.filter(secret=secret) if secret else Table.objects.filter(pk=table_id)
    return seen in map(str, table.values_list("pulse", flat=True))


def moves_of(match: Match) -> tuple[list[str], list[str]]:
    """Who joins and who leaves before the open round, as far as a live table knows."""
    return Table.objects.filter(match=match).values_list("joins", "leaves").first() or ([], [])
