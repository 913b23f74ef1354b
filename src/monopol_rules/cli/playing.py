"""`monopol play`: setting a table up, or picking one up again."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Final

from monopol_rules import bid, deck_board
from monopol_rules.cli import dialogs, house_rules, saves
from monopol_rules.cli.display import Display
from monopol_rules.cli.language import read_language
from monopol_rules.cli.lineup import GAMES, Seat, game_title, read_game, read_seats
from monopol_rules.cli.menus import index_in_menu
from monopol_rules.cli.session import Session
from monopol_rules.cli.stopping import Mistake, Problem
from monopol_rules.cli.table import LANGUAGE_NOTE, Table
from monopol_rules.cli.terminal import Terminal
from monopol_rules.cli.words import look_up, menu_number
from monopol_rules.core.engine import AnyEngine
from monopol_rules.records.match import Match
from monopol_rules.text.voice import Voice

USUAL_PACE: Final = 0.15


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
    own_file = None if save is None else _unused(saves.read_path(save), say)
    set_up = bool(house_rules.given(rule_flags)) or (players, seed) != (None, None)
    if resume:
        if set_up or len(words) > 1:
            raise Mistake(
                say(
                    "--resume takes one file at most. The game has its players, seed and rules.",
                    "--resume tar høyst én fil. Spillet har allerede spillere, frø og regler.",
                )
            )
        start: AnyEngine | Path | saves.Saved = (
            saves.read_path(words[0]) if words else saves.latest_unfinished(say)
        )
    elif words:
        start = _named_game(words[0], say)
    else:
        start = _choose_game(Display(terminal, say.lang, None), offer_resume=not set_up)

    if isinstance(start, Path):
        start = saves.Saved(start, saves.load(start, say))
    if isinstance(start, saves.Saved):
        table = Table(start.match, own_file or start.path)
        say = Voice(lang or language_of(table.match))
    else:
        if words:
            seats = read_seats(start, words[1:], players, say)
        else:
            seats = _ask_for_seats(Display(terminal, say.lang, None), start, players)
        rules = house_rules.make_rules(start, len(seats), rule_flags, say)
        table = Table.new(start, seats, seed, rules, own_file)
    table.match.notes[LANGUAGE_NOTE] = say.lang
    if own_file is not None:
        saves.save(table.match, own_file, say)  # Better to fail now than after an hour's play.
    display = Display(terminal, say.lang, table.match.names)
    Session(display, table, USUAL_PACE if pace is None else pace).play()


def language_of(match: Match) -> str:
    return read_language(match.notes.get(LANGUAGE_NOTE, "")) or "en"


def _unused(path: Path, say: Voice) -> Path:
    if saves.is_file(path):
        name = saves.shown(path)
        raise Problem(
            say(
                f"{name} exists already. Choose another name, or go on with it with --resume.",
                f"{name} finnes allerede. Velg et annet navn, eller fortsett det med --resume.",
            )
        )
    return path


def _named_game(word: str, say: Voice) -> AnyEngine:
    if look_up(word, GAMES) is None and saves.is_file(path := saves.read_path(word)):
        command = saves.command_for("play --resume", path)
        raise Mistake(
            say(
                f"To go on with a saved game: {command}", f"Fortsett et lagret spill med: {command}"
            )
        )
    return read_game(word, say)


def _choose_game(display: Display, *, offer_resume: bool) -> AnyEngine | Path:
    say = display.say
    choices: dict[AnyEngine | Path, str] = {
        bid: say("secret bids for sets of properties", "hemmelige bud på eiendommer"),
        deck_board: say("dice, lots and houses", "terninger, tomter og hus"),
    }
    for engine in bid, deck_board:
        choices[engine] = f"{game_title(engine, say)}: {choices[engine]}"
    if offer_resume and (unfinished := _unfinished(say)):
        choices[unfinished[0]] = unfinished[1]

    def read(line: str) -> AnyEngine | Path:
        if (number := menu_number(line)) is None:
            return read_game(line, say)
        return list(choices)[index_in_menu(number, len(choices), say)]

    display.tell(say("Which game?", "Hvilket spill?"), "bold")
    display.menu(enumerate(choices.values(), start=1))
    return dialogs.ask_with_default(display, read, "1")


def _unfinished(say: Voice) -> tuple[Path, str] | None:
    try:
        path, match = saves.latest_unfinished(say)
    except Problem:
        return None
    if match.outcome is not None:
        return None
    game, round = game_title(match.engine, say), match.state.round
    return path, say(
        f"Go on with the latest game: {game}, round {round}",
        f"Fortsett det siste spillet: {game}, runde {round}",
    )


def _ask_for_seats(display: Display, engine: AnyEngine, players: int | None) -> list[Seat]:
    say = display.say
    display.tell()
    display.tell(say("Who is playing?", "Hvem spiller?"), "bold")
    display.tell(
        say(
            "Type your name to play against bots, or list the players: Åse, Bjørn, bot",
            "Skriv navnet ditt for å spille mot boter, eller list opp spillerne: Åse, Bjørn, bot",
        )
    )
    seats = dialogs.ask_with_default(
        display, lambda line: read_seats(engine, [line], players, say), say("Player", "Spiller")
    )
    display.tell()
    return seats
