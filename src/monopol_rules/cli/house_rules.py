"""A flag for each field of both games' `Rules`."""

import re
from collections.abc import Callable, Mapping
from typing import Any, Final, TypeVar

import attrs

from monopol_rules import bid, deck_board
from monopol_rules.bid import Card, Color
from monopol_rules.bid import options as bid_limits
from monopol_rules.cli.lineup import game_title
from monopol_rules.cli.stopping import Mistake
from monopol_rules.cli.usage import NO_LIMIT, Option, number_from
from monopol_rules.cli.words import look_up, quote
from monopol_rules.core.engine import AnyEngine
from monopol_rules.core.values import MAX_OFFERS, MAX_ROUND_LIMIT
from monopol_rules.deck_board import Valuation
from monopol_rules.deck_board import options as deck_limits
from monopol_rules.text.voice import Voice

T = TypeVar("T")

_CARDS: Final = {
    **{f"{value}|money {value}": Card(value) for value in range(1, 6)},
    "steal|stjel": Card.STEAL,
    "+2|draw two|trekk to": Card.DRAW_TWO,
    "wild": Card.WILD,
    "nope": Card.NOPE,
}


def for_both(say: Voice) -> str:
    return say("House rules for both games", "Husregler for begge spillene")


def options(say: Voice) -> list[Option]:
    both = for_both(say)
    deck = say("House rules for deck-board", "Husregler for kortstokk")
    cards = say("House rules for bid", "Husregler for bid")
    colors = {f"{say.color(c)}|{c}|{Voice('nb').color(c)}": c for c in Color}
    counts = say("NAME=N,...", "NAVN=N,...")

    def number(flag: str, section: str, low: int, high: int, what: str, *, lift: bool) -> Option:
        read = number_from(low, high, say, or_none=lift)
        metavar = say("N|none", "N|ingen") if lift else "N"
        field = flag[2:].replace("-", "_")
        usual = getattr(bid.Rules() if section == cards else deck_board.Rules(), field)
        return Option(flag, read=read, section=section, metavar=metavar, help=f"{what} ({usual}).")

    return [
        number(
            "--round-limit",
            both,
            1,
            MAX_ROUND_LIMIT,
            say("Rounds before time is up", "Runder før tiden er ute"),
            lift=True,
        ),
        number(
            "--max-offers",
            both,
            0,
            MAX_OFFERS,
            say(
                "Offers by each player in a turn or round; 0 turns trading off",
                "Tilbud per spiller i en tur eller runde; 0 slår av bytting",
            ),
            lift=True,
        ),
        number(
            "--starting-coins",
            deck,
            0,
            deck_limits.MAX_STARTING_COINS,
            say("Coins at the start", "Mynter ved start"),
            lift=False,
        ),
        number(
            "--target-fortune",
            deck,
            1,
            deck_limits.MAX_TARGET_FORTUNE,
            say("The fortune that wins", "Formuen som vinner"),
            lift=True,
        ),
        Option(
            "--valuation",
            read=lambda text: _valuation(text, say),
            section=deck,
            metavar=say("resale|cost", "salg|kjøp"),
            help=say(
                "The price at which possessions count (resale).",
                "Prisen som eiendeler regnes til (salg).",
            ),
        ),
        number(
            "--sets-to-win",
            cards,
            1,
            bid_limits.MAX_SETS_TO_WIN,
            say("Complete sets that win", "Komplette sett som vinner"),
            lift=False,
        ),
        number(
            "--starting-hand",
            cards,
            0,
            bid_limits.MAX_STARTING_HAND,
            say("Cards dealt to each player", "Kort til hver spiller ved start"),
            lift=False,
        ),
        number(
            "--overtime-laps",
            cards,
            0,
            bid_limits.MAX_OVERTIME_LAPS,
            say(
                "Laps of the table after the last auction",
                "Runder per spiller etter siste auksjon",
            ),
            lift=False,
        ),
        Option(
            "--losers-keep-bids",
            is_flag=True,
            default=None,
            section=cards,
            help=say("Only the winner of an auction pays.", "Bare vinneren av auksjonen betaler."),
        ),
        Option(
            "--deck",
            read=lambda text: _counts(
                text, _CARDS, number_from(0, bid_limits.MAX_COPIES, say), say
            ),
            section=cards,
            metavar=counts,
            help=say("Copies of a card: nope=4,5=12.", "Antall av et kort: nope=4,5=12."),
        ),
        Option(
            "--set-sizes",
            read=lambda text: _counts(
                text, colors, number_from(1, bid_limits.MAX_SET_SIZE, say), say
            ),
            section=cards,
            metavar=counts,
            help=say("Properties in a set: red=2,brown=3.", "Eiendommer i et sett: rød=2,brun=3."),
        ),
    ]


