"""How a state is copied cheaply: into a mutable draft, which then becomes the next state.

A `State` and its `Draft` have the same slots. The rules assign to the fields of a draft that nobody
else can see, and freezing the draft only changes its class.
"""

from collections.abc import Callable
from typing import Any, Final, ParamSpec, Protocol, cast

import attrs

from monopol_rules.core.immutable import Immutable, recently_used

P = ParamSpec("P")


class Tell(Protocol):
    def __call__(self, kind: Callable[P, object], /, *args: P.args, **kwargs: P.kwargs) -> None: ...


class StateOrDraft(Immutable):
    """The base class of a game's state and draft. Its own slots are not attrs fields."""

    __slots__ = ("_tell", "_to_act")

    _to_act: tuple[int, ...]
    """The seats to act, cached by the referee. It is empty in a state that was made elsewhere."""

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "_to_act", ())

    def __reduce__(self) -> tuple[Any, ...]:
        # Pickled by position. A new field must go last, with a default for older pickles.
        return type(self), attrs.astuple(cast("Any", self), recurse=False)


TELL: Final[Tell] = vars(StateOrDraft)["_tell"]
"""`draft.tell(Paid, 0, 1, ...)` reports an event. The object is made only if events are wanted."""


def ignore_event(kind: Any, a: Any = 0, b: Any = 0, c: Any = 0, d: Any = 0, e: Any = 0, /) -> None:
    """The `tell` of a draft whose events nobody asked for. `*args` would be slower."""


def teller(events: list[Any]) -> Callable[..., None]:
    """A `tell` that appends to `events`. Equal events share one object, to save memory."""
    return lambda *event: events.append(recently_used(*event))


def copier(draft_type: type) -> Callable[[Any, Any], Any]:
    """A function that makes a draft of a state.

    It is generated, as attrs generates `__init__`: a loop over the fields is much slower.
    """
    lines = [f"draft.{name} = state.{name}" for name in attrs.fields_dict(draft_type)]
    body = "; ".join(["draft = new(Draft)", *lines, "draft.tell = tell", "return draft"])
    scope: dict[str, Any] = {"new": object.__new__, "Draft": draft_type}
    exec(f"def thaw(state, tell): {body}", scope)
    thaw: Callable[[Any, Any], Any] = scope["thaw"]
    return thaw


def unfrozen(frozen: Any) -> Callable[[], Any]:
    """A mutable twin of the `Immutable` class `frozen`, for values that are made on every move.

    Fill in an instance, then set its `__class__` to `frozen`. This is much faster than a frozen
    `__init__`.
    """
    slots = tuple(attrs.fields_dict(frozen))
    return type(f"Unfrozen{frozen.__name__}", (frozen.__base__,), {"__slots__": slots})
