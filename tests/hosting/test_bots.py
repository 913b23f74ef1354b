import asyncio
import pickle
import threading
from collections import Counter

import pytest

from monopol_rules import AcceptTrade, FormatError, InvalidArgument, Match, RejectTrade, bid
from monopol_rules import deck_board as deck
from monopol_rules.bid import Card
from monopol_rules.bots import HeuristicBot, RandomBot, SearchBot
from monopol_rules.hosting import Cause, Clock, Room
from tests.hosting.helpers import Broken, offer, restarted, run, table
from tests.records.helpers import ENGINES


def bots_only(engine, **options):
    bots = {seat: HeuristicBot(seed=seat) for seat in range(3)}
    return Room(Match(engine, 3, seed=7), now=0, bots=bots, **options)


@ENGINES
def test_bots_that_are_made_anew_for_each_move_play_the_same_game(engine):
    alive, room = bots_only(engine), bots_only(engine)
    alive.tick(0)
    while room.tick(0, limit=1):
        room = Room.restore(room.match, room.snapshot())
    assert any(isinstance(action, engine.OfferTrade) for action in room.match.actions)
    assert (room.match, room.next_due()) == (alive.match, None)
    assert room.match.outcome is not None


@ENGINES
def test_bots_that_think_elsewhere_play_the_same_game(engine):
    here, room = bots_only(engine), bots_only(engine)
    here.tick(0, limit=60)
    for _ in range(60):
        assert room.tick(0, bots=False) == ()
        turn = pickle.loads(pickle.dumps(room.start_turn(0)))
        assert room.start_turn(0) is None
        decision = pickle.loads(pickle.dumps(turn.think()))
        assert room.finish_turn(decision, now=0).cause is Cause.BOT
        assert room.finish_turn(decision, now=0) is None
    assert (room.match, room.snapshot()) == (here.match, here.snapshot())


def test_a_bot_pauses_before_each_move():
    times = [at for at, _ in run(bots_only(deck, pause=1.5), 30)]
    assert times == [1.5 * move for move in range(1, 21)]


def test_bots_that_are_asked_at_once_answer_in_an_order_that_favors_no_seat():
    first = Counter()
    for seed in range(300):
        state = bid.position(4, hands=[[Card.DRAW_TWO], [1], [1], [1]], seed=seed)
        room = Room(Match.from_state(state), now=0, bots={s: RandomBot() for s in (1, 2, 3)})
        room.submit(0, bid.PlayDrawTwo(0), now=0)
        first[room.tick(0)[0].seat] += 1
    assert all(75 < first[seat] < 125 for seat in (1, 2, 3))


class Cheat(RandomBot):
    def choose(self, view, actions):
        return deck.Roll(1)


class Deaf(RandomBot):
    def observe(self, event):
        raise KeyError(event)


class Pest(RandomBot):
    def propose(self, view):
        return deck.OfferTrade(0, 1, take=deck.Bundle(coins=1))


@pytest.mark.parametrize("kind", [Broken, Cheat, Deaf])
def test_a_bot_that_fails_costs_a_default_move(kind):
    room = Room(Match(deck, 2, seed=1), now=0, bots={0: kind(), 1: HeuristicBot(seed=1)})
    failed = [move for move in room.tick(0) if move.error]
    assert room.match.outcome is not None
    assert {move.seat for move in failed} == {0}
    assert kind.__name__ in str(failed[0].error)


def test_ctrl_c_passes_through_a_bot_and_leaves_the_room_whole():
    class Stopped(RandomBot):
        def choose(self, view, actions):
            raise KeyboardInterrupt

    room = Room(Match(deck, 2), now=0, bots={0: Stopped()})
    with pytest.raises(KeyboardInterrupt):
        room.tick(0)
    assert (room.match.revision, room.next_due()) == (0, 0)


def test_a_bots_offers_cannot_stall_the_table():
    match = table().match
    room = Room(match, now=0, bots={0: Pest()}, clock=Clock(120, strikes=None))
    kinds = [type(move.action) for _, move in run(room, 120)]
    assert kinds[:3] == [deck.OfferTrade, RejectTrade, deck.Roll]


def test_a_stand_in_plays_until_its_person_is_back():
    room = table(2)
    room.leave(0, now=10)
    room.leave(0, now=10)
    assert (room.away, dict(room.bots), room.deadline(0)) == ({0}, {}, None)
    room.come_back(0, now=100)
    assert (room.away, room.deadline(0)) == (set(), 120)
    room.leave(0, now=100)
    room = restarted(room)
    assert {move.cause for move in room.tick(100)} == {Cause.BOT}
    offer(room, 0, 1, 101)
    assert room.away == set()


@pytest.mark.parametrize("elsewhere", [False, True])
@ENGINES
def test_a_stand_in_makes_no_offer_and_accepts_none(engine, elsewhere):
    def trades(away):
        made = []
        for seed in range(3):
            bots = {seat: HeuristicBot(seed=seat) for seat in range(away, 3)}
            match = Match(engine, 3, seed=seed, rules=engine.Rules(round_limit=25))
            room = Room(match, now=0, bots=bots)
            if away:
                room.leave(0, now=0)
            while match.outcome is None:
                moves = room.tick(0, bots=not elsewhere)
                if turn := room.start_turn(0):
                    moves += (room.finish_turn(turn.think(), now=0),)
                assert not any(move.error for move in moves)
                made += [type(move.action) for move in moves if move.seat == 0]
        return {*made} & {engine.OfferTrade, engine.CounterOffer, AcceptTrade, RejectTrade}

    assert trades(away=False) >= {engine.OfferTrade}
    assert trades(away=True) <= {RejectTrade}


