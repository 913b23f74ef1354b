"""The processes that `--jobs` asks for."""

from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor
from contextlib import contextmanager, nullcontext

from monopol_rules import arena
from monopol_rules.cli.stopping import Problem
from monopol_rules.text.voice import Voice


@contextmanager
def pool_for(jobs: int, say: Voice) -> Iterator[Executor | None]:
    """`None` for one job, which runs in this process."""
    try:
        with arena.process_pool(jobs) if jobs > 1 else nullcontext() as pool:
            yield pool
    except BrokenExecutor:
        raise Problem(say("A worker process died.")) from None
