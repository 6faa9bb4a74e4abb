"""Scores one round at a table."""

from collections.abc import Iterator

from scoring.cards import Piece
from scoring.errors import ScoringError, refusal
from scoring.match import Entry, Round
from scoring.messages import gettext_noop as _
from scoring.messages import say
from scoring.notation import read_wild
from scoring.outcomes import SITS_OUT, WRITTEN
from scoring.rules import Cost, Deal
from scoring.scorer.entries import cost_of, outcome_of
from scoring.scorer.seats import Seat, missing
from scoring.scorer.table import Table, not_in_play
from scoring.sheet import Line, SheetRound
from scoring.transfers import share

Entries = dict[Seat, Entry]
Scores = dict[Seat, Cost]

_SAT_OUT = Cost(0, SITS_OUT.why)
_AS_WRITTEN = say("written", _("As written"))


def play_round(table: Table, round_: Round) -> SheetRound:
    leaving, joining = table.seats.find(round_.leaves, "leaves"), table.seats.find(round_.joins, "joins")
    table.begin_round(leaving, joining)
    _check_wild(table, round_.wild)
    entries = _entries(table, round_)
    playing, going_out = _playing(table, entries)
    if any(entry.outcome == WRITTEN.name for entry in playing.values()):
        scores, winners = _as_written(table, playing)
    else:
        scores, winners = _by_the_rules(table, playing, going_out, round_.wild)
    lines = tuple([_line(seat, entry, scores.get(seat, _SAT_OUT), seat in winners) for seat, entry in entries.items()])
    table.end_round()
    return SheetRound(table.played, lines, round_.wild, _names(joining), _names(leaving))


def _names(seats: list[Seat]) -> tuple[str, ...]:
    return tuple([seat.name for seat in seats])


def _check_wild(table: Table, wild: str | None) -> None:
    if wild is None:
        return
    if not (table.game.has_wild and table.game.pieces):
        raise refusal("unexpected_field", _("“%(name)s” does not belong here."), "wild", name="wild")
    read_wild(wild, table.game.pieces)


def _entries(table: Table, round_: Round) -> Entries:
    """One for everyone in play, in seat order."""
    seats = table.seats.find([entry.player for entry in round_.entries], "entries")
    given = dict(zip(seats, round_.entries, strict=True))
    if seats == table.in_play:
        return given
    for seat in seats:
        if seat.state != "in":
            raise not_in_play(seat, "entries")
    for seat in table.in_play:
        if seat not in given:
            raise missing(seat, "entries")
    return {seat: given[seat] for seat in table.in_play}


def _playing(table: Table, entries: Entries) -> tuple[Entries, list[Seat]]:
    """Those who did not sit out, and those of them who went out."""
    playing, going_out = {}, []
    for seat, entry in entries.items():
        try:
            outcome = outcome_of(entry, table.game)
        except ScoringError as error:
            raise error.at(player=seat.name) from None
        if outcome is not SITS_OUT:
            playing[seat] = entry
        elif table.terms.pool:
            raise refusal("cannot_sit_out", _("Nobody can sit out in a pool."), "outcome").at(player=seat.name)
        if outcome.goes_out:
            going_out.append(seat)
    if len(playing) < 2:
        raise refusal("player_count", _("Two or more must play a round."), "entries")
    return playing, going_out


def _as_written(table: Table, playing: Entries) -> tuple[Scores, list[Seat]]:
    scores = {}
    for seat, entry in playing.items():
        if entry.score is None:
            template = _("Either all scores of a round are written, or none.")
            raise refusal("mixed_round", template, "outcome").at(player=seat.name)
        scores[seat] = Cost(entry.score, _AS_WRITTEN)
    if table.terms.zero_sum and (surplus := sum(score.points for score in scores.values())) != 0:
        raise refusal("not_zero_sum", _("The scores must add up to 0, not %(sum)s."), "score", sum=surplus)
    return scores, _best(scores, table.terms.lowest_wins)


def _best(scores: Scores, lowest: bool) -> list[Seat]:
    best = (min if lowest else max)([score.points for score in scores.values()])
    return [seat for seat, score in scores.items() if score.points == best]


def _by_the_rules(table: Table, playing: Entries, going_out: list[Seat], wild: str | None) -> tuple[Scores, list[Seat]]:
    if len(going_out) > 1:
        raise refusal("two_winners", _("Only one player can go out."), "outcome").at(player=going_out[1].name)
    if not going_out and not table.game.allows_blocked:
        raise refusal("no_winner", _("Say who went out."), "outcome")
    deal = Deal(playing[going_out[0]].outcome if going_out else None, wild, table.rules.box(table.most_in_play))
    costs = dict(_costs(table, playing, deal))
    winners = going_out or _best(costs, lowest=table.terms.lowest_wins or table.terms.zero_sum)
    return (_paid_to(winners, costs, blocked=not going_out) if table.terms.zero_sum else costs), winners


def _costs(table: Table, playing: Entries, deal: Deal) -> Iterator[tuple[Seat, Cost]]:
    shown: list[Piece] = []
    for seat, entry in playing.items():
        try:
            cost = cost_of(entry, table.rules, deal)
            if cost.pieces:
                shown += cost.pieces
                deal.box.check(shown)
        except ScoringError as error:
            raise error.at(player=seat.name, field="points" if entry.hand is None else "hand") from None
        seat.tallies["rounds"] += 1
        for name, amount in cost.tallies.items():
            seat.tallies[name] += amount
        yield seat, cost


def _paid_to(winners: list[Seat], costs: Scores, blocked: bool) -> Scores:
    """Zero-sum: each loser pays their cost, or in a blocked round the difference to the lowest."""
    lowest = costs[winners[0]].points if blocked else 0
    scores = {}
    for seat, cost in costs.items():
        if seat not in winners:
            why = say("blocked", _("%(cost)s, less the lowest %(lowest)s"), cost=cost.why, lowest=lowest)
            scores[seat] = Cost(lowest - cost.points, why if blocked else cost.why, cost.pieces, cost.melds)
    paid = tuple([-score.points for score in scores.values()])
    shares = share(sum(paid), _names(winners))
    template = _("Wins %(sum)s") if len(winners) == 1 else _("Shares %(sum)s")
    for seat in winners:
        why = say("collects", template, sum=paid or 0)
        scores[seat] = Cost(shares[seat.name], why, costs[seat].pieces, costs[seat].melds)
    return scores


def _line(seat: Seat, entry: Entry, score: Cost, won: bool) -> Line:
    seat.total += score.points
    seat.rounds_won += won
    seat.rounds_played += score is not _SAT_OUT
    if adjust := entry.adjust:
        why = say("house", "%(why)s", why=adjust.why) if adjust.why else say("house", _("House penalty or bonus"))
        seat.adjust(adjust.amount, why)
    adjustments = seat.new_adjustments()
    return Line(
        seat.name, entry.outcome, score.points, seat.total, score.why, adjustments, won, score.pieces, score.melds
    )
