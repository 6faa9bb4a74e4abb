"""Which matches a page or a route is about."""

from dataclasses import dataclass, field
from datetime import date
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from scoring.names import name_key
from scoring.stats.finished import Scale
from tracker import local
from tracker.models.matches import Match
from tracker.models.seasons import Season
from tracker.models.summaries import Result
from tracker.queries.results import position_near


@dataclass(frozen=True)
class Selection:
    """None is any. Both days are included."""

    variant: str | None = None
    preset: str | None = None
    title_key: str | None = None
    table_size: int | None = None
    first_day: date | None = None
    last_day: date | None = None
    # The season that the days came from.
    season: Season | None = field(default=None, compare=False)

    @property
    def has_days(self) -> bool:
        return bool(self.first_day or self.last_day)

    @property
    def has_game(self) -> bool:
        return bool(self.variant or self.preset or self.title_key)

    @property
    def is_season(self) -> bool:
        return self.season is not None and self.days == (self.season.first_day, self.season.last_day)

    @property
    def days(self) -> tuple[date | None, date | None]:
        return self.first_day, self.last_day

    @property
    def period(self) -> str:
        if self.season and self.is_season:
            return self.season.name
        if not self.has_days:
            return _("All time")
        return " – ".join(local.day(day) if day else "…" for day in self.days)

    def admits(self, scale: Scale) -> bool:
        return (
            self.variant in (None, scale.variant)
            and self.preset in (None, scale.preset)
            and self.title_key in (None, scale.title)
        )

    def of(self, results: QuerySet[Result]) -> QuerySet[Result]:
        conditions = self._shared() | {"title_key": self.title_key}
        # The bounds on the position let the database use its index.
        if self.first_day:
            conditions |= {"day__gte": self.first_day.isoformat(), "position__gte": position_near(self.first_day, -1)}
        if self.last_day:
            conditions |= {"day__lte": self.last_day.isoformat(), "position__lt": position_near(self.last_day, 2)}
        return results.filter(**_given(conditions))

    def narrow(self, matches: QuerySet[Match]) -> QuerySet[Match]:
        days = {"played_on__gte": self.first_day, "played_on__lte": self.last_day}
        matches = matches.filter(**_given(self._shared() | days))
        if self.title_key is None:
            return matches
        spellings = matches.order_by().values_list("title", flat=True).distinct()
        return matches.filter(title__in=[title for title in spellings if name_key(title) == self.title_key])

    def _shared(self) -> dict[str, Any]:
        return {"variant": self.variant, "preset": self.preset, "table_size": self.table_size}


def _given(conditions: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in conditions.items() if value is not None}


EVERYTHING = Selection()
