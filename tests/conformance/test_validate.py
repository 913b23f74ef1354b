"""`validate` rejects each kind of corrupted state, and names what is wrong with it."""

from collections import Counter

import attrs
import pytest

from monopol_rules import CallTime, Ending, InvalidState, Outcome, Resign, bid, engine_for
from monopol_rules import deck_board as db
from monopol_rules.bid import Bidding, Card, Color, NopeWindow, PropertySet
from monopol_rules.bid.engine import GAME as BID_GAME
from monopol_rules.deck_board import Auction, Debt, Lot, Reason
from monopol_rules.deck_board.engine import GAME as DECK_BOARD_GAME


def played(state, *actions):
    for action in actions:
        state = engine_for(state).apply(state, action)
    return state


def squares(default, **named):
    return tuple(named.get(f"at{square}", default) for square in range(22))


def number(name, low, high, got):
    top = "up" if high is None else f"to {high:,}"
    return f"{name} must be a whole number from {low} {top}, not {got}"


def seats(name, last):
    return f"{name} must be one or more different seats from 0 to {last}"


def case(start, message, /, **changes):
    return pytest.param(start, changes, message, id=f"{start.__name__}-{'-'.join(changes)}")


def board():
    return db.new_game(4, seed=1)


def board_offer():
    return played(board(), db.OfferTrade(1, 2, give=db.Bundle(coins=1)))


def board_over():
    return played(db.position(4, coins=[1, 2, 3, 4]), CallTime())


def one_out():
    return db.position(4, bankrupt=[3])


def in_debt():
    return db.position(4, coins=[0, 0, 0, 0], bankrupt=[3], debts=[Debt(0, 1, 2, Reason.RENT)])


def lot_auction():
    return db.position(5, positions={0: 1}, bankrupt=[4], phase=Auction(Lot(1), (1, 2, 3)))


def debts(*debts):
    return {"debts": tuple(Debt(*debt) for debt in debts)}


def auction(*fields):
    return {"phase": Auction(Lot(1), *fields)}


OUTCOME_AND_PHASE = "a game has an outcome exactly when its phase is GameOver"
SEED = "the seed must be a whole number of at most 256 bits"
SHARED = [
    case(board, "rules must be deck_board.Rules", rules=bid.Rules()),
    case(board, number("players", 2, 6, 1), players=1),
    case(board, number("players", 2, 6, 7), players=7),
    case(board, number("round", 1, 500, 0), round=0),
    case(board, number("round", 1, 500, 501), round=501),
    case(board, number("round", 1, 500, True), round=True),
    case(board, "offers_used must be a tuple of 4 items", offers_used=[0, 0, 0, 0]),
    case(board, number("offers_used[1]", 0, 3, 4), offers_used=(0, 4, 0, 0)),
    case(board, SEED, seed=2**256),
    case(board, SEED, seed=None),
    case(board, number("draws", 0, None, -1), draws=-1),
    case(board, OUTCOME_AND_PHASE, phase=db.GameOver()),
    case(board_over, OUTCOME_AND_PHASE, phase=db.Building()),
    case(board_over, "outcome must be an Outcome", outcome=(3,)),
    case(board_over, seats("winners", 3), outcome=Outcome((), Ending.TIME)),
    case(board_over, seats("winners", 3), outcome=Outcome((3, 3), Ending.TIME)),
    case(board_over, seats("winners", 3), outcome=Outcome((4,), Ending.TIME)),
    case(board_over, seats("winners", 3), outcome=Outcome((-1,), Ending.TIME)),
    case(board_over, "winners must be a tuple of int", outcome=Outcome((3.0,), Ending.TIME)),
    case(board, "only a manual game waits for the table", phase=db.RollingToMove()),
    case(board, "phase must be deck_board's", phase=bid.HostTurn()),
    case(board, "offer must be an OfferTrade", offer=bid.OfferTrade(0, 1, give=(), take=())),
    case(board_offer, number("the offer's player", 0, 3, 4), offer=db.OfferTrade(4, 0)),
    case(board_offer, "an open offer counts among the offers used", offers_used=(1, 0, 1, 1)),
    case(
        board_offer,
        "the open offer could not have been made: seat 1 needs 1 coin, but has none (D11)",
        coins=(8, 0, 8, 8),
    ),
]

