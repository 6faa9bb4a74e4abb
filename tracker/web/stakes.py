"""Setting a match's stakes, splitting its pot, and ticking transfers off."""

from collections.abc import Callable

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from tracker import access
from tracker.actions import stakes
from tracker.models.evenings import Payment
from tracker.models.groups import Role
from tracker.models.matches import Match
from tracker.queries import evenings
from tracker.queries.evenings import Evening
from tracker.queries.scored import Scored, scored
from tracker.queries.stakes import last_stakes, mixed_currencies, splits
from tracker.web.forms import refusals_as_messages, refusals_on, version_seen
from tracker.web.matches import page_of
from tracker.web.posting import form_page, posted, role_to_post
from tracker.web.requests import SignedInRequest
from tracker.web.stakes_form import StakesForm


@form_page
@never_cache
def stakes_page(request: SignedInRequest, match_id: str) -> HttpResponse:
    current = _staked(request, match_id, Role.MEMBER)
    match = current.match
    form = StakesForm(match.group, match.stakes or last_stakes(match.group), posted(request))
    if not current.sheet.resets_totals:
        del form.fields["rejoin_fee"]
    if form.is_valid():
        with refusals_on(form):
            typed = form.stakes()
            # A split that the table has agreed outlasts a corrected fee.
            split = {name: value for name, value in (match.stakes or {}).items() if name == "split"}
            stakes.set_stakes(match, request.user, typed and typed | split)
            if warning := mixed_currencies(Evening.of(match)):
                messages.warning(request, warning)
            return redirect(match)
    context = page_of(current) | {"form": form}
    return render(request, "stakes/form.html", context, status=400 if form.is_bound else 200)


@form_page
@never_cache
def split_page(request: SignedInRequest, match_id: str) -> HttpResponse:
    current = _staked(request, match_id, role_to_post(request, Role.MEMBER))
    if request.method != "POST":
        return render(request, "stakes/split.html", page_of(current) | {"splits": splits(current)})
    with refusals_as_messages(request):
        stakes.agree_split(current.match, request.user, request.POST.get("split", ""), version_seen(request))
        return _to_settling(current.match)
    return redirect(request.path)


@login_required
@require_POST
def tick_off(request: SignedInRequest, find: Callable[..., Match | Evening], **ids: str) -> HttpResponse:
    owed_for = find(request.user, *ids.values(), Role.MEMBER)
    ticked: dict[str, object] = {name: request.POST.get(name) for name in ("from", "to", "currency")}
    with refusals_as_messages(request):
        stakes.tick_off(owed_for, ticked | {"amount": _amount(request.POST.get("amount", ""))})
        return _to_settling(owed_for)
    return redirect(owed_for.get_absolute_url())


@login_required
@require_POST
def untick(request: SignedInRequest, payment_id: str) -> HttpResponse:
    payment = access.find(Payment.objects.all(), request.user, payment_id, Role.MEMBER)
    evening, match = evenings.paid_in(payment), payment.match
    with refusals_as_messages(request):
        stakes.untick(payment)
    if match and "evening" not in request.POST:
        return _to_settling(match)
    return _to_settling(evening) if evening.took_place else redirect("evenings", payment.group_id)


def _amount(text: str) -> int | None:
    return int(text) if text.isdecimal() and len(text) < 20 else None


def _staked(request: SignedInRequest, match_id: str, needs: Role) -> Scored:
    match = access.match(request.user, match_id, needs)
    if not match.group.plays_for_stakes:
        raise Http404
    return scored(match)


def _to_settling(owed_for: Match | Evening) -> HttpResponse:
    return redirect(f"{owed_for.get_absolute_url()}#settling")


urlpatterns = [
    path("matches/<slug:match_id>/stakes/", stakes_page, name="stakes"),
    path("matches/<slug:match_id>/split/", split_page, name="split"),
    path("matches/<slug:match_id>/payments/", tick_off, {"find": access.match}, "match-payments"),
    path("evenings/<slug:evening_id>/payments/", tick_off, {"find": evenings.find}, "evening-payments"),
    path("payments/<slug:payment_id>/untick/", untick, name="untick-payment"),
]
