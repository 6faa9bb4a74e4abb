"""The one way in which a stored match changes: score it, then commit if nobody else came first."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from typing import Any

from django.db import IntegrityError, transaction
from django.http import Http404
from django.utils import timezone
from django.utils.translation import gettext as _

from scoring.match import read_document
from tracker.actions import bulk, pulse, results
from tracker.actions.roster import Roster
from tracker.errors import ConflictError
from tracker.models.groups import Group
from tracker.models.matches import Match, Round, Seat
from tracker.models.users import User
from tracker.queries import history
from tracker.queries.scored import Scored, refresh, scored

ATTEMPTS = 25
DERIVED = ("played_on", "title", "finished", "round_count", "table_size")


class RaceError(Exception):
    """Nothing was stored. Work it out again."""


class OvertakenError(ConflictError):
    def __init__(self) -> None:
        super().__init__("stale_version", _("Someone else changed this match meanwhile. Look at it again."), "version")


def change(match: Match, edit: Callable[[Scored], Scored], version: int | None = None) -> Scored:
    """Runs `edit` on the newest version, again if another writer overtakes it. `version` is the one the caller saw."""
    for _attempt in range(ATTEMPTS):
        current = scored(match)
        if version is not None and version != match.version:
            break
        try:
            return edit(current)
        except RaceError:
            refresh(match)
    raise OvertakenError


def revise(
    current: Scored,
    author: User | None,
    document: Mapping[str, Any] | None = None,
    *,
    restores: int | None = None,
    may_add_players: bool = True,
    **details: Any,
) -> Scored:
    """Within `change`: stores the next version, with this document and these fields of the match."""
    document = current.document if document is None else document
    match = copy(current.match)
    for field, value in details.items():
        setattr(match, field, value)
    roster = Roster(match.group, only=read_document(document).players, may_add=may_add_players)
    revised = bulk.prepare(match, document, roster)
    difference = history.difference(current, revised)
    if difference is None:
        return current
    match.version, match.updated_at = match.version + 1, timezone.now()
    difference.version, difference.author, difference.restores = match.version, author, restores
    with unless_overtaken(match.group):
        _commit(current, revised, roster, difference.first_round)
        difference.save()
        results.record(match, revised.sheet, revised.player_ids)
        pulse.beat(match)
    return revised


@contextmanager
def unless_overtaken(group: Group) -> Iterator[None]:
    """The transaction for what was worked out beforehand. It fails with RaceError if that no longer holds."""
    try:
        with transaction.atomic():
            yield
            zone = Group.objects.filter(pk=group.pk).values_list("timezone", flat=True).first()
            if zone is None:
                raise Http404
            if zone != group.timezone:
                group.timezone = zone
                raise RaceError
    except IntegrityError:
        # Another request stored the same key first, or added, merged or deleted one of the players.
        raise RaceError from None


def _commit(current: Scored, revised: Scored, roster: Roster, first_round: int) -> None:
    match = revised.match
    fields = {field: getattr(match, field) for field in (*history.FACTS, *DERIVED, "version", "updated_at")}
    if len(current.rounds) != len(revised.rounds):
        match.opened_with, match.joins, match.leaves = None, [], []
        fields |= {"opened_with": None, "joins": [], "leaves": []}
    if not Match.with_hidden.filter(pk=match.pk, version=current.match.version).update(**fields):
        raise RaceError
    roster.save()
    Seat.objects.filter(match=match).delete()
    Seat.objects.bulk_create(bulk.seats_of(revised))
    if current.rounds != revised.rounds:
        Round.objects.filter(match=match, number__gte=first_round).delete()
        Round.objects.bulk_create(bulk.rounds_of(revised, first_round))
