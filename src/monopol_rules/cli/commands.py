"""The command line: its commands and options, their help, and the exit codes."""

import errno
import math
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib.metadata import version
from typing import Any, Final

import click

from monopol_rules.arena.runs import MAX_GAMES
from monopol_rules.cli import house_rules, saves
from monopol_rules.cli.language import read_language
from monopol_rules.cli.playing import USUAL_PACE, play
from monopol_rules.cli.replaying import replay
from monopol_rules.cli.simulating import USUAL_GAMES, run_simulation
from monopol_rules.cli.stopping import Mistake, Problem
from monopol_rules.cli.terminal import Terminal
from monopol_rules.cli.usage import Command, Group, Option, number_from
from monopol_rules.cli.words import number_text, quote, whole_number
from monopol_rules.core.chance import SEED_BITS
from monopol_rules.text.voice import Voice

_MAX_JOBS: Final = 61  # The most that a process pool takes on Windows.
_MAX_PACE: Final = 10
_HUNG_UP: Final = 129


def run(arguments: list[str], lang: str | None) -> int:
    terminal, say = Terminal(), Voice(lang or "en")
    try:
        _monopol(terminal, lang, say).main(
            arguments, "monopol", standalone_mode=False, obj=terminal
        )
    except Problem as problem:
        terminal.warn(str(problem))
        if not isinstance(problem, Mistake):
            return 1
        terminal.warn(say("For help, add --help.", "Legg til --help for å få hjelp."))
        return 2
    except OSError as error:
        if error.errno == errno.EIO:  # The terminal's window is closed.
            return _HUNG_UP
        with suppress(OSError):
            terminal.warn(f"monopol: {saves.reason(error, say)}.")
        return 1
    return 0


def _monopol(terminal: Terminal, lang: str | None, say: Voice) -> Group:
    def start(show_version: bool) -> None:
        context = click.get_current_context()
        if show_version:
            terminal.show(f"monopol {version('monopol-rules')}")
            context.exit()
        if context.invoked_subcommand is None:
            terminal.show_unbroken(context.get_help())

    def bound(command: Callable[..., None]) -> Callable[..., None]:
        return partial(command, terminal, lang)

    group = Group(
        "monopol",
        say,
        say("COMMAND ...", "KOMMANDO ..."),
        help=say(
            "Play Monopol Bid and deck-board Monopol. To begin: monopol play",
            "Spill Monopol Bid og Kortstokk-Monopol. Begynn med: monopol play --lang nb",
        ),
        params=[
            _language(say),
            Option(
                "--version",
                "show_version",
                is_flag=True,
                help=say("Show the version.", "Vis versjonen."),
            ),
        ],
        callback=start,
        invoke_without_command=True,
    )
    for command in (
        _play(say, bound(play)),
        _replay(say, bound(replay)),
        _simulate(say, bound(run_simulation)),
    ):
        group.add_command(command)
    return group


def _play(say: Voice, callback: Callable[..., None]) -> Command:
    return Command(
        "play",
        say,
        say("[GAME] [PLAYER]... [OPTIONS]", "[SPILL] [SPILLER]... [VALG]"),
        short_help=say("Play with friends and bots.", "Spill med venner og boter."),
        help=say(
            "GAME is bid or deck-board; with none, you are asked. Each PLAYER is a name or a bot: "
            "random, bot (also called heuristic) or search, from the weakest to the strongest. "
            "The first one begins, and one alone gets two bots to play against.\n\n\b\n"
            "monopol play bid\n"
            "monopol play deck-board Åse Bjørn search --target-fortune 30\n"
            "monopol play --resume",
            "SPILL er bid eller kortstokk; uten det blir du spurt. Hver SPILLER er et navn eller "
            "en bot: tilfeldig, bot (også kalt fornuftig) eller søk, fra svakest til sterkest. "
            "Den første begynner, og er du alene, får du to boter å spille mot.\n\n\b\n"
            "monopol play bid --lang nb\n"
            "monopol play kortstokk Åse Bjørn søk --target-fortune 30 --lang nb\n"
            "monopol play --resume",
        ),
        params=[
            _players(say),
            Option(
                "--resume",
                is_flag=True,
                help=say(
                    "Go on with the latest unfinished game, or the file named in place of GAME.",
                    "Fortsett det siste uferdige spillet, eller filen som står i stedet for SPILL.",
                ),
            ),
            Option(
                "--save",
                metavar=say("FILE", "FIL"),
                help=say("Keep the game in this new file.", "Lagre spillet i denne nye filen."),
            ),
            _seed(say),
            _pace(say, USUAL_PACE),
            _language(say),
            *house_rules.options(say),
            Option(
                "--manual-chance",
                is_flag=True,
                section=house_rules.for_both(say),
                help=say("Type in real dice and cards.", "Skriv inn ekte terninger og kort."),
            ),
        ],
        callback=callback,
    )


