"""One game under one set of rules, and the address that names it to someone with no login."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self
from urllib.parse import urlencode

from django.urls import reverse
from django.utils.translation import gettext

from scoring.game import Game
from scoring.games import FALLBACK_GAME, GAMES, find_game
from scoring.options import Option
from scoring.rules import Rules
from tracker.models.groups import Group
from tracker.models.house_rules import HouseRules
from tracker.models.matches import NEWEST_FIRST, Match

# How far back a group's own games are looked for.
RECENT_MATCHES = 200


@dataclass(frozen=True)
class Rulebook:
    game: Game
    preset: str
    rules: Rules

    @classmethod
    def of(cls, holder: Match | HouseRules) -> Self:
        game = find_game(holder.variant)
        return cls(game, holder.preset, game.rules(holder.preset, holder.rules))

    @property
    def preset_title(self) -> str:
        return gettext(self.game.presets[self.preset].title)

    @property
    def preset_help(self) -> str:
        return gettext(self.game.presets[self.preset].help)

    @property
    def changes(self) -> dict[str, Any]:
        return self.game.changes(self.preset, self.rules)

    @property
    def changes_in_words(self) -> list[str]:
        changes = self.changes
        return [
            who_wins(changes[option.name])
            if option.name == self.game.lowest_wins_option
            else f"{gettext(option.label)}: {in_words(option, changes[option.name])}"
            for option in self.game.options
            if option.name in changes
        ]

    @property
    def for_larger_table(self) -> Self | None:
        """These rules with the house rule that seats more, if the game has one that they do not use in full."""
        game, most = self.game, self.game.most_by_house_rule
        if game.most_players(self.rules) >= most:
            return None
        return replace(self, rules=game.rules(self.preset, self.changes | {game.max_players_option: most}))

    @property
    def parameters(self) -> dict[str, str]:
        changes = self.changes
        return {"preset": self.preset} | ({"rules": json.dumps(changes, separators=(",", ":"))} if changes else {})

    @property
    def rules_url(self) -> str:
        return f"{reverse('rules', args=[self.game.name])}?{urlencode(self.parameters)}"

    @property
    def referee_url(self) -> str:
        return f"{reverse('referee')}?{urlencode({'variant': self.game.name} | self.parameters)}"


def games_played(group: Group) -> list[Game]:
    """The games of the group's latest matches, the most played first."""
    latest = Match.objects.filter(group=group, deleted=False).order_by(*NEWEST_FIRST)[:RECENT_MATCHES]
    return [find_game(name) for name, _count in Counter(latest.values_list("variant", flat=True)).most_common()]


def games_in_order(leading: Sequence[Game] = ()) -> list[Game]:
    """Every game, as pages list them: these first, and of the others "Any other game" last."""
    return list(dict.fromkeys([*leading, *sorted(GAMES.values(), key=lambda game: game is FALLBACK_GAME)]))


def who_wins(lowest: object) -> str:
    """Both answers have words of their own, since "Lowest total wins: No" does not say what does."""
    return gettext("Lowest total wins") if lowest else gettext("Highest total wins")


def in_words(option: Option, value: object) -> str:
    if isinstance(value, bool):
        return gettext("Yes") if value else gettext("No")
    if value is None or value == "":
        return "–"
    return gettext(dict(option.choices)[str(value)]) if option.choices else str(value)
