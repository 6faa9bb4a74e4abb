"""The referee's answer, and the declaration of a question that it can answer."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from scoring.cards import Box
from scoring.match import Question
from scoring.melds import Meld
from scoring.messages import Message, Translate, say
from scoring.messages import gettext_noop as _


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


# Gets the question, the rules of its own game, and that game's largest box.
Judge = Callable[[Question, Any, Box], Verdict]


@dataclass(frozen=True, slots=True)
class Topic:
    """A kind of question. `example` has a value for `cards`, and for each further field that the question takes.

    `is_laid` means that the cards come in groups, and `asks_points` that the answer is a number, not yes or no.
    """

    name: str
    label: str
    help: str
    judge: Judge
    example: Mapping[str, object]
    is_laid: bool = False
    asks_points: bool = False


def judge_meld(melds: tuple[Meld, ...]) -> Verdict:
    if len(melds) != 1:
        return Verdict(False, say("not_one_group", _("Give one group at a time.")), melds)
    return Verdict(not melds[0].fault, melds[0].fault or say("meld", _("This is a meld.")), melds)


def meld_topic(judge: Judge, **example: str) -> Topic:
    return Topic("meld", _("Is this a meld?"), _("One run or set."), judge, example)
