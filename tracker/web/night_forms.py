"""Who is at a club night, and how it is played."""

from collections.abc import Sequence

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from scoring.draw import USUAL_SIZE
from scoring.names import name_key
from tracker.actions.nights import LARGEST_TABLE, MOST_ROTATIONS
from tracker.models.evenings import Draw, Night
from tracker.models.groups import Group
from tracker.models.players import Player
from tracker.queries.documents import Json
from tracker.queries.players import players_of
from tracker.web.fields import more_names
from tracker.web.names import NamingForm

SETTINGS = ("rotations", "table_size", "draw")


class NightForm(NamingForm):
    players = forms.MultipleChoiceField(required=False)
    newcomers = more_names(_("New players"))
    rotations = forms.IntegerField(label=_("Rotations"), min_value=1, max_value=MOST_ROTATIONS, initial=3)
    table_size = forms.IntegerField(
        label=_("Players per table"), min_value=2, max_value=LARGEST_TABLE, initial=USUAL_SIZE
    )
    draw = forms.ChoiceField(
        label=_("How tables are drawn"), choices=Draw.choices, widget=forms.RadioSelect, initial=Draw.RANDOM
    )

    def __init__(self, group: Group, like: Night | None, present: Sequence[Player], data: QueryDict | None) -> None:
        self.group = group
        self.offered = [player for player in players_of(group) if not player.archived or player in present]
        settings = {name: getattr(like, name) for name in SETTINGS if like}
        super().__init__(data, initial=settings | {"players": [player.pk for player in present]})
        self.fields["players"].choices = [(player.pk, player.name) for player in self.offered]  # type: ignore[attr-defined]

    def clean(self) -> None:
        self.point_out_lookalikes("newcomers", self.group, self.cleaned_data.get("newcomers", []))

    def plan(self) -> Json:
        ticked = [player.name for player in self.offered if player.pk in self.cleaned_data["players"]]
        names = {name_key(name): name for name in [*self.cleaned_data["newcomers"], *ticked]}
        return {name: self.cleaned_data[name] for name in SETTINGS} | {"players": list(names.values())}
