"""Reading and writing typed commands: `parse_action`, `format_action` and `help_text`.

To read a command, `tokens.py` splits the text into words, and this module finds the verb. The
verb's reader in the game's `reading.py` then builds the action, with the tools in `grammar.py`.
"""

import re
from collections.abc import Sequence
from functools import partial
from itertools import islice
from typing import Any, Final, overload

import attrs

from monopol_rules.core.engine import AnyEngine
from monopol_rules.core.errors import IllegalAction, InvalidArgument
from monopol_rules.core.seats import TABLE
from monopol_rules.core.values import brief
from monopol_rules.registry import engine_for, read_engine
from monopol_rules.text.describing import why
from monopol_rules.text.game import GameText
from monopol_rules.text.games import (
    COMMANDS,
    GAMES,
    AnyAction,
    AnyView,
    BidAction,
    BidView,
    DeckBoardAction,
    DeckBoardView,
    game_of,
)
from monopol_rules.text.grammar import (
    AmbiguousCommand,
    Context,
    Lexicon,
    UnreadableCommand,
    Verb,
    check_length,
    quoted,
    single_words,
)
from monopol_rules.text.languages import Words
from monopol_rules.text.printing import WIDTH, clip, columns, hanging, pad, printable, wrap
from monopol_rules.text.tokens import Tokens, likeness, nearest, tokenize, unaccented
from monopol_rules.text.voice import Names, Voice

# Chat services address a bot as `@bot bid 5`, or as `/bid@bot 5`.
_MENTION: Final = re.compile(r"\s*(/\w+)?@(\S+)(.*)", re.DOTALL)
_OPENERS: Final = Words("i|ll|will|please|play", "one word before a command")
_CLOSERS: Final = Words("please|thanks", "one word after a command")

_SHOWN: Final = 4
_CONSIDERED: Final = 40


def format_action(action: AnyAction, *, lang: str = "en", names: Names = None) -> str:
    """The short command for `action`, such as `bid 5 2` or `stjel rød fra Åse`.

    `parse_action` turns it back into the same action, given any view of the acting seat and the
    same `names`. For a language from `add_language`, it also needs the same `lang`.
    """
    say = Voice(lang, names)
    if not isinstance(action, AnyAction):
        raise InvalidArgument(f"{brief(action)} is not an action")
    return _written(action, say)


def help_text(game: AnyEngine | str, *, lang: str = "en", table: bool = False) -> str:
    """The commands that a player can type in `game`, one per line, in at most 80 columns.

    `game` is an engine or its name. With `table=True`, it lists the commands for real dice, real
    cards and calling time instead.
    """
    say = Voice(lang, {1: Voice(lang).in_context("a name in examples", "Åse")})
    rows = [
        (_written(action, say), COMMANDS[type(action)].label(action, say))
        for action in GAMES[read_engine(game).name].examples(0, 1)
        if (action.player == TABLE) == bool(table)
    ]
    room = max(columns(typed) for typed, _ in rows) + 2
    lines = [line for typed, meaning in rows for line in hanging(pad(typed, room), meaning)]
    if not table:
        note = say("You can also answer yes, no or pass, and leave out a name when only one fits.")
        lines += ["", *wrap(note, WIDTH)]
    return "\n".join(lines)


@overload
def parse_action(view: BidView, text: str, *, lang: str = ..., names: Names = ...) -> BidAction: ...
@overload
def parse_action(
    view: DeckBoardView, text: str, *, lang: str = ..., names: Names = ...
) -> DeckBoardAction: ...
def parse_action(view: AnyView, text: str, *, lang: str = "en", names: Names = None) -> AnyAction:
    """The action that the viewer means by `text`, typed in English, Norwegian or `lang`.

    The action is not checked against the rules, so it may be illegal. With a spectator's view, only
    the table's actions (dice, cards and calling time) can be read.

    Raises `UnreadableCommand` or `AmbiguousCommand`, with a message in `lang`. Text longer than
    10,000 characters is unreadable.
    """
    say, game = Voice(lang, names), game_of(view)
    context = Context(view, 0 if view.viewer is None else view.viewer, say)

    def unreadable(problem: str, tokens: Tokens = ()) -> UnreadableCommand:
        commands = _suggestions(game, context, tokens)
        advice = say("Try {commands}.", commands=say.either(map(say.quoted, commands)))
        return UnreadableCommand(f"{say.sentence(problem)} {advice}", commands)

    if problem := check_length(text, say):
        raise unreadable(problem)
    attempts = _command_words(text, say)
    try:
        actions = next(filter(None, (_readings(game, context, words) for words in attempts)), [])
        if named := list(_named(game, context, text)):
            actions = _name_or_command(context, text, named, actions)
    except IllegalAction as error:  # A number or a list is too large for any action.
        raise unreadable(why(error.violation, say), attempts[-1]) from None
    if view.viewer is None and any(action.player != TABLE for action in actions):
        raise unreadable(say("A spectator cannot play"))
    if len(actions) == 1:
        return actions[0]

    if actions:
        raise _ambiguous(quoted(text, say), actions, say)
    if not printable(text):
        raise unreadable(say("The command is empty"))
    raise unreadable(say("Cannot read {typed} as a move", typed=quoted(text, say)), attempts[-1])


