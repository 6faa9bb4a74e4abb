"""Finds the lowest deadwood of a hand, exactly, also after laying off.

A group of cards is one integer, with 16 bits for each suit and the ace lowest. A hand holds so few melds that every
way to combine them can be tried.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from scoring.cards import CARDS, Piece
from scoring.melds import Meld
from scoring.messages import gettext_noop as _
from scoring.notation import Group

KIT = replace(
    CARDS,
    values=(1, *CARDS.values[1:]),
    hand_size=10,
    needs_suits=True,
    has_jokers=False,
    low_aces_only=True,
    rest=_("Deadwood"),
    other_groups={"laid_off": _("Laid off"), "thrown": _("To throw")},
    unknown_piece=_("“%(text)s” is not a card. Write cards like AS 10H QD 7C."),
)
_BITS = {
    KIT.piece(suit.code, rank): 1 << (16 * place + rank)
    for place, suit in enumerate(KIT.suits)
    for rank in range(1, len(KIT.ranks) + 1)
}
_EVERY_SUIT = sum(1 << 16 * place for place in range(len(KIT.suits)))


class Layout(NamedTuple):
    """A hand in groups: its melds, then any cards that are laid off or thrown, then its deadwood."""

    melds: tuple[Meld, ...]
    deadwood: int


class _Way(NamedTuple):
    """Melds that share no card, and the cards that they leave."""

    melds: tuple[int, ...]
    rest: int


def lowest(cards: Group) -> Layout:
    hand = _Hand(cards)
    return hand.layout(min(hand.ways(), key=lambda way: hand.value(way.rest)))


def every_lowest(cards: Group) -> list[Layout]:
    """All the ways to lay the cards for their lowest deadwood."""
    hand = _Hand(cards)
    ways = [(hand.value(way.rest), way) for way in hand.ways()]
    least = min(value for value, _way in ways)
    return [hand.layout(way) for value, way in ways if value == least]


def lowest_after_throwing(cards: Group) -> Layout:
    hand = _Hand(cards)
    # Cards that are all in melds have a meld of four or more, so another way leaves just one of them.
    throws = [(way, hand.dearest(way.rest)) for way in hand.ways() if way.rest]
    way, thrown = min(throws, key=lambda throw: hand.value(throw[0].rest - throw[1]))
    return hand.layout(way, Meld("thrown", hand.cards_in(thrown)))


def lowest_after_laying_off(cards: Group, table: Sequence[Meld]) -> Layout:
    """The lowest deadwood of cards that may also be added to the melds on the table."""
    hand = _Hand(cards)
    runs = _bits(card for meld in table if meld.kind == "run" for card in meld.pieces)
    sets = sum(_EVERY_SUIT << meld.pieces[0].rank for meld in table if meld.kind == "set")
    tries = [(way, _next_to(runs, way.rest) | sets & way.rest) for way in hand.ways()]
    way, laid_off = min(tries, key=lambda each: hand.value(each[0].rest - each[1]))
    return hand.layout(way, Meld("laid_off", hand.cards_in(laid_off)))


def as_laid(melds: Sequence[Meld]) -> Layout:
    """Every group that is no meld is deadwood."""
    deadwood = tuple(card for meld in melds if meld.fault for card in meld.pieces)
    return _with_deadwood([replace(meld, points=0) for meld in melds if not meld.fault], deadwood)


def _with_deadwood(melds: Sequence[Meld], deadwood: Group) -> Layout:
    points = sum([card.value for card in deadwood])
    return Layout((*melds, Meld("none", deadwood, points)) if deadwood else tuple(melds), points)


def _bits(cards: Iterable[Piece]) -> int:
    return sum([_BITS[card] for card in cards])


def _next_to(runs: int, cards: int) -> int:
    """Those of the cards that can be added to the runs, one after another."""
    grown = runs
    while more := (grown << 1 | grown >> 1) & cards & ~grown:
        grown |= more
    return grown - runs


class _Hand:
    def __init__(self, cards: Group) -> None:
        self.cards = [(_BITS[card], card) for card in sorted(cards, key=lambda card: card.rank)]
        self.held = _bits(cards)

    def cards_in(self, bits: int) -> Group:
        return tuple([card for bit, card in self.cards if bit & bits])

    def value(self, bits: int) -> int:
        return sum([card.value for bit, card in self.cards if bit & bits])

    def dearest(self, bits: int) -> int:
        return next(bit for bit, _card in reversed(self.cards) if bit & bits)

    def melds(self) -> list[int]:
        held, melds = self.held, []
        for bit, card in self.cards:
            run = 0b111 * bit
            while held & run == run:
                melds.append(run)
                run |= run << 1
            same_rank = held & _EVERY_SUIT << card.rank
            if same_rank.bit_count() == 4:
                melds.append(same_rank - bit)
            if same_rank.bit_count() >= 3 and same_rank < 2 * bit:
                melds.append(same_rank)
        return melds

    def ways(self) -> list[_Way]:
        """Every choice of melds, with the fewest melds first."""
        ways = [_Way((), self.held)]
        for meld in self.melds():
            ways += [_Way((*melds, meld), rest - meld) for melds, rest in ways if rest & meld == meld]
        return sorted(ways, key=lambda way: len(way.melds))

    def layout(self, way: _Way, apart: Meld | None = None) -> Layout:
        """`apart` are cards outside the melds that are no deadwood."""
        melds = [Meld("run" if meld & meld << 1 else "set", self.cards_in(meld)) for meld in way.melds]
        if apart and apart.pieces:
            return _with_deadwood([*melds, apart], self.cards_in(way.rest - _bits(apart.pieces)))
        return _with_deadwood(melds, self.cards_in(way.rest))
