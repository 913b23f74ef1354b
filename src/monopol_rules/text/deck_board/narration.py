"""What has happened in deck-board Monopol, and what the game is asking now, as sentences."""

from functools import partial
from typing import Final

from monopol_rules import deck_board as game
from monopol_rules.core.outcome import Ending, scored_as
from monopol_rules.deck_board import Debt, Reason
from monopol_rules.deck_board.auction import possible_bids
from monopol_rules.deck_board.menus import cost
from monopol_rules.text.deck_board import nouns
from monopol_rules.text.languages import message
from monopol_rules.text.narration import ask, figures, interruption, offer_made
from monopol_rules.text.voice import Voice

_DEALS = (
    Reason.PURCHASE,
    Reason.AUCTION,
    Reason.BUILDING,
    Reason.SALE,
    Reason.INSURANCE,
    Reason.TRADE,
)

# By phase: what the player is asked, and what the others are told.
_QUESTIONS: Final[dict[type, tuple[str, str]]] = {
    game.AwaitingRoll: (
        message("Your turn: roll the dice"),
        message("Waiting for {who} to roll the dice"),
    ),
    game.Buying: (
        message("Do you want to buy {lot} for {price}?"),
        message("Waiting for {who} to buy or decline {lot}"),
    ),
    game.Auction: (
        message("Bid at least {least}, or pass"),
        message("Waiting for {who} to bid or pass"),
    ),
    game.ChoosingTopTax: (
        message("Which of the poorest opponents gets your top tax?"),
        message("Waiting for {who} to choose who gets the top tax"),
    ),
    game.BuyingInsurance: (
        message("Do you want to buy fire insurance for {price}?"),
        message("Waiting for {who} to buy or decline fire insurance"),
    ),
    game.Fire: (
        message("Fire! Do you pay the deductible of {price} to save your houses?"),
        message("Waiting for {who} to pay the deductible or let the houses burn"),
    ),
    game.Building: (
        message("Build if you can, or end your turn"),
        message("Waiting for {who} to build or end the turn"),
    ),
}
PURCHASES: Final[dict[type, type]] = {
    game.Buying: game.BuyLot,
    game.BuyingInsurance: game.BuyInsurance,
    game.Fire: game.PayDeductible,
}
PHASES: Final[dict[type, str]] = {
    game.AwaitingRoll: message("the turn begins with a roll"),
    game.RollingToMove: message("the dice are rolling"),
    game.RollingOnJoker: message("the dice are rolling on the joker"),
    game.Buying: message("a lot is to be bought or declined"),
    game.Auction: message("an auction is under way"),
    game.ChoosingTopTax: message("top tax is to be paid"),
    game.BuyingInsurance: message("the offer of fire insurance needs an answer"),
    game.Fire: message("there is a fire to deal with"),
    game.InDebt: message("a debt must be settled first"),
    game.Building: message("it is time to build or end the turn"),
}


def narrate(event: game.Event, voice: Voice) -> str:
    who = voice.who
    say = partial(voice, who=who(getattr(event, "player", None)), lot=getattr(event, "lot", None))
    match event:
        case game.TurnStarted(_, round):
            return say("Round {round}: it is {who}'s turn", round=round)
        case game.DiceRolled(_, first, second) if first == second:
            return say("{who} rolls {first} and {second}: doubles", first=first, second=second)
        case game.DiceRolled(_, first, second):
            return say("{who} rolls {first} and {second}", first=first, second=second)
        case game.Moved(player, start, path):
            return voice.plural(
                "{who} moves {count} square to {stop}",
                "{who} moves {count} squares to {stop}",
                len(path),
                who=who(player),
                stop=nouns.square(path[-1] if path else start, voice),
            )
        case game.JokerRolled(_, first, second, result):
            sentence = message("{who} rolls {first} and {second} on the joker: {result}")
            return say(
                sentence, first=first, second=second, result=nouns.joker_result(result, voice)
            )
        case game.Paid(None, payee, coins, reason):
            return say("{who} gets {sum}", who=who(payee), sum=nouns.amount(coins, reason, voice))
        case game.Paid(payer, payee, coins, reason):
            sentence = message("{who} pays {other} {sum}")
            if reason is Reason.DEDUCTIBLE:
                sentence = message("{who} pays {other} {sum}, and saves the houses")
            return say(
                sentence, who=who(payer), other=who(payee), sum=nouns.amount(coins, reason, voice)
            )
        case game.LotTransferred(giver, receiver, lot):
            return _handed_over(giver, receiver, str(lot), voice)
        case game.InsuranceTransferred(giver, receiver, count):
            return _handed_over(giver, receiver, nouns.certificates(count, voice), voice)
        case game.LotDeclined():
            return say("{who} does not buy {lot}, so the bank keeps it")
        case game.AuctionStarted():
            return say("{who} does not buy {lot}, so it goes to auction")
        case game.AuctionRestarted():
            return say("The auction of {lot} starts over, with no bid")
        case game.BidRaised(_, _, coins):
            return say("{who} bids {price} for {lot}", price=nouns.coins(coins, voice))
        case game.BidderPassed():
            return say("{who} passes on {lot}")
        case game.AuctionEnded(_, None):
            return say("Nobody bids, so the bank keeps {lot}")
        case game.AuctionEnded(_, winner, coins):
            price = nouns.coins(coins, voice)
            return say("{who} wins the auction of {lot} for {price}", who=who(winner), price=price)
        case game.InsuranceDeclined():
            return say("{who} declines fire insurance")
        case game.HousesBuilt(_, rank):
            return say("{who} builds {houses}", houses=_on_each(1, rank, voice))
        case game.HousesSold(_, rank, each):
            return say("{who} sells {houses}", houses=_on_each(each, rank, voice))
        case game.HousesBurnt(_, rank, each):
            return say("{who} loses {houses} in the fire", houses=_on_each(each, rank, voice))
        case game.DebtDue(debt):
            return of_debt(message("{who} owes {other} {sum}, and is short of coins"), debt, voice)
        case game.DebtCancelled(debt):
            return of_debt(message("{who} no longer owes {other} {sum}"), debt, voice)
        case game.WentBankrupt(_, debt):
            return of_debt(message("{who} cannot pay {other} {sum}, and is bankrupt"), debt, voice)
        case game.TradeOffered(offer):
            return offer_made(offer, nouns.goods, voice)
    raise AssertionError(f"{event} has no sentence")


