"""Plain SQL, for what every save runs and for long writes. The ORM takes far longer to build it than to run it."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import AutoField, Model
from django.utils import timezone

Thing = TypeVar("Thing", bound=Model)


def select(model: type[Thing], where: str, *values: Any) -> list[Thing]:
    """Hidden rows too: no manager filters these."""
    return [thing for (thing,) in select_joined([model], f"FROM {model._meta.db_table} WHERE {where}", *values)]


def select_joined(models: Sequence[type[Model]], source: str, *values: Any) -> list[tuple[Any, ...]]:
    """One of each model for every row of `source`, which starts with FROM and gives their tables no other names."""
    columns = [column for model in models for column in _columns_of(model)]
    names = ", ".join(f'{column.alias}."{column.target.column}"' for column in columns)
    found = rows(f"SELECT {names} {source}", *values)
    return [tuple(_instance(model, cells) for model in models) for cells in map(iter, found)]


def _columns_of(model: type[Model]) -> list[Any]:
    return [field.cached_col for field in model._meta.concrete_fields]


def _instance(model: type[Thing], cells: Iterator[Any]) -> Thing:
    """Takes as many cells as the model has columns."""
    database, values = connections[DEFAULT_DB_ALIAS], {}
    for column in _columns_of(model):
        value = next(cells)
        for convert in database.ops.get_db_converters(column) + column.get_db_converters(database):
            value = convert(value, column, database)
        values[column.target.attname] = value
    return model.from_db(DEFAULT_DB_ALIAS, list(values), list(values.values()))


def rows(statement: str, *values: Any) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(statement, values)
        return list(cursor.fetchall())


def run(statement: str, *values: Any) -> int:
    """Returns how many rows changed."""
    with connection.cursor() as cursor:
        cursor.execute(statement, values)
        return int(cursor.rowcount)


def run_for_each(statement: str, values: Sequence[Sequence[Any]]) -> None:
    if values:
        with connection.cursor() as cursor:
            cursor.executemany(statement, values)


def insert(model: type[Model], columns: Sequence[str], values: Sequence[Sequence[Any]]) -> None:
    run_for_each(insertion(model, columns), values)


def insertion(model: type[Model], columns: Sequence[str]) -> str:
    return f"INSERT INTO {model._meta.db_table} ({', '.join(columns)}) VALUES ({slots(columns)})"


def slots(values: Collection[object]) -> str:
    return ", ".join(["%s"] * len(values))


def now() -> Any:
    """The time, as the database stores it."""
    return connection.ops.adapt_datetimefield_value(timezone.now())


class Writes:
    """Statements that are built before a transaction, so that it is spent on running them alone."""

    def __init__(self) -> None:
        self._planned: list[tuple[str, Sequence[Sequence[Any]]]] = []

    def add(self, statement: str, values: Sequence[Sequence[Any]]) -> None:
        self._planned.append((statement, values))

    def insert(self, things: Sequence[Model]) -> None:
        """Of one model."""
        if things:
            names = [field.name for field in things[0]._meta.concrete_fields if not isinstance(field, AutoField)]
            self.add(insertion(type(things[0]), _columns(things[0], names)), _values(things, names))

    def update(self, things: Sequence[Model], names: Sequence[str]) -> None:
        """Of one model, whose key is `id`."""
        if things:
            columns = ", ".join(f"{column} = %s" for column in _columns(things[0], names))
            self.add(f"UPDATE {things[0]._meta.db_table} SET {columns} WHERE id = %s", _values(things, [*names, "id"]))

    def run(self) -> None:
        for statement, values in self._planned:
            run_for_each(statement, values)


def _columns(thing: Any, names: Sequence[str]) -> list[str]:
    return [connection.ops.quote_name(thing._meta.get_field(name).column) for name in names]


def _values(things: Sequence[Any], names: Sequence[str]) -> list[list[Any]]:
    fields, database = [things[0]._meta.get_field(name) for name in names], connections[DEFAULT_DB_ALIAS]
    return [[field.get_db_prep_save(getattr(thing, field.attname), database) for field in fields] for thing in things]
