"""A rack as one integer, with two bits to count each different piece, and the melds that it could lay."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations
from typing import NamedTuple

from scoring.cards import JOKER, KING, Kit
from scoring.melds import Meld, read_meld
from scoring.notation import Group


class Move(NamedTuple):
    """A meld as bits of the rack: `own` are the pieces that it takes, and `span` adds those that its jokers replace.

    `sure` is the value of those of its own pieces that could also be laid without a joker.
    """

    points: int
    own: int
    span: int
    jokers: int
    sure: int
    places: Group


class Rack:
    def __init__(self, pieces: Group, kit: Kit) -> None:
        self.kit = kit
        self.jokers = pieces.count(JOKER)
        highest_first = sorted(set(pieces) - {JOKER}, key=lambda piece: (-piece.rank, piece.suit))
        self.bits = {piece: 1 << 2 * place for place, piece in enumerate(highest_first)}
        self.counts = sum(self.bits.get(piece, 0) for piece in pieces)
        sure = {piece for places in _shapes(kit, 3) if self.bits.keys() >= set(places) for piece in places}
        self.sure = {bit: piece.value if piece in sure else 0 for piece, bit in self.bits.items()}
        self.all_sure = sum(piece.value for piece in pieces if piece in sure)

    def moves(self) -> list[Move]:
        """For each choice of pieces and jokers, the meld that is worth most."""
        # A run can be cut into runs of three to five, unless that would leave three jokers on their own.
        moves = (move for places in _shapes(self.kit, max(5, 3 + self.jokers)) for move in self._fillings(places))
        return list({(move.own, move.jokers): move for move in sorted(moves)}.values())

    def _fillings(self, places: Group) -> Iterator[Move]:
        bits = [self.bits[place] for place in places if place in self.bits]
        most = len(bits) if len(places) <= 5 else len(places) - 3
        for size in range(max(len(places) - self.jokers, 1), most + 1):
            for own in combinations(bits, size):
                points, sure = sum([place.value for place in places]), sum([self.sure[bit] for bit in own])
                yield Move(points, sum(own), sum(bits), len(places) - size, sure, places)

    def meld(self, move: Move) -> Meld:
        group = tuple(place if self.bits.get(place, 0) & move.own else JOKER for place in move.places)
        return read_meld(group, self.kit)


@cache
def _shapes(kit: Kit, longest: int) -> list[Group]:
    """The places of every run and set, up to a length."""
    suits = [suit.code for suit in kit.suits]
    shapes: list[Group] = []
    for size in range(3, longest + 1):
        for start in range(1, kit.top_rank + 2 - size):
            shapes += [tuple(kit.piece(suit, start + step) for step in range(size)) for suit in suits]
        for rank in range(1, KING + 1):
            shapes += [tuple(kit.piece(suit, rank) for suit in chosen) for chosen in combinations(suits, size)]
    return shapes
