"""Who is in play: late arrivals, early leavers, and a pool's exits and rejoins."""

from collections.abc import Sequence

from scoring.errors import ScoringError, refusal
from scoring.game import Game
from scoring.match import Document
from scoring.messages import gettext_noop as _
from scoring.messages import say
from scoring.rules import Rules
from scoring.scorer.seats import Seat, Seats, check_table_size

START = say("start", _("Starting chips"))


class Table:
    def __init__(self, game: Game, rules: Rules, document: Document) -> None:
        self.game, self.rules, self.terms = game, rules, rules.terms()
        self.seats = Seats(document.players)
        late = self._late_arrivals(document)
        self.in_play = [seat for seat in self.seats.all if seat not in late]
        self.just_out: list[Seat] = []
        self.played = 0
        self.most_in_play = 0
        self.ended = False
        self._last_dealer = -1
        if not document.rounds or not document.rounds[0].joins:
            check_table_size(game, len(self.in_play))
        for seat in self.in_play:
            self._seat(seat, self.terms.starting_total)

    def _late_arrivals(self, document: Document) -> set[Seat | None]:
        """Those whose first mention is in a round's `joins`."""
        named: set[Seat | None] = set()
        late: set[Seat | None] = set()
        for round_ in document.rounds:
            named.update(map(self.seats.get, round_.leaves))
            late.update(seat for seat in map(self.seats.get, round_.joins) if seat not in named)
            named.update(self.seats.get(entry.player) for entry in round_.entries)
            if named.issuperset(self.seats.all):
                break
        return late

    def _seat(self, seat: Seat, total: int) -> None:
        if seat.state == "out":
            seat.tallies["rejoins"] += 1
            seat.adjust(total - seat.total, say("rejoin", _("Rejoined on %(total)s"), total=total))
        else:
            if self.terms.starting_total:
                seat.adjust(self.terms.starting_total, START)
            if total != seat.total:
                seat.adjust(total - seat.total, say("late_arrival", _("Joined late, on %(total)s"), total=total))
        seat.state, seat.gone = "in", 0

    def begin_round(self, leaving: Sequence[Seat], joining: Sequence[Seat]) -> None:
        if self.ended:
            raise refusal("match_over", _("The match had already finished."))
        for seat in leaving:
            if seat.state != "in":
                raise not_in_play(seat, "leaves")
            seat.state, seat.gone = "left", 2 * self.played + 1
            self.in_play.remove(seat)
        if joining:
            self._join(joining)
        check_table_size(self.game, len(self.in_play))
        self.most_in_play = max(self.most_in_play, len(self.in_play))
        self._last_dealer = self.dealer.index

    def _join(self, joining: Sequence[Seat]) -> None:
        total = self._joining_total()
        for seat in joining:
            if error := self.why_not_join(seat):
                raise error.at(field="joins", player=seat.name)
            self._seat(seat, total)
        self.in_play = sorted([*self.in_play, *joining], key=lambda seat: seat.index)

    def _joining_total(self) -> int:
        totals = [seat.total for seat in self.in_play]
        if self.terms.zero_sum or not totals:
            return self.terms.starting_total
        if self.terms.pool:
            return max(totals) + 1
        return max(totals) if self.terms.lowest_wins else min(totals)

    def why_not_join(self, seat: Seat | None = None) -> ScoringError | None:
        """What keeps this player, or any newcomer, from joining before the next round."""
        if seat and seat.state == "in":
            return refusal("cannot_join", _("This player is already in play."))
        if seat and seat.state == "left":
            return refusal("cannot_join", _("A player who has left cannot come back."))
        if seat and seat.state == "out" and seat not in self.just_out:
            return refusal("cannot_join", _("A player can rejoin only in the round after going out."))
        if not (pool := self.terms.pool):
            return None
        if (limit := pool.joining_up_to) is None:
            return refusal("cannot_join", _("These rules allow nobody to join a pool."))
        if len(self.in_play) < 2 or any(other.total > limit for other in self.in_play):
            template = _("Joining needs two players still in, and none of them above %(limit)s.")
            return refusal("cannot_join", template, limit=limit)
        return None

    def end_round(self) -> None:
        self.played += 1
        target, pool = self.rules.target, self.terms.pool
        reached_target = target is not None and any(seat.total >= target for seat in self.in_play)
        if pool:
            self.just_out = [seat for seat in self.in_play if seat.total >= pool.limit]
            for seat in self.just_out:
                seat.state, seat.gone = "out", 2 * self.played
                self.in_play.remove(seat)
        self.ended = reached_target or self.played == self.rules.rounds or len(self.in_play) < 2

    @property
    def dealer(self) -> Seat:
        """Who deals next: the deal passes round the table from the first seat."""
        for seat in self.in_play:
            if seat.index > self._last_dealer:
                return seat
        return self.in_play[0]


def not_in_play(seat: Seat, field: str) -> ScoringError:
    if seat.state == "out":
        error = refusal("not_in_play", _("This player was already out of the pool."), field)
    else:
        error = refusal("not_in_play", _("This player is not in play in this round."), field)
    return error.at(player=seat.name)
