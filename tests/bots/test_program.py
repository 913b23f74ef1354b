import json
import os
import pickle
import shutil
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from monopol_rules import (
    TABLE,
    CallTime,
    FormatError,
    InvalidArgument,
    Match,
    bid,
    deck_board,
    from_dict,
    json_schema,
)
from monopol_rules.adapters import gymnasium
from monopol_rules.arena import BotError, BotSeat, play_game, process_pool, simulate, tournament
from monopol_rules.bots import HeuristicBot, ProgramBot, RandomBot, dump_bot, load_bot, processes
from monopol_rules.hosting import Room, SqliteStore

SCRIPT = Path(__file__).with_name("program.py")
EXAMPLE = Path(__file__).parents[2] / "examples" / "bot.js"
SHORT = {engine: engine.Rules(round_limit=3) for engine in (bid, deck_board)}
ENGINES = pytest.mark.parametrize("engine", SHORT, ids=lambda engine: engine.name)
POSIX = pytest.mark.skipif(not Path("/proc").exists(), reason="looks for processes in /proc")


class Programs:
    def __init__(self, log):
        self.log = log

    def command(self, behavior="default"):
        return [sys.executable, "-I", "-S", SCRIPT, behavior, self.log]

    def __call__(self, behavior="default", **options):
        return ProgramBot(self.command(behavior), **options)

    def messages(self, kind=None):
        lines = self.log.read_text().splitlines() if self.log.exists() else []
        return [one for one in map(json.loads, lines) if kind in (None, one["type"])]

    def events(self):
        return [from_dict(event) for one in self.messages() for event in one.get("events", ())]

    def running(self):
        def is_running(pid):
            try:
                return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
            except OSError:
                return False

        return [one["pid"] for one in self.messages("pid") if is_running(one["pid"])]


def eventually(holds):
    give_up_at = time.monotonic() + 20
    while not holds() and time.monotonic() < give_up_at:
        time.sleep(0.01)
    return holds()


@pytest.fixture
def programs(tmp_path):
    programs = Programs(tmp_path / "log")
    yield programs
    assert not processes._running
    assert eventually(lambda: not programs.running())


@ENGINES
def test_a_program_is_told_its_seats_events_view_and_menu_and_nothing_else(engine, programs):
    match = play_game(engine, [HeuristicBot, programs()], seed=3, rules=SHORT[engine])
    _, start, *moves, end = programs.messages()
    assert start == {
        "type": "start",
        "protocol": 1,
        "game": engine.name,
        "seat": 1,
        "seed": start["seed"],
    }
    assert (end.keys(), programs.events()) == ({"type", "events"}, list(match.events(1)))
    asked = [
        engine.view(before.state, 1)
        for before, step in zip(match.history(), list(match.history())[1:], strict=False)
        if step.action.player == 1
    ]
    assert [from_dict(move["view"]) for move in moves] == asked
    assert [from_dict(move["menu"]) for move in moves] == list(map(engine.menu, asked))
    schema = Draft202012Validator(json_schema(engine))
    for document in moves[0]["view"], moves[0]["menu"], *end["events"][-2:]:
        schema.validate(document)


def test_a_rich_hands_bids_are_not_listed(programs):
    state = bid.position(2, hands=[[1, 2, 3, 4, 5] * 3, []], on_auction=bid.Color.RED)
    seat = BotSeat(Match.from_state(state), 0, programs())
    assert seat.act() == bid.PlaceBid(0)
    seat.close()
    assert len(json.dumps(programs.messages("move"))) < 3_000


def test_a_program_makes_offers_until_it_may_make_no_more(programs):
    rules = deck_board.Rules(round_limit=1, max_offers=None)
    match = play_game(deck_board, [programs("trader"), HeuristicBot], seed=1, rules=rules)
    offers = [action for action in match.actions if isinstance(action, deck_board.OfferTrade)]
    assert offers[0] == deck_board.OfferTrade(0, 1, take=deck_board.Bundle(coins=1))
    assert len(offers) >= 200


