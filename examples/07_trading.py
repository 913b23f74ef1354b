"""Trading: any seat can make an offer, in or out of turn, and the game pauses for the answer.

There are too many possible offers for `legal_actions` to list, so build one and `check` it. A
player can also sell to the bank without being asked, and `anytime_actions` lists those sales.
"""

import sys

from monopol_rules import AcceptTrade, RejectTrade, deck_board, text
from monopol_rules.deck_board import Action, Bundle, CounterOffer, Lot, OfferTrade, Roll, State

if hasattr(sys.stdout, "reconfigure"):  # A pipe on Windows is not UTF-8 otherwise.
    sys.stdout.reconfigure(encoding="utf-8")

NAMES = ["Åse", "Bjørn", "Cato"]
ASE, BJORN, CATO = 0, 1, 2


def attempt(state: State, action: Action) -> State:
    if violation := deck_board.check(deck_board.view(state, action.player), action):
        print("  Refused:", text.describe(violation, names=NAMES))
        return state
    state, events = deck_board.step(state, action)
    for event in events:
        print(" ", text.describe(event, names=NAMES))
    return state


def bjorn_offers(coins: int) -> OfferTrade:
    return OfferTrade(BJORN, CATO, give=Bundle(coins=coins), take=Bundle(lots=[Lot.HEARTS_TEN]))


state = deck_board.position(3, owners={Lot.SPADES_TEN: BJORN, Lot.HEARTS_TEN: CATO})

print("It is Åse's turn, but Bjørn wants the other ten. He cannot offer more than he has (D11).")
state = attempt(state, bjorn_offers(20))
state = attempt(state, bjorn_offers(2))

print("\nUntil Cato answers, nothing else happens (D12).")
state = attempt(state, Roll(ASE))
print("  Cato is asked:", deck_board.legal_actions(state, CATO))
print("  Bjørn may:", deck_board.anytime_actions(state, BJORN))
state = attempt(state, RejectTrade(CATO))

print("\nA better offer, and Cato haggles (D17). The sides are as he sees them.")
state = attempt(state, bjorn_offers(3))
state = attempt(state, CounterOffer(CATO, give=Bundle(lots=[Lot.HEARTS_TEN]), take=Bundle(coins=5)))
state = attempt(state, AcceptTrade(BJORN))

view = deck_board.view(state, None)
print(f"\nCoins: {view.coins}. Offers left in this turn: {view.offers_left}.")
print("The game goes on where it was:", deck_board.legal_actions(state, ASE))
sales = deck_board.anytime_actions(state, BJORN)
print("Bjørn could sell to the bank:", ", ".join(text.format_action(sale) for sale in sales))
