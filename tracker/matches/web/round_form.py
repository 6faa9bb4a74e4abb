"""The form for a whole round: who has a line on it, who went out, and the scores before saving."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext, gettext_lazy

from scoring import ScoringError
from scoring.game import Game
from scoring.match import Document, Entry, Round, read_round
from scoring.names import name_key
from scoring.outcomes import Choice
from scoring.preview import Previewer
from scoring.rules import Cost, Rules
from scoring.sheet import Line
from tracker.common import Json
from tracker.groups.queries import near_duplicates
from tracker.matches.next_round import NextRound
from tracker.matches.scored import Scored
from tracker.matches.web.line_form import NOBODY, WRITTEN, LineForm, Menu, out_of
from tracker.models.matches import Match
from tracker.models.players import COLOURS, Player

MOST_MOVES = 12
# Up to this many players, each line has room for its keys on a small phone.
ROOMY_UP_TO = 4
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")


@dataclass(frozen=True)
class Seating:
    # Those in play before anyone joined or left.
    before: tuple[Player, ...]
    joins: tuple[Player, ...] = ()
    leaves: tuple[Player, ...] = ()

    @property
    def playing(self) -> list[Player]:
        return [*(player for player in self.before if player not in self.leaves), *self.joins]

    @property
    def joining(self) -> list[str]:
        return [player.name for player in self.joins]

    @property
    def leaving(self) -> list[str]:
        return [player.name for player in self.leaves]


def seating_of(current: Scored, number: int, asked: QueryDict | None = None) -> Seating:
    """As stored for a saved round, and as it stands for the next; `asked` may say who joins or leaves instead."""
    if number <= len(current.rounds):
        stored = current.rounds[number - 1]
        joins, leaves = list(stored.joins), list(stored.leaves)
        names = {entry.player for entry in stored.entries}.difference(joins).union(leaves)
    else:
        coming = NextRound(current)
        joins, leaves, names = coming.joins, coming.leaves, set(current.sheet.in_play)
    if asked is not None and "seating" in asked:
        joins, leaves = asked.getlist("joins"), asked.getlist("leaves")
    before = tuple(player for player in current.players if player.name in names)
    leaving = {name_key(name) for name in leaves}
    return Seating(
        before,
        tuple(player for player in _players(current, joins[:MOST_MOVES]) if player not in before),
        tuple(player for player in before if name_key(player.name) in leaving),
    )


def _players(current: Scored, names: Iterable[str]) -> list[Player]:
    """Someone new to the group is an unsaved player until the round is saved."""
    typed = {name_key(name): name.strip() for name in names if name.strip() and "\0" not in name}
    known = Player.objects.filter(group=current.match.group_id, name_key__in=typed)
    by_key = {player.name_key: player for player in known}
    return [
        by_key.get(key) or Player(pk=f"new{index}", name=name, colour=(len(current.players) + index) % COLOURS)
        for index, (key, name) in enumerate(typed.items())
    ]


WILDS = [
    ("", "–"),
    *zip(RANKS, RANKS, strict=True),
    ("JK", gettext_lazy("Printed joker")),
    ("none", gettext_lazy("No wild rank")),
]


class RoundForm(forms.Form):
    # "PLAYER:ENDING", or nobody, or written.
    out = forms.CharField(required=False)
    wild = forms.CharField(required=False, label=gettext_lazy("Wild rank"), widget=forms.Select(choices=WILDS))
    version = forms.IntegerField(required=False, widget=forms.HiddenInput)

    def __init__(self, current: Scored, number: int, seating: Seating, data: Any = None) -> None:
        self.current, self.number, self.seating = current, number, seating
        self.menu = Menu(current.game, current.sheet.rules)
        stored = current.rounds[number - 1] if number <= len(current.rounds) else None
        self.lines = [
            LineForm(player, self.menu, data, stored.entry_of(player.name) if stored else None)
            for player in seating.playing
        ]
        if not stored:
            totals = {standing.player: standing.total for standing in current.sheet.standings}
            if seating.joins:
                totals |= NextRound(current, seating.joining, seating.leaving).starting_totals()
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
    def is_crowded(self) -> bool:
        return len(self.lines) > ROOMY_UP_TO

    @property
    def may_sit_down(self) -> list[str]:
        """Names to offer for someone who joins."""
        others = Player.objects.filter(group=self.current.match.group_id, archived=False).order_by("name_key")
        seated = [*self.current.player_ids, *(player.pk for player in self.seating.joins)]
        return list(others.exclude(pk__in=seated).values_list("name", flat=True))

    @property
    def may_rejoin(self) -> Mapping[str, object]:
        """By name, the total that they would start on."""
        names = [name for name in self.current.sheet.may_join if name not in self.seating.joining]
        return {name: total for name in names for total in NextRound(self.current, [name]).starting_totals().values()}

    @property
    def lookalikes(self) -> list[tuple[str, Player]]:
        """Names of those who join that are probably a known player, mistyped."""
        joining = self.seating.joining
        return near_duplicates(self.current.match.group, joining) if joining else []

    def entries(self) -> list[Entry | None]:
        return [line.entry(self.ending, went_out=line is self.winner, out=self.out_value) for line in self.lines]

    def with_entries(self, entries: Iterable[Entry]) -> Round:
        """The round, with the form's wild rank, joins and leaves. It may raise ScoringError."""
        seating, wild = self.seating, self["wild"].value() or None
        return read_round(
            {"entries": tuple(entries), "wild": wild, "joins": seating.joining, "leaves": seating.leaving}
        )

    def round(self) -> Round | None:
        """The round as typed; or None, and then the form has its errors."""
        if not self.is_valid():
            return None
        if self.winner is None and self.out_value not in (NOBODY, WRITTEN):
            self.add_error("out", gettext("Tap the player who went out."))
            return None
        entries = self.entries()
        try:
            return self.with_entries(filter(None, entries)) if all(entries) else None
        except ScoringError as error:
            self.show(error)
            return None

    def show(self, error: ScoringError) -> None:
        """Puts a refusal by the rules beside the field that it is about."""
        line = next((line for line in self.lines if line.player.name == error.player), None)
        if error.round not in (None, self.number):
            self.add_error(None, error.message.render(gettext))
        elif error.field == "wild":
            self.add_error("wild", error.reason.render(gettext))
        elif line:
            line.show(error)
        else:
            self.add_error(None, error.message.render(gettext))

    def _as_typed(self, stored: Round) -> Json:
        went_out = (out_of(line, stored.entry_of(line.player.name)) for line in self.lines)
        is_written = any(entry.score is not None for entry in stored.entries)
        out = next(filter(None, went_out), WRITTEN if is_written else NOBODY)
        return {"out": out, "wild": stored.wild, "version": self.current.match.version}


