"""What OpenSpiel calls observers: a seat's observation, and its information state."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from monopol_rules.adapters.encoding import Encoding
from monopol_rules.adapters.position import Position
from monopol_rules.adapters.recall import Memory
from monopol_rules.core.extras import needs_extra

with needs_extra("openspiel", "The OpenSpiel adapter"):
    import numpy as np


class TableObserver:
    """The encoding's observation. `dict` holds each feature, as a view of `tensor`."""

    def __init__(self, encoding: Encoding) -> None:
        self.tensor = np.zeros(encoding.observation_size, np.float32)
        self.dict = {}
        start = 0
        for feature in encoding.features:
            end = start + len(feature.limits)
            self.dict[feature.name] = self.tensor[start:end].reshape(feature.shape)
            start = end

    def set_from(self, state: Any, player: int) -> None:
        self.tensor[:] = _observe(state._history.position, state._read_seat(player))

    def string_from(self, state: Any, player: int) -> str:
        position: Position = state._history.position
        return position.encoding.describe(*position.known_to(state._read_seat(player)))


@lru_cache(maxsize=16)  # For each tensor, OpenSpiel also observes the first state, for its size.
def _observe(position: Position, seat: int) -> Sequence[float]:
    return position.encoding.observe(*position.known_to(seat))


class RecallObserver:
    """All that a seat has seen. A game can run to thousands of steps, so there is no tensor."""

    def __init__(self) -> None:
        self.tensor = None
        self.dict: dict[str, Any] = {}
        self._memory = Memory()

    def set_from(self, state: Any, player: int) -> None:
        """OpenSpiel calls this even when there is no tensor to set."""

    def string_from(self, state: Any, player: int) -> str:
        return self._memory.recall(state._history, state._read_seat(player))
