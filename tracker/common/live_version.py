"""A live table's version (the column `pulse`), which its screens poll. Whatever changes a screen must raise it."""

from typing import Any

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from tracker.common import sql
from tracker.common.locks import lock_group, raise_revision
from tracker.models.matches import Match
from tracker.models.tables import Draft, Guest, Table


def follow_match(match: Match) -> None:
    """Tells a match's live table of a change to it. Call it in the transaction that stores the change."""
    if bump_of_match(match.pk):
        number = match.round_count + 1
        # Entries for a round that is no longer the open one must never slip into another.
        if sql.run(
            "UPDATE tracker_table SET number = %s WHERE match_id = %s AND number <> %s", number, match.pk, number
        ):
            sql.run(
                "DELETE FROM tracker_draft WHERE table_id IN (SELECT id FROM tracker_table WHERE match_id = %s)",
                match.pk,
            )


@transaction.atomic
def move_to_next_match(last: Match, following: Match) -> None:
    """Moves a live table, with its link and seats, on to the next match after "Play again"."""
    lock_group(last.group_id)
    table = Table.objects.filter(match=last, match__finished=True)
    if not bump(table):
        return
    Table.objects.filter(match=following, guests=None).delete()
    if Table.objects.filter(match=following).exists():
        return
    Draft.objects.filter(table__in=table).delete()
    Guest.objects.filter(table__in=table, asks_as="").exclude(player__seats__match=following).delete()
    Table.objects.filter(match=last).update(match=following, number=following.round_count + 1)


def bump_all(group_id: str) -> None:
    """Makes all of a group's live tables redraw, after a change that any may show, such as a name."""
    raise_revision(group_id)
    bump(Table.objects.filter(group=group_id))


def bump_of_match(match_id: str) -> int:
    """Like `bump`, for the table of one match."""
    return sql.run(
        "UPDATE tracker_table SET pulse = pulse + 1, active_at = %s WHERE match_id = %s", sql.now(), match_id
    )


def bump_if_unchanged(table: Table) -> bool:
    """Like `bump`, but only if the table is still at the version that was read."""
    statement = "UPDATE tracker_table SET pulse = pulse + 1, active_at = %s WHERE id = %s AND pulse = %s"
    bumped = sql.run(statement, sql.now(), table.pk, table.pulse)
    table.pulse += bumped
    return bool(bumped)


def bump(tables: QuerySet[Table], **changes: Any) -> int:
    """Raises the version of these tables, and returns how many there are."""
    return tables.update(pulse=F("pulse") + 1, active_at=timezone.now(), **changes)
