"""Telling what has happened."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any

from monopol_rules.cli.console.display import Display
from monopol_rules.cli.frontend import Frontend
from monopol_rules.core.common import GameEnded
from monopol_rules.core.seats import TABLE
from monopol_rules.records.record import Undone


def narrate(display: Display, game: Frontend, events: Iterable[Any], pace: float) -> None:
    for event in events:
        # The result is told under the last table.
        if isinstance(event, GameEnded) or not game.is_news(event, display.last_event):
            continue
        style = "bold" if isinstance(event, game.big_news) else ""
        if isinstance(event, game.heading):
            display.tell()
            style = "underline"
        display.tell(display.describe(event), style, event)
        display.terminal.pause(pace)


def not_undone(events: Iterable[Any]) -> list[Any]:
    """The events, less those that an `Undone` among them took back."""
    kept: list[Any] = []
    for event in events:
        if isinstance(event, Undone):
            del kept[max(len(kept) - event.events, 0) :]
        else:
            kept.append(event)
    return kept


def narrate_with_undos(
    display: Display, game: Frontend, feed: Sequence[Any], since: int, *, is_public: bool
) -> None:
    """Tell people who take turns at the screen of each undo, which the others did not watch.

    The public screen also tells what was taken back, since one of them may have read it.
    """
    standing: list[tuple[int, Any]] = []
    notices: list[tuple[int, list[str]]] = []
    for is_undo, group in groupby(enumerate(feed), lambda pair: isinstance(pair[1], Undone)):
        run = list(group)
        if not is_undo:
            standing += run
            continue
        left = len(standing) - sum(undone.events for _, undone in run)
        were_shown = any(isinstance(event, game.reveals) for _, event in standing[left:])
        del standing[left:]
        if undos := [undone for at, undone in run if at >= since]:
            notices.append((run[-1][0], _undo_notice(display, undos, were_shown)))
    still_there = {at for at, _ in standing}
    for end, lines in [*notices, (len(feed), [])]:
        told = [feed[at] for at in range(since, end) if is_public or at in still_there]
        narrate(display, game, [event for event in told if not isinstance(event, Undone)], 0)
        for line in lines:
            display.tell(line, "bold yellow")
        since = end


def _undo_notice(display: Display, undos: Iterable[Undone], were_shown: bool) -> list[str]:
    say = display.say
    seats = sorted({undone.player for undone in undos} - {TABLE})
    if not seats:
        return [say("Someone typed undo, and took back a correction or a move by the table.")]
    lines = [say("Someone typed undo, and took back moves by {who}.", who=say.everyone(seats))]
    if were_shown:
        lines.append(say("The bids had been shown, so everyone bids again."))
    return lines


def start_of_recap(game: Frontend, events: Sequence[Any]) -> int:
    """A game is told from the start of its present round or turn. The table shows the rest."""
    headings = [at for at, event in enumerate(events) if isinstance(event, game.heading)]
    return max(headings, default=0)