JOKER = "a joker has no owner or house (D1)"
WHOLE_PAIR = "2♠ and 2♥ can have houses only if one player owns both (D9)"
HOLDS_NOTHING = "seat 3 is out of the game, and cannot hold anything (D13)"
IN_DEBT = "the phase is InDebt exactly while a debt is open (D13)"
ONLY_DEBT = "rent or tax is owed by the player in turn, and is then the only debt (D13)"
FOR_SALE = "the lot for sale is the free lot on which the player in turn stands (D5)"
BIDDERS = "the bidders are other players who are in (D5)"
LEADER = "the leader is the last of two or more bidders (D6)"
ON_JOKER = "the player in turn must stand on a joker in this phase (D8)"
TWO_HOUSES = squares(0, at3=1, at4=1)
DECK_BOARD = [
    case(board, number("first", 0, 3, 4), first=4),
    case(board, number("turn", 0, 3, -1), turn=-1),
    case(board, "coins must be a tuple of 4 items", coins=(8, 8, 8)),
    case(board, number("coins[2]", 0, None, -1), coins=(8, 8, -1, 8)),
    case(board, number("coins[1]", 0, 2**53, 2**53 + 1), coins=(8, 2**53 + 1, 8, 8)),
    case(
        board, "whoever has resigned counts as bankrupt (D16)", resigned=(False, True, False, False)
    ),
    case(board, "resigned must be a tuple of 4 items", resigned=()),
    case(board, number("coins[0]", 0, None, 8.0), coins=(8.0, 8, 8, 8)),
    case(board, number("positions[3]", 0, 21, 22), positions=(0, 0, 21, 22)),
    case(board, number("insurance[0]", 0, None, -1), insurance=(-1, 0, 0, 0)),
    case(board, "the game has only 12 insurance certificates (D8)", insurance=(4, 3, 3, 3)),
    case(board, "bankrupt must be a tuple of 4 items", bankrupt=()),
    case(board, "bankrupt must be a tuple of bool", bankrupt=(0, 0, 0, 0)),
    case(board, "dice must be a tuple of 2 items", dice=(1,)),
    case(board, number("a die", 1, 6, 7), dice=(6, 7)),
    case(board, "owners must be a tuple of 22 items", owners=(None,) * 20),
    case(board, number("an owner", 0, 3, 4), owners=squares(None, at1=4)),
    case(board, number("houses[3]", 0, None, -1), houses=squares(0, at3=-1, at4=-1)),
    case(board, JOKER, owners=squares(None, at11=0)),
    case(board, JOKER, houses=squares(0, at0=1)),
    case(
        board,
        "2♠ and 2♥ must have the same number of houses (D9)",
        owners=squares(None, at3=0, at4=0),
        houses=squares(0, at4=1),
    ),
    case(
        board,
        "2♠ and 2♥ have room for 1 house each (D9)",
        owners=squares(None, at3=0, at4=0),
        houses=squares(0, at3=2, at4=2),
    ),
    case(board, WHOLE_PAIR, houses=TWO_HOUSES),
    case(board, WHOLE_PAIR, houses=TWO_HOUSES, owners=squares(None, at3=0, at4=1)),
    case(board, "at least one player is left (D14)", bankrupt=(True,) * 4),
    case(one_out, HOLDS_NOTHING, coins=(8, 8, 8, 1)),
    case(one_out, HOLDS_NOTHING, insurance=(0, 0, 0, 1)),
    case(one_out, HOLDS_NOTHING, owners=squares(None, at1=3)),
    case(one_out, "a bankrupt player has no turn (D13)", turn=3),
    case(in_debt, "debts must be a tuple of Debt", debts=((0, 1, 2),)),
    case(in_debt, IN_DEBT, debts=()),
    case(in_debt, IN_DEBT, phase=db.Building()),
    case(in_debt, seats("the debtors", 3), **debts((4, 0, 1, Reason.BIRTHDAY))),
    case(in_debt, number("a debt", 1, None, 0), **debts((0, 1, 0, Reason.RENT))),
    case(in_debt, "a bankrupt player owes nothing (D13)", **debts((3, 0, 1, Reason.BIRTHDAY))),
    case(in_debt, "the bank is owed only property tax (D8)", **debts((0, None, 1, Reason.RENT))),
    case(in_debt, number("a creditor", 0, 3, 4), **debts((0, 4, 1, Reason.RENT))),
    case(in_debt, "nobody owes themselves (D13)", **debts((0, 0, 1, Reason.RENT))),
    case(in_debt, "a bankrupt player is owed nothing (D13)", **debts((0, 3, 1, Reason.RENT))),
    case(in_debt, "a player is owed rent, top tax or a gift", **debts((0, 1, 1, Reason.SALE))),
    case(in_debt, "gifts are owed to the player in turn (D8)", **debts((1, 2, 1, Reason.BIRTHDAY))),
    case(in_debt, ONLY_DEBT, **debts((1, 2, 1, Reason.RENT))),
    case(in_debt, ONLY_DEBT, **debts((0, 1, 1, Reason.RENT), (2, 0, 1, Reason.BIRTHDAY))),
    case(in_debt, "the debt would be covered, so it must be paid first (D13)", coins=(2, 0, 0, 0)),
    case(lot_auction, FOR_SALE, phase=db.Buying(Lot(2))),
    case(lot_auction, FOR_SALE, phase=db.Buying(1)),
    case(lot_auction, FOR_SALE, owners=squares(None, at1=2)),
    case(lot_auction, seats("the bidders", 4), **auction(())),
    case(lot_auction, BIDDERS, **auction((0, 1))),
    case(lot_auction, BIDDERS, **auction((1, 4))),
    case(lot_auction, "the bidders are asked clockwise (D6)", **auction((1, 3, 2))),
    case(lot_auction, number("the high bid, with no leader,", 0, 0, 1), **auction((1, 2), 1)),
    case(lot_auction, LEADER, **auction((1, 2, 3), 1, 2)),
    case(lot_auction, LEADER, **auction((1,), 1, 1)),
    case(lot_auction, LEADER, **auction((1, 2), 1, 2.0)),
    case(lot_auction, number("the high bid", 1, 8, 9), **auction((1, 2), 9, 2)),
    case(lot_auction, ON_JOKER, phase=db.ChoosingTopTax()),
    case(lot_auction, ON_JOKER, phase=db.BuyingInsurance()),
    case(board, "a fire needs houses (D8)", phase=db.Fire()),
    case(
        board,
        "with that change the game would be over already (D14)",
        coins=(8, 50, 8, 8),
    ),
    case(
        board_over,
        "the outcome of this position is Outcome(winners=(3,), reason=Ending.TIME) (D14, D15)",
        outcome=Outcome((2,), Ending.TIME),
    ),
]


