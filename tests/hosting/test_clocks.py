import math

import pytest

from monopol_rules import (
    TABLE,
    AcceptTrade,
    IllegalAction,
    InvalidArgument,
    Match,
    RejectTrade,
    WithdrawTrade,
    bid,
)
from monopol_rules import deck_board as deck
from monopol_rules.bid import Card
from monopol_rules.bots import RandomBot
from monopol_rules.deck_board import Lot
from monopol_rules.hosting import Cause, Clock, Room
from tests.hosting.helpers import offer, restarted, run, table
from tests.records.helpers import ENGINES


@pytest.fixture(params=["live", "restarted"])
def later(request):
    return (lambda room: room) if request.param == "live" else restarted


def timeline(room, until):
    return [(at, move.action) for at, move in run(room, until)]


def test_a_timeout_plays_the_default_and_the_next_question_starts_then(later):
    room = later(table())
    assert (room.deadline(0), room.deadline(1), room.next_due()) == (120, None, 120)
    assert room.tick(119.9) == ()
    (move,) = room.tick(1_000)
    assert (move.seat, move.action, move.cause) == (0, deck.Roll(0), Cause.TIMEOUT)
    assert room.match.events(0, move.cursor) == room.match.events(0)
    assert room.next_due() == 1_120


def test_an_answer_counts_until_its_timeout_is_played():
    assert table().submit(0, deck.Roll(0), now=500)


def test_offering_and_withdrawing_again_and_again_wins_no_time(later):
    room = table()
    offer(room, 0, 1, 0)
    for now in 40, 80, 119:
        room.submit(0, WithdrawTrade(0), now=now)
        offer(room, 0, 1, now)
        room = later(room)
        assert room.deadline(0) == 120
    assert timeline(room, 120) == [(120, WithdrawTrade(0)), (120, deck.Roll(0))]
    assert room.away == set()


def test_a_sale_wins_no_time(later):
    room = table(owners={Lot.SPADES_ACE: 0})
    room.submit(0, deck.SellLot(0, Lot.SPADES_ACE), now=100)
    assert later(room).deadline(0) == 120


def test_an_offer_has_its_own_time_and_none_is_made_after_the_deadline(later):
    room = table()
    offer(room, 0, 1, 110)
    room = later(room)
    assert (room.deadline(0), room.deadline(1), room.tick(200)) == (120, 230, ())
    room.submit(1, AcceptTrade(1), now=200)
    with pytest.raises(IllegalAction) as caught:
        offer(room, 0, 1, 200)
    assert caught.value.violation.code == "no_time_to_trade"
    assert timeline(room, 230) == [(230, deck.Roll(0))]


def test_silence_at_an_offer_is_a_no_and_never_a_strike(later):
    owners = {Lot.SPADES_NINE: 0, Lot.HEARTS_NINE: 2}
    state = deck.position(3, coins=[30, 8, 8], owners=owners)
    room, now = Room(Match.from_state(state), now=0, clock=Clock(30, strikes=1)), 0
    for coins in 3, 4, 14:
        give, take = deck.Bundle(coins=coins), deck.Bundle(lots=[Lot.HEARTS_NINE])
        room.submit(0, deck.OfferTrade(0, 2, give=give, take=take), now=now)
        room, now = later(room), now + 30
        assert [(move.action, move.went_away) for move in room.tick(now)] == [
            (RejectTrade(2), False)
        ]
        room.match.amend(room.match.state)  # Seat 0 has time for another offer.
    assert (room.away, room.match.state.owners[Lot.HEARTS_NINE]) == (set(), 2)


@pytest.mark.parametrize("slips", [0, 1])
@pytest.mark.parametrize("answer", [AcceptTrade(1), RejectTrade(1), WithdrawTrade(0), None])
def test_one_who_has_waited_for_an_answer_gets_time_for_her_own_question(answer, slips, later):
    room = table()
    for _ in range(slips):
        offer(room, 0, 1, 5)
        room.submit(0, WithdrawTrade(0), now=6)
    offer(room, 0, 1, 20)
    room, closed = later(room), 130 if answer else 140
    assert room.tick(130) == ()
    if answer:
        room.submit(answer.player, answer, now=closed)
    else:
        assert timeline(room, closed) == [(closed, RejectTrade(1))]
    is_stalling = slips and answer == WithdrawTrade(0)
    assert later(room).deadline(0) == (closed if is_stalling else closed + 30)


