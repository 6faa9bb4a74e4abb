"""Typing players' names."""

import re
from copy import copy
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from scoring import ScoringError
from scoring.names import clean_name
from tracker.models.groups import Group
from tracker.models.players import Player
from tracker.queries.players import near_duplicates


class NamesField(forms.CharField):
    """Several names, with commas or line breaks between them."""

    def clean(self, value: Any) -> list[str]:
        typed = [name for name in re.split(r"[,\r\n]", super().clean(value)) if name.strip()]
        try:
            names = [clean_name(name) for name in typed]
        except ScoringError as error:
            raise forms.ValidationError(error.reason.render(_)) from None
        self.validate(names)
        return names


class NamingForm(forms.Form):
    """Points out a near-duplicate name once. Sent again unchanged, the name is taken as meant."""

    meant = forms.CharField(required=False, widget=forms.HiddenInput)
    doubts = False

    def point_out_lookalikes(self, field: str, group: Group, names: list[str], but: Player | None = None) -> None:
        typed = ",".join(names)
        if self.cleaned_data.get("meant") == typed:
            return
        for name, player in near_duplicates(group, names, but)[:5]:
            self.doubts = True
            doubt = _("“%(name)s” looks like %(other)s, who is in this group already.")
            self.add_error(field, doubt % {"name": name, "other": player.name})
        if self.doubts:
            sent: Any = copy(self.data)
            sent[self.add_prefix("meant")] = typed
            self.data = sent
