"""Naming, changing and locking seasons."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from pydantic import AwareDatetime, BaseModel, ValidationError

from scoring.names import name_key
from scoring.stats.season_tables import Table
from tracker.actions import rebuild, tail
from tracker.actions.season_settings import CarriedTotals, read_settings
from tracker.errors import ConflictError, RefusalError
from tracker.models.groups import Group
from tracker.models.players import Player
from tracker.models.seasons import Season
from tracker.queries import results
from tracker.queries.checkpoints import of_season
from tracker.queries.season_tables import TABLES, live_tables
from tracker.queries.seasons import settings_of, with_players
from tracker.queries.statistics import Statistics

MOST_SEASONS = 200


@transaction.atomic
def save_season(group: Group, given: object, season: Season | None = None) -> Season:
    """Adds a season, or replaces the settings of one. A calendar year gets a row once it has a rule of its own."""
    summary = tail.take_turn(group.pk)
    stored = group.seasons.filter(pk=season.pk).first() if season else None
    _refuse_if_locked(stored)
    saved = Season(group=group, **read_settings(given))
    if stored:
        saved.pk, saved._state.adding = stored.pk, False
    _check(saved)
    saved.carried = _of_known_players(saved, stored)
    saved.save()
    known = of_season(stored or Season.of_year(group, saved.first_day.year))
    # The matches behind the horizon reach a new checkpoint only through a rebuild.
    if of_season(saved).key != known.key and results.position_near(saved.first_day, -1) <= summary.horizon:
        rebuild.soon(summary)
    return saved


@transaction.atomic
def delete_season(season: Season) -> None:
    """Its matches stay."""
    tail.take_turn(season.group_id)
    _refuse_if_locked(Season.objects.filter(pk=season.pk).first())
    Season.objects.filter(pk=season.pk).delete()


@transaction.atomic
def lock(season: Season) -> Season:
    """Keeps the tables as they stand, whatever is corrected later."""
    group = season.group
    tail.take_turn(group.pk)
    season = group.seasons.filter(pk=season.pk).first() or save_season(group, settings_of(season))
    if season.locked_at:
        return season
    if not season.finished:
        raise RefusalError("season_running", _("A season can be locked once its last day has passed."))
    statistics = Statistics(group)
    if statistics.updating:
        raise ConflictError("updating", _("The statistics are being updated. Try again in a moment."))
    (figures,) = statistics.folds.all_stored([of_season(season)])
    return _keep(season, timezone.now(), live_tables(season, figures, statistics.players))


@transaction.atomic
def unlock(season: Season) -> Season:
    tail.take_turn(season.group_id)
    return _keep(season, None, [])


def replace_player(gone: Player, kept: Player) -> None:
    players = {key: key for key in Player.with_hidden.filter(group=kept.group_id).values_list("pk", flat=True)}
    for season in Season.objects.filter(group=kept.group_id):
        if theirs := season.carried.pop(gone.pk, None):
            own = season.carried.get(kept.pk, {})
            season.carried[kept.pk] = {total: count + own.get(total, 0) for total, count in theirs.items()}
        season.final_tables = with_players(season.final_tables, players | {gone.pk: kept.pk})
        season.save(update_fields=["carried", "final_tables"])


class _Exported(BaseModel, extra="allow"):
    name: str
    carried: dict[str, CarriedTotals] = {}
    locked_at: AwareDatetime | None = None
    final_tables: list[Table] = []


@transaction.atomic
def restore(group: Group, documents: Iterable[Mapping[str, Any]]) -> None:
    """Takes in what `queries.seasons.documents` gave out. A season that the group has by name stays as it is."""
    for document in documents:
        try:
            exported = _Exported.model_validate(document)
        except ValidationError:
            raise RefusalError("bad_season", _("A season in this file is damaged."), "seasons") from None
        if not group.seasons.filter(name_key=name_key(exported.name)).exists():
            _restore(group, exported)


def _restore(group: Group, exported: _Exported) -> None:
    known = dict(group.aliases.values_list("name_key", "player")) | dict(group.players.values_list("name_key", "pk"))
    names = [*exported.carried, *(line.player for table in exported.final_tables for line in table.lines)]
    ids = {name: known[name_key(name)] for name in names if name_key(name) in known}
    carried = {ids[name]: totals for name, totals in exported.carried.items() if name in ids}
    season = save_season(group, {**(exported.model_extra or {}), "name": exported.name, "carried": carried})
    if exported.locked_at:
        tables = with_players(TABLES.dump_python(exported.final_tables, mode="json"), ids)
        _keep(season, exported.locked_at, TABLES.validate_python(tables))


def _keep(season: Season, locked_at: datetime | None, tables: list[Table]) -> Season:
    season.locked_at, season.final_tables = locked_at, TABLES.dump_python(tables, mode="json")
    Season.objects.filter(pk=season.pk).update(locked_at=locked_at, final_tables=season.final_tables)
    return season


def _refuse_if_locked(season: Season | None) -> None:
    if season and season.locked_at:
        raise ConflictError("season_locked", _("This season is locked. Unlock it first."))


def _check(season: Season) -> None:
    season.name_key = name_key(season.name)
    others = Season.objects.filter(group=season.group).exclude(pk=season.pk)
    if others.filter(name_key=season.name_key).exists():
        raise RefusalError("name_taken", _("Another season has this name."), "name")
    if others.count() >= MOST_SEASONS:
        raise RefusalError("too_many_seasons", _("A group holds at most %(most)d seasons.") % {"most": MOST_SEASONS})


def _of_known_players(season: Season, stored: Season | None) -> dict[str, Any]:
    """The carried totals. Those of a player who was deleted since the last save are dropped, not refused."""
    known = set(Player.with_hidden.filter(group=season.group).values_list("pk", flat=True))
    if season.carried.keys() - known - set(stored.carried if stored else ()):
        raise RefusalError("unknown_player", _("This group has no such player."), "carried")
    return {player: totals for player, totals in season.carried.items() if player in known}
