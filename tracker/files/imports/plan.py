"""What importing a file would do to a group. Nothing is stored here."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Literal

from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.translation import gettext_noop

from scoring import ScoringError
from scoring.messages import Message, say
from tracker.common.errors import RefusalError
from tracker.files.formats.choices import Choices
from tracker.files.formats.detection import read_file
from tracker.files.formats.fingerprints import Fingerprint, ImportedMatch, Repeat, Repeats, fingerprint_of
from tracker.files.formats.json_export import UID_PREFIX
from tracker.files.formats.reading import PLAY_LOGS, Found, Reading
from tracker.files.formats.remarks import NOWHERE, Remark
from tracker.files.imports import queries, updates
from tracker.files.imports.equals import Equals
from tracker.files.imports.names import NameResolver
from tracker.files.imports.remembering import read_as_before
from tracker.files.sections import SECTIONS
from tracker.matches import saving
from tracker.matches.saving import Revision
from tracker.matches.scored import Scored, scored_all
from tracker.models.batches import Batch
from tracker.models.groups import Role
from tracker.models.matches import Match

Status = Literal["new", "updated", "duplicate"]
# Updates are made in the one transaction that publishes the import, which others wait for.
MOST_UPDATES = 2_000
AT_A_TIME = 200
# What comparing a reading with the group adds to.
REMARKS = ("skipped", "bad_rows", "warnings", "questions")


@dataclass(slots=True)
class Step:
    """What the import does with one match of the file."""

    found: Found
    fingerprint: Fingerprint
    status: Status
    # A duplicate is scored only when someone asks to see it.
    scored: Scored | None = None
    revision: Revision | None = None
    is_deleted: bool = False
    # The imported match that a duplicate equals, where that match has no fingerprint of this sheet yet.
    equals: str = ""


class Plan:
    """A file that has been read, and how its matches compare with the group's."""

    def __init__(self, batch: Batch, data: bytes) -> None:
        self.batch, self.group, self.began = batch, batch.group, timezone.now()
        batch.file_digest = hashlib.sha256(data).hexdigest()
        known = queries.known_names(self.group)

        def read(choices: Choices, remembered_rows: Mapping[str, str]) -> Reading:
            return read_file(data, choices, self.group.zone, self.began, known, remembered_rows)

        first = read(Choices.model_validate(batch.choices), {})
        remembered = read_as_before(batch, first, read)
        self.reading, self.read_as_on = remembered.reading if remembered else first, remembered and remembered.day
        self.choices = self.reading.choices
        # The report keeps it, since the stored choices no longer tell what was given from what was remembered.
        is_remembered = not first.choices.date or batch.report.get("remembered_date") == str(self.choices.date)
        self.remembered_date = self.choices.date if is_remembered else None
        batch.choices = self.choices.model_dump(mode="json", exclude_defaults=True)
        self.counts: Counter[Status] = Counter()
        role = self.group.memberships.filter(user=batch.user_id).values_list("role", flat=True).first()
        self.role = Role(role or Role.VIEWER)
        for section in SECTIONS:
            if self.reading.group_data.get(section.key) and not self.role.includes(section.needs):
                template = gettext_noop("Only an owner of the group can import “%(key)s”.")
                self.reading.skip(say("owners_only", template, key=section.key))
        self._remarks = deepcopy([getattr(self.reading, name) for name in REMARKS])

    def _drop_remembered_date(self) -> None:
        """The day given to an earlier import stays in the fingerprints, but was not meant for later matches."""
        now = self.began.astimezone(self.group.zone)
        self.reading.matches = [
            replace(found, stated=None, played_at=now) if found.stated == self.remembered_date else found
            for found in self.reading.matches
        ]

    def compare_with_group(self) -> None:
        """Matches names and finds duplicates. Call it before `steps`, and again if the group changes."""
        for name, remarks in zip(REMARKS, deepcopy(self._remarks), strict=True):
            setattr(self.reading, name, remarks)
        self.last_switch = queries.last_switch(self.group)
        self.names = NameResolver(self.group, self.reading)
        self._new_players = {player.name for player in self.names.new}
        known = queries.known_matches(self.batch) if self.reading.matches else []
        repeats = Repeats(self.fingerprints, known, dated_by_hand=bool(self.choices.date))
        if self.remembered_date and self.remembered_date not in self.reading.written_days:
            self._drop_remembered_date()
        self.repeats = repeats.found | self._repeats_by_id()
        self._gone = repeats.superseded() - {each.match_id for each in self.repeats.values()}
        self._equals = self._equals_for_the_rest(known)
        self._deleted = set(Match.objects.filter(group=self.group, deleted=True).values_list("pk", flat=True))
        self.counts.clear()
        self.deleted = self._doubtful = 0

    def _equals_for_the_rest(self, known: Sequence[ImportedMatch]) -> Equals:
        """A match that has another id from the same app is another match, however equal."""
        rest = [found for index, found in enumerate(self.reading.matches) if index not in self.repeats]
        apps = {found.uid.partition(":")[0] for found in rest if found.uid}
        with_ids = (each.match_id for each in known if each.fingerprint.uid.partition(":")[0] in apps)
        taken = {*with_ids, *(repeat.match_id for repeat in self.repeats.values())}
        return Equals(self.group, [found for found in rest if not found.uid.startswith(UID_PREFIX)], taken)

    @cached_property
    def fingerprints(self) -> list[Fingerprint]:
        return [fingerprint_of(found) for found in self.reading.matches]

    def steps(self) -> Iterator[Step]:
        """Each match that can be imported, oldest first. The others are added to the reading's remarks."""
        for start in range(0, len(self.fingerprints), AT_A_TIME):
            indexes = range(start, min(start + AT_A_TIME, len(self.fingerprints)))
            current = self._stored([repeat for index in indexes if (repeat := self.repeats.get(index))])
            for index in indexes:
                try:
                    step = self._step(index, current)
                except (ScoringError, RefusalError) as error:
                    self._report(self.reading.matches[index], error)
                else:
                    self.counts[step.status] += 1
                    self.deleted += step.is_deleted
                    yield step
        self._remark_on_repeats()
        if self.counts["updated"] > MOST_UPDATES:
            template = gettext_noop("More than %(most)s matches have changed. Undo the earlier import first.")
            self.reading.refusal = Remark(say("too_many_updates", template, most=MOST_UPDATES), choice="changed")

    def read_matches(self) -> Iterator[Scored]:
        """Every match that can be scored, as the file has it."""
        for found in self.reading.matches:
            with suppress(ScoringError, RefusalError):
                yield self._new(found, 0)

    def scored(self, step: Step) -> Scored:
        return step.scored or self._new(step.found, 0)

    def _stored(self, repeats: Sequence[Repeat]) -> dict[str, Scored]:
        """The matches that the file changes or brings back."""
        wanted = [
            each.match_id
            for each in repeats
            if (self.choices.bring_back if each.match_id in self._deleted else each.changed)
        ]
        stored = Match.objects.filter(pk__in=wanted).select_related("group")
        return {each.match.pk: each for each in scored_all(stored)} if wanted else {}

    def _step(self, index: int, current: dict[str, Scored]) -> Step:
        found, fingerprint, repeat = self.reading.matches[index], self.fingerprints[index], self.repeats.get(index)
        new, equals = None, ""
        if repeat is None:
            new = self._new(found, index)
            equal = None if found.uid.startswith(UID_PREFIX) else self._equals.take(found, new, self._new_players)
            if equal is None:
                return Step(found, fingerprint, "new", new)
            is_common_match = not found.stated or not all(
                isinstance(each, int) for each in equal.stored.scores.values()
            )
            repeat = Repeat(equal.stored.match_id, equal.is_respelled, is_common_match)
            current, equals = self._stored([repeat]), repeat.match_id if equal.stored.is_imported else ""
            self._gone.discard(repeat.match_id)
        self._doubtful += repeat.is_doubtful
        if repeat.is_doubtful and self.choices.equal == "new":
            return Step(found, fingerprint, "new", new or self._new(found, index))
        is_deleted = repeat.match_id in self._deleted
        revision = self._revision(current[repeat.match_id], found, repeat) if repeat.match_id in current else None
        if revision is None:
            return Step(found, fingerprint, "duplicate", is_deleted=is_deleted, equals=equals)
        if self.choices.changed == "add" and not is_deleted:
            return Step(found, fingerprint, "new", new or self._new(found, index))
        return Step(found, fingerprint, "updated", revision.after, revision)

    def _revision(self, current: Scored, found: Found, repeat: Repeat) -> Revision | None:
        if repeat.changed and self.choices.changed != "keep":
            return updates.revision_from_file(current, found, self.names)
        if current.match.deleted:
            return saving.revision_of(current, current.document, self.names.roster, {"deleted": False})
        return None

    def _remark_on_repeats(self) -> None:
        reading = self.reading
        if self._doubtful and not self.choices.equal:
            template = gettext_noop(
                "Matches without a date or scores that equal one from another sheet: %(count)s. "
                "They are not added again."
            )
            reading.ask(say("equal_matches", template, count=self._doubtful), NOWHERE, "equal")
        if self.deleted:
            template = gettext_noop("Matches in this file that were deleted here: %(count)s. They stay deleted.")
            reading.warn(say("deleted_matches", template, count=self.deleted), choice="bring_back")
        if gone := len(self._gone - self._deleted):
            template = gettext_noop(
                "Matches of an earlier import that this sheet no longer has: %(count)s. They stay. If the sheet is now "
                "cut into matches in another way, undo that import first, or games will count twice."
            )
            reading.ask(say("matches_gone", template, count=gone), NOWHERE, "split")

    def _new(self, found: Found, index: int) -> Scored:
        match = Match(
            group=self.group,
            batch_id=self.batch.pk,
            entered_by_id=self.batch.user_id,
            # Matches of one moment keep the order of the file.
            entered_at=self.began + timedelta(microseconds=index),
            played_at=found.played_at,
            **found.details or {},
        )
        return saving.prepare(match, self.names.document_of(found), self.names.roster)

    def _repeats_by_id(self) -> dict[int, Repeat]:
        """Finds by id the matches that were exported from this very group.

        One that is older than the group's version counts as unchanged, so that it cannot undo a correction.
        """
        uids = enumerate(each.uid for each in self.fingerprints)
        indexes = {uid.removeprefix(UID_PREFIX): index for index, uid in uids if uid.startswith(UID_PREFIX)}
        if not indexes:
            return {}
        versions = Match.objects.filter(group=self.group).values_list("pk", "version")
        return {
            indexes[pk]: Repeat(pk, changed=(self.reading.matches[indexes[pk]].version or version) >= version)
            for pk, version in versions
            if pk in indexes
        }

    def _report(self, found: Found, error: ScoringError | RefusalError) -> None:
        if isinstance(error, RefusalError):
            remark = Remark(Message(error.code, "%(detail)s", {"detail": error.detail}), found.place)
        elif found.rows and error.round and error.round <= len(found.rows):
            remark = Remark(error.reason, found.place.at(found.rows[error.round - 1], error.player or ""))
        else:
            remark = Remark(error.message, found.place)
        if self.reading.format in PLAY_LOGS:
            self.reading.skipped.add(remark)
        else:
            self.reading.bad_row(remark)