def test_an_offer_that_is_cut_short_is_no_strike():
    room = Room(table().match, now=0, clock=Clock(120, strikes=1))
    for _ in range(2):
        offer(room, 0, 1, 5)
        room.submit(0, WithdrawTrade(0), now=5)
    offer(room, 0, 1, 20)
    assert timeline(room, 120) == [(120, WithdrawTrade(0)), (120, deck.Roll(0))]
    assert room.away == set()


def two_timeouts():
    room = table(2)
    assert [move.went_away for at in (120, 240) for move in room.tick(at, limit=1)] == [False, True]
    return room


@pytest.mark.parametrize(("undos", "lost_at"), [(1, [True]), (2, [False, True])])
def test_undoing_a_timeout_takes_back_its_strike_and_the_seat(undos, lost_at, later):
    room = two_timeouts()
    for _ in range(undos):
        room.match.undo()
    room = later(room)
    assert (room.away, room.tick(300), room.deadline(0)) == (set(), (), 420)
    assert [room.tick(room.next_due(), limit=1)[0].went_away for _ in lost_at] == lost_at


def test_an_undo_brings_back_nobody_whose_timeouts_stand_or_who_has_left():
    room = two_timeouts()
    room.submit(1, deck.default_action(room.match.state, 1), now=245)
    room.match.undo()
    assert room.away == {0}
    room.leave(0, now=250)
    room.match.undo()
    assert room.away == {0}


def test_a_held_clock_stands_still_and_goes_on_with_the_time_that_was_left(later):
    room = table()
    for now in 20, 30:
        room.hold(0, now=now)
    room = later(room)
    assert (room.held, room.deadline(0), room.next_due(), room.tick(5_000)) == ({0}, None, None, ())
    for now in 6_000, 6_010:
        room.release(0, now=now)
    assert (room.held, later(room).deadline(0)) == (set(), 6_100)
    assert offer(room, 0, 1, 6_099)


def test_a_hold_is_for_one_seat_and_for_its_later_questions_and_offers_too(later):
    room = Room(Match(bid, 3, seed=1), now=0, clock=Clock(120))
    room.hold(1, now=0)
    room.submit(0, bid.StartAuction(0), now=5)
    assert {move.seat for _, move in run(later(room), 125)} == {0, 2}
    room = table()
    offer(room, 0, 1, 10)
    room.hold(1, now=10)
    room = later(room)
    assert room.tick(1_000) == ()
    room.release(1, now=1_000)
    assert timeline(room, 1_150) == [(1_120, RejectTrade(1)), (1_150, deck.Roll(0))]


def test_a_restart_during_a_hold_gives_the_time_back_once():
    room = table()
    room.hold(0, now=20)
    room = restarted(room)
    room.resume(1_000)
    room.release(0, now=1_500)
    assert room.deadline(0) == 1_600


def test_offers_that_each_hold_the_clock_still_come_to_an_end():
    room, now = table(), 0
    with pytest.raises(IllegalAction, match="no more offers"):
        for now in range(0, 1_000, 10):
            room.release(0, now=now)
            offer(room, 0, 1, now)
            room.submit(1, RejectTrade(1), now=now)
            room.hold(0, now=now)
    assert now == 120


def test_others_offers_neither_stall_the_table_nor_take_a_seats_turn(later):
    room = table()
    offer(room, 1, 2, 10)
    room.submit(2, RejectTrade(2), now=50)
    assert room.deadline(0) == 120
    offer(room, 1, 2, 50)
    room = later(room)
    assert timeline(room, 170) == [(170, RejectTrade(2))]
    assert room.deadline(0) == 200
    with pytest.raises(IllegalAction, match="no more offers"):
        offer(room, 1, 2, 171)


