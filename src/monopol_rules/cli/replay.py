"""`monopol replay`: showing a saved game from the start."""

from collections.abc import Sequence

from monopol_rules.cli import saves
from monopol_rules.cli.console import Display, Terminal
from monopol_rules.cli.dialogs import QUIT
from monopol_rules.cli.games import frontend_of
from monopol_rules.cli.players import language_of
from monopol_rules.cli.stopping import Mistake
from monopol_rules.cli.words import means, quote
from monopol_rules.records.match import Match
from monopol_rules.records.record import Amend
from monopol_rules.text.tokens import tokenize
from monopol_rules.text.voice import Voice


def replay(
    terminal: Terminal,
    lang: str | None,
    words: Sequence[str],
    *,
    seat: str | None,
    step: bool,
    pace: float | None,
) -> None:
    say = Voice(lang or "en")
    if len(words) > 1:
        raise Mistake(say("replay takes one file."))
    _, match = saves.named_or_latest(words, say, terminal.warn, unfinished=False)
    display = Display(terminal, lang or language_of(match), match.names)
    say, game = display.say, frontend_of(match)
    display.highlights = game.highlights(say)
    viewer = None if seat is None else _read_seat(seat, match, say)
    display.tell(f"{say(game.title)}: {say.everyone(range(match.players))}", "bold")
    for one in match.history():
        amended = isinstance(one.action, Amend)
        events = one.events if amended else [game.engine.redact(e, viewer) for e in one.events]
        game.narrate(display, events, pace or 0)
        stops = step and any(isinstance(event, game.heading) for event in events)
        if stops or amended:  # A correction's note may not say what was changed.
            display.table(match.engine.view(one.state, viewer))
        if stops and means(terminal.ask(say("Enter goes on, quit stops: ")), QUIT, say):
            return
    display.table(match.view(viewer))
    if match.outcome is None:
        display.tell("\n" + say("The game is not over."), "bold")
    else:
        display.question(match.view(viewer))


def _read_seat(word: str, match: Match, say: Voice) -> int:
    seats = range(match.players)
    seat = next(iter(say.roster.called(tokenize(word))), None)
    if seat is None:
        seat = say.roster.numbered(tokenize(word.lstrip("#")), bare=True)
    if seat is None or seat not in seats:
        typed, choices = quote(word, say), say.either(map(say.who, seats))
        raise Mistake("--seat: " + say("{typed} is not {choices}.", typed=typed, choices=choices))
    return seat
