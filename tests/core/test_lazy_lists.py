"""A long list of actions is lazy, and behaves as the tuple that it stands for."""

import pytest

from monopol_rules import bid, deck_board
from monopol_rules.bid import PlaceBid
from monopol_rules.deck_board import PassAuction, RaiseBid
from tests.bid import helpers as bid_tables
from tests.core.helpers import after
from tests.deck_board import helpers as deck_board_tables


def bids(ones, fours):
    state = bid_tables.auction(hands={1: [1] * ones + [4] * fours + [bid.Card.WILD]})
    plain = [[4] * four + [1] * one for four in range(fours + 1) for one in range(ones + 1)]
    return bid.legal_actions(state, 1), tuple(PlaceBid(1, cards) for cards in plain)


def raises(coins):
    state = deck_board_tables.auction(coins={2: coins}, rules={"target_fortune": None})
    plain = (PassAuction(2), *[RaiseBid(2, amount) for amount in range(5, coins + 1)])
    return deck_board.legal_actions(after(state, RaiseBid(1, 4)), 2), plain


each_list = pytest.mark.parametrize(
    ("lazy", "plain"),
    [bids(2, 1), bids(9, 9), raises(8), raises(200)],
    ids=["few bids", "many bids", "few raises", "many raises"],
)


@each_list
def test_it_is_indexed_sliced_and_compared_as_a_tuple(lazy, plain):
    size = len(plain)
    assert (len(lazy), tuple(lazy), tuple(reversed(lazy))) == (size, plain, plain[::-1])
    assert [lazy[index] for index in range(-size, size)] == [*plain, *plain]
    assert (lazy[1:4], lazy[::-2], lazy[size:]) == (plain[1:4], plain[::-2], ())
    assert (lazy == plain, hash(lazy)) == (True, hash(plain))
    assert lazy not in (plain[:-1], plain[::-1], list(plain))
    for index in (size, -size - 1):
        with pytest.raises(IndexError):
            lazy[index]


@each_list
def test_it_is_searched_as_a_tuple(lazy, plain):
    for index, action in enumerate(plain):
        assert (action in lazy, lazy.count(action), lazy.index(action)) == (True, 1, index)
    strangers = [PlaceBid(0), PlaceBid(1, [4] * 10), PassAuction(1), None, 0]
    strangers += [PlaceBid(1, [4, value]) for value in (0, 2, 6)]
    for action in (*strangers, RaiseBid(2, 4), RaiseBid(2, 201), RaiseBid(1, 5)):
        assert (action in lazy, lazy.count(action)) == (False, 0)
    assert lazy.index(plain[2], 2, 3) == 2
    for arguments in ((None,), (plain[2], 3), (plain[2], 0, 2)):
        with pytest.raises(ValueError, match=r"not (among these actions|in tuple)"):
            lazy.index(*arguments)


def test_fifty_money_cards_make_161_051_bids():
    money = [1, 2, 3, 4, 5] * 10
    listed = bid.legal_actions(bid_tables.auction(hands={0: money}), 0)
    assert (len(listed), listed[-1]) == (161_051, PlaceBid(0, money))
    assert listed[listed.index(PlaceBid(0, [5, 3, 3]))] == PlaceBid(0, [5, 3, 3])
    assert repr(listed).startswith("<161,051 actions: PlaceBid(player=0, cards=()), ")
    assert repr(listed).endswith(", ...>")


def test_a_million_coins_make_a_million_answers():
    state = deck_board_tables.auction(coins={1: 10**6}, rules={"target_fortune": None})
    listed = deck_board.legal_actions(state, 1)
    assert repr(listed).startswith("<1,000,001 actions: PassAuction(player=1), ")
    assert listed[-1] == RaiseBid(1, 10**6)
