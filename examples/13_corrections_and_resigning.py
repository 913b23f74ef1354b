"""Correcting a mistake, playing a family's own rule, and resigning.

`edit` returns a changed copy of a state, and `Match.amend` continues the game from that copy.
"""

import sys

from monopol_rules import InvalidState, Match, Resign, deck_board, text
from monopol_rules.deck_board import Action, BuyLot, Dice, DiceRolled, EndTurn, Lot, Roll, Rules

if hasattr(sys.stdout, "reconfigure"):  # A pipe on Windows is not UTF-8 otherwise.
    sys.stdout.reconfigure(encoding="utf-8")

ASE, BJORN, CATO = 0, 1, 2
match = Match(deck_board, 3, rules=Rules(manual_chance=True), names=["Åse", "Bjørn", "Cato"])


def give(gifts: dict[int, int], note: str) -> None:
    coins = {seat: match.view(None).coins[seat] + gift for seat, gift in gifts.items()}
    match.amend(deck_board.edit(match.state, coins=coins), note=note)


def play(*actions: Action) -> None:
    for action in actions:
        for event in match.submit(action.player, action):
            match event:  # The family's own rule, which no option covers.
                case DiceRolled(player, 6, 6):
                    give({player: 3}, "Two sixes pay 3 coins in this house")


def tell(title: str, since: int) -> int:
    print(f"\n{title}")
    for event in match.events(None, since):
        print(" ", text.describe(event, names=match.names))
    print("  Coins:", match.view(None).coins)
    return match.cursor


play(Roll(ASE), Dice(3, 4), BuyLot(ASE), EndTurn(ASE))
seen = tell("The dice are real ones, and are typed in.", 0)

give({ASE: -1, CATO: 1}, "Åse took one of Cato's coins by mistake")
seen = tell("A correction needs no undoing, however long ago the mistake was made.", seen)

try:
    deck_board.edit(match.state, houses={Lot.SPADES_FOUR: 1})
except InvalidState as error:
    print(f"\nAn impossible correction is refused: {error}")

play(Roll(BJORN), Dice(6, 6))
seen = tell("A host can amend the match whenever an event calls for it.", seen)

play(Resign(ASE))
seen = tell("Anyone can resign at any moment, also out of turn (D16).", seen)
print("  Still in the game:", deck_board.in_game(match.view(None)))

play(Resign(CATO))
tell("Whoever resigns never wins.", seen)
