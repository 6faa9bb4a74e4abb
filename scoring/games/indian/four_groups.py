"""The home rule for a show: a pure sequence, another sequence, a meld without jokers, and any fourth meld."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import combinations, groupby

from scoring.cards import without
from scoring.games.indian.melds import SEQUENCES, kind_of, laid, naturals_of, pure_sequences
from scoring.melds import Kind, Meld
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
    # The same few cards are left over again and again.
    kind = cache(partial(kind_of, wild=wild, large_sets=False))
    last_two = cache(partial(_sequence_and_meld, kind=kind))
    for pure in pure_sequences(cards, longest=4):
        others = without(cards, pure)
        for clean in _without_jokers(others, wild, longest=7 - len(pure)):
            if groups := last_two(without(others, clean.pieces)):
                second, fourth = (laid(kind(group), group, wild) for group in groups)
                return (Meld("pure_run", pure), second, clean, fourth)
    return None


def _without_jokers(cards: Group, wild: int | None, longest: int) -> Iterator[Meld]:
    for sequence in pure_sequences(cards, longest):
        yield Meld("pure_run", sequence)
    by_rank = sorted(dict.fromkeys(naturals_of(cards, wild)), key=lambda card: card.rank)
    for same_rank in [tuple(same) for _rank, same in groupby(by_rank, key=lambda card: card.rank)]:
        for size in range(3, longest + 1):
            yield from (Meld("set", group) for group in combinations(same_rank, size))


def _sequence_and_meld(cards: Group, kind: Callable[[Group], Kind]) -> tuple[Group, Group] | None:
    """Six or seven cards as two melds, the sequence first."""
    for three in combinations(cards, 3):
        if kind(three) != "none":
            rest = without(cards, three)
            if kind(rest) in SEQUENCES:
                return rest, three
            if kind(rest) == "set" and kind(three) in SEQUENCES:
                return three, rest
    return None
