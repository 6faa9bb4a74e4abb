"""Opening and closing a live table, and the entries that wait at it. The last entry to come in saves the round."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import timedelta

from django.db import transaction
from django.http import Http404
from django.utils import timezone
from django.utils.translation import gettext as _

from scoring.match import Entry, Round, read_for
from scoring.names import name_key
from tracker.common import Json, live_version
from tracker.common.errors import ConflictError, RefusalError
from tracker.common.locks import lock_group, locked_group
from tracker.live.open_round import OpenRound, open_round, table_where
from tracker.live.queries import cache_open_round
from tracker.matches import rounds
from tracker.matches.rounds import note_joins_and_leaves, with_todays_names
from tracker.matches.scored import refresh
from tracker.models.matches import Match
from tracker.models.players import Player
from tracker.models.tables import Draft, Table
from tracker.models.users import User

# Long enough for a weekly game to keep its link.
IDLE_LIMIT = timedelta(days=14)


class OverruledError(ConflictError):
    def __init__(self) -> None:
        super().__init__("overruled", _("The scorekeeper has already entered something else for you."))


def seat_taken(name: str) -> ConflictError:
    detail = _("%(name)s is on another phone. The scorekeeper can free the seat.") % {"name": name}
    return ConflictError("seat_taken", detail)


def table_closed() -> ConflictError:
    return ConflictError("table_closed", _("This table is closed."))


@transaction.atomic
def open_table(match: Match, by: User | None = None, *, lobby: str = "", one_phone: bool = False) -> Table:
    """The match's live table, made if it has none. Once it closes, its phones go to the path `lobby`, if given."""
    lock_group(match.group_id)
    refresh(match)
    if table := Table.objects.filter(match=match).first():
        return table
    if match.finished:
        raise rounds.match_finished()
    return Table.objects.create(
        group_id=match.group_id,
        match=match,
        number=match.round_count + 1,
        opened_by=by,
        lobby=lobby,
        one_phone=one_phone,
    )


@transaction.atomic
def close_table(match: Match) -> None:
    """Deletes the match's live table, which revokes its link. Opening it again gives a new one."""
    lock_group(match.group_id)
    Table.objects.filter(match=match).delete()
    _set_last_round(match, None)


def close_idle_tables() -> None:
    idle = Table.objects.filter(active_at__lt=timezone.now() - IDLE_LIMIT)
    for group_id in set(idle.values_list("group", flat=True)):
        with suppress(Http404), locked_group(group_id):
            idle.filter(group=group_id).delete()


@contextmanager
def locked_table(table: Table, seen: OpenRound | None = None) -> Iterator[OpenRound]:
    """Locks the table for a change, and yields its open round. Raising its version makes screens redraw.

    All of a club's tables wait for this lock, so an open round that was `seen` is read again only if it has changed.
    """
    known = seen.copy_to_change() if seen else None
    with locked_group(table.group_id):
        if known and live_version.bump_if_unchanged(known.table):
            yield known
            return
        live_version.bump_of_match(table.match_id)
        locked = table_where("tracker_table.id = %s AND match_id = %s", table.pk, table.match_id)
        if locked is None:
            raise table_closed()
        yield open_round(locked)


def enter(
    table: Table,
    phone: str,
    match_id: str,
    number: int,
    entry: Entry | Json,
    wild: str = "",
    *,
    seen: OpenRound | None = None,
) -> None:
    """Stores a guest's entry for their own seat, whichever player it names. Sending it again changes nothing.

    An entry from the API comes as JSON, since it names no player and only the table knows whose it is.
    """
    with locked_table(table, seen) as this_round:
        player = this_round.player_at(phone)
        if player is None:
            raise ConflictError("not_seated", _("Tap your name."))
        _check_match(this_round, match_id)
        if dict(entry).get("adjust") is not None:
            raise RefusalError("scorekeeper_only", _("Only the scorekeeper gives a house penalty."), "adjust")
        own = read_for(player.name, Entry, dict(entry))
        if _is_saved(this_round, number, [own]):
            return
        earlier = this_round.drafts.get(player.pk)
        if earlier and earlier.by_scorekeeper:
            if not _holds([this_round.entries[player.name]] if player.name in this_round.entries else [], own):
                raise OverruledError
            return
        _store(this_round, _player_in_round(this_round, player.name), own, wild, by_scorekeeper=False)
        _save_if_all_fit(this_round, None)
        if this_round.missing:
            # The phone asks for the news at once.
            transaction.on_commit(lambda: cache_open_round(this_round))


