"""The table of games. Outside the games' own packages, only this module of `text` names them."""

from collections import ChainMap
from typing import Any, Final, TypeAlias, cast

from monopol_rules import bid, deck_board, registry
from monopol_rules.core.engine import AnyEngine
from monopol_rules.core.errors import InvalidArgument
from monopol_rules.core.outcome import Ending
from monopol_rules.core.values import brief
from monopol_rules.text import narration
from monopol_rules.text.bid import TEXT as _BID
from monopol_rules.text.deck_board import TEXT as _DECK_BOARD
from monopol_rules.text.game import GameText
from monopol_rules.text.voice import Voice, Wording

GAMES: Final = {bid.name: _BID, deck_board.name: _DECK_BOARD}

BidView: TypeAlias = bid.View
BidAction: TypeAlias = bid.Action
DeckBoardView: TypeAlias = deck_board.View
DeckBoardAction: TypeAlias = deck_board.Action
AnyView: TypeAlias = bid.View | deck_board.View
AnyAction: TypeAlias = bid.Action | deck_board.Action
AnyPiece: TypeAlias = bid.Color | bid.Card | deck_board.Lot | deck_board.Good
AnyState: TypeAlias = bid.State | deck_board.State
AnyRules: TypeAlias = bid.Rules | deck_board.Rules
RulesOf: TypeAlias = AnyEngine | str | AnyRules | AnyState | AnyView

_ALL: Final = GAMES.values()
COMMANDS: Final = {one.kind: one for game in _ALL for one in game.commands}
OPTION_WORDS: Final = ChainMap(*(game.option_words for game in _ALL))
NAMES: Final = ChainMap[type, Wording]({Ending: narration.ending}, *(game.names for game in _ALL))
PHASES: Final = ChainMap(narration.PHASES, *(game.phases for game in _ALL))


def name(thing: object, say: Voice) -> str:
    """Looks up the exact type, since a `Color`, a `Card` and a `Lot` can be equal as numbers."""
    return NAMES[type(thing)](thing, say)


def game_of(view: AnyView) -> GameText:
    if not isinstance(view, AnyView):
        raise InvalidArgument(f"{brief(view)} is not a view; get one from view(state, seat)")
    return GAMES[registry.engine_for(view).name]


def rules_of(source: RulesOf) -> tuple[GameText, Any]:
    """A game and the rules in force. An engine or a game's name stands for the usual rules."""
    rules = source.rules if isinstance(source, AnyState | AnyView) else source
    for game in _ALL:
        if isinstance(rules, registry.GAMES[game.name].definition.rules_type):
            return game, rules
    game = GAMES[registry.read_engine(cast(AnyEngine, source)).name]
    return game, registry.GAMES[game.name].definition.rules_type()
