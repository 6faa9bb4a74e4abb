"""From names to a group's players."""

from collections import Counter
from collections.abc import Iterable, Sequence

from django.db.models import F
from django.utils.translation import gettext as _

from scoring.names import clean_name, name_key
from tracker.common.errors import RefusalError
from tracker.common.letters import choose_initials
from tracker.models.batches import Batch
from tracker.models.groups import Group
from tracker.models.players import COLOURS, Alias, Player

MOST_PLAYERS = 500


class Roster:
    """Finds players by name or former name. New ones are kept in memory until `save`."""

    def __init__(
        self,
        group: Group,
        *,
        only: Iterable[str] | None = None,
        may_add: bool = True,
        at_hand: Iterable[Player] = (),
        planned: Iterable[Player] = (),
    ) -> None:
        """`only` names all that will be asked for, which saves loading a whole club. Those `at_hand` are not loaded.

        A new player who is among the `planned` gets that one's id.
        """
        self._planned_ids = {player.name_key: player.pk for player in planned}
        self.group, self.may_add = group, may_add
        # One whom an import brought may be hidden with it, which only the query tells.
        self._known = {player.name_key: player for player in at_hand if not player.batch_id}
        self._hidden: set[str] = set()
        self._at_hand = {player.pk for player in self._known.values()}
        keys = None if only is None else {name_key(name) for name in only} - self._known.keys()
        if keys is None or keys:
            self._load(keys)
        self._new: list[Player] = []
        self._found: set[str] = set()

    def _load(self, keys: set[str] | None) -> None:
        players, aliases = Player.with_hidden.filter(group=self.group), Alias.objects.filter(group=self.group)
        # A query takes only so many values, and a file can hold any number of names.
        if keys and len(keys) <= MOST_PLAYERS:
            players, aliases = players.filter(name_key__in=keys), aliases.filter(name_key__in=keys)
        self._known |= {alias.name_key: alias.player for alias in aliases.select_related("player")}
        for player in players.annotate(published=F("batch__published")):
            self._known[player.name_key] = player
            if player.published is False:
                self._hidden.add(player.pk)

    def find(self, name: str) -> Player | None:
        return self._known.get(name_key(name))

    def player(self, name: str) -> Player:
        player = self.find(name)
        if not self.may_add and (player is None or player.pk in self._hidden):
            detail = _("This group has no player called %(name)s.") % {"name": name}
            raise RefusalError("unknown_player", detail, "players")
        if player is None:
            player = Player(group=self.group, name=clean_name(name), name_key=name_key(name))
            player.pk = self._planned_ids.get(player.name_key, player.pk)
            self._known[player.name_key] = player
            self._new.append(player)
        elif player.pk not in self._at_hand:
            self._found.add(player.pk)
        return player

    def players(self, names: Sequence[str]) -> list[Player]:
        """The players of one match, where nobody can sit twice under two names."""
        players = [self.player(name) for name in names]
        for player, seats in Counter(players).items():
            if seats > 1:
                detail = _("%(name)s is listed twice, perhaps under a former name.") % {"name": player.name}
                raise RefusalError("duplicate_player", detail, "players")
        return players

    def save(self, batch: Batch | None = None) -> None:
        """Stores the new players, under the caller's lock on the group. Those of a `batch` show and hide with it."""
        # Whoever plays outside the import that brought them must stay when that import is undone.
        # The database says who those are, since an import may have appeared or gone since they were found.
        if self._found:
            brought = Player.with_hidden.filter(pk__in=self._found, batch__isnull=False)
            if batch:
                brought.filter(batch__published=False).update(batch=batch)
                brought = brought.exclude(batch=batch)
            brought.update(batch=None)
        if self._new:
            self._add(batch)
        self._new, self._found = [], set()

    def _add(self, batch: Batch | None) -> None:
        colours = Counter(Player.objects.filter(group=self.group).values_list("colour", flat=True))
        if colours.total() + len(self._new) > MOST_PLAYERS:
            detail = _("A group holds at most %(most)d players.") % {"most": MOST_PLAYERS}
            raise RefusalError("too_many_players", detail, "players")
        # Hidden players count, since their import may yet be shown.
        taken = Player.with_hidden.filter(group=self.group).values_list("initials", flat=True)
        for player, initials in zip(self._new, choose_initials([new.name for new in self._new], taken), strict=True):
            player.initials = initials
            player.batch, player.colour = batch, min(range(COLOURS), key=colours.__getitem__)
            colours[player.colour] += 1
        Player.with_hidden.bulk_create(self._new)
