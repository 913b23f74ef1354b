"""Processes for searches, hints and reviews, which on a thread would slow every table.

`multiprocessing` does not suit an app that is mounted in someone else's server. Its workers either
run that server's main module again, or are forked and keep its sockets open.
"""

import asyncio
import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import IO, Any, Final, TypeVar, cast

T = TypeVar("T")

_NICENESS: Final = 5


class WorkFailed(Exception):
    """The job raised an exception or took too long, or its process died."""


class NotPortable(WorkFailed):
    """The job cannot be pickled, or another process cannot import what it needs."""


class Workers:
    """Up to `most` processes, started as they are needed. A job may take `seconds`."""

    def __init__(self, most: int, seconds: float) -> None:
        self._slots, self._seconds = asyncio.Semaphore(most), seconds
        self._idle: list[_Worker] = []
        self._busy = 0
        self._keeps_idle = False

    async def run(
        self, job: Callable[..., T], progress: Callable[[int, int], None] | None = None
    ) -> T:
        """`job()`, or `job(progress)` if that is given. Cancelling it kills its process."""
        try:
            pickled = pickle.dumps((job, progress is not None))
        except Exception as error:
            raise NotPortable from error
        async with self._slots:
            worker, outcome = None, "lost"
            self._busy += 1
            try:
                worker = self._idle.pop() if self._idle else _Worker()
                async with asyncio.timeout(self._seconds):
                    outcome, result = await asyncio.to_thread(worker.ask, pickled, progress)
            except (OSError, EOFError, pickle.UnpicklingError) as error:
                raise WorkFailed(type(error).__name__) from None
            finally:
                self._busy -= 1
                if worker and outcome != "lost" and self._keeps_idle:
                    self._idle.append(worker)
                elif worker:
                    worker.stop()
        if outcome != "done":
            raise (NotPortable if outcome == "not portable" else WorkFailed)(result)
        return cast(T, result)

    def keep_idle(self, wanted: bool) -> None:
        """Whether a process waits for the next job, or ends with its own."""
        self._keeps_idle = wanted
        while self._idle and not wanted:
            self._idle.pop().stop()

    def warm_up(self) -> None:
        """Start a process now, so that the first job does not wait for one."""
        if self._keeps_idle and not self._idle and not self._busy:
            with suppress(OSError):  # The job will try again.
                self._idle.append(_Worker())


class _Worker:
    def __init__(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path))},
            start_new_session=True,  # Ctrl-C is for the server.
        )
        self._jobs = cast(IO[bytes], self._process.stdin)
        self._answers = cast(IO[bytes], self._process.stdout)

    def ask(self, job: bytes, progress: Callable[[int, int], None] | None) -> tuple[str, Any]:
        _send(self._jobs, job)
        while (answer := pickle.load(self._answers))[0] == "progress" and progress:
            progress(*answer[1])
        return answer[0], answer[1]

    def stop(self) -> None:
        self._process.kill()
        self._process.wait()
        for pipe in self._jobs, self._answers:
            with suppress(OSError):
                pipe.close()


def _send(pipe: IO[bytes], value: object) -> None:
    pipe.write(pickle.dumps(value))
    pipe.flush()


def _work() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(_NICENESS)
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # What a bot prints must not end up among the answers.
    jobs = queue.SimpleQueue[bytes]()

    def listen() -> None:
        """The pipe closes however the server ends, so this process never outlives it."""
        with suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                jobs.put(pickle.load(sys.stdin.buffer))
        os._exit(0)

    import_module("monopol_rules.web.jobs")
    threading.Thread(target=listen, daemon=True).start()
    with suppress(OSError):
        while True:
            _send(answers, _outcome(jobs.get(), lambda *done: _send(answers, ("progress", done))))
    os._exit(0)


def _outcome(pickled: bytes, progress: Callable[..., None]) -> tuple[str, Any]:
    """An exception is only named, as its message might tell what a seat holds."""
    try:
        job, reports = pickle.loads(pickled)
    except Exception as error:
        return "not portable", type(error).__name__
    try:
        return "done", job(progress) if reports else job()
    except Exception as error:
        return "failed", type(error).__name__


if __name__ == "__main__":
    _work()
