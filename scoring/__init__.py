"""The rules of Meldbook's games: pure, immutable and free of Django."""

from scoring.errors import ScoringError
from scoring.questions import referee
from scoring.scorer import score

__all__ = ["ScoringError", "referee", "score"]
