"""Finding the encoding for a game, a number of players and house rules."""

import copyreg
from functools import lru_cache
from typing import Any, Final, NamedTuple

import attrs

from monopol_rules.adapters.base import VERSIONS, Encoding
from monopol_rules.adapters.bid.encoding import BidEncoding
from monopol_rules.adapters.bid.information import BidInformation
from monopol_rules.adapters.deck_board import DeckBoardEncoding
from monopol_rules.adapters.history import Information
from monopol_rules.core.engine import AnyEngine
from monopol_rules.core.errors import InvalidArgument, InvalidRules
from monopol_rules.core.values import brief, whole
from monopol_rules.registry import get_engine, read_engine


class GameParts(NamedTuple):
    title: str
    encoding: type[Encoding]
    information: Information


GAMES: Final = {
    "bid": GameParts("Monopol Bid", BidEncoding, BidInformation()),
    "deck_board": GameParts("Deck-board Monopol", DeckBoardEncoding, Information()),
}


def get_encoding(
    game: AnyEngine | str, players: int, *, rules: Any = None, version: int = 1
) -> Encoding:
    """Encoding `version` of `game` for so many players. Raises `InvalidRules` if there is none.

    Version 2 adds trading, and takes every house rule.
    """
    engine = read_engine(game)
    if (number := whole(version)) not in VERSIONS:
        raise InvalidArgument(f"version must be 1 or 2, not {brief(version)}")
    start = engine.new_game(players, seed=0, rules=rules)
    if start.rules.round_limit is None:
        raise InvalidRules(
            "round_limit=None has no bounded encoding, since the game need never end; "
            "give round_limit a number"
        )
    rules = attrs.evolve(start.rules, manual_chance=False)
    return _encoding(engine.name, start.players, rules, number)


def require_automatic_chance(rules: Any) -> None:
    if rules is not None and rules.manual_chance:
        raise InvalidRules("an environment rolls and deals by itself: leave manual_chance off")


@lru_cache(maxsize=64)
def _encoding(name: str, players: int, rules: Any, version: int) -> Encoding:
    return GAMES[name].encoding(get_engine(name), players, rules, version)


def _restore(game: str, players: int, rules: Any, version: int = 1) -> Encoding:
    return get_encoding(game, players, rules=rules, version=version)


for _game in GAMES.values():  # A pickle holds only what an encoding was made for.
    copyreg.pickle(
        _game.encoding, lambda it: (_restore, (it.engine.name, it.players, it.rules, it.version))
    )
