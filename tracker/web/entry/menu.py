"""The choices that a game's rules put on the form."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from django.utils.functional import cached_property

from scoring.game import Game
from scoring.outcomes import Choice
from scoring.rules import Rules

ONE_TAP_CHOICES = 4


@dataclass(frozen=True)
class Menu:
    """What a game's rules let a line say."""

    game: Game
    rules: Rules

    @cached_property
    def endings(self) -> list[Choice]:
        """The ways of going out, the usual one first."""
        return [choice for choice in self.game.choices(self.rules) if choice.goes_out]

    def others(self, ending: Choice | None) -> list[Choice]:
        """What may have happened to the others, the usual first. Costs depend on how the round was ended."""
        outcome = ending.entry["outcome"] if ending else "won"
        return [choice for choice in self.game.choices(self.rules, outcome) if not choice.goes_out]

    def allows(self, choice: Choice) -> tuple[str, ...]:
        """What an entry may say besides, though it does not change the score."""
        return self.game.outcomes[choice.entry.get("outcome", "held")].allows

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
