"""`monopol replay`: a saved game, told from the start."""

from collections.abc import Iterator, Sequence
from typing import Any

from monopol_rules.cli import saves
from monopol_rules.cli.dialogs import QUIT
from monopol_rules.cli.display import HEADINGS, Display, standing
from monopol_rules.cli.lineup import game_title
from monopol_rules.cli.playing import language_of
from monopol_rules.cli.stopping import Mistake
from monopol_rules.cli.terminal import Terminal
from monopol_rules.cli.words import key, look_up, quote, whole_number
from monopol_rules.records.match import Match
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
        raise Mistake(say("replay takes one file.", "replay tar én fil."))
    match = saves.load(saves.read_path(words[0]) if words else saves.latest(say), say)
    display = Display(terminal, lang or language_of(match), match.names)
    say, engine = display.say, match.engine
    viewer = None if seat is None else _read_seat(seat, match, say)
    display.tell(f"{game_title(engine, say)}: {say.everyone(range(match.players))}", "bold")
    for state, events in _steps(match, viewer):
        display.narrate(events, pace or 0)
        if step and any(isinstance(e, HEADINGS) for e in events):
            display.table(engine.view(state, viewer))
            line = terminal.ask(
                say("Enter goes on, quit stops: ", "Enter går videre, avslutt stopper: ")
            )
            if look_up(line, {QUIT: True}):
                return
    display.table(match.view(viewer))
    if match.outcome is None:
        display.tell("\n" + say("The game is not over.", "Spillet er ikke ferdig."), "bold")
    else:
        display.question(match.view(viewer))


def _steps(match: Match, viewer: int | None) -> Iterator[tuple[Any, list[Any]]]:
    """Each state that stands, with the events that led to it."""
    engine, state, steps = match.engine, match.start, []
    for action in match.actions:
        state, events = engine.step(state, action)
        steps.append((state, [engine.redact(event, viewer) for event in events]))
    feed = standing(match.events(viewer))
    yield match.start, feed[: len(feed) - sum(len(events) for _, events in steps)]
    yield from steps


def _read_seat(word: str, match: Match, say: Voice) -> int:
    seats = range(match.players)
    for seat in seats:
        if key(word) == key(say.who(seat)):
            return seat
    if (number := whole_number(word.lstrip("#"))) in seats:
        assert number is not None
        return number
    typed, names = quote(word, say), say.either(map(say.who, seats))
    raise Mistake(say(f"--seat: {typed} is not {names}.", f"--seat: {typed} er ikke {names}."))
