"""Spreads sample matches over the evenings of the last few years."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from math import ceil, sin
from random import Random

from tracker.samples.habits import CAST, HABITS, Habit
from tracker.samples.matches import Json, play

USUAL_EVENING = 3
MOST_EVENINGS = 300
DAYS_APART = 4
EVENING = timedelta(hours=4)


def simulate(count: int, seed: int, now: datetime, players: int = len(CAST)) -> Iterator[tuple[datetime, Json]]:
    """When each match was played, and its document, oldest first. The last evening was yesterday's."""
    chance = Random(seed)
    cast = _cast(chance, players)
    evenings = min(ceil(count / USUAL_EVENING), MOST_EVENINGS)
    for evening in range(evenings):
        days_ago = 1 + DAYS_APART * (evenings - 1 - evening)
        start = now.replace(hour=19, minute=0, second=0, microsecond=0) - timedelta(days=days_ago)
        matches = count * (evening + 1) // evenings - count * evening // evenings
        for number in range(matches):
            habit = chance.choices(HABITS, [habit.popularity for habit in HABITS])[0]
            yield start + EVENING * number / matches, play(chance, habit, _table(chance, habit, cast, evening))


def _cast(chance: Random, size: int) -> dict[str, tuple[float, float]]:
    extras = {f"Player {number + 1}": (chance.gauss(0, 0.25), 0.5) for number in range(len(CAST), size)}
    return dict(list(CAST.items())[:size]) | extras


def _table(chance: Random, habit: Habit, cast: dict[str, tuple[float, float]], evening: int) -> dict[str, float]:
    """Who sits down, and how well they play just now: form comes and goes, and each has a favourite game."""
    size = min(round(chance.triangular(2, habit.most_players + 0.4, 4)), habit.most_players)
    keenest = sorted(enumerate(cast.items()), key=lambda player: chance.random() ** (1 / player[1][1][1]))[-size:]
    game = HABITS.index(habit)
    return {
        name: skill + 0.15 * sin(evening / 15 + 2 * number) + 0.2 * (number % len(HABITS) == game)
        for number, (name, (skill, _keenness)) in keenest
    }
