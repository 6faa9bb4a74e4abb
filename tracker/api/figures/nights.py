from datetime import date, datetime
from typing import Any, Self

from pydantic import BaseModel, Field

from scoring.match import Stakes
from tracker.api.figures.evenings import Sitting
from tracker.models.evenings import Draw, Night, NightTable
from tracker.queries.nights import Programme, players_at


class Attendance(BaseModel):
    id: str
    name: str
    present: bool = Field(description="False for someone who has gone home.")
    on_phone: bool


class DrawnTable(BaseModel):
    rotation: int
    number: int
    match_id: str
    players: list[str] = Field(description="Names, in seat order.")
    finished: bool

    @classmethod
    def of(cls, table: NightTable) -> Self:
        names = [player.name for player in players_at(table)]
        place = {"rotation": table.rotation, "number": table.number}
        return cls(**place, match_id=table.match_id, players=names, finished=table.match.finished)


class ListedNight(BaseModel):
    id: str
    group_id: str
    day: date
    created_at: datetime
    variant: str
    preset: str
    rules: dict[str, Any] = Field(description="Every option.")
    rules_name: str
    stakes: Stakes | None
    rotations: int
    table_size: int
    draw: Draw

    @staticmethod
    def of(night: Night) -> "ListedNight":
        return ListedNight.model_validate(night, from_attributes=True)


class WholeNight(Sitting, ListedNight):
    drawn: int = Field(description="How many rotations have been drawn.")
    finished: bool
    players: list[str] = Field(description="The names of those who are here.")
    attendance: list[Attendance]
    tables: list[DrawnTable]
    evening_id: str | None = Field(description="Null before the first draw.")
    room_url: str | None = Field(description="Null while the room is closed, and for a caller who may only read.")

    @classmethod
    def at(cls, programme: Programme, room_url: str | None) -> Self:
        return cls(
            **dict(ListedNight.of(programme.night)),
            drawn=programme.drawn,
            finished=programme.finished,
            players=[player.name for player in programme.present],
            attendance=[
                Attendance(id=each.player_id, name=each.player.name, present=each.present, on_phone=bool(each.phone))
                for each in programme.attendees
            ],
            tables=[DrawnTable.of(table) for rotation in programme.rotations for table in rotation.tables],
            standings=cls.rows(programme.standings),
            tiebreak=programme.standings.combined.tiebreak,
            evening_id=evening.pk if (evening := programme.evening) else None,
            room_url=room_url,
        )
