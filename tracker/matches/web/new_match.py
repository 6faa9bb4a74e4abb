"""Starting a match: game, players, date."""

import hashlib
from collections.abc import Sequence
from datetime import date
from typing import Any

from django import forms
from django.core import signing
from django.http import Http404, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.cache import never_cache

from scoring.match import Document, read_document
from scoring.names import name_key
from tracker.common import access, dates
from tracker.groups.queries import players_of, usual_players
from tracker.groups.roster import Roster
from tracker.matches import actions, saving
from tracker.matches.queries import not_deleted
from tracker.matches.scored import Scored, scored
from tracker.models.groups import Group, Role
from tracker.models.ids import new_id
from tracker.models.matches import Match
from tracker.models.players import COLOURS, Player
from tracker.rules.rulebooks import Rulebook
from tracker.rules.web.forms import RuleChoice
from tracker.web.fields import DayField, NamingForm, more_names
from tracker.web.forms import refusals_on
from tracker.web.pages import SignedInRequest, form_page, posted

NEXT_PAGES = {"result": "result", "paper": "catch-up"}


class NewMatchForm(NamingForm):
    players = forms.MultipleChoiceField(required=False)
    newcomers = more_names(gettext_lazy("New players"))
    # Ids in the order tapped or drawn, where a script noted it. "new0" stands for the first of the newcomers.
    order = forms.CharField(required=False, widget=forms.HiddenInput)
    nonce = forms.CharField(required=False, widget=forms.HiddenInput, initial=new_id)

    def __init__(self, group: Group, usual: Sequence[str], data: QueryDict | None) -> None:
        self.group = group
        active = {player.pk: player for player in players_of(group).filter(archived=False)}
        seated = [player_id for player_id in usual if player_id in active]
        self.offered = [active[player_id] for player_id in dict.fromkeys([*seated, *active])]
        super().__init__(data, initial={"players": seated, "order": " ".join(seated)})
        self.fields["played_at"] = DayField(group, required=False)
        self.fields["players"].choices = [(player.pk, player.name) for player in self.offered]  # type: ignore[attr-defined]
        if not self.offered:
            self.fields["newcomers"].label = gettext("Names")

    def clean(self) -> None:
        self.point_out_lookalikes("newcomers", self.group, self.cleaned_data.get("newcomers", []))

    @property
    def count(self) -> int:
        """How many were sent, also in a form that has errors."""
        given = self.cleaned_data if self.is_bound else {}
        return len(given.get("players", ())) + len(given.get("newcomers", ()))

    def names(self) -> list[str]:
        offered = {player.pk: player.name for player in self.offered}
        names = {each: offered[each] for each in self.cleaned_data["players"]}
        keys = {name_key(name) for name in names.values()}
        typed = enumerate(self.cleaned_data["newcomers"])
        names |= {f"new{index}": name for index, name in typed if name_key(name) not in keys}
        return [names[each] for each in dict.fromkeys([*self.cleaned_data["order"].split(), *names]) if each in names]


@form_page
@never_cache
def new_match(request: SignedInRequest, group_id: str) -> HttpResponse:
    group = access.group(request.user, group_id, Role.MEMBER)
    last = not_deleted(group).first()
    form = NewMatchForm(group, [player.pk for player in usual_players(group, last)], posted(request))
    choice = RuleChoice(request, group, last)
    if form.is_valid() and choice.is_valid():
        with refusals_on(form):
            document = read_document(dict(choice.chosen(), players=form.names()))
            details: dict[str, Any] = {"played_at": form.cleaned_data["played_at"], "rules_name": choice.rules_name()}
            if page := NEXT_PAGES.get(request.POST.get("then", "")):
                return redirect(_planned_address(page, group, document, **details))
            return redirect(actions.add(group, request.user, document, key=_key(request.POST), **details).match)
    is_too_many = choice.seats < min(form.count, choice.game.most_by_house_rule)
    is_past = form.is_bound and ("then" in request.POST or "played_at" in form.changed_data)
    context = {"group": group, "form": form, "choice": choice, "is_too_many": is_too_many, "is_past": is_past}
    return render(request, "matches/new.html", context, status=400 if form.is_bound else 200)


def _planned_address(page: str, group: Group, document: Document, played_at: date | None, rules_name: str) -> str:
    """The match travels in the address, and is stored with its scores. Backing out leaves no match and no player."""
    roster, match = Roster(group, only=document.players), Match(group=group, played_at=dates.moment(group, played_at))
    planned = saving.prepare(match, document, roster)
    known = set(Player.objects.filter(pk__in=planned.player_ids).values_list("pk", flat=True))
    plan = {
        "group": group.pk,
        "rules": document.model_dump(mode="json", include={"variant", "preset"})
        | {"rules": Rulebook.of(match).changes},
        "rules_name": rules_name,
        "players": planned.player_ids,
        "newcomers": {player.pk: player.name for player in planned.players if player.pk not in known},
        "day": played_at and played_at.isoformat(),
    }
    return reverse(page, args=[match.pk], query={"plan": signing.dumps(plan, salt=match.pk, compress=True)})


def stored_or_planned(request: SignedInRequest, match_id: str) -> Scored:
    """A form that says that it showed a `planned` match gets that, also if it has been stored since."""
    is_stored = "planned" not in request.POST and Match.with_hidden.filter(pk=match_id).exists()
    if is_stored or "plan" not in request.GET:
        return scored(access.match(request.user, match_id, Role.MEMBER))
    try:
        plan = signing.loads(request.GET["plan"], salt=match_id)
    except signing.BadSignature:
        raise Http404 from None
    group = access.group(request.user, plan["group"], Role.MEMBER)
    names = dict(Player.objects.filter(group=group, pk__in=plan["players"]).values_list("pk", "name"))
    # They are stored with the match, under the ids by which its form names their fields.
    newcomers = [
        Player(
            pk=player_id,
            group=group,
            name=name,
            name_key=name_key(name),
            colour=plan["players"].index(player_id) % COLOURS,
        )
        for player_id, name in plan.get("newcomers", {}).items()
    ]
    names |= {player.pk: player.name for player in newcomers}
    if len(names) < len(plan["players"]):
        raise Http404
    document = read_document(plan["rules"] | {"players": [names[each] for each in plan["players"]]})
    played_at = dates.moment(group, plan["day"] and date.fromisoformat(plan["day"]))
    match = Match(pk=match_id, group=group, played_at=played_at, rules_name=plan["rules_name"])
    return saving.prepare(match, document, Roster(group, only=document.players, at_hand=newcomers))


def _key(sent: QueryDict) -> str | None:
    """A double tap sends the same form twice. Going back and changing it makes another match."""
    typed = [field for field in sent.lists() if field[0] != "csrfmiddlewaretoken"]
    return hashlib.sha256(ascii(typed).encode()).hexdigest() if sent.get("nonce") else None


urlpatterns = [path("groups/<slug:group_id>/matches/new/", new_match, name="new-match")]
