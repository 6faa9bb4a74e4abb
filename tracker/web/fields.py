"""Fields that several forms about a match share."""

from datetime import date
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from tracker.models.groups import Group
from tracker.web.names import NamesField


class DayField(forms.DateField):
    def __init__(self, group: Group, initial: date | None = None, *, required: bool = True) -> None:
        widget = forms.DateInput({"type": "date", "max": group.today().isoformat()}, format="%Y-%m-%d")
        super().__init__(label=_("Date"), initial=initial or group.today(), widget=widget, required=required)


def more_names(label: Any) -> NamesField:
    widget = forms.TextInput({"autocomplete": "off", "autocapitalize": "words"})
    help_text = _("Just their names, with commas between.")
    return NamesField(label=label, required=False, max_length=1000, widget=widget, help_text=help_text)
