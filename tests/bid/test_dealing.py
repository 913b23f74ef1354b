"""B1, B2 and B3: the cards, the deal, and the draw."""

from fractions import Fraction

import pytest

from monopol_rules import TABLE, InvalidRules, bid
from monopol_rules.bid import (
    Card,
    CardDrawn,
    Color,
    DealCard,
    Dealing,
    DiscardsShuffled,
    Drawing,
    DrawsMissed,
    HostTurn,
    PlayDrawTwo,
    RoundStarted,
    Rules,
    StartAuction,
    TurnProperty,
    View,
)
from tests.bid.helpers import (
    BROWN,
    DECK,
    DRAW_TWO,
    NOPE,
    RED,
    SET_SIZES,
    WILD,
    auction,
    bids,
    deal_out,
    hand,
    resolve,
    table,
)
from tests.core.helpers import after, answers, play, raises, refused, seen, waiting


def manual_game(players=3, first=0, **rules):
    return bid.new_game(players, first=first, rules=Rules(manual_chance=True, **rules))


def only(cards):
    """House rules for a deck that holds nothing but these cards."""
    return {"deck": dict.fromkeys(Card, 0) | cards, "starting_hand": 0}


def test_b1_the_draw_pile_has_50_money_cards_and_32_action_cards():
    state = manual_game()
    assert (seen(state).draw_pile_size, seen(state).discards) == (82, ())
    assert dict(bid.chance_outcomes(state)) == {
        DealCard(card): Fraction(count, 82) for card, count in DECK.items()
    }


def test_b1_the_property_pile_has_28_cards_in_ten_sets():
    state = after(table(), StartAuction(0))
    assert seen(state).property_pile_size == 28
    assert dict(bid.chance_outcomes(state)) == {
        TurnProperty(color): Fraction(count, 28) for color, count in SET_SIZES.items()
    }


def test_b1_the_cards_have_their_names_and_values():
    assert [str(card) for card in Card] == [
        "$1", "$2", "$3", "$4", "$5", "Steal!", "+2", "Wild!", "Nope!"
    ]  # fmt: skip
    assert [card.money for card in Card] == [1, 2, 3, 4, 5, 0, 0, 0, 0]
    assert f"{Color.LIGHT_BLUE}|{RED:>4}|{WILD:<6}|" == "light blue| red|Wild! |"
    assert (repr(WILD), repr(RED)) == ("Card.WILD", "Color.RED")


def test_b1_rules_take_other_counts_and_keep_those_left_out():
    state = manual_game(deck={NOPE: 0, WILD: 20}, set_sizes={BROWN: 5})
    assert (seen(state).draw_pile_size, seen(state).property_pile_size) == (86, 31)
    odds = dict(bid.chance_outcomes(state))
    assert (odds[DealCard(WILD)], odds[DealCard(DRAW_TWO)]) == (Fraction(20, 86), Fraction(8, 86))
    assert DealCard(NOPE) not in odds


def test_b1_a_dealt_card_leaves_the_pile():
    state = after(manual_game(), *[DealCard(NOPE)] * 7)
    assert dict(bid.chance_outcomes(state))[DealCard(NOPE)] == Fraction(1, 75)
    state = after(state, DealCard(NOPE))
    assert DealCard(NOPE) not in answers(state)
    refused(state, DealCard(NOPE), "card_not_in_pile", "B3", card=NOPE)


def test_b2_five_cards_each_are_dealt_one_at_a_time_up_the_seats_from_the_host():
    state = manual_game(first=1)
    assert (state.phase, waiting(state)) == (Dealing((1, 2, 0) * 5), (TABLE,))
    told = []
    for value in (1, 2, 3) * 5:
        state, events = play(state, DealCard(Card(value)))
        told += events
    assert told == [*[CardDrawn(1, 1), CardDrawn(2, 2), CardDrawn(0, 3)] * 5, RoundStarted(1, 1)]
    assert [hand(state, seat) for seat in range(3)] == [[3] * 5, [1] * 5, [2] * 5]


