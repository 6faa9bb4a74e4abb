"""The match document and the question to the referee: their shapes, not their rules."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, StrictBool, StrictStr

from scoring.names import clean_name, plain_text
from scoring.reading import MAX_NUMBER, MAX_ROUNDS, Strict, read

Number = Annotated[int, Field(strict=True, ge=-MAX_NUMBER, le=MAX_NUMBER)]
Amount = Annotated[int, Field(strict=True, ge=0, le=MAX_NUMBER)]
Name = Annotated[StrictStr, AfterValidator(clean_name)]
Word = Annotated[str, Field(strict=True, max_length=60)]
Pieces = Annotated[str, Field(strict=True, max_length=1000)]


class Adjust(Strict):
    """A house penalty or bonus."""

    amount: Number
    why: Annotated[str, Field(strict=True, max_length=200), AfterValidator(plain_text)] = ""


class Entry(Strict):
    """What happened to one player in one round."""

    player: Name
    outcome: Word = "held"
    points: Number | None = None
    hand: Pieces | None = None
    score: Number | None = None
    could_open: StrictBool = False
    no_turn: StrictBool = False
    adjust: Adjust | None = None


class Round(Strict):
    """One deal. Those in `leaves` go before it, and then those in `joins` sit down."""

    entries: tuple[Entry, ...]
    wild: Word | None = None
    joins: tuple[Name, ...] = ()
    leaves: tuple[Name, ...] = ()


class ResultRow(Strict):
    """One player of a match that is recorded without its rounds."""

    player: Name
    won: StrictBool = False
    total: Number | None = None


class Stakes(Strict):
    """What the table plays for, in the smallest unit of the currency."""

    currency: Annotated[str, Field(strict=True, pattern=r"^[A-Za-z]{3}$"), AfterValidator(lambda code: code.upper())]
    point_value: Amount | None = None
    entry_fee: Amount | None = None
    rejoin_fee: Amount | None = None
    split: Literal["equal", "drops"] | None = None


class UnderRules(Strict):
    variant: Word
    preset: Word = "classic"
    rules: dict[Word, Any] = Field(default_factory=dict)


class Document(UnderRules):
    """A match: its rules, its players in seat order, and its rounds or its result."""

    players: tuple[Name, ...]
    rounds: Annotated[tuple[Round, ...], Field(max_length=MAX_ROUNDS)] = ()
    result: tuple[ResultRow, ...] | None = None
    finished: StrictBool = False
    stakes: Stakes | None = None


class Question(UnderRules):
    """A question to the referee."""

    question: Word
    cards: Pieces
    wild: Word | None = None
    previous: Amount | None = None
    offer: Pieces | None = None


def read_document(given: object) -> Document:
    return read(Document, given)


def read_round(given: object) -> Round:
    return read(Round, given)
