from typing import Any

from django import forms
from django.forms.boundfield import BoundField
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from scoring.games import GAMES
from scoring.reading import MAX_NUMBER
from tracker.actions.season_settings import MOST_BEST_GAMES, CarriedTotals
from tracker.models.players import Player
from tracker.models.seasons import RANKINGS, Season
from tracker.queries.seasons import settings_of

TOTALS = {"games": _("Matches"), "wins": _("Wins"), "rounds": _("Rounds"), "points": _("Points")}
# Django refuses a form of more than a thousand fields.
MOST_ROWS = 240


class SeasonForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=60)
    first_day = forms.DateField(label=_("First day"), widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"))
    last_day = forms.DateField(label=_("Last day"), widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"))
    variant = forms.ChoiceField(label=_("Game"), required=False)
    ranking = forms.ChoiceField(label=_("What decides"), choices=RANKINGS, widget=forms.RadioSelect)
    place_points = forms.RegexField(
        r"^[0-9]{1,6}([ ,]+[0-9]{1,6}){0,11}$",
        label=_("Points for places"),
        help_text=_("For first place, second place and so on, such as 5, 3, 2, 1."),
    )
    minimum_games = forms.IntegerField(
        label=_("Matches needed for a place"),
        help_text=_("Leave empty for half as many as the keenest player has, and at most 20."),
        required=False,
        min_value=0,
        max_value=MAX_NUMBER,
    )
    best_games = forms.IntegerField(
        label=_("Count only each player’s best matches"),
        help_text=_("How many. Leave empty to count them all."),
        required=False,
        min_value=1,
        max_value=MOST_BEST_GAMES,
    )

    def __init__(self, season: Season, data: Any, games: dict[str, str]) -> None:
        initial = settings_of(season) | {
            "variant": _game_key(season.variant, season.preset, season.title),
            "place_points": ", ".join(map(str, season.place_points)),
        }
        super().__init__(data, initial=initial)
        choices = {"": gettext("All games, each with its own table")} | games
        choices.setdefault(initial["variant"], season.title or season.variant)
        self.fields["variant"].choices = choices  # type: ignore[attr-defined]
        everyone = Player.objects.filter(group=season.group).order_by("archived", "name_key")
        self.players = sorted(everyone, key=lambda player: player.pk not in season.carried)[:MOST_ROWS]
        self._unlisted = {key: totals for key, totals in season.carried.items() if key not in {*self._ids}}
        for player in self.players:
            for total, label in TOTALS.items():
                widget = forms.NumberInput({"aria-label": f"{player.name}: {label}"})
                initial_total = season.carried.get(player.pk, {}).get(total)
                self.fields[f"{player.pk}-{total}"] = forms.IntegerField(
                    required=False, widget=widget, initial=initial_total
                )

    @property
    def _ids(self) -> list[str]:
        return [player.pk for player in self.players]

    def carried_rows(self) -> list[tuple[Player, list[BoundField]]]:
        return [(player, [self[f"{player.pk}-{total}"] for total in TOTALS]) for player in self.players]

    def carries(self) -> bool:
        return any(field.value() for _player, fields in self.carried_rows() for field in fields)

    def settings(self) -> dict[str, Any]:
        given = self.cleaned_data
        variant, preset, title = [*given["variant"].split(":", 2), "", ""][:3]
        typed = {
            player: {total: given[f"{player}-{total}"] or 0 for total in CarriedTotals.model_fields}
            for player in self._ids
        }
        return {name: given[name] for name in self.base_fields} | {
            "variant": variant,
            "preset": preset,
            "title": title,
            "place_points": [int(points) for points in given["place_points"].replace(",", " ").split()],
            "carried": self._unlisted | {player: totals for player, totals in typed.items() if any(totals.values())},
        }


def game_choices(titles: dict[str, str]) -> dict[str, str]:
    """Every game and preset, and the games that the group has given `titles` of its own (by title, their variant)."""
    choices = {}
    for game in GAMES.values():
        choices[game.name] = gettext(game.title)
        if len(game.presets) > 1:
            for preset in game.presets.values():
                choices[_game_key(game.name, preset.name)] = f"{gettext(game.title)} · {gettext(preset.title)}"
    return choices | {_game_key(variant, "", title): title for title, variant in titles.items()}


def _game_key(variant: str, preset: str, title: str = "") -> str:
    return f"{variant}:{preset}:{title}" if title else f"{variant}:{preset}".rstrip(":")
