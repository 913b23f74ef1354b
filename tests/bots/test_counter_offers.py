import attrs
import pytest

from monopol_rules import bid, deck_board
from monopol_rules.bid import Color
from monopol_rules.bots import HeuristicBot, SearchBot
from monopol_rules.deck_board import Bundle, Lot

NINE = Lot.HEARTS_NINE


def answer(state, bot):
    engine = bid if isinstance(state, bid.State) else deck_board
    return bot.choose(
        engine.view(state, state.offer.to), engine.legal_actions(state, state.offer.to)
    )


def offered(coins, **facts):
    owners = {NINE.twin: 0, NINE: 2}
    state = deck_board.position(3, coins=[30, 8, 8], owners=owners, **facts)
    offer = deck_board.OfferTrade(0, 2, give=Bundle(coins), take=Bundle(lots=[NINE]))
    return deck_board.apply(state, offer)


@pytest.mark.parametrize("kind", [HeuristicBot, SearchBot])
def test_a_close_offer_is_countered_with_a_price_that_the_bot_would_take(kind):
    answers = {coins: answer(offered(coins), kind(seed=1)) for coins in range(1, 8)}
    close = [coins for coins, own in answers.items() if isinstance(own, deck_board.CounterOffer)]
    assert close and answers[1] == deck_board.RejectTrade(2)
    for coins in close:
        counter = answers[coins]
        assert (counter.give, counter.take.coins > coins) == (Bundle(lots=[NINE]), True)
        assert answer(offered(counter.take.coins), HeuristicBot()) == deck_board.AcceptTrade(2)


def test_a_bot_counters_once_and_only_if_it_may():
    coins = next(
        coins
        for coins in range(1, 20)
        if isinstance(answer(offered(coins), HeuristicBot(seed=1)), deck_board.CounterOffer)
    )
    bot = HeuristicBot(seed=1)
    first, second = answer(offered(coins), bot), answer(offered(coins), bot)
    assert (type(first), second) == (deck_board.CounterOffer, deck_board.RejectTrade(2))
    used_up = attrs.evolve(offered(coins), offers_used=(1, 0, 3))
    assert answer(used_up, HeuristicBot(seed=1)) == deck_board.RejectTrade(2)


def test_in_bid_it_asks_for_a_better_color():
    sets = [
        [Color.RAILROAD, Color.RED, Color.PINK],
        {Color.RED: 1, Color.PINK: 2, Color.RAILROAD: 2},
    ]
    offer = bid.OfferTrade(0, 1, give=[Color.RAILROAD], take=[Color.RED])
    state = bid.apply(bid.position(2, sets=sets), offer)
    assert answer(state, HeuristicBot(seed=1)) == bid.CounterOffer(
        1, give=[Color.RED], take=[Color.PINK]
    )
