"""The actions that stand, and the way back to earlier states without keeping them all."""

from collections import deque
from typing import Any, Final

from monopol_rules.core.engine import AnyEngine

_CHECKPOINT_EVERY: Final = 64
_RECENT: Final = 8


class Timeline:
    """Keeps a few recent states and a checkpoint now and then, and replays to find the others."""

    __slots__ = ("_checkpoints", "_engine", "_recent", "actions", "state")

    def __init__(self, engine: AnyEngine, start: Any) -> None:
        self._engine = engine
        self._checkpoints = [start]
        self._recent: deque[Any] = deque(maxlen=_RECENT)
        self.actions: list[Any] = []
        self.state = start

    @property
    def start(self) -> Any:
        return self._checkpoints[0]

    def advance(self, action: Any) -> tuple[Any, ...]:
        """Apply `action`, and give its events. A refusal changes nothing."""
        after, events = self._engine.step(self.state, action)
        self._recent.append(self.state)
        self.actions.append(action)
        self.state = after
        if len(self.actions) % _CHECKPOINT_EVERY == 0:
            self._checkpoints.append(after)
        return events

    def take_back(self) -> tuple[Any, tuple[Any, ...]]:
        """Remove the last action, and give it with the events that it had."""
        action = self.actions.pop()
        checkpoint = len(self.actions) // _CHECKPOINT_EVERY
        del self._checkpoints[checkpoint + 1 :]
        if not self._recent:
            self._recent.append(self._checkpoints[checkpoint])
            for earlier in self.actions[checkpoint * _CHECKPOINT_EVERY :]:
                self._recent.append(self._engine.apply(self._recent[-1], earlier))
        self.state = self._recent.pop()
        return action, self._engine.step(self.state, action)[1]
