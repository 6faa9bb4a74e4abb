"""The upload form, and the preview's form, which offers only the choices that bear on its file."""

import re
from collections.abc import Iterable
from typing import Any, get_args

from django import forms
from django.http import QueryDict
from django.utils.functional import cached_property
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from scoring.games import GAMES
from scoring.names import MAX_NAME
from tracker.common import Json
from tracker.files.formats.choices import Choices, Encoding
from tracker.files.formats.games import title_option
from tracker.files.formats.reading import PLAY_LOGS, row_key
from tracker.models.batches import Batch

AS_FOUND = ("", _("As the file shows"))
TICKS = {
    "skip_bad_rows": _("Skip the rows that cannot be read"),
    "all_games": _("Import other games too"),
    "bring_back": _("Bring the deleted matches back"),
}
ROLES: list[tuple[str, Any]] = [
    ("player", _("Player")),
    ("name", _("Players’ names")),
    ("score", _("Score")),
    ("game", _("Game")),
    ("date", _("Date")),
    ("match", _("Match or table")),
    ("round", _("Round")),
    ("note", _("Note")),
    ("ignore", _("Leave out")),
]
ROW_ROLES: list[tuple[str, Any]] = [
    ("header", _("Header")),
    ("start", _("Starts a match")),
    ("round", _("Round")),
    ("total", _("Total")),
    ("ignore", _("Leave out")),
]
# With a group's 500 names, this stays within the fields that Django accepts in one request.
MOST_COLUMNS, MOST_ROWS = 300, 40
SELECTS = {
    "best": (_("Who wins"), [AS_FOUND, ("lowest", _("The lowest total")), ("highest", _("The highest total"))]),
    "values": (
        _("The numbers are"),
        [
            AS_FOUND,
            ("scores", _("Scores of single rounds")),
            ("running_totals", _("Running totals")),
            ("wins", _("1 for a win, 0 for a loss")),
        ],
    ),
    "dates": (
        _("Date order"),
        [
            AS_FOUND,
            ("dmy", _("Day first: 31/12")),
            ("mdy", _("Month first: 12/31")),
            ("ymd", _("Year first: 25-12-31")),
        ],
    ),
    "dash": (
        _("A dash or an x means"),
        [AS_FOUND, ("absent", _("The player was absent")), ("zero", _("A score of 0"))],
    ),
    "blank": (_("An empty cell means"), [("", _("The player was absent")), ("zero", _("A score of 0"))]),
    "split": (_("A match starts"), [AS_FOUND, ("rows", _("At every row")), ("gaps", _("After every empty row"))]),
    "encoding": (_("Character set"), [AS_FOUND, *((name, name) for name in get_args(Encoding))]),
    "equal": (_("Equal matches are"), [("", _("The same ones")), ("new", _("Other matches: add them"))]),
    "changed": (
        _("Matches that have changed"),
        [("update", _("Update them")), ("keep", _("Leave them as they are")), ("add", _("Add them as new"))],
    ),
}


def choice_field(name: str, before: Choices, read_as: Json) -> forms.Field:
    if name == "game":
        return _select(gettext("Game"), _games(), before.variant and f"{before.variant}:{before.preset or ''}")
    if name == "title":
        title = before.rules.get(title_option(read_as["variant"]), "")
        return forms.CharField(label=gettext("Name of the game"), required=False, max_length=MAX_NAME, initial=title)
    if name == "date":
        widget = forms.DateInput({"type": "date"}, "%Y-%m-%d")
        hint = gettext("The sheet has no dates. Leave this empty for today.")
        return forms.DateField(
            label=gettext("Date"), help_text=hint, required=False, widget=widget, initial=before.date
        )
    if name in TICKS:
        return tick(TICKS[name], getattr(before, name))
    label, options = SELECTS[name]
    # What was detected in the file becomes the label of the empty choice.
    found = dict(options).get(read_as.get(name) or "-") if not getattr(before, name) else None
    return _select(label, [("", found), *options[1:]] if found else options, getattr(before, name))


