"""Decides which game and rules a sheet's scores were kept under, above all whether the lowest total wins."""

from dataclasses import dataclass

from django.utils.functional import cached_property

from scoring import ScoringError
from scoring.game import CLASSIC, Game
from scoring.games import FALLBACK_GAME, find_game
from scoring.messages import gettext_noop as _
from scoring.rules import Rules, Terms
from tracker.files.formats import games
from tracker.files.formats.reading import Json, Reading
from tracker.files.formats.remarks import FileError, Place, say
from tracker.files.formats.sheets.rounds import RoundRow, Value

RoundValues = tuple[Value, ...]


@dataclass
class SheetRules:
    """The game, preset and house rules under which a sheet is read."""

    game: Game
    preset: str
    changes: Json
    # -1 where penalties were written with a minus.
    sign: int = 1

    @cached_property
    def rules(self) -> Rules:
        try:
            return self.game.rules(self.preset, self.changes)
        except ScoringError as error:
            raise FileError(error.message, choice="rules" if self.preset in self.game.presets else "preset") from None

    @cached_property
    def terms(self) -> Terms:
        return self.rules.terms()

    def header(self, rounds: int) -> Json:
        """A document's game, preset and rules. The limit on rounds is lifted for a sheet that has more.

        So is a preset's target, so that the totals stand as written, with no early end and no bonuses.
        """
        changes = {"target": None} | self.changes if rounds and self.rules.target else self.changes
        if rounds > (self.rules.rounds or rounds):
            changes = changes | self.rules.without_round_limit()
        return {"variant": self.game.name, "preset": self.preset} | ({"rules": changes} if changes else {})

    def scores(self, values: RoundValues) -> tuple[int | None, ...]:
        """A round's scores. A word such as Drop gets its cost, or None if these rules do not know it."""
        words = [value for value in values if isinstance(value, str)]
        costs = self._costs(words) if words else {}
        return tuple(costs.get(value) if isinstance(value, str) else value * self.sign for value in values)

    def _costs(self, words: list[str]) -> dict[str, int]:
        ways_out = [choice.key for choice in self.game.choices(self.rules) if choice.goes_out and choice.key in words]
        choices = self.game.choices(self.rules, *ways_out[:1])
        if self.terms.zero_sum:
            return {c.key: -abs(c.cost) for c in choices if c.cost is not None and not c.goes_out}
        return {c.key: c.cost or 0 for c in choices if c.cost is not None or (c.goes_out and self.terms.lowest_wins)}


def rules_for(
    title: str, captions: str, rounds: list[RoundValues], place: Place, reading: Reading, *, highest_won: bool
) -> SheetRules:
    """Picks the rules for these rounds. `title` is the text of their Game column, if there is one.

    `highest_won` is true if the sheet's own winners or ranks go by the highest score.
    """
    requested = _requested_rules(title, captions, reading)
    lowest_wins = games.chosen_lowest_wins(reading.choices)
    if lowest_wins is not None:
        return _with_direction(requested, lowest_wins, rounds)
    option = requested.game.lowest_wins_option
    if highest_won and option and option not in requested.changes:
        message = say(
            "winners_say_highest", _("The sheet’s winners have the highest scores, so the highest total wins.")
        )
        reading.warn(message, place, "best")
        return _with_direction(requested, False, rounds)
    numbers = [value for values in rounds for value in values if isinstance(value, int)]
    if not requested.terms.lowest_wins or min(numbers, default=0) >= 0:
        return requested
    if option:
        return requested if option in requested.changes else _switch_for_negatives(requested, rounds, place, reading)
    if not games.presets_where(requested.game, False):
        return requested
    return _preset_for_negatives(requested, rounds, max(numbers), place, reading)


def _requested_rules(title: str, captions: str, reading: Reading) -> SheetRules:
    """The rules that the sheet's titles and the user's choices ask for, before the scores are looked at."""
    choices = reading.choices
    try:
        chosen = find_game(choices.variant) if choices.variant else None
    except ScoringError as error:
        raise FileError(error.message, choice="variant") from None
    # A chosen game takes every title that is not known, so there is nothing to offer then.
    asked = (
        games.game_asked_for(title, reading) if title and (choices.titles or chosen in (None, FALLBACK_GAME)) else None
    )
    game = asked or games.game_named(title) or chosen or (FALLBACK_GAME if title else games.game_mentioned(captions))
    if game is None:
        raise FileError(
            say("which_game", _("The sheet does not say which game it holds. Choose one.")), choice="variant"
        )
    reading.variant = reading.variant or game.name
    own_title = (
        {game.title_option: " ".join(title.split())[: games.TITLE_LENGTH]} if title and game.title_option else {}
    )
    if chosen not in (None, game):
        return SheetRules(game, CLASSIC.name, own_title)
    return SheetRules(game, choices.preset or CLASSIC.name, own_title | choices.rules)


