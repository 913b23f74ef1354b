"""Deck-board Monopol, turn by turn: buying, an auction, even building, rent and a debt.

With `manual_chance=True` the game waits for you to enter each roll, so this script can choose what
happens. `step` works like `apply` but also returns the events, and `text.describe` puts each one
into words.
"""

import sys

from monopol_rules import deck_board, text
from monopol_rules.deck_board import (
    Action,
    Build,
    BuyLot,
    DeclineLot,
    Dice,
    EndTurn,
    Lot,
    PassAuction,
    RaiseBid,
    Roll,
    Rules,
    SellLot,
    State,
)

if hasattr(sys.stdout, "reconfigure"):  # A pipe on Windows is not UTF-8 otherwise.
    sys.stdout.reconfigure(encoding="utf-8")

NAMES = ["Åse", "Bjørn"]
ASE, BJORN = 0, 1


def play(state: State, title: str, actions: list[Action]) -> State:
    print(f"\n{title}")
    for action in actions:
        state, events = deck_board.step(state, action)
        for event in events:
            print(" ", text.describe(event, names=NAMES))
    return state


state = deck_board.new_game(2, rules=Rules(manual_chance=True))

state = play(
    state, "A free lot can be bought (D5).", [Roll(ASE), Dice(3, 4), BuyLot(ASE), EndTurn(ASE)]
)
state = play(
    state,
    "Doubles go to the nearest lot that is not your own (D3).",
    [Roll(BJORN), Dice(6, 6), BuyLot(BJORN), EndTurn(BJORN), Roll(ASE), Dice(2, 2), BuyLot(ASE)],
)
state = play(
    state,
    f"Åse has both fours, and builds until each holds {deck_board.house_limit(4)} houses (D9).",
    [Build(ASE, 4), Build(ASE, 4), Build(ASE, 4), EndTurn(ASE)],
)
state = play(
    state,
    "A lot that is declined goes to auction among the others (D6). Åse has spent it all.",
    [Roll(BJORN), Dice(1, 2), DeclineLot(BJORN), PassAuction(ASE), EndTurn(BJORN)],
)
state = play(
    state,
    "Then Bjørn gets carried away.",
    [Roll(ASE), Dice(2, 4), DeclineLot(ASE), RaiseBid(BJORN, 4), EndTurn(ASE)],
)
rent = deck_board.rent(deck_board.view(state, BJORN), Lot.SPADES_FOUR)
state = play(
    state,
    f"The rent on her fours is {rent} by now (D7). The game waits for a debtor (D13).",
    [Roll(BJORN), Dice(1, 2)],
)
choices = deck_board.legal_actions(deck_board.view(state, BJORN), BJORN)
print("  Bjørn's choices:", ", ".join(text.format_action(action) for action in choices))
state = play(state, "A debt is paid as soon as it is covered.", [SellLot(BJORN, Lot.SPADES_ACE)])

print()
print(text.render(deck_board.view(state, None), names=NAMES))
