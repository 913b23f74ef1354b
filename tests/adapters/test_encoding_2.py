"""What version 2 adds: offers and house rules."""

import pickle
import random
from collections import Counter

import pytest

from monopol_rules import IllegalAction, InvalidArgument, InvalidRules, bid, deck_board
from monopol_rules.adapters import get_encoding
from monopol_rules.adapters.pettingzoo import env
from monopol_rules.bid import Color
from monopol_rules.deck_board import Bundle, Lot
from tests.adapters.helpers import (
    LEAST_AND_MOST,
    engine_states,
    env_step,
    features,
    load,
    reachable,
)


def offers(encoding, state):
    """By name, the offers that the masks allow."""
    view = encoding.engine.view(state, encoding.engine.to_act(state)[0])
    found = reachable(encoding, view)
    assert all(encoding.encode(state, action) == ids for ids, action in found.items())
    named = {encoding.action_names[ids[0]]: action for ids, action in found.items()}
    return {name: action for name, action in named.items() if name.startswith("offer")}


@pytest.mark.parametrize(("game", "players"), LEAST_AND_MOST)
def test_it_begins_with_the_ids_and_the_numbers_of_version_1(game, players):
    one, two = (get_encoding(game, players, version=version) for version in (1, 2))
    assert two.action_names[: len(one.action_names)] == one.action_names
    assert len(set(two.action_names)) == len(two.action_names)
    view = one.engine.view(engine_states(one.engine, players, 1)[40], 1)
    assert two.observe(view)[: one.observation_size] == one.observe(view)
    assert pickle.loads(pickle.dumps(two)).action_names == two.action_names


def test_a_host_can_offer_any_property_for_any_other():
    sets = [{Color.GREEN: 1, Color.BROWN: 2}, {Color.RED: 2, Color.GREEN: 1}, {Color.PINK: 1}]
    encoding = get_encoding("bid", 3, version=2)
    assert offers(encoding, bid.position(3, sets=sets, host=1)) == {
        "offer red for pink to +1": bid.OfferTrade(1, 2, give=[Color.RED], take=[Color.PINK]),
        "offer green for pink to +1": bid.OfferTrade(1, 2, give=[Color.GREEN], take=[Color.PINK]),
        "offer red for green to +2": bid.OfferTrade(1, 0, give=[Color.RED], take=[Color.GREEN]),
    }
    assert not offers(encoding, bid.position(3, sets=sets, on_auction=Color.ORANGE))


def test_a_split_pair_can_be_bought_or_sold_at_the_prices_that_the_buyer_can_pay():
    seven, twin = Lot.HEARTS_SEVEN, Lot.SPADES_SEVEN
    owners = {seven: 0, twin: 2, Lot.SPADES_ACE: 0, Lot.SPADES_TWO: 1, Lot.HEARTS_TWO: 2}
    state = deck_board.position(3, coins=[3, 9, 2], owners=owners, phase=deck_board.Building())
    encoding, offer = get_encoding("deck_board", 3, version=2), deck_board.OfferTrade
    assert offers(encoding, state) == {
        "offer to buy a 7 for 2": offer(0, 2, give=Bundle(2), take=Bundle(lots=[twin])),
        "offer to buy a 7 for 3": offer(0, 2, give=Bundle(3), take=Bundle(lots=[twin])),
        "offer to sell a 7 for 2": offer(0, 2, give=Bundle(lots=[seven]), take=Bundle(2)),
    }
    with pytest.raises(IllegalAction, match="not something that an agent can do"):
        encoding.encode(state, offer(0, 2, give=Bundle(1), take=Bundle(lots=[twin])))


@pytest.mark.parametrize(("max_offers", "made"), [(0, 0), (3, 3), (None, 10)])
def test_offers_run_out(max_offers, made):
    rules = bid.Rules(max_offers=max_offers)
    state = bid.position(2, sets=[{Color.RED: 1}, {Color.PINK: 1}], rules=rules)
    encoding = get_encoding("bid", 2, rules=rules, version=2)
    while possible := offers(encoding, state):
        state = bid.apply(bid.apply(state, *possible.values()), bid.RejectTrade(1))
    assert state.offers_used == (made, 0)


