"""Starting, finishing, correcting, deleting and restoring a match."""

import hashlib
import json
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from scoring.match import Document, Stakes
from scoring.names import name_key
from scoring.reading import read
from tracker.common import Json, dates, live_version
from tracker.common.errors import ConflictError, RefusalError
from tracker.common.locks import lock_group
from tracker.groups.roster import Roster
from tracker.matches import edits, history, rounds, saving
from tracker.matches.next_round import NextRound
from tracker.matches.queries import running
from tracker.matches.saving import ATTEMPTS, RaceError, StaleVersionError, change, checked_transaction, revise
from tracker.matches.scored import Scored, scored, scored_all
from tracker.models.groups import Group
from tracker.models.matches import Match, Receipt
from tracker.models.players import Player
from tracker.models.users import User
from tracker.rules.rulebooks import Rulebook
from tracker.stats import actions as stats_actions

# An empty match that was started longer ago is not the one that another phone at this table has just started.
SAME_SITTING = timedelta(hours=3)


def add(
    group: Group,
    author: User | None,
    document: Document,
    *,
    played_at: date | datetime | None = None,
    key: str | None = None,
    sent: Json | None = None,
    may_add_players: bool = True,
    planned: Sequence[Player] = (),
    **details: Any,
) -> Scored:
    """Stores a new match. A repeat with the same `key` stores nothing and gives the same match.

    A repeat is known by the JSON from which the document was read, if that is given as `sent`.
    """
    receipt = None
    if key and author:
        request = _digest(
            sent or document.model_dump(mode="json", exclude_unset=True), played_at, may_add_players, details
        )
        receipt = Receipt(group=group, user=author, key=_digest(key), digest=request)

    for _attempt in range(ATTEMPTS):
        if receipt and (earlier := _made_before(receipt)):
            return earlier
        match = Match(group=group, entered_by=author, played_at=dates.moment(group, played_at), **details)
        match.entered_at = dates.next_entered_at()
        roster = Roster(group, only=document.players, may_add=may_add_players, planned=planned)
        with suppress(RaceError):
            return _store(saving.prepare(match, document, roster), roster, receipt)
    raise StaleVersionError


def play_again(match: Match, author: User | None, key: str | None = None) -> Scored:
    """Starts a match under the same rules, for those still at the table. A second phone gets the same match."""
    last = scored(match)
    left = {standing.player for standing in last.sheet.standings if standing.state == "left"}
    players = tuple(name for name in last.by_name if name not in left)
    # House rules as they are today, since the match is shown under their name.
    house = match.rules_name and match.group.house_rules.filter(variant=match.variant, name=match.rules_name).first()
    book = Rulebook.of(house or match)
    document = Document(variant=match.variant, preset=book.preset, rules=book.changes, players=players)
    if match.group.plays_for_stakes and (stakes := _unsplit(last.document.stakes)):
        document = document.model_copy(update={"stakes": stakes})
    alike = running(match.group).filter(round_count=0, variant=match.variant, entered_at__gt=match.entered_at)
    lately = alike.filter(played_at__gt=timezone.now() - SAME_SITTING)
    waiting = (each for each in scored_all(lately[:20]) if _has_setup(each.document, document))
    following = next(waiting, None) or add(match.group, author, document, key=key, rules_name=match.rules_name)
    live_version.move_to_next_match(match, following.match)
    return following


def replace(
    match: Match,
    author: User | None,
    document: Document | None = None,
    *,
    version: int | None = None,
    played_at: date | datetime | None = None,
    **details: Any,
) -> Scored:
    """Changes the document, the date or other details. What is not given stays."""

    def edit(current: Scored) -> Scored:
        # The same day again keeps the hour, and with it the order of the evening's matches.
        moved = played_at not in (None, match.played_on, match.played_at)
        when: dict[str, Any] = {"played_at": dates.moment(match.group, played_at)} if moved else {}
        return revise(current, author, document or current.document, **when, **details)

    return change(scored(match), edit, version)


def replace_or_add(
    current: Scored, author: User | None, document: Document, *, version: int, played_at: date | None = None
) -> Scored:
    """Like `replace`, but a match that was only planned is stored now."""
    match = current.match
    if not match.is_planned:
        return replace(match, author, document, version=version, played_at=played_at)
    if Match.with_hidden.filter(pk=match.pk).exists():
        raise ConflictError("already_saved", _("This match is saved already. Open it to correct its scores."))
    day = played_at or match.played_on
    return add(
        match.group, author, document, played_at=day, planned=current.players, id=match.pk, rules_name=match.rules_name
    )


