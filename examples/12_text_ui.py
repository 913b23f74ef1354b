"""A complete UI that works for both games: `python 12_text_ui.py bid` or `deck_board`."""

import sys

from monopol_rules import AmountPicker, CardPicker, Choice, IllegalAction, Match, TradeForm, text
from monopol_rules.bots import HeuristicBot
from monopol_rules.hosting import Room


def how_many(verb, goods):
    return {g: int(input(f"{verb} {text.name_of(g)} (0 to {n}): ") or 0) for g, n in goods.items()}


def ask(view, menu):
    """Show the menu, and return the action that the player picks."""
    controls = [*menu.choices, *filter(None, [menu.picker, menu.trade, menu.resign])]
    numbered = {str(number): control for number, control in enumerate(controls, 1)}
    for number, control in numbered.items():
        refusal = getattr(control, "violation", None)
        why = f" [{text.describe(refusal)}]" if refusal else ""
        print(f"{number:>3}. {text.label(view, control)}{why}")
    match control := numbered[input("> ").strip()]:
        case Choice(action):
            return action
        case AmountPicker():
            return control.action(int(input("Amount: ")))
        case CardPicker(cards=cards):
            return control.action([int(card) for card in input(f"Some of {cards}: ").split()])
        case TradeForm(partners=partners, give=give, take=take):
            to = int(input(f"With one of {partners}: ")) if partners[1:] else partners[0]
            return control.action(to, how_many("Give", give), how_many("Take", take[to]))
    return control


def play(match):
    room, seen = Room(match, now=0, bots={1: HeuristicBot(), 2: HeuristicBot()}), 0
    while True:
        room.tick(now=0)  # The bots move, and forced answers are played.
        print(*map(text.describe, match.events(0, seen)), text.render(match.view(0)), sep="\n")
        view, seen = match.view(0), match.cursor
        if match.outcome:
            return
        try:
            room.submit(0, ask(view, match.engine.menu(view)), now=0)
        except IllegalAction as error:
            print(text.describe(error.violation))
        except (KeyError, ValueError):
            print("Type numbers from the list.")


if __name__ == "__main__":
    if hasattr(sys.stdout, "reconfigure"):  # A pipe on Windows is not UTF-8 otherwise.
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        play(Match(sys.argv[1] if sys.argv[1:] else "bid", 3))
    except (EOFError, KeyboardInterrupt):
        print()
