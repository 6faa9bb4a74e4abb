"""Entering, correcting and removing a round."""

from collections.abc import Sequence
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from scoring import ScoringError
from scoring.sheet import SheetRound
from tracker.common import access, local
from tracker.common.errors import RefusalError
from tracker.matches import edits, history, rounds
from tracker.matches.next_round import NextRound
from tracker.matches.rounds import note_joins_and_leaves
from tracker.matches.saving import StaleVersionError
from tracker.matches.scored import Scored, scored
from tracker.matches.web.live_entries import with_phones, with_their_ending
from tracker.matches.web.repairs import WaysOn
from tracker.matches.web.round_form import RoundForm, preview, seating_of
from tracker.matches.web.unsaved_entries import ask_about_entries
from tracker.matches.web.views import page_of
from tracker.models.groups import Role
from tracker.web.forms import merged_ticks, reason, refusals_as_messages, refuse, version_seen
from tracker.web.pages import SignedInRequest, form_page
from tracker.web.repeats import safe_to_repeat


@safe_to_repeat
@form_page
@never_cache
def round_page(request: SignedInRequest, match_id: str, number: int) -> HttpResponse:
    current = _match(request, match_id, number)
    if request.method == "POST":
        return _save(request, RoundForm(current, number, seating_of(current, number, request.POST), request.POST))
    if number > len(current.rounds):
        return redirect(current.match)
    return _page(request, RoundForm(current, number, seating_of(current, number, request.GET)))


@safe_to_repeat
@login_required
@require_POST
def preview_round(request: SignedInRequest, match_id: str, number: int) -> HttpResponse:
    current = _match(request, match_id, number)
    if number > len(current.rounds) + 1:
        return HttpResponse(status=204)
    form = RoundForm(current, number, seating_of(current, number, request.POST), request.POST)
    form = with_their_ending(form, request.POST)
    return render(request, "matches/rounds/preview.html", {"scored": current, "previewed": preview(form)})


@login_required
@require_POST
def remove_round(request: SignedInRequest, match_id: str, number: int) -> HttpResponse:
    current = _match(request, match_id, number)
    match, seen = current.match, version_seen(request)
    if asking := ask_about_entries(request, [match], _("Remove this round"), match.get_absolute_url()):
        return asking
    is_stored = number <= len(current.rounds)
    ways_on = WaysOn(edits.without_round(current.document, number) if is_stored else current.document, request.POST)
    repair = ways_on.chosen()
    # Rounds that were saved since then do not matter, unless a repair would change them.
    version = match.version if not repair and history.is_as_seen(current, seen, rounds=slice(number)) else seen
    try:
        saved = rounds.remove_round(current, request.user, number, version=version, repair=repair)
    except ScoringError as error:
        context = {"number": number, "problem": reason(error)} | ways_on.context()
        return render(request, "matches/rounds/remove.html", page_of(current) | context, status=400)
    except RefusalError as error:
        refuse(request, error.detail)
    else:
        messages.success(request, _("Round %(number)d removed.") % {"number": number})
        if not repair and _scores(saved.sheet.rounds[number - 1 :]) != _scores(current.sheet.rounds[number:]):
            messages.info(request, _("The later rounds moved up, which changed their scores. Undo puts them back."))
    return redirect(current.match)


def _scores(played: Sequence[SheetRound]) -> list[list[int]]:
    return [[line.score for line in round_.lines] for round_ in played]


@login_required
@require_POST
def change_seating(request: SignedInRequest, match_id: str, number: int) -> HttpResponse:
    current = _match(request, match_id, number)
    seating = seating_of(current, number, request.POST)
    with refusals_as_messages(request):
        if number != len(current.rounds) + 1:
            raise StaleVersionError
        coming = NextRound(current)
        joins = _with_others_changes(request, "joins", seating.joining, coming.joins)
        note_joins_and_leaves(coming, joins, _with_others_changes(request, "leaves", seating.leaving, coming.leaves))
    return redirect(current.match)


