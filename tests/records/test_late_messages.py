"""Each of these late or repeated messages is a legal move under the bare rules."""

import pytest

from monopol_rules import AcceptTrade, Match, RejectTrade, WithdrawTrade, bid, dumps, loads
from monopol_rules import deck_board as deck
from monopol_rules.bid import Card
from monopol_rules.deck_board import Bundle, Lot
from tests.records.helpers import ENGINES, play_on, refusal


@pytest.fixture(params=["live", "saved and loaded"])
def later(request):
    return (lambda match: match) if request.param == "live" else lambda match: loads(dumps(match))


def assert_stale(match, action, prompt):
    assert match.engine.check(match.state, action) is None
    assert refusal(match, action.player, action, prompt=prompt) == "stale_prompt"


def auction():
    hands = [[5, 5], [5, 5], [1]]
    sets = [[bid.Color.RED], [bid.Color.PINK], []]
    return Match.from_state(bid.position(3, hands=hands, sets=sets, on_auction=bid.Color.GREEN))


def builder():
    sevens = dict.fromkeys(Lot.pair(7), 0)
    houses = dict.fromkeys(Lot.pair(7), 2)
    return Match.from_state(deck.position(3, owners=sevens, houses=houses, phase=deck.Building()))


def test_a_late_nope_does_not_cancel_the_nope_it_meant_to_join(later):
    match = Match.from_state(bid.position(3, hands=[[Card.DRAW_TWO], [Card.NOPE], [Card.NOPE]]))
    match.submit(0, bid.PlayDrawTwo(0))
    prompt = match.prompt(2)
    match.submit(1, bid.PlayNope(1), prompt=match.prompt(1))
    assert_stale(later(match), bid.PlayNope(2), prompt)


def test_a_prompt_survives_anothers_allow(later):
    match = Match.from_state(bid.position(3, hands=[[Card.DRAW_TWO], [], [Card.NOPE]]))
    match.submit(0, bid.PlayDrawTwo(0))
    prompt = match.prompt(2)
    match.submit(1, bid.Allow(1))
    assert later(match).submit(2, bid.PlayNope(2), prompt=prompt) == (bid.NopePlayed(2, 1),)


def test_a_repeated_bid_spends_nothing_in_the_tie_break(later):
    match = auction()
    prompts = [match.prompt(seat) for seat in range(3)]
    for seat, cards in (0, [5]), (2, [1]), (1, [5]):
        match = later(match)
        match.submit(seat, bid.PlaceBid(seat, cards), prompt=prompts[seat])
    for seat in 0, 1:
        assert_stale(later(match), bid.PlaceBid(seat, [5]), prompts[seat])


def test_a_late_acceptance_does_not_take_a_swapped_offer(later):
    match = builder()
    before_any_offer = match.prompt(1)
    match.submit(0, deck.OfferTrade(0, 1, give=Bundle(coins=5)))
    prompt = match.prompt(1)
    match.submit(0, WithdrawTrade(0))
    match.submit(0, deck.OfferTrade(0, 1, take=Bundle(coins=5)))
    assert_stale(later(match), AcceptTrade(1), prompt)
    assert_stale(later(match), AcceptTrade(1), before_any_offer)
    assert_stale(later(match), RejectTrade(1), prompt)


@pytest.mark.parametrize("action", [deck.Build(0, 7), deck.SellHouses(0, 7)])
def test_a_double_click_counts_once(later, action):
    match = builder()
    prompt = match.prompt(0)
    match.submit(0, action, prompt=prompt)
    assert_stale(later(match), action, prompt)


@pytest.mark.parametrize("ending", [AcceptTrade(1), RejectTrade(1), WithdrawTrade(0)])
def test_a_paused_answer_is_told_to_retry_and_then_counts(later, ending):
    match = auction()
    prompts = [match.prompt(seat) for seat in range(3)]
    match.submit(0, bid.OfferTrade(0, 1, give=[bid.Color.RED], take=[bid.Color.PINK]))
    match = later(match)
    assert [match.prompt(seat) == prompts[seat] for seat in range(3)] == [True, False, True]
    for seat in range(3):
        code = refusal(match, seat, bid.PlaceBid(seat), prompt=prompts[seat], key="bid")
        assert code == "paused_by_offer"
    match.submit(ending.player, ending, prompt=match.prompt(ending.player))
    assert [match.prompt(seat) for seat in range(3)] == prompts
    for seat in range(3):
        match.submit(seat, bid.PlaceBid(seat), prompt=prompts[seat], key="bid")
    assert match.view(None).round == 2


