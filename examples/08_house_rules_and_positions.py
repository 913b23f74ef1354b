"""`Rules` sets house rules, and `position` sets up a game in progress, as for a test or a puzzle.

Both refuse impossible values, and say why.
"""

import sys
from fractions import Fraction

from monopol_rules import InvalidRules, InvalidState, bid, deck_board, text
from monopol_rules.deck_board import Lot, Roll, Rules, State, Valuation

if hasattr(sys.stdout, "reconfigure"):  # A pipe on Windows is not UTF-8 otherwise.
    sys.stdout.reconfigure(encoding="utf-8")


def chance_to_win(state: State) -> Fraction:
    """The exact chance that the dice alone end the game before anyone is asked anything."""
    if deck_board.outcome(state):
        return Fraction(1)
    return sum(
        (
            odds * chance_to_win(deck_board.apply(state, dice))
            for dice, odds in deck_board.chance_outcomes(state)
        ),
        start=Fraction(0),
    )


print("Seat 0 has 40 coins, and the sixes with two houses on each. It rolls from 4♥.")
for label, rules in {
    "The usual rules": Rules(manual_chance=True),
    "First to 45": Rules(manual_chance=True, target_fortune=45),
    "Possessions at cost": Rules(manual_chance=True, valuation=Valuation.COST),
}.items():
    state = deck_board.position(
        2,
        coins={0: 40},
        positions={0: Lot.HEARTS_FOUR},
        owners=dict.fromkeys(Lot.pair(6), 0),
        houses=dict.fromkeys(Lot.pair(6), 2),
        rules=rules,
    )
    fortune = deck_board.view(state, 0).fortunes[0]
    chance = chance_to_win(deck_board.apply(state, Roll(0)))
    print(f"  {label}: fortune {fortune}, and the chance to win on this roll is {chance}")

print("\nAsk a view for prices and rents, and they follow the rules in force.")
for rules in Rules(), Rules(lot_prices={7: 5}, lone_rent=2, pass_bonus=2, auctions=False):
    view = deck_board.view(deck_board.position(2, owners={Lot.SPADES_SEVEN: 1}, rules=rules), 0)
    price, rent = deck_board.price(view, Lot.HEARTS_SEVEN), deck_board.rent(view, Lot.SPADES_SEVEN)
    print(" ", text.describe(rules))
    print(f"    A seven costs {price}, and the rent on a lone one is {rent}.")

typed = text.parse_rules(bid, "hand limit 7, ties again")
print("\nRules can be typed too:", typed == bid.Rules(hand_limit=7, ties=bid.Ties.AGAIN))

print()
try:
    Rules(starting_coins=60)
except InvalidRules as error:
    print(f"No such game: {error}")

try:
    deck_board.position(2, owners=dict.fromkeys(Lot.pair(6), 0), houses={Lot.SPADES_SIX: 2})
except InvalidState as error:
    print(f"No such position: {error}")