def _with_others_changes(request: SignedInRequest, field: str, sent: list[str], noted: list[str]) -> list[str]:
    """Keeps what another phone has noted, or taken back, since this page was drawn."""
    if "shown" not in request.POST:
        return sent
    return merged_ticks(request.POST.getlist(f"shown-{field}"), sent, noted)


def _match(request: SignedInRequest, match_id: str, number: int) -> Scored:
    current = scored(access.match(request.user, match_id, Role.MEMBER))
    if number < 1 or current.match.result is not None:
        raise Http404
    return current


@with_phones
def _save(request: SignedInRequest, form: RoundForm) -> HttpResponse:
    match, number, round_ = form.current.match, form.number, form.round()
    if round_ is None:
        return _page(request, form, status=400)

    def ways_on() -> WaysOn:
        return WaysOn(edits.with_round(form.current.document, number, round_), request.POST)

    try:
        saved = rounds.save_round(
            form.current,
            request.user,
            number,
            round_,
            version=form.cleaned_data["version"],
            finish="finish" in request.POST,
            repair=ways_on().chosen() if "way_on" in request.POST else None,
            may_have_gone_on=True,
        )
    except rounds.RoundClashError:
        return _clash(request, form)
    except RefusalError as error:
        form.add_error(None, error.detail)
        return _page(request, form, status=409)
    except ScoringError as error:
        form.show(error)
        later = (error.round or 0) > number
        if not later:
            return _page(request, form, status=400)
        # The repairs are offered for the rounds that there are now.
        form.data = _with_version(request.POST, match.version)
        return _page(request, form, status=400, **ways_on().context())
    if not saved.match.finished or match.finished:
        messages.success(request, saved_message(saved, number))
    # The script that sends rounds must tell "saved" from any page, such as a sign-in form, that a redirect gives.
    if "X-Outbox" in request.headers:
        return HttpResponse(status=204)
    return redirect(match)


def saved_message(saved: Scored, number: int) -> str:
    words = _("Round %(number)d saved.") % {"number": number}
    played = {line.player for line in saved.sheet.rounds[-1].lines} if number == len(saved.rounds) else ()
    out = [each.player for each in saved.sheet.standings if each.state == "out" and each.player in played]
    return f"{words} " + _("Out of the pool: %(names)s.") % {"names": local.listed(out)} if out else words


def _clash(request: SignedInRequest, form: RoundForm) -> HttpResponse:
    """Shows both versions. Saving again carries the version seen here, and so replaces the stored one."""
    current = scored(form.current.match)
    data = _with_version(request.POST, current.match.version)
    again = RoundForm(current, form.number, form.seating, data)
    theirs = {line.player: line for line in current.sheet.rounds[form.number - 1].lines}
    yours = {each.form.player.name: each.line for each in preview(RoundForm(current, form.number, form.seating, data))}
    clash = [(name, theirs.get(name), yours.get(name)) for name in theirs | yours]
    return _page(request, again, status=409, clash=clash)


def _with_version(sent: QueryDict, version: int) -> QueryDict:
    data = sent.copy()
    data["version"] = str(version)
    return data


def _page(request: SignedInRequest, form: RoundForm, status: int = 200, **context: Any) -> HttpResponse:
    template = "matches/rounds/correct.html" if form.number <= len(form.current.rounds) else "matches/match.html"
    return render(request, template, page_of(form.current) | {"form": form} | context, status=status)


urlpatterns = [
    path("matches/<slug:match_id>/rounds/<int:number>/", round_page, name="round"),
    path("matches/<slug:match_id>/rounds/<int:number>/preview/", preview_round, name="preview-round"),
    path("matches/<slug:match_id>/rounds/<int:number>/seating/", change_seating, name="change-seating"),
    path("matches/<slug:match_id>/rounds/<int:number>/remove/", remove_round, name="remove-round"),
]
