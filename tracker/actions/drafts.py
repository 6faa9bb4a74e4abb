"""Entries that wait at a live table. The last one to come in saves the round."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _

from scoring.match import read_round
from scoring.names import name_key
from tracker.actions import refusals, rounds
from tracker.actions.moves import note_moves
from tracker.actions.roster import with_todays_names
from tracker.actions.tables import turn_at
from tracker.errors import ConflictError, RefusalError
from tracker.models.players import Player
from tracker.models.tables import Draft, Table
from tracker.models.users import User
from tracker.queries.documents import Json
from tracker.queries.open_round import OpenRound


class OverruledError(ConflictError):
    def __init__(self) -> None:
        super().__init__("overruled", _("The scorekeeper has already entered something else for you."))


def enter(table: Table, phone: str, match_id: str, number: int, entry: Mapping[str, Any], wild: str = "") -> None:
    """A guest's own entry, whichever player it names. Sending the same again changes nothing."""
    with turn_at(table) as now:
        player = now.player_at(phone)
        if player is None:
            raise ConflictError("not_seated", _("Tap your name."))
        if match_id != now.table.match_id:
            raise ConflictError("match_over", _("That entry was for the match before this one."))
        if entry.get("adjust") is not None:
            raise RefusalError("scorekeeper_only", _("Only the scorekeeper gives a house penalty."), "adjust")
        own = read_round({"entries": [{**entry, "player": player.name}]}).as_dict()["entries"][0]
        if _is_saved(now, number, [own]):
            return
        earlier = now.drafts.get(player.pk)
        if earlier and earlier.by_scorekeeper:
            if now.entries.get(player.name) != own:
                raise OverruledError
            return
        _store(now, _playing(now, player.name), own, wild, by_scorekeeper=False)
        _save_if_all_fit(now, None)


def fill_in(table: Table, author: User | None, number: int, part: Mapping[str, Any]) -> None:
    """Part of a round, from the scorekeeper: who joins and leaves, and entries that no guest can change."""
    given = read_round(part).as_dict()
    with turn_at(table) as now:
        given = with_todays_names(now.table.group, given)
        if _is_saved(now, number, given["entries"]):
            return
        moves = {move: given.get(move, []) for move in ("joins", "leaves") if move in part}
        note_moves(now, moves.get("joins", now.joins), moves.get("leaves", now.leaves))
        for entry in given["entries"]:
            _store(now, _playing(now, entry["player"]), entry, given.get("wild", ""), by_scorekeeper=True)
        _save_if_all_fit(now, author)


def _is_saved(now: OpenRound, number: int, entries: list[Json]) -> bool:
    """False for the open round, and true for a saved one that holds these entries. Anything else is refused."""
    if not 1 <= number <= now.number:
        raise refusals.out_of_turn(now.number)
    if number < now.number:
        if any(entry not in now.current.document["rounds"][number - 1]["entries"] for entry in entries):
            raise rounds.RoundClashError(number)
        return True
    if now.current.match.finished:
        raise refusals.match_finished()
    return False


def _playing(now: OpenRound, name: str) -> Player:
    player = next((player for player in now.playing if player.name_key == name_key(name)), None)
    if player is None or player not in now.known:
        raise RefusalError("not_playing", _("%(name)s is not in this round.") % {"name": name})
    return player


def _store(now: OpenRound, player: Player, entry: Json, wild: str, *, by_scorekeeper: bool) -> None:
    now.foresee(entry, wild)
    draft = now.drafts.setdefault(player.pk, Draft(table=now.table, player=player))
    draft.entry = {field: value for field, value in entry.items() if field != "player"}
    draft.wild, draft.by_scorekeeper = wild, by_scorekeeper
    draft.save()


def _save_if_all_fit(now: OpenRound, author: User | None) -> None:
    if not now.missing and not now.look_ahead().misfit:
        rounds.save(now.current.match, author, now.number, now.around(now.entries, now.wild))