def test_an_offer_that_is_sent_twice_is_a_repeat_also_after_the_deadline():
    room, made = table(), deck.OfferTrade(0, 1, give=deck.Bundle(coins=1))
    room.submit(0, made, now=119, key="a")
    assert room.submit(0, made, now=121, key="a") == ()


def test_seats_that_are_asked_at_once_keep_their_deadlines():
    room = Room(Match(bid, 3, seed=1), now=0, clock=Clock(120))
    room.submit(0, bid.StartAuction(0), now=5)
    room.submit(1, bid.PlaceBid(1), now=60)
    assert [room.deadline(seat) for seat in range(3)] == [125, None, 125]


@ENGINES
def test_one_who_walks_away_costs_two_timeouts(engine, later):
    bots = {1: RandomBot(seed=1), 2: RandomBot(seed=2)}
    room = Room(Match(engine, 3, seed=3), now=0, bots=bots, clock=Clock(120))
    moves = run(room, 120)
    room = later(room)
    moves += run(room)
    timeouts = [(at, move.went_away) for at, move in moves if move.cause is Cause.TIMEOUT]
    assert timeouts == [(120, False), (240, True)]
    assert (room.away, moves[-1][0]) == ({0}, 240)
    assert room.match.outcome is not None


def test_a_move_clears_the_strikes():
    room = table(2)
    room.tick(120)
    room.submit(0, room.match.engine.default_action(room.match.state, 0), now=130)
    mine = [move.went_away for _, move in run(room, 2_000) if move.seat == 0]
    assert mine[:2] == [False, True]


def test_a_debt_that_takes_several_default_sales_is_one_strike():
    owners = {Lot.SPADES_ACE: 0, Lot.SPADES_TWO: 0, Lot.SPADES_THREE: 0}
    debts = [deck.Debt(0, 1, 2, deck.Reason.RENT)]
    room = table(coins=[0, 8, 8], owners=owners, debts=debts, phase=deck.InDebt())
    assert [type(move.action) for move in room.tick(120)] == [deck.SellLot, deck.SellLot]
    assert room.away == set()


def test_with_no_strikes_nobody_is_away():
    room = Room(Match(deck, 2, seed=1), now=0, clock=Clock(1, strikes=None))
    assert len(run(room, 20)) >= 20
    assert room.away == set()


def test_manual_chance_waits_for_the_host_or_for_the_clock():
    rules = bid.Rules(manual_chance=True)
    assert Room(Match(bid, 2, rules=rules), now=0).next_due() is None
    room = Room(Match(bid, 2, rules=rules), now=0, clock=Clock(10))
    assert [move.seat for _, move in run(room, 30)] == [TABLE] * 3
    assert (room.away, room.deadline(TABLE)) == (set(), 40)


def test_a_forced_answer_that_all_can_see_is_played_and_is_no_strike():
    state = deck.position(2, rules=deck.Rules(max_offers=0), seed=1)
    room = Room(Match.from_state(state), now=0, pause=2)
    assert room.next_due() == 2
    assert [(move.action, move.cause) for move in room.tick(2)] == [(deck.Roll(0), Cause.FORCED)]
    assert Room(Match.from_state(state), now=0, play_forced=False).next_due() is None


@pytest.mark.parametrize("clock", [None, Clock(120), Clock(120, nope_seconds=10)])
@pytest.mark.parametrize("cards", [(Card.NOPE, Card.WILD), (Card.MONEY_5, Card.WILD)])
def test_the_timing_in_bid_tells_nothing_of_a_hand(clock, cards):
    def seen_by_others(card):
        state = bid.position(2, hands=[[Card.DRAW_TWO, 1], [card]], seed=1)
        room = Room(Match.from_state(state), now=0, clock=clock)
        first = bid.PlayDrawTwo(0) if cards[0] is Card.NOPE else bid.StartAuction(0)
        room.submit(0, first, now=0)
        forced = bid.menu(room.match.view(1)).forced is not None
        seen = room.deadline(1), [(at, m.seat, m.cause) for at, m in run(room, 120)]
        return forced, seen, room.snapshot()["strikes"]

    free, forced = map(seen_by_others, cards)
    assert (free[0], forced[0]) == (False, True)
    assert free[1:] == forced[1:]


