from datetime import date, datetime
from typing import Self

from pydantic import BaseModel, Field

from scoring.stats.seasons import Ranking
from tracker.actions.season_settings import CarriedTotals
from tracker.api.figures.points import PointScale
from tracker.queries.season_tables import Placed, SeasonView, TableView
from tracker.queries.seasons import settings_of


class SeasonRow(BaseModel):
    id: str
    name: str
    place: int | None = Field(description="Null for a player with fewer games than the minimum.")
    games: int
    games_counted: int
    wins: int
    rounds: int
    points: int | float | None = Field(description="The number that the rule goes by; beside wins, the tie-break.")

    @classmethod
    def of(cls, row: Placed) -> Self:
        counted = row.line.counted
        return cls(
            id=row.player.pk,
            name=row.player.name,
            place=row.line.place,
            games=row.line.games,
            games_counted=counted.games,
            wins=counted.wins,
            rounds=counted.rounds,
            points=row.points,
        )


class SeasonTable(BaseModel):
    scale: PointScale | None = Field(description="Null under points for places, which span all games.")
    ranking: Ranking
    matches: int
    minimum_games: int
    champion_ids: list[str] = Field(description="Empty until the season has finished.")
    players: list[SeasonRow]

    @classmethod
    def of(cls, view: TableView, decided: bool) -> Self:
        return cls(
            scale=PointScale.of(view.scale) if view.scale else None,
            ranking=view.table.ranking,
            matches=view.table.matches,
            minimum_games=view.table.minimum,
            champion_ids=[player.pk for player in view.leaders] if decided else [],
            players=[SeasonRow.of(row) for row in view.rows],
        )


class SeasonStandings(BaseModel):
    id: str = Field(description="A calendar year goes by its number.")
    name: str
    first_day: date
    last_day: date
    variant: str
    preset: str
    title: str
    ranking: Ranking
    minimum_games: int | None
    best_games: int | None
    place_points: list[int]
    carried: dict[str, CarriedTotals]
    finished: bool
    locked_at: datetime | None
    whole: bool = Field(description="False when a filter cuts into the season, which then has no champion.")
    updating: bool
    tables: list[SeasonTable]

    @classmethod
    def of(cls, view: SeasonView) -> Self:
        season = view.season
        return cls(
            id=season.pk,
            **settings_of(season),
            finished=season.finished,
            locked_at=season.locked_at,
            whole=view.whole,
            updating=view.updating,
            tables=[SeasonTable.of(table, view.decided) for table in view.tables],
        )
