"""The upload form, and the preview's form, which offers only the choices that bear on its file."""

from collections.abc import Iterable

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from tracker.formats.choices import Choices
from tracker.formats.games import FREE
from tracker.formats.reading import PLAY_LOGS
from tracker.models.batches import Batch
from tracker.queries.documents import Json
from tracker.web.import_fields import as_question, choice_field, column_field, name_field, tick

# With a group's 500 names, this stays within the fields that Django accepts in one request.
MOST_COLUMNS = 400


class UploadForm(forms.Form):
    file = forms.FileField(label=_("File"), required=False)
    cells = forms.CharField(label=_("Or paste cells"), required=False, strip=False, widget=forms.Textarea)

    def clean(self) -> None:
        if not self.errors and not self.cleaned_data["file"] and not self.cleaned_data["cells"].strip():
            self.add_error("file", gettext("Choose a file, or paste some cells."))


class ChoicesForm(forms.Form):
    def __init__(self, batch: Batch, report: Json, data: QueryDict | None = None) -> None:
        super().__init__(data)
        self.before, self.report = Choices.model_validate(batch.choices), report
        self.columns = report["columns"][:MOST_COLUMNS]
        for name in self._wanted():
            self.fields[name] = choice_field(name, self.before, report["read_as"])
        for number, column in enumerate(self.columns):
            self.fields[f"column-{number}"] = column_field(column)
        for number, name in enumerate(report["names"]):
            self.fields[f"name-{number}"] = name_field(name)
        for number, tab in enumerate(report["tabs"]):
            self.fields[f"tab-{number}"] = tick(tab, tab not in self.before.skip_tabs)
        if self.question:
            as_question(self.question.field)
        if data and (field := data.get("same", "")) in self.doubts:
            self.data = answered = data.copy()
            answered[field] = self.doubts[field]["like"][0]

    @property
    def new_players(self) -> list[str]:
        return list(dict.fromkeys(name["player"] for name in self.report["names"] if name["new"]))

    @property
    def doubts(self) -> dict[str, Json]:
        """By their fields, the new names that are probably someone else's."""
        return {f"name-{number}": name for number, name in enumerate(self.report["names"]) if name["like"]}

    @property
    def question(self) -> forms.BoundField | None:
        """The field that answers what stands in the way, which is shown right beside it."""
        choice = (self.report["obstacle"] or {}).get("choice")
        name = "game" if choice in ("variant", "preset", "rules") else choice
        return self[name] if name in self.fields else None

    @property
    def general(self) -> list[forms.BoundField]:
        return [field for field in self if "-" not in field.name and field is not self.question]

    @property
    def column_fields(self) -> list[forms.BoundField]:
        return self._numbered("column")

    @property
    def tab_fields(self) -> list[forms.BoundField]:
        return self._numbered("tab")

    @property
    def name_fields(self) -> Iterable[tuple[forms.BoundField, Json]]:
        return list(zip(self._numbered("name"), self.report["names"], strict=True))

    def choices(self) -> Choices:
        """What was chosen before, with what was changed now."""
        given, changed = self.cleaned_data, set(self.changed_data)
        update = {name: given[name] or Choices.model_fields[name].default for name in changed & {*Choices.model_fields}}
        if changed & {"game", "title"}:
            update |= self._game(given["game"], given.get("title", ""))
        roles = {
            each["heading"]: given[f"column-{n}"] for n, each in enumerate(self.columns) if f"column-{n}" in changed
        }
        update["columns"] = self.before.columns | {heading: role for heading, role in roles.items() if role}
        names = {
            each["name"]: given[f"name-{n}"] for n, each in enumerate(self.report["names"]) if f"name-{n}" in changed
        }
        update["names"] = {name: player for name, player in (self.before.names | names).items() if player}
        update["skip_tabs"] = [tab for n, tab in enumerate(self.report["tabs"]) if not given[f"tab-{n}"]]
        return self.before.model_copy(update=update)

    def _wanted(self) -> list[str]:
        report, read_as = self.report, self.report["read_as"]
        remarks = [report["obstacle"] or {}, *report["warnings"], *report["skipped"], *report["bad_rows"]]
        raised = {remark.get("choice") for remark in remarks} | self.before.model_fields_set
        is_sheet = bool(report["columns"] or read_as["values"] or raised & {"variant", "preset", "rules"})
        bears = {
            "game": is_sheet,
            "title": is_sheet and read_as["variant"] == FREE,
            "best": (is_sheet and read_as["values"] != "wins") or report["format"] in PLAY_LOGS,
            "values": is_sheet,
            "dates": read_as["dates"],
            "date": read_as["undated"],
            "split": is_sheet and read_as["values"] != "wins",
            "dash": False,
            "blank": False,
            "encoding": read_as["encoding"],
            "changed": report["updated"],
            "skip_bad_rows": report["bad_rows"],
            "all_games": False,
        }
        return [name for name, does in bears.items() if does or name in raised]

    def _game(self, game: str, title: str) -> Json:
        variant, _colon, preset = game.partition(":")
        rules = dict(self.before.rules) if variant == self.before.variant else {}
        return {
            "variant": variant or None,
            "preset": preset or None,
            "rules": rules | ({"name": title} if variant == FREE else {}),
        }

    def _numbered(self, kind: str) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith(f"{kind}-")]
