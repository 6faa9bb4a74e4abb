"""Choosing a game, its preset or house rules, and a value for each option that it declares."""

from collections.abc import Mapping, Sequence
from itertools import islice
from typing import Any

from django import forms
from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext

from scoring import ScoringError
from scoring.game import Game
from scoring.match import UnderRules
from scoring.names import name_key
from scoring.options import Option
from tracker.common import Json
from tracker.models.evenings import Night
from tracker.models.groups import Group
from tracker.models.house_rules import HouseRules
from tracker.models.matches import NEWEST_FIRST, Match
from tracker.rules.rulebooks import RECENT_MATCHES, Rulebook, games_in_order, games_played, who_wins
from tracker.web.forms import EditForm

TITLE = "title:"
MOST_TITLES = 8


class OptionsForm(EditForm):
    prefix = "rules"
    template_name = "rules/house_rules/options.html"
    # The names of the options that its page shows before the others.
    set_apart: tuple[str, ...] = ()

    def __init__(self, game: Game, rules: Mapping[str, Any], data: QueryDict | None = None) -> None:
        super().__init__(data, initial=dict(rules))
        self.game = game
        self.fields = {option.name: _field(option) for option in game.options}
        if name := game.lowest_wins_option:
            self.fields[name] = _who_wins_field(self.fields[name].help_text)

    def clean(self) -> None:
        if self.errors:
            return
        try:
            self._rules = self.game.rules(changes=self.cleaned_data)
        except ScoringError as error:
            name = (error.field or "").removeprefix("rules.")
            self.add_error(name if name in self.fields else None, error.reason.render(gettext))

    def chosen(self) -> dict[str, Any]:
        """Every option, once the form is valid."""
        return self._rules.as_dict()


def _field(option: Option) -> forms.Field:
    words: dict[str, Any] = {"label": gettext(option.label), "help_text": gettext(option.help)}
    if option.bounds:
        low, high = option.bounds
        # The iPhone's number pad has no minus sign, so it is asked for only where none is needed.
        widget = forms.NumberInput({"inputmode": "numeric"} if low >= 0 else {})
        return forms.IntegerField(min_value=low, max_value=high, required=not option.nullable, widget=widget, **words)
    if option.choices:
        return forms.ChoiceField(choices=[(value, gettext(label)) for value, label in option.choices], **words)
    if option.kind == "switch":
        return forms.BooleanField(required=False, **words)
    return forms.CharField(required=False, **words)


def _who_wins_field(help_text: Any) -> forms.Field:
    widget = forms.RadioSelect(choices=[(lowest, who_wins(lowest)) for lowest in (True, False)])
    return forms.BooleanField(label=gettext("Who wins?"), help_text=help_text, required=False, widget=widget)


