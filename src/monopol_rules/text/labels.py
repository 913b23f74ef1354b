"""What a button for each action says."""

from typing import Final

from monopol_rules import bid, deck_board
from monopol_rules.text.shared_narration import AnyAction
from monopol_rules.text.voice import Voice

_FIXED: Final[dict[type, tuple[str, str]]] = {
    bid.AcceptTrade: ("Accept the offer", "Godta tilbudet"),
    bid.RejectTrade: ("Reject the offer", "Avslå tilbudet"),
    bid.WithdrawTrade: ("Withdraw the offer", "Trekk tilbake tilbudet"),
    bid.CallTime: ("Call time and end the game", "Avslutt spillet og kår en vinner"),
    bid.PlayDrawTwo: ("Play +2 and draw two cards", "Spill +2 og trekk to kort"),
    bid.PlayNope: ("Play Nope!", "Spill Nope!"),
    bid.Allow: ("Allow it", "La det passere"),
    bid.StartAuction: ("Start the auction", "Start auksjonen"),
    deck_board.Roll: ("Roll the dice", "Kast terningene"),
    deck_board.BuyLot: ("Buy the lot", "Kjøp tomten"),
    deck_board.DeclineLot: ("Send the lot to auction", "Send tomten på auksjon"),
    deck_board.PassAuction: ("Pass", "Meld pass"),
    deck_board.BuyInsurance: ("Buy fire insurance", "Kjøp brannforsikring"),
    deck_board.DeclineInsurance: ("Decline the insurance", "Takk nei til forsikring"),
    deck_board.PayDeductible: ("Pay the deductible", "Betal egenandelen"),
    deck_board.LetBurn: ("Let the houses burn", "La husene brenne"),
    deck_board.SellInsurance: ("Sell an insurance certificate", "Selg et forsikringsbevis"),
    deck_board.DeclareBankruptcy: ("Declare bankruptcy", "Slå deg konkurs"),
    deck_board.EndTurn: ("End the turn", "Avslutt turen"),
}


def label(action: AnyAction, say: Voice) -> str:
    match action:
        case bid.OfferTrade() | deck_board.OfferTrade():
            who, give, take = say.who(action.to), say.goods(action.give), say.goods(action.take)
            return say(f"Offer {who} {give} for {take}", f"Tilby {who} {give} mot {take}")
        case bid.PlayWild(_, color):
            what = say.color(color)
            return say(f"Play Wild! on {what}", f"Spill Wild! på {what}")
        case bid.StealProperty(_, victim, color):
            what, who = say.color(color), say.who(victim)
            return say(f"Steal {what} from {who}", f"Stjel {what} fra {who}")
        case bid.StealWild(_, victim, color, onto):
            who, source, own = say.who(victim), say.color(color), say.color(onto)
            return say(
                f"Steal {who}'s Wild from {source} to {own}",
                f"Stjel Wild fra {who}: fra {source} til {own}",
            )
        case bid.PlaceBid(_, cards):
            total = f" = {sum(cards)}" if len(cards) > 1 else ""
            return f"{say('Bid', 'By')} {say.money(cards)}{total}"
        case bid.DealCard():
            return f"{say('Deal', 'Del ut')} {say.card(action.card)}"
        case bid.TurnProperty():
            return f"{say('Turn up', 'Snu')} {say.properties(action.color)}"
        case deck_board.RaiseBid(_, coins):
            return f"{say('Bid', 'By')} {say.coins(coins)}"
        case deck_board.PayTopTax(_, to):
            return f"{say('Pay top tax to', 'Betal toppskatt til')} {say.who(to)}"
        case deck_board.Build(_, rank):
            return f"{say('Build two houses on', 'Bygg to hus på')} {say.pair(rank)}"
        case deck_board.SellHouses(_, rank):
            return f"{say('Sell two houses from', 'Selg to hus fra')} {say.pair(rank)}"
        case deck_board.SellLot(_, lot):
            return f"{say('Sell', 'Selg')} {lot}"
        case deck_board.Dice(first=first, second=second):
            return say(
                f"The dice show {first} and {second}", f"Terningene viser {first} og {second}"
            )
    return say(*_FIXED[type(action)])
