"""States never change: `apply` returns a new one, and you can keep using the old one.

So you can look ahead without copying, undo by keeping a list of states, and use a state as a
dictionary key.
"""

import sys

from monopol_rules import deck_board
from monopol_rules.deck_board import BuyLot, DeclineLot, Lot, RaiseBid, Roll, State

if hasattr(sys.stdout, "reconfigure"):  # A pipe on Windows is not UTF-8 otherwise.
    sys.stdout.reconfigure(encoding="utf-8")


def show(label: str, state: State) -> None:
    view = deck_board.view(state, None)
    owned = [f"{lot} is seat {view.owners[lot]}'s" for lot in Lot if view.owners[lot] is not None]
    print(f"{label:<22} coins {view.coins}, {', '.join(owned) or 'no lot is owned'}")


start = deck_board.new_game(2, seed=7)
fork = deck_board.apply(start, Roll(0))
print(f"Seat 0 stops on {Lot(deck_board.view(fork, 0).positions[0])}.\n")

# Try two different moves from the same state. The state itself does not change.
bought = deck_board.apply(fork, BuyLot(0))
auctioned = deck_board.apply(deck_board.apply(fork, DeclineLot(0)), RaiseBid(1, 1))
show("If seat 0 buys:", bought)
show("If seat 0 declines:", auctioned)
show("The fork, afterwards:", fork)

history = [start]
for action in (Roll(0), DeclineLot(0), RaiseBid(1, 8)):
    history.append(deck_board.apply(history[-1], action))
print()
show("A rash bid:", history[-1])
history.pop()
show("Undone:", history[-1])

# The state also decides the coming dice, so after going back you get the same roll again.
rolls = {deck_board.apply(start, Roll(0)) for _ in range(100)}
print(f"\nDifferent states after rolling from the start 100 times: {len(rolls)}")
