"""A number field that takes a sum, as people count a rack aloud."""

import re
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

LONGEST = 200
MINUS_SIGNS = str.maketrans("−–—", "---")
TERM = r"[+-]?\d{1,9}"
# A last plus is forgiven: the thumb was ahead of the rack.
SUM = re.compile(rf"{TERM}(?:[+-]\d{{1,9}})*\+?")


class SumField(forms.Field):
    default_error_messages = {"invalid": _("Write a whole number, or a sum such as 10+7+25.")}

    def __init__(self, **options: Any) -> None:
        super().__init__(**{"required": False} | options)

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return {
            "inputmode": "numeric",
            "autocomplete": "off",
            "enterkeyhint": "next",
            "maxlength": LONGEST,
            "data-sum": True,
        }

    def to_python(self, value: Any) -> int | None:
        if not (text := str("" if value is None else value).strip()):
            return None
        # Only spaces around a sign go: "10 7" may be 17 or 107.
        text = re.sub(r"\s*([+-])\s*", r"\1", text.translate(MINUS_SIGNS)) if len(text) <= LONGEST else ""
        if not SUM.fullmatch(text):
            raise forms.ValidationError(self.error_messages["invalid"], "invalid")
        return sum(map(int, re.findall(TERM, text)))
