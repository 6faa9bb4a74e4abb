from django.utils.translation import gettext as _

from scoring.stats.finished import Scale
from tracker.charts.chart import Chart, nothing
from tracker.charts.lines import Series, lines


def points_chart(series: Series, scale: Scale | None) -> Chart:
    if not series or scale is None:
        return nothing(_("Enter a match round by round to see this chart."))
    return lines(series, _("Cost per deal") if scale.pool else _("Total points"), lowest_wins=scale.lowest_wins)
