"""One player's line of the round form, and the keys that the game's rules put on it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django import forms
from django.utils.functional import cached_property
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from scoring import ScoringError, outcomes
from scoring.fields import EntryField
from scoring.game import Game
from scoring.match import Entry
from scoring.outcomes import Choice, Outcome
from scoring.reading import read
from scoring.rules import Rules
from tracker.common import Json
from tracker.models.players import Player
from tracker.web.fields import SumField

ONE_TAP_CHOICES = 4
# What the field `out` holds when it names no player.
NOBODY, WRITTEN = "nobody", "written"
# Keeps a game's own fields apart from those that every line has.
DECLARED = "own-"
FIELD_OF = {"hand": "hand", "adjust": "penalty"}


@dataclass(frozen=True)
class Menu:
    """What a game's rules let a line say."""

    game: Game
    rules: Rules

    @cached_property
    def endings(self) -> list[Choice]:
        """The ways of going out, the usual one first."""
        return [choice for choice in self.game.choices(self.rules) if choice.goes_out]

    @property
    def question(self) -> str:
        """The game's own question names its first way of going out, which the rules may have switched off."""
        first = next((outcome for outcome in self.game.own_outcomes if outcome.goes_out), None)
        allowed = [self.outcome_of(ending) for ending in self.endings]
        return self.game.who_went_out if first in allowed else Game.who_went_out

    def others(self, ending: Choice | None, *, blocked: bool = False) -> list[Choice]:
        """What may have happened to the others, the usual first. Costs depend on how the round was ended."""
        outcome = None if blocked else ending.entry["outcome"] if ending else outcomes.WON.name
        return [choice for choice in self.game.choices(self.rules, outcome) if not choice.goes_out]

    @property
    def numbers(self) -> list[EntryField]:
        """The further numbers that the game declares. Its switches are set by its choices."""
        return [field for field in self.game.entry_fields if field.kind == "number"]

    @cached_property
    def void(self) -> Choice | None:
        """What everyone's entry is when nobody went out, in games where that leaves nothing to count."""
        usual = self.others(None, blocked=True)[0]
        return usual if self.game.allows_blocked and not usual.takes else None

    @property
    def sign(self) -> str:
        """What stands between a line's further numbers and its points, where together they make its score."""
        if not all(field.adds_to_cost for field in self.numbers):
            return ""
        return "+" if self.rules.terms().lowest_wins else "−"

    def outcome_of(self, choice: Choice) -> Outcome:
        return self.game.outcomes[choice.entry.get("outcome", "held")]

    def allows(self, choice: Choice) -> tuple[str, ...]:
        """What an entry may say besides, though it does not change the score."""
        return self.outcome_of(choice).allows

    @cached_property
    def keys(self) -> list["Key"]:
        """The same choices as the form draws them: once each, with a cost for every ending."""
        endings: Sequence[Choice | None] = self.endings or [None]
        columns = zip(*(self.others(ending) for ending in endings), strict=True)
        names = [ending.key if ending else "" for ending in endings]
        return [Key(self, column[0], dict(zip(names, column, strict=True))) for column in columns]

    @cached_property
    def one_tap(self) -> list["Key"]:
        return [key for key in self.keys[1:] if key.choice.takes is None and not key.sits_out][:ONE_TAP_CHOICES]

    @cached_property
    def rare(self) -> list["Key"]:
        return [key for key in self.keys if key not in self.one_tap]


@dataclass(frozen=True)
class Key:
    menu: Menu
    choice: Choice
    by_ending: Mapping[str, Choice]

    @property
    def sits_out(self) -> bool:
        return self.choice.entry.get("outcome") == "sits_out"

    @property
    def allows_hand(self) -> bool:
        return "hand" in self.menu.allows(self.choice)


