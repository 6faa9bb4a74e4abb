"""A match's page and its buttons, and its history."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import path, reverse
from django.utils.html import strip_tags
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from tracker.common import access
from tracker.matches import actions, history, queries, undoing
from tracker.matches.history_text import described_versions
from tracker.matches.next_round import opening_of
from tracker.matches.rounds import note_opening
from tracker.matches.scored import Scored, scored
from tracker.matches.web.round_form import RoundForm, seating_of
from tracker.matches.web.unsaved_entries import ask_about_entries
from tracker.models.groups import Role
from tracker.models.ids import new_id
from tracker.models.matches import Match
from tracker.models.users import User
from tracker.web.fields import SumField
from tracker.web.forms import refusals_as_messages, refuse, version_seen, whole_number
from tracker.web.pages import SignedInRequest, View, form_page


@login_required
@require_safe
@never_cache
def match_page(request: SignedInRequest, match_id: str) -> HttpResponse:
    current = scored(access.match(request.user, match_id, or_deleted=True))
    match, number = current.match, len(current.rounds) + 1
    open_for_entry = match.group.may_record and not match.finished and not match.deleted
    form = RoundForm(current, number, seating_of(current, number)) if open_for_entry else None
    return render(request, "matches/match.html", page_of(current) | {"form": form})


def page_of(current: Scored) -> dict[str, Any]:
    """What every page about one match is drawn from."""
    return {"scored": current, "match": current.match, "group": current.match.group, "nonce": new_id()}


def button(action: Callable[[Match, User], Scored]) -> View:
    @login_required
    @require_POST
    def view(request: SignedInRequest, match_id: str) -> HttpResponse:
        match = access.match(request.user, match_id, Role.MEMBER, or_deleted=action is actions.bring_back)
        with refusals_as_messages(request):
            action(match, request.user)
        return redirect(match)

    return view


@login_required
@require_POST
def finish(request: SignedInRequest, match_id: str) -> HttpResponse:
    match = access.match(request.user, match_id, Role.MEMBER)
    asking = ask_about_entries(request, [match], _("Finish now"), match.get_absolute_url())
    return asking or button(actions.finish)(request, match_id)


@form_page
def erase(request: SignedInRequest, match_id: str) -> HttpResponse:
    match = access.match(request.user, match_id, Role.OWNER, or_deleted=True)
    if request.method == "POST":
        with refusals_as_messages(request):
            actions.erase(match)
            messages.success(request, _("The match is erased."))
            return redirect(f"{reverse('matches', args=[match.group_id])}?deleted")
    elif match.deleted:
        listed = queries.with_places(Match.objects.filter(pk=match.pk))
        return render(request, "matches/erase.html", page_of(scored(match)) | {"matches": listed})
    return redirect(match)


@login_required
@require_POST
def play_again(request: SignedInRequest, match_id: str) -> HttpResponse:
    match = access.match(request.user, match_id, Role.MEMBER)
    with refusals_as_messages(request):
        key = f"again {match.pk} {request.POST.get('nonce', '')[:16]!r}"
        match = actions.play_again(match, request.user, key).match
    return redirect(match)


@login_required
@require_POST
def opening(request: SignedInRequest, match_id: str) -> HttpResponse:
    current = scored(access.match(request.user, match_id, Role.MEMBER))
    form = OpeningForm(request.POST)
    if form.is_valid():
        with refusals_as_messages(request):
            note_opening(current, form.cleaned_data["opened_with"])
            words = render_to_string("matches/opening_to_beat.html", {"opening": opening_of(current)})
            messages.success(request, strip_tags(words).strip())
    else:
        refuse(request, str(form.errors["opened_with"][0]))
    return redirect(current.match)


class OpeningForm(forms.Form):
    opened_with = SumField()


@login_required
@require_safe
def history_page(request: SignedInRequest, match_id: str) -> HttpResponse:
    current = scored(access.match(request.user, match_id, or_deleted=True))
    versions = described_versions(current, below=whole_number(request.GET.get("below", "")))
    return render(request, "matches/history.html", page_of(current) | {"story": versions})


@login_required
@require_POST
def restore(request: SignedInRequest, match_id: str, number: int) -> HttpResponse:
    match = access.match(request.user, match_id, Role.MEMBER, or_deleted=True)
    wanted = next((each for each in history.versions(scored(match)) if each.number == number), None)
    moves_on = [match] if wanted and len(wanted.rounds) != match.round_count else []
    if asking := ask_about_entries(request, moves_on, _("Restore"), match.get_absolute_url()):
        return asking
    with refusals_as_messages(request):
        actions.restore(match, request.user, number, version=version_seen(request))
        messages.success(request, _("Went back to version %(number)d") % {"number": number})
    return redirect(match)


@login_required
@require_POST
def undo(request: SignedInRequest, match_id: str) -> HttpResponse:
    match = access.match(request.user, match_id, Role.MEMBER)
    step = undoing.last_step(scored(match))
    moves_on = [match] if step and step.changes_round_count else []
    if asking := ask_about_entries(request, moves_on, _("Undo"), match.get_absolute_url()):
        return asking
    with refusals_as_messages(request):
        undoing.undo(match, request.user, version=version_seen(request), mark=request.POST.get("step", ""))
        if step:
            words = _("Undone: %(step)s. The history still has it.") if step.restores else _("Undone: %(step)s.")
            messages.success(request, words % {"step": step.name})
    return redirect(match)


urlpatterns = [
    path("matches/<slug:match_id>/", match_page, name="match"),
    path("matches/<slug:match_id>/finish/", finish, name="finish-match"),
    path("matches/<slug:match_id>/erase/", erase, name="erase-match"),
    path("matches/<slug:match_id>/reopen/", button(actions.reopen), name="reopen-match"),
    path("matches/<slug:match_id>/delete/", button(actions.delete), name="delete-match"),
    path("matches/<slug:match_id>/bring-back/", button(actions.bring_back), name="bring-back-match"),
    path("matches/<slug:match_id>/again/", play_again, name="play-again"),
    path("matches/<slug:match_id>/opening/", opening, name="opening"),
    path("matches/<slug:match_id>/history/", history_page, name="history"),
    path("matches/<slug:match_id>/history/<int:number>/restore/", restore, name="restore-version"),
    path("matches/<slug:match_id>/undo/", undo, name="undo"),
]
