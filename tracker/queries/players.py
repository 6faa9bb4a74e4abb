from collections.abc import Iterable, Sequence

from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from scoring.names import name_key
from tracker import access
from tracker.models.groups import Group
from tracker.models.players import Alias, Player
from tracker.queries.lookalikes import lookalikes


def players_of(group: Group) -> QuerySet[Player]:
    return Player.objects.filter(group=group).order_by("name_key")


def called(group: Group, id_or_name: str) -> QuerySet[Player]:
    """The one player, if any, with this id, name or former name."""
    key = name_key(id_or_name)
    return Player.with_hidden.filter(Q(pk=id_or_name) | Q(name_key=key) | Q(aliases__name_key=key), group=group)


def todays_names(group_id: str, names: Sequence[str]) -> list[str]:
    if not names:
        return []
    former = Alias.objects.filter(group=group_id, name_key__in=[name_key(name) for name in names])
    today = dict(former.values_list("name_key", "player__name"))
    return [today.get(name_key(name), name) for name in names]


def near_duplicates(group: Group, names: Iterable[str], but: Player | None = None) -> list[tuple[str, Player]]:
    """Each of `names` that is new to the group, paired with each player whom it may have been meant for."""
    players = [player for player in players_of(group).prefetch_related("aliases") if player != but]
    known = {alias.name: player for player in players for alias in player.aliases.all()}
    known |= {player.name: player for player in players}
    keys = {player.name_key for player in players}
    new = (name for name in names if name_key(name) not in keys)
    return list(dict.fromkeys((name, known[alike]) for name in new for alike in lookalikes(name, known)))


def releasable_by(user: access.Visitor, player_id: str) -> Player:
    """Anyone may let go of their own player; to free someone else's takes an owner."""
    player = access.player(user, player_id)
    if player.user_id != user.pk and not player.group.may_manage:
        raise PermissionDenied(_("Only an owner of the group can do this."))
    return player
