"""The declaration of a game, which forms, the API, rules pages and statistics all read."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, Literal

from scoring.cards import Kit
from scoring.errors import ScoringError, refusal
from scoring.guide import Paragraph, the_match
from scoring.messages import excerpt
from scoring.messages import gettext_noop as _
from scoring.options import Option, options_of
from scoring.outcomes import SITS_OUT, WRITTEN, Choice, Outcome
from scoring.reading import read
from scoring.rules import Rules
from scoring.verdict import Topic


@dataclass(frozen=True, slots=True)
class Preset:
    """A named set of changes to a game's defaults. Once released, it never changes."""

    name: str
    title: str
    help: str
    changes: Mapping[str, Any] = field(default_factory=dict)


CLASSIC = Preset("classic", _("Classic"), _("As it is played at home."))


@dataclass(frozen=True, slots=True)
class Counter:
    """A statistic: the sum of the tally `of`, divided by that of `per` if there is one.

    The tally "rounds" counts those played with one of the game's own outcomes, and "rejoins" those in a pool.
    `needs_hands` names the tally of the hands that the figure rests on.
    """

    name: str
    label: str
    help: str
    of: str
    per: str | None = None
    kind: Literal["count", "average", "rate"] = "count"
    needs_hands: str | None = None


@dataclass(frozen=True, eq=False, kw_only=True)
class Game:
    name: str
    title: str
    blurb: str
    rules_type: type[Rules]
    own_presets: tuple[Preset, ...] = (CLASSIC,)
    own_outcomes: tuple[Outcome, ...] = ()
    min_players: int = 2
    max_players: int = 6
    pieces: Kit | None = None
    has_wild: bool = False
    allows_blocked: bool = False
    counters: tuple[Counter, ...] = ()
    questions: tuple[Topic, ...] = ()
    own_guide: Callable[[Any], Iterable[Paragraph]] = lambda rules: ()  # gets the game's own kind of Rules

    @cached_property
    def presets(self) -> Mapping[str, Preset]:
        return {preset.name: preset for preset in self.own_presets}

    @cached_property
    def outcomes(self) -> Mapping[str, Outcome]:
        return {outcome.name: outcome for outcome in (*self.own_outcomes, WRITTEN, SITS_OUT)}

    @cached_property
    def options(self) -> tuple[Option, ...]:
        """The game's own options first, then those that every game has."""
        return tuple(sorted(options_of(self.rules_type), key=lambda option: option.name in Rules.model_fields))

    def rules(self, preset: str = "classic", changes: Mapping[str, Any] | None = None) -> Rules:
        if preset not in self.presets:
            raise not_one_of("unknown_preset", "preset", preset, self.presets)
        changes = changes or {}
        known = self.rules_type.model_fields
        for name in changes:
            if name not in known:
                raise not_one_of("unknown_option", f"rules.{excerpt(name)}", name, known)
        try:
            return _checked(read(self.rules_type, {**self.presets[preset].changes, **changes}))
        except ScoringError as error:
            raise ScoringError(error.reason, field=f"rules.{error.field}") from None

    def guide(self, rules: Rules) -> tuple[Paragraph, ...]:
        """The rules in plain words, with the numbers of these options."""
        return (*self.own_guide(rules), *the_match(rules))

    def changes(self, preset: str, rules: Rules) -> dict[str, Any]:
        """The options in which these rules differ from a preset."""
        usual = self.rules(preset).as_dict()
        return {name: value for name, value in rules.as_dict().items() if value != usual[name]}

    def title_of(self, rules: Rules) -> str:
        return rules.own_title()

    def next_opening(self, rules: Rules, previous: int | None) -> int | None:
        return rules.next_opening(previous)

    def choices(self, rules: Rules, going_out: str | None = "won") -> tuple[Choice, ...]:
        own = rules.choices(going_out) or tuple(outcome.choice() for outcome in self.own_outcomes or [WRITTEN])
        return own if rules.terms().pool else (*own, SITS_OUT.choice(0))


@lru_cache(maxsize=256)
def _checked(rules: Rules) -> Rules:
    """Equal rules come back as one object, which makes them a quick key for the cache of costs."""
    rules.check()
    return rules


def not_one_of(code: str, field: str, given: str, known: Mapping[str, object]) -> ScoringError:
    template = _("“%(given)s” is not known here. Choose from: %(known)s.")
    return refusal(code, template, field, given=excerpt(given), known=", ".join(known) or "–")
