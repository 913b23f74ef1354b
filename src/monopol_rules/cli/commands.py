"""The `monopol` command line: each command with its help and its flags, and the exit codes.

To add a command, write a function here that describes it, and list that in `_COMMANDS`. Its
callback gets the `Terminal`, the language (`None` if none was chosen), `words` and the flags.
"""

import errno
from collections.abc import Callable, Sequence
from functools import partial
from typing import Final, NamedTuple

import click

from monopol_rules import __version__, text
from monopol_rules.arena.runs import MAX_GAMES
from monopol_rules.bots.program import DEFAULT_TIMEOUT
from monopol_rules.cli import (
    flags,
    house_rules,
    play,
    replay,
    review,
    saves,
    simulate,
    tournament,
    web,
)
from monopol_rules.cli.console import Terminal
from monopol_rules.cli.flags import Command, Flag, Group
from monopol_rules.cli.games import GAMES, any_game, read_rules
from monopol_rules.cli.stopping import Mistake, Problem
from monopol_rules.text.voice import Voice

_MAX_JOBS: Final = 61  # The largest process pool on Windows.
_MAX_ACTIONS: Final = 10**9
_MAX_TIMEOUT: Final = 86_400
_MAX_PORT: Final = 65_535
_MAX_WEB_PACE: Final = 60
_HUNG_UP: Final = 129


class _Subcommand(NamedTuple):
    callback: Callable[..., None]
    synopsis: str
    summary: str
    description: str
    flags: Sequence[Flag] = ()


def _play(say: Voice) -> _Subcommand:
    resume = say("Go on with the latest unfinished game, or with a file named as GAME.")
    return _Subcommand(
        play.play,
        synopsis=say("[GAME] [PLAYER]... [OPTIONS]"),
        summary=say("Play with friends and bots."),
        description=say(
            "GAME is bid or deck-board; with none, you are asked. Each PLAYER is a name or a bot: "
            "random, bot (also called heuristic) or search, from the weakest to the strongest. "
            'A bot of your own is module:Class or "program:COMMAND". '
            "The first one begins, and one alone gets two bots to play against.\n\n\b\n"
            "monopol play bid\n"
            "monopol play deck-board Åse Bjørn search --target-fortune 30\n"
            "monopol play --resume"
        ),
        flags=[
            flags.players(say),
            Flag("--resume", resume),
            Flag("--save", say("Keep the game in this new file."), say("FILE")),
            flags.seed(say),
            flags.pace(play.USUAL_PACE, say),
            *house_rules.flags(say),
        ],
    )


def _rules(say: Voice) -> _Subcommand:
    return _Subcommand(
        _show_rules,
        synopsis=say("[GAME | CLAUSE]"),
        summary=say("Show the rules."),
        description=say(
            "Show the games in short, a GAME with its whole rulebook, or a CLAUSE such as B10."
        ),
    )


def _show_rules(terminal: Terminal, lang: str | None, words: Sequence[str]) -> None:
    say = Voice(lang or "en")
    if words:
        return terminal.page(read_rules(" ".join(words), say))
    parts = [f"{say(one.title)}\n\n{text.summary(one.engine, lang=say.lang)}" for one in GAMES]
    more = say("For a whole rulebook, name the game: {games}.", games=any_game(say))
    return terminal.page("\n\n".join([*parts, more]))


def _replay(say: Voice) -> _Subcommand:
    return _Subcommand(
        replay.replay,
        synopsis=say("[FILE] [OPTIONS]"),
        summary=say("Show a saved game from the start."),
        description=say("Show the game in FILE, or else the latest one, as a spectator saw it."),
        flags=[
            Flag("--seat", say("Show what this player saw."), say("NAME")),
            Flag("--step", say("Draw the table and wait for Enter at each turn.")),
            flags.pace(0, say),
        ],
    )


def _review(say: Voice) -> _Subcommand:
    html = say("Write it as a web page. Without PAGE, the page is named after the game's file.")
    return _Subcommand(
        review.review,
        synopsis=say("[FILE] [OPTIONS]"),
        summary=say("Show what decided a saved game."),
        description=say(
            "Go through the game in FILE, or else the latest one, and show the chances over time, "
            "each player's luck, and the mistakes."
        ),
        flags=[
            Flag("--html", html, f"[{say('PAGE')}]", is_flag=False, flag_value=""),
            flags.number("--jobs", say("Processes to play in"), 1, _MAX_JOBS, say, usual=1),
        ],
    )


