"""A game in progress: from a message to a move, and from its events to messages."""

from typing import Any

from monopol_rules import (
    TABLE,
    AmountPicker,
    CallTime,
    FormatError,
    IllegalAction,
    Menu,
    Resign,
    bid,
    text,
)
from monopol_rules.hosting import Cause

from .messages import Incoming
from .table import IDLE_TIMEOUT, Table

PROMPTS_KEPT = 8
CHOICES_SHOWN = 8
MOVES_AT_ONCE = 200
TIMEOUTS_TO_ABANDON = 10


def play(table: Table, seat: int, message: Incoming, now: float) -> str | None:
    """Makes the move, or gives the reason why not, which may tell of the player's hand."""
    # A typed message carries no prompt, so it answers the one that held when it was sent.
    held = [prompt for since, prompt in table.prompts[seat] if since <= message.sent_at]
    prompt = message.prompt or (held[-1] if held else "expired")
    try:
        action = text.parse_action(table.match.view(seat), message.text, **table.voice)
        if isinstance(action, bid.PlaceBid) and message.room is not None:
            return table.phrase("secret")
        if (resigns := isinstance(action, Resign)) and seat not in table.resigning:
            table.resigning.append(seat)
            return table.phrase("resign")
        table.play.submit(seat, action, now=now, prompt=None if resigns else prompt)
    except FormatError as error:
        return str(error) if prompt == table.match.prompt(seat) else table.phrase("late")
    except IllegalAction as error:
        return text.describe(error, **table.voice)
    table.resigning = [other for other in table.resigning if other != seat]
    return None


def carry_on(table: Table, now: float, *, active: bool = False) -> None:
    """Plays what is due, and tells everyone what is new. It is `active` if a person just spoke."""
    if active:
        table.deadline = now + TIMEOUTS_TO_ABANDON * table.play.clock.seconds
    notes = {}
    for _ in range(MOVES_AT_ONCE):
        # With nobody present the game waits for them, and bots do not play to an empty room.
        if not table.present or _ends(table, now) or not (moves := table.play.tick(now, limit=1)):
            break
        if (move := moves[0]).cause is Cause.TIMEOUT:
            note = table.phrase("away" if move.went_away else "timeout", name=table.name(move.seat))
            notes.setdefault(note, move.cursor)
    if not table.over and _ends(table, now):
        table.play.submit(TABLE, CallTime(), now=now)
    if table.over:
        table.deadline = now + IDLE_TIMEOUT
    _narrate(table, [(cursor, note) for note, cursor in notes.items()])
    waiting = table.present.keys() & table.match.view(None).to_act
    for seat, earlier in enumerate(table.prompts):
        prompt = table.match.prompt(seat)
        if not earlier or earlier[-1][1] != prompt:
            earlier[:] = [*earlier, (now, prompt)][-PROMPTS_KEPT:]
        if seat in waiting and table.asked[seat] != prompt:
            _ask(table, seat, prompt)
        table.asked[seat] = prompt if seat in waiting else None


def _ends(table: Table, now: float) -> bool:
    """Calling time picks a winner, so it takes most of those who play, or that none does."""
    if present := table.present:
        return len(present.keys() & table.stop_votes) > len(present) / 2
    return not table.people or now >= table.deadline


def _narrate(table: Table, notes: list[tuple[int, str]]) -> None:
    match, since, voice = table.match, table.told, table.voice
    public, table.told = match.events(None, since), match.cursor
    for cursor, event in enumerate(public, since):
        if type(event) is not bid.CardDrawn:
            notes.append((cursor, text.describe(event, **voice)))
    if lines := [line for _, line in sorted(notes, key=lambda note: note[0])]:
        if table.over:
            lines[-1] = f"{table.phrase('rematch')}\n\n{table.picture(None)}"
        elif not table.present:
            lines.append(table.phrase("empty"))
        elif table.has_secrets:  # Its questions are private, so the room is told who has one.
            lines.append(text.describe(match.view(None), **voice))
        table.post("\n".join(lines))
    for seat, user in table.present.items():
        own = zip(match.events(seat, since), public, strict=True)
        table.post("\n".join(text.describe(it, **voice) for it, shown in own if it != shown), user)


def _ask(table: Table, seat: int, prompt: str) -> None:
    view, voice = table.match.view(seat), table.voice
    actions = _answers(menu := table.match.engine.menu(view))
    moves = [f"/{text.format_action(it, **voice)}" for it in actions[:CHOICES_SHOWN]]
    line = " · ".join(moves + ["…"] * (len(actions) > CHOICES_SHOWN))
    if table.has_secrets:
        table.post(f"{table.picture(seat)}\n{line}", table.users[seat], prompt)
    elif not menu.forced:  # The room is about to play it.
        table.post(f"{table.name(seat)}: {text.describe(view, **voice)}\n{line}", prompt=prompt)


def _answers(menu: Menu) -> list[Any]:
    """The menu's answers, with the lowest raises or the single cards in place of a picker."""
    actions = [choice.action for choice in menu.choices if choice.asked and not choice.violation]
    if isinstance(picker := menu.picker, AmountPicker):
        actions += map(picker.action, range(picker.least, picker.most + 1)[:CHOICES_SHOWN])
    elif picker:
        actions += (picker.action([card]) for card in picker.cards)
    return list(dict.fromkeys(actions))
