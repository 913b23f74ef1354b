"""Building blocks for values that never change."""

from collections.abc import Callable
from typing import Any, NoReturn, Self, TypeVar, cast

import attrs

K = TypeVar("K")
T = TypeVar("T")


class Immutable:
    """A value that is its own copy."""

    __slots__ = ("__weakref__",)

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self


class EngineMade(Immutable):
    """A view or a menu. One from an engine knows its game, and needs no check before it is sent."""

    __slots__ = ("_game",)


class Growing(Immutable):
    """An attrs class that may gain fields: those that an old pickle lacks get their defaults.

    Declare it with `getstate_setstate=False`, or attrs writes these methods over.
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
    """`items` with `item` at `index`."""
    changed = [*items]
    changed[index] = item
    return tuple(changed)


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """`items` less the first one that equals `item`."""
    changed = [*items]
    changed.remove(item)
    return tuple(changed)
