"""Who is likely to win a game of Monopol Bid."""

from typing import Final, NamedTuple

from monopol_rules.bid import Card, State, in_game
from monopol_rules.bots import odds
from monopol_rules.bots.bid.bidding import purse
from monopol_rules.bots.bid.values import goal_of, shortfalls, tableau_of

LOOKAHEAD: Final = 2
_CARDS_IN_A_NEW_SET: Final = 3


class Features(NamedTuple):
    """The numbers that predict one seat's chances, at the start of a round."""

    complete: float
    one_short: float
    """Sets that lack one card."""
    nearness: float
    """1 if the Wilds in hand could win the game, 1/2 if one more card is needed, and so on."""
    about_to_win: float
    """1 if the Wilds in hand could win the game and the seat is the host."""
    last_cards_in_pile: float
    other_cards_in_pile: float
    good_steals: float
    """Steals in hand for which an opponent has the right color."""
    money: float
    draw_twos: float
    steals: float
    wilds: float
    nopes: float
    late_wilds_and_nopes: float
    """Both count for more as the table fills with complete sets."""


# Fitted by tools/fit_forecasts.py, at tables of two and of four.
DUEL: Final = Features(
    complete=1.224,
    one_short=0.140,
    nearness=1.056,
    about_to_win=0.553,
    last_cards_in_pile=0.223,
    other_cards_in_pile=0.079,
    good_steals=0.368,
    money=0.067,
    draw_twos=0.788,
    steals=0.627,
    wilds=0.663,
    nopes=0.684,
    late_wilds_and_nopes=0.489,
)
CROWD: Final = Features(
    complete=0.683,
    one_short=0.330,
    nearness=-0.282,
    about_to_win=0.028,
    last_cards_in_pile=0.218,
    other_cards_in_pile=0.194,
    good_steals=0.209,
    money=0.026,
    draw_twos=0.291,
    steals=0.290,
    wilds=0.301,
    nopes=0.233,
    late_wilds_and_nopes=0.087,
)


def chance_to_win(state: State, seat: int) -> float:
    playing = in_game(state)
    strengths = odds.strengths(features(state), DUEL if len(playing) == 2 else CROWD)
    return odds.chance(strengths, playing, seat)


def features(state: State) -> list[Features]:
    goal, tableaus = goal_of(state.rules), [tableau_of(sets) for sets in state.sets]
    lateness = sum([tableau.complete for tableau in tableaus]) / (state.players * goal.sets)
    pile = state.unseen_properties + state.under_pile
    laid = [color for tableau in tableaus for color, _, _ in tableau.started]
    by_seat = []
    for seat, (tableau, hand) in enumerate(zip(tableaus, state.hands, strict=True)):
        wilds, steals, nopes = hand.count(Card.WILD), hand.count(Card.STEAL), hand.count(Card.NOPE)
        needed, lacks = goal.sets - tableau.complete, shortfalls(goal, tableau)
        to_go = max(sum(lacks[:needed]) - wilds, 0)
        to_go += _CARDS_IN_A_NEW_SET * max(needed - len(lacks), 0)
        last_cards, other_cards, targets = 0, 0, 0.0
        for color, real, wild in tableau.started:
            lacking = goal.sizes[color] - real - wild
            if lacking == 1:
                last_cards += pile.count(color)
            elif lacking == 2:
                other_cards += pile.count(color)
            if laid.count(color) > 1:
                targets += 1 / lacking
        by_seat.append(
            Features(
                complete=tableau.complete,
                one_short=lacks.count(1),
                nearness=1 / (to_go + 1),
                about_to_win=not to_go and seat == state.host,
                last_cards_in_pile=last_cards,
                other_cards_in_pile=other_cards,
                good_steals=min(steals, targets),
                money=sum(purse(hand)),
                draw_twos=hand.count(Card.DRAW_TWO),
                steals=steals,
                wilds=wilds,
                nopes=nopes,
                late_wilds_and_nopes=lateness * (wilds + nopes),
            )
        )
    return by_seat
