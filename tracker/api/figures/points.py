from datetime import date
from typing import Self

from pydantic import BaseModel, Field

from tracker.queries.scales import Record, ScaleView, Scorer


class RecordFigure(BaseModel):
    name: str
    value: int | float
    player_id: str
    player: str
    match_id: str
    played_on: date

    @classmethod
    def of(cls, record: Record) -> Self:
        return cls(
            name=record.name,
            value=record.value,
            player_id=record.player.pk,
            player=record.player.name,
            match_id=record.match,
            played_on=record.day,
        )


class CounterFigure(BaseModel):
    value: int | float | None
    hands: int | None = Field(description="How many hands it rests on, if it needs the actual cards or tiles.")


class PlayerPoints(BaseModel):
    id: str
    name: str
    matches: int
    wins: int
    rounds: int
    points: int = Field(description="The sum of the round scores.")
    points_per_round: float | None
    counters: dict[str, CounterFigure]
    endings: dict[str, int]

    @classmethod
    def of(cls, scorer: Scorer) -> Self:
        points = scorer.points
        return cls(
            id=scorer.player.pk,
            name=scorer.player.name,
            matches=points.matches,
            wins=points.wins,
            rounds=points.rounds,
            points=points.points,
            points_per_round=points.per_round,
            counters={own.name: CounterFigure(value=own.value, hands=own.hands) for own in scorer.counters},
            endings=points.endings,
        )


class PointScale(BaseModel):
    """Matches whose points can be compared: one game, preset and direction of scoring."""

    key: str = Field(description="What the `scale` of a chart takes.")
    description: str
    variant: str
    preset: str
    title: str
    lowest_wins: bool
    pool: bool = Field(description="A pool's matches are measured by the cost per deal.")

    @classmethod
    def of(cls, view: ScaleView) -> Self:
        scale = view.scale
        return cls(
            key=view.key,
            description=view.description,
            variant=scale.variant,
            preset=scale.preset,
            title=view.title,
            lowest_wins=scale.lowest_wins,
            pool=scale.pool,
        )


class ScalePoints(BaseModel):
    scale: PointScale
    matches: int
    players: list[PlayerPoints] = Field(description="Those with a round played, the best average first.")
    records: list[RecordFigure]

    @classmethod
    def of(cls, view: ScaleView) -> Self:
        return cls(
            scale=PointScale.of(view),
            matches=view.figures.matches,
            players=[PlayerPoints.of(scorer) for scorer in view.scorers],
            records=[RecordFigure.of(record) for record in view.records],
        )
