"""What a phone keeps so that it can score without the server: players, rules, matches and the pages' parts.

It holds no notes and no payments. `static/js/pad/copies.js` stores it.
"""

import hashlib
import json
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from django.conf import settings
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from scoring.game import Game
from scoring.handover import MOST_ROUNDS, rules_as_data, state_as_data
from scoring.outcomes import SITS_OUT
from scoring.rules import Rules
from scoring.sheet import SheetRound
from tracker.common import Json
from tracker.groups.queries import players_of, usual_players
from tracker.matches import queries
from tracker.matches.scored import Scored, scored_all
from tracker.matches.web.pad_texts import texts
from tracker.matches.web.round_form import BlankRoundForm
from tracker.models.evenings import NightTable
from tracker.models.groups import Group
from tracker.models.players import Player
from tracker.models.users import User, digest
from tracker.rules.rulebooks import Rulebook, games_in_order, games_played

MOST_RUNNING = 30
# Their rules are offered for a new match, beside the presets and the house rules.
RECENT = 10
# A match's page shows no more at first.
LATEST_ROUNDS = 100


def of_match(user: User, current: Scored) -> Json:
    """Enough to carry on this one match. It is part of the match's page, so that an open page needs nothing more."""
    group = current.match.group
    return _common(user, group, [Rulebook.of(current.match)]) | {"matches": _matches([current])}


def of_group(user: User, group: Group) -> Json:
    """Everything for a group: also its players, the rules on offer, its running matches and its last one."""
    recent = list(queries.not_deleted(group)[:RECENT])
    last = next((match for match in recent if match.finished and match.result is None), None)
    matches = [*queries.running(group)[:MOST_RUNNING], *filter(None, [last])]
    games = games_in_order(games_played(group))
    offered = [
        *((Rulebook(game, preset, game.rules(preset)), "") for game in games for preset in game.presets),
        *((Rulebook.of(house), house.name) for house in group.house_rules.all()),
        *((Rulebook.of(match), match.rules_name) for match in recent),
    ]
    setups = [_offered_setup(book, name) for book, name in offered]
    books = [each for book, _name in offered for each in (book, book.for_larger_table) if each]
    data = _common(user, group, [*books, *map(Rulebook.of, matches)])
    data["group"] |= {
        "players": [
            _looks(player) | {"former": [alias.name for alias in player.aliases.all()], "archived": player.archived}
            for player in players_of(group).prefetch_related("aliases")
        ],
        "setups": [setup for index, setup in enumerate(setups) if setup not in setups[:index]],
        "lastSetup": _setup(Rulebook.of(recent[0]), recent[0].rules_name) if recent else setups[0],
        "lastPlayers": [player.name for player in usual_players(group, recent[0] if recent else None)],
    }
    return data | {"matches": _matches(scored_all(matches))}


def copy_of(current: Scored) -> Json:
    """The match with its rules, which may have changed since the phone last heard of it."""
    book = Rulebook.of(current.match)
    return {"matches": _matches([current]), "kits": {kit_key(book): _kit(book.game, book.rules, get_language())}}


def _common(user: User, group: Group, books: Iterable[Rulebook]) -> Json:
    by_key, language = {kit_key(book): book for book in books}, get_language()
    return {
        "account": account_key(user),
        "at": timezone.now().timestamp(),
        "site": {"version": settings.STATIC_URL, "language": language, **_parts(language)},
        "group": {"id": group.pk, "name": group.name, "timezone": group.timezone},
        "kits": {key: _kit(book.game, book.rules, language) for key, book in by_key.items()},
        "pickers": {book.game.name: _picker(book.game, language) for book in by_key.values()},
    }


def kit_key(book: Rulebook) -> str:
    """Names a game under one set of rules."""
    return hashlib.sha256(json.dumps([book.game.name, book.rules.as_dict()]).encode()).hexdigest()[:16]


def _setup(book: Rulebook, name: str) -> Json:
    """One choice of rules for a new match."""
    changes = ", ".join(book.changes_in_words)
    title = book.game.title_of(book.rules)
    return {
        "kit": kit_key(book),
        "game": _(book.game.title),
        "title": title or _(book.game.title),
        "label": name or title or (f"{book.preset_title} ({changes})" if changes else book.preset_title),
        "name": name,
        "document": {"variant": book.game.name, "preset": book.preset, "rules": book.changes},
    }


def _offered_setup(book: Rulebook, name: str) -> Json:
    """A setup, with the one that takes its place if more players are tapped than it seats."""
    larger = book.for_larger_table
    return _setup(book, name) | ({"larger": _setup(larger, "")} if larger else {})


def _looks(player: Player) -> Json:
    return {"id": player.pk, "name": player.name, "colour": player.colour, "initials": player.initials}


def _matches(matches: list[Scored]) -> list[Json]:
    at_club_night = set(NightTable.objects.filter(match__in=[each.match for each in matches]).values_list("match"))
    return [_match(each) | {"mayPlayAgain": (each.match.pk,) not in at_club_night} for each in matches]


def _match(current: Scored) -> Json:
    match, sheet = current.match, current.sheet
    stakes = current.document.stakes if match.group.plays_for_stakes else None
    return {
        "id": match.pk,
        "group": match.group_id,
        "at": timezone.now().timestamp(),
        "playedAt": match.played_at.timestamp() * 1000,
        "version": match.version,
        "setup": _setup(Rulebook.of(match), match.rules_name),
        "stakes": stakes and stakes.model_dump(exclude={"split"}, exclude_none=True),
        "looks": [_looks(player) for player in current.players],
        "state": state_as_data(sheet),
        "finished": match.finished,
        "joins": match.joins,
        "leaves": match.leaves,
        "rounds": [_round(round_) for round_ in sheet.rounds[-LATEST_ROUNDS:]],
    }


def _round(round_: SheetRound) -> Json:
    lines = [
        {"player": line.player, "score": line.score, "total": line.total, "won": line.won}
        | ({"satOut": True} if line.outcome == SITS_OUT.name else {})
        | ({"adjusted": True} if line.adjustments else {})
        for line in round_.lines
    ]
    return {"number": round_.number, "lines": lines}


@lru_cache(maxsize=128)
def _kit(game: Game, rules: Rules, language: str) -> Json:
    """The rules as data, with the ordinary entry form for them. `language` is the active one."""
    form = BlankRoundForm(game, rules)
    context = {"form": form, "scored": form.current, "match": form.current.match}
    announced = map(rules.announce_round, range(1, min(rules.rounds or 0, MOST_ROUNDS) + 1))
    return {
        "rules": rules_as_data(game, rules),
        "form": _rendered("matches/rounds/entry.html", context),
        "hasDealer": game.has_dealer,
        "announcements": [each and each.text.render(_) for each in announced],
    }


@lru_cache(maxsize=64)
def _picker(game: Game, language: str) -> str:
    return _rendered("parts/picker.html", {"game": game})


@lru_cache(maxsize=16)
def _parts(language: str) -> Json:
    seats = {"offered": [Player(pk="__seat__", name="__name__")], "players": {"value": ["usual"]}}
    return {"texts": texts(), "parts": _rendered("matches/pad/parts.html", {"seats": seats})}


def _rendered(template: str, context: dict[str, Any]) -> str:
    return " ".join(render_to_string(template, context).split())


def account_key(user: User) -> str:
    """Tells a phone whose data it holds. The number alone would fit another site at the same address too."""
    return digest(f"{user.pk} {user.date_joined.timestamp():.0f}")[:16]