def _written(action: AnyAction, say: Voice) -> str:
    return COMMANDS[type(action)].write(action, say)


def _readings(game: GameText, context: Context[Any], tokens: Tokens) -> list[AnyAction]:
    """Every action that the tokens could mean. The longest verb that gives one is used."""
    for verb, end in game.verbs.starts(tokens, context.say):
        english = tokens[:end] in game.verbs.meanings(context.say.languages[:1])
        if actions := verb.read(attrs.evolve(context, in_english=english), tokens[end:]):
            return list(dict.fromkeys(actions))
    return list(game.bare_answer(context, tokens))


def _named(game: GameText, context: Context[Any], text: str) -> Sequence[AnyAction]:
    """The actions that `text` means if it is only a player's name, as in an answer to "who?"."""
    tokens = tokenize(text)
    return game.bare_answer(context, tokens) if context.say.roster.called(tokens) else []


def _name_or_command(
    context: Context[Any], text: str, named: list[AnyAction], commands: list[AnyAction]
) -> list[AnyAction]:
    """Decides what text means when it is both a player's name and a command, such as `roll`.

    The command wins if it is legal and `format_action` writes it exactly so, since the player has
    no clearer way to type it. Otherwise both readings are kept.
    """
    view = context.view
    legal = [
        one for one in commands if one.player == TABLE or not engine_for(view).check(view, one)
    ]
    spelled = [one for one in legal if tokenize(_written(one, context.say)) == tokenize(text)]
    return spelled or list(dict.fromkeys(named + legal))


def _ambiguous(typed: str, actions: Sequence[AnyAction], say: Voice) -> AmbiguousCommand:
    commands = [_written(action, say) for action in actions]
    shown = [say.quoted(clip(option, 120)) for option in commands[:_SHOWN]]
    if more := len(commands) - len(shown):
        shown.append(say("{count} more", count=more))
    options = say.either(shown)
    problem = say(
        "{typed} could mean several things. Type {options}.", typed=typed, options=options
    )
    return AmbiguousCommand(problem, commands)


def _command_words(text: str, say: Voice) -> list[Tokens]:
    """The tokens to try, in order, as `I`, `please` and a chat bot's name are stripped off."""
    openers = single_words(say, _OPENERS)

    def without_openers(tokens: Tokens) -> Tokens:
        return tokens[next((at for at, token in enumerate(tokens) if token not in openers), 0) :]

    readings = [without_openers(tokenize(text))]
    if (mention := _MENTION.fullmatch(text)) and not _could_be_player(mention[2], say):
        readings.append(
            without_openers(tokenize(f"{mention[1] or ''} {mention[3]}")) or readings[0]
        )
    # Only as a last resort, since a name may end in one of these.
    if len(bare := readings[-1]) > 1 and bare[-1] in single_words(say, _CLOSERS):
        readings.append(bare[:-1])
    # In an added language, a verb may be spelled like one of the words that were stripped.
    return readings if say.language in say.languages[:2] else [tokenize(text), *readings]


def _could_be_player(mention: str, say: Voice) -> bool:
    """Whether an `@mention` may be a player. Dropping it could then misdirect an offer."""
    typed, names = unaccented(tokenize(mention))[:1], say.roster.names.values()
    return any(word.startswith(typed) for name in names for word in unaccented(name))


def _suggestions(game: GameText, context: Context[Any], tokens: Tokens) -> list[str]:
    """Commands to suggest instead of `tokens`. Similar commands and legal ones come first."""
    view, player, engine = context.view, context.player, engine_for(context.view)
    write = partial(_written, say=context.say)
    usual = game.examples(player, next(iter(context.opponents), player))
    answers: list[Any] = []
    unasked: list[Any] = []
    if view.viewer is None:
        usual = [action for action in usual if action.player == TABLE]
    elif TABLE not in view.to_act:
        answers = list(islice(engine.legal_actions(view, player), _CONSIDERED))
        if answers:  # Put the default first, so that a long list cannot crowd it out.
            answers.insert(0, engine.default_action(view, player))
        unasked = list(engine.anytime_actions(view, player))

    kinds = _kinds_meant(game.verbs, tokens, context.say)
    # While an offer is open, other moves are refused, so examples of them would not help.
    for actions in [*answers, *unasked], usual if view.offer is None else []:
        if alike := dict.fromkeys(write(action) for action in actions if type(action) in kinds):
            return sorted(alike, key=lambda command: -likeness(" ".join(tokens), command))[:_SHOWN]
    # One of each kind first, so that a long list of raises does not hide the pass.
    options = answers or unasked or usual
    firsts = {type(action): action for action in reversed(options)}.values()
    chosen = list(dict.fromkeys([*(one for one in options if one in firsts), *options]))
    return [write(action) for action in chosen[:_SHOWN]]


def _kinds_meant(verbs: Lexicon[Verb], tokens: Tokens, say: Voice) -> tuple[type, ...]:
    """The kinds of action of the verb that was typed, or of the one most like it."""
    for verb, _ in verbs.starts(tokens, say):
        return verb.kinds
    words = {
        phrase[0]: verb
        for phrase, verb in verbs.meanings(say.languages).items()
        if len(phrase) == 1
    }
    close = nearest(tokens[0], words) if tokens and len(tokens[0]) > 2 else None
    return words[close].kinds if close else ()
