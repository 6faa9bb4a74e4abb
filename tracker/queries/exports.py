"""All of a group, for an export."""

from collections.abc import Callable, Iterator

from tracker.formats.score_rows import Exported
from tracker.models.groups import Group
from tracker.models.matches import OLDEST_FIRST, Match
from tracker.models.players import Player
from tracker.queries.documents import Json
from tracker.queries.scored import Scored, scored_all

AT_A_TIME = 200


def head(group: Group) -> Json:
    players = Player.objects.filter(group=group).prefetch_related("aliases").order_by("name_key")
    return {
        "group": {"name": group.name, "timezone": group.timezone, "plays_for_stakes": group.plays_for_stakes},
        "players": [
            {
                "name": player.name,
                "aliases": sorted(alias.name for alias in player.aliases.all()),
                "colour": player.colour,
                "archived": player.archived,
            }
            for player in players
        ],
    }


def matches(group: Group, progress: Callable[[int, int], object]) -> Iterator[Scored]:
    """Oldest first, a few at a time."""
    ids = list(Match.objects.filter(group=group, deleted=False).order_by(*OLDEST_FIRST).values_list("pk", flat=True))
    for start in range(0, len(ids), AT_A_TIME):
        progress(start, len(ids))
        # An import that is undone meanwhile is still exported whole.
        some = list(Match.with_hidden.filter(pk__in=ids[start : start + AT_A_TIME]).order_by(*OLDEST_FIRST))
        for match in some:
            match.group = group
        yield from scored_all(some)


def as_json(scored: Scored) -> Json:
    match = scored.match
    when = match.played_at.astimezone(match.group.zone).isoformat()
    head = {"id": match.pk, "version": match.version, "played_at": when}
    return head | _details(match) | scored.document | {"rules": match.rules}


def for_sheet(scored: Scored) -> Exported:
    match = scored.match
    when = match.played_at.astimezone(match.group.zone)
    return Exported(match.pk, when, scored.document, scored.sheet, _details(match))


def _details(match: Match) -> Json:
    return {"note": match.note, "in_statistics": match.in_statistics, "rules_name": match.rules_name}
