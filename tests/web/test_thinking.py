"""Slow bots, hints and reviews: in processes of their own, and with no timing that tells."""

import asyncio
import os
import subprocess
import sys
from functools import partial
from types import SimpleNamespace

import pytest

from monopol_rules import InvalidArgument, Match, Resign, bid, deck_board, from_dict
from monopol_rules.bid import Card
from monopol_rules.bots import Bot, ProgramBot, SearchBot
from monopol_rules.hosting import Room
from monopol_rules.web import create_app, thinking, workers
from tests.bots.test_program import POSIX, Programs, eventually
from tests.web.helpers import PATIENCE, Site, call, has, post, request, seated


class Counting(Bot):
    """It plays its first move, and remembers the process of each."""

    def __init__(self, *, seed=None, name="plain"):
        super().__init__(seed=seed)
        self.name, self.thoughts = name, []

    def choose(self, view, actions):
        print("Bots may print.")
        self.thoughts.append([self.name, os.getpid()])
        return actions[0]

    def dump_memory(self):
        return super().dump_memory() | {"thoughts": self.thoughts}

    def load_memory(self, memory):
        super().load_memory(memory)
        self.thoughts = list(memory["thoughts"])


@pytest.fixture
def processes(monkeypatch):
    started, start = [], subprocess.Popen

    def noted(*arguments, **settings):
        started.append(start(*arguments, **settings))
        return started[-1]

    monkeypatch.setattr(workers.subprocess, "Popen", noted)
    return started


def play_until_the_bot_has_thought(site, token, times):
    def thoughts():
        memory = site.lobby.find(token).table.room.bots[1].dump_memory()["memory"]
        return memory["thoughts"] if memory else []

    with seated(site, token) as client:
        while client.until(has(asked=True)) and len(thoughts()) < times:
            usual = next(choice for choice in client.screen["choices"] if choice["default"])
            assert client.move(action=usual["action"]) is None
    return thoughts()


def make_program(command):
    return ProgramBot(command)


@POSIX
@pytest.mark.parametrize("given_as", ["instance", "partial", "function"])
def test_a_program_plays_and_is_stopped_when_the_game_ends(tmp_path, given_as):
    programs = Programs(tmp_path / "log")
    bots = {
        "instance": programs(),
        "partial": partial(ProgramBot, programs.command()),
        "function": partial(make_program, programs.command()),
    }
    with Site(bots=bots) as site:
        _, (link,) = post(site, "deck_board", ["Åse", ""], bots=given_as)
        with seated(site, link["token"]) as ase:
            while ase.until(has(asked=True)) and len(programs.messages("move")) < 3:
                usual = next(choice for choice in ase.screen["choices"] if choice["default"])
                assert ase.move(action=usual["action"]) is None
            if given_as != "function":  # Which thinks in a worker, and starts for each move.
                assert len(programs.running()) == len(programs.messages("start")) == 1
            assert ase.play("resign") is None
            assert eventually(lambda: not programs.running())
    assert len(programs.messages("end")) == (given_as != "function")


@pytest.mark.parametrize("label", ["Timid", "lambda"])
def test_the_apps_own_bots_are_offered_and_remember_over_a_restart(label, tmp_path, processes):
    bots = {"Bold": Counting(name="Bold"), "Timid": partial(Counting, name="Timid")}
    bots["lambda"] = lambda: Counting(name="lambda")
    with Site(tmp_path / "t.db", bots=bots) as site:
        assert [one["label"] for one in call(site, "games")[1][0]["bots"]][3:] == list(bots)
        _, (link,) = post(site, "deck_board", ["Åse", ""], bots=label)
        before = play_until_the_bot_has_thought(site, link["token"], 1)
    with Site(tmp_path / "t.db", bots=bots) as site:
        after = play_until_the_bot_has_thought(site, link["token"], len(before) + 1)
    assert after[: len(before)] == before
    assert {(name, pid == os.getpid()) for name, pid in after} == {(label, label == "lambda")}
    assert all(process.poll() is not None for process in processes)


def test_a_table_goes_on_when_the_app_no_longer_has_its_bot(tmp_path):
    with Site(tmp_path / "t.db", bots={"Timid": Counting}) as site:
        _, (link,) = post(site, "deck_board", ["Åse", ""], bots="Timid")
    with Site(tmp_path / "t.db") as site, seated(site, link["token"]) as ase:
        assert ase.play("trade 1 coin for nothing with #1") is None
        ase.until(has(asked=True))


@pytest.mark.parametrize("bots", [[Counting], {"search": Counting}, {"x": 7}])
def test_bad_bots_are_refused_at_once(bots, tmp_path):
    with pytest.raises(InvalidArgument):
        create_app(tmp_path / "t.db", bots=bots)


