from typing import Self

from pydantic import BaseModel, Field

from tracker.api.figures.leaderboard import LeaderboardRow
from tracker.api.figures.points import RecordFigure, ScalePoints
from tracker.api.figures.seasons import SeasonStandings
from tracker.queries.scales import scales, streak_record
from tracker.queries.season_tables import season_view
from tracker.queries.statistics import Statistics


class GroupStatistics(BaseModel):
    matches: int
    updating: bool = Field(description="True while a change to the distant past is being worked in.")
    players: list[LeaderboardRow] = Field(description="In the order of the leaderboard.")
    season: SeasonStandings
    records: list[RecordFigure] = Field(description="Those that hold across games.")
    scales: list[ScalePoints] = Field(description="The most played first.")

    @classmethod
    def of(cls, statistics: Statistics) -> Self:
        season, streak = season_view(statistics), streak_record(statistics)
        return cls(
            matches=statistics.figures.matches,
            updating=statistics.updating,
            players=[LeaderboardRow.of(row, statistics) for row in statistics.leaderboard],
            season=SeasonStandings.of(season),
            records=[RecordFigure.of(streak)] if streak else [],
            scales=[ScalePoints.of(view) for view in scales(statistics)],
        )
