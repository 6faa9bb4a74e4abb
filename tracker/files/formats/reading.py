"""The result of reading a file: its matches, its remarks, and how it was read."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta, timezone
from typing import Any
from zoneinfo import ZoneInfo

from django.utils.functional import cached_property

from scoring.messages import Message
from scoring.messages import gettext_noop as _
from scoring.names import name_key
from tracker.files.formats.choices import Best, Choices, DateOrder, RowRole, Values
from tracker.files.formats.remarks import NOWHERE, FileError, Place, Remark, bad_date, say

Json = dict[str, Any]
CLOCK_SKEW = timedelta(minutes=5)
FURTHEST_EAST = timezone(timedelta(hours=14))
# The formats that hold results without rounds.
PLAY_LOGS = ("bgstats", "bgg")
FIRST_YEAR = 1900
# A broken file can have a remark for each of a million rows. All are counted; this many are kept.
MAX_LISTED = 1_000
MAX_QUESTIONS = 12
NOTE_LENGTH = 2000
UNSTORABLE = re.compile("[\\0\ud800-\udfff]")


def note_from(text: str) -> str:
    """Cuts a note to the allowed length, without the characters that a database cannot store."""
    return UNSTORABLE.sub("", text)[:NOTE_LENGTH]


def row_key(tab: str, number: int) -> str:
    return f"{tab}:{number}" if tab else str(number)


@dataclass(slots=True)
class Found:
    """A match found in a file. Documents share their equal parts, so never change one in place."""

    document: Json
    played_at: datetime
    place: Place = NOWHERE
    # The date that the file or the user gave. If there is none, `played_at` is now.
    stated: date | None = None
    # The file's id for this match, if it stays the same from one export to the next.
    uid: str = ""
    # Fields of the match that the file gives, such as its note.
    details: Json | None = None
    # The row of each round.
    rows: tuple[int, ...] = ()
    # Which version of the match Meldbook's own export holds.
    version: int | None = None


@dataclass
class Remarks:
    """A count of remarks, of which the first `MAX_LISTED` are kept."""

    listed: list[Remark] = field(default_factory=list)
    count: int = 0

    def add(self, remark: Remark) -> None:
        self.count += 1
        if len(self.listed) < MAX_LISTED:
            self.listed.append(remark)


@dataclass
class Reading:
    """Everything found in a file. Readers fill it in as they go, so a refusal still shows how far they got."""

    choices: Choices
    zone: ZoneInfo
    now: datetime
    # The group's players: by the key of each name or former name, the key of today's.
    known: Mapping[str, str] = field(default_factory=dict)
    # For rows whose role is remembered from an earlier version of the sheet: by the key in `choices.rows`, a digest.
    remembered_rows: Mapping[str, str] = field(default_factory=dict)

    format: str = ""
    matches: list[Found] = field(default_factory=list)
    # The rest of Meldbook's own export: the group, its players, house rules, seasons and evenings.
    group_data: Json = field(default_factory=dict)
    warnings: Remarks = field(default_factory=Remarks)
    skipped: Remarks = field(default_factory=Remarks)
    bad_rows: Remarks = field(default_factory=Remarks)
    # The warnings about a reading that is only the likeliest. The preview stops at these.
    questions: list[Remark] = field(default_factory=list)
    # Every filled cell of a sheet that is in no match and no note, with the reason.
    left: Remarks = field(default_factory=Remarks)
    refusal: Remark | None = None

    # How it was read. Each has its counterpart in `Choices`.
    columns: dict[str, str] = field(default_factory=dict)
    tabs: list[str] = field(default_factory=list)
    left_out_tabs: list[str] = field(default_factory=list)
    # The digest of each row that has a chosen role, by its key in `choices.rows`.
    chosen_rows: dict[str, str] = field(default_factory=dict)
    # Each tab's first rows with their roles, for the preview.
    grids: list[Json] = field(default_factory=list)
    # Further spellings of names in the matches.
    spellings: dict[str, None] = field(default_factory=dict)
    shape: str | None = None
    # What starts a match, such as "date" or "players".
    starts: dict[str, None] = field(default_factory=dict)
    best: Best | None = None
    encoding: str | None = None
    dates: DateOrder | None = None
    # The days that a sheet's own cells name.
    written_days: set[date] = field(default_factory=set)
    values: Values | None = None
    variant: str | None = None
    # Titles that could become a built-in game, with that game's name.
    offers: dict[str, str] = field(default_factory=dict)

    def warn(self, message: Message, place: Place = NOWHERE, choice: str | None = None) -> None:
        self.warnings.add(Remark(message, place, choice))

    def ask(self, message: Message, place: Place, choice: str) -> None:
        self.ask_about(Remark(message, place, choice))

    def ask_about(self, remark: Remark) -> None:
        """Goes on with the likeliest reading and a warning, which is a question until the user has confirmed it."""
        if remark in self.questions:
            return
        self.warnings.add(remark)
        settled = [*self.choices.confirmed, *(other.question_id for other in self.questions)]
        if remark.question_id not in settled and len(self.questions) < MAX_QUESTIONS:
            self.questions.append(remark)

    def leave(self, message: Message, place: Place, choice: str | None = None) -> None:
        self.left.add(Remark(message, place, choice))

    def note(self, text: str, place: Place) -> str:
        if len(text) > NOTE_LENGTH:
            self.warn(say("note_cut", _("The note is cut at %(most)s characters."), most=NOTE_LENGTH), place)
        return note_from(text)

    def person(self, name: str) -> str:
        """A key that is equal for all spellings of one player: the group's own, and those that the user has joined."""
        key = name_key(name)
        key = self._assigned.get(key, key)
        return self.known.get(key, key)

    @cached_property
    def _assigned(self) -> dict[str, str]:
        return {name_key(name): name_key(player) for name, player in self.choices.names.items() if player.strip()}

    def row_role(self, tab: str, number: int) -> RowRole | None:
        return self.choices.rows.get(row_key(tab if self.tabs else "", number)) if self.choices.rows else None

    def skip(self, message: Message, place: Place = NOWHERE, choice: str | None = None) -> None:
        self.skipped.add(Remark(message, place, choice))

    def bad_row(self, remark: Remark) -> None:
        """Reports a row that cannot be read. It stops the import, unless the user chose to skip such rows."""
        (self.skipped if self.choices.skip_bad_rows else self.bad_rows).add(remark)

    @property
    def obstacle(self) -> Remark | None:
        """The reason why the file cannot be imported, or None if it can."""
        if self.refusal:
            return self.refusal
        if self.bad_rows.count:
            template = _("%(first)s Rows to mend or skip: %(count)s.")
            first = self.bad_rows.listed[0]
            message = say("bad_rows", template, first=first.message, count=self.bad_rows.count)
            return Remark(message, first.place, "skip_bad_rows")
        if self.matches or self.group_data:
            return None
        nothing = say("no_matches", _("The file holds no matches that can be imported."))
        for first in self.skipped.listed:
            return Remark(say("no_matches", "%(why)s %(so)s", why=first.message, so=nothing), first.place, first.choice)
        return Remark(nothing)

    def moment(self, when: date | None, place: Place = NOWHERE) -> datetime:
        """Turns a date from the file into a time in the group's zone.

        No date or today's date gives now, and another day gives its noon. A date in the future is refused.
        """
        now = self.now.astimezone(self.zone)
        if when is None or when == now.date():
            return now
        if not isinstance(when, datetime):
            when = datetime.combine(when, time(12))
        elif when.tzinfo is None and when.replace(tzinfo=FURTHEST_EAST) <= now < when.replace(tzinfo=self.zone):
            # The file was written by a clock further east, where this time has passed.
            return now
        day = when.date().isoformat()
        if when.year < FIRST_YEAR:
            raise FileError(bad_date(day), place)
        when = when if when.tzinfo else when.replace(tzinfo=self.zone)
        if when > now + CLOCK_SKEW:
            raise FileError(say("future_date", _("%(day)s is in the future."), day=day), place)
        return when.astimezone(self.zone)
