"""The table of games. Outside the games' own modules, only this module of `web` names them."""

from typing import Final

from monopol_rules import bid, deck_board
from monopol_rules.web.bid import PIECES as _BID
from monopol_rules.web.deck_board import PIECES as _DECK_BOARD

PIECES: Final = {bid.name: _BID, deck_board.name: _DECK_BOARD}
