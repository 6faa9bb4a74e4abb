"""A group's list of matches, with its filter, its search and its jump to a month."""

from datetime import date, datetime, time
from itertools import groupby

from django import forms
from django.contrib.auth.decorators import login_required
from django.db.models import QuerySet
from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from tracker.common import access, local
from tracker.evenings.queries import Evening
from tracker.matches import queries
from tracker.models.matches import Match
from tracker.stats.selection import SelectionForm, month_of
from tracker.web.pages import SignedInRequest

PAGE = 30
# So few are read at a glance, and need no filter.
FEW = 5


class SearchForm(forms.Form):
    q = forms.CharField(required=False, max_length=queries.LONGEST_SEARCH)
    month = forms.RegexField(r"^[12][0-9]{3}-(0[1-9]|1[0-2])$", required=False)


@login_required
@require_safe
def match_list(request: SignedInRequest, group_id: str) -> HttpResponse:
    group, deleted = access.group(request.user, group_id), "deleted" in request.GET
    filters, search = SelectionForm(group, request.GET), SearchForm(request.GET)
    if not search.is_valid():
        raise Http404
    searched, month = search.cleaned_data["q"], search.cleaned_data["month"]
    player = access.player(request.user, request.GET["player"]) if request.GET.get("player") else None
    listed = queries.including_deleted(group).filter(deleted=deleted)
    listed = filters.selection.narrow(listed) if filters.is_valid() else listed.none()
    listed = queries.search(listed.filter(seats__player=player) if player else listed, group, searched)
    months = _months(listed)
    if month:
        last_day = month_of(date.fromisoformat(f"{month}-01"))[1]
        listed = listed.filter(played_at__lte=datetime.combine(last_day, time.max, group.zone))
    if cursor := request.GET.get("before"):
        listed = queries.before(listed, access.match(request.user, cursor, or_deleted=True))
    page = list(queries.with_places(listed)[: PAGE + 1])
    by_evening = groupby(page[:PAGE], key=lambda match: Evening.at(group, match.played_at))
    narrowed_by = [
        player.name if player else "",
        *(filters.parts if filters.is_valid() else ()),
        searched and f"“{searched}”",
    ]
    heading = _("Deleted matches") if deleted else "" if any(narrowed_by) else _("All matches")
    context = {
        "group": group,
        "title": " · ".join(filter(None, [heading, *narrowed_by])),
        "narrowed": any(narrowed_by) or month or filters.errors,
        "matches": page[:PAGE],
        "is_long": bool(cursor or page[FEW:]),
        "evenings": [(evening, list(played)) for evening, played in by_evening],
        "cursor": page[PAGE:] and page[PAGE - 1].pk,
        "filters": filters,
        "searched": searched,
        "month": month,
        "months": months,
        "player": player,
        "deleted": deleted,
    }
    return render(request, "matches/list.html", context, status=400 if filters.errors else 200)


def _months(listed: QuerySet[Match]) -> list[tuple[str, str]]:
    """Every month from the newest match's back to the oldest's. Finding the empty ones would read every match."""
    days = listed.values_list("played_on", flat=True)
    newest, oldest = days.first(), days.last()
    if newest is None or oldest is None:
        return []
    numbers = range(12 * newest.year + newest.month - 1, 12 * oldest.year + oldest.month - 2, -1)
    starts = [date(number // 12, number % 12 + 1, 1) for number in numbers]
    return [(f"{start:%Y-%m}", local.part_of(start, "yMMM")) for start in starts]


urlpatterns = [path("groups/<slug:group_id>/matches/", match_list, name="matches")]
