"""The fields of an import's preview."""

from typing import Any, get_args

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from scoring.games import GAMES
from scoring.names import MAX_NAME
from tracker.formats.choices import Choices, Encoding
from tracker.queries.documents import Json

AS_FOUND = ("", _("As the file shows"))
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
    "dates": (_("Date order"), [AS_FOUND, ("dmy", _("Day first: 31/12")), ("mdy", _("Month first: 12/31"))]),
    "dash": (
        _("A dash or an x means"),
        [AS_FOUND, ("absent", _("The player was absent")), ("zero", _("A score of 0"))],
    ),
    "blank": (_("An empty cell means"), [("", _("The player was absent")), ("zero", _("A score of 0"))]),
    "split": (_("A match starts"), [AS_FOUND, ("rows", _("At every row")), ("gaps", _("After every empty row"))]),
    "encoding": (_("Character set"), [AS_FOUND, *((name, name) for name in get_args(Encoding))]),
    "changed": (
        _("Matches that have changed"),
        [("update", _("Update them")), ("keep", _("Leave them as they are")), ("add", _("Add them as new"))],
    ),
}
TICKS = {"skip_bad_rows": _("Skip the rows that cannot be read"), "all_games": _("Import other games too")}
ROLES: list[tuple[str, Any]] = [
    ("player", _("Player")),
    ("date", _("Date")),
    ("match", _("Match or table")),
    ("round", _("Round")),
    ("note", _("Note")),
    ("ignore", _("Leave out")),
]


def choice_field(name: str, before: Choices, read_as: Json) -> forms.Field:
    if name == "game":
        return _select(gettext("Game"), _games(), before.variant and f"{before.variant}:{before.preset or ''}")
    if name == "title":
        title = before.rules.get("name", "")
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
    # What was told from the file is shown as such, in the place of the empty choice.
    found = dict(options).get(read_as.get(name) or "-") if not getattr(before, name) else None
    return _select(label, [("", found), *options[1:]] if found else options, getattr(before, name))


def as_question(field: forms.Field) -> None:
    """The file does not show it, so only real answers are offered; a few of them as buttons."""
    if isinstance(field, forms.ChoiceField) and AS_FOUND in (options := list(field.widget.choices)):
        options.remove(AS_FOUND)
        field.widget = (
            forms.RadioSelect(choices=options) if len(options) <= 3 else forms.Select(choices=[("", "?"), *options])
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
