"""Options and outcomes that several games share, so that they are worded once."""

from collections.abc import Iterator
from typing import Any

from scoring.guide import MELDS, Paragraph, rule
from scoring.messages import gettext_noop as _
from scoring.options import number, switch
from scoring.outcomes import Outcome

UNOPENED = Outcome("unopened", _("Never opened"), allows=("hand",))


def joker_penalty_option(default: int) -> Any:
    return number(default, _("Joker left over"), _("What a joker costs when you are caught with it."))


def opening_option(default: int) -> Any:
    return number(default, _("Opening"), _("The first melds that you lay must be worth at least this."))


def zero_sum_option() -> Any:
    return switch(False, _("Losers pay the winner"), _("Each round adds up to zero, and the highest total wins."))


def card_melds(what_a_run_is: str) -> Iterator[Paragraph]:
    yield rule(MELDS, what_a_run_is, "5D 6D 7D 8D")
    yield rule(MELDS, _("An ace is low or high, but K-A-2 does not count."), "AS 2S 3S | QH KH AH")
    yield rule(MELDS, _("A set is three or four of one rank, each of another suit."), "9S 9H 9C")
