"""How a state is copied cheaply: into a mutable draft, which then becomes the next state.

A `State` and its `Draft` have the same slots. Rule code rebinds the fields of a draft that nobody
else can see, and freezing it only changes its class.
"""

from collections.abc import Callable
from typing import Any, Final, ParamSpec, Protocol, cast

import attrs

from monopol_rules.core.immutable import Immutable, recently_used

P = ParamSpec("P")


class Tell(Protocol):
    def __call__(self, kind: Callable[P, object], /, *args: P.args, **kwargs: P.kwargs) -> None: ...


class StateOrDraft(Immutable):
    """The base of a game's fields. These slots are not fields."""

    __slots__ = ("_tell", "_to_act")

    _to_act: tuple[int, ...]
    """Whom the state waits for, if the referee made it, and otherwise empty."""

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "_to_act", ())

    def __reduce__(self) -> tuple[Any, ...]:
        # By position, so a new field goes last, with a default for the pickles that lack it.
        return type(self), attrs.astuple(cast("Any", self), recurse=False)


TELL: Final[Tell] = vars(StateOrDraft)["_tell"]
"""A draft's `tell(Paid, 0, 1, ...)` reports an event, which is made only if someone listens."""


def ignore_event(kind: Any, a: Any = 0, b: Any = 0, c: Any = 0, d: Any = 0, e: Any = 0, /) -> None:
    """The `tell` of a draft whose events nobody asked for. `*args` would be slower."""


def teller(events: list[Any]) -> Callable[..., None]:
    """The `tell` that adds to `events`. Equal events are shared, which keeps a long feed small."""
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
    """A class with the slots of the `Immutable` class `frozen`, for values that each move makes.

    Fill an instance in, and set its `__class__` to `frozen`: a frozen `__init__` is much slower.
    """
    slots = tuple(attrs.fields_dict(frozen))
    return type(f"Unfrozen{frozen.__name__}", (frozen.__base__,), {"__slots__": slots})