class RuleChoice:
    """`game` and `rules` (a preset, house rules or a title used before) come from the request, or else from `like`.

    With `changing`, the rules of `like` itself are being changed. Otherwise it only suggests those of something new.
    """

    def __init__(
        self,
        request: HttpRequest,
        group: Group,
        like: Match | Night | None,
        *,
        changing: bool = False,
        games: Sequence[Game] = (),
        set_apart: Sequence[str] = (),
    ) -> None:
        posted = request.POST if request.method == "POST" else None
        asked = request.GET if posted is None else posted
        self.played = [] if games else games_played(group)
        self.games = list(games) or games_in_order(self.played)
        wanted = asked.get("game") or (like.variant if like else "")
        self.game = next((game for game in self.games if game.name == wanted), self.games[0])
        self.saved = list(group.house_rules.filter(variant=self.game.name))
        self.titled = _latest_of_each_title(group, self.game)
        self.preset, self.name = next(iter(self.game.presets)), ""
        key = asked.get("rules", "")
        self.asked = key if key in dict(self.offered) else ""
        self.is_gone = key != self.asked and not key.startswith(TITLE)
        self.rules = self._start(self.asked, like if like and like.variant == self.game.name else None, changing)
        # The page names what it shows, or another match that starts meanwhile would lend this one its preset.
        self.sent_as = self.asked if changing else self.asked or self.key
        # A form without the options, as a script may send it, means the rules as they stand.
        typed = any(field.startswith("rules-") for field in asked)
        self.options = OptionsForm(self.game, self.rules, asked if typed else None)
        # Tapping other rules keeps the options that were typed, and replaces the rest.
        self.options.merges = posted is None or (changing and not self.asked)
        self.options.set_apart = (*filter(None, (self.game.title_option, self.game.lowest_wins_option)), *set_apart)
        self.options.is_valid()
        self.seats_more = bool(self.game.max_players_option) and "seats_more" in (posted or ())

    @property
    def offered(self) -> list[tuple[str, str]]:
        presets = [(preset.name, gettext(preset.title)) for preset in self.game.presets.values()]
        if self.titled and len(presets) == 1:
            presets = [(presets[0][0], gettext("A new game"))]
        titles = [(key, match.title) for key, match in self.titled.items()]
        return presets + titles + [(saved.pk, saved.name) for saved in self.saved]

    @property
    def key(self) -> str:
        """Which of those `offered` stands for these rules."""
        if saved := self._saved_as(self.name):
            return saved.pk if self._every_option(saved.rules) == self.rules else self.preset
        title = TITLE + self.game.title_of(self.game.rules(self.preset, self.rules))
        return title if title in self.titled else self.preset

    @property
    def book(self) -> Rulebook:
        return Rulebook(self.game, self.preset, self.game.rules(self.preset, self._typed))

    @property
    def is_changed(self) -> bool:
        """Whether a folded option differs from what the chosen name stands for, and so should be in sight."""
        saved = self._saved_as(self.name)
        usual = self._every_option(saved.rules if saved and self.key == saved.pk else {})
        return any(value != usual[name] for name, value in self._typed.items() if name not in self.options.set_apart)

    @property
    def seats(self) -> int:
        """How many the rules seat, before any offer of a larger table is taken."""
        typed = self.options.chosen() if self.options.is_valid() else self.rules
        return self.game.most_players(self.game.rules(self.preset, typed))

    def is_valid(self) -> bool:
        return not self.is_gone and (not self.options.is_bound or self.options.is_valid())

    def chosen(self) -> UnderRules:
        return UnderRules(variant=self.game.name, preset=self.preset, rules=self._typed)

    def rules_name(self) -> str:
        return self.name if self._typed == self.rules else ""

    @property
    def _typed(self) -> Json:
        typed = self.options.chosen() if self.options.is_valid() else self.rules
        return typed | {self.game.max_players_option: self.game.most_by_house_rule} if self.seats_more else typed

    def _start(self, key: str, like: Match | Night | None, changing: bool) -> Json:
        if key in self.game.presets:
            self.preset = key
            return self._every_option({})
        saved = next((saved for saved in self.saved if saved.pk == key), None)
        if not key and like and not changing:
            # As they are today, not as they were when that match was played.
            saved = self._saved_as(like.rules_name)
        source = saved or self.titled.get(key) or like
        if source is None:
            return self._every_option({})
        self.preset = source.preset
        self.name = saved.name if saved else like.rules_name if like and changing and not key else ""
        return self._every_option(source.rules)

    def _saved_as(self, name: str) -> HouseRules | None:
        return next((saved for saved in self.saved if saved.name == name), None)

    def _every_option(self, changes: Mapping[str, Any]) -> Json:
        return self.game.rules(self.preset, changes).as_dict()


def _latest_of_each_title(group: Group, game: Game) -> dict[str, Match]:
    """For a game that people name themselves: by key, the latest match under each name that was played lately."""
    latest: dict[str, Match] = {}
    if game.title_option:
        titled = Match.objects.filter(group=group, variant=game.name, deleted=False).exclude(title="")
        for match in titled.order_by(*NEWEST_FIRST).only("title", "preset", "rules")[:RECENT_MATCHES]:
            latest.setdefault(name_key(match.title), match)
    return {TITLE + match.title: match for match in islice(latest.values(), MOST_TITLES)}
