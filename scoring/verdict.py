"""The referee's answer, and the declaration of a question that it can answer."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from scoring.cards import Box
from scoring.match import Question
from scoring.melds import Meld
from scoring.messages import Message, Translate


@dataclass(frozen=True, slots=True)
class Verdict:
    valid: bool
    why: Message
    melds: tuple[Meld, ...]
    points: int | None = None
    needed: int | None = None
    best: "Verdict | None" = None

    def as_dict(self, translate: Translate | None = None) -> dict[str, Any]:
        further = {"points": self.points, "needed": self.needed, "best": self.best and self.best.as_dict(translate)}
        return {
            "valid": self.valid,
            "why": self.why.render(translate),
            "melds": [meld.as_dict(translate) for meld in self.melds],
            **{name: value for name, value in further.items() if value is not None},
        }


@dataclass(frozen=True, slots=True)
class Topic:
    """A kind of question. `judge` gets the question, the game's rules and its largest box.

    `takes` names the further fields of the question, and `example` has values for `cards` and for those.
    """

    name: str
    label: str
    help: str
    judge: Callable[[Question, Any, Box], Verdict]
    example: dict[str, str]
    takes: tuple[str, ...] = ()
