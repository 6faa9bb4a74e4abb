"""The parts of a group's JSON export besides its players and matches. A new kind of thing is one line here."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from django.db.models import QuerySet
from pydantic import BaseModel

from scoring.names import name_key
from tracker.actions import evening_exports, seasons
from tracker.actions.house_rules import save_house_rules
from tracker.actions.labels import clean_label
from tracker.formats.shapes import shaped
from tracker.models.groups import Group, Role
from tracker.models.house_rules import HouseRules
from tracker.queries import seasons as season_queries
from tracker.queries.documents import Json


class Section(NamedTuple):
    key: str
    # The group's rows. Those that `restore` adds are deleted when the import is undone.
    rows: Callable[[Group], QuerySet[Any]]
    # They name players by name, and matches by id.
    documents: Callable[[Group], list[Json]]
    # Also gets this group's match for each id in the file. It keeps what the group has, and may raise a refusal.
    restore: Callable[[Group, list[Json], Mapping[str, str]], object]
    needs: Role = Role.MEMBER


class _HouseRules(BaseModel):
    name: str
    variant: str
    preset: str = "classic"
    rules: Json = {}


def _restore_house_rules(group: Group, documents: list[Json], match_ids: Mapping[str, str]) -> None:
    for given in (shaped(_HouseRules, document) for document in documents):
        if not group.house_rules.filter(name_key=name_key(clean_label(given.name))).exists():
            save_house_rules(HouseRules(group=group), given.name, given.variant, given.preset, given.rules)


SECTIONS = [
    Section(
        "house_rules",
        lambda group: group.house_rules.all(),
        lambda group: [dict(row) for row in group.house_rules.values(*_HouseRules.model_fields)],
        _restore_house_rules,
    ),
    Section(
        "seasons",
        lambda group: group.seasons.all(),
        season_queries.documents,
        lambda group, documents, match_ids: seasons.restore(group, documents),
        Role.OWNER,
    ),
    Section(
        "nights", lambda group: group.nights.all(), evening_exports.night_documents, evening_exports.restore_nights
    ),
    Section(
        "payments",
        lambda group: group.payments.all(),
        evening_exports.payment_documents,
        evening_exports.restore_payments,
    ),
]
