"""Reading a typed command, and saying what to type when that fails."""

from collections.abc import Sequence
from difflib import SequenceMatcher, get_close_matches
from typing import Any, Final, overload
from unicodedata import normalize

from monopol_rules import bid, deck_board
from monopol_rules.core.errors import IllegalAction, InvalidArgument
from monopol_rules.core.seats import TABLE
from monopol_rules.core.values import brief
from monopol_rules.registry import engine_for
from monopol_rules.text import bid_commands, deck_board_commands
from monopol_rules.text.errors import AmbiguousCommand, UnreadableCommand
from monopol_rules.text.explanations import explain
from monopol_rules.text.grammar import Context, Lexicon, Verb
from monopol_rules.text.manual import examples
from monopol_rules.text.notation import command
from monopol_rules.text.printing import clip, printable
from monopol_rules.text.roster import Names
from monopol_rules.text.shared_narration import AnyAction, AnyView
from monopol_rules.text.small_talk import command_words
from monopol_rules.text.tokens import Tokens, unaccented
from monopol_rules.text.voice import Voice, sentence

MAX_COMMAND_LENGTH: Final = 10_000

_SHOWN: Final = 4
_CONSIDERED: Final = 40
_QUOTED_COLUMNS: Final = 40


@overload
def parse_action(
    view: bid.View, text: str, *, lang: str = ..., names: Names = ...
) -> bid.Action: ...
@overload
def parse_action(
    view: deck_board.View, text: str, *, lang: str = ..., names: Names = ...
) -> deck_board.Action: ...
def parse_action(view: AnyView, text: str, *, lang: str = "en", names: Names = None) -> AnyAction:
    """The action that the viewer means by `text`, in either language. It may be illegal.

    Raises `UnreadableCommand` or `AmbiguousCommand`, with a message in `lang`. A spectator's view
    gives only the table's actions. At most 10,000 characters are accepted.
    """
    say = Voice(lang, names)
    check_view(view)
    if not isinstance(text, str):
        raise InvalidArgument(f"a command must be text, not {brief(text)}")
    context = Context[Any](view, 0 if view.viewer is None else view.viewer, say.roster)
    # Measured as it is read too, for one character can stand for eighteen.
    if len(text) > MAX_COMMAND_LENGTH or len(normalize("NFKC", text)) > MAX_COMMAND_LENGTH:
        problem = say(
            f"That is too long: a command has at most {MAX_COMMAND_LENGTH:,} characters",
            f"Det er for langt: en kommando kan ha høyst {MAX_COMMAND_LENGTH:_} tegn".replace(
                "_", " "
            ),
        )
        raise _unreadable(problem, context, (), say)

    attempts = command_words(text, say.roster)
    tokens = attempts[-1]
    try:
        actions = next(filter(None, (_readings(context, words) for words in attempts)), [])
    except IllegalAction as error:  # A number or a list that no action can hold.
        raise _unreadable(explain(error.violation, say), context, tokens, say) from None
    if view.viewer is None and any(action.player != TABLE for action in actions):
        problem = say("A spectator cannot play", "En tilskuer kan ikke spille")
        raise _unreadable(problem, context, (), say)
    if len(actions) == 1:
        return actions[0]

    typed = clip(printable(text), _QUOTED_COLUMNS)
    if actions:
        raise _ambiguous(say.quoted(typed), actions, say)
    if not typed:
        problem = say("The command is empty", "Kommandoen er tom")
    else:
        typed = say.quoted(typed)
        problem = say(f"Cannot read {typed} as a move", f"Forstår ikke {typed} som et trekk")
    raise _unreadable(problem, context, tokens, say)


def check_view(view: object) -> None:
    if not isinstance(view, AnyView):
        raise InvalidArgument(f"{brief(view)} is not a view; get one from view(state, seat)")


def _verbs(context: Context[Any]) -> Lexicon[Verb]:
    return bid_commands.VERBS if isinstance(context.view, bid.View) else deck_board_commands.VERBS


def _readings(context: Context[Any], tokens: Tokens) -> list[AnyAction]:
    for verb, end in _verbs(context).starts(unaccented(tokens)):
        if actions := verb.read(context, tokens[end:]):
            return list(dict.fromkeys(actions))
    if isinstance(context.view, bid.View):
        return [*bid_commands.bare_answer(context, tokens)]
    return [*deck_board_commands.bare_answer(context, tokens)]


def _ambiguous(typed: str, actions: Sequence[AnyAction], say: Voice) -> AmbiguousCommand:
    commands = [command(action, say) for action in actions]
    shown = [say.quoted(clip(option, 120)) for option in commands[:_SHOWN]]
    if more := len(commands) - len(shown):
        shown.append(say(f"{more} more", f"{more} til"))
    options = say.either(shown)
    message = say(
        f"{typed} could mean several things. Type {options}.",
        f"{typed} kan bety flere ting. Skriv {options}.",
    )
    return AmbiguousCommand(message, commands)


def _unreadable(
    problem: str, context: Context[Any], tokens: Tokens, say: Voice
) -> UnreadableCommand:
    commands = _suggestions(context, tokens, say)
    options = say.either(map(say.quoted, commands))
    return UnreadableCommand(f"{sentence(problem)} {say('Try', 'Prøv')} {options}.", commands)


def _suggestions(context: Context[Any], tokens: Tokens, say: Voice) -> list[str]:
    """Commands like the one that was typed, and legal ones if there are any."""
    view, player = context.view, context.player
    engine = engine_for(view)
    usual = examples(engine, player, next(iter(context.opponents), player))
    answers: list[AnyAction] = []
    unasked: list[AnyAction] = []
    if view.viewer is None:
        usual = tuple(action for action in usual if action.player == TABLE)
    elif TABLE not in view.to_act:
        state = engine.sample_state(view, seed=0)
        legal = engine.legal_actions(state, player)
        answers = [legal[index] for index in range(min(len(legal), _CONSIDERED))]
        if answers:  # The way to move on is shown however many cards could be played.
            answers.insert(0, engine.default_action(state, player))
        unasked = list(engine.anytime_actions(state, player))

    kinds = _kinds_meant(_verbs(context), unaccented(tokens))
    # An example of a move is no help while an offer stops everything but its answer.
    for actions in [*answers, *unasked], usual if view.offer is None else ():
        if alike := dict.fromkeys(command(one, say) for one in actions if type(one) in kinds):
            typed = " ".join(tokens)[:_QUOTED_COLUMNS]
            return sorted(alike, key=lambda one: -SequenceMatcher(None, typed, one).ratio())[
                :_SHOWN
            ]
    # One of each kind first, so that a long list of raises does not hide the pass.
    options = answers or unasked or list(usual)
    firsts = {type(action): action for action in reversed(options)}.values()
    chosen = list(dict.fromkeys([*(one for one in options if one in firsts), *options]))
    return [command(action, say) for action in chosen[:_SHOWN]]


def _kinds_meant(verbs: Lexicon[Verb], tokens: Tokens) -> tuple[type, ...]:
    """The kinds of action of the verb that was typed, or of the one most like it."""
    for verb, _ in verbs.starts(tokens):
        return verb.kinds
    words = {phrase[0]: verb for phrase, verb in verbs.meanings.items() if len(phrase) == 1}
    typed = tokens[0][:_QUOTED_COLUMNS] if tokens else ""
    close = get_close_matches(typed, words, n=1, cutoff=0.65) if len(typed) > 2 else []
    return words[close[0]].kinds if close else ()
