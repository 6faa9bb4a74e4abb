from collections.abc import Mapping, Sequence

from django.utils.translation import gettext as _

from tracker.charts.chart import Chart, Who, nothing
from tracker.charts.palette import PLACES
from tracker.charts.shares import shares


def places_chart(players: Sequence[tuple[Who, Mapping[int, int]]]) -> Chart:
    if not players:
        return nothing(_("Finish a match to see this chart."))
    lowest = max(place for _who, places in players for place in places)
    last = min(lowest, len(PLACES))
    labels = [_("1st"), _("2nd"), _("3rd"), _("4th"), _("5th"), _("6th") if lowest == last else _("6th or lower")]
    return shares([(who, _down_to(last, places)) for who, places in players], labels[:last], PLACES)


def _down_to(last: int, places: Mapping[int, int]) -> list[int]:
    counts = [0] * last
    for place, times in places.items():
        counts[min(place, last) - 1] += times
    return counts
