"""A group's house rules: the list, and the form that a game's options make."""

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST, require_safe

from scoring.games import GAMES
from tracker import access
from tracker.actions.house_rules import delete_house_rules, save_house_rules
from tracker.actions.labels import LONGEST
from tracker.models.groups import Role
from tracker.models.house_rules import HouseRules
from tracker.queries.rulebooks import Rulebook
from tracker.web.forms import refusals_on
from tracker.web.options import OptionsForm
from tracker.web.posting import form_page, posted


class NameForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=LONGEST, help_text=_("For example: Grandma’s rules."))


@require_safe
@login_required
def house_rules(request: HttpRequest, group_id: str) -> HttpResponse:
    group = access.group(request.user, group_id)
    context = {
        "group": group,
        "saved": [(house, Rulebook.of(house)) for house in group.house_rules.all()],
        "games": GAMES.values(),
    }
    return render(request, "house_rules/list.html", context)


@form_page
def new(request: HttpRequest, group_id: str) -> HttpResponse:
    group = access.group(request.user, group_id, Role.MEMBER)
    game, preset = GAMES.get(request.GET.get("variant", next(iter(GAMES)))), request.GET.get("preset", "classic")
    if not game or preset not in game.presets:
        raise Http404
    return _form(request, HouseRules(group=group, variant=game.name, preset=preset, rules={}))


@form_page
def change(request: HttpRequest, house_rules_id: str) -> HttpResponse:
    return _form(request, access.find(HouseRules.objects.all(), request.user, house_rules_id, Role.MEMBER))


def _form(request: HttpRequest, house: HouseRules) -> HttpResponse:
    book, is_new = Rulebook.of(house), not house.name
    data = posted(request)
    naming = NameForm(data, initial={"name": house.name})
    options = OptionsForm(book.game, book.rules.as_dict(), data)
    if naming.is_valid() and options.is_valid():
        with refusals_on(naming):
            save_house_rules(house, naming.cleaned_data["name"], house.variant, house.preset, options.chosen())
            messages.success(request, _("Saved. Choose these rules when you start a match."))
            return redirect("house-rules", house.group_id)
    context = {"group": house.group, "house": house, "is_new": is_new, "book": book}
    return render(request, "house_rules/form.html", context | {"naming": naming, "options": options})


@require_POST
@login_required
def delete(request: HttpRequest, house_rules_id: str) -> HttpResponse:
    house = access.find(HouseRules.objects.all(), request.user, house_rules_id, Role.MEMBER)
    delete_house_rules(house)
    messages.success(request, _("The house rules are deleted."))
    return redirect("house-rules", house.group_id)


urlpatterns = [
    path("groups/<slug:group_id>/house-rules/", house_rules, name="house-rules"),
    path("groups/<slug:group_id>/house-rules/new/", new, name="new-house-rules"),
    path("house-rules/<slug:house_rules_id>/", change, name="one-house-rules"),
    path("house-rules/<slug:house_rules_id>/delete/", delete, name="delete-house-rules"),
]
