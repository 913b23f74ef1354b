"""Doing what a player's message asks for: a move, or a request about the table."""

from collections.abc import Mapping
from typing import Any

import attrs

from monopol_rules.core.common import PlayerAction, TableAction
from monopol_rules.core.errors import FormatError, IllegalAction
from monopol_rules.core.menu import AmountPicker, CardPicker
from monopol_rules.core.refusals import NOT_AN_ACTION
from monopol_rules.core.seats import TABLE
from monopol_rules.core.values import whole
from monopol_rules.records.match import STALE_PROMPT, is_repeat
from monopol_rules.records.saving import from_dict
from monopol_rules.registry import engine_for
from monopol_rules.text import parse_action
from monopol_rules.text.languages import message
from monopol_rules.web import rematch, screens
from monopol_rules.web.lobby import Link, Lobby
from monopol_rules.web.opening import read_rules
from monopol_rules.web.refusals import BadMessage, Refused
from monopol_rules.web.screens import Json


def is_move(move: Any) -> bool:
    """Whether it has the shape of one, with nothing besides."""
    match move:
        case {"action": dict()} | {"command": str()} | {"pick": int()} | {"dice": [int(), int()]}:
            return len(move) == 1
        case {"pick": [*cards]}:
            return len(move) == 1 and all(isinstance(card, int) for card in cards)
        case {"trade": {"partner": int(), "give": dict(give), "take": dict(take)}}:
            counts = [*give.values(), *take.values()]
            return len(move) == 1 and all(whole(count) is not None for count in counts)
    return False


def read_move(move: Json, view: Any, lang: str) -> Any:
    """The action that the viewer means by `move`. The rules have yet to check it."""
    engine = engine_for(view)
    match move:
        case {"action": document}:
            try:
                return from_dict(document, expect=PlayerAction | TableAction)
            except FormatError:
                raise IllegalAction(NOT_AN_ACTION(got="that", game=engine.name)) from None
        case {"command": command}:
            return parse_action(view, command, lang=lang)
        case {"dice": [first, second]} if view.to_act == (TABLE,):
            if not (1 <= first <= 6 and 1 <= second <= 6):
                raise Refused(message("A die shows a number from 1 to 6."), "dice")
            return parse_action(view, f"dice {first:d} {second:d}")
    menu = engine.menu(view)
    match move, menu.picker:
        case {"pick": int(amount)}, AmountPicker() as amounts:
            return amounts.action(amount)
        case {"pick": list(cards)}, CardPicker() as hand:
            return hand.action(cards)
        case {"trade": {"partner": partner, "give": give, "take": take}}, _ if menu.trade:
            if partner not in menu.trade.partners:
                raise Refused(message("You cannot trade with that player now."))
            sides = _goods(give, menu.trade.give), _goods(take, menu.trade.take[partner])
            return menu.trade.action(partner, *sides)
    raise Refused(message("That cannot be done now."))


def _goods(counts: Mapping[str, int], goods: Mapping[Any, int]) -> dict[Any, int]:
    by_word = {screens.word(good): good for good in goods}
    if any(count and word not in by_word for word, count in counts.items()):
        raise Refused(message("Something in this offer cannot be traded now."))
    return {by_word[word]: count for word, count in counts.items() if count}


def prompt_for(link: Link, seat: int) -> str:
    """A shared screen turns from one player to the next, so its prompt says whose it was."""
    match = link.table.room.match
    prompt = match.prompt(seat)
    return f"{seat}:{prompt}:{match.revision}" if link.table.notes.shared else prompt


def seat_of(link: Link, prompt: str) -> int:
    """The link's seat whose question has `prompt` now. Refuses one that has gone."""
    for seat in link.seats:
        if prompt == prompt_for(link, seat):
            return seat
    raise IllegalAction(STALE_PROMPT())


def play(link: Link, move: Any, prompt: str, key: str, lang: str) -> None:
    table, match = link.table, link.table.room.match
    refuse_before_the_start(table.notes.waiting)
    shared = table.notes.shared
    if any(is_repeat(match, seat, key) for seat in link.seats | ({TABLE} if shared else set())):
        return
    seat = seat_of(link, prompt) if shared else min(link.seats)
    try:
        action = read_move(move, match.view(seat), lang)
    except Refused:
        seat_of(link, prompt)  # To have come too late is the better reason.
        raise
    with table.change() as change:
        if shared:
            seat = TABLE if action.player == TABLE else seat
        change.room.submit(seat, action, now=change.now, prompt=None if shared else prompt, key=key)


def refuse_before_the_start(waiting: bool) -> None:
    if waiting:
        raise Refused(message("The game has not started yet."))


def request(lobby: Lobby, link: Link, wish: Json, lang: str) -> None:
    """Raises `BadMessage` if it is none of the requests."""
    table, seats = link.table, link.seats
    match wish:
        case {"request": "start"}:
            with table.change() as change:
                change.start(lobby.bots, by=min(seats))
        case {"request": "free", "seat": int(seat)}:
            with table.change() as change:
                change.free_seat(int(seat), by=min(seats))
        case {"request": "stand_in", "seat": int(seat)}:
            refuse_before_the_start(table.notes.waiting)
            with table.change() as change:
                change.stand_in(int(seat), own=seat in seats, present=table.present)
        case {"request": "come_back"}:
            with table.change() as change:
                for seat in seats:
                    change.room.come_back(seat, now=change.now)
        case {"request": "undo", "prompt": str(prompt)}:
            if not table.notes.shared:
                raise Refused(message("Moves can be taken back only on a shared screen."))
            seat_of(link, prompt)
            with table.change() as change:
                change.undo()
        case {"request": "rematch"}:
            _ask_for_rematch(link, wish.get("rules"), wish.get("proposal"), lang)
        case {"request": "rematch_now"}:
            if seats.isdisjoint(table.notes.agreed):
                raise Refused(message("Ask for a rematch first."))
            with table.change() as change:
                change.notes.undecided = []
        case {"request": "no_rematch"}:
            with table.change() as change:
                rematch.decline(change, seats)
        case _:
            raise BadMessage


def _ask_for_rematch(link: Link, form: Any, proposal: Any, lang: str) -> None:
    if not isinstance(form, dict | str | None) or not isinstance(proposal, int | None):
        raise BadMessage
    match, rules = link.table.room.match, None
    if form is not None:
        rules = read_rules(match.engine, match.players, form, lang)
        rules = attrs.evolve(rules, manual_chance=match.state.rules.manual_chance)
    with link.table.change() as change:
        rematch.agree(change, link.seats, link.table.present, rules, proposal)
