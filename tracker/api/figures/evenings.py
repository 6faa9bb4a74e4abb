from datetime import date
from typing import Literal, Self

from pydantic import BaseModel, Field

from tracker.queries import nights, sittings
from tracker.queries.evenings import Evening


class SittingRow(BaseModel):
    id: str
    name: str
    place: int
    matches: int
    wins: int
    points: int | None = Field(description="Null where the matches' points cannot be added up.")
    average: float = Field(description="The figure that `tiebreak` names.")


class Sitting(BaseModel):
    standings: list[SittingRow] = Field(description="Most wins first. Only finished matches count.")
    tiebreak: Literal["round", "match", "place"] = Field(
        description="What decides between equal wins: points per round, points per match, or the average place."
    )

    @staticmethod
    def rows(standings: sittings.Standings) -> list[SittingRow]:
        return [
            SittingRow(id=row.player.pk, name=row.player.name, **row.line._asdict() | {"average": row.average})
            for row in standings.rows
        ]


class ListedEvening(BaseModel):
    id: str
    day: date = Field(description="An evening runs from 06:00 on this day to 06:00 on the next, in the group's zone.")
    matches: int

    @classmethod
    def of(cls, evening: Evening) -> Self:
        return cls(id=evening.pk, day=evening.day, matches=evening.count)


class WholeEvening(Sitting, ListedEvening):
    group_id: str
    finished: bool = Field(description="False while a match is running, or a club night has a rotation to come.")
    match_ids: list[str] = Field(description="In the order played.")
    night_ids: list[str]

    @classmethod
    def of(cls, evening: Evening) -> Self:
        return cls(
            **dict(ListedEvening.of(evening)),
            group_id=evening.group.pk,
            finished=evening.finished,
            match_ids=list(evening.matches.values_list("pk", flat=True)),
            night_ids=[night.pk for night in nights.nights_in(evening)],
            standings=cls.rows(evening.standings),
            tiebreak=evening.standings.combined.tiebreak,
        )
