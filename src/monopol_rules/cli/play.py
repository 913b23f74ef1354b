"""`monopol play`: setting up a new game or opening a saved one, and starting the game loop."""

from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import Any, Final, TypeAlias

from monopol_rules.arena import BotError
from monopol_rules.cli import dialogs, house_rules, saves
from monopol_rules.cli.bots import OWN, NamedBot, looks_like_a_bot, read_bot, split_at_commas
from monopol_rules.cli.console import Display, Terminal
from monopol_rules.cli.frontend import Frontend
from monopol_rules.cli.games import GAMES, find_game, frontend_of, read_game
from monopol_rules.cli.loop import GameLoop
from monopol_rules.cli.players import (
    LANGUAGE_NOTE,
    PERSON,
    SEATS_NOTE,
    HostedMatch,
    Seat,
    kinds_in,
    language_of,
    read_seats,
)
from monopol_rules.cli.saves import SaveFile
from monopol_rules.cli.stopping import Mistake, Problem
from monopol_rules.cli.words import menu_number
from monopol_rules.core.errors import InvalidArgument
from monopol_rules.records.match import Match
from monopol_rules.text.languages import message
from monopol_rules.text.voice import Voice

USUAL_PACE: Final = 0.15

# A game to set up, or a saved match with its file.
_Start: TypeAlias = Frontend | tuple[Path, Match]


def play(
    terminal: Terminal,
    lang: str | None,
    words: Sequence[str],
    *,
    players: int | None,
    seed: int | None,
    save: str | None,
    resume: bool,
    pace: float | None,
    **rule_flags: Any,
) -> None:
    say = Voice(lang or "en")
    display = Display(terminal, say.lang)
    new_file = None if save is None else _unused(save, say)
    is_set_up = any(flag is not None for flag in (players, seed, *rule_flags.values()))
    again = [word for word in split_at_commas(words) if resume and _names_a_bot(word, say)]
    words = [word for word in words if not set(split_at_commas([word])) & set(again)]
    if resume and (is_set_up or len(words) > 1):
        problem = say("--resume takes one file at most. The game has its players, seed and rules.")
        raise Mistake(problem)

    start: _Start
    if resume:
        start = saves.named_or_latest(words, say, terminal.warn, unfinished=True)
    elif words:
        start = _named_game(words[0], say)
    else:
        start = _ask_for_game(display, is_set_up)

    if isinstance(start, Frontend):
        read = partial(read_seats, start, wanted=players, say=say, warn=terminal.warn)
        seats = read(words[1:]) if words else _ask_for_seats(display, read)
        rules = house_rules.make_rules(start, len(seats), rule_flags, say)
        old_file, match = None, _new_match(start, seats, rules, seed)
        own_bots = [seat.bot for seat in seats if seat.bot and seat.bot.kind == OWN]
    else:
        old_file, match = start
        lang = lang or language_of(match)
        own_bots = _own_bots_again(old_file, match, again, Voice(lang, match.names))

    display = Display(terminal, lang or "en", match.names)
    try:
        hosted = HostedMatch(match, own_bots)
    except (BotError, InvalidArgument) as error:
        raise Problem(display.say("A bot cannot be used:\n{error}", error=error)) from None
    match.notes[LANGUAGE_NOTE] = display.say.lang
    if new_file is not None:
        saves.save(match, new_file, display.say)  # Better to fail now than after an hour's play.
    file = SaveFile(match, new_file or old_file, display.say, terminal.warn)
    with closing(hosted.room):
        GameLoop(display, hosted, file, USUAL_PACE if pace is None else pace).play()


def _names_a_bot(word: str, say: Voice) -> bool:
    """After `--resume`, a bare path is the saved game, so a program needs its `program:`."""
    return (
        ":" in word[2:] and not saves.is_file(saves.read_path(word)) and looks_like_a_bot(word, say)
    )


def _own_bots_again(file: Path, match: Match, words: Sequence[str], say: Voice) -> list[NamedBot]:
    """A saved game says which seats had a bot of the user's own, but never what to run."""
    seats = [seat for seat, kind in enumerate(kinds_in(match)) if kind == OWN]
    if words and not seats:
        raise Mistake(say("This game has no seat for a bot of your own."))
    if len(words) != len(seats):
        command = saves.command_for("play --resume", file) + f" {say('BOT')}" * len(seats)
        english = message(
            "Name your bot again for {who}, since a saved game never runs code:\n{command}"
        )
        raise Mistake(say(english, who=say.everyone(seats), command=command))
    return [read_bot(word, say) for word in words]


def _new_match(game: Frontend, seats: Sequence[Seat], rules: Any, seed: int | None) -> Match:
    names = [seat.name for seat in seats]
    match = saves.TerminalMatch(game.engine, len(seats), seed=seed, rules=rules, names=names)
    match.notes[SEATS_NOTE] = " ".join(seat.bot.kind if seat.bot else PERSON for seat in seats)
    return match


def _unused(name: str, say: Voice) -> Path:
    if saves.is_file(path := saves.read_path(name)):
        advice = message("{file} exists already. Choose another name, or go on with --resume.")
        raise Problem(say(advice, file=saves.shown(path)))
    return path


def _named_game(word: str, say: Voice) -> Frontend:
    if find_game(word, say) is None and saves.is_file(path := saves.read_path(word)):
        command = saves.command_for("play --resume", path)
        raise Mistake(say("To go on with a saved game: {command}", command=command))
    return read_game(word, say)


def _ask_for_game(display: Display, is_set_up: bool) -> _Start:
    say = display.say
    choices: list[_Start] = [*GAMES]
    labels = [f"{say(game.title)}: {say(game.tagline)}" for game in GAMES]
    with suppress(Problem):
        saved = not is_set_up and saves.latest(say, display.terminal.warn, unfinished=True)
        if saved and saved[1].outcome is None:
            facts = {"game": say(frontend_of(saved[1]).title), "round": saved[1].state.round}
            choices.append(saved)
            labels.append(say("Go on with the latest game: {game}, round {round}", **facts))

    def read(line: str) -> _Start:
        number = menu_number(line)
        return read_game(line, say) if number is None else dialogs.numbered(choices, number, say)

    display.tell(say("Which game?"), "bold")
    display.menu(enumerate(labels, start=1))
    return dialogs.ask(display, "", read, default="1")


def _ask_for_seats(display: Display, read: Callable[[list[str]], list[Seat]]) -> list[Seat]:
    say = display.say
    display.tell("\n" + say("Who is playing?"), "bold")
    display.tell(say("Type your name to play against bots, or list the players: Åse, Bjørn, bot"))
    seats = dialogs.ask(display, "", lambda line: read([line]), default=say("Player"))
    display.tell()
    return seats
