"""Club nights and payments, out to a group's JSON export and back in. Links and phones stay behind."""

from collections.abc import Iterable, Mapping
from datetime import UTC, date, datetime
from typing import Annotated

from django.db.models import F, Prefetch, Q
from django.utils.translation import gettext as _
from pydantic import AwareDatetime, Field

from scoring.match import Word
from scoring.reading import Strict, read
from tracker.actions.nights import Names, NightPlan, Rotations, players_named
from tracker.actions.stakes import Ticked
from tracker.errors import RefusalError
from tracker.models.evenings import Attendee, Night, NightTable, Payment
from tracker.models.groups import Group
from tracker.queries.documents import Json
from tracker.queries.evenings import paid_in
from tracker.queries.matches import including_deleted, kept

Day = Annotated[date, Field(ge=date(1899, 1, 1), le=date(9998, 1, 1))]
Moment = Annotated[AwareDatetime, Field(ge=datetime(1900, 1, 1, tzinfo=UTC), le=datetime(9998, 1, 1, tzinfo=UTC))]


class _Table(Strict):
    rotation: Rotations
    number: Annotated[int, Field(strict=True, ge=1, le=1000)]
    match: Word


class _Night(NightPlan):
    day: Day
    created_at: Moment
    gone_home: Names = ()
    tables: tuple[_Table, ...] = ()


class _Payment(Ticked):
    match: Word | None = None
    evening: Day | None = None
    paid_at: Moment


def night_documents(group: Group) -> list[Json]:
    tables = Prefetch("tables", NightTable.objects.filter(match__in=kept(group).order_by()))
    nights = group.nights.order_by("created_at", "id").prefetch_related("attendees__player", tables)
    return [_night_document(night) for night in nights]


def payment_documents(group: Group) -> list[Json]:
    shown = group.payments.filter(Q(match=None) | Q(match__in=including_deleted(group).order_by()))
    return [
        _paid_for(payment)
        | {"from": payment.payer.name, "to": payment.payee.name, "currency": payment.currency}
        | {"amount": payment.amount, "paid_at": payment.paid_at.isoformat()}
        for payment in shown.exclude(payer=F("payee")).select_related("payer", "payee", "match")
    ]


def restore_nights(group: Group, documents: Iterable[Json], match_ids: Mapping[str, str]) -> None:
    """A night is known again by the moment at which it was set up."""
    for given in (read(_Night, document) for document in documents):
        if group.nights.filter(created_at=given.created_at).exists():
            continue
        night = Night.objects.create(group=group, day=given.day, created_at=given.created_at, **given.columns())
        players = players_named(group, [*given.players, *given.gone_home])
        Attendee.objects.bulk_create(
            Attendee(night=night, player=player, present=index < len(given.players))
            for index, player in enumerate(players)
        )
        tables = (
            NightTable(night=night, rotation=table.rotation, number=table.number, match_id=match_ids[table.match])
            for table in given.tables
            if table.match in match_ids
        )
        NightTable.objects.bulk_create(tables, ignore_conflicts=True)


def restore_payments(group: Group, documents: Iterable[Json], match_ids: Mapping[str, str]) -> None:
    for given in (read(_Payment, document) for document in documents):
        if (given.match is None) == (given.evening is None):
            raise RefusalError("bad_value", _("“%(key)s” is missing or not valid.") % {"key": "payments"})
        if given.match is not None and given.match not in match_ids:
            continue
        payer, payee = players_named(group, [given.payer, given.payee])
        facts = given.model_dump(include={"currency", "amount", "paid_at"}) | {"payer": payer, "payee": payee}
        if not group.payments.filter(**facts).exists():
            group.payments.create(match_id=match_ids.get(given.match or ""), evening=given.evening, **facts)


def _paid_for(payment: Payment) -> Json:
    match = payment.match
    if match and not match.deleted:
        return {"match": match.pk}
    # A deleted match is not exported, but what was paid for it is still owed back in its evening.
    return {"evening": paid_in(payment).day.isoformat()}


def _night_document(night: Night) -> Json:
    attendees = sorted(night.attendees.all(), key=lambda attendee: attendee.player.name_key)
    return {name: getattr(night, name) for name in NightPlan.model_fields if name != "players"} | {
        "day": night.day.isoformat(),
        "created_at": night.created_at.isoformat(),
        "players": [attendee.player.name for attendee in attendees if attendee.present],
        "gone_home": [attendee.player.name for attendee in attendees if not attendee.present],
        "tables": [
            {"rotation": each.rotation, "number": each.number, "match": each.match_id} for each in night.tables.all()
        ],
    }
