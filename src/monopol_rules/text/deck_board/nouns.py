"""What the things in deck-board Monopol are called."""

from typing import Final

from monopol_rules.deck_board import Bundle, Good, JokerResult, Lot, Placing, Reason, Valuation
from monopol_rules.deck_board.board import BIG_JOKER, LOT_AT
from monopol_rules.text import narration
from monopol_rules.text.languages import Words, message
from monopol_rules.text.voice import Voice, Wording

# By rank: the pair in a sentence, and as it is typed.
PAIR_NAMES: Final = {
    1: (message("the aces"), Words("aces")),
    2: (message("the twos"), Words("twos")),
    3: (message("the threes"), Words("threes")),
    4: (message("the fours"), Words("fours")),
    5: (message("the fives"), Words("fives")),
    6: (message("the sixes"), Words("sixes")),
    7: (message("the sevens"), Words("sevens")),
    8: (message("the eights"), Words("eights")),
    9: (message("the nines"), Words("nines")),
    10: (message("the tens"), Words("tens")),
}
# Each reason's name, and a sum that is paid for it.
_REASONS: Final = {
    Reason.PASSED_JOKER: (message("passing a joker"), message("{coins} for passing a joker")),
    Reason.PURCHASE: (message("purchase"), message("{coins} for the lot")),
    Reason.AUCTION: (message("auction"), message("{coins} for the winning bid")),
    Reason.RENT: (message("rent"), message("{coins} in rent")),
    Reason.PROPERTY_TAX: (message("property tax"), message("{coins} in property tax")),
    Reason.TOP_TAX: (message("top tax"), message("{coins} in top tax")),
    Reason.BUSINESS_SUPPORT: (message("business support"), message("{coins} in business support")),
    Reason.BONUS: (message("bonus"), message("{coins} as a bonus")),
    Reason.TAX_REFUND: (message("tax refund"), message("{coins} as a tax refund")),
    Reason.UNCLE_IN_AMERICA: (
        message("uncle in America"),
        message("{coins} from an uncle in America"),
    ),
    Reason.BIRTHDAY: (message("birthday"), message("{coins} as a birthday present")),
    Reason.INSURANCE: (message("fire insurance"), message("{coins} for fire insurance")),
    Reason.DEDUCTIBLE: (message("deductible"), message("{coins} as the deductible")),
    Reason.BUILDING: (message("building"), message("{coins} for houses")),
    Reason.SALE: (message("sale"), message("{coins} for the sale")),
    Reason.TRADE: (message("trade"), message("{coins} in the trade")),
    Reason.BANKRUPTCY: (message("bankruptcy"), message("{coins} to settle the bankruptcy")),
    Reason.RESIGNATION: (message("resignation"), message("{coins} on resigning")),
}
_JOKER_RESULTS: Final = {
    JokerResult.PROPERTY_TAX: message("property tax"),
    JokerResult.TOP_TAX: message("top tax"),
    JokerResult.BUSINESS_SUPPORT: message("business support"),
    JokerResult.BONUS: message("a bonus"),
    JokerResult.TAX_REFUND: message("a tax refund"),
    JokerResult.UNCLE_IN_AMERICA: message("an uncle in America"),
    JokerResult.BIRTHDAY: message("a birthday"),
    JokerResult.INSURANCE: message("an offer of fire insurance"),
    JokerResult.FIRE: message("fire!"),
}
_GOODS: Final = {Good.COINS: message("coins"), Good.INSURANCE: message("insurance certificates")}
_VALUATIONS: Final = {Valuation.RESALE: message("resale"), Valuation.COST: message("cost")}
ACE: Final = Words("ace|a")
OPTION_WORDS: Final = {ACE: 1, Words("resale"): Valuation.RESALE, Words("cost"): Valuation.COST}


def coins(count: int, say: Voice) -> str:
    return say.plural("{count} coin", "{count} coins", count)


def houses(count: int, say: Voice) -> str:
    return say.plural("{count} house", "{count} houses", count)


def certificates(count: int, say: Voice) -> str:
    return say.plural("{count} insurance certificate", "{count} insurance certificates", count)


def pair(rank: int, say: Voice) -> str:
    return say(PAIR_NAMES[rank][0]) if rank in PAIR_NAMES else say("rank {rank}", rank=rank)


def lot(lot: Lot, say: Voice) -> str:
    """The card in words."""
    name = message("{rank} of spades") if lot.suit == "♠" else message("{rank} of hearts")
    return say(name, rank=say("ace") if lot.rank == 1 else lot.rank)


def square(square: int, say: Voice) -> str:
    if square in LOT_AT:
        return str(LOT_AT[square])
    return say("the big joker") if square == BIG_JOKER else say("the small joker")


def goods(side: Bundle, say: Voice) -> list[str]:
    """One side of a trade."""
    amounts = (coins, side.coins), (certificates, side.insurance)
    return [*map(str, side.lots), *(noun(count, say) for noun, count in amounts if count)]


def amount(count: int, reason: Reason, say: Voice) -> str:
    return say(_REASONS[reason][1], coins=coins(count, say))


def joker_result(result: JokerResult, say: Voice) -> str:
    return say(_JOKER_RESULTS[result])


def placing(one: Placing, say: Voice) -> str:
    fortune = say("a fortune of {fortune}", fortune=say.number(one.fortune))
    return narration.placing(one, [coins(one.coins, say), fortune], say)


NAMES: Final[dict[type, Wording]] = {
    Placing: placing,
    Lot: lot,
    JokerResult: joker_result,
    Reason: lambda reason, say: say(_REASONS[reason][0]),
    Good: lambda good, say: say(_GOODS[good]),
    Valuation: lambda valuation, say: say(_VALUATIONS[valuation]),
    Bundle: lambda side, say: say.listed(goods(side, say)),
}


# For the placeholders in a refusal, such as `{rank:pair}`.
IN_REFUSALS: Final[dict[str, Wording]] = {
    "coins": coins,
    "houses": houses,
    "certificates": certificates,
    "pair": pair,
}