class LineForm(forms.Form):
    choice = forms.CharField(required=False)
    points = SumField()
    hand = forms.CharField(required=False, max_length=1000, label=gettext_lazy("The hand, written out"))
    penalty = SumField(label=gettext_lazy("House penalty"))
    why = forms.CharField(required=False, max_length=200, label=gettext_lazy("What for?"))

    # So far, to show under the name.
    total: int | None = None

    def __init__(self, player: Player, menu: Menu, data: Any = None, stored: Entry | None = None) -> None:
        super().__init__(data, prefix=player.pk, initial=_as_typed(stored, menu) if stored else {})
        self.player, self.menu = player, menu
        label = _("Points for %(name)s") % {"name": player.name}
        self.fields["points"].widget.attrs |= {"aria-label": label, "placeholder": " ", "class": "points"}
        self.fields["hand"].widget.attrs |= {"autocapitalize": "characters", "autocomplete": "off", "placeholder": " "}
        for field in menu.numbers:
            number = self.fields[DECLARED + field.name] = SumField(label=_(field.label))
            number.widget.attrs |= {"aria-label": f"{_(field.label)}: {player.name}", "placeholder": " "}

    @property
    def numbers(self) -> list[forms.BoundField]:
        return [self[DECLARED + field.name] for field in self.menu.numbers]

    @property
    def is_empty(self) -> bool:
        """Whether nothing was typed and no key was tapped."""
        typed = (self["points"], self["hand"], self["penalty"], *self.numbers)
        is_usual = self.chosen == self.menu.keys[0].choice.key
        return is_usual and not any(str(field.value() or "").strip() for field in typed)

    @property
    def chosen(self) -> str:
        return str(self["choice"].value() or self.menu.keys[0].choice.key)

    @property
    def has_more(self) -> bool:
        """Whether something was typed, or went wrong, in the part that is folded away."""
        rare = self.chosen in [key.choice.key for key in self.menu.rare[1:]]
        return rare or bool(self["hand"].errors) or any(self[field].value() for field in ("penalty", "why"))

    def entry(self, ending: Choice | None, *, went_out: bool, out: str = "") -> Entry | None:
        """The line as an entry; or None, and then the line has its errors. `out` may be NOBODY or WRITTEN."""
        if not self.is_valid():
            return None
        typed = self._typed(ending if went_out and ending else self._choice(ending, out))
        try:
            return None if self.errors else read(Entry, typed)
        except ScoringError as error:
            self.show(error)
            return None

    def show(self, error: ScoringError) -> None:
        """Puts a refusal beside the field that it is about."""
        self.add_error(FIELD_OF.get(error.field or "") or self.number_field(error), error.reason.render(_))

    def number_field(self, error: ScoringError) -> str:
        """The declared number that a refusal is about, or else the points."""
        return name if (name := f"{DECLARED}{error.field}") in self.fields else "points"

    def _choice(self, ending: Choice | None, out: str) -> Choice:
        usual, *others = self.menu.others(ending, blocked=out == NOBODY)
        default = outcomes.WRITTEN.choice() if out == WRITTEN else usual
        return next((choice for choice in others if choice.key == self.chosen), default)

    def _typed(self, choice: Choice) -> Json:
        typed = self.cleaned_data
        entry: Json = {"player": self.player.name, **self._further_numbers(choice), **choice.entry}
        if typed["hand"]:
            entry["hand"] = typed["hand"]
        if typed["penalty"]:
            entry["adjust"] = {"amount": typed["penalty"], "why": typed["why"]}
        if choice.takes and typed["points"] is not None:
            entry[choice.takes] = typed["points"]
        elif choice.takes and not typed["hand"]:
            self.add_error("points", _("Enter the points for %(name)s.") % {"name": self.player.name})
        elif typed["points"] and "points" in self.menu.allows(choice):
            entry["points"] = typed["points"]
        elif typed["points"]:
            self.add_error("points", _("Either “%(choice)s” or a number, not both.") % {"choice": _(choice.label)})
        return entry

    def _further_numbers(self, choice: Choice) -> Json:
        """Those that go with the choice. Beside a written score they are out of sight, and so are ignored."""
        outcome, numbers = self.menu.outcome_of(choice), {}
        for field in self.menu.numbers if choice.takes != "score" else ():
            number = self.cleaned_data[name := DECLARED + field.name]
            if number is None and field.name in outcome.needs:
                self.add_error(name, _("Fill in every number for %(name)s.") % {"name": self.player.name})
            elif field in self.menu.game.fields_of(outcome):
                numbers[field.name] = number
            elif number:
                self.add_error(name, _("This line takes no number."))
        return numbers


def _as_typed(entry: Entry, menu: Menu) -> Json:
    """The values of a line's fields that give this entry."""
    fitting = [choice for choice in menu.others(None) if choice.entry.items() <= dict(entry).items()]
    choice = max(fitting, key=lambda choice: len(choice.entry.keys() - {"outcome"}), default=None)
    number = entry.score if entry.points is None else entry.points
    return {
        "choice": choice and choice.key,
        "points": None if choice and "points" in choice.entry else number,
        "hand": entry.hand,
        "penalty": entry.adjust and entry.adjust.amount,
        "why": entry.adjust and entry.adjust.why,
        **{DECLARED + field.name: entry.declared.get(field.name) for field in menu.numbers},
    }


def out_of(line: LineForm, entry: Entry | None) -> str:
    """The value of the field `out` for this entry if it goes out, and else an empty text."""
    endings = (ending for ending in line.menu.endings if entry and entry.outcome == ending.entry["outcome"])
    return next((f"{line.prefix}:{ending.key}" for ending in endings), "")
