"""Playing a run's games on an executor, and a process pool that stops when its run does."""

import copy
import multiprocessing
import os
import pickle
import signal
import sys
import threading
import time
import traceback
import uuid
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent import futures
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import contextmanager
from functools import cache, partial
from itertools import islice
from multiprocessing.process import BaseProcess
from typing import Final, TypeVar

from monopol_rules.bots import processes
from monopol_rules.bots.driver import BOT_FAULTS, BotError
from monopol_rules.core.errors import InvalidArgument
from monopol_rules.core.values import MAX_NUMBER, brief, whole

T = TypeVar("T")

# An executor does not tell how many workers it has. This many batches keep a cluster busy.
MAX_IN_FLIGHT: Final = 256
MAX_BATCH: Final = 50
MAX_WORKERS: Final = 1_024
_MAX_WINDOWS_WORKERS: Final = 61  # `ProcessPoolExecutor` refuses more there.
_POSIX: Final = os.name == "posix"


def play_all(
    play: Callable[[int], T], games: int, executor: Executor | None
) -> Generator[T, None, None]:
    """Yield `play(0)`, `play(1)` and so on. Closing the generator cancels the remaining games.

    The arguments are checked at once. Results come in order, so the failure that is reported is
    the same with any number of workers.
    """
    games = read_number("games", games, 1)
    if executor is not None and not isinstance(executor, Executor):
        raise InvalidArgument(
            f"executor must be a concurrent.futures.Executor or None, not {brief(executor)}; "
            f"from a Dask client, pass client.get_executor()"
        )
    return _in_order(play, games, executor)


def read_number(name: str, value: object, low: int, high: int = MAX_NUMBER) -> int:
    number = whole(value)
    if number is None or not low <= number <= high:
        raise InvalidArgument(
            f"{name} must be a whole number from {low} to {high:,}, not {brief(value)}"
        )
    return number


def _in_order(
    play: Callable[[int], T], games: int, executor: Executor | None
) -> Generator[T, None, None]:
    if executor is None:
        yield from map(play, range(games))
        return
    task: Callable[..., tuple[list[T], BotError | None]] = partial(_play_batch, play)
    if isinstance(executor, futures.ProcessPoolExecutor):
        task = partial(_play_in_process, _pickled(play))
    size = min(-(-games // MAX_IN_FLIGHT), MAX_BATCH)
    starts, run_id = iter(range(0, games, size)), uuid.uuid4().hex
    in_flight: deque[Future[tuple[list[T], BotError | None]]] = deque()
    try:
        while True:
            for start in islice(starts, MAX_IN_FLIGHT - len(in_flight)):
                in_flight.append(executor.submit(task, start, min(start + size, games), run_id))
            if not in_flight:
                return
            played, failure = in_flight.popleft().result()
            yield from played
            if failure is not None:
                raise failure
    except BrokenExecutor as error:
        error.add_note(
            "A worker process died. A bot may have ended it or used up its memory, or your script "
            'may start the run outside `if __name__ == "__main__":`.'
        )
        raise
    finally:
        # Last first. Otherwise a worker would start each batch just before it is cancelled.
        for future in reversed(in_flight):
            future.cancel()


def _play_batch(
    play: Callable[[int], T], start: int, stop: int, run_id: str
) -> tuple[list[T], BotError | None]:
    """Dask identifies a task by its arguments. `run_id` keeps it apart from a cancelled run's."""
    played = []
    try:
        for index in range(start, stop):
            played.append(play(index))
    except BotError as error:
        return played, _picklable(error)
    return played, None


def _picklable(error: BotError) -> BotError:
    """A copy with the cause as a note, since a bot's own exception may not survive pickling."""
    plain = copy.copy(error)
    if error.__cause__ is not None:
        plain.add_note("\n" + "".join(traceback.format_exception(error.__cause__)).rstrip())
    return plain


def _pickled(play: object) -> bytes:
    """Pickle it here, to give a clear error. The pool's own is obscure, and can break the pool."""
    try:
        return pickle.dumps(play)
    except Exception as error:
        raise InvalidArgument(
            f"a process pool needs bots that pickle: classes defined at the top of a module, or "
            f"functools.partial of them, rather than lambdas or local classes ({error})"
        ) from error


def _play_in_process(
    pickled: bytes, start: int, stop: int, run_id: str
) -> tuple[list[T], BotError | None]:
    _die_with_parent()
    try:
        play = pickle.loads(pickled)
    except BOT_FAULTS as error:
        raise InvalidArgument(
            f"a worker process cannot load the bots: define them in a module that it can import, "
            f'or above `if __name__ == "__main__":` in your script ({error})'
        ) from None
    return _play_batch(play, start, stop, run_id)


@contextmanager
def process_pool(workers: int | None = None) -> Iterator[Executor]:
    """A `ProcessPoolExecutor` to use in a `with` block. By default it has a worker for each core.

    On Ctrl-C or an error it stops its workers at once, where a plain pool would wait for the games
    in progress. On Windows it has at most 61 workers, which is the limit there.
    """
    workers = (os.cpu_count() or 1) if workers is None else workers
    workers = read_number("workers", workers, 1, MAX_WORKERS)
    if sys.platform == "win32":
        workers = min(workers, _MAX_WINDOWS_WORKERS)
    others = set(multiprocessing.active_children())
    with futures.ProcessPoolExecutor(workers, initializer=_start_worker) as pool:
        try:
            # Start them all now. They inherit the block, so Ctrl-C cannot hit one as it starts.
            with _ctrl_c_blocked():
                for _ in range(workers):
                    pool.submit(time.sleep, 0.01)
            yield pool
        except BaseException:
            # The delay lets the pool drop its cancelled tasks first, or Python 3.11 logs an error.
            threading.Timer(0.2, _kill, set(multiprocessing.active_children()) - others).start()
            pool.shutdown(cancel_futures=True)
            raise


def _kill(*workers: BaseProcess) -> None:
    for worker in workers:
        worker.terminate()  # It stops its bots' programs first.
    for worker in workers:
        worker.join(1)
        worker.kill()


@contextmanager
def _ctrl_c_blocked() -> Iterator[None]:
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT]) if _POSIX else ()
    try:
        yield
    finally:
        if _POSIX:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent gets it too, and stops the pool.
    for number in (signal.SIGTERM, signal.SIGHUP) if _POSIX else ():
        if signal.getsignal(number) != signal.SIG_IGN:  # As it is under nohup.
            signal.signal(number, _exit_worker)
    _die_with_parent()


def _exit_worker(*_: object) -> None:
    processes.kill_all()
    os._exit(1)


@cache
def _die_with_parent() -> None:
    """End this worker when its parent dies. Otherwise it would run or wait for ever."""
    parent, started_by = multiprocessing.parent_process(), os.getppid()

    def watch() -> None:
        # After a fork, `is_alive` is not enough: younger workers keep its pipe open.
        while parent is not None and parent.is_alive() and os.getppid() == started_by:
            time.sleep(0.25)
        _exit_worker()

    if parent is not None:
        threading.Thread(target=watch, daemon=True).start()
