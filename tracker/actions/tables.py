"""Opening and closing a live table."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from tracker.actions import pulse, refusals
from tracker.models.matches import Match
from tracker.models.tables import Table
from tracker.queries.open_round import OpenRound, open_round
from tracker.queries.scored import refresh

# Long enough for a weekly game to keep its link.
IDLE_LIMIT = timedelta(days=14)


@transaction.atomic
def open_table(match: Match, *, lobby: str = "") -> Table:
    """The match's table, made if it has none. From a table with a `lobby`, phones go back there once it is closed."""
    _hold(match.pk)
    refresh(match)
    if table := Table.objects.filter(match=match).first():
        return table
    if match.finished:
        raise refusals.match_finished()
    return Table.objects.create(group_id=match.group_id, match=match, number=match.round_count + 1, lobby=lobby)


@transaction.atomic
def close_table(match: Match) -> None:
    """The link stops working at once. Opening the table again gives a new one."""
    _hold(match.pk)
    Table.objects.filter(match=match).delete()


def close_idle_tables() -> None:
    Table.objects.filter(active_at__lt=timezone.now() - IDLE_LIMIT).delete()


@contextmanager
def turn_at(table: Table) -> Iterator[OpenRound]:
    """One writer at a time, who sees the table as it now is. Afterwards every screen follows."""
    with transaction.atomic():
        _hold(table.match_id)
        row = Table.objects.filter(pk=table.pk, match=table.match_id)
        pulse.stir(row)
        now = row.select_related("match__group").filter(match__deleted=False).first()
        if now is None:
            raise refusals.table_closed()
        yield open_round(now)


def _hold(match_id: str) -> None:
    # The match before its table, in the order in which a save locks them.
    Match.with_hidden.filter(pk=match_id).update(version=F("version"))
