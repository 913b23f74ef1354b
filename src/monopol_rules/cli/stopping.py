"""The ways in which a command ends early: a signal, a closed pipe, or an error to report."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Final

BROKEN_PIPE: Final = 141

_SIGNALS: Final = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]
_HELD_BACK: Final = ContextVar[list[int] | None]("held_back", default=None)


class Stop(BaseException):
    """Exit with `exit_code`. It is a `BaseException` so that a bot's `except` does not catch it."""

    def __init__(self, exit_code: int = 0) -> None:
        super().__init__(exit_code)
        self.exit_code = exit_code


class Problem(Exception):
    """Something could not be done. The message is in the user's language."""


class Mistake(Problem):
    """The user typed something wrong, on the command line or in a game."""


@contextmanager
def stop_on_signals() -> Iterator[None]:
    """Turn Ctrl-C, `kill` and a closed terminal into `Stop`, so that a game can be saved."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    # Leave ignored signals alone, or `nohup` would not work.
    handled = [one for one in _SIGNALS if signal.getsignal(one) not in (signal.SIG_IGN, None)]
    before = {number: signal.signal(number, _on_signal) for number in handled}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Delay signals until the block ends, so that they cannot interrupt a move or a save."""
    outer = _HELD_BACK.get()
    _HELD_BACK.set(signals := [] if outer is None else outer)
    try:
        yield
    finally:
        _HELD_BACK.set(outer)
    if signals and outer is None:
        raise Stop(128 + signals[0])


def _on_signal(number: int, frame: object) -> None:
    if (signals := _HELD_BACK.get()) is None:
        raise Stop(128 + number)
    signals.append(number)
