"""What all forms share: their look, showing a refusal beside its field, and coming from a stale page."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from typing import Any

from django.contrib import messages
from django.forms import BaseForm, Field, Form, MultipleChoiceField
from django.forms import ValidationError as FormError
from django.forms.renderers import TemplatesSetting
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.translation import gettext
from pydantic import TypeAdapter, ValidationError

from scoring import ScoringError
from tracker.common.errors import RefusalError
from tracker.web.repeats import mark_refused

_SHOWN = TypeAdapter(dict[str, list[str]])


class Renderer(TemplatesSetting):
    form_template_name = "forms/form.html"
    field_template_name = "forms/field.html"


def reason(error: RefusalError | ScoringError) -> str:
    return error.detail if isinstance(error, RefusalError) else error.message.render(gettext)


@contextmanager
def refusals_on(form: BaseForm) -> Iterator[None]:
    """Turns an action's refusal into an error of the form, so that the page comes back with all typing kept."""
    try:
        yield
    except (RefusalError, ScoringError) as error:
        form.add_error(error.field if error.field in form.fields else None, reason(error))


@contextmanager
def refusals_as_messages(request: HttpRequest) -> Iterator[None]:
    """Turns an action's refusal into a message, for a button that has no field to show it beside."""
    try:
        yield
    except (RefusalError, ScoringError) as error:
        refuse(request, reason(error))


def refuse(request: HttpRequest, why: str) -> None:
    """Says on the next page why a button did nothing. The same button may then be tried again, as after Back."""
    messages.error(request, why)
    mark_refused(request)


def version_seen(request: HttpRequest) -> int:
    """The version of the match that the page showed; 0, which no match has, if it does not say."""
    return whole_number(request.POST.get("version", ""))


def whole_number(text: str) -> int:
    """Reads a number that our own pages put in an address or a hidden field; 0 for anything else."""
    return int(text) if text.isdecimal() and len(text) < 10 else 0


class EditForm(Form):
    """A form for something stored. Sent from a stale page, it changes only what its sender changed.

    Its page carries the values that it showed, as `shown`. Where the sender left one alone, today's takes its place.
    A script names the fields that were `touched`, since after Back a value that is put back looks left alone.
    """

    # False where the values are only a suggestion, so that what was shown is what must be saved.
    merges = True
    # Two such forms on one page need a name each, or a prefix.
    shown_as = "shown"

    @property
    def shown(self) -> str:
        values = {name: _as_typed(self[name].initial) for name in self.fields}
        return format_html(
            '<input type="hidden" name="{}" value="{}" data-shown>', self.add_prefix(self.shown_as), json.dumps(values)
        )

    def full_clean(self) -> None:
        if self.is_bound and self.merges:
            self._merge()
        super().full_clean()

    def _merge(self) -> None:
        try:
            shown = _SHOWN.validate_json(self.data.get(self.add_prefix(self.shown_as), ""))
        except ValidationError:
            return
        data: Any = copy(self.data)
        touched = data.getlist("touched")
        for name, field in self.fields.items():
            bound, was = self[name], shown.get(name)
            if not isinstance(field, MultipleChoiceField):
                if was is None or not (bound.html_name in touched or _differs(field, "".join(was), bound.data)):
                    data.setlist(bound.html_name, _as_typed(bound.initial))
            elif was is not None:
                today, sent = _as_typed(bound.initial), bound.data
                tapped = [each for each in {*today, *sent} if f"{bound.html_name}={each}" in touched]
                # A box that was tapped counts as changed into what it is now.
                was = [each for each in was if each not in tapped] + [each for each in tapped if each not in sent]
                data.setlist(bound.html_name, merged_ticks(was, sent, today))
        self.data = data


def merged_ticks(shown: Sequence[str], sent: Sequence[str], today: Sequence[str]) -> list[str]:
    """Today's ticks, less those that the sender took off the `shown` ones, and with those that they added."""
    kept = [each for each in today if each in sent or each not in shown]
    return kept + [each for each in sent if each not in shown and each not in kept]


def _as_typed(value: object) -> list[str]:
    return [str(each) for each in (value if isinstance(value, list) else [value]) if each is not None]


def _differs(field: Field, shown: str, sent: Any) -> bool:
    def plain(value: Any) -> Any:
        # Browsers send every line break as two characters.
        return field.to_python(value.replace("\r\n", "\n") if isinstance(value, str) else value)

    try:
        return bool(plain(shown) != plain(sent))
    except FormError:
        return True
