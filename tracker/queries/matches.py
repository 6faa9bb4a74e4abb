"""Lists of a group's matches."""

from django.db.models import Prefetch, QuerySet

from tracker.models.groups import Group
from tracker.models.matches import NEWEST_FIRST, Match, Seat


def including_deleted(group: Group) -> QuerySet[Match]:
    return Match.objects.filter(group=group).order_by(*NEWEST_FIRST)


def kept(group: Group) -> QuerySet[Match]:
    return including_deleted(group).filter(deleted=False)


def running(group: Group) -> QuerySet[Match]:
    return kept(group).filter(finished=False)


def finished(group: Group) -> QuerySet[Match]:
    return kept(group).filter(finished=True)


def with_places(matches: QuerySet[Match]) -> QuerySet[Match]:
    """Gives each match `placed`: its seats, best place first."""
    seats = Seat.objects.select_related("player").order_by("place", "number")
    return matches.prefetch_related(Prefetch("seats", seats, to_attr="placed"))
