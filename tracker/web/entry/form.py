"""A whole round: who went out, and a line for each player."""

from typing import Any

from django import forms
from django.utils.translation import gettext, gettext_lazy

from scoring import ScoringError
from scoring.outcomes import Choice
from tracker.models.players import Player
from tracker.queries.documents import Json
from tracker.queries.next_round import NextRound
from tracker.queries.players import near_duplicates
from tracker.queries.scored import Scored
from tracker.web.entry.line import LineForm
from tracker.web.entry.menu import Menu
from tracker.web.entry.seating import Seating

NOBODY, WRITTEN = "nobody", "written"
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
WILDS = [
    ("", "–"),
    *zip(RANKS, RANKS, strict=True),
    ("JK", gettext_lazy("Printed joker")),
    ("none", gettext_lazy("No wild rank")),
]
FIELD_OF = {"hand": "hand", "adjust": "penalty"}


class RoundForm(forms.Form):
    # "PLAYER:ENDING", or nobody, or written.
    out = forms.CharField(required=False)
    wild = forms.CharField(required=False, label=gettext_lazy("Wild rank"), widget=forms.Select(choices=WILDS))
    version = forms.IntegerField(required=False, widget=forms.HiddenInput)

    def __init__(self, current: Scored, number: int, seating: Seating, data: Any = None) -> None:
        self.current, self.number, self.seating = current, number, seating
        self.menu = Menu(current.game, current.sheet.rules)
        stored = current.document["rounds"][number - 1] if number <= len(current.rounds) else None
        entries = {entry["player"]: entry for entry in stored["entries"]} if stored else {}
        self.lines = [LineForm(player, self.menu, data, entries.get(player.name)) for player in seating.playing]
        if not stored:
            totals = {standing.player: standing.total for standing in current.sheet.standings}
            if seating.joins:
                totals |= NextRound(current, **seating.moves()).starting_totals()
            for line in self.lines:
                line.total = totals.get(line.player.name)
        super().__init__(data, initial=self._as_typed(stored) if stored else {})
        if (wild := self.initial.get("wild")) and wild not in dict(WILDS):
            self.fields["wild"].widget.choices = [*WILDS, (wild, wild)]

    @property
    def out_value(self) -> str:
        return str(self["out"].value() or "") if self.menu.endings else WRITTEN

    @property
    def ending(self) -> Choice | None:
        key = self.out_value.partition(":")[2]
        return next((ending for ending in self.menu.endings if ending.key == key), None)

    @property
    def winner(self) -> LineForm | None:
        seat = self.out_value.partition(":")[0]
        return next((line for line in self.lines if line.prefix == seat), None) if self.ending else None

    @property
    def open_ended(self) -> bool:
        """Whether only the players can end the match."""
        sheet = self.current.sheet
        return not (sheet.rules.rounds or sheet.rules.target or sheet.resets_totals)

    @property
    def may_sit_down(self) -> list[str]:
        """Names to offer for someone who joins."""
        others = Player.objects.filter(group=self.current.match.group_id, archived=False).order_by("name_key")
        seated = [*self.current.player_ids, *(player.pk for player in self.seating.joins)]
        return list(others.exclude(pk__in=seated).values_list("name", flat=True))

    @property
    def may_rejoin(self) -> dict[str, int]:
        """By name, the total that they would start on."""
        joining = {player.name for player in self.seating.joins}
        names = [name for name in self.current.sheet.may_join if name not in joining]
        return {name: total for name in names for total in NextRound(self.current, [name]).starting_totals().values()}

    @property
    def lookalikes(self) -> list[tuple[str, Player]]:
        """Names of those who join that are probably a known player, mistyped."""
        joining = [player.name for player in self.seating.joins]
        return near_duplicates(self.current.match.group, joining) if joining else []

    def entries(self) -> list[Json | None]:
        written = self.out_value == WRITTEN
        return [line.entry(self.ending, went_out=line is self.winner, written=written) for line in self.lines]

    def around(self, entries: list[Json]) -> Json:
        wild = {"wild": self["wild"].value()} if self["wild"].value() else {}
        return {"entries": entries, **wild, **self.seating.moves()}

    def round(self) -> Json | None:
        """The round as typed; or nothing, and then the form has its errors."""
        if not self.is_valid():
            return None
        if self.winner is None and self.out_value not in (NOBODY, WRITTEN):
            self.add_error("out", gettext("Tap the player who went out."))
            return None
        entries = self.entries()
        return None if None in entries else self.around([entry for entry in entries if entry])

    def show(self, error: ScoringError) -> None:
        """Puts a refusal by the rules beside the field that it is about."""
        line = next((line for line in self.lines if line.player.name == error.player), None)
        if error.round not in (None, self.number):
            self.add_error(None, error.message.render(gettext))
        elif error.field == "wild":
            self.add_error("wild", error.reason.render(gettext))
        elif line:
            line.add_error(FIELD_OF.get(error.field or "", "points"), error.reason.render(gettext))
        else:
            self.add_error(None, error.message.render(gettext))

    def _as_typed(self, stored: Json) -> Json:
        outcomes = {entry["player"]: entry.get("outcome") for entry in stored["entries"]}
        went_out = (
            f"{line.prefix}:{ending.key}"
            for line in self.lines
            for ending in self.menu.endings
            if outcomes.get(line.player.name) == ending.entry["outcome"]
        )
        out = next(went_out, WRITTEN if WRITTEN in outcomes.values() else NOBODY)
        return {"out": out, "wild": stored.get("wild"), "version": self.current.match.version}
