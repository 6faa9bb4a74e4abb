"""The round that a live table is entering: who plays it, what is in, and whether it fits."""

from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass
from typing import Self

from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from scoring import ScoringError
from scoring.match import Entry, read_for
from scoring.outcomes import Choice
from scoring.preview import EntryPreview
from scoring.sheet import Line
from tracker.common import memo, sql
from tracker.matches.next_round import NextRound
from tracker.matches.scored import Scored, scored, weight_of
from tracker.models.groups import Group
from tracker.models.matches import SHOWN_MATCH, Match
from tracker.models.players import Player
from tracker.models.tables import Draft, Guest, Table


@dataclass(frozen=True)
class RoundSoFar:
    # By name, for the entries whose score is known already.
    lines: dict[str, Line]
    # Why the entries so far cannot be one round, if they cannot.
    misfit: str = ""


class OpenRound(NextRound):
    """The next round of a match at a live table, with the table's guests and the entries that they have sent."""

    def __init__(self, table: Table, current: Scored, drafts: Iterable[Draft]) -> None:
        super().__init__(current)
        phones = sql.select(Guest, "table_id = %s ORDER BY asks_as, id", table.pk)
        self.table, self.guests = table, [guest for guest in phones if guest.player_id or guest.asks_as]
        self.turned_away = {guest.phone for guest in phones if guest.turned_away}
        self.moved_away = {guest.phone for guest in phones if guest not in self.guests} - self.turned_away
        # If a round was saved since they were read, they are not the next one's entries.
        self.drafts = {draft.player_id: draft for draft in drafts if self.number == table.number}

    def copy_to_change(self) -> Self:
        """A copy of everything that an action changes, since the cached original is shared."""
        own, match = copy(self), copy(self.current.match)
        own.table, own.current = copy(self.table), copy(self.current)
        own.table.match = own.current.match = match
        own.table.group = match.group = copy(match.group)
        own.drafts = {player_id: copy(draft) for player_id, draft in self.drafts.items()}
        # Another match may have brought a joiner into the group, which raises no table's version.
        own._joining = {}
        vars(own).pop("so_far", None)
        return own

    @property
    def asking(self) -> list[Guest]:
        """The guests who wait for the scorekeeper to let them play."""
        return [guest for guest in self.guests if guest.asks_as]

    @property
    def entries(self) -> dict[str, Entry]:
        """The entries that have been sent, by name."""
        drafted = (player for player in self.playing if player.pk in self.drafts)
        return {player.name: read_for(player.name, Entry, self.drafts[player.pk].entry) for player in drafted}

    @property
    def missing(self) -> list[Player]:
        return [player for player in self.playing if player.pk not in self.drafts]

    @property
    def is_last(self) -> bool:
        """Whether the scorekeeper has said that the match ends with this round."""
        return self.current.match.last_round == self.number

    @property
    def wild(self) -> str:
        return min(self._wilds(), default="")

    @property
    def going_out(self) -> Entry | None:
        """The entry of whoever says that they went out."""
        return next(filter(self._goes_out, self.entries.values()), None)

    @property
    def ending(self) -> Choice | None:
        """How the round was ended, once someone has said so."""
        out = self.going_out
        return next((each for each in self._endings() if out and each.entry["outcome"] == out.outcome), None)

    @property
    def ending_key(self) -> str:
        """The key of `ending`, or of the game's usual ending until someone has gone out."""
        return next((ending.key for ending in (self.ending, *self._endings()) if ending), "")

    def guest_at(self, phone: str) -> Guest | None:
        return next((guest for guest in self.guests if guest.phone == phone), None)

    def player_at(self, phone: str) -> Player | None:
        guest = self.guest_at(phone)
        return next((player for player in self.known if guest and player.pk == guest.player_id), None)

    @cached_property
    def so_far(self) -> RoundSoFar:
        """`check_entries`, cached for screens. Actions change the drafts, and so must not use this."""
        return self.check_entries()

    def check_entries(self) -> RoundSoFar:
        entries = self.entries
        if len(self._wilds()) > 1:
            return RoundSoFar({}, _("The entries name different wild ranks."))
        if len(out := [name for name, entry in entries.items() if self._goes_out(entry)]) > 1:
            misfit = _("Only one can go out, but these say they did: %(names)s.")
            return RoundSoFar({}, misfit % {"names": ", ".join(out)})
        try:
            return RoundSoFar(self.preview(entries.values(), self.wild).lines if entries else {})
        except ScoringError as error:
            misfit = error.message.render(_) if error.player else error.reason.render(_)
            zeros = [name for name, entry in entries.items() if entry.points == 0 and not out and self._endings()]
            hint = _("Did %(name)s go out? Then tap “I went out” instead of typing 0.")
            return RoundSoFar({}, f"{misfit} {hint % {'name': zeros[0]}}" if zeros else misfit)

    def preview_entry(self, entry: Entry, wild: str = "") -> EntryPreview:
        """What is known about an entry without the others. One that is wrong in itself raises ScoringError."""
        out = self.going_out
        ending = out.outcome if out and out.player != entry.player and not self._goes_out(entry) else None
        return self.preview([entry], wild or self.wild, ending).entries[entry.player]

    def _endings(self) -> list[Choice]:
        return [choice for choice in self.current.game.choices(self.current.sheet.rules) if choice.goes_out]

    def _goes_out(self, entry: Entry) -> bool:
        outcome = self.current.game.outcomes.get(entry.outcome)
        return bool(outcome and outcome.goes_out)

    def _wilds(self) -> set[str]:
        """The wild ranks that the drafts name: the scorekeeper's if there are any, else the guests'."""
        naming = [draft for draft in self.drafts.values() if draft.wild]
        return {draft.wild for draft in [draft for draft in naming if draft.by_scorekeeper] or naming}


def table_where(condition: str, *values: str) -> Table | None:
    """The table with its match and group. None if it is closed, or its match is deleted or hidden."""
    source = f"""
        FROM tracker_table JOIN tracker_match ON tracker_match.id = match_id
        JOIN tracker_group ON tracker_group.id = tracker_table.group_id
        WHERE {condition} AND NOT tracker_match.deleted AND {SHOWN_MATCH}
    """
    table: Table
    for table, match, group in sql.select_joined([Table, Match, Group], source, *values):
        table.match, table.group, match.group = match, group, group
        return table
    return None


def open_round(table: Table, current: Scored | None = None) -> OpenRound:
    drafts = sql.select(Draft, "table_id = %s", table.pk)
    return OpenRound(table, current or _scored_so_far(table.match), drafts)


def _scored_so_far(match: Match) -> Scored:
    """The scored match, from a cache, since most changes at a table are entries and leave its rounds alone.

    The cache is keyed by the group's revision too, which a renamed player raises.
    """
    seen = match.version
    known = memo.matches.get(match.pk, seen, match.group.revision, lambda: scored(copy(match)), weight_of)
    if known.match.version != seen:
        return scored(match)
    current = Scored(match, known.players, known.stored_rounds)
    current.document, current.sheet = known.document, known.sheet
    if not match.finished:
        current.previewer = known.previewer
    return current
