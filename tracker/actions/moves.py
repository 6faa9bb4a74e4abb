"""Who joins or leaves before the next round. It is noted at once, and goes into the document with that round."""

from collections.abc import Sequence

from django.db import transaction

from scoring.names import clean_name
from tracker.actions import pulse
from tracker.actions.saving import OvertakenError
from tracker.models.matches import Match
from tracker.queries.next_round import NextRound


@transaction.atomic
def note_moves(coming: NextRound, joins: Sequence[str], leaves: Sequence[str]) -> None:
    """Refuses what the rules would not allow. `coming` follows, and so does a live table."""
    match = coming.current.match
    tried = NextRound(coming.current, [*map(clean_name, joins)], [*map(clean_name, leaves)])
    if (tried.joins, tried.leaves) == (coming.joins, coming.leaves):
        return
    # Taking everything back must work even where the rules allow no further round.
    if tried.joins or tried.leaves:
        tried.check_moves()
    if not Match.objects.filter(pk=match.pk, version=match.version).update(joins=tried.joins, leaves=tried.leaves):
        raise OvertakenError
    coming.joins, coming.leaves = match.joins, match.leaves = tried.joins, tried.leaves
    pulse.beat(match)
