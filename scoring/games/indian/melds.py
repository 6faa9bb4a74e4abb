"""Indian melds: sequences, pure or not, and sets, with a wild rank."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from scoring.cards import ACE, CARDS, HIGH_ACE, KING, Piece, without
from scoring.melds import Kind, Meld, fault_of, fit_a_set
from scoring.messages import gettext_noop as _
from scoring.notation import Group

KIT = replace(CARDS, hand_size=13, needs_suits=True, run=_("Sequence"), other_groups={"pure_run": _("Pure sequence")})
SEQUENCES = ("pure_run", "run")
_FOLLOWING = {
    KIT.piece(suit.code, rank): [KIT.piece(suit.code, higher) for higher in range(rank + 1, HIGH_ACE + 1)]
    for suit in KIT.suits
    for rank in range(ACE, KING)
}


def naturals_of(cards: Sequence[Piece], wild: int | None) -> list[Piece]:
    """The cards that are no joker of either kind."""
    return [card for card in cards if card.rank and card.rank != wild]


def value_of(cards: Sequence[Piece], wild: int | None) -> int:
    return sum([card.value for card in cards if card.rank != wild])


def kind_of(group: Sequence[Piece], wild: int | None, large_sets: bool) -> Kind:
    if not 3 <= len(group) <= KING:
        return "none"
    naturals = naturals_of(group, wild)
    if _fit_a_sequence(naturals, len(group)):
        if all(card.rank for card in group) and _fit_a_sequence(group, len(group)):
            return "pure_run"
        return "run" if any(card.rank for card in group) else "none"
    return "set" if fit_a_set(naturals) and (len(group) <= 4 or large_sets) else "none"


def _fit_a_sequence(cards: Sequence[Piece], length: int) -> bool:
    if len(cards) < 2:
        return True
    suit = cards[0].suit
    ranks = sorted({card.rank for card in cards if card.suit == suit})
    if len(ranks) < len(cards):
        return False
    return ranks[-1] - ranks[0] < length or (ranks[0] == ACE and HIGH_ACE - ranks[1] < length)


def read_meld(group: Group, wild: int | None, large_sets: bool) -> Meld:
    kind = kind_of(group, wild, large_sets)
    fault = fault_of(group, naturals_of(group, wild)) if kind == "none" else None
    return Meld(kind, group, fault=fault, wild=None if kind == "pure_run" else wild)


def laid(kind: Kind, group: Group, wild: int | None) -> Meld:
    """A meld in the order in which a player would lay it, with the jokers in the gaps."""
    wild = None if kind == "pure_run" else wild
    own = naturals_of(group, wild)
    jokers = list(without(group, own))
    places = sorted((card.rank, card) for card in own)
    if kind == "set" or not places:
        return Meld(kind, (*own, *jokers), wild=wild)
    if places[-1][0] - places[0][0] >= len(group):
        places = [*places[1:], (HIGH_ACE, places[0][1])]
    by_rank = dict(places)
    first = min(places[0][0], HIGH_ACE + 1 - len(group))
    in_order = [by_rank.get(rank) or jokers.pop() for rank in range(first, first + len(group))]
    return Meld(kind, tuple(in_order), wild=wild)


def pure_sequences(cards: Group, longest: int) -> Iterator[Group]:
    held = set(cards)
    for card in dict.fromkeys(cards):
        sequence = [card]
        for following in _FOLLOWING.get(card, ())[: longest - 1]:
            if following not in held:
                break
            sequence.append(following)
            if len(sequence) >= 3:
                yield tuple(sequence)
