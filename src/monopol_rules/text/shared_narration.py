"""What happens alike in both games: offers, undo and the end."""

from typing import TypeAlias, assert_never

from monopol_rules import bid, deck_board
from monopol_rules.core.common import GameEnded, TradeAccepted, TradeRejected, TradeWithdrawn
from monopol_rules.core.outcome import Ending, Outcome
from monopol_rules.records.record import Undone
from monopol_rules.text.voice import Voice

AnyAction: TypeAlias = bid.Action | deck_board.Action
AnyView: TypeAlias = bid.View | deck_board.View
AnyOffer: TypeAlias = bid.OfferTrade | deck_board.OfferTrade
SharedEvent: TypeAlias = (
    bid.TradeOffered
    | deck_board.TradeOffered
    | TradeAccepted
    | TradeRejected
    | TradeWithdrawn
    | GameEnded
)


def narrate(event: SharedEvent, say: Voice) -> str:
    match event:
        case bid.TradeOffered(offer) | deck_board.TradeOffered(offer):
            return offer_made(offer, say)
        case TradeAccepted(player, offerer):
            who, other = say.who(player), say.who(offerer)
            return say(f"{who} accepts {other}'s offer", f"{who} godtar tilbudet fra {other}")
        case TradeRejected(player, offerer):
            who, other = say.who(player), say.who(offerer)
            return say(f"{who} rejects {other}'s offer", f"{who} avslår tilbudet fra {other}")
        case TradeWithdrawn(player, to):
            who, other = say.who(player), say.who(to)
            return say(
                f"{who} withdraws the offer to {other}",
                f"{who} trekker tilbake tilbudet til {other}",
            )
        case GameEnded(outcome):
            return result(outcome, say)
    assert_never(event)


def offer_made(offer: AnyOffer, say: Voice, viewer: int | None = None) -> str:
    who = say.who(offer.player)
    other = say("you", "deg") if offer.to == viewer else say.who(offer.to)
    give, take = say.goods(offer.give), say.goods(offer.take)
    if offer.give == deck_board.Bundle():
        return say(
            f"{who} asks {other} for {take}, for nothing in return",
            f"{who} ber {other} om {take}, uten å gi noe tilbake",
        )
    if offer.take == deck_board.Bundle():
        return say(f"{who} offers {other} {give} as a gift", f"{who} tilbyr {other} {give} i gave")
    return say(
        f"{who} offers {other} {give} in return for {take}",
        f"{who} tilbyr {other} {give} i bytte mot {take}",
    )


def undone(event: Undone, say: Voice) -> str:
    who = say.who(event.player)
    return say(f"The last move by {who} is taken back", f"Det siste trekket til {who} er angret")


def result(outcome: Outcome, say: Voice) -> str:
    # House rules change the target and the number of sets, so no figure is named.
    who = say.everyone(outcome.winners)
    if len(outcome.winners) == 1:
        wins = say(f"{who} wins", f"{who} vinner")
    else:
        wins = say(f"{who} share the win", f"{who} deler seieren")
    match outcome.reason:
        case Ending.LAST_STANDING:
            return say(f"{wins}: everyone else is bankrupt", f"{wins}: alle de andre er konkurs")
        case Ending.FORTUNE:
            return say(f"{wins} by reaching the target fortune", f"{wins} ved å nå formuesmålet")
        case Ending.THREE_SETS:
            return say(f"{wins} by completing a final set", f"{wins} ved å fullføre siste sett")
        case Ending.PROPERTIES_EXHAUSTED:
            return say(
                f"The properties have run out, and {wins} with the best sets",
                f"Det er tomt for eiendommer, og {wins} med de beste settene",
            )
        case Ending.TIME:
            return say(f"Time is up, and {wins}", f"Tiden er ute, og {wins}")
    assert_never(outcome.reason)
