"""The events of deck-board Monopol, as sentences."""

from typing import Final

from monopol_rules import deck_board
from monopol_rules.deck_board import Debt, JokerResult, Reason
from monopol_rules.text import shared_narration
from monopol_rules.text.voice import Voice

_REASONS: Final = {
    Reason.PASSED_JOKER: ("for passing a joker", "for å ha passert en joker"),
    Reason.PURCHASE: ("for the lot", "for tomten"),
    Reason.AUCTION: ("for the winning bid", "for vinnerbudet"),
    Reason.RENT: ("in rent", "i leie"),
    Reason.PROPERTY_TAX: ("in property tax", "i eiendomsskatt"),
    Reason.TOP_TAX: ("in top tax", "i toppskatt"),
    Reason.BUSINESS_SUPPORT: ("in business support", "i næringsstøtte"),
    Reason.BONUS: ("as a bonus", "i bonus"),
    Reason.TAX_REFUND: ("as a tax refund", "igjen på skatten"),
    Reason.UNCLE_IN_AMERICA: ("from an uncle in America", "fra en onkel i Amerika"),
    Reason.BIRTHDAY: ("as a birthday present", "i bursdagsgave"),
    Reason.INSURANCE: ("for fire insurance", "for brannforsikring"),
    Reason.DEDUCTIBLE: ("as the deductible, and saves the houses", "i egenandel og redder husene"),
    Reason.BUILDING: ("for houses", "for hus"),
    Reason.SALE: ("for the sale", "for salget"),
    Reason.TRADE: ("in the trade", "i byttehandelen"),
    Reason.BANKRUPTCY: ("to settle the bankruptcy", "i konkursoppgjøret"),
}
_JOKER_RESULTS: Final = {
    JokerResult.PROPERTY_TAX: ("property tax", "eiendomsskatt"),
    JokerResult.TOP_TAX: ("top tax", "toppskatt"),
    JokerResult.BUSINESS_SUPPORT: ("business support", "næringsstøtte"),
    JokerResult.BONUS: ("a bonus", "bonus"),
    JokerResult.TAX_REFUND: ("a tax refund", "penger igjen på skatten"),
    JokerResult.UNCLE_IN_AMERICA: ("an uncle in America", "onkel i Amerika"),
    JokerResult.BIRTHDAY: ("a birthday", "bursdag"),
    JokerResult.INSURANCE: ("an offer of fire insurance", "tilbud om brannforsikring"),
    JokerResult.FIRE: ("fire!", "brann!"),
}


def narrate(event: deck_board.Event, say: Voice) -> str:
    who = say.who(getattr(event, "player", None))
    match event:
        case deck_board.TurnStarted(_, round):
            return say(f"Round {round}: it is {who}'s turn", f"Runde {round}: turen går til {who}")
        case deck_board.DiceRolled(_, first, second):
            rolls = say(f"{who} rolls {first} and {second}", f"{who} slår {first} og {second}")
            return rolls + (say(": doubles", ": to like") if first == second else "")
        case deck_board.Moved(_, start, path):
            steps = say.count(len(path), "square/squares", "felt")
            stop = say.square(path[-1] if path else start)
            return say(f"{who} moves {steps} to {stop}", f"{who} flytter {steps} til {stop}")
        case deck_board.JokerRolled(_, first, second, result):
            brings = say(*_JOKER_RESULTS[result])
            return say(
                f"{who} rolls {first} and {second} on the joker: {brings}",
                f"{who} slår {first} og {second} på sjansefeltet: {brings}",
            )
        case deck_board.Paid(None, payee, coins, reason):
            who, what = say.subject(payee), f"{say.coins(coins)} {say(*_REASONS[reason])}"
            return say(f"{who} gets {what}", f"{who} får {what}")
        case deck_board.Paid(payer, payee, coins, reason):
            who, what = say.subject(payer), _sum_for(payee, coins, reason, say)
            return say(f"{who} pays {what}", f"{who} betaler {what}")
        case deck_board.LotTransferred(giver, receiver, lot):
            return _handed_over(giver, receiver, str(lot), say)
        case deck_board.InsuranceTransferred(giver, receiver, count):
            return _handed_over(giver, receiver, say.certificates(count), say)
        case deck_board.AuctionStarted(_, lot):
            return say(
                f"{who} does not buy {lot}, so it goes to auction",
                f"{who} kjøper ikke {lot}, så tomten går til auksjon",
            )
        case deck_board.BidRaised(_, lot, coins):
            price = say.coins(coins)
            return say(f"{who} bids {price} for {lot}", f"{who} byr {price} for {lot}")
        case deck_board.BidderPassed(_, lot):
            return say(f"{who} passes on {lot}", f"{who} melder pass på {lot}")
        case deck_board.AuctionEnded(lot, None):
            return say(
                f"Nobody bids, so the bank keeps {lot}", f"Ingen byr, så banken beholder {lot}"
            )
        case deck_board.AuctionEnded(lot, winner, coins):
            who, price = say.who(winner), say.coins(coins)
            return say(
                f"{who} wins the auction of {lot} for {price}",
                f"{who} får tilslaget på {lot} for {price}",
            )
        case deck_board.InsuranceDeclined():
            return say(f"{who} declines fire insurance", f"{who} takker nei til brannforsikring")
        case deck_board.HousesBuilt(_, rank):
            houses = _on_each(1, rank, say)
            return say(f"{who} builds {houses}", f"{who} bygger {houses}")
        case deck_board.HousesSold(_, rank, each):
            houses = _on_each(each, rank, say)
            return say(f"{who} sells {houses}", f"{who} selger {houses}")
        case deck_board.HousesBurnt(_, rank, each):
            houses = _on_each(each, rank, say)
            return say(f"{who} loses {houses} in the fire", f"{who} mister {houses} i brannen")
        case deck_board.DebtDue(debt):
            return owes(debt, say) + say(", and is short of coins", ", men har for få mynter")
        case deck_board.WentBankrupt(_, debt):
            what = owed(debt, say)
            return say(
                f"{who} cannot pay {what}, and is bankrupt",
                f"{who} kan ikke betale {what} og er konkurs",
            )
    return shared_narration.narrate(event, say)


def owes(debt: Debt, say: Voice) -> str:
    return f"{say.who(debt.debtor)} {say('owes', 'skylder')} {owed(debt, say)}"


def owed(debt: Debt, say: Voice) -> str:
    return _sum_for(debt.creditor, debt.coins, debt.reason, say)


def _sum_for(payee: int | None, coins: int, reason: Reason, say: Voice) -> str:
    return f"{say.who(payee)} {say.coins(coins)} {say(*_REASONS[reason])}"


def _on_each(houses: int, rank: int, say: Voice) -> str:
    return f"{say.houses(houses)} {say('on each of', 'på hver av')} {say.pair(rank)}"


def _handed_over(giver: int | None, receiver: int | None, what: str, say: Voice) -> str:
    if giver is None:
        who = say.subject(receiver)
        return say(f"{who} buys {what}", f"{who} kjøper {what}")
    who, other = say.who(giver), say.who(receiver)
    if receiver is None:
        return say(f"{who} sells {what} to the bank", f"{who} selger {what} til banken")
    return say(f"{who} gives {what} to {other}", f"{who} gir {what} til {other}")
