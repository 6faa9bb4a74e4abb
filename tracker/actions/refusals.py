"""Refusals that several actions give."""

from django.utils.translation import gettext as _

from tracker.errors import ConflictError, RefusalError


def result_only() -> RefusalError:
    return RefusalError("result_only", _("A match recorded as just its result has no rounds to go on with."))


def match_finished() -> ConflictError:
    return ConflictError("match_finished", _("This match is finished. Reopen it to add a round."))


def out_of_turn(next_number: int) -> ConflictError:
    return ConflictError("out_of_turn", _("The next round is number %(number)d.") % {"number": next_number})


def seat_taken(name: str) -> ConflictError:
    detail = _("%(name)s is on another phone. The scorekeeper can free the seat.") % {"name": name}
    return ConflictError("seat_taken", detail)


def table_closed() -> ConflictError:
    return ConflictError("table_closed", _("This table is closed."))
