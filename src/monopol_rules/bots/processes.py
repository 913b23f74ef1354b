"""The running programs behind `ProgramBot`s: asking one with a time limit, and stopping it."""

import atexit
import os
import queue
import shlex
import signal
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from typing import IO, Final, cast

from monopol_rules.core.errors import MonopolError

MAX_LINE: Final = 65_536
_LAST_LINES: Final = 10
_LONGEST_LOG_LINE: Final = 300
_SECONDS_TO_EXIT: Final = 1
_SECONDS_IDLE: Final = 30 * 60
"""A program in a game that was abandoned is stopped after this long."""

_running: Final[dict[str, "Process"]] = {}


class ProgramError(MonopolError):
    """A bot's program could not be started, exited, took too long or gave a bad answer."""


class Process:
    """One program. Threads do its reading and writing, since either may block for ever."""

    def __init__(self, id: str, command: Sequence[str]) -> None:
        self.events_sent = 0
        self._id, self._name = id, shlex.join(command)
        self._requests = queue.SimpleQueue[bytes | None]()
        self._replies = queue.SimpleQueue[bytes]()
        self._log = deque[bytes](maxlen=_LAST_LINES)
        self._turn = threading.Lock()
        pipe = subprocess.PIPE
        try:
            # In a session of its own, it can be stopped together with whatever it starts.
            self._popen = subprocess.Popen(
                command, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
            )
        except (OSError, ValueError) as error:
            raise ProgramError(f"`{self._name}` cannot be started: {error}") from None
        _running[id] = self
        self._farewell = b""
        self._logger = threading.Thread(target=self._keep_log, daemon=True)
        self._logger.start()
        threading.Thread(target=self._converse, daemon=True).start()

    def ask(self, request: bytes, timeout: float) -> bytes:
        """Write `request`, and return the line that comes back. After an error it is stopped."""
        with self._turn:
            self._requests.put(request)
            try:
                reply = self._replies.get(timeout=timeout)
            except queue.Empty:
                raise self.failure(f"did not answer within {timeout:g} s") from None
            except BaseException:
                self.kill()  # Its late answer would be taken for the next one.
                raise
        if len(reply) > MAX_LINE:
            raise self.failure(f"wrote a line of more than {MAX_LINE:,} bytes")
        if not reply:
            with suppress(subprocess.TimeoutExpired):
                raise self.failure(f"exited with status {self._popen.wait(_SECONDS_TO_EXIT)}")
            raise self.failure("closed its output")
        return reply

    def failure(self, what: str) -> ProgramError:
        """Stop the program, and return the error that says what it did."""
        self.kill()
        self._logger.join(_SECONDS_TO_EXIT)
        lines = [line.decode(errors="replace").rstrip() for line in self._log.copy()]
        shown = ["".join(c if c.isprintable() else " " for c in line) for line in lines]
        log = "\n  ".join(["\nIts last lines on standard error:", *shown]) if shown else ""
        return ProgramError(f"`{self._name}` {what}{log}")

    def stop(self, farewell: bytes = b"") -> None:
        """Write `farewell`, close the program's input, and give it a moment to exit."""
        self._farewell = farewell
        self._requests.put(None)
        until = time.monotonic() + _SECONDS_TO_EXIT
        try:
            self._logger.join(_SECONDS_TO_EXIT)  # It ends with the program, while `wait` polls.
            with suppress(subprocess.TimeoutExpired):
                self._popen.wait(max(until - time.monotonic(), 0))
        finally:
            self.kill()

    def kill(self) -> None:
        if _running.get(self._id) is not self:
            return
        with suppress(OSError):
            if sys.platform == "win32":
                self._popen.kill()
            else:
                os.killpg(self._popen.pid, signal.SIGKILL)
        _running.pop(self._id, None)
        self._requests.put(None)
        with suppress(subprocess.TimeoutExpired):
            self._popen.wait(_SECONDS_TO_EXIT)

    def _converse(self) -> None:
        stdin, stdout = cast("tuple[IO[bytes], ...]", (self._popen.stdin, self._popen.stdout))
        with stdout:
            try:
                with stdin:
                    while request := self._requests.get(timeout=_SECONDS_IDLE):
                        stdin.write(request)
                        stdin.flush()
                        self._replies.put(stdout.readline(MAX_LINE + 1))
                    stdin.write(self._farewell)
            except queue.Empty:
                self.stop()
            except OSError:  # It has closed its input, most likely by exiting.
                pass
            self._replies.put(b"")

    def _keep_log(self) -> None:
        with cast("IO[bytes]", self._popen.stderr) as stderr:
            while line := stderr.readline(_LONGEST_LOG_LINE):
                self._log.append(line)


def find(id: str) -> Process | None:
    return _running.get(id)


@atexit.register
def kill_all() -> None:
    for process in list(_running.values()):
        process.kill()


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_running.clear)  # They are the parent's to stop.
