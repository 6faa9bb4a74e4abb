"""Setting stakes, splitting a pot, and ticking transfers off."""

from collections.abc import Mapping
from typing import Annotated, Any

from django.db import transaction
from django.utils.translation import gettext as _
from pydantic import Field

from scoring.match import Name
from scoring.names import name_key
from scoring.reading import Strict, read
from tracker.actions.saving import change, revise
from tracker.actions.turns import lock_group
from tracker.errors import ConflictError, RefusalError
from tracker.models.evenings import Payment
from tracker.models.groups import Group
from tracker.models.matches import Match
from tracker.models.users import User
from tracker.queries import settling
from tracker.queries.evenings import Evening
from tracker.queries.scored import Scored, scored
from tracker.queries.stakes import may_split


class Ticked(Strict):
    """A transfer, as a settlement lists it."""

    payer: Name = Field(alias="from")
    payee: Name = Field(alias="to")
    amount: Annotated[int, Field(strict=True, ge=1, lt=2**63)]
    currency: Annotated[str, Field(strict=True, pattern=r"^[A-Z]{3}$")]


def require_stakes(group: Group) -> None:
    if not group.plays_for_stakes:
        raise ConflictError("stakes_off", _("This group does not play for stakes. An owner can turn them on."))


def set_stakes(match: Match, author: User | None, stakes: Mapping[str, Any] | None) -> Scored:
    require_stakes(match.group)
    return change(match, lambda current: revise(current, author, current.document | {"stakes": stakes}))


def agree_split(match: Match, author: User | None, split: str, version: int | None = None) -> Scored:
    """Finishes a pool early. `version` is the one whose preview the table agreed to."""
    require_stakes(match.group)

    def edit(current: Scored) -> Scored:
        if not may_split(current):
            raise RefusalError("nothing_to_split", _("Only a pool that stops early has a pot to split."), "split")
        stakes = {**(match.stakes or {}), "split": split}
        return revise(current, author, current.document | {"stakes": stakes, "finished": True})

    return change(match, edit, version)


@transaction.atomic
def tick_off(owed_for: Match | Evening, given: Mapping[str, Any]) -> Payment:
    """Notes a listed transfer as paid. Ticking it a second time changes nothing."""
    require_stakes(owed_for.group)
    lock_group(owed_for.group.pk)
    ticked = read(Ticked, given)
    wanted = (name_key(ticked.payer), name_key(ticked.payee), ticked.amount, ticked.currency)
    scope: dict[str, Any] = {"match": owed_for} if isinstance(owed_for, Match) else {"evening": owed_for.day}
    for account in _settling(owed_for).accounts:
        # One that is due comes first: the same amount may have been paid before a correction.
        for each, _paid in sorted(account.transfers, key=lambda pair: pair[1]):
            if (each.payer.name_key, each.payee.name_key, each.amount, account.currency) != wanted:
                continue
            if isinstance(each, Payment):
                return each
            return Payment.objects.create(group=owed_for.group, currency=account.currency, **each._asdict(), **scope)
    raise ConflictError("not_due", _("The amounts have changed. Look at them again."))


def untick(payment: Payment) -> None:
    require_stakes(payment.group)
    payment.delete()


def _settling(owed_for: Match | Evening) -> settling.Settling:
    if isinstance(owed_for, Evening):
        return settling.of_evening(owed_for)
    found = settling.of_match(scored(owed_for))
    if found.running:
        raise ConflictError("still_playing", _("Finish the match before settling up."))
    if found.netted_in:
        raise ConflictError("settled_with_evening", found.remark)
    return found