@pytest.mark.parametrize("hand", [[Card.NOPE], [Card.MONEY_1]])
@pytest.mark.parametrize("in_time", [True, False])
def test_a_slow_bot_with_a_hidden_hand_answers_at_a_fixed_time(hand, in_time, monkeypatch):
    state = bid.position(2, hands={0: [Card.DRAW_TWO], 1: hand}, seed=1)
    state = bid.apply(state, bid.PlayDrawTwo(0))
    room = Room(Match.from_state(state), now=0, bots={1: SearchBot(seed=1, iterations=4)})
    bots, waits, thought = thinking.Bots(None, pace=0.9), [], []

    async def think(job):
        await asyncio.sleep(0 if in_time else PATIENCE)
        thought.append(job.args[0].think())
        return thought[0]

    async def wait(seconds):
        waits.append(seconds)
        for _ in range(5):
            await asyncio.sleep(0)

    bots.workers.run = think
    monkeypatch.setattr(thinking, "asyncio", SimpleNamespace(**vars(asyncio) | {"sleep": wait}))
    decision = asyncio.run(bots.decide(room.start_turn(0), room.bots[1], state))
    assert (waits, decision in thought) == ([thinking.THINKING_SECONDS], in_time)
    move = room.finish_turn(decision, now=1)
    assert (move.seat, move.error) == (1, None)


def test_hard_bots_bid_while_a_person_does(monkeypatch, processes):
    monkeypatch.setattr(thinking, "THINKING_SECONDS", 0.01)
    with Site() as site:
        _, (link,) = post(site, "bid", ["Åse", "", ""], bots="search")
        with seated(site, link["token"]) as ase:
            assert ase.play("auction") is ase.move(pick=[]) is None
            ase.until(lambda screen: len(site.match(link["token"]).actions) >= 4)
        assert {action.player for action in site.match(link["token"]).actions[1:4]} == {0, 1, 2}
    assert {process.poll() is None for process in processes} == {False}


def test_a_hint_is_for_its_question_and_only_where_the_table_allows_it(processes):
    with Site() as site:
        with seated(site, site.seat(Match("bid", 2))[0]) as ase:
            assert "does not allow" in ase.move(request="hint")
        with seated(site, site.seat(Match("bid", 2), bots=[1])[0]) as alone:
            assert alone.receive()["hints"]
        tokens = site.seat(Match("deck_board", 2, seed=1), hints=True)
        with seated(site, tokens[0]) as ase, seated(site, tokens[1]) as bjorn:
            assert "not your move" in bjorn.move(request="hint")
            assert ase.play("roll") is ase.move(request="hint") is None
            hint = ase.until(lambda screen: screen["hint"]["ready"])["hint"]
            assert (from_dict(hint["action"]).player, hint["reason"][-1]) == (0, ".")
            assert ase.move(action=hint["action"]) is ase.screen["hint"] is None
            assert bjorn.receive()["hint"] is None
    assert [process.poll() is not None for process in processes] == [True]


def test_a_review_reports_its_progress_and_then_is_there_in_both_languages(site, processes):
    match = Match.from_state(deck_board.position(2, coins={0: 30}))
    match.submit(0, Resign(0))
    review = f"tables/{site.seat(match)[None]}/games/1/review"
    assert call(site, review) == (202, {"done": 0, "total": 0})
    while (answer := call(site, review))[0] == 202:
        for process in processes:
            process.wait(PATIENCE)
    (mistake,) = answer[1]["mistakes"]
    assert (mistake["name"], mistake["step"], mistake["played"]) == ("Åse", 1, "Resign")
    assert answer[1]["seats"][0]["lost"] == mistake["loss"] > 0.5
    assert "<svg" in answer[1]["svg"]
    _, page, headers = request(site.address, "GET", f"/{review}.html?lang=nb")
    assert '<html lang="nb">' in page
    assert headers["Content-Security-Policy"].startswith("default-src 'none'")
    assert len(processes) == 1


def test_a_process_that_dies_or_takes_too_long_is_reported_and_replaced(processes):
    async def jobs():
        pool = workers.Workers(1, PATIENCE)
        pool.keep_idle(True)
        for job in partial(os._exit, 1), partial(int, "a secret"):
            with pytest.raises(workers.WorkFailed) as failure:
                await pool.run(job)
            assert "secret" not in str(failure.value)
        assert await pool.run(os.getpid) == processes[1].pid
        pool.keep_idle(False)
        with pytest.raises(workers.WorkFailed, match="Timeout"):
            await workers.Workers(1, 0.001).run(os.getpid)

    asyncio.run(jobs())
    assert [process.poll() is not None for process in processes] == [True] * 3


def test_a_busy_process_ends_with_a_server_that_is_killed():
    script = """if True:
        import asyncio, functools, os, time
        from monopol_rules.web.workers import Workers

        async def main():
            pool = Workers(1, 1000)
            pool.keep_idle(True)
            await pool.run(int)
            asyncio.get_running_loop().call_later(0.05, os._exit, 9)
            await pool.run(functools.partial(time.sleep, 1000))

        asyncio.run(main())
    """
    # The worker has the same standard error, which is not closed until it too has ended.
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=PATIENCE)
    assert (done.returncode, done.stderr) == (9, b"")