def fill_in(table: Table, author: User | None, number: int, part: Round, *, finish: bool | None = None) -> None:
    """Stores part of a round from the scorekeeper. Guests cannot change it; joins or leaves that it omits stay.

    `finish` says whether the match ends with this round, whoever completes it.
    """
    with locked_table(table) as this_round:
        named = with_todays_names(this_round.current, part)
        if _is_saved(this_round, number, named.entries):
            return
        joins = named.joins if "joins" in part.model_fields_set else this_round.joins
        leaves = named.leaves if "leaves" in part.model_fields_set else this_round.leaves
        note_joins_and_leaves(this_round, joins, leaves)
        _store_part(this_round, author, named, finish)


def keep_score(table: Table, phone: str, match_id: str, number: int, part: Round, *, finish: bool) -> None:
    """Like `fill_in`, from the guest who keeps the score for the table. They do not change who plays."""
    with locked_table(table) as this_round:
        _check_one_phone(this_round, phone)
        _check_match(this_round, match_id)
        if not _is_saved(this_round, number, part.entries):
            # Now, while the form can still show what does not fit.
            entries = this_round.entries | {entry.player: entry for entry in part.entries}
            this_round.preview(entries.values(), part.wild or this_round.wild)
            _store_part(this_round, None, part, finish)


def note_guests_opening(table: Table, phone: str, match_id: str, number: int, points: int | None) -> None:
    with locked_table(table) as this_round:
        _check_one_phone(this_round, phone)
        _check_match(this_round, match_id)
        if number != this_round.number:
            raise rounds.out_of_turn(this_round.number)
        rounds.note_opening(this_round.current, points)


def one_phone_refused() -> ConflictError:
    return ConflictError("own_entry_only", _("At this table, each phone enters only its own score."))


def _check_one_phone(this_round: OpenRound, phone: str) -> None:
    if not (this_round.table.one_phone and this_round.player_at(phone)):
        raise one_phone_refused()


def _check_match(this_round: OpenRound, match_id: str) -> None:
    if match_id != this_round.table.match_id:
        raise ConflictError("match_over", _("That entry was for the match before this one."))


def _store_part(this_round: OpenRound, author: User | None, part: Round, finish: bool | None) -> None:
    if finish is not None:
        _set_last_round(this_round.current.match, this_round.number if finish else None)
    for entry in part.entries:
        _store(this_round, _player_in_round(this_round, entry.player), entry, part.wild or "", by_scorekeeper=True)
    _save_if_all_fit(this_round, author)


def _set_last_round(match: Match, number: int | None) -> None:
    if match.last_round != number:
        match.last_round = number
        Match.with_hidden.filter(pk=match.pk).update(last_round=number)


def _holds(stored: Sequence[Entry], entry: Entry) -> bool:
    """Whether the entry is among these, though the scorekeeper may have added a house penalty to it."""
    return entry in stored or entry in [each.model_copy(update={"adjust": None}) for each in stored]


def _is_saved(this_round: OpenRound, number: int, entries: Sequence[Entry]) -> bool:
    """False for the open round, and true for a saved one that holds these entries. Anything else is refused."""
    if not 1 <= number <= this_round.number:
        raise rounds.out_of_turn(this_round.number)
    if number < this_round.number:
        if any(not _holds(this_round.current.rounds[number - 1].entries, entry) for entry in entries):
            raise rounds.RoundClashError(number)
        return True
    if this_round.current.match.finished:
        raise rounds.match_finished()
    return False


def _player_in_round(this_round: OpenRound, name: str) -> Player:
    player = next((player for player in this_round.playing if player.name_key == name_key(name)), None)
    if player is None or player not in this_round.known:
        raise RefusalError("not_playing", _("%(name)s is not in this round.") % {"name": name})
    return player


def _store(this_round: OpenRound, player: Player, entry: Entry, wild: str, *, by_scorekeeper: bool) -> None:
    this_round.preview_entry(entry, wild)
    draft = this_round.drafts.setdefault(player.pk, Draft(table=this_round.table, player=player))
    draft.entry = entry.model_dump(mode="json", exclude={"player"}, exclude_defaults=True)
    draft.wild, draft.by_scorekeeper = wild, by_scorekeeper
    draft.save()


def _save_if_all_fit(this_round: OpenRound, author: User | None) -> None:
    if not this_round.missing and not this_round.check_entries().misfit:
        finish, round_ = this_round.is_last, this_round.with_entries(this_round.entries.values(), this_round.wild)
        rounds.save_round(this_round.current, author, this_round.number, round_, finish=finish)
