from typing import Self

from pydantic import BaseModel, Field

from tracker.api.figures.points import RecordFigure
from tracker.queries.changes import Changes, Move


class RatingMove(BaseModel):
    id: str
    name: str
    rating: float
    change: float
    game_rating: float
    game_change: float

    @classmethod
    def of(cls, move: Move) -> Self:
        return cls(
            id=move.player.pk,
            name=move.player.name,
            rating=round(move.overall.value, 2),
            change=move.overall.change,
            game_rating=round(move.game.value, 2),
            game_change=move.game.change,
        )


class BrokenRecord(BaseModel):
    record: RecordFigure
    previous: RecordFigure


class MatchStatistics(BaseModel):
    counts: bool = Field(description="False for a match that is running or left out.")
    updating: bool = False
    ratings: list[RatingMove] = []
    records: list[BrokenRecord] = []
    new_leader_id: str | None = None

    @classmethod
    def of(cls, changes: Changes | None) -> Self:
        if changes is None:
            return cls(counts=False)
        return cls(
            counts=True,
            updating=changes.updating,
            ratings=[RatingMove.of(move) for move in changes.moves],
            records=[
                BrokenRecord(record=RecordFigure.of(new.record), previous=RecordFigure.of(new.previous))
                for new in changes.records
            ],
            new_leader_id=changes.new_leader.pk if changes.new_leader else None,
        )