@pytest.mark.parametrize(
    ("behavior", "cause"),
    [
        ("hang", "did not answer within 0.5 s"),
        ("deaf", "did not answer within 0.5 s"),
        ("exit", "exited with status 3"),
        ("flood", "wrote a line of more than 65,536 bytes"),
        ("say Hello!", "answered 'Hello!', but .* not valid JSON"),
        ("say ", "answered '', but this is empty"),
        ("say [1]", "expected an object"),
        ('say {"type": "View"}', "is not expected here"),
        ('say {"type": "PlayNope"}', r"answered '\{.*, but .*\(B10\)"),
        ('say {"type": "StartAuction", "player": 1}', "only for that seat"),
    ],
)
def test_a_program_that_fails_is_stopped_and_its_last_words_are_shown(programs, behavior, cause):
    timeout = 0.5 if "0.5" in cause else 20
    with pytest.raises(BotError, match=cause) as caught:
        play_game(bid, [programs(behavior, timeout=timeout), RandomBot], seed=1)
    if programs.messages() and timeout == 20:
        assert "standard error:\n  warming up [2J" in str(caught.value)


def test_a_program_that_is_not_there_is_named(programs):
    with pytest.raises(BotError, match="`no-such-program -x` cannot be started"):
        play_game(bid, [ProgramBot(["no-such-program", "-x"]), RandomBot])


@pytest.mark.parametrize("command", ["node bot.js", [], ["node", 1], None])
def test_a_command_is_a_list_of_words(command):
    with pytest.raises(InvalidArgument, match="command must be a list of words"):
        ProgramBot(command)


@POSIX
@pytest.mark.parametrize("behavior", ["linger", "parent"])
def test_no_process_is_left_though_the_program_stays_or_has_children(programs, behavior):
    play_game(bid, [programs(behavior), RandomBot], seed=1, rules=SHORT[bid])
    assert programs.messages("pid")


def test_in_a_tournament_a_failure_is_a_forfeit(programs):
    bots = {"Quitter": programs("exit"), "Quiet": programs(), "Random": RandomBot}
    standings = tournament(bid, bots, players=2, games=3, seed=1, rules=SHORT[bid])
    assert dict(standings.forfeits) == {"Quitter": 2, "Quiet": 0, "Random": 0}
    assert "warming up" in standings.first_forfeits["Quitter"].problem


def test_in_a_room_a_failure_costs_a_default_move_and_the_program_is_started_again(programs):
    room = Room(Match(deck_board, 2, seed=1), now=0, bots={0: programs("exit")})
    first, second = room.tick(0, limit=2)
    assert (first.action, "status 3" in str(first.error)) == (deck_board.Roll(0), True)
    assert (second.error is not None, len(programs.messages("pid"))) == (True, 2)


@pytest.mark.parametrize("executor", [ThreadPoolExecutor, process_pool])
def test_each_game_of_a_run_has_programs_of_its_own_with_the_same_seeds(programs, executor):
    bots, run = [programs()] * 2, {"games": 2, "seed": 1, "rules": SHORT[bid]}
    with executor(2) as pool:
        assert simulate(bid, bots, executor=pool, **run) == simulate(bid, bots, **run)
    seeds = [start["seed"] for start in programs.messages("start")]
    assert len(set(seeds)) == 4 and set(seeds[:4]) == set(seeds[4:])


def test_on_dask(programs):
    from dask.distributed import Client

    bots = [partial(ProgramBot, programs.command()), RandomBot]
    run = {"games": 2, "seed": 1, "rules": SHORT[bid]}
    with Client(processes=False, dashboard_address=None, n_workers=1) as client:
        assert simulate(bid, bots, executor=client.get_executor(), **run) == simulate(
            bid, bots, **run
        )


def test_a_stored_room_keeps_one_program_for_the_game_and_never_stores_its_command(
    programs, tmp_path
):
    kinds = {"ProgramBot": programs}
    with SqliteStore(tmp_path / "rooms.db", kinds=kinds) as store:
        match = Match(bid, 2, seed=1, rules=SHORT[bid])
        id = store.add(Room(match, now=0, bots={0: programs(), 1: HeuristicBot()}))
        while store.due(0):
            with store.open(id) as room:
                turn = room.start_turn(0)
            turn.think()  # As if it had been overtaken.
            decision = turn.think()
            with store.open(id) as room:
                assert room.finish_turn(decision, now=0).error is None
        assert programs.events() == list(room.match.events(0))
        assert (len(programs.messages("pid")), programs.running()) == (1, [])
        again = store.add(room.rematch(now=0))
        with store.open(again) as room:
            room.tick(0, limit=4)
        assert len(programs.messages("pid")) == 2
        store.remove(again)
    assert SCRIPT.name not in json.dumps(room.snapshot())
    with pytest.raises(FormatError, match="pass its class in kinds"):
        load_bot(dump_bot(programs()))


