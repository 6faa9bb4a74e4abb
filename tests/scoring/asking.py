"""Short ways to score a match and to ask the referee."""

import pytest

import scoring
from tests.samples import document


def sheet(*rounds, **more):
    return scoring.score(document(*rounds, **more))


def totals(scored):
    return {standing.player: standing.total for standing in scored.standings}


def places(scored):
    return {standing.player: standing.place for standing in scored.standings}


def whys(scored):
    return [str(line.why) for line in scored.rounds[-1].lines]


def written(**scores):
    return {"entries": [{"player": name, "outcome": "written", "score": score} for name, score in scores.items()]}


def ask(variant, question, cards, **more):
    return scoring.referee({"variant": variant, "question": question, "cards": cards, **more})


def refused(work, *arguments, **more):
    with pytest.raises(scoring.ScoringError) as caught:
        work(*arguments, **more)
    return caught.value


def fault(*rounds, **more):
    """The code, round and player with which a match is refused."""
    error = refused(sheet, *rounds, **more)
    return error.code, error.round, error.player
