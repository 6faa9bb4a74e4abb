"""A bar for each player, split into the shares of a whole."""

from collections.abc import Sequence
from itertools import cycle

from django.utils.translation import gettext as _

from tracker.charts.chart import ROW_HEIGHT, Chart, Json, Who, axis, figure, plain, rows_axis
from tracker.charts.palette import PAPER

Bars = Sequence[tuple[Who, Sequence[int]]]

# A narrower part has no room for its figure on a phone.
LABELLED_FROM = 0.11


def shares(bars: Bars, parts: Sequence[str], colours: Sequence[tuple[str, str]]) -> Chart:
    players = [who for who, _counts in bars]
    traces = [_part(bars, number, name, paint) for number, (name, paint) in enumerate(zip(parts, cycle(colours)))]
    drawn = figure(
        traces,
        70 + ROW_HEIGHT * len(bars),
        barmode="stack",
        bargap=0.25,
        showlegend=True,
        xaxis=axis(range=[0, 1], visible=False),
        yaxis=rows_axis(players),
    )
    drawn["layout"]["legend"] |= {"traceorder": "normal", "itemclick": False, "itemdoubleclick": False}
    return Chart(drawn, [_("Player"), *parts], [[who.name, *counts] for who, counts in bars])


def _part(bars: Bars, number: int, name: str, paint: tuple[str, str]) -> Json:
    fill, ink = paint
    portions = [counts[number] / sum(counts) for _who, counts in bars]
    return {
        "type": "bar",
        "orientation": "h",
        "name": plain(name),
        "y": list(range(len(bars))),
        "x": [round(portion, 4) for portion in portions],
        "customdata": [counts[number] for _who, counts in bars],
        "text": [f"{portion:.0%}" if portion >= LABELLED_FROM else "" for portion in portions],
        "textposition": "inside",
        "insidetextanchor": "middle",
        "textangle": 0,
        "textfont": {"color": ink, "size": 12},
        "marker": {"color": fill, "line": {"color": PAPER, "width": 1}},
        "hovertemplate": "%{fullData.name}: %{customdata} (%{x:.0%})<extra></extra>",
    }