def table():
    hands = [[1, 5, Card.WILD, Card.DRAW_TWO], [5, Card.NOPE], [2]]
    return bid.position(3, hands=hands, sets={0: [Color.RED]}, seed=1)


def dealing():
    return bid.new_game(3, rules=bid.Rules(manual_chance=True))


def piles_empty():
    rules = bid.Rules(manual_chance=True, sets_to_win=11, overtime_laps=1)
    return bid.position(2, sets={0: rules.set_sizes}, draw_pile=(), rules=rules)


def two_cards_left():
    return bid.position(3, draw_pile=[1, 1], rules=bid.Rules(manual_chance=True))


def noped():
    return played(table(), bid.PlayWild(0, Color.RED), bid.PlayNope(1))


def one_sealed():
    return played(table(), bid.StartAuction(0), bid.PlaceBid(0, [5]))


def tied():
    return played(one_sealed(), bid.PlaceBid(1, [5]), bid.PlaceBid(2))


def table_over():
    return played(table(), CallTime())


def two_sets():
    return bid.position(2, sets={1: {Color.BROWN: 2, Color.UTILITY: 2}})


def sets(*own):
    return {"sets": (own, (), ())}


def window(nopes=(1,), waiting=(0, 2), play=None):
    return {"phase": NopeWindow(play or bid.PlayWild(0, Color.RED), nopes, waiting)}


def missing(count, kind, found):
    return f"every card is accounted for: the game has {count} of {kind!r}, not {found} (B1)"


def money(name):
    return f"{name} must be money values from 1 to 5, the highest first"


