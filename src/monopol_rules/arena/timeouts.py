"""Giving up on a bot that does not return.

The game runs in a thread, and the caller watches it. A thread, unlike a process or an alarm signal,
works with local classes, on Windows and inside any executor. Python cannot kill a thread, but a
trace function can raise an exception in it. The price is that traced code runs more slowly.
"""

import sys
import time
import traceback
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from threading import Thread
from types import FrameType
from typing import Any

from monopol_rules.arena.games import BotGame
from monopol_rules.bots.driver import BotError


class _Stopped(BaseException):
    """Not an `Exception`, so that a bot's `except Exception` lets it through."""


class _StoppableThread(Thread):
    def __init__(self, work: Callable[[], None]) -> None:
        super().__init__(daemon=True)
        self.finished: Future[None] = Future()
        self._work = work
        self._is_stopping = False

    def run(self) -> None:
        sys.settrace(self._trace)
        try:
            self._work()
            self.finished.set_result(None)
        except BaseException as error:
            self.finished.set_exception(error)

    def frame(self) -> FrameType | None:
        return sys._current_frames().get(self.ident or 0)

    def stop(self) -> None:
        """A loop ends at once. A thread that is blocked in a call ends when the call returns."""
        self._is_stopping = True
        frame = self.frame()
        while frame is not None and frame.f_code is not _StoppableThread.run.__code__:
            frame.f_trace = self._trace  # Trace each line too, as a loop may make no calls.
            frame = frame.f_back

    def _trace(self, frame: FrameType, event: str, argument: Any) -> None:
        if self._is_stopping:
            raise _Stopped


def play_watched(
    game: BotGame, play: Callable[[], None], labels: Sequence[str], timeout: float
) -> None:
    """Call `play`, and raise `BotError` if `game` makes no progress for `timeout` seconds."""
    thread = _StoppableThread(play)
    thread.start()
    try:
        seen, since = None, 0.0
        while not wait([thread.finished], min(timeout / 10, 1)).done:
            if (progress := (len(game.actions), game.busy)) != seen:
                seen, since = progress, time.monotonic()
            elif time.monotonic() - since >= timeout:
                raise _too_slow(labels[game.busy], game.busy, timeout, thread.frame())
        thread.finished.result()
    finally:
        if not thread.finished.done():
            thread.stop()


def _too_slow(label: str, seat: int, timeout: float, frame: FrameType | None) -> BotError:
    error = BotError(f"{label} in seat {seat} did not return within {timeout:g} s", seat)
    error.add_note("\nIt was here:\n" + "".join(traceback.format_stack(frame, limit=3)).rstrip())
    return error