def add_player(coming: NextRound, player: Player, author: User | None) -> None:
    """Seats a latecomer: from the start if no round is saved, or else from the coming round on."""
    current = coming.current
    if current.match.finished:
        raise ConflictError("match_finished", _("Start the next match, and then let them in."))
    staying = [name for name in coming.leaves if name_key(name) != player.name_key]
    if staying != coming.leaves:
        rounds.note_joins_and_leaves(coming, coming.joins, staying)
    elif current.rounds:
        rounds.note_joins_and_leaves(coming, [*coming.joins, player.name], coming.leaves)
    else:
        replace(current.match, author, edits.with_players(current.document, [*current.by_name], [player.name]))


def finish(match: Match, author: User | None) -> Scored:
    def edit(current: Scored) -> Scored:
        if match.finished:
            return current
        if not current.rounds:
            raise RefusalError("no_rounds", _("A match needs a round before it can be finished."))
        return revise(current, author, current.document.changed(finished=True))

    return change(scored(match), edit)


def reopen(match: Match, author: User | None) -> Scored:
    def edit(current: Scored) -> Scored:
        if match.result is not None:
            raise rounds.result_only()
        if current.sheet.ended_by_rules:
            detail = _("The rules ended this match. To play on, change its rules or remove its last round.")
            raise RefusalError("ended_by_rules", detail)
        # A pot is only split once the table has stopped.
        document = current.document.changed(finished=False, stakes=_unsplit(current.document.stakes))
        return revise(current, author, document)

    return change(scored(match), edit)


def delete(match: Match, author: User | None) -> Scored:
    return replace(match, author, deleted=True)


def bring_back(match: Match, author: User | None) -> Scored:
    return replace(match, author, deleted=False)


def restore(match: Match, author: User | None, number: int, *, version: int | None = None) -> Scored:
    """Makes an earlier version the newest. Nothing leaves the history."""

    def edit(current: Scored) -> Scored:
        wanted = next((each for each in history.versions(current) if each.number == number), None)
        if wanted is None:
            raise RefusalError("no_such_version", _("This match has no version %(number)d.") % {"number": number})
        then = wanted.scored(Player.objects.filter(group=match.group, pk__in=wanted.scored().player_ids))
        details = {field: getattr(then.match, field) for field in history.DETAILS}
        return revise(current, author, then.document, restores=number, **details)

    return change(scored(match), edit, version)


@transaction.atomic
def erase(match: Match) -> None:
    """Removes a deleted match for good, with its history, its payments and the links to it."""
    lock_group(match.group_id)
    if not Match.objects.filter(pk=match.pk, deleted=True).exists():
        raise ConflictError("not_deleted", _("Only a deleted match can be erased."))
    match.group.links.filter(subject=match.pk).delete()
    Match.with_hidden.filter(pk=match.pk).delete()


def _store(new: Scored, roster: Roster, receipt: Receipt | None) -> Scored:
    new.match.finished_at = new.match.updated_at if new.match.finished else None
    with checked_transaction(new.match.group):
        roster.save()
        saving.insert([new])
        if receipt:
            receipt.match = new.match
            receipt.save()
        stats_actions.record_match(new.match, new.sheet, new.player_ids)
    return new


def _made_before(receipt: Receipt) -> Scored | None:
    """The match that an earlier request with this key made, if any."""
    earlier = Receipt.objects.filter(group=receipt.group, user=receipt.user_id, key=receipt.key).first()
    if earlier is None:
        return None
    if earlier.digest != receipt.digest:
        raise ConflictError("key_reused", _("This request was already used to save a different match."))
    return scored(earlier.match)


def _has_setup(document: Document, wanted: Document) -> bool:
    """Whether a match has these rules and players, and these stakes if any are wanted."""
    is_alike = (document.preset, document.rules, document.players) == (wanted.preset, wanted.rules, wanted.players)
    return is_alike and wanted.stakes in (None, document.stakes)


def _unsplit(stakes: Stakes | None) -> Stakes | None:
    return stakes and read(Stakes, stakes.model_dump(exclude={"split"}, exclude_none=True))


def _digest(*request: object) -> str:
    return hashlib.sha256(json.dumps(request, sort_keys=True, default=str).encode()).hexdigest()
