from django.utils.translation import gettext as _

from tracker.charts.chart import Chart, nothing
from tracker.charts.lines import Series, lines


def rating_chart(series: Series) -> Chart:
    return lines(series, _("Rating")) if series else nothing(_("Finish a match to see this chart."))
