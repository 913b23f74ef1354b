"""A run gives the same report, or the same failure, wherever its games are played."""

import multiprocessing
import operator
import traceback
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial

import pytest

from monopol_rules import InvalidArgument, bid, deck_board
from monopol_rules.arena import BotError, executors, results, simulate, tournament
from monopol_rules.bots import HeuristicBot, RandomBot
from tests.arena.helpers import SHORT_BID, SHORT_DECK, Fragile, Miser, Quitter, Spinner

BOTS = [HeuristicBot, RandomBot(), partial(RandomBot)]


@pytest.fixture(scope="module")
def threads():
    with ThreadPoolExecutor(3) as pool:
        yield pool


@pytest.fixture(scope="module")
def processes():
    with ProcessPoolExecutor(2, mp_context=multiprocessing.get_context("spawn")) as pool:
        yield pool


@pytest.fixture(scope="module")
def dask():
    distributed = pytest.importorskip("distributed", reason="needs the extra dask")
    with (
        distributed.LocalCluster(
            n_workers=2,
            threads_per_worker=1,
            host="127.0.0.1",
            dashboard_address=None,
            scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
            worker_dashboard_address="127.0.0.1:0",
            memory_limit=0,
        ) as cluster,
        distributed.Client(cluster, timeout=120) as client,
    ):
        yield client.get_executor()


@pytest.mark.parametrize("kind", ["threads", "processes", "dask"])
def test_the_same_reports_and_the_same_failure_as_in_one_process(kind, request):
    # One test for each executor, so that parallel test runs start each of them once.
    executor = request.getfixturevalue(kind)
    failing = partial(simulate, deck_board, [Miser, Fragile], games=40, seed=8, rules=SHORT_DECK)
    with pytest.raises(BotError) as here:
        failing()
    with pytest.raises(BotError) as there:
        failing(executor=executor)
    assert str(there.value) == str(here.value)
    facts = operator.attrgetter("seat", "seed", "run_seed", "index")
    assert facts(there.value) == facts(here.value)
    assert "raise UnpicklableError" in "".join(traceback.format_exception(there.value))

    for engine, rules in [(bid, SHORT_BID), (deck_board, SHORT_DECK)]:
        run, done = partial(simulate, engine, BOTS, games=9, seed=2, rules=rules), {}
        assert run(executor=executor, progress=done.__setitem__) == run()
        assert done == dict.fromkeys(range(1, 10), 9)

    for function in (lambda *a, **k: list(results(*a, **k)), partial(tournament, players=2)):
        run = partial(function, bid, BOTS, games=6, seed=2, rules=SHORT_BID)
        assert run(executor=executor) == run()

    for bot, words in [(Quitter, "raised SystemExit in choose"), (Spinner, "did not return")]:
        with pytest.raises(BotError, match=words):
            simulate(bid, [bot, bot], games=1, seed=1, executor=executor, timeout=0.3)

    def stop(done, games):
        raise KeyboardInterrupt

    run = partial(simulate, bid, BOTS, games=20, seed=2, rules=SHORT_BID)
    for _ in range(3):
        with pytest.raises(KeyboardInterrupt):
            run(executor=executor, progress=stop)
    assert run(executor=executor) == run()


def test_a_process_pool_refuses_bots_that_do_not_pickle(processes):
    with pytest.raises(InvalidArgument, match=r"functools\.partial"):
        simulate(bid, [lambda: Miser(), Miser], games=2, seed=1, executor=processes)


class Lazy(Executor):
    """Does a task only when its result is asked for, and keeps count of those that wait."""

    def __init__(self):
        self.futures, self.most_waiting = [], 0

    def submit(self, function, *arguments):
        future = Future()

        def result():
            future.set_result(None)
            return function(*arguments)

        future.result = result
        self.futures.append(future)
        self.most_waiting = max(self.most_waiting, sum(not f.done() for f in self.futures))
        return future


def test_batches_of_several_games_add_up_to_the_same_report(monkeypatch):
    monkeypatch.setattr(executors, "MAX_IN_FLIGHT", 2)
    monkeypatch.setattr(executors, "MAX_BATCH", 3)
    run, executor = partial(simulate, bid, BOTS, games=11, seed=2, rules=SHORT_BID), Lazy()
    assert run(executor=executor) == run()
    assert (len(executor.futures), executor.most_waiting) == (4, 2)


def test_a_huge_run_sends_out_few_batches_and_cancels_them_when_it_is_stopped():
    def interrupt(done, games):
        raise KeyboardInterrupt

    executor, rules = Lazy(), deck_board.Rules(round_limit=1)
    with pytest.raises(KeyboardInterrupt):
        simulate(
            deck_board, [Miser] * 2, games=10**9, rules=rules, executor=executor, progress=interrupt
        )
    assert [future.cancelled() for future in executor.futures] == [False] + [True] * 255


def test_rows_that_are_closed_cancel_the_rest():
    executor = Lazy()
    rows = results(bid, BOTS, games=10**9, rules=SHORT_BID, executor=executor)
    assert not executor.futures
    assert next(rows)["index"] == 0
    rows.close()
    assert sum(future.cancelled() for future in executor.futures) == 255


def test_the_games_before_a_failure_give_their_rows(monkeypatch):
    monkeypatch.setattr(executors, "MAX_IN_FLIGHT", 1)
    rows, bots = [], [Miser, Fragile]
    with pytest.raises(BotError) as caught:
        rows.extend(results(deck_board, bots, games=40, seed=8, rules=SHORT_DECK, executor=Lazy()))
    assert len(rows) == caught.value.index > 0
