"""The summary of deck-board Monopol, and what each piece does, under the rules in force."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Final

from monopol_rules.deck_board import (
    Good,
    JokerEffect,
    JokerResult,
    Lot,
    Rules,
    Valuation,
    board,
    joker_table,
)
from monopol_rules.deck_board.holdings import price
from monopol_rules.text.deck_board.nouns import coins, houses, pair
from monopol_rules.text.languages import message
from monopol_rules.text.narration import round_limit
from monopol_rules.text.voice import Voice

_WINDFALL: Final = message("get {coins}")
_EFFECTS: Final = {
    JokerResult.PROPERTY_TAX: message("pay {coins} per {houses}"),
    JokerResult.TOP_TAX: message("pay the poorest {coins}"),
    JokerResult.BIRTHDAY: message("get {coins} from everyone"),
    JokerResult.INSURANCE: message("you may buy insurance for {coins}"),
    JokerResult.FIRE: message("your houses burn, unless you are insured and pay {coins}"),
}


def summary(rules: Rules, say: Voice) -> list[str]:
    goal = say("Be the last player left.")
    if rules.target_fortune is not None:
        goal = say(
            "Be the last player left, or reach a fortune of {target}.", target=rules.target_fortune
        )
    turn = say(
        "Roll, move and buy lots. Own both lots of a rank, such as 7♠ and 7♥, and others pay you"
        " {rent} in rent there, and {more} more for each house.",
        rent=coins(board.BARE_RENT, say),
        more=board.RENT_PER_HOUSE,
    )
    start = say(
        "You start with {coins}. Doubles take you to the next lot that is not yours.",
        coins=coins(rules.starting_coins, say),
    )
    prices = _by_number((rank, str(price(rules, lot))) for rank, (lot, _) in board.PAIRS.items())
    lots = [
        say(
            "A lot's price goes by its rank: {prices}.",
            prices=say.listed(
                say("{price} for {ranks}", price=cost, ranks=ranks) for ranks, cost in prices
            ),
        )
    ]
    if rules.auctions:
        lots.append(say("One that you decline is auctioned."))
    worth = say("Your fortune is your coins and what the rest sells for.")
    if rules.valuation is Valuation.COST:
        worth = say("Your fortune is your coins and what the rest cost.")
    selling = [
        say(
            "At any time, the bank pays {coins} for two houses, a bare lot or insurance.",
            coins=coins(board.SALE_PRICE, say),
        )
    ]
    if rules.max_offers != 0:
        selling.append(say("You may also trade."))
    return [
        f"{goal} {turn}",
        start,
        " ".join([*lots, *_lone_rent(rules, say)]),
        say(
            "For {coins} you build a house on each lot of your pair. A seven has room for "
            "{houses}.",
            coins=coins(board.BUILDING_PRICE, say),
            houses=Lot.SPADES_SEVEN.max_houses,
        ),
        _joker(rules, say),
        " ".join(selling),
        " ".join([say("If you cannot pay a debt, you are bankrupt."), worth]),
        *round_limit(rules, say),
    ]


def explain(piece: Lot | Good | int, rules: Rules, say: Voice) -> str | None:
    if piece is Good.COINS:
        return say("Coins pay for lots, houses and debts, and count towards your fortune.")
    if isinstance(piece, Good):
        return say(
            "With a certificate you can save your houses from a fire for {deductible}, and the "
            "bank buys it for {sale}.",
            deductible=coins(board.DEDUCTIBLE, say),
            sale=board.SALE_PRICE,
        )
    if piece not in board.LOT_AT:
        return _joker(rules, say) if piece in board.JOKERS else None
    lot = board.LOT_AT[piece]
    sentence = message(
        "{lot} costs {price}, and its rent is {rent} if one player owns both of {pair}."
    )
    if lot.max_houses:
        sentence = message(
            "{lot} costs {price}, has room for {houses}, and its rent is {rent} plus {more} per "
            "house if one player owns both of {pair}."
        )
    facts = {"price": coins(price(rules, lot), say), "houses": houses(lot.max_houses, say)}
    words = say(
        sentence,
        lot=lot,
        pair=pair(lot.rank, say),
        rent=board.BARE_RENT,
        more=board.RENT_PER_HOUSE,
        **facts,
    )
    return " ".join([words, *_lone_rent(rules, say)])


def joker_effect(effect: JokerEffect, say: Voice) -> str:
    sentence = _EFFECTS.get(effect.result, _WINDFALL)
    return say(sentence, coins=effect.coins, houses=houses(effect.houses, say))


def _joker(rules: Rules, say: Voice) -> str:
    table = _by_number((total, joker_effect(one, say)) for total, one in joker_table(rules).items())
    effects = "; ".join(f"({sums}) {effect}" for sums, effect in table)
    sentences = [say("On a joker, roll again: {effects}.", effects=effects)]
    if rules.pass_bonus:
        sentences.insert(
            0, say("Passing a joker pays {coins}.", coins=coins(rules.pass_bonus, say))
        )
    return " ".join(sentences)


def _lone_rent(rules: Rules, say: Voice) -> list[str]:
    sentence = say("Without the pair, the rent is {rent}.", rent=rules.lone_rent)
    return [sentence] if rules.lone_rent else []


def _by_number(rows: Iterable[tuple[int, str]]) -> Iterator[tuple[str, str]]:
    """Merges consecutive numbers that have the same words into a range, such as `1–5`."""
    for words, run in groupby(rows, key=lambda row: row[1]):
        first, *others = (number for number, _ in run)
        yield f"{first}–{others[-1]}" if others else str(first), words
