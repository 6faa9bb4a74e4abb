"""Plays one sample match out, as a document."""

from collections.abc import Mapping
from functools import cache
from math import exp
from random import Random
from typing import Any

from scoring.games import find_game
from scoring.outcomes import Choice
from scoring.rules import Pool
from tracker.samples.habits import Habit

Json = dict[str, Any]

WINNER_ONLY = 0.03
HANDS_ENTERED = 0.3
REJOINS = 0.4


def play(chance: Random, habit: Habit, skills: Mapping[str, float]) -> Json:
    document = {"variant": habit.variant, "preset": habit.preset, "players": list(skills)}
    if chance.random() < WINNER_ONLY:
        winner = _winner(chance, skills)
        return document | {"result": [{"player": name, "won": name == winner} for name in skills]}
    rules = find_game(habit.variant).rules(habit.preset)
    pool, totals = rules.terms().pool, dict.fromkeys(skills, 0)
    rounds: list[Json] = []
    for _number in range(chance.randint(*habit.rounds)):
        joins = _rejoin(chance, pool, totals) if pool else []
        if len(totals) < 2:
            break
        entries = _deal(chance, habit, {name: skill for name, skill in skills.items() if name in totals})
        for entry, cost in entries:
            totals[entry["player"]] += cost
        rounds.append({"entries": [entry for entry, _cost in entries], "joins": joins})
    return document | {"rounds": rounds, "finished": not pool and rules.rounds is None}


def _winner(chance: Random, skills: Mapping[str, float]) -> str:
    return chance.choices(list(skills), [exp(skill) for skill in skills.values()])[0]


def _deal(chance: Random, habit: Habit, skills: Mapping[str, float]) -> list[tuple[Json, int]]:
    """Each player's entry, and what it costs where that can end a pool."""
    winner, going_out = _winner(chance, skills), _pick(chance, habit.feats, 1) or "won"
    choices = _choices(habit.variant, habit.preset, going_out)
    bag = chance.sample(habit.bag, 8 * len(skills)) if habit.bag and chance.random() < HANDS_ENTERED else []
    entries: list[tuple[Json, int]] = []
    for name, skill in skills.items():
        if key := going_out if name == winner else _pick(chance, habit.mishaps, exp(-skill)):
            entries.append(({"player": name, **choices[key].entry}, choices[key].cost or 0))
        elif bag:
            hand = [bag.pop() for _piece in range(round(chance.triangular(1, 8, 2 - 2 * skill)))]
            entries.append(({"player": name, "hand": " ".join(hand)}, 0))
        else:
            least, usual, most = habit.leftover
            points = round(chance.triangular(least, most, usual * exp(-2 * skill)))
            entries.append(({"player": name, "points": points}, points))
    return entries


def _pick(chance: Random, odds: Mapping[str, float], factor: float) -> str | None:
    return next((key for key, likelihood in odds.items() if chance.random() < likelihood * factor), None)


@cache
def _choices(variant: str, preset: str, going_out: str) -> dict[str, Choice]:
    game = find_game(variant)
    return {choice.key: choice for choice in game.choices(game.rules(preset), going_out)}


def _rejoin(chance: Random, pool: Pool, totals: dict[str, int]) -> list[str]:
    """Takes those who are out from `totals`, but for the ones who buy their way back in."""
    out = [name for name, total in totals.items() if total >= pool.limit]
    for name in out:
        del totals[name]
    highest = max(totals.values(), default=0)
    if len(totals) < 2 or highest > (pool.rejoin_limit or -1):
        return []
    back = [name for name in out if chance.random() < REJOINS]
    totals.update(dict.fromkeys(back, highest + 1))
    return back
