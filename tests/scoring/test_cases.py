"""Worked cases, one a line: a question or a match, and what to expect."""

import json
from pathlib import Path

import pytest

import scoring

CASES = [
    pytest.param(json.loads(line), id=f"{file.stem}-{number}")
    for file in sorted(Path(__file__).with_name("cases").glob("*.jsonl"))
    for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), start=1)
]


def answer(case):
    try:
        return scoring.referee(case["question"]).as_dict() if "question" in case else outline(case["match"])
    except scoring.ScoringError:
        return {"refused": True}


def outline(match):
    sheet = scoring.score(match)
    return {
        "scores": [{line.player: line.score for line in round_.lines} for round_ in sheet.rounds],
        "totals": {row.player: row.total for row in sheet.standings},
        "places": {row.player: row.place for row in sheet.standings},
        "finished": sheet.finished,
        "balances": sheet.settlement and dict(sheet.settlement.balances),
    }


@pytest.mark.parametrize("case", CASES)
def test_a_worked_case_agrees(case):
    got = answer(case)
    assert {key: got.get(key) for key in case["expect"]} == case["expect"]
