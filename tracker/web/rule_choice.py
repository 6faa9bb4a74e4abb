"""Choosing a game and its rules, for a new match or a saved one."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest
from django.utils.translation import gettext

from scoring.games import GAMES
from tracker.models.groups import Group
from tracker.models.matches import Match
from tracker.queries.documents import Json
from tracker.queries.rulebooks import Rulebook
from tracker.web.options import OptionsForm


class RuleChoice:
    """`game` and `rules` (a preset or saved house rules) come from the request, or else from the match `like`."""

    def __init__(self, request: HttpRequest, group: Group, like: Match | None) -> None:
        posted = request.POST if request.method == "POST" else None
        asked = request.GET if posted is None else posted
        self.games = list(GAMES.values())
        self.game = GAMES.get(asked.get("game") or (like.variant if like else "")) or self.games[0]
        self.saved = list(group.house_rules.filter(variant=self.game.name))
        self.preset, self.name = next(iter(self.game.presets)), ""
        key = asked.get("rules", "")
        self.asked = key if key in dict(self.offered) else ""
        self.is_gone = key != self.asked
        self.rules = self._start(self.asked, like)
        # A form without the options, as a script may send it, means the rules as they stand.
        typed = posted is not None and any(field.startswith("rules-") for field in posted)
        self.options = OptionsForm(self.game, self.rules, posted if typed else None)

    @property
    def offered(self) -> list[tuple[str, str]]:
        presets = [(preset.name, gettext(preset.title)) for preset in self.game.presets.values()]
        return presets + [(saved.pk, saved.name) for saved in self.saved]

    @property
    def key(self) -> str:
        return next((saved.pk for saved in self.saved if saved.name == self.name), self.preset)

    @property
    def book(self) -> Rulebook:
        return Rulebook(self.game, self.preset, self.game.rules(self.preset, self.rules))

    @property
    def is_changed(self) -> bool:
        """Whether the options differ from what their name stands for, and so should be in sight."""
        return not self.name and self.rules != self.game.rules(self.preset).as_dict()

    def is_valid(self) -> bool:
        return not self.is_gone and (not self.options.is_bound or self.options.is_valid())

    def document(self) -> Json:
        rules = self.options.chosen() if self.options.is_bound else self.rules
        return {"variant": self.game.name, "preset": self.preset, "rules": rules}

    def rules_name(self) -> str:
        return self.name if self.document()["rules"] == self.rules else ""

    def _start(self, key: str, like: Match | None) -> Json:
        if key in self.game.presets:
            self.preset = key
        elif saved := next((saved for saved in self.saved if saved.pk == key), None):
            self.preset, self.name = saved.preset, saved.name
            return self._every_option(saved.rules)
        elif like and like.variant == self.game.name:
            self.preset, self.name = like.preset, like.rules_name
            return self._every_option(like.rules)
        return self._every_option({})

    def _every_option(self, changes: Mapping[str, Any]) -> Json:
        return self.game.rules(self.preset, changes).as_dict()
