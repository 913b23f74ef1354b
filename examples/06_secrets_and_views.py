"""A state holds every secret, so players get a `view` of it, and redacted events.

Functions such as `check` and `legal_actions` accept a view in place of a state. A bot that wants to
look ahead calls `sample_state`, which makes up a state that is consistent with a view.
"""

import sys
from collections.abc import Iterable

from monopol_rules import bid, text

if hasattr(sys.stdout, "reconfigure"):  # A pipe on Windows is not UTF-8 otherwise.
    sys.stdout.reconfigure(encoding="utf-8")

NAMES = ["Åse", "Bjørn"]
ASE, BJORN = 0, 1


def cards(hand: Iterable[bid.Card]) -> str:
    return " ".join(str(card) for card in hand) or "nothing"


state = bid.apply(bid.new_game(2, seed=7), bid.StartAuction(ASE))
all_in = bid.legal_actions(bid.view(state, ASE), ASE)[-1]
sealed, (event,) = bid.step(state, all_in)

for seat, who in ((ASE, "Åse"), (BJORN, "Bjørn"), (None, "A spectator")):
    view = bid.view(sealed, seat)
    print(f"{who} holds {cards(view.hand)}, and sees hands of {view.hand_sizes} cards.")
    print(f"  {bid.redact(event, seat)}: {text.describe(bid.redact(event, seat), names=NAMES)}")

bluff = bid.apply(state, bid.PlaceBid(ASE, []))
same = bid.view(bluff, BJORN) == bid.view(sealed, BJORN)
print(f"\nBjørn's view is the same if Åse bids nothing: {same}")

his = bid.view(sealed, BJORN)
print(f"It tells him that he has {len(bid.legal_actions(his, BJORN))} bids to choose from.")
print("And why not 1 1 1:", text.describe(bid.check(his, bid.PlaceBid(BJORN, [1, 1, 1]))))

print("\nFor all that Bjørn knows:")
for seed in range(3):
    guess = bid.view(bid.sample_state(his, seed=seed), ASE)
    print(f"  Åse could hold {cards(guess.hand)}, and have bid {guess.sealed_bid}.")
