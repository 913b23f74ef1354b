"""`position`: a state from named facts, and no impossible one."""

import pytest

from monopol_rules import InvalidState, deck_board
from monopol_rules.deck_board import (
    Auction,
    Buying,
    BuyingInsurance,
    Debt,
    Fire,
    InDebt,
    Reason,
    RollingToMove,
    Rules,
    position,
)
from tests.core.helpers import raises, random_game, seen, waiting
from tests.deck_board.helpers import H1, H3, H7, S1, S3, S7

RENT, BIRTHDAY, TAX = Reason.RENT, Reason.BIRTHDAY, Reason.PROPERTY_TAX
SEVENS = {S7: 1, H7: 1}
ON_S7 = {"positions": {0: S7}}


def test_with_no_facts_it_is_a_new_game():
    facts = {"seed": 4, "first": 2, "rules": Rules(starting_coins=5)}
    assert position(3, **facts) == deck_board.new_game(3, **facts)


def test_a_mapping_names_some_seats_and_the_rest_are_as_at_the_start():
    view = seen(position(4, coins={1: 0}, positions={2: S7}, insurance={0: 2}, bankrupt=[3]))
    assert (view.coins, view.insurance) == ((8, 0, 8, 0), (2, 0, 0, 0))
    assert (repr(view.positions), view.bankrupt) == ("(0, 0, 14, 0)", (False, False, False, True))


def test_owners_and_houses_are_named_by_lot():
    view = seen(position(2, owners={S1: 0, **SEVENS}, houses={S7: 2, H7: 2}, turn=1, round=9))
    assert view.owners == (None, 0, *[None] * 12, 1, 1, *[None] * 6)
    assert (view.houses, view.turn, view.round) == ((*[0] * 14, 2, 2, *[0] * 6), 1, 9)


def test_a_debt_makes_the_game_wait_for_the_debtor():
    state = position(3, coins={2: 0}, debts=[Debt(2, 0, 1, BIRTHDAY)])
    assert (state.phase, waiting(state)) == (InDebt(), (2,))


def test_a_game_is_picked_up_from_the_fields_of_any_view():
    names = [
        "coins",
        "owners",
        "houses",
        "positions",
        "insurance",
        "bankrupt",
        "debts",
        "turn",
        "phase",
        "round",
    ]
    for state, _, _ in list(random_game(deck_board, 3, 2, starting_coins=2))[:-1:5]:
        facts = {name: getattr(seen(state), name) for name in names}
        again = seen(position(3, **facts))
        assert {name: getattr(again, name) for name in names} == facts


def owing(*debts, **facts):
    return {"coins": [0, 0, 0], "debts": [Debt(*debt) for debt in debts], **facts}


