"""Dates, counts and lists in the reader's language. Babel knows Albanian and Hindi better than Django does."""

from collections.abc import Iterable
from datetime import date, datetime

from babel import dates, lists, numbers
from django.utils.translation import get_language

# The day comes before the month wherever these games are played in English.
LOCALES = {"en": "en_GB"}


def day(when: date) -> str:
    return dates.format_date(when, "medium", _locale())


def moment(when: datetime) -> str:
    """In the zone that `when` carries."""
    return f"{day(when.date())}, {when:%H:%M}"


def part_of(when: date, skeleton: str) -> str:
    """Such as "MMMd" for the day and the month, in the language's own order."""
    return dates.format_skeleton(skeleton, datetime.combine(when, datetime.min.time()), locale=_locale())


def count(number: int) -> str:
    return numbers.format_decimal(number, locale=_locale())


def listed(things: Iterable[object]) -> str:
    """Such as "Ida, Jon and Kim"."""
    return lists.format_list([str(thing) for thing in things], locale=_locale())


def _locale() -> str:
    language = (get_language() or "en").partition("-")[0]
    return LOCALES.get(language, language)
