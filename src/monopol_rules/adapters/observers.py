"""What OpenSpiel calls observers: a seat's observation, and its information state."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from monopol_rules.adapters.base import Encoding
from monopol_rules.adapters.history import Step
from monopol_rules.adapters.information import Information
from monopol_rules.adapters.position import Position
from monopol_rules.core.errors import needs_extra

with needs_extra("openspiel", "The OpenSpiel adapter"):
    import numpy as np


class ViewObserver:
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
    """A line for each step that a seat saw. A game can have thousands, so there is no tensor.

    It keeps the last text made for each seat, since the next is usually that and a few lines.
    """

    def __init__(self, information: Information) -> None:
        self.tensor = None
        self.dict: dict[str, Any] = {}
        self._information = information
        self._latest: dict[int, tuple[Step, str]] = {}

    def set_from(self, state: Any, player: int) -> None:
        """OpenSpiel calls this even when there is no tensor to set."""

    def string_from(self, state: Any, player: int) -> str:
        history, seat = state._history, state._read_seat(player)
        known, text = self._latest.get(seat, (None, ""))
        steps = [] if known is None else history.steps(since=known.number)
        if steps and steps[0] is known:
            del steps[0]
        else:
            steps, text = history.steps(), f"seat {seat}"
        encoding = history.position.encoding
        text += "".join([self._information.seen(encoding, step, seat) for step in steps])
        if history.last is not None:
            self._latest[seat] = (history.last, text)
        return text
