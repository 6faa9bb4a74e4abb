"""A club night, as its organiser sets it up and runs it."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any

from django import forms
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from scoring.draw import USUAL_SIZE
from scoring.match import Stakes
from scoring.names import name_key
from tracker.common import Json, access
from tracker.evenings import night_queries, rooms, rotations
from tracker.evenings.night_queries import NightState
from tracker.evenings.nights import LARGEST_TABLE, MOST_ROTATIONS, change_night, start_night
from tracker.evenings.stakes import stored_stakes
from tracker.evenings.web.stakes import StakesForm
from tracker.groups.queries import players_of
from tracker.matches.queries import not_deleted
from tracker.matches.web.unsaved_entries import ask_about_entries
from tracker.models.evenings import Draw, Night
from tracker.models.groups import Group, Role
from tracker.models.players import Player
from tracker.rules.web.forms import RuleChoice
from tracker.web.fields import NamingForm, more_names
from tracker.web.forms import EditForm, refusals_as_messages, refusals_on, whole_number
from tracker.web.pages import SignedInRequest, View, form_page, posted

# The number of rounds decides when a table finishes, which the next draw waits for.
IN_SIGHT = ("rounds",)
SETTINGS = ("rotations", "table_size", "draw")


class NightForm(EditForm, NamingForm):
    players = forms.MultipleChoiceField(required=False)
    newcomers = more_names(_("New players"))
    rotations = forms.IntegerField(label=_("Rotations"), min_value=1, max_value=MOST_ROTATIONS, initial=3)
    table_size = forms.IntegerField(
        label=_("Players per table"), min_value=2, max_value=LARGEST_TABLE, initial=USUAL_SIZE
    )
    draw = forms.ChoiceField(
        label=_("How tables are drawn"), choices=Draw.choices, widget=forms.RadioSelect, initial=Draw.RANDOM
    )
    one_phone = forms.BooleanField(
        label=_("One phone may keep the score for its table"),
        help_text=_("Any player can then enter the others’ scores, and note an opening."),
        required=False,
    )

    def __init__(self, group: Group, like: Night | None, present: Sequence[Player], data: QueryDict | None) -> None:
        self.group = group
        self.offered = [player for player in players_of(group) if not player.archived or player in present]
        settings = {name: getattr(like, name) for name in (*SETTINGS, "one_phone") if like}
        super().__init__(data, initial=settings | {"players": [player.pk for player in present]})
        self.fields["players"].choices = [(player.pk, player.name) for player in self.offered]  # type: ignore[attr-defined]

    def clean(self) -> None:
        self.point_out_lookalikes("newcomers", self.group, self.cleaned_data.get("newcomers", []))

    @property
    def is_unusual(self) -> bool:
        """Whether the settings that are folded away differ from the usual ones."""
        return bool(self["draw"].value() != Draw.RANDOM or self["one_phone"].value())

    def plan(self) -> Json:
        ticked = [player.name for player in self.offered if player.pk in self.cleaned_data["players"]]
        names = {name_key(name): name for name in [*self.cleaned_data["newcomers"], *ticked]}
        return {name: self.cleaned_data[name] for name in SETTINGS} | {"players": list(names.values())}


@form_page
@never_cache
def new_night(request: SignedInRequest, group_id: str) -> HttpResponse:
    group = access.group(request.user, group_id, Role.MEMBER)
    last = night_queries.nights_of(group).first()
    form = NightForm(group, last, [], posted(request))
    choice = RuleChoice(request, group, not_deleted(group).first(), set_apart=IN_SIGHT)
    stakes = None
    form.merges = False
    if group.plays_for_stakes:
        stakes = StakesForm(group, _last_stakes(last, choice), _typed_stakes(request))
        stakes.merges = request.method != "POST"
    if form.is_valid() and choice.is_valid() and (stakes is None or stakes.is_valid()):
        with refusals_on(form):
            plan = form.plan() | _setup(choice, stakes) | {"variant": choice.game.name}
            return redirect(start_night(group, plan, request.user, one_phone=form.cleaned_data["one_phone"]))
    context = {"group": group, "form": form, "choice": choice, "stakes": stakes}
    return render(request, "evenings/nights/new.html", context, status=400 if form.is_bound else 200)


def _typed_stakes(request: HttpRequest) -> QueryDict | None:
    """Tapping other rules sends the stakes along. What was typed stays, and a suggestion follows the rules."""
    return request.GET if request.method != "POST" and StakesForm.shown_as in request.GET else posted(request)


def _last_stakes(last: Night | None, choice: RuleChoice) -> Stakes | None:
    is_alike = last and (last.variant, last.preset) == (choice.game.name, choice.preset)
    return stored_stakes(last.stakes) if last and is_alike else None


def _setup(choice: RuleChoice, stakes: StakesForm | None) -> Json:
    """The rules and stakes with which tables start."""
    rules = {"preset": choice.preset, "rules": choice.chosen().rules, "rules_name": choice.rules_name()}
    return rules | ({"stakes": stakes.stakes()} if stakes else {})


@login_required
@require_safe
@never_cache
def night_page(request: SignedInRequest, night_id: str) -> HttpResponse:
    night = night_queries.find(request.user, night_id)
    return reply_if_unchanged(request, night) or page_or_update(request, "evenings/nights/night", page_of(night))


def reply_if_unchanged(request: HttpRequest, night: Night) -> HttpResponse | None:
    """A 204 reply for a poll that has already seen the night as it is, else None."""
    return HttpResponse(status=204) if request.GET.get("seen") == night.stamp else None  # type: ignore[attr-defined]


def page_or_update(request: HttpRequest, name: str, context: dict[str, Any]) -> HttpResponse:
    """Renders the page, or for a poll only the part that changes."""
    template = "evenings/nights/news.html" if "seen" in request.GET else f"{name}.html"
    return render(request, template, context | {"part": f"{name}_now.html"})


def page_of(night: Night) -> dict[str, Any]:
    return {"night": night, "group": night.group, "state": NightState(night)}


@form_page
@never_cache
def attendance(request: SignedInRequest, night_id: str) -> HttpResponse:
    night = night_queries.find(request.user, night_id, Role.MEMBER)
    group, state = night.group, NightState(night)
    form = NightForm(group, night, state.present, posted(request))
    choice = RuleChoice(request, group, night, changing=True, games=[state.game], set_apart=IN_SIGHT)
    # A form without the stakes, as a script may send it, leaves them alone.
    has_stakes = group.plays_for_stakes and (request.method != "POST" or "currency" in request.POST)
    stakes = StakesForm(group, stored_stakes(night.stakes), _typed_stakes(request)) if has_stakes else None
    if form.is_valid() and choice.is_valid() and (stakes is None or stakes.is_valid()):
        with refusals_on(form):
            change_night(night, form.plan() | _setup(choice, stakes) | {"one_phone": form.cleaned_data["one_phone"]})
            return redirect(night)
    context = page_of(night) | {"form": form, "choice": choice, "stakes": stakes}
    return render(request, "evenings/nights/edit.html", context, status=400 if form.is_bound else 200)


@form_page
@never_cache
def swap(request: SignedInRequest, night_id: str) -> HttpResponse:
    night = night_queries.find(request.user, night_id, Role.MEMBER)
    chosen = request.POST.getlist("players")
    if request.method == "POST":
        if asking := ask_about_tables(request, night, _("Swap players"), only=chosen):
            return asking
        with refusals_as_messages(request):
            rotations.swap(night, request.user, chosen, request.POST.get("seating"))
            return redirect(night)
    return render(
        request, "evenings/nights/swap.html", page_of(night) | {"chosen": chosen}, status=400 if request.POST else 200
    )


def ask_about_tables(
    request: HttpRequest, night: Night, label: object, only: Collection[str] | None = None
) -> HttpResponse | None:
    matches = [table.match for table in NightState(night).playing]
    return ask_about_entries(request, matches, str(label), night.get_absolute_url(), only)


def button(action: Callable[[Night, SignedInRequest], object], then: str = "night", drops_as: object = None) -> View:
    """Makes the view for a button that runs `action` on a night and then redirects to the URL named `then`.

    One that drops the entries that wait at tables asks first, under the heading `drops_as`.
    """

    @login_required
    @require_POST
    def view(request: SignedInRequest, night_id: str) -> HttpResponse:
        night = night_queries.find(request.user, night_id, Role.MEMBER)
        if drops_as and (asking := ask_about_tables(request, night, drops_as)):
            return asking
        with refusals_as_messages(request):
            action(night, request)
        return redirect("links", night.group_id) if "listed" in request.POST else redirect(then, night_id)

    return view


@button
def draw(night: Night, request: SignedInRequest) -> None:
    rotations.draw_rotation(night, request.user, request.POST.get("draw"), _rotation(request))


@partial(button, drops_as=_("Take the draw back"))
def take_back(night: Night, request: SignedInRequest) -> None:
    rotations.take_back(night, request.user, _rotation(request))


@button
def seat_latecomer(night: Night, request: SignedInRequest) -> None:
    number = whole_number(request.POST.get("table", ""))
    rotations.seat_latecomer(night, request.user, request.POST.get("player", ""), number)


@partial(button, drops_as=_("Finish all tables"))
def finish(night: Night, request: SignedInRequest) -> None:
    rotations.finish_tables(night, request.user)


def _rotation(request: HttpRequest) -> int:
    return whole_number(request.POST.get("rotation", ""))


@form_page
def delete(request: SignedInRequest, night_id: str) -> HttpResponse:
    night = night_queries.find(request.user, night_id, Role.MEMBER)
    if request.method != "POST":
        return render(request, "evenings/nights/delete.html", page_of(night))
    if asking := ask_about_tables(request, night, _("Delete")):
        return asking
    with refusals_as_messages(request):
        rooms.delete_night(night)
    return redirect("evenings", night.group_id)


urlpatterns = [
    path("groups/<slug:group_id>/nights/new/", new_night, name="new-night"),
    path("nights/<slug:night_id>/", night_page, name="night"),
    path("nights/<slug:night_id>/edit/", attendance, name="edit-night"),
    path("nights/<slug:night_id>/swap/", swap, name="swap-players"),
    path("nights/<slug:night_id>/seat/", seat_latecomer, name="seat-latecomer"),
    path("nights/<slug:night_id>/draw/", draw, name="draw-tables"),
    path("nights/<slug:night_id>/take-back/", take_back, name="take-back-draw"),
    path("nights/<slug:night_id>/finish/", finish, name="finish-tables"),
    path("nights/<slug:night_id>/delete/", delete, name="delete-night"),
]
