"""The scores of a round that is still being typed."""

from dataclasses import dataclass

from django.utils.translation import gettext

import scoring
from scoring import ScoringError
from scoring.sheet import Line
from tracker.queries import edits
from tracker.queries.documents import Json
from tracker.queries.next_round import STAND_IN_POINTS
from tracker.web.entry.form import NOBODY, WRITTEN, RoundForm
from tracker.web.entry.line import LineForm


@dataclass(frozen=True)
class Foreseen:
    form: LineForm
    line: Line | None = None
    problem: str = ""


def preview(form: RoundForm) -> list[Foreseen]:
    """Lines that are missing or wrong get a stand-in, so that the others can already be scored."""
    typed = {line.player.name: entry for line, entry in zip(form.lines, form.entries(), strict=True) if entry}
    problems: dict[str, str] = {}
    while True:
        try:
            lines = _scored_lines(form, typed)
            break
        except ScoringError as error:
            if error.player not in typed:
                lines, problems = {}, dict.fromkeys(typed, error.reason.render(gettext))
                break
            del typed[error.player]
            problems[error.player] = error.reason.render(gettext)
    names = [line.player.name for line in form.lines]
    return [
        Foreseen(line, lines.get(name), problems.get(name, "")) for line, name in zip(form.lines, names, strict=True)
    ]


def _scored_lines(form: RoundForm, typed: dict[str, Json]) -> dict[str, Line]:
    missing = [line.player.name for line in form.lines if line.player.name not in typed]
    entries = [*typed.values(), *(_stand_in(form, name, first=name == missing[0]) for name in missing)]
    document = edits.with_round(form.current.document, form.number, form.around(entries))
    if form.number < len(document["rounds"]):
        document = edits.with_rounds(document, document["rounds"][: form.number])
    sheet = scoring.score({key: value for key, value in document.items() if key != "stakes"})
    # Under zero-sum rules, what the winner gets and what a blocked round costs depend on every line.
    unsure = missing and sheet.zero_sum
    return {
        line.player: line
        for line in sheet.rounds[-1].lines
        if line.player in typed and not (unsure and (line.won or form.out_value == NOBODY))
    }


def _stand_in(form: RoundForm, name: str, *, first: bool) -> Json:
    if form.out_value == WRITTEN:
        return {"player": name, "outcome": "written", "score": 0}
    if form.winner and form.ending and form.winner.player.name == name:
        return {"player": name, **form.ending.entry}
    if first and not form.out_value:
        return {"player": name, **form.menu.endings[0].entry}
    return {"player": name, "points": STAND_IN_POINTS}
