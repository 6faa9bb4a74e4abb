"""Who changed what, and going back."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from tracker import access
from tracker.actions import matches
from tracker.models.groups import Role
from tracker.queries.scored import scored
from tracker.queries.story import story
from tracker.web.forms import refusals_as_messages, version_seen, whole_number
from tracker.web.matches import page_of
from tracker.web.requests import SignedInRequest


@login_required
@require_safe
def history_page(request: SignedInRequest, match_id: str) -> HttpResponse:
    current = scored(access.match(request.user, match_id, or_deleted=True))
    told = story(current, below=whole_number(request.GET.get("below", "")))
    return render(request, "matches/history.html", page_of(current) | {"story": told})


@login_required
@require_POST
def restore(request: SignedInRequest, match_id: str, number: int) -> HttpResponse:
    match = access.match(request.user, match_id, Role.MEMBER, or_deleted=True)
    with refusals_as_messages(request):
        matches.restore(match, request.user, number, version=version_seen(request))
        messages.success(request, _("Went back to version %(number)d") % {"number": number})
    return redirect(match)


@login_required
@require_POST
def undo(request: SignedInRequest, match_id: str) -> HttpResponse:
    match = access.match(request.user, match_id, Role.MEMBER)
    with refusals_as_messages(request):
        matches.undo(match, request.user, version=version_seen(request))
        messages.success(request, _("Undone. The history still has it."))
    return redirect(match)


urlpatterns = [
    path("matches/<slug:match_id>/history/", history_page, name="history"),
    path("matches/<slug:match_id>/history/<int:number>/restore/", restore, name="restore-version"),
    path("matches/<slug:match_id>/undo/", undo, name="undo"),
]