def test_any_offer_is_shown_in_full_and_can_be_accepted_or_rejected():
    state = bid.position(3, sets=[{Color.RED: 2}, {}, {Color.BROWN: 1}])
    state = bid.apply(state, bid.OfferTrade(0, 2, give=[Color.RED] * 2, take=[Color.BROWN]))
    view, encoding = bid.view(state, 2), get_encoding("bid", 3, version=2)
    assert list(reachable(encoding, view).values()) == [bid.AcceptTrade(2), bid.RejectTrade(2)]
    assert encoding.describe(view).splitlines()[-6:-1] == [
        "offer_from: [0, 1, 0]",
        "offer_to: [1, 0, 0]",
        "offers_used: [0, 1, 0]",
        "offer_give: [0, 0, 0, 0, 2, 0, 0, 0, 0, 0]",
        "offer_take: [1, 0, 0, 0, 0, 0, 0, 0, 0, 0]",
    ]

    state = deck_board.position(2, owners={Lot.HEARTS_ACE: 1}, insurance={0: 2})
    terms = {"give": Bundle(5, insurance=2), "take": Bundle(1, [Lot.HEARTS_ACE])}
    view = deck_board.view(deck_board.apply(state, deck_board.OfferTrade(0, 1, **terms)), 1)
    encoding = get_encoding("deck_board", 2, version=2)
    seen = features(encoding, encoding.observe(view))
    assert (seen["offer_coins"], seen["offer_insurance"]) == ([5, 1], [2, 0])
    assert seen["offer_lots"] == [index == 21 for index in range(40)]


def test_house_rules_ties_and_resignations_are_shown():
    rules = bid.Rules(hand_limit=7, ties=bid.Ties.AGAIN, redeal_without_money=True)
    state = bid.position(3, hands=[[2], [2], []], on_auction=Color.RED, rules=rules)
    for action in (bid.Resign(2), bid.PlaceBid(0, [2]), bid.PlaceBid(1, [2])):
        state = bid.apply(state, action)
    encoding = get_encoding("bid", 3, rules=rules, version=2)
    assert encoding.describe(bid.view(state, 1)).splitlines()[-5:] == [
        "resigned: [0, 1, 0]",
        "tie_count: [1]",
        "hand_limit: [7]",
        "ties: [0, 0, 1]",
        "redeal_without_money: [1]",
    ]

    rules = deck_board.Rules(lot_prices={10: 6}, pass_bonus=3, lone_rent=2, joker_counts_as={12: 7})
    view = deck_board.view(deck_board.new_game(2, rules=rules), 0)
    assert get_encoding("deck_board", 2, rules=rules, version=2).describe(view).splitlines()[
        -5:
    ] == [
        "lot_prices: [1, 1, 1, 1, 1, 2, 2, 2, 2, 6]",
        "pass_bonus: [3]",
        "lone_rent: [2]",
        "auctions: [1]",
        "joker_counts_as: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 7]",
    ]


def test_what_version_1_cannot_carry_is_refused_by_naming_version_2():
    with pytest.raises(InvalidRules, match=r"ties=Ties\.AGAIN.*version=2"):
        env("bid", 2, rules=bid.Rules(ties=bid.Ties.AGAIN))
    with pytest.raises(InvalidRules, match="version=2"):
        load("bid", 2, ties="again")


@pytest.mark.parametrize("version", [0, 3, "2", 2.0, True, None])
def test_other_versions_are_refused(version):
    with pytest.raises(InvalidArgument, match="version must be 1 or 2"):
        get_encoding("bid", 2, version=version)


@pytest.mark.parametrize("engine", [bid, deck_board])
def test_agents_trade_with_each_other(engine):
    table = env(engine, 3, rules=engine.Rules(round_limit=20), version=2)
    table.reset(seed=1)
    chooser, answers = random.Random(0), Counter()
    for agent in table.agent_iter():
        before = table.game_state
        env_step(table, chooser)
        if before.offer is not None and before.outcome is None:
            assert agent == f"player_{before.offer.to}"
            answers[
                table.game_state == engine.apply(before, engine.AcceptTrade(before.offer.to))
            ] += 1
    assert answers[True] and answers[False]
