"""B4 and B7 to B10: the host's turn, and the four action cards."""

import itertools

import pytest

from monopol_rules import bid
from monopol_rules.bid import (
    Allow,
    Allowed,
    Card,
    CardDrawn,
    CardPlayed,
    CardResolved,
    DealCard,
    Drawing,
    HostTurn,
    NopePlayed,
    NopeWindow,
    PlayDrawTwo,
    PlayNope,
    PlayWild,
    PropertyStolen,
    SetCompleted,
    SpentCardsDiscarded,
    StartAuction,
    StealProperty,
    StealWild,
    WildLaid,
    WildsDiscarded,
    WildStolen,
)
from tests.bid.helpers import (
    BROWN,
    DRAW_TWO,
    GREEN,
    NOPE,
    PINK,
    RAILROAD,
    RED,
    STEAL,
    WILD,
    allow_all,
    auction,
    every_phase,
    hand,
    offer,
    resolve,
    sets,
    table,
    trade,
)
from tests.core.helpers import after, answers, play, refused, seen, waiting

PLAYS = [PlayDrawTwo(0), PlayWild(0, PINK), StealProperty(0, 1, RED), StealWild(0, 1, RED, PINK)]
SETS = {0: {PINK: 1}, 1: {RED: (1, 1)}}
FULL_HAND = [STEAL, DRAW_TWO, WILD, NOPE]


def armed(players=3, **facts):
    """Everyone holds each action card, and each of `PLAYS` has its target."""
    return table(players, **{"hands": [FULL_HAND] * players, "sets": SETS} | facts)


def test_b4_the_host_chooses_among_every_card_with_every_target():
    assert sorted(answers(armed()), key=repr) == sorted([*PLAYS, StartAuction(0)], key=repr)


def test_b4_the_host_plays_as_many_action_cards_as_they_like():
    state = table(hands={0: [WILD, WILD, STEAL]}, sets={0: [RAILROAD], 1: [RAILROAD]})
    for card in (PlayWild(0, RAILROAD), StealProperty(0, 1, RAILROAD), PlayWild(0, RAILROAD)):
        state, _ = resolve(state, card)
    assert (sets(state, 0), answers(state)) == ([(RAILROAD, 2, 2, True)], [StartAuction(0)])


@pytest.mark.parametrize("action", [*PLAYS, StartAuction(0)], ids=repr)
def test_b4_only_the_host_plays_and_only_before_the_auction(action):
    refused(armed(host=2), action, "not_your_turn", "B4", seat=0)
    for phase, state in every_phase().items():
        if phase != "HostTurn":
            refused(state, action, "wrong_phase", "B4", action=type(action).__name__, phase=phase)


@pytest.mark.parametrize(
    ("action", "card", "clause"),
    list(zip(PLAYS, [DRAW_TWO, WILD, STEAL, STEAL], ["B7", "B9", "B8", "B8"], strict=True)),
)
def test_b4_you_play_only_a_card_that_you_hold(action, card, clause):
    state = armed(hands={0: [other for other in FULL_HAND if other is not card]})
    refused(state, action, "card_not_in_hand", clause, card=card, needed=1, have=0)
    assert action not in answers(state)


def test_b4_spent_and_cancelled_cards_lie_face_up_until_the_auction_starts():
    state, _ = resolve(armed(discards=[3]), StealWild(0, 1, RED, PINK))
    state, _ = allow_all(after(state, PlayWild(0, PINK), PlayNope(2)))
    assert (seen(state).spent, seen(state).discards) == ((STEAL, WILD, NOPE), (3,))
    state, events = play(state, StartAuction(0))
    assert events == [SpentCardsDiscarded((STEAL, WILD, NOPE))]
    assert (seen(state).spent, seen(state).discards) == ((), (3, STEAL, WILD, NOPE))


def test_b7_draw_two_gives_the_host_two_cards():
    state, events = resolve(table(host=1, hands={1: [DRAW_TWO]}), PlayDrawTwo(1))
    assert (events, state.phase) == ([], Drawing((1, 1)))
    state, events = play(state, DealCard(Card.MONEY_2), DealCard(NOPE))
    assert (events, hand(state, 1)) == ([CardDrawn(1, NOPE)], [2, NOPE])
    assert (state.phase, state.round, seen(state).spent) == (HostTurn(), 1, (DRAW_TWO,))


def test_b7_the_cards_drawn_may_be_played_in_the_same_phase():
    state, _ = resolve(table(hands={0: [DRAW_TWO]}, sets={0: [RED]}), PlayDrawTwo(0))
    state = after(state, DealCard(WILD), DealCard(DRAW_TWO))
    assert set(answers(state)) == {PlayWild(0, RED), PlayDrawTwo(0), StartAuction(0)}