def _replay(say: Voice, callback: Callable[..., None]) -> Command:
    return Command(
        "replay",
        say,
        say("[FILE] [OPTIONS]", "[FIL] [VALG]"),
        short_help=say("Show a saved game from the start.", "Vis et lagret spill fra starten."),
        help=say(
            "Show the game in FILE, or else the latest one, as a spectator saw it.",
            "Vis spillet i FIL, eller ellers det siste, slik en tilskuer så det.",
        ),
        params=[
            Option(
                "--seat",
                metavar=say("NAME", "NAVN"),
                help=say("Show what this player saw.", "Vis det denne spilleren så."),
            ),
            Option(
                "--step",
                is_flag=True,
                help=say(
                    "Draw the table and wait for Enter at each turn.",
                    "Tegn bordet og vent på Enter for hver tur.",
                ),
            ),
            _pace(say, 0),
            _language(say),
        ],
        callback=callback,
    )


def _simulate(say: Voice, callback: Callable[..., None]) -> Command:
    return Command(
        "simulate",
        say,
        say("GAME [BOT]... [OPTIONS]", "SPILL [BOT]... [VALG]"),
        short_help=say("Let bots play many games.", "La boter spille mange spill."),
        help=say(
            "GAME is bid or deck-board. Each BOT is random, heuristic, search, search:N for N "
            "iterations, or module:Class for one of your own. Unless you name two or more, "
            "heuristic bots fill four seats.\n\n\b\n"
            "monopol simulate bid heuristic random random --games 600 --jobs 2",
            "SPILL er bid eller kortstokk. Hver BOT er tilfeldig, fornuftig, søk, søk:N for N "
            "iterasjoner, eller modul:Klasse for din egen. Nevner du ikke minst to, fylles fire "
            "plasser med fornuftige boter.\n\n\b\n"
            "monopol simulate bid fornuftig tilfeldig --games 600 --jobs 2 --lang nb",
        ),
        params=[
            _players(say),
            Option(
                "--games",
                read=number_from(1, MAX_GAMES, say),
                metavar="N",
                help=say(f"Games to play ({USUAL_GAMES}).", f"Antall spill ({USUAL_GAMES})."),
            ),
            Option(
                "--jobs",
                read=number_from(1, _MAX_JOBS, say),
                metavar="N",
                help=say("Processes to play in (1).", "Antall prosesser (1)."),
            ),
            Option(
                "--json",
                "as_json",
                is_flag=True,
                help=say("Print the report as JSON.", "Skriv rapporten som JSON."),
            ),
            _seed(say),
            _language(say),
            *house_rules.options(say),
        ],
        callback=callback,
    )


def _players(say: Voice) -> Option:
    return Option(
        "--players",
        read=number_from(2, 6, say),
        metavar="N",
        help=say("Fill up to N seats with bots.", "Fyll opp til N plasser med boter."),
    )


def _seed(say: Voice) -> Option:
    def read(text: str) -> int:
        seed = whole_number(text)
        if seed is None or seed.bit_length() > SEED_BITS:
            typed = quote(text, say)
            raise Mistake(
                say(
                    f"{typed} is not a whole number of at most {SEED_BITS} bits.",
                    f"{typed} er ikke et helt tall på høyst {SEED_BITS} bit.",
                )
            )
        return seed

    what = say(
        "The same seed gives the same dice and cards.", "Samme frø gir samme terninger og kort."
    )
    return Option("--seed", read=read, metavar="N", help=what)


def _pace(say: Voice, usual: float) -> Option:
    def read(text: str) -> float:
        try:
            seconds = float(text.replace(",", "."))
        except ValueError:
            seconds = math.nan
        if not 0 <= seconds <= _MAX_PACE:
            typed = quote(text, say)
            raise Mistake(
                say(
                    f"{typed} is not a number from 0 to {_MAX_PACE}.",
                    f"{typed} er ikke et tall fra 0 til {_MAX_PACE}.",
                )
            )
        return seconds

    what = say("The pause after each thing that happens", "Pausen etter hver ting som skjer")
    return Option(
        "--pace",
        read=read,
        metavar=say("SECONDS", "SEKUNDER"),
        help=f"{what} ({number_text(usual, say)}).",
    )


def _language(say: Voice) -> Option:
    """The language is known before this is parsed, so the option only refuses a wrong one."""

    def read(text: str) -> Any:
        if read_language(text) is None:
            typed = quote(text, say)
            raise Mistake(say(f"{typed} is not en or nb.", f"{typed} er ikke en eller nb."))

    what = say("English, or norsk bokmål.", "Engelsk eller norsk bokmål.")
    return Option("--lang", read=read, metavar="en|nb", expose_value=False, help=what)