RED, PINK = PropertySet(Color.RED, 1), PropertySet(Color.PINK, 1)
FULL = "a set is complete exactly when it is full (B11)"
NO_BIDS = "there are no bids without a property on auction (B5)"
ON_AUCTION = "a property is on auction exactly during the bidding (B5)"
DUE = "cards are due up the seats from the host, or to the host for a +2 (B2, B3, B7)"
PILE_HOLDS = "the draw pile holds the card that is due (B3)"
HOST_PLAYS = "only the host plays cards (B4)"
OWN_NOPE = "nobody nopes their own card (B10)"
LIE_SPENT = "the pending card and its Nopes lie among the spent cards (B4)"
SEALED_OR_WAITED = "each bidder has either sealed a bid or is waited for (B5)"
WHO_BIDS = "everyone bids at first, and after a tie only those who tied (B6)"
BID = [
    case(table, number("host", 0, 2, 3), host=3),
    case(table, "hands must be a tuple of 3 items", hands=((), ())),
    case(table, "a hand must be a tuple of Card", hands=((1,), (), ())),
    case(table, "a hand must be a tuple of Card", hands=([], (), ())),
    case(table, "a hand must be sorted", hands=((Card.NOPE, Card.WILD), (), ())),
    case(table, "draw_pile must be sorted", draw_pile=(Card.NOPE, Card.WILD)),
    case(table, "discards must be sorted", discards=(Card.NOPE, Card.WILD)),
    case(table, "spent must be sorted", spent=(Card.NOPE, Card.WILD)),
    case(table, "only action cards are spent (B4)", spent=(Card.MONEY_1,)),
    case(table, "unseen_properties must be sorted", unseen_properties=(Color.RED, Color.PINK)),
    case(table, "under_pile must be a tuple of Color", under_pile=(Card.NOPE,)),
    case(table, "on_auction must be a Color", on_auction=5),
    case(table, "sets must be a tuple of 3 items", sets=()),
    case(table, "a player's sets must be a tuple of PropertySet", **sets(Color.RED)),
    case(table, "a set's color must be a Color", **sets(PropertySet(5, 1))),
    case(table, number("a set's properties", 0, None, -1), **sets(PropertySet(Color.RED, -1))),
    case(table, number("a set's wilds", 0, None, -1), **sets(PropertySet(Color.RED, 2, -1))),
    case(
        table, "a set holds at least one real property (B9)", **sets(PropertySet(Color.RED, 0, 1))
    ),
    case(
        table, "the red set has room for 3 cards, not 4 (B11)", **sets(PropertySet(Color.RED, 2, 2))
    ),
    case(table, FULL, **sets(PropertySet(Color.RED, 1, 2))),
    case(table, FULL, **sets(PropertySet(Color.RED, 1, 0, True))),
    case(table, "sets must be sorted by color", **sets(RED, PINK)),
    case(table, "a player has one incomplete set of a color (B11)", **sets(RED, RED)),
    case(table, missing(10, Card.MONEY_1, 9), hands=((), (), ())),
    case(table, missing(8, Card.NOPE, 9), discards=(Card.NOPE,)),
    case(table, missing(8, Card.WILD, 9), **sets(PropertySet(Color.RED, 1, 1))),
    case(table, missing(3, Color.RED, 2), **sets()),
    case(table, missing(3, Color.RED, 4), under_pile=(Color.RED,)),
    case(table, "sealed must be a tuple of 3 items", sealed=()),
    case(table, "shown must be a tuple of 3 items", shown=()),
    case(tied, "a shown bid must be a tuple of int", shown=([5], (5,), ())),
    case(tied, money("a shown bid"), shown=((6,), (5,), ())),
    case(one_sealed, money("a sealed bid"), sealed=((1, 5), None, None)),
    case(one_sealed, "a sealed bid is still in the hand (B5)", sealed=((5, 5), None, None)),
    case(table, NO_BIDS, sealed=((), None, None)),
    case(table, NO_BIDS, shown=((5,), (), ())),
    case(table, number("overtime", 0, 9, 10), overtime=10),
    case(table, "overtime begins only when no property is left (B14)", overtime=1),
    case(
        piles_empty,
        "the game would be over already: no property or overtime is left (B14)",
        overtime=2,
    ),
    case(table, ON_AUCTION, phase=Bidding((0, 1, 2), (0, 1, 2))),
    case(one_sealed, ON_AUCTION, phase=bid.HostTurn()),
    case(
        noped,
        "spent cards join the discards when the auction starts (B4)",
        phase=bid.TurningProperty(),
        rules=bid.Rules(manual_chance=True),
    ),
    case(
        piles_empty, "the table turns up only an unseen property (B5)", phase=bid.TurningProperty()
    ),
    case(dealing, "due must be a tuple of int", phase=bid.Dealing([2])),
    case(dealing, DUE, phase=bid.Dealing(())),
    case(dealing, DUE, phase=bid.Dealing((0, 1))),
    case(dealing, DUE, phase=bid.Dealing((0, 0))),
    case(dealing, DUE, phase=bid.Drawing((2, 0, 1, 2))),
    case(two_cards_left, PILE_HOLDS, phase=bid.Dealing((0, 1, 2))),
    case(piles_empty, PILE_HOLDS, phase=bid.Drawing((0,))),
    case(noped, HOST_PLAYS, **window(play=bid.PlayDrawTwo(2))),
    case(noped, HOST_PLAYS, **window(play=bid.PlayNope(0))),
    case(
        noped,
        "the pending card has no legal target: seat 0 has not started the pink set (B9)",
        **window(play=bid.PlayWild(0, Color.PINK)),
    ),
    case(noped, "nopes must be a tuple of int", **window(nopes=[1])),
    case(noped, number("a seat in nopes", 0, 2, 3), **window(nopes=(3,))),
    case(noped, OWN_NOPE, **window(nopes=(0,))),
    case(noped, OWN_NOPE, **window(nopes=(1, 1))),
    case(noped, seats("waiting", 2), **window(waiting=())),
    case(noped, "waiting must be in seat order", **window(waiting=(2, 0))),
    case(noped, "nobody answers their own card (B10)", **window(waiting=(1, 2))),
    case(noped, LIE_SPENT, **window(play=bid.PlayDrawTwo(0))),
    case(noped, LIE_SPENT, **window(nopes=(2, 1))),
    case(one_sealed, "bidders must be in seat order", phase=Bidding((1, 0, 2), (1, 2))),
    case(one_sealed, "waiting must be in seat order", phase=Bidding((0, 1, 2), (2, 1))),
    case(one_sealed, number("ties", 0, None, -1), phase=Bidding((0, 1, 2), (1, 2), -1)),
    case(one_sealed, SEALED_OR_WAITED, phase=Bidding((0, 1, 2), (0, 1, 2))),
    case(one_sealed, SEALED_OR_WAITED, phase=Bidding((0, 1, 2), (2,))),
    case(one_sealed, WHO_BIDS, phase=Bidding((0, 1), (1,))),
    case(one_sealed, WHO_BIDS, phase=Bidding((0, 1, 2), (1, 2), 1)),
    case(tied, WHO_BIDS, phase=Bidding((0, 1, 2), (0, 1, 2), 1)),
    case(tied, WHO_BIDS, phase=Bidding((0, 1), (0, 1), 0)),
    case(tied, WHO_BIDS, phase=Bidding((0,), (0,), 1), shown=((5, 5), (), ())),
    case(
        two_sets,
        "with that change the game would be over already (B13)",
        rules=bid.Rules(sets_to_win=2),
    ),
    case(
        table_over,
        "the outcome of this position is Outcome(winners=(0,), reason=Ending.TIME) (B14)",
        outcome=Outcome((0,), Ending.PROPERTIES_EXHAUSTED),
    ),
]