def as_question(field: forms.Field, asked: str) -> None:
    """Removes the answer "As the file shows" from a field, and shows three answers or fewer as buttons."""
    if isinstance(field, forms.ChoiceField) and AS_FOUND in (options := list(field.widget.choices)):
        # A date that has its year in full cannot be read with another part as the year.
        needless = ("", "ymd") if re.search(r"\d{4}", asked) else ("",)
        options = [option for option in options if option[0] not in needless]
        field.widget = (
            forms.RadioSelect(choices=options) if len(options) <= 3 else forms.Select(choices=[("", ""), *options])
        )


def column_field(column: Json) -> forms.Field:
    return _select(column["heading"], ROLES if column["role"] else [("", "?"), *ROLES], column["role"])


def _games() -> list[Any]:
    games: list[Any] = [AS_FOUND]
    for game in GAMES.values():
        title = gettext(game.title)
        presets = [(f"{game.name}:{each.name}", f"{title}: {gettext(each.title)}") for each in game.presets.values()]
        games += [(f"{game.name}:", title), *(presets if len(presets) > 1 else [])]
    return games


def _select(label: Any, options: list[Any], initial: object) -> forms.Field:
    return forms.ChoiceField(label=label, choices=options, required=False, initial=initial or "")


def tick(label: Any, initial: bool) -> forms.Field:
    return forms.BooleanField(label=label, required=False, initial=initial)


def name_field(name: Json) -> forms.Field:
    widget = forms.TextInput({"list": "players", "autocomplete": "off"})
    return forms.CharField(
        label=name["name"], required=False, max_length=MAX_NAME, initial=name["player"], widget=widget
    )


class UploadForm(forms.Form):
    file = forms.FileField(label=_("File"), required=False)
    cells = forms.CharField(
        label=_("Or paste cells"), required=False, strip=False, widget=forms.Textarea({"aria-labelledby": "paste"})
    )

    def clean(self) -> None:
        if not self.errors and not self.cleaned_data["file"] and not self.cleaned_data["cells"].strip():
            self.add_error("file", gettext("Choose a file, or paste some cells."))


