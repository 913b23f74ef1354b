"""Scripts that run a pool, as their authors start and stop them."""

import os
import signal
import subprocess
import sys
from concurrent import futures
from contextlib import contextmanager, suppress
from unittest.mock import MagicMock, Mock

import pytest

from monopol_rules import InvalidArgument
from monopol_rules.arena import executors, process_pool

SCRIPT = """
import multiprocessing, os, sys, time
from concurrent.futures import ProcessPoolExecutor
from monopol_rules import InvalidArgument
from monopol_rules.arena import process_pool, simulate
from monopol_rules.bots import RandomBot

def say(words):
    os.write(1, words.encode() + b"\\n")

class Stuck(RandomBot):
    def choose(self, view, actions):
        say("stuck")
        time.sleep(300)

class Crash(RandomBot):
    def choose(self, view, actions):
        os._exit(0)

method, pool, bot = sys.argv[1:]
if __name__ == "__mp_main__" and bot == "slow start":
    say("starting")
    time.sleep(300)

if __name__ == "__main__":
    class Below(RandomBot):
        pass

    multiprocessing.set_start_method(method)
    try:
        with globals()[pool](2) as executor:
            try:
                simulate("bid", [globals().get(bot, RandomBot)] * 2, games=4, executor=executor)
            except InvalidArgument as error:
                say(str(error))
            say(f"{simulate('bid', [RandomBot] * 2, games=2, executor=executor).games} games")
    except KeyboardInterrupt:
        say("stopped")
"""
posix_only = pytest.mark.skipif(os.name != "posix", reason="sends signals")


@pytest.fixture
def script(tmp_path):
    """Workers share its pipes, so `communicate` returns only when they too are gone."""

    @contextmanager
    def start(*arguments):
        (tmp_path / "script.py").write_text(SCRIPT)
        with subprocess.Popen(
            [sys.executable, tmp_path / "script.py", *arguments],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
            # A test run in the background would hand on that it ignores Ctrl-C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        ) as process:
            try:
                yield process
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)

    return start


@posix_only
def test_a_bot_below_the_guard_is_named_and_the_pool_lives_on(script):
    with script("spawn", "ProcessPoolExecutor", "Below") as process:
        out, errors = process.communicate(timeout=120)
    assert 'above `if __name__ == "__main__":`' in out and "'Below'" in out
    assert (out.splitlines()[-1], errors) == ("2 games", "")


@posix_only
def test_a_worker_that_dies_is_explained(script):
    with script("fork", "process_pool", "Crash") as process:
        _, errors = process.communicate(timeout=120)
    assert "A worker process died. A bot may" in errors and process.returncode == 1


@posix_only
@pytest.mark.parametrize(
    ("method", "bot"),
    [("spawn", "slow start"), ("forkserver", "Stuck"), ("fork", "Stuck")],
)
def test_ctrl_c_stops_the_workers_without_a_traceback(script, method, bot):
    with script(method, "process_pool", bot) as process:
        assert process.stdout.readline() in ("starting\n", "stuck\n")
        os.killpg(process.pid, signal.SIGINT)
        out, errors = process.communicate(timeout=120)
    assert (out.splitlines()[-1], errors) == ("stopped", "")


@posix_only
@pytest.mark.parametrize(
    ("method", "pool"),
    [("fork", "process_pool"), ("fork", "ProcessPoolExecutor"), ("spawn", "process_pool")],
)
def test_workers_die_with_their_parent(script, method, pool):
    with script(method, pool, "Stuck") as process:
        assert [process.stdout.readline() for _ in range(2)] == ["stuck\n"] * 2
        process.kill()
        assert process.communicate(timeout=60)[0] == ""


@pytest.mark.parametrize("workers", [0, "2", 10**6])
def test_a_bad_number_of_workers_is_named(workers):
    with pytest.raises(InvalidArgument, match="workers must be"), process_pool(workers):
        pass


def test_the_arena_plays_where_there_are_no_processes_as_in_a_browser():
    code = """
import sys
sys.modules["_multiprocessing"] = sys.modules["_ctypes"] = None
from monopol_rules import arena, bots
print(arena.simulate("bid", [bots.RandomBot] * 2, games=1).games)
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "1\n"


@pytest.mark.parametrize(
    ("platform", "asked", "started"),
    [("win32", None, 61), ("win32", 62, 61), ("win32", 8, 8), ("linux", None, 128)],
)
def test_windows_gets_no_more_workers_than_it_allows(monkeypatch, platform, asked, started):
    monkeypatch.setattr(executors, "sys", Mock(platform=platform))
    monkeypatch.setattr(os, "cpu_count", lambda: 128)
    monkeypatch.setattr(futures, "ProcessPoolExecutor", pool := MagicMock())
    with process_pool(asked):
        assert pool.call_args.args == (started,)
