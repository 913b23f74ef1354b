"""Deck-board Monopol in the terminal."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any, Final

from monopol_rules import deck_board
from monopol_rules.cli import dialogs
from monopol_rules.cli.console import Display
from monopol_rules.cli.frontend import Frontend
from monopol_rules.cli.stopping import Mistake
from monopol_rules.cli.words import SUIT_LETTERS, menu_number
from monopol_rules.core.errors import FormatError
from monopol_rules.core.seats import TABLE
from monopol_rules.core.values import MAX_NUMBER
from monopol_rules.deck_board import Lot
from monopol_rules.records.match import Match
from monopol_rules.text.deck_board import nouns
from monopol_rules.text.languages import Words, message
from monopol_rules.text.voice import Voice

_FACTS: Final = {
    "coins": message("A player's coins"),
    "owners": message("Who owns a lot"),
    "houses": message("Houses on a lot"),
    "insurance": message("A player's insurance"),
    "positions": message("Where a player stands"),
}
_RIVALS_MATTER: Final = (deck_board.Buying, deck_board.Auction, deck_board.ChoosingTopTax)


class DeckBoardFrontend(Frontend):
    engine = deck_board
    names = Words("deck-board|deck|board|deck-board monopol", "game")
    title = message("Deck-board Monopol")
    tagline = message("dice, lots and houses")
    has_secret_hands = False
    heading = deck_board.TurnStarted
    auction = deck_board.Auction
    big_news = (deck_board.WentBankrupt,)
    first_answers = (deck_board.EndTurn,)
    sales = (deck_board.SellLot, deck_board.SellHouses, deck_board.SellInsurance)
    losses = (deck_board.DeclareBankruptcy, deck_board.LetBurn, *sales)

    def highlights(self, say: Voice) -> Mapping[str, str]:
        return {r"(?:10|[2-9A])♥": "red"}

    def draw(self, display: Display, view: Any, last_drawn: object) -> object:
        turn = (view.round, view.turn)
        before_roll = isinstance(view.phase, deck_board.AwaitingRoll) and view.offer is None
        if last_drawn is None or (before_roll and last_drawn != turn):
            display.table(view)
            return turn
        everyone = view.offer or isinstance(view.phase, _RIVALS_MATTER)
        _show_holdings(display, view, deck_board.in_game(view) if everyone else [view.viewer])
        return last_drawn

    def show_goods(self, display: Display, view: Any, form: Any, to: int) -> list[list[str]]:
        _show_holdings(display, view, (view.viewer, to))
        return [_examples(side, display.say) for side in (form.give, form.take[to])]

    def chance_reminder(self, view: deck_board.View, say: Voice) -> str:
        if view.viewer is None or _can_roll_real_dice(view, view.viewer):
            return say("Roll the dice and type what each one shows, such as 3 4.")
        return ""

    def read_chance(self, display: Display, match: Match, seat: int, line: str) -> list[Any]:
        """A player who is about to roll can type `3 4`, which both rolls and gives the dice."""
        rolling, roll = match.state, []
        if seat != TABLE:
            # 1 is the roll's number in the menu.
            if not _can_roll_real_dice(match.view(seat), seat) or menu_number(line) == 1:
                return []
            roll = [deck_board.Roll(seat)]
            rolling = deck_board.apply(rolling, roll[0])
        if dice := _read_dice(display, rolling, line):
            deck_board.apply(rolling, dice)  # Refuses bad dice before anything is played.
            return [*roll, dice]
        if _read_dice(display, rolling, f"{line} 1"):  # Only one number was typed.
            raise Mistake(display.say("Type both dice with a space between them, such as 3 4."))
        return []

    def ask_for_change(self, display: Display, view: Any, facts: dict[str, dict[Any, Any]]) -> None:
        say, seats = display.say, deck_board.in_game(view)
        fact = dialogs.pick(display, say("What is wrong?"), _FACTS, lambda one: say(_FACTS[one]))
        if fact in ("owners", "houses"):
            at: int = dialogs.pick(display, say("Which lot?"), Lot, str)
        else:
            at = dialogs.pick(display, say("Which player?"), seats, say.who)
        row = facts.setdefault(fact, {})
        if fact == "owners":
            row[at] = dialogs.pick(display, say("Who should own it?"), [*seats, None], say.who)
        elif fact == "positions":
            label = partial(nouns.square, say=say)
            row[at] = dialogs.pick(display, say("Where?"), range(len(view.owners)), label)
        else:
            row[at] = dialogs.count(display, row.get(at, getattr(view, fact)[at]), MAX_NUMBER)


def _can_roll_real_dice(view: deck_board.View, seat: int) -> bool:
    return view.rules.manual_chance and not deck_board.check(view, deck_board.Roll(seat))


def _read_dice(display: Display, rolling: deck_board.State, line: str) -> deck_board.Dice | None:
    with suppress(FormatError):
        action = display.parse(deck_board.view(rolling, None), line)
        if isinstance(action, deck_board.Dice):
            return action
    return None


def _examples(goods: Mapping[Any, int], say: Voice) -> list[str]:
    some = [str(lot).translate(SUIT_LETTERS) for lot in goods if isinstance(lot, Lot)][:1]
    if coins := goods.get(deck_board.Good.COINS):
        some.append(nouns.coins(min(coins, 2), say))
    return [*filter(None, [", ".join(some)]), say("nothing")]


def _show_holdings(display: Display, view: deck_board.View, seats: Iterable[int]) -> None:
    """Show a line for each seat. In the middle of a turn, this replaces the whole board."""
    say = display.say
    display.tell()
    for seat in seats:
        facts = [nouns.coins(view.coins[seat], say)]
        facts += [
            f"{lot}+{view.houses[lot]}" if view.houses[lot] else str(lot)
            for lot in Lot
            if view.owners[lot] == seat
        ]
        if view.insurance[seat]:
            facts.append(nouns.certificates(view.insurance[seat], say))
        display.tell(f"  {say.who(seat)}: {', '.join(facts)}")
