"""The leaderboard's columns, and sorting by any of them."""

from collections.abc import Callable
from dataclasses import dataclass

from django.utils.translation import gettext as _

from tracker.queries.statistics import Ranked

# Each gives what comes first the lowest key.
KEYS: dict[str, Callable[[Ranked], float | str]] = {
    "name": lambda row: row.player.name_key,
    "rating": lambda row: row.rank,
    "matches": lambda row: -row.tally.matches,
    "wins": lambda row: -row.tally.wins,
    "win_rate": lambda row: -row.tally.win_rate,
    "wins_over_chance": lambda row: -row.tally.wins_over_chance,
    "average_place": lambda row: row.tally.average_place,
    "rounds_won": lambda row: -row.tally.rounds_won,
    "form": lambda row: sum(row.tally.form) / len(row.tally.form),
    "streak": lambda row: -row.tally.streak,
    "longest_streak": lambda row: -row.tally.longest_streak,
}
RISING = ("name", "average_place", "form")
USUAL = "rating"


@dataclass(frozen=True)
class Column:
    name: str
    label: str
    # What a tap on it asks for.
    next_sort: str
    # "ascending" or "descending", for the one that the rows follow.
    direction: str | None


def sort(rows: list[Ranked], asked: str) -> list[Ranked]:
    """The best first, or the worst for a name with a minus before it."""
    return sorted(rows, key=KEYS.get(asked.removeprefix("-"), KEYS[USUAL]), reverse=asked.startswith("-"))


def columns(asked: str) -> list[Column]:
    labels = {
        "name": _("Player"),
        "rating": _("Rating"),
        "wins": _("Wins"),
        "matches": _("Matches"),
        "win_rate": _("Win rate"),
        "wins_over_chance": _("Against chance"),
        "average_place": _("Average place"),
        "rounds_won": _("Rounds won"),
        "form": _("Form"),
        "streak": _("Streak"),
        "longest_streak": _("Longest streak"),
    }
    turned = asked.startswith("-")
    followed = asked.removeprefix("-") if asked.removeprefix("-") in KEYS else USUAL
    direction = "ascending" if (followed in RISING) != turned else "descending"
    return [
        Column(name, label, name if turned else f"-{name}", direction)
        if name == followed
        else Column(name, label, name, None)
        for name, label in labels.items()
    ]
