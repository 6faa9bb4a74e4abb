"""A group's own page, its list of matches, and the way to everything else."""

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from tracker import access
from tracker.models.ids import new_id
from tracker.queries import matches
from tracker.queries.filters import SelectionForm
from tracker.web.requests import SignedInRequest

RECENT, RUNNING, PAGE = 6, 30, 30


@login_required
@require_safe
def group_page(request: SignedInRequest, group_id: str) -> HttpResponse:
    group = access.group(request.user, group_id)
    running = list(matches.with_places(matches.running(group))[:RUNNING])
    recent = list(matches.with_places(matches.finished(group))[:RECENT])
    context = {"group": group, "running": running, "recent": recent, "nonce": new_id()}
    return render(request, "groups/group.html", context)


@login_required
@require_safe
def match_list(request: SignedInRequest, group_id: str) -> HttpResponse:
    group = access.group(request.user, group_id)
    filters, deleted = SelectionForm(group, request.GET), "deleted" in request.GET
    if not filters.is_valid():
        raise Http404
    listed = filters.selection.narrow(matches.including_deleted(group).filter(deleted=deleted))
    if player_id := request.GET.get("player"):
        listed = listed.filter(seats__player=access.player(request.user, player_id))
    if cursor := request.GET.get("before"):
        listed = matches.before(listed, access.match(request.user, cursor, or_deleted=True))
    page = list(matches.with_places(listed)[: PAGE + 1])
    context = {"group": group, "matches": page[:PAGE], "deleted": deleted, "cursor": page[PAGE:] and page[PAGE - 1].pk}
    return render(request, "matches/list.html", context)


@login_required
@require_safe
def more(request: SignedInRequest, group_id: str) -> HttpResponse:
    return render(request, "groups/more.html", {"group": access.group(request.user, group_id)})


urlpatterns = [
    path("groups/<slug:group_id>/", group_page, name="group"),
    path("groups/<slug:group_id>/matches/", match_list, name="matches"),
    path("groups/<slug:group_id>/more/", more, name="more"),
]
