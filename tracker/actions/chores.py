"""What the site does for itself, with or without Celery."""

from tracker.hosting import pulses


def make_round() -> None:
    pulses.beat(pulses.WORKER)
