"""The opening to beat, where each opening raises the next."""

from django.db import transaction
from django.utils.translation import gettext as _

from tracker.actions import pulse
from tracker.errors import RefusalError
from tracker.models.matches import Match
from tracker.queries.openings import HIGHEST, opening_of
from tracker.queries.scored import Scored


@transaction.atomic
def note_opening(current: Scored, points: int | None) -> None:
    """Notes what the last player opened with, or forgets it. The next saved round forgets it too."""
    opening = opening_of(current)
    if opening is None:
        raise RefusalError("no_rising_opening", _("This match has no opening to beat."))
    if points is not None and not opening.least <= points <= HIGHEST:
        detail = _("An opening is worth %(least)d to %(most)d.") % {"least": opening.least, "most": HIGHEST}
        raise RefusalError("impossible_opening", detail, "opened_with")
    current.match.opened_with = points
    Match.with_hidden.filter(pk=current.match.pk).update(opened_with=points)
    pulse.beat(current.match)
