"""Values that never change, and caches that share them."""

import operator
from collections.abc import Callable
from functools import cache, lru_cache
from importlib import import_module
from typing import Any, NoReturn, Protocol, Self, TypeVar, cast

import attrs

A = TypeVar("A")
K = TypeVar("K")
T = TypeVar("T")


class Immutable:
    """A value that never changes, so copying it returns the same object."""

    __slots__ = ("__weakref__",)

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self


class EngineMade(Immutable):
    """A view or a menu. If an engine made it, it knows its game and is saved without a check."""

    __slots__ = ("_game",)


class Pictured(Immutable):
    """A view, which a notebook shows as its picture."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        # By name, since `text` is a higher layer, and only a notebook needs it here.
        return str(import_module("monopol_rules.text").render_svg(self))


class Growing(Immutable):
    """An attrs class that may gain fields. Fields that an old pickle lacks get their defaults.

    Declare it with `getstate_setstate=False`, or attrs will overwrite these methods.
    """

    __slots__ = ()

    def __getstate__(self) -> dict[str, Any]:
        return attrs.asdict(cast("Any", self), recurse=False)

    def __setstate__(self, fields: dict[str, Any]) -> None:
        type(self).__init__(self, **fields)


class FrozenDict(dict[K, T]):
    """A `dict` that cannot be changed, and so can be hashed."""

    __slots__ = ()

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[Callable[..., Self], tuple[dict[K, T]]]:
        return type(self), (dict(self),)

    def _refuse(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise TypeError("this mapping cannot be changed; copy it with dict() first")

    __setitem__ = __delitem__ = __ior__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """A copy of `items` with `item` at `index`."""
    changed = [*items]
    changed[index] = item
    return tuple(changed)


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """A copy of `items` without the first one that equals `item`."""
    changed = [*items]
    changed.remove(item)
    return tuple(changed)


MOST_SEATS = 6


def by_seat(make: Callable[[int], A]) -> tuple[A, ...]:
    """`make(seat)` for every possible seat. Indexing this is faster than calling `reused`."""
    return tuple(map(make, range(MOST_SEATS)))


class _Reuse(Protocol):
    def __call__(self, kind: Callable[..., A], /, *arguments: Any) -> A: ...


reused: _Reuse = cache(operator.call)
"""`reused(Roll, 2)` is a cached `Roll(2)`. Looking it up is faster than making it.

The cache has no size limit, so use it only for arguments with few values, such as seats and cards.
"""

recently_used: _Reuse = lru_cache(maxsize=16384)(operator.call)
"""Like `reused`, but with a size limit, for arguments such as coins. It is a bit slower."""


def by_identity(make: Callable[[Any], A]) -> Callable[[Any], A]:
    """Cache by `id`, for a value that is slow to hash. States share their unchanged fields."""
    made: dict[int, tuple[Any, A]] = {}

    def cached(value: Any) -> A:
        found = made.get(id(value))
        if found is None:
            if len(made) >= 4096:
                made.clear()
            # Keep a reference, so that the id is not reused.
            found = made[id(value)] = (value, make(value))
        return found[1]

    return cached