@pytest.mark.parametrize(
    ("facts", "message"),
    [
        ({"coins": [8, 8]}, "coins needs 3 items, one for each seat"),
        ({"coins": 8}, "coins must be a list or a tuple, not 8"),
        ({"coins": {3: 1}}, "coins names seat 3, which does not exist"),
        ({"coins": {-1: 1}}, "coins names seat -1, which does not exist"),
        ({"coins": {"0": 1}}, "a seat in coins must be a whole number, not '0'"),
        ({"coins": {0: -1}}, "coins[0] must be a whole number from 0 up"),
        ({"coins": {1: 1.0}}, "coins[1] must be a whole number, not 1.0"),
        ({"coins": range(10**9)}, "coins has more than 2,000 items"),
        ({"coins": {0: 50}}, "with that change the game would be over already (D14)"),
        ({"positions": {0: 22}}, "positions[0] must be a whole number from 0 to 21, not 22"),
        ({"insurance": [5, 4, 4]}, "only 12 insurance certificates (D8)"),
        ({"owners": {S1: 3}}, "an owner must be a whole number from 0 to 2, not 3"),
        ({"owners": {S1: True}}, "an owner must be a whole number, not True"),
        ({"owners": {11: 0}}, "a joker has no owner or house (D1)"),
        ({"houses": {0: 1}}, "a joker has no owner or house (D1)"),
        ({"owners": {22: 0}}, "owners names square 22"),
        ({"owners": SEVENS, "houses": {S7: 1}}, "7♠ and 7♥ must have the same number of houses"),
        (
            {"owners": {S3: 0, H3: 0}, "houses": {S3: 3, H3: 3}},
            "3♠ and 3♥ have room for 2 houses each",
        ),
        (
            {"owners": {S1: 0, H1: 0}, "houses": {S1: 1, H1: 1}},
            "A♠ and A♥ have room for 0 houses each",
        ),
        (
            {"owners": {S7: 0, H7: 1}, "houses": {S7: 1, H7: 1}},
            "houses only if one player owns both",
        ),
        ({"houses": {S7: 1, H7: 1}}, "houses only if one player owns both"),
        ({"turn": 3}, "turn must be a whole number from 0 to 2, not 3"),
        ({"first": 3, "turn": 0}, "first must be a whole number from 0 to 2, not 3"),
        ({"round": 0}, "round must be a whole number from 1 to 500, not 0"),
        ({"round": 501}, "round must be a whole number from 1 to 500, not 501"),
        ({"bankrupt": [3]}, "bankrupt names a seat that does not exist"),
        ({"bankrupt": [0]}, "a bankrupt player has no turn (D13)"),
        ({"bankrupt": [1, 2]}, "with that change the game would be over already (D14)"),
        ({"bankrupt": [0, 1, 2]}, "at least one player is left (D14)"),
        ({"bankrupt": [1], "coins": {1: 1}}, "seat 1 is out of the game, and cannot hold anything"),
        (
            {"bankrupt": [1], "owners": {S1: 1}},
            "seat 1 is out of the game, and cannot hold anything",
        ),
        (
            {"bankrupt": [1], "insurance": {1: 1}},
            "seat 1 is out of the game, and cannot hold anything",
        ),
        ({"phase": "Building"}, "phase must be deck_board's"),
        ({"phase": RollingToMove()}, "only a manual game waits for the table"),
        ({"phase": deck_board.GameOver()}, "an outcome exactly when its phase is GameOver"),
        ({"phase": InDebt()}, "InDebt exactly while a debt is open"),
        ({"phase": Buying(S7)}, "the free lot on which the player in turn stands"),
        ({"phase": Buying(S7), "owners": SEVENS, **ON_S7}, "the free lot on which"),
        ({"phase": BuyingInsurance(), **ON_S7}, "must stand on a joker"),
        ({"phase": Fire()}, "a fire needs houses"),
        ({"phase": Auction(S7, ()), **ON_S7}, "the bidders must be one or more different seats"),
        ({"phase": Auction(S7, (0, 1)), **ON_S7}, "the bidders are other players"),
        ({"phase": Auction(S7, (1, 2), 1), **ON_S7}, "the high bid, with no leader,"),
        ({"phase": Auction(S7, (1, 2), 1, 1), **ON_S7}, "the leader is the last"),
        ({"phase": Auction(S7, (1,), 1, 1), **ON_S7}, "the leader is the last"),
        ({"phase": Auction(S7, (1, 2), 9, 2), **ON_S7}, "from 1 to 8, not 9"),
        ({"debts": [5]}, "debts must be a tuple of Debt"),
        ({"debts": [Debt(0, 1, 8, RENT)]}, "the debt would be covered, so it must be paid first"),
        (owing((0, 1, 0, RENT)), "a debt must be a whole number from 1"),
        (owing((3, 0, 1, BIRTHDAY)), "the debtors must be one or more different seats"),
        (owing((0, 3, 1, RENT)), "a creditor must be a whole number from 0 to 2"),
        (owing((0, 0, 1, RENT)), "nobody owes themselves"),
        (owing((0, None, 1, RENT)), "the bank is owed only property tax"),
        (owing((0, 1, 1, TAX)), "a player is owed rent, top tax or a gift"),
        (owing((1, 2, 1, BIRTHDAY)), "gifts are owed to the player in turn"),
        (owing((1, 2, 1, RENT)), "owed by the player in turn"),
        (owing((0, 1, 1, RENT), (1, 0, 1, BIRTHDAY)), "is then the only debt"),
        (owing((0, 1, 1, RENT), bankrupt=[1]), "a bankrupt player is owed nothing"),
        (owing((1, 0, 1, BIRTHDAY), bankrupt=[1]), "a bankrupt player owes nothing"),
    ],
)
def test_an_impossible_position_is_refused(facts, message):
    with raises(InvalidState, message):
        position(3, **facts)


def test_bidders_out_of_order_are_refused():
    assert waiting(position(4, phase=Auction(S7, [3, 1, 2], 1, 2), **ON_S7)) == (3,)
    with raises(InvalidState, "the bidders are asked clockwise"):
        position(4, phase=Auction(S7, (1, 3, 2)), **ON_S7)
