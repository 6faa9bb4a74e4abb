"""Exporting a group, as JSON that loses nothing or as a spreadsheet."""

import re
from collections.abc import Iterator
from functools import partial

from tracker.common import Json
from tracker.common.locks import locked_group
from tracker.files.formats.json_export import write_json
from tracker.files.formats.sheet_export.writing import Exported, write_csv, write_xlsx
from tracker.files.sections import SECTIONS
from tracker.hosting import jobs
from tracker.matches.scored import Scored, scored_all
from tracker.models.groups import Group
from tracker.models.jobs import Blob, Job
from tracker.models.matches import OLDEST_FIRST, Match
from tracker.models.players import Player
from tracker.models.users import User

AT_A_TIME = 200
CONTENT_TYPES = {
    "json": "application/json",
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
NOT_IN_FILE_NAMES = re.compile(r'[\\/:*?"<>|.]')
# Up to here a person waits for the file. Anything larger is left to a worker.
AT_ONCE_MATCHES = 100


def _head(group: Group) -> Json:
    players = Player.objects.filter(group=group).prefetch_related("aliases").order_by("name_key")
    return {
        "group": {
            "name": group.name,
            "timezone": group.timezone,
            "plays_for_stakes": group.plays_for_stakes,
            "shows_chances": group.shows_chances,
        },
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


def _matches(group: Group, progress: jobs.Progress) -> Iterator[Scored]:
    """The group's matches, oldest first, loaded a few at a time."""
    ids = list(Match.objects.filter(group=group, deleted=False).order_by(*OLDEST_FIRST).values_list("pk", flat=True))
    for start in range(0, len(ids), AT_A_TIME):
        progress(start, len(ids))
        # An import that is undone meanwhile is still exported whole.
        some = list(Match.with_hidden.filter(pk__in=ids[start : start + AT_A_TIME]).order_by(*OLDEST_FIRST))
        for match in some:
            match.group = group
        yield from scored_all(some)


def _as_json(scored: Scored) -> Json:
    match = scored.match
    when = match.played_at.astimezone(match.group.zone).isoformat()
    head = {"id": match.pk, "version": match.version, "played_at": when}
    return head | _details(match) | scored.as_json() | {"rules": match.rules}


def _for_sheet(scored: Scored) -> Exported:
    match = scored.match
    when = match.played_at.astimezone(match.group.zone)
    return Exported(match.pk, when, scored.as_json(), scored.sheet, _details(match))


def _details(match: Match) -> Json:
    return {"note": match.note, "in_statistics": match.in_statistics, "rules_name": match.rules_name}


def write(group: Group, kind: str, progress: jobs.Progress = lambda done, total: None) -> Iterator[bytes]:
    matches = _matches(group, progress)
    if kind == "json":
        head = _head(group) | {section.key: section.documents(group) for section in SECTIONS}
        return write_json(head, map(_as_json, matches))
    return (write_csv if kind == "csv" else write_xlsx)(map(_for_sheet, matches))


def file_name(group: Group, kind: str) -> str:
    return f"{NOT_IN_FILE_NAMES.sub('', group.name).strip() or 'Meldbook'} {group.today()}.{kind}"


def start(group: Group, user: User, kind: str) -> Job:
    """Adds an export job, and runs it at once for a small group. The job's result is the id of its file."""
    is_small = not Match.objects.filter(group=group)[AT_ONCE_MATCHES:].exists()
    with locked_group(group.pk):
        job = jobs.add(export_group, group, user, kind=kind)
        claimed = jobs.claim(job.pk) if is_small else None
    if claimed:
        jobs.run(claimed)
        job.refresh_from_db()
    return job


@jobs.job("export_group")
def export_group(job: Job) -> str:
    assert job.group is not None
    group, kind = job.group, job.arguments["kind"]
    content = b"".join(write(group, kind, partial(jobs.report, job)))
    name, content_type = file_name(group, kind), CONTENT_TYPES[kind]
    with locked_group(group.pk):
        return Blob.objects.create(group=group, user=job.user, name=name, content_type=content_type, content=content).pk
