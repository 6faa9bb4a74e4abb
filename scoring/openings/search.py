"""Branch and bound over a rack: its first piece is either laid in a meld or kept."""

from functools import reduce
from operator import or_

from scoring.openings.moves import Move, Rack

# The most points and the moves that make them; or, without moves, a number that the points cannot exceed.
Plan = tuple[int, tuple[Move, ...] | None]


class Search:
    def __init__(self, rack: Rack) -> None:
        self.rack = rack
        self.ones = sum(rack.bits.values())
        self.moves: dict[int, list[Move]] = {bit: [] for bit in rack.bits.values()}
        for move in sorted(rack.moves(), key=lambda move: (move.jokers, len(move.places), -move.points)):
            self.moves[move.own & -move.own].append(move)
        self.reach = {bit: reduce(or_, (move.span for move in moves), bit) for bit, moves in self.moves.items()}
        self.gain = self._joker_gains()
        self.playable: dict[tuple[int, int], list[Move]] = {}
        self.known: dict[tuple[int, int], Plan] = {}

    def _joker_gains(self) -> dict[int, list[int]]:
        """The most that each number of jokers can add to the sure points, from each piece on."""
        gains, gain = {}, [0] * (self.rack.jokers + 1)
        for bit, moves in reversed(self.moves.items()):
            gains[bit] = gain = list(gain)
            for jokers in range(1, len(gain)):
                for move in moves:
                    if 0 < move.jokers <= jokers:
                        gain[jokers] = max(gain[jokers], move.points - move.sure + gain[jokers - move.jokers])
        return gains

    def best(self) -> tuple[Move, ...]:
        rack = self.rack
        best = self._above(-1, rack.counts, rack.jokers, rack.all_sure)
        # `_playable` misses a meld of one piece with jokers, when another joker stands for that very piece.
        for moves in self.moves.values():
            for move in moves:
                if move.own.bit_count() == 1 and move.jokers < rack.jokers:
                    best = self._better(best, move, rack.counts, rack.jokers, rack.all_sure)
        return best[1] or ()

    def _above(self, floor: int, counts: int, jokers: int, sure: int) -> Plan:
        """The best plan for what is left, if it is worth more than `floor`."""
        if not counts:
            return 0, ()
        present = (counts | counts >> 1) & self.ones
        first = present & -present
        if sure + self.gain[first][jokers] <= floor:
            return floor, None
        known = self.known.get((counts, jokers))
        if known and (known[1] is not None or known[0] <= floor):
            return known
        best: Plan = (floor, None)
        for move in self._playable(first, present & self.reach[first], jokers):
            best = self._better(best, move, counts, jokers, sure)
        kept = self._above(best[0], counts - first, jokers, sure - self.rack.sure[first])
        self.known[counts, jokers] = best = kept if kept[0] > best[0] else best
        return best

    def _better(self, best: Plan, move: Move, counts: int, jokers: int, sure: int) -> Plan:
        points, own, _span, used, laid, _places = move
        more, rest = self._above(best[0] - points, counts - own, jokers - used, sure - laid)
        return (points + more, (move, *rest)) if rest is not None and points + more > best[0] else best

    def _playable(self, first: int, present: int, jokers: int) -> list[Move]:
        """A joker need not stand for a piece that is still in the rack: the two could change places."""
        moves = self.playable.get((present, jokers))
        if moves is None:
            moves = [move for move in self.moves[first] if move.jokers <= jokers and present & move.span == move.own]
            self.playable[present, jokers] = moves
        return moves
