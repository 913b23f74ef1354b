"""Edges at which a shortcut or a slip would change a rule, and that other tests pass by."""

import pytest

from monopol_rules import TABLE, Ending, InvalidArgument, Outcome, bid
from monopol_rules import deck_board as db
from monopol_rules.bid import Card, Color, PropertySet
from monopol_rules.deck_board import Debt, Lot, Reason, Valuation


# All 20 lots, 90 houses and 12 certificates: 20 + 45 + 12 at resale, and 30 + 90 + 36 at cost.
@pytest.mark.parametrize(("valuation", "worth"), [(Valuation.RESALE, 77), (Valuation.COST, 156)])
@pytest.mark.parametrize("short", [0, 1])
def test_d14_one_who_owns_everything_wins_at_exactly_the_target(valuation, worth, short):
    state = db.position(
        2,
        coins=[5, 1],
        owners=dict.fromkeys(Lot, 0),
        houses={lot: lot.rank - 1 for lot in Lot},
        insurance=[12, 0],
        rules=db.Rules(valuation=valuation, target_fortune=worth + 6 + short),
    )
    state = db.apply(db.apply(state, db.OfferTrade(1, 0, give=db.Bundle(1))), db.AcceptTrade(0))
    assert db.outcome(state) == (None if short else Outcome([0], Ending.FORTUNE))


def owing(coins, **facts):
    return db.position(2, coins=[0, 8], debts=[Debt(0, 1, coins, Reason.RENT)], **facts)


@pytest.mark.parametrize(("debt", "hopeless"), [(2, False), (5, False), (6, True)])
def test_d13_bankruptcy_is_listed_only_when_selling_everything_falls_short(debt, hopeless):
    state = owing(debt, owners={20: 0, 21: 0}, houses={20: 3, 21: 3})
    answers = [db.SellHouses(0, 10), *[db.DeclareBankruptcy(0)] * hopeless]
    assert list(db.legal_actions(state, 0)) == answers


def sold_by_default(state):
    while state.debts:
        action = db.default_action(state, 0)
        state = db.apply(state, action)
        yield action


def test_a_debtor_who_times_out_sells_the_least_harmful_thing_first():
    owners = dict.fromkeys([1, 2, 3, 4, 20], 0)
    state = owing(8, owners=owners, houses={3: 1, 4: 1}, insurance=[2, 0])
    assert list(sold_by_default(state)) == [
        db.SellInsurance(0),
        db.SellLot(0, Lot.SPADES_TEN),
        db.SellInsurance(0),
        db.SellHouses(0, 2),
        *[db.SellLot(0, square) for square in (1, 2, 3, 4)],
    ]


def test_a_certificate_that_protects_no_house_is_sold_before_a_lot():
    state = owing(2, owners={1: 0}, insurance=[1, 0])
    assert list(sold_by_default(state)) == [db.SellInsurance(0), db.SellLot(0, 1)]


def test_b8_a_complete_set_does_not_shield_its_owners_other_sets():
    sets = {1: {Color.BROWN: 2, Color.RED: 1}}
    answers = bid.legal_actions(bid.position(2, hands={0: [Card.STEAL]}, sets=sets), 0)
    assert list(answers) == [bid.StealProperty(0, 1, Color.RED), bid.StartAuction(0)]


def test_b11_a_complete_set_is_listed_before_an_open_one_of_its_color():
    complete, started = PropertySet(Color.RED, 1, 2, True), PropertySet(Color.RED, 1)
    state = bid.position(2, sets={0: [started, complete]})
    assert bid.view(state, None).sets[0] == (complete, started)


def test_b14_time_called_on_the_last_property_is_not_the_end_of_overtime():
    rules = bid.Rules(overtime_laps=0, sets_to_win=11)
    sets = {0: {**rules.set_sizes, Color.RED: 2}}
    state = bid.apply(bid.position(2, sets=sets, on_auction=Color.RED, rules=rules), bid.CallTime())
    bid.validate(state)
    assert bid.outcome(state) == Outcome([0], Ending.TIME)


@pytest.mark.parametrize("engine", [bid, db])
def test_an_event_can_be_redacted_for_every_seat_of_the_largest_table(engine):
    most = engine.player_counts[-1]
    event = engine.TradeRejected(0, 1)
    for seat in (*range(most), TABLE):
        assert engine.redact(event, seat) == event
    with pytest.raises(InvalidArgument, match=f"no seat {most}"):
        engine.redact(event, most)


@pytest.mark.parametrize("kind", [Ending, Reason, Valuation, db.JokerResult])
def test_the_value_of_a_named_choice_is_its_name(kind):
    for name, member in kind.__members__.items():
        assert member.value == name.lower()


def test_cards_and_colors_keep_their_numbers_and_names():
    assert [(int(card), str(card)) for card in Card] == list(
        enumerate(["$1", "$2", "$3", "$4", "$5", "Steal!", "+2", "Wild!", "Nope!"], start=1)
    )
    assert [int(color) for color in Color] == list(range(1, 11))


@pytest.mark.parametrize("engine", [bid, db], ids=lambda engine: engine.name)
def test_rules_and_the_sides_of_a_trade_must_be_named(engine):
    side = [Color.RED] if engine is bid else db.Bundle(1)
    with pytest.raises(TypeError, match="positional argument"):
        engine.Rules(3)
    for named in "give", "take":
        with pytest.raises(TypeError, match="positional argument"):
            engine.OfferTrade(0, 1, side, **{named: side})
