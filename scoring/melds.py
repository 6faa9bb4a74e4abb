"""Runs and sets: whether a group is one, what its jokers stand for, and what it is worth."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from scoring.cards import CARDS, JOKER, Kit, Piece, spell
from scoring.messages import Message, Translate, say
from scoring.messages import gettext_noop as _
from scoring.notation import Group

# "run", "set", "none", or one of the kit's `other_groups`.
Kind = str


@dataclass(frozen=True, slots=True)
class Meld:
    """A group on the table. `stands_for` has what a run's jokers stand for, and `fault` what is wrong with it.

    `wild` is the rank whose cards act as jokers in it.
    """

    kind: Kind
    pieces: Group
    points: int = 0
    stands_for: Group = ()
    fault: Message | None = None
    wild: int | None = None

    def as_dict(self, translate: Translate | None = None) -> dict[str, Any]:
        meld = {"cards": [piece.text for piece in self.pieces], "kind": self.kind}
        return meld | {"fault": self.fault.render(translate)} if self.fault else meld


def read_meld(group: Group, kit: Kit, value: Callable[[Meld], int] | None = None) -> Meld:
    """Reads a group as the most valuable run or set that its typed order allows. On a tie, the run wins.

    A meld is worth the places that it fills, unless the game has its own `value`.
    """
    naturals = [piece for piece in group if piece.rank]
    if len(group) >= 3 and naturals:
        readings = _runs(group, naturals, kit)
        if len(group) <= len(kit.suits) and fit_a_set(naturals):
            readings.append(Meld("set", group, naturals[0].value * len(group)))
        if value:
            readings = [replace(meld, points=value(meld)) for meld in readings]
        if readings:
            return max(readings, key=lambda meld: meld.points)
    return Meld("none", group, fault=fault_of(group, naturals, kit))


def fit_a_set(naturals: Sequence[Piece]) -> bool:
    """Whether these pieces, none of them a joker, have one rank and no suit twice."""
    return len({piece.rank for piece in naturals}) == 1 and len(set(naturals)) == len(naturals)


def _runs(group: Group, naturals: Sequence[Piece], kit: Kit) -> list[Meld]:
    own, size = set(naturals), len(group)
    if len(own) < len(naturals) or size > len(kit.ranks):
        return []
    whole_suit = [kit.piece(naturals[0].suit, rank) for rank in range(1, kit.top_rank + 1)]
    highest_first = (whole_suit[start : start + size] for start in range(len(whole_suit) - size, -1, -1))
    runs = [
        Meld(
            "run",
            tuple(place if place in own else JOKER for place in places),
            sum(place.value for place in places),
            tuple(place for place in places if place not in own),
        )
        for places in highest_first
        if own.issubset(places)
    ]
    return [run for run in runs if group in (run.pieces, run.pieces[::-1])] or runs


def fault_of(group: Group, naturals: Sequence[Piece], kit: Kit = CARDS) -> Message:
    """Why a group is no meld."""
    if len(group) < 3:
        return say("too_short", _("A meld needs three or more."))
    if not naturals:
        return say("only_jokers", _("Jokers alone are no meld."))
    if twice := next((piece for piece in naturals if naturals.count(piece) > 1), None):
        return say("twice", _("%(piece)s is in it twice."), piece=twice.text)
    if len({piece.suit for piece in naturals}) == 1:
        return say("broken_run", _("These do not follow each other, and a run cannot turn the corner."))
    if fit_a_set(naturals):
        if len(kit.suits) == 4:
            return say("large_set", _("A set has four at most."))
        template = _("This takes %(needed)s tiles or cards, not %(count)s.")
        return say("large_set", template, needed=f"3–{len(kit.suits)}", count=len(group))
    return say("mixed", _("These share neither a rank nor a suit or colour."))


def first_fault(melds: Sequence[Meld]) -> Message | None:
    """What is wrong with the first group that is no meld, if there is one."""
    for meld in melds:
        if meld.fault:
            return say(meld.fault.code, "%(cards)s: %(fault)s", cards=spell(meld.pieces), fault=meld.fault)
    return None


def label_of(meld: Meld, kit: Kit) -> str:
    """What the game calls this kind of group."""
    labels = {"run": kit.run, "set": kit.set, **kit.other_groups}
    return labels.get(meld.kind) or (_("No meld") if meld.fault else kit.rest)
