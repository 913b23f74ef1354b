"""Who is likely to win a game of Monopol Bid."""

from monopol_rules.bid import Card, State
from monopol_rules.bots.bid.values import goal_of, standing, tableau_of
from monopol_rules.bots.odds import share

LOOKAHEAD = 3


def chance_to_win(state: State, seat: int) -> float:
    goal = goal_of(state)
    strengths = [
        standing(goal, tableau_of(sets), hand.count(Card.WILD))
        + sum([0.04 * card.money or 0.3 for card in hand])
        for sets, hand in zip(state.sets, state.hands, strict=True)
    ]
    return share(strengths[seat], strengths)
