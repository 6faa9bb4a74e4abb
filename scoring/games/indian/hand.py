"""Thirteen cards: judged as they were laid, or laid as well as they can be."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from scoring.cards import Box
from scoring.errors import refusal
from scoring.games.indian.count import count, missing_sequence
from scoring.games.indian.four_groups import find_four_groups, has_four_groups
from scoring.games.indian.melds import KIT, naturals_of, read_meld
from scoring.games.indian.solver import arrange
from scoring.leftovers import wrong_size
from scoring.melds import Meld, first_fault
from scoring.messages import Message, say
from scoring.messages import gettext_noop as _
from scoring.notation import Group, read_groups, read_wild

NOT_FOUR_GROUPS = say(
    "four_groups",
    _(
        "It fails only on the option “show: four_groups”, which asks for exactly four melds: "
        "the two sequences and two more, one of those without a joker."
    ),
)


class Style(NamedTuple):
    """The options that bear on a hand."""

    four_groups: bool
    exempt_lone_pure: bool
    large_sets: bool


class Layout(NamedTuple):
    """Cards in groups, their count before the cap, and what keeps them from being a valid show."""

    melds: tuple[Meld, ...]
    points: int
    why: Message
    fault: Message | None


def wild_rank(text: str | None) -> int | None:
    if text is None:
        raise refusal("missing_wild", _("Say which rank was wild, or “none”."), "wild")
    return read_wild(text, KIT)


@dataclass(frozen=True, slots=True)
class Hand:
    cards: Group
    groups: tuple[Group, ...]
    is_laid: bool
    wild: int | None
    style: Style

    @classmethod
    def read(cls, text: str, wild: str | None, box: Box, style: Style) -> Self:
        groups = read_groups(text, KIT, box)
        cards = sum(groups, ())
        if len(cards) != KIT.hand_size:
            raise wrong_size(len(cards), KIT.hand_size)
        return cls(cards, groups, "|" in text, wild_rank(wild), style)

    def as_typed(self) -> Layout:
        return self.as_laid() if self.is_laid else self.at_best()

    def as_laid(self) -> Layout:
        return self._layout([read_meld(group, self.wild, self.style.large_sets) for group in self.groups])

    def at_best(self) -> Layout:
        """The lowest count, laid as a valid show if the cards allow one."""
        layout = self._layout(arrange(self.cards, self.wild, self.style.exempt_lone_pure))
        if layout.fault is NOT_FOUR_GROUPS and (melds := find_four_groups(self.cards, self.wild)):
            return self._layout(melds)
        return layout

    def _layout(self, melds: Sequence[Meld]) -> Layout:
        # Jokers in a group of their own are no fault of that group.
        melds = tuple(replace(meld, fault=None) if meld.fault and self._is_spare(meld) else meld for meld in melds)
        return Layout(melds, *count(melds, self.wild, self.style.exempt_lone_pure), self._fault(melds))

    def _is_spare(self, meld: Meld) -> bool:
        return not naturals_of(meld.pieces, self.wild)

    def _fault(self, melds: Sequence[Meld]) -> Message | None:
        if fault := first_fault(melds) or missing_sequence(melds):
            return fault
        if any(meld.kind == "none" and not self._is_spare(meld) for meld in melds):
            return say("left_over", _("Not every card fits in a meld."))
        return NOT_FOUR_GROUPS if self.style.four_groups and not has_four_groups(melds, self.wild) else None
