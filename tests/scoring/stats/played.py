"""Finished matches, scored by the real rules. A player's id is their name."""

import scoring
from scoring.games import find_game
from scoring.stats.reading import finished
from tests.samples import document, round_of

LOW, HIGH, POOL = "rummikub:classic:low", "rummikub:official:high", "indian:pool-101:low-pool"


def read(played, number=1, day="2024-03-01"):
    sheet = scoring.score(played)
    return finished(sheet, find_game(sheet.variant), sheet.players, f"m{number}", day)


def match(*rounds, **more):
    return document(*rounds, finished=True, **more)


def racks(preset="classic", **left):
    """One round of Rummikub, which whoever has nothing left has won."""
    return match(round_of(**{name: points or "won" for name, points in left.items()}), preset=preset)


def winner_only(winner, *others, variant="rummikub", preset="classic"):
    rows = [{"player": winner, "won": True}, *({"player": name} for name in others)]
    return {"variant": variant, "preset": preset, "players": [winner, *others], "result": rows}


def written(**scores):
    return round_of(**{name: {"outcome": "written", "score": score} for name, score in scores.items()})


def pool_with_a_rejoin():
    """Jon is out on 160, comes back on 21 and wins: he has paid 160 in 4 deals, Ida 180 in 4 and Kim 180 in 4."""
    return document(
        round_of(Ida="won", Jon=80, Kim=20),
        round_of(Ida=20, Jon=80, Kim="won"),
        round_of(Ida=80, Jon="won", Kim=80) | {"joins": ["Jon"]},
        round_of(Ida=80, Jon="won", Kim=80),
        variant="indian",
        preset="pool-101",
    )


def fold(state, *documents):
    for number, played in enumerate(documents, 1):
        state.add(read(played, number))
    return state
