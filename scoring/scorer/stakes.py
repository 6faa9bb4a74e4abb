"""Settling up: what a match's stakes come to for each player."""

from collections import Counter
from collections.abc import Sequence

from scoring.errors import refusal
from scoring.match import Stakes
from scoring.messages import gettext_noop as _
from scoring.rules import Pool
from scoring.sheet import Sheet, Standing
from scoring.transfers import Settlement, settle, share


def settlement(sheet: Sheet, stakes: Stakes) -> Settlement:
    """A running match is settled as if it were finished now."""
    by_name = {standing.player: standing for standing in sheet.standings}
    seats = [by_name[player] for player in sheet.players]
    balances = Counter(_pot(sheet, seats, stakes))
    if stakes.point_value:
        balances.update(_points(sheet, seats, stakes.point_value))
    return settle(stakes.currency, balances)


def _winners(seats: Sequence[Standing]) -> list[str]:
    return [seat.player for seat in seats if seat.place == 1]


def _points(sheet: Sheet, seats: Sequence[Standing], value: int) -> dict[str, int]:
    totals = {seat.player: seat.total for seat in seats if seat.total is not None}
    if len(totals) < len(seats):
        raise refusal("bad_stakes", _("A value per point needs everyone’s total."), "stakes")
    if sheet.zero_sum:
        return {player: points * value for player, points in _net_points(sheet, seats, totals).items()}
    winners, sign = _winners(seats), 1 if sheet.lowest_wins else -1
    winning = min(sign * totals[player] for player in winners)
    # One who left early can be placed below a worse total, and then pays nothing.
    losses = {player: -max(sign * total - winning, 0) * value for player, total in totals.items()}
    losses |= dict.fromkeys(winners, 0)
    return losses | share(-sum(losses.values()), winners)


def _net_points(sheet: Sheet, seats: Sequence[Standing], totals: dict[str, int]) -> dict[str, int]:
    start = sheet.rules.terms().starting_total
    net = {
        seat.player: totals[seat.player] - start - sum(a.amount for a in seat.adjustments if a.code != "start")
        for seat in seats
    }
    if sum(net.values()):
        raise refusal("bad_stakes", _("These totals do not balance, so they cannot be settled by points."), "stakes")
    return net


def fees(seats: Sequence[Standing], stakes: Stakes) -> dict[str, int]:
    """What each player has put in the pot."""
    entry_fee = stakes.entry_fee or 0
    rejoin_fee = entry_fee if stakes.rejoin_fee is None else stakes.rejoin_fee
    return {seat.player: entry_fee + rejoin_fee * seat.tallies.get("rejoins", 0) for seat in seats}


def drops_left(seats: Sequence[Standing], pool: Pool) -> dict[str, int]:
    return {seat.player: (pool.limit - 1 - (seat.total or 0)) // pool.drop for seat in seats if seat.state == "in"}


def _pot(sheet: Sheet, seats: Sequence[Standing], stakes: Stakes) -> dict[str, int]:
    paid = fees(seats, stakes)
    pot, pool = sum(paid.values()), sheet.rules.terms().pool
    if stakes.split and not pool:
        raise refusal("bad_stakes", _("Only a pool can split its pot."), "stakes")
    still_in = [seat for seat in seats if seat.state == "in"] if sheet.in_play else []
    if pool and stakes.split == "drops" and still_in:
        won = _by_drops(pot, still_in, pool, stakes.entry_fee or 0)
    else:
        won = share(pot, [seat.player for seat in still_in] if stakes.split and still_in else _winners(seats))
    return {player: won.get(player, 0) - fee for player, fee in paid.items()}


def _by_drops(pot: int, seats: Sequence[Standing], pool: Pool, entry_fee: int) -> dict[str, int]:
    if not pool.drop:
        raise refusal("bad_stakes", _("Drops are free under these rules, so they cannot split the pot."), "stakes")
    drops = drops_left(seats, pool)
    beyond = {player: left - min(drops.values()) for player, left in drops.items()}
    all_beyond = sum(beyond.values())
    for_drops = min(pot, entry_fee * all_beyond)
    earned = {player: for_drops * extra // (all_beyond or 1) for player, extra in beyond.items()}
    rest = share(pot - sum(earned.values()), list(earned))
    return {player: earned[player] + rest[player] for player in earned}
