"""An undone import's matches stay, hidden, so that `updated_since` can say that they went. Nobody is bound by them."""

from scoring.names import MAX_NAME, name_key
from tracker.models.batches import Stage
from tracker.models.ids import new_id
from tracker.models.matches import Seat
from tracker.models.players import Player


def excuse(player: Player) -> None:
    """Gives the player's seats in undone imports to a stand-in, who is hidden for good."""
    seats = Seat.objects.filter(player=player, match__batch__stage=Stage.UNDONE)
    if batch_id := seats.values_list("match__batch", flat=True).first():
        mark = new_id()
        name = f"{player.name[: MAX_NAME - len(mark) - 1].rstrip()} {mark}"
        stand_in = Player.with_hidden.create(
            group_id=player.group_id, batch_id=batch_id, name=name, name_key=name_key(name)
        )
        seats.update(player=stand_in)


def free_name(group_id: str, key: str) -> None:
    """Removes the player of this name, if only an undone import knows them."""
    for player in Player.with_hidden.filter(group=group_id, name_key=key, batch__stage=Stage.UNDONE):
        excuse(player)
        if not player.seats.exists():
            player.delete()