def test_a_prompt_survives_anothers_sale():
    match = Match.from_state(deck.position(2, owners={Lot.SPADES_ACE: 1}))
    prompt = match.prompt(0)
    match.submit(1, deck.SellLot(1, Lot.SPADES_ACE))
    assert match.prompt(0) == prompt


@ENGINES
def test_no_prompt_comes_back_after_undo(engine, later):
    match = Match(engine, 3, seed=4)
    seen = set()
    for move in range(12):
        seen |= {match.prompt(seat) for seat in range(3)}
        play_on(match, 1, move)
        seen |= {match.prompt(seat) for seat in range(3)}
        match.undo()
        match = later(match)
        assert seen.isdisjoint(match.prompt(seat) for seat in range(3))
        play_on(match, 1, move + 100)
        assert seen.isdisjoint(match.prompt(seat) for seat in range(3))


def test_a_prompt_from_the_previous_game_is_stale():
    assert_stale(Match(deck, 2, seed=2), deck.Roll(0), Match(deck, 2, seed=1).prompt(0))


@pytest.mark.parametrize("key", ["message 1", 0, 2**64])
def test_a_repeated_key_does_nothing_even_after_undo(later, key):
    match = builder()
    prompt = match.prompt(0)
    assert match.submit(0, deck.Build(0, 7), prompt=prompt, key=key)
    match = later(match)
    assert match.submit(0, deck.Build(0, 7), prompt=prompt, key=key) == ()
    assert match.view(0).houses[Lot.SPADES_SEVEN] == 3
    match.undo()
    match = later(match)
    assert match.submit(0, deck.Build(0, 7), key=key) == ()
    assert match.view(0).houses[Lot.SPADES_SEVEN] == 2


def test_one_seat_cannot_use_up_anothers_key():
    match = auction()
    match.submit(0, bid.PlaceBid(0), key=1)
    assert match.submit(1, bid.PlaceBid(1), key=1) == (bid.BidSealed(1, ()),)


@ENGINES
def test_no_earlier_prompt_fits_a_match_that_is_picked_up(engine, later):
    match, seen = Match(engine, 3, seed=4), set()
    for move in range(25):
        seen |= {match.prompt(seat) for seat in range(3)}
        match = later(Match.from_state(play_on(match, 1, move).state))
        seat = engine.to_act(match.state)[0]
        for prompt in seen:
            assert_stale(match, engine.default_action(match.state, seat), prompt)
    assert Match.from_state(match.state) == match


def test_a_counter_offer_answers_one_offer_and_is_a_new_question(later):
    match = builder()
    asked = [match.prompt(seat) for seat in range(3)]
    counter = deck.CounterOffer(1, take=Bundle(coins=2))
    match.submit(0, deck.OfferTrade(0, 1, give=Bundle(coins=1)))
    first = match.prompt(1)
    assert_stale(later(match), counter, asked[1])
    match.submit(1, counter, prompt=first)
    countered = match.prompt(0)
    assert_stale(later(match), AcceptTrade(0), asked[0])
    match.submit(0, deck.CounterOffer(0, give=Bundle(coins=1)), prompt=countered)
    assert_stale(later(match), counter, first)
    match.submit(1, counter, prompt=match.prompt(1))
    assert_stale(later(match), AcceptTrade(0), countered)
    match.submit(0, RejectTrade(0), prompt=match.prompt(0))
    assert [later(match).prompt(seat) for seat in range(3)] == asked


def test_a_resignation_leaves_the_others_prompts_and_ends_an_offers(later):
    match = auction()
    asked = [match.prompt(seat) for seat in range(3)]
    match.submit(0, bid.OfferTrade(0, 1, give=[bid.Color.RED], take=[bid.Color.PINK]))
    offered = match.prompt(1)
    match.submit(2, bid.Resign(2), prompt=asked[2])
    match = later(match)
    assert [match.prompt(seat) == asked[seat] for seat in range(3)] == [True, True, False]
    assert refusal(match, 1, AcceptTrade(1), prompt=offered) == "stale_prompt"
    assert_stale(Match(bid, 3), bid.Resign(0), asked[0])


def test_the_prompts_of_a_picked_up_match_tell_nothing_of_hands_or_sealed_bids():
    def prompts(hand, cards):
        state = bid.position(3, hands=[[1], hand, []], on_auction=bid.Color.RED, seed=7)
        match = Match.from_state(bid.apply(state, bid.PlaceBid(1, cards)))
        return [match.prompt(seat) for seat in range(3)]

    assert prompts([2, 3], []) == prompts([2, 3], [3]) == prompts([5, Card.NOPE], [5])
