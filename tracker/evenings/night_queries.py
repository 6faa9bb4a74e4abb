"""Finding club nights, and a night's state: who is here, the tables of each rotation, and the standings."""

import hashlib
from dataclasses import dataclass
from datetime import timedelta
from itertools import groupby
from typing import NamedTuple

from django.db.models import CharField, F, OuterRef, Prefetch, QuerySet, Subquery, Sum, Value
from django.db.models.functions import Coalesce, Concat
from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from scoring import ScoringError
from scoring.draw import table_sizes
from scoring.game import Game
from scoring.games import find_game
from scoring.names import name_key
from scoring.rules import Rules
from tracker.common import access
from tracker.evenings.queries import Evening, Standings, standings_of
from tracker.groups.queries import fills_two_tables, todays_names
from tracker.models.evenings import Attendee, Night, NightTable
from tracker.models.groups import Group, Role
from tracker.models.matches import Match, Seat
from tracker.models.players import Player

MOST_UNDER_WAY = 5


class Rotation(NamedTuple):
    """One draw of tables, which all play at the same time."""

    number: int
    tables: list[NightTable]


@dataclass
class NightState:
    """A club night as it stands. It caches what it reads, so make a new one after a change."""

    night: Night

    @property
    def game(self) -> Game:
        return find_game(self.night.variant)

    @property
    def rules(self) -> Rules:
        return self.game.rules(self.night.preset, self.night.rules)

    @property
    def game_title(self) -> str:
        return self.game.title_of(self.rules) or _(self.game.title)

    @cached_property
    def attendees(self) -> list[Attendee]:
        """With whoever was given a seat on a table's own page. Until the next change, their row is not stored."""
        attendees = {each.player: each for each in self.night.attendees.select_related("player")}
        for number, tables in self.rotations:
            for player in (player for table in tables for player in players_at(table)):
                attendee = attendees.setdefault(player, Attendee(night=self.night, player=player))
                if attendee.left_in is not None and attendee.left_in < number:
                    attendee.present = True
        return sorted(attendees.values(), key=lambda attendee: attendee.player.name_key)

    @cached_property
    def gone_home(self) -> set[Player]:
        return set() if self.finished else {attendee.player for attendee in self.attendees if not attendee.present}

    @property
    def present(self) -> list[Player]:
        return [attendee.player for attendee in self.attendees if attendee.present]

    @cached_property
    def rotations(self) -> list[Rotation]:
        """The rotations drawn so far, less the tables whose match was deleted.

        Each match carries its seats as `placed`, best place first.
        """
        seats = Seat.objects.select_related("player").order_by("place", "number")
        tables = self.night.tables.select_related("match").prefetch_related(Prefetch("match__seats", seats, "placed"))
        return [
            Rotation(number, [_with_those_joining(table) for table in its_tables if not table.match.deleted])
            for number, its_tables in groupby(tables, lambda table: table.rotation)
        ]

    @property
    def drawn(self) -> int:
        """The number of the latest rotation, or 0 before the first draw."""
        return self.rotations[-1].number if self.rotations else 0

    @property
    def tables(self) -> list[NightTable]:
        """The tables of the latest rotation."""
        return self.rotations[-1].tables if self.rotations else []

    @property
    def playing(self) -> list[NightTable]:
        """The unfinished tables of any rotation, since an earlier match can be reopened."""
        return [table for rotation in self.rotations for table in rotation.tables if not table.match.finished]

    @property
    def not_started(self) -> list[NightTable]:
        """The tables of the latest rotation that have no scores yet."""
        return [table for table in self.tables if not table.match.round_count and not table.match.finished]

    @property
    def waiting(self) -> list[Player]:
        """Those who are here and have no table in the latest rotation."""
        seated = {player for table in self.tables for player in players_at(table)}
        return [player for player in self.present if player not in seated]

    @property
    def with_a_free_seat(self) -> list[NightTable]:
        """The tables in play that are short of the usual size, or if there are none, those that the game lets grow."""
        playing = [table for table in self.tables if not table.match.finished]
        roomy = [table for table in playing if len(players_at(table)) < self.game.most_players(self.rules)]
        return [table for table in roomy if len(players_at(table)) < self.night.table_size] or roomy

    @property
    def finished(self) -> bool:
        return self.drawn >= self.night.rotations and not self.playing

    @property
    def progress(self) -> str:
        if self.finished:
            return _("Final standings")
        if not self.drawn:
            return _("The tables have not been drawn yet")
        return _("Rotation %(number)d of %(rotations)d") % {"number": self.drawn, "rotations": self.night.rotations}

    @property
    def headline(self) -> str:
        return self.standings.headline(self.finished)

    @property
    def sizes(self) -> list[int]:
        """The sizes of the tables that a draw would make now. Empty if too few are here."""
        try:
            return table_sizes(len(self.present), self.game, self.night.table_size, self.rules)
        except ScoringError:
            return []

    @property
    def evening(self) -> Evening | None:
        first = next((table.match for rotation in self.rotations for table in rotation.tables), None)
        return Evening.at(self.night.group, first.played_at) if first else None

    @cached_property
    def standings(self) -> Standings:
        return standings_of(self.night.group, Match.objects.filter(night_table__night=self.night))

    def attendee_on(self, phone: str) -> Attendee | None:
        return next((attendee for attendee in self.attendees if phone and attendee.phone == phone), None)

    def table_of(self, player: Player) -> NightTable | None:
        return next((table for table in self.tables if player in players_at(table)), None)

    @property
    def seating(self) -> str:
        """A digest of who sits where, which changes whenever anyone changes seats."""
        return hashlib.sha256(repr(self.seatings()).encode()).hexdigest()[:12]

    def seatings(self) -> list[list[list[str]]]:
        """The player ids at each table of each rotation."""
        return [[[each.pk for each in players_at(table)] for table in tables] for _number, tables in self.rotations]


