"""A game as agents play it: one seat at a time, and one id at a time."""

from typing import Any, Final

from monopol_rules.adapters.base import Encoding, Ids, read_id
from monopol_rules.arena import answer_order
from monopol_rules.core.errors import IllegalAction, InvalidArgument
from monopol_rules.core.immutable import Immutable
from monopol_rules.core.refusals import GAME_OVER
from monopol_rules.core.values import brief

FAIR: Final = "fair"
LOWEST: Final = "lowest"


def read_order(order: object) -> str:
    if not isinstance(order, str) or order not in (FAIR, LOWEST):
        raise InvalidArgument(f"order must be {FAIR!r} or {LOWEST!r}, not {brief(order)}")
    return order


def unstated_order(encoding: Encoding) -> str:
    """The order of a game that was saved without one, when the encoding decided it."""
    return LOWEST if encoding.version == 1 else FAIR


class Position(Immutable):
    """An engine's state, and the draft of the seat whose move it is.

    Where the rules ask several seats at once, `order` says who goes first. A draft never
    reaches the engine, so no view can show it. `seat` is `None` when the game is over.
    """

    def __init__(self, encoding: Encoding, state: Any, order: str, draft: Ids = ()) -> None:
        self.encoding = encoding
        self.state = state
        self.order = order
        self.draft = draft
        waiting = encoding.engine.to_act(state)
        if len(waiting) > 1 and order == FAIR:
            waiting = answer_order(state)
        self.seat = waiting[0] if waiting else None
        self._legal: list[int] | None = None

    def __setstate__(self, saved: dict[str, Any]) -> None:
        vars(self).update({"order": unstated_order(saved["encoding"]), **saved})

    def legal_ids(self) -> list[int]:
        """For a player's move. The list is shared: do not change it."""
        if self._legal is None:
            if self.seat is None:
                raise IllegalAction(GAME_OVER())
            self._legal = self.encoding._legal_ids(self.state, self.seat, self.draft)
        return self._legal

    def after(self, chosen: object) -> "Position":
        """The position after a player's id."""
        action = self.decode(chosen)
        if isinstance(action, Position):
            return action
        return Position(self.encoding, self.encoding.engine.apply(self.state, action), self.order)

    def decode(self, chosen: object) -> Any:
        """The action that a player's id completes, or else the position with a longer draft."""
        ids = (*self.draft, read_id(chosen, self.legal_ids()))
        assert self.seat is not None
        action = self.encoding._decode(self.state, self.seat, ids)
        if action is not None:
            return action
        drafting = Position.__new__(Position)
        vars(drafting).update(vars(self), draft=ids, _legal=None)
        return drafting

    def after_action(self, action: Any) -> tuple["Position", tuple[Any, ...]]:
        """The position after `action`, and the events that it caused."""
        state, events = self.encoding.engine.step(self.state, action)
        return Position(self.encoding, state, self.order), events

    def known_to(self, seat: int) -> tuple[Any, Ids]:
        """All that an observation may be made from: the seat's view, and its own draft."""
        return self.encoding.engine.view(self.state, seat), self.draft if seat == self.seat else ()

    def numbers(self, seat: int) -> bytearray:
        """The seat's observation, as the bytes of its 32-bit floats."""
        return self.encoding._observer.numbers(*self.known_to(seat))