class ChoicesForm(forms.Form):
    def __init__(self, batch: Batch, report: Json, data: QueryDict | None = None) -> None:
        super().__init__(data)
        self.before, self.report = Choices.model_validate(batch.choices), report
        self.columns = report["columns"][:MOST_COLUMNS]
        # A report that an earlier version stored has none.
        self.offers: dict[str, str] = dict(sorted(report["read_as"].get("offers", {}).items()))
        for name in self._relevant_fields():
            self.fields[name] = choice_field(name, self.before, report["read_as"])
        for number, column in enumerate(self.columns):
            self.fields[f"column-{number}"] = column_field(column)
        for number, name in enumerate(report["names"]):
            self.fields[f"name-{number}"] = name_field(name)
        for number, tab in enumerate(report["tabs"]):
            self.fields[f"tab-{number}"] = tick(tab, tab not in [*self.before.skip_tabs, *report["left_out_tabs"]])
        self.rows = self._rows_to_offer()
        for number, (key, role) in enumerate(self.rows.items()):
            label = gettext("Row %(number)s") % {"number": key.rpartition(":")[2]}
            self.fields[f"row-{number}"] = _select(label, ROW_ROLES if role else [AS_FOUND, *ROW_ROLES], role)
        for number, (title, variant) in enumerate(self.offers.items()):
            label = gettext("Import “%(title)s” as the built-in %(game)s, with its rules and statistics")
            words = {"title": title, "game": gettext(GAMES[variant].title)}
            self.fields[f"offer-{number}"] = tick(label % words, title in self.before.titles)
        if self.question:
            as_question(self.question.field, report["obstacle"]["detail"])
        if data and (field := data.get("same", "")) in self.similar_names:
            self.data = answered = data.copy()
            answered[field] = self.similar_names[field]["like"][0]

    @property
    def new_players(self) -> list[str]:
        return list(dict.fromkeys(name["player"] for name in self.report["names"] if name["new"]))

    @property
    def similar_names(self) -> dict[str, Json]:
        """The new names that look like an existing player's, by the name of their field."""
        return {f"name-{number}": name for number, name in enumerate(self.report["names"]) if name["like"]}

    @property
    def question(self) -> forms.BoundField | None:
        """The field that resolves the report's obstacle, and is shown right beside it."""
        choice = (self.report["obstacle"] or {}).get("choice")
        name = "game" if choice in ("variant", "preset", "rules") else choice
        return self[name] if name in self.fields else None

    @cached_property
    def questions(self) -> list[tuple[Json, forms.BoundField | None]]:
        """Each open question, with the field that answers it, unless an earlier one has that or it is in the grid."""
        asked: list[tuple[Json, forms.BoundField | None]] = []
        for remark in [] if self.report["obstacle"] else self.report["questions"]:
            name = self._field_for(remark)
            is_free = name in self.fields and name not in [*self._in_grids, *(f.name for _remark, f in asked if f)]
            asked.append((remark, self[name] if is_free else None))
        return asked

    @property
    def other_warnings(self) -> list[Json]:
        asked = [remark for remark, _field in self.questions]
        return [remark for remark in self.report["warnings"] if remark not in asked]

    @property
    def other_warnings_count(self) -> int:
        return int(self.report["warnings_count"]) - len(self.questions)

    @property
    def bring_back(self) -> forms.BoundField | None:
        return self["bring_back"] if "bring_back" in self.fields else None

    @property
    def is_nothing_to_do(self) -> bool:
        """Whether the file is read without doubt, and would change nothing."""
        report = self.report
        changes = report["added"] or report["updated"] or report["format"] == "meldbook"
        return not (changes or report["obstacle"] or self.questions or self.bring_back)

    @cached_property
    def grids(self) -> list[Json]:
        """The file's first rows. A column or row that can be changed has its field, and a doubtful one a mark."""
        free = {each["heading"]: self[f"column-{number}"] for number, each in enumerate(self.columns)}
        roles = {each["heading"]: each["role"] for each in self.columns}
        rows = {key: self[f"row-{number}"] for number, key in enumerate(self.rows)}
        doubts = {self._field_for(remark) for remark in [*self.report["questions"], self.report["obstacle"] or {}]}

        def marked(field: forms.BoundField | None) -> Json:
            return {"field": field, "is_doubtful": field is not None and field.name in doubts}

        return [
            grid
            | {
                "columns": [
                    {"role": roles.get(label, "ignore")} | marked(free.pop(label, None)) for label in grid["columns"]
                ],
                "rows": [
                    row
                    | marked(rows[row["key"]])
                    | {"cells": [*zip(row["cells"], map(roles.get, grid["columns"]), strict=True)]}
                    for row in grid["rows"]
                ],
            }
            for grid in self.report["grids"]
        ]

    @cached_property
    def _in_grids(self) -> set[str]:
        parts = (each for grid in self.grids for each in (*grid["columns"], *grid["rows"]))
        return {each["field"].name for each in parts if each["field"]}

    @cached_property
    def _placed(self) -> set[str]:
        fields = [self.question, self.bring_back, *(field for _remark, field in self.questions)]
        return self._in_grids | {field.name for field in fields if field}

    @property
    def general(self) -> list[forms.BoundField]:
        return [field for field in self if "-" not in field.name and field.name not in self._placed]

    @property
    def column_fields(self) -> list[forms.BoundField]:
        """With the fields of rows, for those that are not in a grid."""
        return [
            field for field in (*self._numbered("column"), *self._numbered("row")) if field.name not in self._placed
        ]

    @property
    def offer_fields(self) -> list[forms.BoundField]:
        return self._numbered("offer")

    @property
    def tab_fields(self) -> list[forms.BoundField]:
        return [field for field in self._numbered("tab") if field.name not in self._placed]

    @property
    def name_fields(self) -> Iterable[tuple[forms.BoundField, Json]]:
        return list(zip(self._numbered("name"), self.report["names"], strict=True))

    def choices(self, *, confirming: bool = False) -> Choices:
        """What was chosen before, with what was changed now. `confirming` also settles the questions shown."""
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
        kept = {title: variant for title, variant in self.before.titles.items() if title not in self.offers}
        update["titles"] = kept | dict(offer for n, offer in enumerate(self.offers.items()) if given[f"offer-{n}"])
        tabs = {tab: given[f"tab-{n}"] for n, tab in enumerate(self.report["tabs"])}
        hidden = [tab for tab in self.report["left_out_tabs"] if tab not in self.before.skip_tabs]
        update["skip_tabs"] = [tab for tab, is_ticked in tabs.items() if not is_ticked and tab not in hidden]
        update["tabs"] = [tab for tab in [*self.before.tabs, *self.report["left_out_tabs"]] if tabs.get(tab)]
        rows = self.before.rows | {key: given[f"row-{n}"] for n, key in enumerate(self.rows) if f"row-{n}" in changed}
        update["rows"] = {key: role for key, role in rows.items() if role}
        if confirming:
            update["confirmed"] = [*self.before.confirmed, *(remark["question"] for remark, _field in self.questions)]
        # What was remembered is among these choices now, and one that is taken back must stay so.
        update["afresh"] = self.before.afresh or bool(self.report["read_as_on"])
        return self.before.model_copy(update=update)

    def _rows_to_offer(self) -> dict[str, str]:
        """By key, the role of each row in a grid, and of any other that has a choice or a question."""
        rows = {row["key"]: row["role"] for grid in self.report["grids"] for row in grid["rows"]}
        asked = (self._row_key(remark) for remark in self.report["questions"] if remark["choice"] == "rows")
        return dict.fromkeys(asked, "") | rows | dict(list(self.before.rows.items())[:MOST_ROWS])

    def _row_key(self, remark: Json) -> str:
        return row_key(remark["tab"] or "" if self.report["tabs"] else "", remark["row"])

    def _field_for(self, remark: Json) -> str:
        """The name of the field that settles a remark. The form may lack it."""
        choice = remark.get("choice") or ""
        numbered = {
            "columns": ("column", [each["heading"] for each in self.columns], remark.get("column")),
            "rows": ("row", list(self.rows), self._row_key(remark) if choice == "rows" else ""),
            "tabs": ("tab", self.report["tabs"], remark.get("tab")),
        }
        if choice.removeprefix("skip_") not in numbered:
            return "game" if choice in ("variant", "preset", "rules") else choice
        kind, keys, key = numbered[choice.removeprefix("skip_")]
        return f"{kind}-{keys.index(key)}" if key in keys else ""

    def _relevant_fields(self) -> list[str]:
        report, read_as = self.report, self.report["read_as"]
        remarks = [report["obstacle"] or {}, *report["warnings"], *report["skipped"], *report["bad_rows"]]
        raised = {remark.get("choice") for remark in remarks} | self.before.model_fields_set
        is_sheet = bool(report["columns"] or read_as["values"] or raised & {"variant", "preset", "rules"})
        relevant = {
            "game": is_sheet,
            "title": is_sheet and title_option(read_as["variant"]),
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
            "equal": False,
            "bring_back": False,
        }
        return [name for name, is_relevant in relevant.items() if is_relevant or name in raised]

    def _game(self, game: str, title: str) -> Json:
        variant, _colon, preset = game.partition(":")
        rules = dict(self.before.rules) if variant == self.before.variant else {}
        return {
            "variant": variant or None,
            "preset": preset or None,
            "rules": rules | ({option: title} if (option := title_option(variant)) else {}),
        }

    def _numbered(self, kind: str) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith(f"{kind}-")]
