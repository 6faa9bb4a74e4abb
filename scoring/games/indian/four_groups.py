"""The home rule for a show: a pure sequence, another sequence, a meld without jokers, and any fourth meld."""

from collections.abc import Iterator, Sequence
from itertools import combinations, groupby

from scoring.cards import without
from scoring.games.indian.melds import SEQUENCES, kind_of, laid, naturals_of, pure_sequences
from scoring.melds import Meld
from scoring.notation import Group


def has_four_groups(melds: Sequence[Meld], wild: int | None) -> bool:
    """Whether melds that hold a pure and a second sequence meet the rest of the rule."""
    kinds = [meld.kind for meld in melds]
    if len(kinds) != 4 or "none" in kinds:
        return False
    if kinds.count("pure_run") >= 2 and kinds.count("set") <= 1:
        return True
    return any(meld.kind == "set" and len(naturals_of(meld.pieces, wild)) == len(meld.pieces) for meld in melds)


def find_four_groups(cards: Group, wild: int | None) -> tuple[Meld, ...] | None:
    cards = tuple(sorted(cards))
    for pure in pure_sequences(cards, longest=4):
        others = without(cards, pure)
        for clean in _without_jokers(others, wild, longest=7 - len(pure)):
            if last_two := _sequence_and_meld(without(others, clean.pieces), wild):
                return (Meld("pure_run", pure), last_two[0], clean, last_two[1])
    return None


def _without_jokers(cards: Group, wild: int | None, longest: int) -> Iterator[Meld]:
    for sequence in pure_sequences(cards, longest):
        yield Meld("pure_run", sequence)
    by_rank = sorted(dict.fromkeys(naturals_of(cards, wild)), key=lambda card: card.rank)
    for same_rank in [tuple(same) for _rank, same in groupby(by_rank, key=lambda card: card.rank)]:
        for size in range(3, longest + 1):
            yield from (Meld("set", group) for group in combinations(same_rank, size))


def _sequence_and_meld(cards: Group, wild: int | None) -> tuple[Meld, Meld] | None:
    """Six or seven cards as two melds, the sequence first."""
    for three in dict.fromkeys(combinations(cards, 3)):
        if (kind := kind_of(three, wild, large_sets=False)) != "none":
            rest = without(cards, three)
            other = kind_of(rest, wild, large_sets=False)
            if other in SEQUENCES:
                return laid(other, rest, wild), laid(kind, three, wild)
            if other == "set" and kind in SEQUENCES:
                return laid(kind, three, wild), laid(other, rest, wild)
    return None
