"""A loser's count, for cards that lie in groups."""

from collections.abc import Sequence

from scoring.games.indian.melds import SEQUENCES, value_of
from scoring.melds import Meld
from scoring.messages import Message, say
from scoring.messages import gettext_noop as _

NO_PURE = say("no_pure_sequence", _("There is no pure sequence."))
ONE_SEQUENCE = say("one_sequence", _("There is no second sequence."))


def missing_sequence(melds: Sequence[Meld]) -> Message | None:
    kinds = [meld.kind for meld in melds if meld.kind in SEQUENCES]
    if "pure_run" not in kinds:
        return NO_PURE
    return ONE_SEQUENCE if len(kinds) < 2 else None


def count(melds: Sequence[Meld], wild: int | None, exempt_lone_pure: bool) -> tuple[int, Message]:
    """The count before the cap, and its arithmetic."""
    if not missing_sequence(melds):
        counted = [meld for meld in melds if meld.kind == "none"]
        template = _("Outside melds: %(sum)s")
    elif exempt_lone_pure and any(meld.kind == "pure_run" for meld in melds):
        counted = [meld for meld in melds if meld.kind != "pure_run"]
        template = _("All but the pure sequence: %(sum)s")
    else:
        counted = list(melds)
        template = _("Without two sequences, one of them pure, all cards count: %(sum)s")
    cards = [card for meld in counted for card in meld.pieces if card.rank and card.rank != wild]
    return value_of(cards, wild), say("count", template, sum=tuple([card.value for card in cards]) or 0)