def test_b8_steal_takes_one_property_from_another_player():
    state = table(hands={2: [STEAL]}, host=2, sets={0: {RED: 2, PINK: 1}})
    state, events = resolve(state, StealProperty(2, 0, RED))
    assert events == [PropertyStolen(2, 0, RED)]
    assert sets(state, 0) == [(PINK, 1, 0, False), (RED, 1, 0, False)]
    assert (sets(state, 2), hand(state, 2)) == ([(RED, 1, 0, False)], [])


def test_b8_nothing_is_stolen_from_a_complete_set():
    state = armed(sets={0: [PINK], 1: {RED: (2, 1)}})
    for steal in PLAYS[2:]:
        refused(state, steal, "set_locked", "B11", seat=1, color=RED)
    assert set(answers(state)) == {*PLAYS[:2], StartAuction(0)}


def test_b8_the_victim_is_another_player_who_has_that_color():
    state = armed(sets={0: {PINK: (1, 1), RED: 1}})
    for kind, onto in ((StealProperty, []), (StealWild, [RED])):
        refused(state, kind(0, 0, PINK, *onto), "steal_from_self", "B8")
        refused(state, kind(0, 2, PINK, *onto), "no_such_set", "B8", seat=2, color=PINK)
        for seat in (-1, 3):
            refused(state, kind(0, seat, PINK, *onto), "no_such_seat", None, seat=seat, players=3)


@pytest.mark.parametrize("onto", [RED, PINK])
def test_b8_a_stolen_wild_goes_at_once_onto_your_incomplete_set_of_any_color(onto):
    state, events = resolve(armed(sets={0: [onto], 1: {RED: (1, 1)}}), StealWild(0, 1, RED, onto))
    assert events == [WildStolen(0, 1, RED, onto)]
    assert (sets(state, 0), sets(state, 1)) == ([(onto, 1, 1, False)], [(RED, 1, 0, False)])
    assert hand(state, 0) == [DRAW_TWO, WILD, NOPE]


def test_b8_only_a_wild_that_is_there_can_be_stolen():
    state = armed(sets={0: [PINK], 1: [RED]})
    refused(state, StealWild(0, 1, RED, PINK), "no_wild_in_set", "B8", seat=1, color=RED)


def test_b8_a_thief_with_no_incomplete_set_cannot_steal_a_wild():
    state = table(hands={0: [STEAL]}, sets={0: {BROWN: 2}, 1: {RED: (1, 1)}})
    refused(state, StealWild(0, 1, RED, RED), "no_such_set", "B8", seat=0, color=RED)
    refused(state, StealWild(0, 1, RED, BROWN), "set_locked", "B11", seat=0, color=BROWN)
    assert set(answers(state)) == {StealProperty(0, 1, RED), StartAuction(0)}


def test_b9_a_wild_stands_for_a_missing_property():
    state, events = resolve(table(hands={0: [WILD]}, sets={0: {RED: 2}}), PlayWild(0, RED))
    assert events == [WildLaid(0, RED), SetCompleted(0, RED)]
    assert (sets(state, 0), hand(state, 0), seen(state).spent) == ([(RED, 2, 1, True)], [], ())


def test_b9_a_wild_cannot_start_a_set_or_join_a_complete_one():
    state = table(hands={0: [WILD]}, sets={0: {BROWN: 2}, 1: [RED]})
    refused(state, PlayWild(0, RED), "no_such_set", "B9", seat=0, color=RED)
    refused(state, PlayWild(0, BROWN), "set_locked", "B11", seat=0, color=BROWN)
    assert answers(state) == [StartAuction(0)]


def test_b9_a_laid_wild_cannot_be_moved():
    state = table(hands={0: [STEAL]}, sets={0: {RED: (1, 1), BROWN: 1}})
    assert answers(state) == [StartAuction(0)]


def test_b9_a_set_may_hold_several_wilds():
    state = table(hands={0: [WILD]}, sets={0: {RAILROAD: (1, 2)}})
    assert sets(resolve(state, PlayWild(0, RAILROAD))[0], 0) == [(RAILROAD, 1, 3, True)]


