"""Tiles and cards, together called pieces, and the box that they come from."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from scoring.errors import refusal
from scoring.messages import gettext_noop as _

ACE, KING, HIGH_ACE = 1, 13, 14


class Piece(NamedTuple):
    """A tile or a card. A joker has rank 0, and a leftover may be written without its suit."""

    suit: str
    rank: int
    face: str
    value: int
    text: str

    @property
    def is_joker(self) -> bool:
        return not self.rank


JOKER = Piece("", 0, "JK", 0, "JK")


class Suit(NamedTuple):
    code: str
    symbol: str
    label: str


@dataclass(frozen=True, eq=False)
class Kit:
    """What a game is played with: enough to read, value, draw and pick its pieces."""

    kind: Literal["tiles", "cards"]
    suits: tuple[Suit, ...]
    ranks: tuple[str, ...]
    values: tuple[int, ...]
    hand_size: int
    needs_suits: bool = False
    joker: Piece = JOKER
    run: str = _("Run")  # what the game calls one

    @property
    def top_rank(self) -> int:
        """Where a run ends: an ace may follow the king, but no tile follows 13."""
        return HIGH_ACE if self.kind == "cards" else KING

    @cached_property
    def _pieces(self) -> Mapping[tuple[str, int], Piece]:
        return {
            (suit, rank): Piece(suit, rank, face, value, suit + face if self.kind == "tiles" else face + suit)
            for suit in ("", *(suit.code for suit in self.suits))
            for rank, (face, value) in enumerate(zip(self.ranks, self.values, strict=True), start=1)
        }

    def piece(self, suit: str, rank: int) -> Piece:
        return self._pieces[suit, ACE if rank == HIGH_ACE else rank]


TILES = Kit(
    kind="tiles",
    suits=(
        Suit("K", "●", _("black")),
        Suit("R", "◆", _("red")),
        Suit("B", "■", _("blue")),
        Suit("Y", "▲", _("yellow")),
    ),
    ranks=tuple(str(rank) for rank in range(1, 14)),
    values=tuple(range(1, 14)),
    hand_size=14,
)
CARDS = Kit(
    kind="cards",
    suits=(
        Suit("S", "♠", _("spades")),
        Suit("H", "♥", _("hearts")),
        Suit("D", "♦", _("diamonds")),
        Suit("C", "♣", _("clubs")),
    ),
    ranks=("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"),
    values=(10, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10),
    hand_size=14,
)


class Box(NamedTuple):
    copies: int
    jokers: int

    def check(self, pieces: Iterable[Piece]) -> None:
        """Refuses pieces that cannot all have come from this box."""
        counts = Counter(pieces)
        for piece, count in counts.items():
            if piece.suit:
                most = self.copies
            elif piece.is_joker:
                most = self.jokers
            else:
                most = 4 * self.copies
                count = sum(times for other, times in counts.items() if other.rank == piece.rank)
            if count > most:
                template = _("That makes %(count)s of %(piece)s, and the box holds %(most)s.")
                raise refusal("too_many_copies", template, count=count, piece=piece.text, most=most)


def spell(pieces: Iterable[Piece]) -> str:
    return " ".join(piece.text for piece in pieces)


def without(pieces: Iterable[Piece], taken: Iterable[Piece]) -> tuple[Piece, ...]:
    rest = list(pieces)
    for piece in taken:
        rest.remove(piece)
    return tuple(rest)
