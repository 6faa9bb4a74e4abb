"""What every shared thing comes to: a headline, a text, a page and a card."""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from django.http import Http404
from django.utils.translation import gettext as _

from tracker.models.groups import Group
from tracker.sharing.images.player import PlayerCard
from tracker.sharing.images.portrait import PortraitCard
from tracker.sharing.images.standings import CardRow, StandingsCard

Card = StandingsCard | PlayerCard | PortraitCard
MOST_LINES = 12


@dataclass(frozen=True)
class SharedContent:
    """The page, card and text of one shared thing, as it stands now."""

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
    is_live: bool = False
    # Further cards, by what an address calls them.
    portraits: Mapping[str, Card] = field(default_factory=dict)

    @property
    def text(self) -> str:
        # No line starts with a name, which a spreadsheet or a chat could take for a formula or a command.
        return "\n".join([f"🏆 {self.headline}", f"({self.about})", "", *self.lines]).strip()

    def with_portrait(self, name: str | None) -> "SharedContent":
        """With the portrait of this name for its card, if one is named. Raises Http404 if it has no such portrait."""
        if name and name not in self.portraits:
            raise Http404
        return replace(self, card=self.portraits[name]) if name else self

    @property
    def card_tag(self) -> str:
        return tag_of(self.card)


def tag_of(card: Card) -> str:
    """A digest of the card, for its address. Chats keep a picture for as long as that is the same."""
    return hashlib.sha256(repr(card).encode()).hexdigest()[:12]


@lru_cache(maxsize=16)
def png(card: Card) -> bytes:
    """Draws a card. Cached, since a link sent to a chat is fetched by everyone in it at once."""
    return card.png()


def lines_of(rows: Iterable[CardRow]) -> list[str]:
    lines = [
        f"{row.place}. {row.name}" + f": {row.figure}" * bool(row.figure) + f" ({row.detail})" * bool(row.detail)
        for row in rows
    ]
    return lines if len(lines) <= MOST_LINES else [*lines[:MOST_LINES], "…"]


def dotted(*parts: str) -> str:
    """Joins the parts that are not empty with " · "."""
    return " · ".join(filter(None, parts))


def group_title(group: Group) -> str:
    return dotted(group.name, _("Sample data") if group.is_sample else "")
