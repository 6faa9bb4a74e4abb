"""Typing what a table plays for."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import get_language, gettext_lazy
from django.utils.translation import gettext as _

from scoring.reading import MAX_NUMBER
from tracker.formats.money import as_typed, currencies, decimals, read_amount, usual_currency
from tracker.models.groups import Group
from tracker.queries.documents import Json
from tracker.queries.settling import money
from tracker.queries.stakes import last_stakes

AMOUNTS = ("point_value", "entry_fee", "rejoin_fee")


def _amount(label: Any, help_text: Any = "") -> forms.CharField:
    widget = forms.TextInput({"inputmode": "decimal", "autocomplete": "off"})
    return forms.CharField(label=label, help_text=help_text, required=False, max_length=20, widget=widget)


class StakesForm(forms.Form):
    currency = forms.ChoiceField(label=gettext_lazy("Currency"), required=False)
    point_value = _amount(gettext_lazy("Value of a point"))
    entry_fee = _amount(gettext_lazy("Entry fee"), gettext_lazy("The fees make a pot for the winner."))
    rejoin_fee = _amount(gettext_lazy("Rejoin fee"), gettext_lazy("In a pool. Left empty, it is the entry fee."))

    def __init__(self, group: Group, stakes: Json | None, data: QueryDict | None) -> None:
        currency = (stakes or last_stakes(group) or {}).get("currency") or usual_currency(group.timezone) or "EUR"
        typed = {name: as_typed(stakes[name], currency) for name in AMOUNTS if stakes and name in stakes}
        super().__init__(data, initial={"currency": currency, **typed})
        names = {currency: currency} | currencies(get_language() or "en")
        self.fields["currency"].choices = [(code, f"{code} · {name}") for code, name in names.items()]  # type: ignore[attr-defined]

    def clean(self) -> None:
        currency = self.cleaned_data["currency"] = self.cleaned_data.get("currency") or self.initial["currency"]
        for name in AMOUNTS:
            text = self.cleaned_data.pop(name, "")
            amount = read_amount(text, currency)
            if text and amount is None:
                example = as_typed(25 * 10 ** decimals(currency) // 10, currency)
                self.add_error(name, _("Write an amount such as %(example)s.") % {"example": example})
            elif amount and amount > MAX_NUMBER:
                self.add_error(name, _("The most is %(amount)s.") % {"amount": money(MAX_NUMBER, currency)})
            elif amount is not None:
                self.cleaned_data[name] = amount

    def stakes(self) -> Json | None:
        """None where nothing is at stake."""
        return dict(self.cleaned_data) if any(self.cleaned_data.get(name) for name in AMOUNTS) else None
