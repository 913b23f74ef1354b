"""The buttons under a message, made from the table as it is now.

A button's data is a checksum of its move and of the question that it answers. A press is looked up
among the presser's present buttons, so an old button, or another player's, finds nothing.
"""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple
from zlib import crc32

from telegram import InlineKeyboardButton, InlineKeyboardMarkup

from monopol_rules import AmountPicker, text

from ..table import Table
from . import forms

BACK = "back"
RAISES_SHOWN = 6
LONG_LABEL = 22
MOST_BUTTONS = 96  # Telegram takes 100.
NEW_GAMES = {
    "/new bid": "Monopol Bid",
    "/new deck": "Deck-board Monopol",
    "/ny bid": "Monopol Bid på norsk",
    "/ny kortstokk": "Kortstokk-Monopol",
}


class Button(NamedTuple):
    tag: str
    label: str
    does: Any
    """A command for the bot, an action, or a `Form`."""


def _tag(*facts: object) -> str:
    return f"{crc32(repr(facts).encode()):08x}"


def commands(table: Table) -> list[Button]:
    """The buttons that are everyone's."""
    if table.damaged:
        return []
    if not table.users:
        return [Button(_tag(typed), label, typed) for typed, label in NEW_GAMES.items()]
    if not table.play:
        keys = {word: word for word in ("join", "bot", "start", "leave")}
    elif table.over:
        keys = {"rematch": "rematch"} | ({"start": "start"} if table.rematch_votes else {})
    else:
        keys = {"join": "return"} if table.people != table.present else {}
    return [
        Button(_tag(table.opened_at, word), table.phrase(f"button_{key}"), f"/{word}")
        for word, key in keys.items()
    ]


def moves(table: Table, seat: int, *, brief: bool = False) -> Iterator[Button]:
    """A seat's buttons. The `brief` ones, for the group, are those that take one press."""
    view, prompt = table.match.view(seat), table.match.prompt(seat)
    menu = table.match.engine.menu(view)

    def button(control: Any, does: Any = None, *facts: object, to: str = "") -> Button:
        label = text.label(view, control, **table.voice) + (to and f": {to}")
        return Button(_tag(prompt, control, *facts), label, does or control)

    needs_coins = any(choice.violation for choice in menu.choices)
    for choice in menu.choices:
        if not choice.violation and (choice.asked or needs_coins or view.offer or not brief):
            yield button(choice.action)
    if isinstance(picker := menu.picker, AmountPicker):
        amounts = range(picker.least, picker.most + 1)[:RAISES_SHOWN]
        yield from (button(picker.action(amount)) for amount in amounts)
    if brief:
        return
    if picker:
        yield button(picker, forms.of_picker(picker))
    for partner in menu.trade.partners if menu.trade else ():
        form = forms.of_trade(table, menu.trade, partner)
        yield button(menu.trade, form, partner, to=table.name(partner))
    if menu.resign:  # The one that confirms is another button, so a double press is one press.
        yield button(menu.resign, None, seat in table.resigning)


def public(table: Table) -> list[Button]:
    buttons = commands(table)
    if table.play and not table.has_secrets:
        view = table.match.view(None)
        for seat in table.present:
            if seat in view.to_act or (view.offer and view.offer.player == seat):
                buttons += moves(table, seat, brief=True)
    return buttons


def own(table: Table, user: str) -> list[Button]:
    if table.play and user in table.present.values():
        return list(moves(table, table.users.index(user)))
    return commands(table) if user in table.users else []


def markup(buttons: Iterable[Button], *last: InlineKeyboardButton) -> InlineKeyboardMarkup:
    return _rows([(button.label, button.tag) for button in buttons], *last)


def form_markup(table: Table, button: Button, picked: int, confirm: str) -> InlineKeyboardMarkup:
    steps = [(label, f"{button.tag} {after:x}") for label, after in button.does.steps(picked)]
    return _rows(
        steps,
        InlineKeyboardButton(f"➤ {confirm}", callback_data=f"{button.tag} {picked:x}!"),
        InlineKeyboardButton(table.phrase("button_clear"), callback_data=button.tag),
        InlineKeyboardButton(table.phrase("button_back"), callback_data=BACK),
    )


def _rows(pairs: list[tuple[str, str]], *last: InlineKeyboardButton) -> InlineKeyboardMarkup:
    keys = [InlineKeyboardButton(label, callback_data=data) for label, data in pairs[:MOST_BUTTONS]]
    across = 1 if any(len(label) > LONG_LABEL for label, _ in pairs) else 2
    rows = [keys[at : at + across] for at in range(0, len(keys), across)]
    return InlineKeyboardMarkup(rows + [[key] for key in last])
