from typing import Self

from pydantic import BaseModel, Field

from scoring.stats.ratings import Rating
from tracker.queries.statistics import Ranked, Statistics


class RatingFigures(BaseModel):
    rating: float = Field(description="The cautious rating: 1000 + 40 × (mu − 3 × sigma).")
    mu: float
    sigma: float
    provisional: bool

    @classmethod
    def of(cls, rating: Rating) -> Self:
        return cls(rating=round(rating.value, 2), mu=rating.mu, sigma=rating.sigma, provisional=rating.provisional)


class LeaderboardRow(BaseModel):
    id: str
    name: str
    archived: bool
    rank: int
    rating: float = Field(description="In the selected game, or else overall; as it stood at the end of the period.")
    provisional: bool
    ratings: dict[str, RatingFigures] = Field(description="Under `overall`, and under each selected game.")
    matches: int
    wins: int
    win_rate: float = Field(description="From 0 to 1.")
    expected_wins: float = Field(description="What chance would give at those table sizes.")
    wins_over_chance: float
    average_place: float
    places: dict[str, int]
    rounds: int
    rounds_won: int
    form: list[int] = Field(description="The places in the last five matches, oldest first.")
    current_streak: int
    longest_streak: int

    @classmethod
    def of(cls, row: Ranked, statistics: Statistics) -> Self:
        player, tally = row.player, row.tally
        return cls(
            id=player.pk,
            name=player.name,
            archived=player.archived,
            rank=row.rank,
            rating=round(row.rating.value, 2),
            provisional=row.rating.provisional,
            ratings={
                game or "overall": RatingFigures.of(own) for game, own in statistics.ratings_of(player.pk).items()
            },
            matches=tally.matches,
            wins=tally.wins,
            win_rate=tally.win_rate,
            expected_wins=tally.expected_wins,
            wins_over_chance=tally.wins_over_chance,
            average_place=tally.average_place,
            places={str(place): times for place, times in sorted(tally.places.items())},
            rounds=tally.rounds,
            rounds_won=tally.rounds_won,
            form=tally.form,
            current_streak=tally.streak,
            longest_streak=tally.longest_streak,
        )
