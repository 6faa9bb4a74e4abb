import pytest

from scoring.cards import CARDS, TILES, spell
from scoring.notation import read_pieces, read_wild
from tests.scoring.asking import ask, refused


@pytest.mark.parametrize(
    ("text", "kit", "spelled"),
    [
        ("as,10h  td\nQc", CARDS, "AS 10H 10D QC"),
        ("Q♦Queen♦10♥️ace♠ Jack♣", CARDS, "QD QD 10H AS JC"),
        ("JK joker * 🃏🃏", CARDS, "JK JK JK JK JK"),
        ("K 7 A J JK", CARDS, "K 7 A J JK"),
        ("k13 R7 b2 Y9 o9", TILES, "K13 R7 B2 Y9 Y9"),
        ("13 7 j", TILES, "13 7 JK"),
    ],
)
def test_pieces_are_read_as_people_write_them(text, kit, spelled):
    assert spell(read_pieces(text, kit, needs_suits=False)) == spelled


@pytest.mark.parametrize(("text", "rank"), [("9", 9), ("9h", 9), ("J", 11), ("JK", 1), ("None", None), ("T♥️", 10)])
def test_the_wild_rank_is_a_rank_a_card_a_joker_or_none(text, rank):
    assert read_wild(text, CARDS) == rank


@pytest.mark.parametrize(
    ("variant", "cards", "detail"),
    [
        ("rummikub", "R1 R14", "“R14” is not a tile."),
        ("rummikub", "R1 7H", "“7H” is not a tile."),
        ("zhol", "1H", "“1H” is not a card."),
        ("zhol", "x" * 99, f"“{'X' * 30}…” is not a card."),
        ("zhol", "7 8H 9H", "“7” needs its suit or colour here, like 7H."),
        ("zhol", "7H 7H 7H", "That makes 3 of 7H, and the box holds 2."),
        ("rummikub", "J J J J J", "That makes 5 of JK, and the box holds 4."),
    ],
)
def test_text_that_is_no_hand_is_refused(variant, cards, detail):
    error = refused(ask, variant, "meld", cards)
    assert error.field == "cards"
    assert error.detail.startswith(detail)


def test_a_question_must_be_one_of_its_game_with_its_own_fields():
    assert refused(ask, "rummikub", "hunt", "R1").code == "unknown_question"
    assert refused(ask, "free", "meld", "R1").code == "unknown_question"
    assert refused(ask, "rummikub", "opening", "R1", previous=40).field == "previous"
    assert refused(ask, "indian", "meld", "2H 3H 4H").code == "missing_wild"
    assert refused(ask, "indian", "meld", "2H 3H 4H", wild="9 9").field == "wild"
