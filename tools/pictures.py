"""Draws the README's pictures into docs/images/. Run it after a change to `render_svg`."""

from pathlib import Path

from monopol_rules import bid, deck_board
from monopol_rules.bid import Card, Color
from monopol_rules.deck_board import Lot
from monopol_rules.text import render_svg

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
NAMES = ["Åse", "Bjørn", "Kari", "Omar"]


def deck_board_view() -> deck_board.View:
    """Åse has just landed on the lot that would complete her nines."""
    pairs = {3: (1, 2), 7: (0, 3), 8: (2, 5), 5: (3, 1)}  # rank: (owner, houses)
    lots = {lot: held for rank, held in pairs.items() for lot in Lot.pair(rank)}
    single = {Lot.SPADES_ACE: 2, Lot.HEARTS_TWO: 0, Lot.SPADES_SIX: 1, Lot.SPADES_NINE: 0}
    state = deck_board.position(
        4,
        coins=[9, 14, 4, 11],
        owners={lot: owner for lot, (owner, _) in lots.items()} | single | {Lot.HEARTS_TEN: 3},
        houses={lot: houses for lot, (_, houses) in lots.items()},
        positions=[Lot.SPADES_SIX, Lot.SPADES_FOUR, Lot.HEARTS_TWO, Lot.HEARTS_SEVEN],
        insurance={2: 1},
        round=14,
        rules=deck_board.Rules(manual_chance=True),
    )
    for action in deck_board.Roll(0), deck_board.Dice(3, 4):
        state = deck_board.apply(state, action)
    return deck_board.view(state, 0)


def bid_view() -> bid.View:
    """The red property on auction would complete a set for Åse."""
    state = bid.position(
        3,
        hands=[[1, 2, 2, 4, 5, Card.STEAL, Card.WILD, Card.NOPE], [1, 3, 3, 5, Card.NOPE], [2, 4]],
        sets=[
            {Color.BROWN: 2, Color.RED: 2, Color.RAILROAD: (1, 1)},
            {Color.LIGHT_BLUE: 1, Color.ORANGE: (2, 1), Color.GREEN: 2, Color.UTILITY: 1},
            {Color.PINK: 1, Color.YELLOW: 2, Color.DARK_BLUE: (1, 1)},
        ],
        discards=[1, 2, 3, 4, 5] * 4,
        on_auction=Color.RED,
        host=1,
        round=17,
    )
    return bid.view(bid.apply(state, bid.PlaceBid(2, [4])), 0)


def pictures() -> dict[str, str]:
    return {
        "deck-board.svg": render_svg(deck_board_view(), names=NAMES) + "\n",
        "bid.svg": render_svg(bid_view(), names=NAMES) + "\n",
    }


if __name__ == "__main__":
    for name, picture in pictures().items():
        (IMAGES / name).write_text(picture, encoding="utf-8", newline="\n")
        print(f"wrote {IMAGES / name}")
