"""The label and command of each action in deck-board Monopol, in the order of `help_text`."""

from typing import Any, Final

from monopol_rules import deck_board as game
from monopol_rules.deck_board import Bundle, Lot
from monopol_rules.text import actions
from monopol_rules.text.actions import BID, TO, Command, plain
from monopol_rules.text.deck_board import nouns
from monopol_rules.text.languages import Words, message
from monopol_rules.text.voice import Voice

ROLL: Final = Words("roll|roll dice|roll the dice|throw")
DICE: Final = Words("dice")
BUILD: Final = Words("build")
SELL: Final = Words("sell")
TAX: Final = Words("pay tax|pay top tax|tax|top tax")
HOUSES: Final = Words("houses|house|a house|two houses|2 houses")
COIN: Final = Words("coin")
COINS: Final = Words("coins|c")
CERTIFICATE: Final = Words(
    "insurance|certificate|a certificate|fire insurance|insurance certificate"
)
CERTIFICATES: Final = Words("insurance|insurances|certificates|insurance certificates")


def _typed(side: Bundle, say: Voice) -> list[str]:
    items = [str(lot) for lot in side.lots]
    for count, one, many in (side.coins, COIN, COINS), (side.insurance, CERTIFICATE, CERTIFICATES):
        if count:
            items.append(f"{count} {say.word(one if count == 1 else many)}")
    return items


COMMANDS: Final[tuple[Command[Any], ...]] = (
    plain(game.Roll, message("Roll the dice"), ROLL),
    plain(game.BuyLot, message("Buy the lot"), Words("buy lot")),
    plain(
        game.DeclineLot,
        message("Decline the lot"),
        Words("decline lot|decline the lot|auction"),
    ),
    Command(
        game.RaiseBid,
        label=lambda bid, say: say("Bid {amount}", amount=nouns.coins(bid.coins, say)),
        parts=lambda bid, say: [BID, bid.coins],
        examples=lambda player, other: [game.RaiseBid(player, 3)],
    ),
    plain(game.PassAuction, message("Pass"), Words("no bid|pass auction|drop out")),
    Command(
        game.Build,
        label=lambda build, say: say(
            "Build two houses on {pair}", pair=nouns.pair(build.rank, say)
        ),
        parts=lambda build, say: [BUILD, build.rank],
        examples=lambda player, other: [game.Build(player, 7)],
    ),
    plain(
        game.EndTurn,
        message("End the turn"),
        Words("end turn|end|done|next|end the turn|end my turn"),
    ),
    Command(
        game.SellLot,
        label=lambda sale, say: say("Sell {lot}", lot=sale.lot),
        parts=lambda sale, say: [SELL, sale.lot],
        examples=lambda player, other: [game.SellLot(player, Lot.SPADES_SEVEN)],
    ),
    Command(
        game.SellHouses,
        label=lambda sale, say: say("Sell two houses from {pair}", pair=nouns.pair(sale.rank, say)),
        parts=lambda sale, say: [SELL, HOUSES, sale.rank],
        examples=lambda player, other: [game.SellHouses(player, 7)],
    ),
    Command(
        game.SellInsurance,
        label=lambda sale, say: say("Sell an insurance certificate"),
        parts=lambda sale, say: [SELL, CERTIFICATE],
        examples=lambda player, other: [game.SellInsurance(player)],
    ),
    Command(
        game.PayTopTax,
        label=lambda tax, say: say("Pay top tax to {who}", who=say.who(tax.to)),
        parts=lambda tax, say: [TAX, TO, say.roster.typed(tax.to)],
        examples=lambda player, other: [game.PayTopTax(player, other)],
    ),
    plain(game.BuyInsurance, message("Buy fire insurance"), Words("buy insurance|insure")),
    plain(
        game.DeclineInsurance,
        message("Decline the insurance"),
        Words("decline insurance|decline the insurance|no insurance"),
    ),
    plain(
        game.PayDeductible,
        message("Pay the deductible"),
        Words("pay deductible|deductible|pay the deductible"),
    ),
    plain(
        game.LetBurn,
        message("Let the houses burn"),
        Words("let burn|burn|let it burn|let the houses burn"),
    ),
    plain(
        game.DeclareBankruptcy,
        message("Declare bankruptcy"),
        Words("bankrupt|go bankrupt|declare bankruptcy"),
    ),
    *actions.offers(
        game.OfferTrade,
        game.CounterOffer,
        nouns.goods,
        _typed,
        give=Bundle(2, [Lot.SPADES_SEVEN]),
        take=Bundle(0, [Lot.HEARTS_NINE]),
    ),
    *actions.SHARED,
    Command(
        game.Dice,
        label=lambda dice, say: say(
            "The dice show {first} and {second}", first=dice.first, second=dice.second
        ),
        parts=lambda dice, say: [DICE, dice.first, dice.second],
        examples=lambda player, other: [game.Dice(3, 4)],
    ),
    actions.CALL_TIME,
)


_PRICED: Final[dict[type, str]] = {
    game.BuyLot: message("Buy {lot} for {price}"),
    game.BuyInsurance: message("Buy fire insurance for {price}"),
    game.PayDeductible: message("Pay the deductible of {price}"),
    game.PayTopTax: message("Pay {who} {price} in top tax"),
    game.Build: message("Build two houses on {pair} for {price}"),
    game.SellHouses: message("Sell two houses from {pair} for {price}"),
    game.SellLot: message("Sell {lot} for {price}"),
    game.SellInsurance: message("Sell an insurance certificate for {price}"),
}


def button(action: object, cost: int, view: game.View | None, say: Voice) -> str | None:
    """A label that is more exact than the command's, if the view or the cost allows one."""
    for_sale = view.phase.lot if view and isinstance(view.phase, game.Buying) else None
    if isinstance(action, game.DeclineLot) and view and for_sale:
        if view.rules.auctions:
            return say("Send {lot} to auction", lot=for_sale)
        return say("Leave {lot} with the bank", lot=for_sale)
    if type(action) not in _PRICED or not cost:
        return None
    return say(
        _PRICED[type(action)],
        price=abs(cost),
        lot=getattr(action, "lot", for_sale) or say("the lot"),
        pair=nouns.pair(getattr(action, "rank", 1), say),
        who=say.who(getattr(action, "to", None)),
    )
