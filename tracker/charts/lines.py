"""A line for each player, over time."""

from collections import Counter
from collections.abc import Sequence
from datetime import date

from django.utils.translation import gettext as _

from scoring.stats.trails import Point
from tracker.charts.chart import Cell, Chart, Json, Who, axis, figure, short, titled

Series = Sequence[tuple[Who, Sequence[Point]]]
Values = dict[int | str, float]

# With fewer days than this, dates would heap a whole evening onto one spot.
DAYS_FOR_DATES = 8
SYMBOLS = ("circle", "square", "diamond", "triangle-up", "triangle-down", "star", "pentagon", "cross")
DASHES = ("solid", "dot", "dash", "dashdot", "longdash", "longdashdot", "2px,6px", "12px,8px")


def lines(series: Series, measure: str, *, lowest_wins: bool = False) -> Chart:
    """Up is always better."""
    by_date = len({point.day for _who, points in series for point in points}) >= DAYS_FOR_DATES
    values: list[Values] = [
        {point.day if by_date else point.number: point.value for point in points} for _who, points in series
    ]
    players = [who for who, _points in series]
    steps = sorted({step for own in values for step in own}, reverse=True)
    across = axis(type="date", nticks=6) if by_date else axis(title=titled(_("Match")), tickformat="d", **_whole(steps))
    up = axis(autorange="reversed" if lowest_wins else True, tickformat=",~f", **_whole([*_all(values)]))
    drawn = figure(
        _traces(players, values),
        340,
        xaxis=across | {"showgrid": False},
        yaxis=up | {"title": titled(measure)},
        showlegend=len(players) > 1,
    )
    rows = [[_cell(step), *(own.get(step) for own in values)] for step in steps]
    return Chart(drawn, [_("Date") if by_date else _("Match"), *(who.name for who in players)], rows)


def _traces(players: Sequence[Who], values: Sequence[Values]) -> list[Json]:
    used: Counter[str] = Counter()
    traces = []
    for who, own, symbol in zip(players, values, SYMBOLS, strict=False):
        traces.append(
            {
                "type": "scatter",
                "mode": "lines+markers",
                "name": short(who.name),
                "x": list(own),
                "y": list(own.values()),
                # In a large club two players can share a colour.
                "line": {"color": who.hue, "width": 2, "dash": DASHES[used[who.hue]]},
                "marker": {"color": who.hue, "symbol": symbol, "size": 8, "maxdisplayed": 5, "line": {"width": 0}},
            }
        )
        used[who.hue] += 1
    return traces


def _all(values: Sequence[Values]) -> set[float]:
    return {value for own in values for value in own.values()}


def _whole(numbers: Sequence[float | str]) -> Json:
    """Plotly would put ticks at half a win or half a match."""
    known = [float(number) for number in numbers]
    return {"dtick": 1} if max(known) - min(known) < 6 else {}


def _cell(step: int | str) -> Cell:
    return date.fromisoformat(step) if isinstance(step, str) else step