def test_a_stand_in_turns_down_even_a_gift_and_still_sells_to_the_bank():
    room = table()
    room.leave(1, now=0)
    room.submit(0, deck.OfferTrade(0, 1, give=deck.Bundle(coins=8)), now=0)
    assert [(move.action, move.error) for move in room.tick(0)] == [(RejectTrade(1), None)]
    owners = {deck.Lot.SPADES_ACE: 0, deck.Lot.HEARTS_ACE: 0}
    rules = deck.Rules(round_limit=1)  # Only coins count at the end.
    state = deck.position(2, rules=rules, owners=owners, phase=deck.Building())
    room = Room(Match.from_state(state), now=0)
    room.leave(0, now=0)
    assert isinstance(room.tick(0)[0].action, deck.SellLot)


def test_a_turn_that_never_comes_back_costs_a_default_move():
    room = bots_only(deck, clock=Clock(30))
    turn = room.start_turn(5)
    assert (room.next_due(), room.tick(34)) == (35, ())
    (move,) = room.tick(35, bots=False)
    assert (move.action, "in time" in str(move.error)) == (deck.Roll(0), True)
    assert room.finish_turn(turn.think(), now=36) is None


def test_a_turn_that_was_out_at_a_crash_is_given_out_again():
    room = bots_only(deck)
    room.start_turn(5)
    room = restarted(room)
    room.resume(500)
    assert room.start_turn(500).seat == 0


@pytest.mark.parametrize(
    "meanwhile",
    [
        lambda room: room.come_back(0, now=1),
        lambda room: offer(room, 1, 2, 1),
        lambda room: offer(room, 1, 0, 1),
        lambda room: room.match.amend(room.match.state),
    ],
)
def test_a_decision_that_was_overtaken_is_dropped(meanwhile):
    room = table()
    room.leave(0, now=0)
    turn = room.start_turn(0)
    meanwhile(room)
    revision = room.match.revision
    assert room.finish_turn(turn.think(), now=2) is None
    assert room.match.revision == revision


class Slow(RandomBot):
    go = threading.Event()

    def choose(self, view, actions):
        assert self.go.wait(30)
        return actions[0]


def test_people_bid_while_a_slow_bot_thinks():
    room = Room(Match(bid, 2, seed=1), now=0, bots={1: Slow()})
    room.submit(0, bid.StartAuction(0), now=0)

    async def serve():
        thinking = asyncio.create_task(asyncio.to_thread(room.start_turn(0).think))
        await asyncio.sleep(0)
        assert room.submit(0, bid.PlaceBid(0), now=1)
        Slow.go.set()
        return room.finish_turn(await thinking, now=2)

    move = asyncio.run(serve())
    assert (move.action, move.error) == (bid.PlaceBid(1), None)


@ENGINES
def test_a_rematch_has_the_same_people_and_the_next_seat_begins(engine):
    match = Match(engine, 3, seed=1, first=2, names=["Åse", "Bo", "Cato"])
    match.notes["channel"] = "stua"
    bots = {1: SearchBot(seed=1, iterations=3), 2: Broken()}
    room = Room(match, now=0, bots=bots, clock=Clock(9, strikes=5), pause=1)
    room.leave(0, now=0)
    run(room, 40)
    for old in room, restarted(room):
        new = old.rematch(now=100)
        assert (new.match.names, new.match.notes, new.clock) == (
            match.names,
            match.notes,
            room.clock,
        )
        assert (new.match.revision, new.away, new.deadline(0)) == (0, set(), 109)
        assert (new.bots[1].iterations, type(new.bots[2])) == (3, Broken)
        assert new.match.state.seed != match.state.seed
        assert new.bots[1].rng.random() != SearchBot(seed=1).rng.random()
    rules = engine.Rules(round_limit=7)
    third = new.rematch(now=0, rules=rules).match
    assert (third.view(None).to_act, third.state.rules) == ((1,), rules)


def test_a_rematch_says_when_a_bot_cannot_be_remade():
    class Tuned(RandomBot):
        def __init__(self, weights):
            super().__init__()

    room = Room(Match(bid, 2), now=0, bots={1: Tuned([1])})
    with pytest.raises(InvalidArgument, match="pass bots"):
        room.rematch(now=0)
    assert list(room.rematch(now=0, bots={1: Tuned([2])}).bots) == [1]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda saved: saved.update(version=3), "upgrade"),
        (lambda saved: saved.update(revision=99), "a later moment"),
        (lambda saved: saved.pop("timers"), "'timers' is missing"),
        (lambda saved: saved["timers"].update(pause="1"), r"\$\.timers"),
        (lambda saved: saved["timers"].update(questions={}), "another match"),
        (lambda saved: saved["timers"].update(held=["Åse"]), "expected a seat"),
        (lambda saved: saved.update(seen_at=float("nan")), "number of seconds"),
        (lambda saved: saved.update(version=1), "'withdrew' is missing"),
        (lambda saved: saved.update(version=1, timers=7), "damaged"),
        (lambda saved: saved["bots"]["1"].update(heard=10**6), "another match"),
        (lambda saved: saved["bots"]["1"]["bot"].update(kind="os.system"), "pass its class"),
    ],
)
def test_a_damaged_snapshot_is_refused(damage, cause):
    room = bots_only(deck)
    saved = room.snapshot()
    damage(saved)
    with pytest.raises(FormatError, match=cause):
        Room.restore(room.match, saved)
