"""One entry: whether its fields go with its outcome, and what it costs."""

from functools import lru_cache

from scoring.errors import refusal
from scoring.game import Game, not_one_of
from scoring.match import Entry
from scoring.messages import gettext_noop as _
from scoring.outcomes import Outcome
from scoring.rules import Cost, Deal, Play, Rules

_FIELDS = ("points", "hand", "score", "could_open", "no_turn")
_TAKEN = {"points": ("points", "hand"), "score": ("score",), None: ()}


def outcome_of(entry: Entry, game: Game) -> Outcome:
    given = (entry.points is not None, entry.hand is not None, entry.score is not None, entry.could_open, entry.no_turn)
    return _checked(game, entry.outcome, given)


@lru_cache(maxsize=512)
def _checked(game: Game, name: str, given: tuple[bool, ...]) -> Outcome:
    if not (outcome := game.outcomes.get(name)):
        raise not_one_of("unknown_outcome", "outcome", name, game.outcomes)
    fields = [field for field, is_given in zip(_FIELDS, given, strict=True) if is_given]
    for field in fields:
        if field not in (*outcome.allows, *_TAKEN[outcome.takes]):
            template = _("“%(name)s” does not go with the outcome “%(outcome)s”.")
            raise refusal("unexpected_field", template, field, name=field, outcome=name)
    if "hand" in fields and not game.pieces:
        raise refusal("unexpected_field", _("“%(name)s” does not belong here."), "hand", name="hand")
    if "points" in fields and "hand" in fields:
        raise refusal("points_and_hand", _("Give the points or the hand, not both."), "points")
    if outcome.takes == "points" and "points" not in fields and "hand" not in fields:
        raise refusal("missing_field", _("Enter what was left."), "points")
    if outcome.takes == "score" and "score" not in fields:
        raise refusal("missing_field", _("Enter the score."), "score")
    return outcome


def cost_of(entry: Entry, rules: Rules, deal: Deal) -> Cost:
    return _cost(rules, deal, entry.outcome, entry.points, entry.hand, entry.could_open, entry.no_turn)


# A match is scored afresh on every save, so there is room for all the hands of the longest.
@lru_cache(maxsize=20_000)
def _cost(
    rules: Rules, deal: Deal, outcome: str, points: int | None, hand: str | None, could_open: bool, no_turn: bool
) -> Cost:
    return rules.cost(Play(outcome, points, hand, could_open, no_turn), deal)