def test_b9_wilds_go_straight_to_the_discards_when_the_last_property_is_stolen():
    state, events = resolve(armed(sets={1: {RAILROAD: (1, 2)}}), StealProperty(0, 1, RAILROAD))
    assert events == [PropertyStolen(0, 1, RAILROAD), WildsDiscarded(1, RAILROAD, 2)]
    assert (sets(state, 0), sets(state, 1)) == ([(RAILROAD, 1, 0, False)], [])
    assert (seen(state).discards, seen(state).spent) == ((WILD, WILD), (STEAL,))


def test_b9_wilds_go_when_the_last_property_is_traded_away():
    state, events = trade(armed(), offer(0, 1, [PINK], [RED]))
    assert WildsDiscarded(1, RED, 1) in events
    assert (sets(state, 1), seen(state).discards) == ([(PINK, 1, 0, False)], (WILD,))


def test_b9_wilds_stay_while_a_real_property_is_left():
    state, events = resolve(armed(sets={1: {RAILROAD: (2, 1)}}), StealProperty(0, 1, RAILROAD))
    assert (events, sets(state, 1)) == ([PropertyStolen(0, 1, RAILROAD)], [(RAILROAD, 1, 1, False)])


@pytest.mark.parametrize("card", PLAYS, ids=repr)
def test_b10_every_action_card_opens_a_window_for_all_others(card):
    state, events = play(armed(), card)
    assert (events, state.phase) == ([CardPlayed(card)], NopeWindow(card, (), (1, 2)))
    assert (seen(state).sets, seen(state).hand_sizes) == (seen(armed()).sets, (3, 4, 4))
    assert set(bid.legal_actions(state, 2)) == {Allow(2), PlayNope(2)}
    for answer in (Allow(0), PlayNope(0)):
        refused(state, answer, "not_your_turn", "B10", seat=0)


def test_b10_all_are_asked_whether_or_not_they_hold_a_nope():
    state = after(table(hands={0: [DRAW_TWO]}), PlayDrawTwo(0))
    assert (waiting(state), list(bid.legal_actions(state, 1))) == ((1, 2), [Allow(1)])
    refused(state, PlayNope(1), "card_not_in_hand", "B10", card=NOPE, needed=1, have=0)


@pytest.mark.parametrize("order", list(itertools.permutations((1, 2, 3))))
def test_b10_each_answers_once_in_any_order(order):
    state = after(armed(4), PlayWild(0, PINK))
    for seat in order[:-1]:
        state, events = play(state, Allow(seat))
        assert events == [Allowed(seat)]
        refused(state, PlayNope(seat), "not_your_turn", "B10", seat=seat)
    assert play(state, Allow(order[-1]))[1] == [
        Allowed(order[-1]),
        CardResolved(PlayWild(0, PINK), cancelled=False),
        WildLaid(0, PINK),
    ]


def test_b10_the_first_nope_opens_a_new_window_also_for_those_who_had_allowed():
    state, events = play(armed(4), PLAYS[0], Allow(1), PlayNope(2))
    assert (events, state.phase) == ([NopePlayed(2, 1)], NopeWindow(PLAYS[0], (2,), (0, 1, 3)))
    assert (hand(state, 2), seen(state).spent) == ([STEAL, DRAW_TWO, WILD], (DRAW_TWO, NOPE))


@pytest.mark.parametrize("card", PLAYS, ids=repr)
def test_b10_a_nope_cancels_any_action_card(card):
    state, events = allow_all(after(armed(), card, PlayNope(2)))
    assert (events, state.phase) == ([CardResolved(card, cancelled=True)], HostTurn())
    assert (seen(state).sets, seen(state).hand_sizes) == (seen(armed()).sets, (3, 4, 3))


@pytest.mark.parametrize("count", range(9))
def test_b10_the_card_takes_effect_under_an_even_number_of_nopes(count):
    state = table(2, hands=[[WILD, *[NOPE] * 4], [NOPE] * 4], sets={0: [GREEN]})
    state = after(state, PlayWild(0, GREEN))
    for number, seat in enumerate([1, 0, 1, 0, 1, 0, 1, 0][:count], 1):
        state, events = play(state, PlayNope(seat))
        assert events == [NopePlayed(seat, number)]
    state, _ = allow_all(state)
    assert sets(state, 0) == [(GREEN, 1, int(count in (0, 2, 4, 6, 8)), False)]
    assert seen(state).spent.count(NOPE) == count


@pytest.mark.parametrize("kind", [PlayNope, Allow])
def test_b10_a_nope_with_nothing_to_cancel_is_refused(kind):
    for state, phase in ((armed(), "HostTurn"), (auction(hands={0: [NOPE]}), "Bidding")):
        refused(state, kind(0), "wrong_phase", "B10", action=kind.__name__, phase=phase)