def players_at(table: NightTable) -> list[Player]:
    """The players at a table of `NightState.rotations`, in seat order, and then those who join its coming round."""
    seats: list[Seat] = table.match.placed  # type: ignore[attr-defined]
    return [seat.player for seat in sorted(seats, key=lambda seat: seat.number)] + joining(table)


def joining(table: NightTable) -> list[Player]:
    """Latecomers who have no saved round at this table yet."""
    return table.joining  # type: ignore[attr-defined, no-any-return]


def _with_those_joining(table: NightTable) -> NightTable:
    match = table.match
    keys = [name_key(name) for name in todays_names(match.group_id, match.joins)] if match.joins else []
    players = Player.objects.filter(group=match.group_id, name_key__in=keys).exclude(seats__match=match)
    table.joining = list(players.order_by("name_key")) if keys and not match.finished else []  # type: ignore[attr-defined]
    return table


def _with_stamps() -> QuerySet[Night]:
    """All nights, each with a `stamp` that changes with the night and with every score. Polls compare it."""
    scores = NightTable.objects.filter(night=OuterRef("pk")).order_by().values("night")
    versions = Coalesce(Subquery(scores.annotate(all=Sum("match__version")).values("all")), 0)
    return Night.objects.annotate(stamp=Concat(F("version"), Value("-"), versions, output_field=CharField()))


def find(user: access.Visitor, night_id: str, needs: Role = Role.VIEWER) -> Night:
    return access.find(_with_stamps(), user, night_id, needs)


def night_table_of(match: Match) -> NightTable | None:
    return NightTable.objects.select_related("night").filter(match=match).first()


def night_for_room(secret: str) -> Night | None:
    """The night whose room link has this secret."""
    return _with_stamps().select_related("group").filter(secret=secret).first()


def nights_of(group: Group) -> QuerySet[Night]:
    return _with_stamps().filter(group=group).select_related("group").order_by("-created_at", "id")


def suits_club_nights(group: Group) -> bool:
    """Whether pages offer club nights. Any group can start one from its list of evenings."""
    return fills_two_tables(group) or group.nights.exists()


def under_way(group: Group) -> list[NightState]:
    """Today's and yesterday's club nights that are not finished."""
    recent = nights_of(group).filter(day__gte=group.today() - timedelta(days=1))[:MOST_UNDER_WAY]
    return [state for night in recent if not (state := NightState(night)).finished]


def nights_in(evening: Evening) -> QuerySet[Night]:
    tables = NightTable.objects.filter(match__in=evening.matches.order_by())
    return nights_of(evening.group).filter(pk__in=tables.values("night"))
