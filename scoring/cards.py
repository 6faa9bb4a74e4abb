"""Tiles and cards, together called pieces, and the box that they come from."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from scoring.errors import refusal
from scoring.messages import gettext_noop as _

# Ranks in the standard pack.
ACE, KING, HIGH_ACE = 1, 13, 14

_USUAL_SPELLINGS = {"S": ("♠", "♤"), "H": ("♥", "♡"), "D": ("♦", "♢"), "C": ("♣", "♧"), "Y": ("O",)}


class Piece(NamedTuple):
    """A tile or a card. Ranks count from 1, the lowest of its pack, and a joker has rank 0.

    A leftover may be written without its suit. `possible_suits` then says how many suits it could be.
    """

    suit: str
    rank: int
    face: str
    value: int
    text: str
    possible_suits: int = 1

    @property
    def is_joker(self) -> bool:
        return not self.rank


JOKER = Piece("", 0, "JK", 0, "JK")


class Suit(NamedTuple):
    """A suit or a colour of tiles. `spellings` are other ways to type it; a standard code has the usual ones."""

    code: str
    symbol: str
    label: str
    spellings: tuple[str, ...] | None = None
    colour: Literal["black", "red", "blue", "yellow", "green"] = "black"

    @property
    def other_spellings(self) -> tuple[str, ...]:
        return _USUAL_SPELLINGS.get(self.code, ()) if self.spellings is None else self.spellings


@dataclass(frozen=True, eq=False)
class Kit:
    """A game's pack of cards or set of tiles. `ranks` go from low to high, and `values` has one number for each."""

    kind: Literal["tiles", "cards"]
    suits: tuple[Suit, ...]
    ranks: tuple[str, ...]
    values: tuple[int, ...]
    hand_size: int
    needs_suits: bool = False
    joker: Piece = JOKER
    has_jokers: bool = True
    # What the game calls a run, a set and the pieces outside all melds.
    run: str = _("Run")
    set: str = _("Set")
    rest: str = _("Left over")
    # What it calls each further kind of group that its referee shows.
    other_groups: Mapping[str, str] = field(default_factory=dict)
    low_aces_only: bool = False
    unknown_piece: str | None = None  # refuses %(text)s, where the usual examples are not in this pack

    @property
    def size(self) -> int:
        """The number of different pieces, without jokers."""
        return len(self.suits) * len(self.ranks)

    @property
    def top_rank(self) -> int:
        """The highest place in a run: one past the last rank where an ace may follow it."""
        return len(self.ranks) + (self.kind == "cards" and self.ranks[0] == "A" and not self.low_aces_only)

    @cached_property
    def _pieces(self) -> Mapping[tuple[str, int], Piece]:
        pieces = {}
        for suit in ("", *(suit.code for suit in self.suits)):
            for rank, (face, value) in enumerate(zip(self.ranks, self.values, strict=True), start=1):
                text = suit + face if self.kind == "tiles" else face + suit
                pieces[suit, rank] = Piece(suit, rank, face, value, text, 1 if suit else len(self.suits))
            pieces[suit, len(self.ranks) + 1] = pieces[suit, ACE]
        return pieces

    def piece(self, suit: str, rank: int) -> Piece:
        """The piece of this suit and rank. One past the last rank is the high ace."""
        return self._pieces[suit, rank]

    def with_values(self, values: Iterable[int]) -> "Kit":
        """The same pack with other values for its ranks."""
        return _with_values(self, tuple(values))


# Tables that are worked out from a kit are cached by its identity, so equal values must give the same kit.
@lru_cache(maxsize=256)
def _with_values(kit: Kit, values: tuple[int, ...]) -> Kit:
    return replace(kit, values=values)


TILES = Kit(
    kind="tiles",
    suits=(
        Suit("K", "●", _("black")),
        Suit("R", "◆", _("red"), colour="red"),
        Suit("B", "■", _("blue"), colour="blue"),
        Suit("Y", "▲", _("yellow"), colour="yellow"),
    ),
    ranks=tuple(str(rank) for rank in range(1, 14)),
    values=tuple(range(1, 14)),
    hand_size=14,
)
CARDS = Kit(
    kind="cards",
    suits=(
        Suit("S", "♠", _("spades")),
        Suit("H", "♥", _("hearts"), colour="red"),
        Suit("D", "♦", _("diamonds"), colour="red"),
        Suit("C", "♣", _("clubs")),
    ),
    ranks=("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"),
    values=(10, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10),
    hand_size=14,
)


class Box(NamedTuple):
    """How many copies of each piece are in play, and how many jokers."""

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
                most = piece.possible_suits * self.copies
                count = sum(times for other, times in counts.items() if other.rank == piece.rank)
            if count > most:
                template = _("That makes %(count)s of %(piece)s, and the box holds %(most)s.")
                raise refusal("too_many_copies", template, count=count, piece=piece.text, most=most)


def spell(pieces: Iterable[Piece]) -> str:
    """The pieces as text, such as "AS 10H JK"."""
    return " ".join(piece.text for piece in pieces)


def without(pieces: Iterable[Piece], taken: Iterable[Piece]) -> tuple[Piece, ...]:
    rest = list(pieces)
    for piece in taken:
        rest.remove(piece)
    return tuple(rest)