@pytest.mark.parametrize("players", range(2, 6))
def test_b2_first_is_the_first_host_and_play_starts_with_six_cards(players):
    host = players - 1
    state, events = bid.start_game(players, seed=1, first=host)
    order = [host, *range(host)]
    assert [getattr(event, "player", event) for event in events] == [
        *order * 5,
        RoundStarted(1, host),
        *order,
    ]
    drawn = [event.card for event in events if getattr(event, "player", None) == 0]
    assert seen(state, 0) == View(
        viewer=0,
        rules=Rules(),
        players=players,
        round=1,
        host=host,
        phase=HostTurn(),
        to_act=(host,),
        hand=tuple(sorted(drawn)),
        hand_sizes=(6,) * players,
        sets=((),) * players,
        draw_pile_size=82 - 6 * players,
        discards=(),
        spent=(),
        property_pile_size=28,
        under_pile=(),
        on_auction=None,
        sealed_bid=None,
        shown=((),) * players,
        overtime=0,
        offer=None,
        offers_used=(0,) * players,
        offers_left=(3,) * players,
        outcome=None,
    )


@pytest.mark.parametrize("cards", [0, 1, 12])
def test_b2_starting_hand_is_a_house_rule(cards):
    state = bid.new_game(2, seed=1, rules=Rules(starting_hand=cards))
    assert seen(state).hand_sizes == (cards + 1, cards + 1)


def test_b2_the_deck_must_last_through_the_deal():
    assert seen(bid.new_game(2, seed=1, rules=Rules(starting_hand=41))).hand_sizes == (41, 41)
    with raises(InvalidRules, "82"):
        bid.new_game(2, rules=Rules(starting_hand=42))


def test_b2_there_is_no_hand_limit():
    state, _ = bids(auction(hands={0: [1, 2, 3, 4, 5] * 10}), [], [], [])
    assert seen(deal_out(state)).hand_sizes == (51, 1, 1)


def test_b3_every_player_draws_one_card_the_host_first():
    state, _ = bids(auction(host=1), [], [], [])
    assert state.phase == Drawing((2, 0, 1))
    for seat, card in ((2, WILD), (0, NOPE), (1, Card.MONEY_4)):
        state, events = play(state, DealCard(card))
        assert (events, hand(state, seat)) == ([CardDrawn(seat, card)], [card])
    assert (state.phase, waiting(state)) == (HostTurn(), (2,))


def test_b3_the_discards_are_shuffled_when_a_card_is_due_and_the_pile_is_empty():
    state, _ = bids(auction(rules=only({Card.MONEY_1: 1, WILD: 3}), draw_pile=[1]), [], [], [])
    assert answers(state) == [DealCard(Card.MONEY_1)]
    state, events = play(state, DealCard(Card.MONEY_1))
    assert events == [CardDrawn(1, 1), DiscardsShuffled(3)]
    assert (seen(state).discards, answers(state)) == ((), [DealCard(WILD)])


def test_b3_an_empty_pile_is_left_alone_until_a_card_is_due():
    state = deal_out(bids(auction(draw_pile=[1, 2, 3]), [], [], [])[0])
    assert (seen(state).draw_pile_size, len(seen(state).discards)) == (0, 79)


def test_b3_this_rounds_bids_are_shuffled_in_for_the_next_draw():
    state = auction(2, rules=only({Card.MONEY_5: 2}), hands=[[5, 5], []])
    _, events = bids(state, [5, 5], [])
    assert events[-2:] == [RoundStarted(2, 1), DiscardsShuffled(2)]


def test_b3_with_both_piles_empty_the_cards_still_due_are_not_drawn():
    state, _ = bids(auction(rules=only({Card.MONEY_1: 1})), [], [], [])
    state, events = play(state, DealCard(Card.MONEY_1))
    assert events == [CardDrawn(1, 1), DrawsMissed((2, 0))]
    assert (seen(state).hand_sizes, state.phase) == ((0, 1, 0), HostTurn())
    _, events = bids(after(state, StartAuction(1), TurnProperty(RED)), [], [], [])
    assert events[-2:] == [RoundStarted(3, 2), DrawsMissed((2, 0, 1))]


def test_b3_a_draw_two_cannot_draw_itself():
    state = table(rules=only({Card.MONEY_1: 1, DRAW_TWO: 1}), hands={0: [DRAW_TWO], 1: [1]})
    state, events = resolve(state, PlayDrawTwo(0))
    assert (events, answers(state)) == ([DrawsMissed((0, 0))], [StartAuction(0)])


def test_b3_a_card_is_dealt_only_when_it_is_due():
    refused(table(), DealCard(WILD), "wrong_phase", "B3", action="DealCard", phase="HostTurn")
