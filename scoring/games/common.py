"""Options and outcomes that several games share, so that they are worded once."""

from typing import Any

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
