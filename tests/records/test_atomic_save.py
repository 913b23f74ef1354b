import errno
import os
import stat
import subprocess
import sys

import pytest

from monopol_rules import InvalidArgument, Match, bid
from tests.records.helpers import mid_game

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX modes, links and limits")


@pytest.fixture
def saved(tmp_path):
    path = tmp_path / "spill på hytta.json"
    Match(bid, 2, seed=1).save(path)
    return path


@pytest.mark.parametrize("step", ["fsync", "replace"])
@pytest.mark.parametrize("error", [OSError(errno.ENOSPC, "No space left"), KeyboardInterrupt()])
def test_a_failed_write_leaves_the_old_file_and_no_litter(saved, monkeypatch, step, error):
    def fail(*arguments):
        raise error

    monkeypatch.setattr(os, step, fail)
    with pytest.raises(type(error)):
        mid_game(bid).save(saved)
    assert Match.load(saved) == Match(bid, 2, seed=1)
    assert list(saved.parent.iterdir()) == [saved]


@posix_only
def test_a_process_killed_in_mid_write_leaves_the_old_file(saved):
    program = """
import resource, signal, sys, monopol_rules as m
match = m.Match("bid", 5)
m.dumps(match)
signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
match.save(sys.argv[1])
"""
    assert subprocess.run([sys.executable, "-B", "-c", program, saved]).returncode < 0
    assert [path.stat().st_size for path in saved.parent.glob(".*.tmp")] == [1000]
    assert Match.load(saved) == Match(bid, 2, seed=1)


@posix_only
def test_a_new_save_is_private_and_an_old_one_keeps_its_mode_and_links(saved):
    assert stat.S_IMODE(saved.stat().st_mode) == 0o600
    saved.chmod(0o664)
    link = saved.with_name("link.json")
    link.symlink_to(saved)
    mid_game(bid).save(link)
    assert link.is_symlink()
    assert stat.S_IMODE(saved.stat().st_mode) == 0o664
    assert Match.load(saved) == mid_game(bid)


@posix_only
def test_only_an_ordinary_file_is_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    for path in tmp_path / "pipe", tmp_path:
        with pytest.raises(OSError, match="Not an ordinary file"):
            Match(bid, 2).save(path)
    assert (tmp_path / "pipe").is_fifo()


def test_an_error_names_the_callers_file(tmp_path):
    for use in Match(bid, 2).save, Match.load:
        with pytest.raises(FileNotFoundError, match=r"game\.json"):
            use(tmp_path / "missing" / "game.json")
        for path in None, 1, "", "a\0b":
            with pytest.raises(InvalidArgument, match="path must be"):
                use(path)
