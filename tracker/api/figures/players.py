from typing import Self

from pydantic import BaseModel, Field

from tracker.api.figures.leaderboard import LeaderboardRow
from tracker.api.figures.points import PlayerPoints, PointScale, RecordFigure
from tracker.models.players import Player
from tracker.queries.profiles import InScale, profile
from tracker.queries.rivals import HeadToHead, Opponent
from tracker.queries.statistics import Statistics


class OpponentFigures(BaseModel):
    id: str
    name: str
    ahead: int = Field(description="Matches in which the player finished ahead of this opponent.")
    level: int
    behind: int

    @classmethod
    def of(cls, opponent: Opponent) -> Self:
        return cls(id=opponent.player.pk, name=opponent.player.name, **opponent.met._asdict())


class HeadToHeadRow(BaseModel):
    id: str
    name: str
    nemesis: OpponentFigures | None
    favourite_opponent: OpponentFigures | None
    opponents: list[OpponentFigures]

    @classmethod
    def of(cls, player: Player, rivalry: HeadToHead) -> Self:
        rivals = rivalry.rivals(player)
        return cls(
            id=player.pk,
            name=player.name,
            nemesis=OpponentFigures.of(rivals.nemesis) if rivals.nemesis else None,
            favourite_opponent=OpponentFigures.of(rivals.favourite) if rivals.favourite else None,
            opponents=[OpponentFigures.of(opponent) for opponent in rivalry.opponents(player)],
        )


class PlayerInScale(BaseModel):
    scale: PointScale
    points: PlayerPoints
    records: list[RecordFigure] = Field(description="The player's own best and worst.")

    @classmethod
    def of(cls, own: InScale) -> Self:
        records = [RecordFigure.of(record) for record in own.records]
        return cls(scale=PointScale.of(own.scale), points=PlayerPoints.of(own.scorer), records=records)


class PlayerStatistics(BaseModel):
    updating: bool
    leaderboard: LeaderboardRow | None = Field(description="Null without a match in the selection.")
    scales: list[PlayerInScale]
    head_to_head: HeadToHeadRow

    @classmethod
    def of(cls, player: Player, statistics: Statistics) -> Self:
        found = profile(statistics, player)
        return cls(
            updating=statistics.updating,
            leaderboard=LeaderboardRow.of(found.ranked, statistics) if found.ranked else None,
            scales=[PlayerInScale.of(own) for own in found.scales],
            head_to_head=HeadToHeadRow.of(player, HeadToHead(statistics)),
        )
