"""Why is a move refused? A refusal has a code, a clause of the rulebook, and a message.

`check` returns the reason without raising. `apply` makes the same check, and raises
`IllegalAction`.
"""

import sys

from monopol_rules import IllegalAction, deck_board, text
from monopol_rules.deck_board import Build, Building, Dice, Lot, Roll, SellLot

if hasattr(sys.stdout, "reconfigure"):  # A pipe on Windows is not UTF-8 otherwise.
    sys.stdout.reconfigure(encoding="utf-8")

NAMES = ["Åse", "Bjørn"]

# Åse has moved, and may build. She has 1 coin, the twos with a house on each, and the nines.
state = deck_board.position(
    2,
    phase=Building(),
    coins=[1, 8],
    owners=dict.fromkeys([*Lot.pair(2), *Lot.pair(9)], 0),
    houses=dict.fromkeys(Lot.pair(2), 1),
)

attempts: list[deck_board.Action] = [
    Build(0, 9),
    Build(0, 2),
    Build(0, 5),
    Build(1, 9),
    SellLot(0, Lot.HEARTS_TWO),
    Roll(0),
    Dice(6, 6),
]
for action in attempts:
    violation = deck_board.check(state, action)
    assert violation is not None
    print(action)
    print(f"  {violation.code}, clause {violation.clause}, {violation.params}")
    print(" ", text.describe(violation, names=NAMES))
    print(" ", text.describe(violation, names=NAMES, lang="nb"))

print(f"\n{text.rule('D9')}")

try:
    deck_board.apply(state, Build(0, 9))
except IllegalAction as error:
    print(f"\napply raises: {error}")
    print(f"Åse is {error.violation.params['needed'] - error.violation.params['have']} short.")

try:
    Build(0, "9")  # type: ignore[arg-type]
except IllegalAction as error:
    print(f"A wrong type is refused at once: {error}")
