"""The list of games, and finding one by its name."""

from typing import Any, Final

from monopol_rules import text
from monopol_rules.cli.bid import BidFrontend
from monopol_rules.cli.deck_board import DeckBoardFrontend
from monopol_rules.cli.frontend import Frontend
from monopol_rules.cli.stopping import Mistake
from monopol_rules.cli.words import look_up, quote
from monopol_rules.core.errors import InvalidArgument
from monopol_rules.records.match import Match
from monopol_rules.text.languages import message
from monopol_rules.text.voice import Voice

GAMES: Final = (BidFrontend(), DeckBoardFrontend())


def frontend_of(match: Match) -> Frontend:
    return next(game for game in GAMES if game.engine is match.engine)


def find_game(word: str, say: Voice) -> Frontend | None:
    return look_up(word, {game.names: game for game in GAMES}, say)


def read_game(word: str, say: Voice) -> Frontend:
    if (game := find_game(word, say)) is None:
        typed, games = quote(word, say), any_game(say)
        raise Mistake(say("There is no game {typed}. Choose {games}.", typed=typed, games=games))
    return game


def any_game(say: Voice) -> str:
    return say.either(say.word(game.names) for game in GAMES)


def read_rules(word: str, say: Voice, in_force: Any = None) -> str:
    """The rulebook or the clause that `word` names. `in_force` is the current game's `Rules`."""
    if game := find_game(word, say):
        rules = in_force if isinstance(in_force, game.engine.Rules) else game.engine
        return text.rulebook(rules, lang=say.lang)
    try:
        return text.rule(word, lang=say.lang)
    except InvalidArgument:
        problem = message("{typed} is not a clause, such as D9 or B10, or a game: {games}.")
        raise Mistake(say(problem, typed=quote(word, say), games=any_game(say))) from None
