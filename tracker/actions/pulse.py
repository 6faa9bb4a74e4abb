"""Tells the screens at a live table that something changed."""

from tracker.models.matches import Match


def beat(match: Match) -> None:
    """Inside the transaction that stores a new version of the match."""


def move_on(last: Match, following: Match) -> None:
    """After "Play again": the table's link and seats go on to the following match."""