def is_news(event: game.Event, previous: object) -> bool:
    """A deal gets one line: the item bought or sold, the auction's result, or the offer."""
    match event:
        case game.Paid(reason=reason):
            return reason not in _DEALS
        case game.LotTransferred(reason=reason) | game.InsuranceTransferred(reason=reason):
            return reason not in (Reason.AUCTION, Reason.TRADE)
    return True


def of_debt(sentence: str, debt: Debt, say: Voice) -> str:
    who, other = say.who(debt.debtor), say.who(debt.creditor)
    return say.sentence(
        say(sentence, who=who, other=other, sum=nouns.amount(debt.coins, debt.reason, say))
    )


def owes(debt: Debt, say: Voice) -> str:
    return of_debt(message("{who} owes {other} {sum}"), debt, say)


def _on_each(count: int, rank: int, say: Voice) -> str:
    houses, pair = nouns.houses(count, say), nouns.pair(rank, say)
    return say("{houses} on each of {pair}", houses=houses, pair=pair)


def _handed_over(giver: int | None, receiver: int | None, what: str, say: Voice) -> str:
    who, other = say.who(giver), say.who(receiver)
    if giver is None:
        return say("{who} buys {what}", who=other, what=what)
    if receiver is None:
        return say("{who} sells {what} to the bank", who=who, what=what)
    return say("{who} gives {what} to {other}", who=who, what=what, other=other)


def situation(view: game.View, say: Voice) -> str:
    return interruption(view, nouns.goods, _what_decided, say) or _question(view, say)


def _what_decided(view: game.View, say: Voice) -> str:
    left = [one for one in game.placings(view) if not one.out]
    if scored_as(view.outcome) is Ending.FORTUNE:
        return say(
            "It takes a fortune of {target}: {figures}",
            target=say.number(view.rules.target_fortune or 0),
            figures=figures({one.seat: one.fortune for one in left}, say),
        )
    tied = {one.seat: one.fortune for one in left if one.coins == left[0].coins}
    if len(tied) == 1:
        coins = figures({one.seat: one.coins for one in left}, say)
        return say("The most coins win, whatever the fortunes: {figures}", figures=coins)
    return say(
        "With {coins} each, the larger fortune wins: {figures}",
        coins=nouns.coins(left[0].coins, say),
        figures=figures(tied, say),
    )


def _question(view: game.View, say: Voice) -> str:
    phase, who = view.phase, say.who(view.turn)
    match phase:
        case game.RollingToMove():
            return say.sentence(say("Waiting for the table to roll for {who}", who=who))
        case game.RollingOnJoker():
            return say("Waiting for the table to roll for {who} on the joker.", who=who)
        case game.InDebt() if view.viewer in view.to_act:
            question = message("You owe {other} {sum}: sell, trade or go bankrupt")
            return of_debt(question, view.debts[0], say)
        case game.InDebt():
            waiting = message("Waiting for {who} to sell, trade or go bankrupt")
            return f"{owes(view.debts[0], say)} {of_debt(waiting, view.debts[0], say)}"
        case game.Auction(lot, _, high, leader):
            lead = message("{lot} is up for auction, and {who} leads with {price}.")
            if leader is None:
                lead = message("{lot} is up for auction, with no bid yet.")
            status = say(lead, lot=lot, who=say.who(leader), price=nouns.coins(high, say))
            least = possible_bids(view, view.turn).start
            return f"{status} {ask(view, say, *_QUESTIONS[game.Auction], least=least)}"
    purchase = PURCHASES.get(type(phase))
    price = purchase and nouns.coins(cost(view, purchase(view.turn)), say)
    return ask(view, say, *_QUESTIONS[type(phase)], lot=getattr(phase, "lot", None), price=price)
