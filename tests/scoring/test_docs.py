"""The manual says what the code does."""

import doctest
import json
import re
from pathlib import Path

import pytest

import scoring
from scoring.games import GAMES
from scoring.reading import _CAUSES
from scoring.rules import Rules

ROOT = Path(__file__).parents[2]


def read(path):
    return (ROOT / path).read_text(encoding="utf-8")


def table_after(heading):
    """The first table of a section of the rules, as rows of cells with the header first."""
    lines = re.search(r"(^\|.*\n)+", read("docs/rules.md").partition(f"{heading}\n")[2], re.MULTILINE)[0].splitlines()
    return [[cell.strip(" `") for cell in line.split("|")[1:-1]] for line in lines if not line.startswith("|-")]


def test_the_examples_of_the_library_run():
    result = doctest.testfile(str(ROOT / "docs/library.md"), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 0) == (0, True)


def test_the_library_names_its_whole_public_surface():
    first_table = read("docs/library.md").partition("These names")[0]
    assert set(re.findall(r"`(\w+)[^`]*`(?=,| \|)", first_table)) == set(scoring.__all__)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_tables_of_presets_are_those_of_the_games(game):
    (_, *presets, _), *rows = table_after(f": `{game.name}`")
    assert presets == list(game.presets)
    assert {row[0] for row in rows} | set(Rules.model_fields) == {option.name for option in game.options}
    for option, *cells, _ in rows:
        values = [game.rules(preset).as_dict()[option] for preset in presets]
        assert [cell.strip('"') for cell in cells] == [json.dumps(value).strip('"') for value in values]


def test_every_error_code_is_listed():
    source = "".join(read(path) for path in (ROOT / "scoring").rglob("*.py"))
    raised = {*re.findall(r'(?:refusal|not_one_of)\(\s*"(\w+)"', source), *(code for code, _ in _CAUSES.values())}
    assert {code for code, _ in table_after("## Error codes")[1:]} == raised


def test_the_example_of_a_new_game_is_the_one_that_is_tested():
    assert read("tests/made_up_game.py") in read("docs/new-game.md")
