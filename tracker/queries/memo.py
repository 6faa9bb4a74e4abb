"""Remembers what was worked out for a group until its statistics change."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from threading import Lock
from typing import Any, TypeVar

Value = TypeVar("Value")

# In all, by weight.
CAPACITY = 32

_kept: OrderedDict[tuple[str, int, Hashable], tuple[Any, int]] = OrderedDict()
_lock = Lock()


def remembered(group_id: str, revision: int, what: Hashable, work_out: Callable[[], Value], weight: int = 1) -> Value:
    """Requests share the value, so nobody may change it."""
    key = (group_id, revision, what)
    with _lock:
        if key in _kept:
            _kept.move_to_end(key)
            known: Value = _kept[key][0]
            return known
    value = work_out()
    with _lock:
        for outdated in [old for old in _kept if old[0] == group_id and old[1] < revision]:
            del _kept[outdated]
        _kept[key] = value, weight
        while sum(held for _value, held in _kept.values()) > CAPACITY:
            _kept.popitem(last=False)
    return value


def forget() -> None:
    with _lock:
        _kept.clear()
