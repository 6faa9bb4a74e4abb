from dataclasses import dataclass

from tracker.queries.scored import Scored

HIGHEST = 999


@dataclass(frozen=True)
class Opening:
    least: int
    opened_with: int | None
    needed: int


def opening_of(current: Scored) -> Opening | None:
    """Only while a match runs under rules in which an opening raises the next."""
    game, rules, opened_with = current.game, current.sheet.rules, current.match.opened_with
    least = game.next_opening(rules, None)
    if current.match.finished or least is None or game.next_opening(rules, least) == least:
        return None
    return Opening(least, opened_with, game.next_opening(rules, opened_with) or least)