def _with_direction(requested: SheetRules, lowest_wins: bool, rounds: list[RoundValues]) -> SheetRules:
    """The nearest rules in which the scores run this way: another option, preset or else game."""
    if requested.terms.lowest_wins == lowest_wins:
        return requested
    if option := requested.game.lowest_wins_option:
        return SheetRules(requested.game, requested.preset, requested.changes | {option: lowest_wins})
    for preset in games.presets_where(requested.game, lowest_wins)[:1]:
        flipped = SheetRules(
            requested.game, preset, {key: v for key, v in requested.changes.items() if key != "zero_sum"}
        )
        if not flipped.terms.zero_sum or _mostly_zero_sum(flipped, rounds):
            return flipped
    return SheetRules(FALLBACK_GAME, CLASSIC.name, games.fallback_head(requested.game.title, lowest_wins)["rules"])


def _switch_for_negatives(
    requested: SheetRules, rounds: list[RoundValues], place: Place, reading: Reading
) -> SheetRules:
    """Makes the highest total win if the rows add up to zero, and otherwise asks the user."""
    flipped = _with_direction(requested, False, rounds)
    if not _mostly_zero_sum(flipped, rounds):
        raise _unclear_direction(place)
    reading.warn(say("highest_wins", _("The rows add up to zero, so the highest total wins.")), place, "best")
    return flipped


def _preset_for_negatives(
    requested: SheetRules, rounds: list[RoundValues], highest: int, place: Place, reading: Reading
) -> SheetRules:
    """Drops the minus signs or picks a zero-sum preset, so that the biggest loser does not win."""
    if highest <= 0:
        template = _("No score is above zero, so the minus signs are dropped and the lowest total wins.")
        reading.ask(say("signs_dropped", template), place, "best")
        return SheetRules(requested.game, requested.preset, requested.changes, sign=-1)
    flipped = _with_direction(requested, False, rounds)
    if reading.choices.preset or "zero_sum" in requested.changes or flipped.game is not requested.game:
        raise _unclear_direction(place)
    template = _("The rows add up to zero, so they are read under “%(preset)s”, where the highest total wins.")
    title = say("zero_sum_preset", flipped.game.presets[flipped.preset].title)
    reading.warn(say("zero_sum_preset", template, preset=title), place, "preset")
    return flipped


def _mostly_zero_sum(sheet_rules: SheetRules, rounds: list[RoundValues]) -> bool:
    sums = [sum(score or 0 for score in sheet_rules.scores(values)) for values in rounds if any(values)]
    return sums.count(0) * 2 >= len(sums)


def _unclear_direction(place: Place) -> FileError:
    template = _("There are negative scores, so it is not clear who wins. Choose the lowest or the highest total.")
    return FileError(say("which_way", template), place, "best")


class PoolTracker:
    """Works out who joins and leaves a pool: a blank cell is a player who is out, a later score a rejoin.

    It checks nothing, since the rules do that when the match is scored.
    """

    def __init__(self, sheet_rules: SheetRules) -> None:
        assert sheet_rules.terms.pool
        self.sheet_rules, self.limit = sheet_rules, sheet_rules.terms.pool.limit
        self.totals: dict[str, int] = {}

    def play(self, row: RoundRow) -> Json:
        """Adds a round to the totals, and returns its `joins` and `leaves`."""
        joins = [name for name in row.names if name not in self.totals] if self.totals else []
        leaves = [name for name in self.totals if name not in row.names]
        restart = max((total + 1 for name, total in self.totals.items() if name in row.names), default=0)
        scores = zip(row.names, self.sheet_rules.scores(row.values), strict=True)
        totals = {name: self.totals.get(name, restart) + (score or 0) for name, score in scores}
        self.totals = {name: total for name, total in totals.items() if total < self.limit}
        return ({"joins": joins} if joins else {}) | ({"leaves": leaves} if leaves else {})

    def continues(self, match_rows: list[RoundRow], row: RoundRow) -> bool:
        """Whether the row belongs to this pool: two or more players are left, and it has them all."""
        if len(match_rows) == 1:
            self.totals = {}
        self.play(match_rows[-1])
        return len(self.totals) > 1 and set(self.totals) <= set(row.names)
