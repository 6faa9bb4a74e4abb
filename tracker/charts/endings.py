from collections.abc import Mapping, Sequence

from django.utils.translation import gettext as _

from tracker.charts.chart import Chart, Who, nothing
from tracker.charts.palette import ENDINGS
from tracker.charts.shares import shares


def endings_chart(players: Sequence[tuple[Who, Mapping[str, int]]], labels: Mapping[str, str]) -> Chart:
    """`labels` names each way that a round can end, in the order to show them."""
    if not players:
        return nothing(_("Enter a match round by round to see this chart."))
    # An ending keeps its colour whether or not the others came up.
    colours = {name: ENDINGS[number % len(ENDINGS)] for number, name in enumerate(labels)}
    seen = [name for name in labels if any(name in endings for _who, endings in players)]
    bars = [(who, [endings.get(name, 0) for name in seen]) for who, endings in players]
    return shares(bars, [labels[name] for name in seen], [colours[name] for name in seen])