def test_a_short_nope_window_allows_for_everyone_without_a_strike():
    state = bid.position(3, hands=[[Card.DRAW_TWO], [Card.NOPE], [1]], seed=1)
    room = Room(Match.from_state(state), now=0, clock=Clock(120, strikes=1, nope_seconds=10))
    room.submit(0, bid.PlayDrawTwo(0), now=0)
    assert set(timeline(room, 10)) == {(10, bid.Allow(1)), (10, bid.Allow(2))}
    assert (room.away, room.deadline(0)) == (set(), 130)


def test_downtime_is_charged_to_nobody():
    room = table()
    offer(room, 1, 2, 10)
    room.tick(50)
    room = restarted(room)
    room.resume(10_050)
    assert (room.tick(10_050), room.deadline(0), room.deadline(2)) == ((), 10_120, 10_130)


@pytest.mark.parametrize("change", [Match.undo, lambda match: match.amend(match.state)])
def test_a_direct_change_to_the_match_renews_the_clocks(change, later):
    room = table()
    room.submit(0, deck.Roll(0), now=100)
    change(room.match)
    room = later(room)
    assert room.next_due() == 100
    assert (room.tick(500), room.deadline(0)) == ((), 620)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda room: Clock(0), "time for a question"),
        (lambda room: Clock("120"), "time for a question"),
        (lambda room: Clock(math.inf), "time for a question"),
        (lambda room: Clock(1, nope_seconds=-1), "time for a question"),
        (lambda room: Clock(1, strikes=0), "strikes"),
        (lambda room: Clock(1, strikes=True), "strikes"),
        (lambda room: room.tick(math.nan), "now must be"),
        (lambda room: room.tick(10**400), "now must be"),
        (lambda room: room.tick(None), "now must be"),
        (lambda room: room.tick(0, limit=0), "limit"),
        (lambda room: room.deadline(3), "no seat 3"),
        (lambda room: room.hold(3, now=0), "no seat 3"),
        (lambda room: room.release(0, now=None), "now must be"),
        (lambda room: room.leave(TABLE, now=0), "no seat"),
        (lambda room: room.finish_turn(None, now=0), "BotTurn.think"),
        (lambda room: Room(room.match.state, now=0), "must be a Match"),
        (lambda room: Room(room.match, now=0, clock=120), "a Clock"),
        (lambda room: Room(room.match, now=0, pause=-1), "pause"),
        (lambda room: Room(room.match, now=0, bots=[RandomBot()]), "dict from seat"),
        (lambda room: Room(room.match, now=0, bots={3: RandomBot()}), "no seat 3"),
        (lambda room: Room(room.match, now=0, bots={1: RandomBot}), "instance of Bot"),
        (lambda room: Room(room.match, now=0, bots=dict.fromkeys((1, 2), RandomBot())), "its own"),
        (lambda room: Room(room.match, now=0, bots={1: RandomBot()}).leave(1, now=0), "a bot's"),
    ],
)
def test_bad_arguments_name_their_cause(call, cause):
    room = table()
    with pytest.raises(InvalidArgument, match=cause):
        call(room)
    assert room.snapshot() == table().snapshot()


def test_haggling_ends_with_the_question():
    room, now = table(), 0
    offer(room, 0, 1, now)
    with pytest.raises(IllegalAction, match="no more offers"):
        while now < 1_000:
            now, seat = now + 50, room.match.state.offer.to
            room.submit(seat, deck.CounterOffer(seat, give=deck.Bundle(coins=1)), now=now)
    assert now == 150
    assert timeline(room, 250) == [(220, RejectTrade(1)), (250, deck.Roll(0))]


def test_a_resignation_moves_no_other_seats_deadline():
    room = Room(Match(bid, 3, seed=1), now=0, clock=Clock(120))
    room.submit(0, bid.StartAuction(0), now=0)
    room.submit(1, bid.Resign(1), now=60)
    assert [room.deadline(seat) for seat in range(3)] == [120, None, 120]
