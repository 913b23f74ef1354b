"""A list of actions that is too long to build."""

import operator
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import TypeVar, overload

A = TypeVar("A")

_SHOWN = 4
MAX_LENGTH = 2**31 - 1
"""The most that `len` can give on a 32-bit Python, such as Pyodide."""


class LazyActions(Sequence[A]):
    """A sequence that makes each action on demand. `len`, indexing and `in` are fast.

    `len` is capped at `MAX_LENGTH` on every machine, so that a seeded random choice is the same
    everywhere. `size` is the true count, and indexing, `in` and iterating reach every action.
    """

    __slots__ = ("_length",)
    _length: int

    @property
    def size(self) -> int:
        return self._length

    @abstractmethod
    def _at(self, index: int) -> A:
        """The action at an index that is in range."""

    @abstractmethod
    def _find(self, action: object) -> int | None:
        """The index of `action`, if it is here."""

    def __len__(self) -> int:
        return self._length if self._length < MAX_LENGTH else MAX_LENGTH

    @overload
    def __getitem__(self, index: int) -> A: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[A]: ...
    def __getitem__(self, index: int | slice) -> A | Sequence[A]:
        if type(index) is int and 0 <= index < self._length:
            return self._at(index)
        if isinstance(index, slice):
            return tuple(map(self._at, range(self._length)[index]))
        if not -self._length <= index < self._length:
            raise IndexError("action index out of range")
        return self._at(operator.index(index) % self._length)

    def __iter__(self) -> Iterator[A]:
        return map(self._at, range(self._length))

    def __reversed__(self) -> Iterator[A]:
        return map(self._at, range(self._length - 1, -1, -1))

    def __contains__(self, action: object) -> bool:
        return self._find(action) is not None

    def index(self, value: object, start: int = 0, stop: int | None = None) -> int:
        found = self._find(value)
        if found is None or found not in range(self._length)[start:stop]:
            raise ValueError(f"{value!r} is not among these actions")
        return found

    def count(self, value: object) -> int:
        return int(value in self)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, LazyActions | tuple):
            return NotImplemented
        size = other.size if isinstance(other, LazyActions) else len(other)
        return self._length == size and all(map(operator.eq, self, other))

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        shown = ", ".join(map(repr, self[:_SHOWN]))
        return f"<{self._length:,} actions: {shown}{', ...' if self._length > _SHOWN else ''}>"
