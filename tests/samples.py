"""Short ways to write rounds and matches."""

from scoring.match import read_document, read_round
from tracker.matches import actions as match_actions
from tracker.matches import rounds as round_actions
from tracker.matches.scored import scored


def round_of(**entries):
    """A number is what was left, a word is an outcome, and a mapping is the entry itself."""

    def entry(value):
        return {"points": value} if isinstance(value, int) else {"outcome": value} if isinstance(value, str) else value

    return {"entries": [{"player": name, **entry(value)} for name, value in entries.items()]}


def document(*rounds, variant="rummikub", players=None, **more):
    names = players or dict.fromkeys(entry["player"] for round_ in rounds for entry in round_["entries"])
    return {"variant": variant, "players": list(names or ["Ida", "Jon", "Kim"]), "rounds": list(rounds), **more}


def play(group, *rounds, by=None, played_at=None, **more):
    """Stores a match, and gives it scored."""
    return match_actions.add(group, by, read_document(document(*rounds, **more)), played_at=played_at)


def save_round(match, by, number, round_, **options):
    return round_actions.save_round(scored(match), by, number, read_round(round_), **options)


def totals(current):
    return {standing.player: standing.total for standing in current.sheet.standings}


def names(group):
    return sorted(group.players.values_list("name", flat=True))
