"""The rules of Meldbook's games: pure, immutable and free of Django."""

from scoring.errors import ScoringError
from scoring.questions import referee
from scoring.scorer import score
from scoring.sheet import Sheet
from scoring.verdict import Verdict

__all__ = ["ScoringError", "Sheet", "Verdict", "referee", "score"]