@pytest.mark.parametrize(("start", "changes", "message"), [*SHARED, *DECK_BOARD, *BID])
def test_a_corrupted_state_is_rejected(start, changes, message):
    state = start()
    engine = engine_for(state)
    engine.validate(state)
    with pytest.raises(InvalidState) as caught:
        engine.validate(attrs.evolve(state, **changes))
    assert str(caught.value) == message


JUNK = (None, True, -1, 1.5, "1", [], (), (None,), ((None,),) * 3, (-1, -1, -1, -1), {}, object())


@pytest.mark.parametrize(
    "start",
    [board_offer, board_over, in_debt, lot_auction, dealing, noped, tied, one_sealed, table_over],
)
def test_junk_in_any_field_raises_invalid_state(start):
    state = start()
    for name in attrs.fields_dict(type(state)):
        for junk in JUNK:
            harmless = (name, junk) in [("offer", None), ("dice", None), ("seed", -1)]
            if not harmless and repr(junk) != repr(getattr(state, name)):
                with pytest.raises(InvalidState):
                    engine_for(state).validate(attrs.evolve(state, **{name: junk}))


def spectator():
    return bid.view(tied(), None)


def bidder():
    return bid.view(one_sealed(), 0)


def last_seat():
    return db.view(db.new_game(6), 5)


def holding_every_card():
    rules = bid.Rules(manual_chance=True, sets_to_win=11)
    hands = {1: Counter(rules.deck).elements()}
    return bid.view(bid.position(2, hands=hands, sets={0: rules.set_sizes}, rules=rules), 1)