def given(flags: Mapping[str, Any]) -> dict[str, Any]:
    """The house rules that were named, as arguments to `Rules`."""
    return {
        name: None if value is NO_LIMIT else value
        for name, value in flags.items()
        if value is not None and value is not False
    }


def make_rules(engine: AnyEngine, players: int, flags: Mapping[str, Any], say: Voice) -> Any:
    """The flags have their ranges checked. What is left is how they fit the game and each other."""
    rules = given(flags)
    usual = attrs.asdict(bid.Rules() if engine is bid else deck_board.Rules(), recurse=False)
    for name in rules.keys() - usual.keys():
        flag, game = "--" + name.replace("_", "-"), game_title(engine, say)
        raise Mistake(say(f"{flag} is not a rule of {game}.", f"{flag} gjelder ikke i {game}."))
    whole = usual | rules
    if engine is bid:
        _check_deck({**usual["deck"], **whole["deck"]}, players * whole["starting_hand"], say)
        return bid.Rules(**rules)
    coins, target = whole["starting_coins"], whole["target_fortune"]
    if target is not None and coins >= target:
        raise Mistake(
            say(
                f"--starting-coins ({coins}) must be below --target-fortune ({target}).",
                f"--starting-coins ({coins}) må være lavere enn --target-fortune ({target}).",
            )
        )
    return deck_board.Rules(**rules)


def _check_deck(deck: Mapping[Card, int], dealt: int, say: Voice) -> None:
    if not any(count for card, count in deck.items() if card.money):
        raise Mistake(say("--deck has no money cards.", "--deck har ingen pengekort."))
    if (size := sum(deck.values())) < dealt:
        raise Mistake(
            say(
                f"The deck has {size} cards, and the starting hands need {dealt}.",
                f"Bunken har {size} kort, og det trengs {dealt} for å dele ut.",
            )
        )


def _valuation(text: str, say: Voice) -> Valuation:
    prices = {"resale|salg|salgspris": Valuation.RESALE, "cost|kjøp|kjøpspris": Valuation.COST}
    if (valuation := look_up(text, prices)) is None:
        typed = quote(text, say)
        raise Mistake(say(f"{typed} is not resale or cost.", f"{typed} er ikke salg eller kjøp."))
    return valuation


def _counts(
    text: str, kinds: Mapping[str, T], read_count: Callable[[str], int], say: Voice
) -> dict[T, int]:
    counts: dict[T, int] = {}
    for entry in re.split("[,;]", text.strip(" ,;")):
        name, equals, count = entry.partition("=")
        kind = look_up(name, kinds)
        if kind is None or not equals or kind in counts:
            typed = quote(entry, say)
            known = say.either(spellings.partition("|")[0] for spellings in kinds)
            raise Mistake(
                say(
                    f"{typed} must be NAME=N, with each name once: {known}.",
                    f"{typed} må være NAVN=N, med hvert navn én gang: {known}.",
                )
            )
        counts[kind] = read_count(count)
    return counts
