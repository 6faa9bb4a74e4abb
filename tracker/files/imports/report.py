"""An import's report, stored as untranslated JSON. `queries.translated` puts it into the reader's language."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from scoring import ScoringError
from tracker.common.errors import RefusalError
from tracker.files.formats.reading import Json, Reading, Remarks
from tracker.files.imports.plan import Plan, Step
from tracker.matches.scored import Scored

# How many matches are listed of each status: updates, new matches and duplicates.
SHOWN = 50


class Report:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.shown: list[Json] = []

    def steps(self) -> Iterator[Step]:
        """Yields the plan's steps, and notes the first `SHOWN` of each status for the report."""
        for step in self.plan.steps():
            if self.plan.counts[step.status] <= SHOWN:
                with suppress(ScoringError, RefusalError):
                    before = step.revision and _match_summary(step.revision.before)
                    self.shown.append(
                        _match_summary(self.plan.scored(step))
                        | {"status": step.status, "before": before, "deleted": step.is_deleted}
                    )
            yield step

    def as_json(self) -> Json:
        plan, reading = self.plan, self.plan.reading
        days = [found.played_at.date().isoformat() for found in reading.matches[:1] + reading.matches[-1:]]
        return {
            "format": reading.format,
            "added": plan.counts["new"],
            "updated": plan.counts["updated"],
            "duplicates": plan.counts["duplicate"],
            "deleted": plan.deleted,
            "days": days,
            "obstacle": reading.obstacle and reading.obstacle.stored(),
            "warnings": _stored(reading.warnings),
            "skipped": _stored(reading.skipped),
            "bad_rows": _stored(reading.bad_rows),
            "questions": _stored(Remarks(reading.questions, len(reading.questions))),
            "left": _stored(reading.left),
            "plan": _plan_of(reading),
            "grids": reading.grids,
            "chosen_rows": reading.chosen_rows,
            "read_as_on": plan.read_as_on and plan.read_as_on.isoformat(),
            "remembered_date": plan.remembered_date and plan.remembered_date.isoformat(),
            "left_out_tabs": reading.left_out_tabs,
            "matches": self.shown,
            "names": plan.names.described(),
            "columns": list(reading.columns.items()),
            "tabs": reading.tabs,
            "read_as": {
                "variant": reading.variant,
                "offers": dict(islice(reading.offers.items(), SHOWN)),
                "best": reading.best,
                "dates": reading.dates,
                "values": reading.values,
                "encoding": reading.encoding,
                "undated": any(found.stated is None for found in reading.matches),
            },
        }


def _plan_of(reading: Reading) -> list[Json]:
    """How a sheet is read, part by part. A part is sure unless a question or the obstacle is about it."""
    open_choices = {remark.choice for remark in [*reading.questions, reading.refusal] if remark}
    parts = [
        ("shape", reading.shape, {"rows", "values"}),
        ("columns", reading.columns, {"columns"}),
        ("starts", list(reading.starts), {"split"}),
        ("best", reading.best, {"best"}),
        ("dates", reading.dates, {"dates", "date"}),
    ]
    plan = [{"part": part, "value": value, "sure": not choices & open_choices} for part, value, choices in parts]
    return plan if reading.grids else []


def _stored(remarks: Remarks) -> Json:
    return {"count": remarks.count, "listed": [remark.stored() for remark in remarks.listed]}


def _match_summary(scored: Scored) -> Json:
    match, sheet = scored.match, scored.sheet
    return {
        "played_on": match.played_on.isoformat(),
        "variant": match.variant,
        "preset": match.preset,
        "title": match.title,
        "lowest_wins": sheet.lowest_wins,
        "rounds": match.round_count,
        "standings": [{"player": each.player, "total": each.total, "place": each.place} for each in sheet.standings],
    }
