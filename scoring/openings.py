"""Whether a rack holds an opening."""

from scoring.cards import Kit
from scoring.errors import refusal
from scoring.notation import Group


def can_reach(pieces: Group, kit: Kit, needed: int) -> bool:
    if pieces:
        raise refusal("unexpected_field", "Say whether the rack could have opened.", "hand")
    return False
