"""A state knows everything, so players get a `view` of it, and events that are redacted.

`sample_state` goes the other way: from a view to one of the states that could lie behind it.
"""

from collections.abc import Iterable

from monopol_rules import bid, text

NAMES = ["Åse", "Bjørn"]
ASE, BJORN = 0, 1


def cards(hand: Iterable[bid.Card]) -> str:
    return " ".join(str(card) for card in hand) or "nothing"


state = bid.apply(bid.new_game(2, seed=7), bid.StartAuction(ASE))
all_in = bid.legal_actions(state, ASE)[-1]
sealed, (event,) = bid.step(state, all_in)

for seat, who in ((ASE, "Åse"), (BJORN, "Bjørn"), (None, "A spectator")):
    view = bid.view(sealed, seat)
    print(f"{who} holds {cards(view.hand)}, and sees hands of {view.hand_sizes} cards.")
    print(f"  {bid.redact(event, seat)}: {text.describe(bid.redact(event, seat), names=NAMES)}")

bluff = bid.apply(state, bid.PlaceBid(ASE, []))
same = bid.view(bluff, BJORN) == bid.view(sealed, BJORN)
print(f"\nBjørn's view is the same if Åse bids nothing: {same}")

print("\nFor all that Bjørn knows:")
for seed in range(3):
    guess = bid.view(bid.sample_state(bid.view(sealed, BJORN), seed=seed), ASE)
    print(f"  Åse could hold {cards(guess.hand)}, and have bid {guess.sealed_bid}.")