def _run_flags(say: Voice) -> list[Flag]:
    max_actions = say("Call time in a game after N actions.")
    timeout = say(
        "The longest that a bot may think; 0 is no limit ({usual} for a bot of your own in Python, "
        "and {program} for a program).",
        usual=simulate.USUAL_TIMEOUT,
        program=round(DEFAULT_TIMEOUT),
    )
    return [
        flags.players(say),
        flags.number(
            "--games", say("Games to play"), 1, MAX_GAMES, say, usual=simulate.USUAL_GAMES
        ),
        flags.number("--jobs", say("Processes to play in"), 1, _MAX_JOBS, say, usual=1),
        flags.number("--max-actions", max_actions, 1, _MAX_ACTIONS, say),
        flags.seconds("--timeout", timeout, _MAX_TIMEOUT, say),
        Flag("--json as_json", say("Print the report as JSON.")),
        flags.seed(say),
        *[flag for flag in house_rules.flags(say) if flag.name != "manual_chance"],
    ]


def _about_bots(say: Voice) -> str:
    return say(
        "A BOT is random, heuristic, search, search:N for N iterations, module:Class for one of "
        'your own in Python, or "program:COMMAND" for one in any language.'
    )


def _simulate(say: Voice) -> _Subcommand:
    about = say(
        "GAME is bid or deck-board. Unless you name two or more bots, four seats are filled."
    )
    example = "monopol simulate bid heuristic random random --games 600 --jobs 2"
    return _Subcommand(
        simulate.simulate,
        synopsis=say("GAME [BOT]... [OPTIONS]"),
        summary=say("Let bots play many games."),
        description=f"{about} {_about_bots(say)}\n\n\b\n{example}",
        flags=[Flag("--csv as_csv", say("Print a row for each game, as CSV.")), *_run_flags(say)],
    )


def _tournament(say: Voice) -> _Subcommand:
    about = say(
        "GAME is bid or deck-board. The bots meet at tables of two, unless you give --players. "
        "A bot that fails forfeits that game."
    )
    example = 'monopol tournament bid heuristic random mybots:Landlord "program:node bot.js"'
    return _Subcommand(
        tournament.tournament,
        synopsis=say("GAME BOT BOT... [OPTIONS]"),
        summary=say("Rate bots against each other."),
        description=f"{about} {_about_bots(say)}\n\n\b\n{example}",
        flags=[Flag("--csv as_csv", say("Print a row for each bot, as CSV.")), *_run_flags(say)],
    )


def _web(say: Voice) -> _Subcommand:
    port, pace = say("The port; 0 finds a free one"), say("The time that a bot takes for a move")
    about = say(
        "Serve a table for both games, and print its address. Only this computer can reach "
        "it, unless you add --lan."
    )
    own = say("The bots that you name are added to the start screen.")
    return _Subcommand(
        web.web,
        synopsis=say("[BOT]... [OPTIONS]"),
        summary=say("Play in the browser."),
        description=f"{about}\n\n{own} {_about_bots(say)}",
        flags=[
            Flag("--lan", say("Let friends on your network join.")),
            Flag("--host", say("The address to listen on"), say("ADDRESS"), usual=web.USUAL_HOST),
            flags.number("--port", port, 0, _MAX_PORT, say, usual=web.USUAL_PORT),
            flags.seconds("--pace", pace, _MAX_WEB_PACE, say, usual=say.decimal(web.USUAL_PACE)),
            Flag("--db", say("The file that keeps the games"), say("FILE"), usual=web.USUAL_DB),
        ],
    )


_COMMANDS: Final = {
    "play": _play,
    "rules": _rules,
    "replay": _replay,
    "review": _review,
    "simulate": _simulate,
    "tournament": _tournament,
    "web": _web,
}


def run(arguments: list[str], lang: str | None) -> int:
    """Run a command line, report any error, and return the exit code."""
    terminal, say = Terminal(), Voice(lang or "en")
    try:
        group = _monopol(terminal, lang, say)
        group.main(arguments, "monopol", standalone_mode=False, obj=terminal)
    except Mistake as mistake:
        terminal.warn(f"{mistake}\n{say('For help, add --help.')}")
        return 2
    except Problem as problem:
        terminal.warn(str(problem))
        return 1
    except OSError as error:
        if error.errno == errno.EIO:  # The terminal's window was closed.
            return _HUNG_UP
        terminal.warn(f"monopol: {saves.reason(error, say)}.")
        return 1
    return 0


def _monopol(terminal: Terminal, lang: str | None, say: Voice) -> Group:
    def start(show_version: bool) -> None:
        context = click.get_current_context()
        if show_version:
            terminal.show(f"monopol {__version__}")
            context.exit()
        if context.invoked_subcommand is None:
            terminal.show_unbroken(context.get_help())

    group = Group(
        "monopol",
        say,
        say("COMMAND ..."),
        help=say("Play Monopol Bid and deck-board Monopol. To begin: monopol play"),
        params=[Flag("--version show_version", say("Show the version."))],
        callback=start,
        invoke_without_command=True,
    )
    for name, describe in _COMMANDS.items():
        about = describe(say)
        command = Command(
            name,
            say,
            about.synopsis,
            short_help=about.summary,
            help=about.description,
            params=list(about.flags),
            callback=partial(about.callback, terminal, lang),
        )
        group.add_command(command)
    return group
