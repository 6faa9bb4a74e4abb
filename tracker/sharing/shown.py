import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from django.utils.translation import gettext as _

from tracker.images.player import PlayerCard
from tracker.images.standings import Row, StandingsCard
from tracker.models.groups import Group

Card = StandingsCard | PlayerCard
MOST_LINES = 12


@dataclass(frozen=True)
class Shown:
    """One shared thing as it stands now."""

    # The news, such as "Ida wins by 20", and what it is about.
    headline: str
    about: str
    # The rest of the plain-text result.
    lines: list[str]
    card: Card
    template: str
    context: Mapping[str, Any]
    # The group's own page for it.
    source: str
    has_stakes: bool = False
    # Set while it is still being played, so that an open page follows.
    live_version: int | None = None

    @property
    def text(self) -> str:
        # No line starts with a name, which a spreadsheet or a chat could take for a formula or a command.
        return "\n".join([f"🏆 {self.headline}", f"({self.about})", "", *self.lines]).strip()

    @property
    def card_tag(self) -> str:
        """Changes whenever the picture does. Chats keep a picture for as long as its address is the same."""
        return hashlib.sha256(repr(self.card).encode()).hexdigest()[:12]


@lru_cache(maxsize=16)
def png(card: Card) -> bytes:
    """A link sent to a chat is fetched by everyone in it at once."""
    return card.png()


def lines_of(rows: Iterable[Row]) -> list[str]:
    lines = [
        f"{row.place}. {row.name}" + f": {row.figure}" * bool(row.figure) + f" ({row.detail})" * bool(row.detail)
        for row in rows
    ]
    return lines if len(lines) <= MOST_LINES else [*lines[:MOST_LINES], "…"]


def dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def group_title(group: Group) -> str:
    return dotted(group.name, _("Sample data") if group.is_sample else "")
