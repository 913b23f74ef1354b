"""A round of Monopol Bid: a chain of Nopes, a set that locks, and sealed bids with a tie.

After an action card is played, and in an auction, the game waits for several seats at once. They
may answer in any order. `position` sets up the hands that this example needs.
"""

import sys

from monopol_rules import bid, text
from monopol_rules.bid import (
    Action,
    Allow,
    Card,
    Color,
    PlaceBid,
    PlayNope,
    StartAuction,
    State,
    StealProperty,
    TurnProperty,
)

if hasattr(sys.stdout, "reconfigure"):  # A pipe on Windows is not UTF-8 otherwise.
    sys.stdout.reconfigure(encoding="utf-8")

NAMES = ["Åse", "Bjørn", "Cato"]
ASE, BJORN, CATO = 0, 1, 2


def play(state: State, title: str, actions: list[Action]) -> State:
    print(f"\n{title}")
    for action in actions:
        state, events = bid.step(state, action)
        for event in events:
            print(" ", text.describe(bid.redact(event, None), names=NAMES))
    if waiting := [NAMES[seat] for seat in bid.to_act(state) if seat in range(3)]:
        print(f"  [waiting for {', '.join(waiting)}]")
    return state


state = bid.position(
    3,
    hands=[[Card.STEAL, Card.NOPE, 2], [Card.NOPE, 1, 4], [2, 3, 3]],
    sets=[{Color.RED: 2}, {Color.RED: 1}, {Color.GREEN: 1}],
    rules=bid.Rules(manual_chance=True),
)

state = play(
    state,
    "Everyone else is asked about an action card, even Cato, who has no Nope (B10).",
    [StealProperty(ASE, BJORN, Color.RED)],
)
state = play(state, "A Nope can be noped in its turn.", [PlayNope(BJORN), PlayNope(ASE)])
state = play(state, "Two Nopes cancel out, so the theft goes ahead.", [Allow(CATO), Allow(BJORN)])

print("\nA complete set is locked (B11). Cato cannot even offer to trade for it.")
offer = bid.OfferTrade(CATO, ASE, give=[Color.GREEN], take=[Color.RED])
refusal = bid.check(bid.view(state, CATO), offer)
assert refusal is not None
print(" ", text.describe(refusal, names=NAMES))

state = play(
    state,
    "Bids are secret until all are in (B5).",
    [StartAuction(ASE), TurnProperty(Color.GREEN), PlaceBid(CATO, [3, 2]), PlaceBid(ASE, [2])],
)
state = play(state, "Those who tie bid again, on top (B6).", [PlaceBid(BJORN, [4, 1])])
state = play(state, "The losers pay too.", [PlaceBid(BJORN, []), PlaceBid(CATO, [3])])
