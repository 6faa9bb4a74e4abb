"""The round that a live table is entering: who plays it, what is in, and whether it fits."""

from dataclasses import dataclass, field
from functools import cached_property

from django.utils.translation import gettext as _

import scoring
from scoring import ScoringError
from scoring.names import name_key
from scoring.outcomes import Choice
from scoring.sheet import Line
from tracker.models.players import Player
from tracker.models.tables import Draft, Guest, Table
from tracker.queries import edits
from tracker.queries.documents import Json
from tracker.queries.players import todays_names
from tracker.queries.scored import Scored, scored

# The lowest value that a hand can have in every game.
STAND_IN_POINTS = 2


@dataclass(frozen=True)
class Outlook:
    # By name, with stand-ins for the entries that are missing.
    lines: dict[str, Line]
    # Why the entries so far cannot be one round, if they cannot.
    misfit: str = ""


@dataclass
class OpenRound:
    table: Table
    current: Scored
    guests: list[Guest]
    # By player id.
    drafts: dict[str, Draft]
    _joining: dict[str, Player] = field(default_factory=dict)

    @property
    def number(self) -> int:
        return len(self.current.rounds) + 1

    @property
    def playing(self) -> list[Player]:
        leaving, in_play = {name_key(name) for name in self.table.leaves}, self.current.sheet.in_play
        staying = [each for each in self.current.players if each.name in in_play and each.name_key not in leaving]
        return staying + [player for player in map(self._joiner, self.table.joins) if player not in staying]

    @property
    def known(self) -> list[Player]:
        """Those whom a phone can stand for."""
        joining = (player for player in map(self._joiner, self.table.joins) if not player._state.adding)
        return list(dict.fromkeys([*self.current.players, *joining]))

    @property
    def asking(self) -> list[Guest]:
        return [guest for guest in self.guests if guest.asks_as]

    @property
    def entries(self) -> dict[str, Json]:
        """What is in, by name."""
        drafted = (player for player in self.playing if player.pk in self.drafts)
        return {player.name: {"player": player.name, **self.drafts[player.pk].entry} for player in drafted}

    @property
    def missing(self) -> list[Player]:
        return [player for player in self.playing if player.pk not in self.drafts]

    @property
    def wild(self) -> str:
        return min(self._wilds(), default="")

    @property
    def going_out(self) -> Json | None:
        return next(filter(self._goes_out, self.entries.values()), None)

    @property
    def ending(self) -> Choice | None:
        """How the round was ended, once someone has said so."""
        out = self.going_out
        return next((each for each in self._endings() if out and each.entry["outcome"] == out["outcome"]), None)

    @property
    def ending_key(self) -> str:
        """Until someone says otherwise, that of the usual ending."""
        return next((ending.key for ending in (self.ending, *self._endings()) if ending), "")

    def guest_at(self, phone: str) -> Guest | None:
        return next((guest for guest in self.guests if guest.phone == phone), None)

    def player_at(self, phone: str) -> Player | None:
        guest = self.guest_at(phone)
        return next((player for player in self.known if guest and player.pk == guest.player_id), None)

    def around(self, entries: dict[str, Json], wild: str) -> Json:
        rest = {"wild": wild, "joins": [self._joiner(name).name for name in self.table.joins]}
        rest["leaves"] = self.table.leaves
        return {"entries": list(entries.values())} | {key: value for key, value in rest.items() if value}

    @cached_property
    def outlook(self) -> Outlook:
        """For screens. An action changes the drafts, and so calls `look_ahead`."""
        return self.look_ahead()

    def look_ahead(self) -> Outlook:
        entries = self.entries
        if len(self._wilds()) > 1:
            return Outlook({}, _("The entries name different wild ranks."))
        if len(out := [name for name, entry in entries.items() if self._goes_out(entry)]) > 1:
            return Outlook({}, _("Only one can go out, but these say they did: %(names)s.") % {"names": ", ".join(out)})
        try:
            return Outlook(self._try(entries, self.wild) if entries else {})
        except ScoringError as error:
            return Outlook({}, error.message.render(_) if error.player else error.reason.render(_))

    def foresee(self, entry: Json, wild: str = "") -> Line | None:
        """What an entry scores, unless that hangs on the others. One that is wrong in itself raises ScoringError."""
        name, out = entry["player"], self.going_out
        beside = {out["player"]: {"player": out["player"], "outcome": out["outcome"]}} if out else {}
        lines = self._try(({} if self._goes_out(entry) else beside) | {name: entry}, wild or self.wild)
        return None if lines[name].won and self.current.sheet.zero_sum else lines[name]

    def check_moves(self) -> None:
        self._try({}, "")

    def _try(self, entries: dict[str, Json], wild: str) -> dict[str, Line]:
        """Scores the round with a stand-in for each entry that is missing."""
        entries = dict(entries)
        for player in self.playing:
            if player.name not in entries:
                entries[player.name] = {"player": player.name, **self._stand_in(entries)}
        document = edits.with_round(self.current.document, self.number, self.around(entries, wild))
        sheet = scoring.score({key: value for key, value in document.items() if key != "stakes"})
        return {line.player: line for line in sheet.rounds[-1].lines}

    def _endings(self) -> list[Choice]:
        return [choice for choice in self.current.game.choices(self.current.sheet.rules) if choice.goes_out]

    def _stand_in(self, entries: dict[str, Json]) -> Json:
        endings = self._endings()
        if not endings or any(entry.get("outcome") == "written" for entry in entries.values()):
            return {"outcome": "written", "score": 0}
        return {"points": STAND_IN_POINTS} if any(map(self._goes_out, entries.values())) else dict(endings[0].entry)

    def _goes_out(self, entry: Json) -> bool:
        outcome = self.current.game.outcomes.get(entry.get("outcome", "held"))
        return bool(outcome and outcome.goes_out)

    def _wilds(self) -> set[str]:
        """The scorekeeper's word goes before the guests'."""
        naming = [draft for draft in self.drafts.values() if draft.wild]
        return {draft.wild for draft in [draft for draft in naming if draft.by_scorekeeper] or naming}

    def _joiner(self, name: str) -> Player:
        """Someone new to the group is a stand-in until the round is saved."""
        if name not in self._joining:
            key = name_key(name)
            found = Player.objects.filter(group=self.table.group_id, name_key=key).first()
            self._joining[name] = found or Player(name=name, name_key=key)
        return self._joining[name]


def open_round(table: Table, current: Scored | None = None) -> OpenRound:
    drafts = {draft.player_id: draft for draft in table.drafts.all()}
    now = OpenRound(table, current or scored(table.match), list(table.guests.order_by("asks_as", "pk")), drafts)
    if now.number != table.number:
        # A round was saved between these reads, and its entries are not the next one's.
        now.drafts, table.joins, table.leaves = {}, [], []
    table.joins, table.leaves = (todays_names(table.group_id, names) for names in (table.joins, table.leaves))
    return now
