"""Adding, renaming, archiving, claiming and deleting players."""

from collections.abc import Sequence

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from scoring import ScoringError
from scoring.names import MAX_NAME, clean_name, name_key
from tracker.common import live_version
from tracker.common.errors import ConflictError, RefusalError
from tracker.common.letters import choose_initials
from tracker.common.locks import lock_group, lock_player
from tracker.groups.roster import Roster
from tracker.models.batches import Stage
from tracker.models.evenings import Payment
from tracker.models.groups import Group
from tracker.models.ids import new_id
from tracker.models.links import Invitation, Link
from tracker.models.matches import Seat
from tracker.models.players import Alias, Player
from tracker.models.users import User


@transaction.atomic
def add_players(group: Group, names: Sequence[str]) -> list[Player]:
    """Adds all of the names or none. A name that was another player's alias passes to the newcomer."""
    lock_group(group.pk)
    names = [_clean(name) for name in names]
    keys = [name_key(name) for name in names]
    if taken := Player.objects.filter(group=group, name_key__in=keys).first():
        raise _name_taken(taken)
    Alias.objects.filter(group=group, name_key__in=keys).delete()
    roster = Roster(group, only=names)
    players = list(dict.fromkeys(roster.player(name) for name in names))
    roster.save()
    live_version.bump_all(group.pk)
    return players


@transaction.atomic
def change_player(
    player: Player, *, name: str | None = None, colour: int | None = None, archived: bool | None = None
) -> Player:
    """Renames, recolours or archives a player. An archived one is no longer offered for new matches."""
    lock_player(player)
    player.refresh_from_db(fields=["name", "name_key", "initials", "colour", "archived"])
    if name is not None:
        _rename(player, _clean(name))
    if colour is not None:
        player.colour = colour
    if archived is not None:
        player.archived = archived
    player.save(update_fields=["name", "name_key", "initials", "colour", "archived"])
    live_version.bump_all(player.group_id)
    return player


def _rename(player: Player, name: str) -> None:
    key = name_key(name)
    if key != player.name_key:
        free_name_from_undone_imports(player.group_id, key)
        if taken := Player.with_hidden.filter(group=player.group_id, name_key=key).first():
            raise _name_taken(taken)
        Alias.objects.filter(group=player.group_id, name_key=key).delete()
        add_alias(player, player)
    if name != player.name:
        others = Player.with_hidden.filter(group=player.group_id).exclude(pk=player.pk)
        [player.initials] = choose_initials([name], others.values_list("initials", flat=True))
    player.name, player.name_key = name, key


def add_alias(named: Player, player: Player) -> None:
    """Stores one player's current name as an alias of another, or of themselves."""
    defaults = {"name": named.name, "player": player}
    Alias.objects.update_or_create(group_id=named.group_id, name_key=named.name_key, defaults=defaults)


@transaction.atomic
def claim(player: Player, user: User) -> None:
    """Ties the player to the user's account, in place of any other player of theirs in the group."""
    lock_player(player)
    if Player.objects.filter(pk=player.pk, user__isnull=False).exclude(user=user).exists():
        raise ConflictError("already_claimed", _("Someone else has claimed %(name)s.") % {"name": player.name})
    if Invitation.objects.live().filter(player=player).exists():
        detail = _("An invitation holds %(name)s. An owner can revoke it.")
        raise ConflictError("held_by_invitation", detail % {"name": player.name})
    Player.with_hidden.filter(group=player.group_id, user=user).update(user=None)
    player.user = user
    player.save(update_fields=["user"])


@transaction.atomic
def release(player: Player) -> None:
    """Unties the player from the account that claimed them."""
    lock_player(player)
    player.user = None
    player.save(update_fields=["user"])


@transaction.atomic
def delete_player(player: Player) -> None:
    lock_player(player)
    detach_from_undone_imports(player)
    if reason := reason_to_keep(player):
        raise ConflictError("player_has_matches", reason)
    Link.objects.filter(group=player.group_id, subject=player.pk).delete()
    player.delete()
    # Someone who is about to join has no match yet, but may have a seat at a table.
    live_version.bump_all(player.group_id)


def reason_to_keep(player: Player) -> str:
    """What stands in the way of deleting the player, if anything does."""
    seats, name = player.seats.exclude(match__batch__stage=Stage.UNDONE), {"name": player.name}
    if seats.filter(match__deleted=False).exists():
        return _("%(name)s has played. Archive or merge this player instead.") % name
    if seats.exists():
        return _("%(name)s is in a deleted match, which can still be brought back. An owner can erase it.") % name
    if Payment.objects.filter(Q(payer=player) | Q(payee=player)).exclude(match__batch__published=False).exists():
        return _("%(name)s is in a payment that was ticked off. Untick it, or archive this player.") % name
    return ""


def detach_from_undone_imports(player: Player) -> None:
    """Gives the player's seats in undone imports to a stand-in, who is hidden for good."""
    seats = Seat.objects.filter(player=player, match__batch__stage=Stage.UNDONE)
    if batch_id := seats.values_list("match__batch", flat=True).first():
        mark = new_id()
        name = f"{player.name[: MAX_NAME - len(mark) - 1].rstrip()} {mark}"
        stand_in = Player.with_hidden.create(
            group_id=player.group_id, batch_id=batch_id, name=name, name_key=name_key(name)
        )
        seats.update(player=stand_in)


def free_name_from_undone_imports(group_id: str, key: str) -> None:
    """Removes the player of this name, if only an undone import knows them."""
    for player in Player.with_hidden.filter(group=group_id, name_key=key, batch__stage=Stage.UNDONE):
        detach_from_undone_imports(player)
        if not player.seats.exists():
            player.delete()


def _clean(name: str) -> str:
    try:
        return clean_name(name)
    except ScoringError as error:
        raise RefusalError(error.code, error.reason.render(_), "name") from None


def _name_taken(by: Player) -> RefusalError:
    return RefusalError("duplicate_player", _("%(name)s is in this group already.") % {"name": by.name}, "name")
