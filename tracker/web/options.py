"""A form with a field for each option that a game declares."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext

from scoring import ScoringError
from scoring.game import Game
from scoring.options import Option


class OptionsForm(forms.Form):
    prefix = "rules"
    template_name = "house_rules/options.html"
    # The name of an option that its page shows before the others.
    set_apart = ""

    def __init__(self, game: Game, rules: Mapping[str, Any], data: QueryDict | None = None) -> None:
        super().__init__(data, initial=dict(rules))
        self.game = game
        self.fields = {option.name: _field(option) for option in game.options}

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
