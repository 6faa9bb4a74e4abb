"""The most valuable melds that can be laid from a rack, exactly."""

from collections.abc import Iterable

from scoring.cards import Kit, without
from scoring.melds import Meld
from scoring.notation import Group
from scoring.openings.moves import Rack
from scoring.openings.search import Search


def best_melds(pieces: Group, kit: Kit, keep_one: bool = False) -> tuple[Meld, ...]:
    rack = Rack(pieces, kit)
    melds = tuple(rack.meld(move) for move in Search(rack).best())
    if keep_one and melds and sum(len(meld.pieces) for meld in melds) == len(pieces):
        return max((best_melds(without(pieces, [kept]), kit) for kept in dict.fromkeys(pieces)), key=worth)
    return melds


def worth(melds: Iterable[Meld]) -> int:
    return sum(meld.points for meld in melds)


def can_reach(pieces: Group, kit: Kit, needed: int) -> bool:
    """Whether an opening exists. One meld or a few pieces mostly settle it, so more are added only as needed."""
    highest_first = tuple(sorted(pieces, key=lambda piece: (-piece.rank, piece.suit)))
    sizes = [*range(kit.hand_size, len(pieces), 4), len(pieces)]
    return any(worth(best_melds(highest_first[:size], kit)) >= max(needed, 1) for size in sizes)
