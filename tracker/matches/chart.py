"""The running totals of one match, as points for a small SVG. Plotly would be too heavy for a live score sheet."""

import itertools
from dataclasses import dataclass

from scoring.sheet import Sheet
from tracker.stats.charts.chart import apart, short_names

HEIGHT = 170
LEFT, RIGHT, TOP, BOTTOM = 40, 236, 10, 146
LABEL_HEIGHT = 13
MOST_POINTS = 60


@dataclass(frozen=True)
class Trace:
    player: str
    points: str
    end: tuple[int, int]
    label: str
    label_y: int


@dataclass(frozen=True)
class RunningTotals:
    traces: list[Trace]
    # The ticks of the two axes, each as a position and its number.
    levels: list[tuple[int, int]]
    rounds: list[tuple[int, int]]


def running_totals(sheet: Sheet) -> RunningTotals:
    """Lays out the chart, with the better total always higher on the page."""
    count = len(sheet.rounds)
    totals = _totals(sheet)
    every = [total for own in totals.values() for _number, total in own]
    low, high = min(every), max(every)

    def x(number: int) -> int:
        return round(LEFT + (RIGHT - LEFT) * number / count)

    def y(total: int) -> int:
        behind = total - low if sheet.lowest_wins else high - total
        return round(TOP + (BOTTOM - TOP) * behind / (high - low or 1))

    ends = {player: (x(own[-1][0]), y(own[-1][1])) for player, own in totals.items()}
    heights = apart([end[1] for end in ends.values()], LABEL_HEIGHT, TOP, HEIGHT - 8)
    return RunningTotals(
        [
            Trace(player, " ".join(f"{x(n)},{y(total)}" for n, total in own), ends[player], label, round(height))
            for (player, own), label, height in zip(totals.items(), short_names(list(totals)), heights, strict=True)
        ],
        [(y(level), level) for level in _levels(low, high)],
        [(x(number), number) for number in range(count, 0, -_step(count, 8))],
    )


def _totals(sheet: Sheet) -> dict[str, list[tuple[int, int]]]:
    start = sheet.rules.terms().starting_total
    totals = {line.player: [(0, start)] for line in sheet.rounds[0].lines}
    for round_ in sheet.rounds:
        for line in round_.lines:
            totals.setdefault(line.player, []).append((round_.number, line.total))
    return {player: own[:: -_step(len(own), MOST_POINTS)][::-1] for player, own in totals.items()}


def _levels(low: int, high: int) -> range:
    """A few round numbers between `low` and `high`, for the grid lines."""
    steps = (digit * 10**power for power in itertools.count() for digit in (1, 2, 5))
    step = next(step for step in steps if 4 * step >= high - low)
    return range(-(-low // step) * step, high + 1, step)


def _step(count: int, most: int) -> int:
    return -(-count // most)
