"""Short exchanges: picking from a list, yes or no, a sale, and an offer made step by step."""

from collections.abc import Callable, Sequence
from typing import Any, Final, TypeVar

from monopol_rules import bid, deck_board, text
from monopol_rules.cli.display import Display
from monopol_rules.cli.menus import index_in_menu
from monopol_rules.cli.stopping import Mistake, Stop
from monopol_rules.cli.words import key, look_up, menu_number
from monopol_rules.core.errors import FormatError, IllegalAction
from monopol_rules.deck_board import Bundle
from monopol_rules.records.match import Match

T = TypeVar("T")

QUIT: Final = "quit|q|exit|leave|avslutt|slutt|gå ut"

_CANCEL: Final = f"cancel|back|avbryt|tilbake|{QUIT}"
# Refusals that the other side of an offer, once it is typed, may put right.
_ABOUT_BOTH_SIDES: Final = (
    "empty_trade",
    "one_sided_trade",
    "color_on_both_sides",
    "bid_not_covered",
    "debt_not_covered",
)


class Cancelled(Exception):
    """The person backed out, with Enter or a word."""


def ask_until(display: Display, question: str, read: Callable[[str], T]) -> T:
    """Asks again after a `Mistake`."""
    display.tell(question, "bold")
    while True:
        line = display.terminal.ask("> ")
        if not line or look_up(line, {_CANCEL: True}):
            raise Cancelled
        try:
            return read(line)
        except Mistake as mistake:
            display.tell(str(mistake), "yellow")


def ask_with_default(display: Display, read: Callable[[str], T], default: str) -> T:
    """For the questions before a game, where there is nothing to back out to."""
    while True:
        line = display.terminal.ask(f"[{default}]> ") or default
        if look_up(line, {QUIT: True}):
            raise Stop
        try:
            return read(line)
        except Mistake as mistake:
            display.tell(str(mistake), "yellow")


def confirm(display: Display, question: str) -> bool:
    display.tell(f"{question} {display.say('(yes/no)', '(ja/nei)')}", "bold")
    return bool(look_up(display.terminal.ask("> "), {"yes|y|ja|j": True}))


def pick(display: Display, question: str, labels: Sequence[str]) -> int:
    """The index of the label that is chosen by its number, or by a part that only it has."""

    def read(line: str) -> int:
        number = menu_number(line)
        if number is None:
            fits = [at for at, label in enumerate(labels) if key(line) == key(label)]
            fits = fits or [at for at, label in enumerate(labels) if key(line) in key(label)]
            number = fits[0] + 1 if len(fits) == 1 else 0
        return index_in_menu(number, len(labels), display.say)

    display.menu(enumerate(labels, start=1))
    return ask_until(display, f"{question} {_backing_out(display)}", read)


def choose_sale(display: Display, match: Match, seat: int) -> Any:
    say = display.say
    sales = match.engine.anytime_actions(match.state, seat) if match.state.offer is None else ()
    if not sales:
        raise Mistake(say("You have nothing to sell now.", "Du har ingenting å selge nå."))
    question = say("Each brings 1 coin. Which?", "Hvert salg gir 1 mynt. Hva selger du?")
    return sales[pick(display, question, [display.describe(sale) for sale in sales])]


def build_offer(display: Display, match: Match, seat: int) -> Any:
    say, view = display.say, match.view(seat)
    to = _choose_partner(display, match, seat)
    if isinstance(view, bid.View):
        own, theirs = ([say.color(color) for color in _tradable(view, at)] for at in (seat, to))
        display.tell(f"  {say.who(seat)}: {', '.join(own)}")
        display.tell(f"  {say.who(to)}: {', '.join(theirs)}")
        examples, stand_in = (own[0], theirs[0]), theirs[0]
    else:
        display.holdings(view, (seat, to))
        examples = say(("7s, 2 coins", "9h"), ("7s, 2 mynter", "9h"))
        stand_in = "nothing"

    def offer(give: str, take: str, example: str, *, whole: bool) -> Any:
        try:
            action: Any = text.parse_action(view, f"trade {give} for {take} with #{to}")
        except FormatError:
            raise Mistake(say(f"Type it like {example}.", f"Skriv det som {example}.")) from None
        violation = match.engine.check(match.state, action)
        if violation is not None and (whole or violation.code not in _ABOUT_BOTH_SIDES):
            raise Mistake(display.describe(violation))
        return action

    def read_give(line: str) -> str:
        offer(line, stand_in, give_like, whole=False)
        return line

    give_like, take_like = map(say.quoted, examples)
    if not isinstance(view, bid.View):
        nothing = say.quoted(say("nothing", "ingenting"))
        give_like, take_like = (say.either([like, nothing]) for like in (give_like, take_like))
    back = _backing_out(display)
    question = say(f"What do you give? Like {give_like}", f"Hva gir du? Som {give_like}")
    give = ask_until(display, f"{question} {back}", read_give)
    question = say(f"What do you want? Like {take_like}", f"Hva vil du ha? Som {take_like}")
    return ask_until(
        display, f"{question} {back}", lambda take: offer(give, take, take_like, whole=True)
    )


def _choose_partner(display: Display, match: Match, seat: int) -> int:
    say, view = display.say, match.view(seat)
    others = [to for to in range(view.players) if to != seat]
    empty: bid.OfferTrade | deck_board.OfferTrade
    if isinstance(view, bid.View):
        empty = bid.OfferTrade(seat, others[0], give=(), take=())
        others = [to for to in others if _tradable(view, to) and _tradable(view, seat)]
    else:
        others = [to for to in others if not view.bankrupt[to]]
        empty = deck_board.OfferTrade(seat, others[0], give=Bundle(), take=Bundle())
    # If no offer at all can be made now, say so before three questions rather than after.
    violation = match.engine.check(match.state, empty)
    if violation is not None and violation.code not in _ABOUT_BOTH_SIDES:
        raise IllegalAction(violation)
    if not others:
        raise Mistake(
            say(
                "You and another player must both have a property outside a complete set.",
                "Både du og en annen spiller må ha en eiendom utenfor et komplett sett.",
            )
        )
    if len(others) == 1:
        return others[0]
    return others[pick(display, say("With whom?", "Med hvem?"), list(map(say.who, others)))]


def _tradable(view: bid.View, seat: int) -> list[bid.Color]:
    return [own.color for own in view.sets[seat] if not own.complete for _ in range(own.properties)]


def _backing_out(display: Display) -> str:
    return display.say("(Enter cancels)", "(Enter avbryter)")