TOO_MANY = "it shows more cards of one kind than the game has (B1)"
HAND_SIZES = "hand_sizes does not fit the rest"
VIEWS = [
    case(last_seat, number("players", 2, 6, 7), players=7),
    case(last_seat, number("viewer", 0, 5, 6), viewer=6),
    case(last_seat, number("turn", 0, 5, 6), turn=6),
    case(last_seat, "fortunes does not fit the rest", fortunes=(9,) * 6),
    case(last_seat, "to_act does not fit the rest", to_act=(5,)),
    case(spectator, "sets must be a tuple of 3 items", sets=()),
    case(spectator, "shown must be a tuple of 3 items", shown=()),
    case(spectator, "hand_sizes must be a tuple of 3 items", hand_sizes=()),
    case(spectator, FULL, **sets(PropertySet(Color.RED, 1, 2))),
    case(spectator, money("a shown bid"), shown=((11,), (), ())),
    case(spectator, seats("bidders", 2), phase=Bidding((0, 3), (0,))),
    case(spectator, "a spectator has no hand", hand=(Card.NOPE,)),
    case(spectator, HAND_SIZES, hand_sizes=(81, 0, 0)),
    case(spectator, "draw_pile_size does not fit the rest", draw_pile_size=0),
    case(bidder, HAND_SIZES, hand=()),
    case(bidder, "a sealed bid is still in the hand (B5)", sealed_bid=(4,)),
    case(holding_every_card, TOO_MANY, discards=(Card.NOPE,)),
    case(holding_every_card, TOO_MANY, under_pile=(Color.RED,)),
    case(holding_every_card, HAND_SIZES, hand_sizes=(1, 82)),
]


@pytest.mark.parametrize(("start", "changes", "message"), VIEWS)
def test_a_corrupted_view_is_rejected(start, changes, message):
    view = start()
    game = BID_GAME if isinstance(view, bid.View) else DECK_BOARD_GAME
    game.validate_view(view)
    with pytest.raises(InvalidState) as caught:
        game.validate_view(attrs.evolve(view, **changes))
    assert str(caught.value) == message


def test_sampling_a_view_that_no_state_gives_says_what_is_wrong():
    with pytest.raises(InvalidState, match=HAND_SIZES):
        bid.sample_state(attrs.evolve(spectator(), hand_sizes=(81, 0, 0)), seed=0)


@pytest.mark.parametrize(("rule", "most"), [(bid.Ties.UNDER, 0), (bid.Ties.AGAIN, 2)])
def test_no_auction_has_more_ties_than_its_rule_allows(rule, most):
    state = bid.position(2, on_auction=Color.RED, rules=bid.Rules(ties=rule))
    bid.validate(attrs.evolve(state, phase=Bidding((0, 1), (0, 1), most)))
    with pytest.raises(InvalidState, match=r"^so many ties would have sent .* \(B6\)$"):
        bid.validate(attrs.evolve(state, phase=Bidding((0, 1), (0, 1), most + 1)))


def test_hands_are_dealt_again_only_under_that_house_rule():
    def redealing(**options):
        state = bid.position(2, rules=bid.Rules(manual_chance=True, **options))
        return attrs.evolve(state, phase=bid.Redealing((1,)))

    bid.validate(redealing(redeal_without_money=True))
    with pytest.raises(InvalidState, match=r"^these rules deal no hand again \(B2\)$"):
        bid.validate(redealing())


@pytest.mark.parametrize("victim", [0, 2])
def test_a_steal_may_be_pending_against_a_seat_that_has_resigned_but_not_wait_for_it(victim):
    state = bid.position(4, host=1, hands={1: [Card.STEAL]}, sets={victim: [Color.RED]})
    state = played(state, bid.StealProperty(1, victim, Color.RED), Resign(victim))
    bid.validate(state)
    window = attrs.evolve(state.phase, waiting=(0, 2, 3))
    with pytest.raises(InvalidState, match=r"^a resigned player is not asked \(B15\)$"):
        bid.validate(attrs.evolve(state, phase=window))


def test_a_seat_that_has_resigned_has_no_sealed_bid():
    state = bid.position(3, on_auction=Color.RED, resigned=[2])
    with pytest.raises(InvalidState) as refused:
        bid.validate(attrs.evolve(state, sealed=(None, None, ())))
    assert refused.value.violation.params == {"seat": 2}


def test_a_seat_that_has_resigned_has_the_turn_only_while_its_auction_ends():
    with pytest.raises(InvalidState, match="a bankrupt player has no turn"):
        db.validate(attrs.evolve(db.position(3, resigned=[1]), turn=1))
