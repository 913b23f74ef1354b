"""Who is likely to win a game of deck-board Monopol."""

from monopol_rules.bots.deck_board.values import estates
from monopol_rules.bots.odds import share
from monopol_rules.deck_board import State

LOOKAHEAD = 4


def chance_to_win(state: State, seat: int) -> float:
    if state.bankrupt[seat]:
        return 0
    land = estates(state.owners, state.houses, state.players)
    strengths = {
        other: 0.12 * (coins + estate.lots)
        + 0.3 * (estate.pairs + estate.levels)
        + 0.05 * estate.room
        for other, (coins, estate) in enumerate(zip(state.coins, land, strict=True))
        if not state.bankrupt[other]
    }
    return share(strengths[seat], list(strengths.values()))
