"""Worker processes that stop when their run does."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Iterator
from concurrent import futures
from concurrent.futures import Executor
from contextlib import contextmanager
from functools import cache
from typing import Final

from monopol_rules.arena.arguments import read_number

MAX_WORKERS: Final = 1_024
_MAX_WINDOWS_WORKERS: Final = 61  # `ProcessPoolExecutor` refuses more there.
_POSIX: Final = os.name == "posix"


@contextmanager
def process_pool(workers: int | None = None) -> Iterator[Executor]:
    """A `ProcessPoolExecutor` for a `with` block: one worker for each core, unless you say.

    Ctrl-C and errors stop the workers at once, where a plain pool waits for the games under way.
    On Windows there are never more than 61, which is all that it allows.
    """
    workers = (os.cpu_count() or 1) if workers is None else workers
    workers = read_number("workers", workers, 1, MAX_WORKERS)
    if sys.platform == "win32":
        workers = min(workers, _MAX_WINDOWS_WORKERS)
    others = set(multiprocessing.active_children())
    other_threads, pool_threads = set(threading.enumerate()), set[threading.Thread]()
    pool = futures.ProcessPoolExecutor(workers, initializer=_start_worker)
    try:
        with _ctrl_c_held():  # A worker inherits this, and so is deaf to it while it starts.
            for _ in range(workers):
                pool.submit(time.sleep, 0.01)
            pool_threads = set(threading.enumerate()) - other_threads
        yield pool
    except BaseException:
        ours = set(multiprocessing.active_children()) - others
        try:
            pool.shutdown(wait=False, cancel_futures=True)
            time.sleep(0.2)  # Python 3.11's pool complains if workers die before it has noticed.
        finally:
            for worker in ours:
                worker.kill()
        for thread in pool_threads:  # They print a traceback if Python exits while they tidy up.
            thread.join(1)
        raise
    pool.shutdown()


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT]) if _POSIX else ()
    try:
        yield
    finally:
        if _POSIX:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent hears it too, and decides.
    for number in (signal.SIGTERM, signal.SIGHUP) if _POSIX else ():
        if callable(signal.getsignal(number)):  # The parent's handler, which came with the fork.
            signal.signal(number, signal.SIG_DFL)
    die_with_parent()


@cache
def die_with_parent() -> None:
    """In a pool's worker, which would otherwise play on, or wait for work, for ever."""
    parent, started_by = multiprocessing.parent_process(), os.getppid()

    def watch() -> None:
        # Workers that were forked later hold the pipe open that `is_alive` listens to.
        while parent is not None and parent.is_alive() and os.getppid() == started_by:
            time.sleep(0.25)
        os._exit(1)

    if parent is not None:
        threading.Thread(target=watch, daemon=True).start()