class BlankRoundForm(RoundForm):
    """The form for a match that a phone has yet to start. Its script copies whatever holds a `__placeholder__`."""

    def __init__(self, game: Game, rules: Rules) -> None:
        players = [Player(pk="__seat__", name="__name__"), *(Player(name=str(n)) for n in range(1, game.min_players))]
        names = tuple(player.name for player in players)
        document = Document(variant=game.name, preset=next(iter(game.presets)), rules=rules.as_dict(), players=names)
        super().__init__(Scored.of(Match(pk="__match__"), players, document), 1, Seating(before=(players[0],)))

    @property
    def may_sit_down(self) -> list[str]:
        return ["__name__"]

    @property
    def may_rejoin(self) -> Mapping[str, object]:
        return {"__name__": "__total__"}


@dataclass(frozen=True)
class PreviewedLine:
    form: LineForm
    line: Line | None = None
    problem: str = ""
    # What the entry is worth on its own, to show while its score waits for the others.
    cost: Cost | None = None


def preview(form: RoundForm) -> list[PreviewedLine]:
    """The scores of what has been typed. A line that the rules refuse is left out, so that the others still show."""
    typed = {line.player.name: entry for line, entry in zip(form.lines, form.entries(), strict=True) if entry}
    previewer = Previewer(form.current.document, form.number)
    going_out = form.ending.entry["outcome"] if form.winner and form.ending else None
    problems: dict[str, str] = {}
    while True:
        try:
            partial = form.with_entries(typed.values())
            known = previewer.preview(partial, going_out=going_out, blocked=form.out_value == NOBODY).entries
            break
        except ScoringError as error:
            if error.player not in typed:
                known, problems = {}, dict.fromkeys(typed, error.reason.render(gettext))
                break
            del typed[error.player]
            problems[error.player] = error.reason.render(gettext)
    return [
        PreviewedLine(line, entry.line, cost=entry.cost)
        if (entry := known.get(line.player.name))
        else PreviewedLine(line, problem=problems.get(line.player.name, ""))
        for line in form.lines
    ]