def test_a_rooms_turn_in_another_process_leaves_no_program_there(programs):
    room = Room(Match(deck_board, 2, seed=1), now=0, bots={0: programs()})
    with process_pool(1) as pool:
        decision = pool.submit(room.start_turn(0).think).result()
        assert programs.running() == []
    assert room.finish_turn(decision, now=0).error is None
    assert pickle.loads(pickle.dumps(room)).bots[0].command == room.bots[0].command


@POSIX
@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_no_program_outlives_an_interrupted_run(programs, jobs, stop):
    bot = "program:" + subprocess.list2cmdline(list(map(str, programs.command("hang"))))
    command = [sys.executable, "-m", "monopol_rules", "simulate", "bid", bot, bot, f"--jobs={jobs}"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, start_new_session=True) as run:
        assert eventually(lambda: len(programs.messages("move")) == jobs)
        os.killpg(run.pid, stop)
        assert run.wait(8) != 0


@ENGINES
@pytest.mark.skipif(not shutil.which("node"), reason="needs Node")
def test_the_example_in_javascript_plays_and_beats_a_random_bot(engine):
    bots = {"js": ProgramBot(["node", EXAMPLE]), "random": RandomBot}
    rules = engine.Rules(round_limit=40)
    assert simulate(engine, bots, games=6, seed=1, rules=rules).by_bot["js"].wins >= 4


class Tidy(RandomBot):
    """It cannot be copied, and notes when it is closed."""

    def __init__(self, closed, seed=None):
        super().__init__(seed=seed)
        self.lock, self.closed, self.heard = threading.Lock(), closed, []

    def observe(self, event):
        self.heard.append(event)

    def close(self):
        self.closed.append(self)


class Broken(RandomBot):
    def choose(self, view, actions):
        raise KeyboardInterrupt


def test_the_arena_closes_each_bot_once_however_the_game_ends():
    closed = []
    simulate(bid, [partial(Tidy, closed)] * 2, games=2, rules=SHORT[bid], timeout=60)
    with pytest.raises(KeyboardInterrupt):
        play_game(bid, [partial(Tidy, closed), Broken])
    assert len(set(closed)) == len(closed) == 5


def test_gymnasium_closes_its_opponents_at_each_reset_and_at_the_end():
    closed = []
    learner = gymnasium.env(bid, [partial(Tidy, closed)], rules=SHORT[bid])
    learner.reset(seed=1)
    learner.reset()
    while not learner.step(learner.action_masks().argmax())[2]:
        assert len(closed) == 1
    assert len(closed) == 2
    learner.reset()
    learner.close()
    assert len(set(closed)) == len(closed) == 3


def test_a_seat_closes_its_bot_once_it_sees_that_the_game_is_over():
    closed, match = [], Match(bid, 2)
    seat = BotSeat(match, 1, Tidy(closed))
    match.submit(TABLE, CallTime())
    assert (seat.act(), seat.act(), closed) == (None, None, [seat.bot])


@pytest.mark.parametrize("in_the_room", [True, False])
def test_a_room_closes_its_bots_when_the_game_ends(in_the_room):
    closed = []
    room = Room(Match(bid, 2), now=0, bots={1: Tidy(closed)})
    (partial(room.submit, now=0) if in_the_room else room.match.submit)(TABLE, CallTime())
    room.tick(1)
    room.tick(2)
    assert (closed, closed[0].heard) == ([room.bots[1]], list(room.match.events(1)))


def test_a_bot_that_cannot_be_copied_takes_its_turns_and_hears_each_event_once():
    bot = Tidy([], seed=1)
    room = Room(Match(bid, 2, seed=1, rules=SHORT[bid]), now=0, bots={0: bot, 1: RandomBot()})
    with ThreadPoolExecutor(2) as pool:
        while turn := room.start_turn(0):
            decision, _ = pool.map(lambda _, turn=turn: turn.think(), "ab")
            assert room.finish_turn(decision, now=0).error is None
    assert bot.heard == list(room.match.events(0))
    assert room.match.outcome is not None
