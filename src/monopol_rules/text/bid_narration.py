"""The events of Monopol Bid, as sentences."""

from monopol_rules import bid
from monopol_rules.text import shared_narration
from monopol_rules.text.voice import Voice, capitalized


def narrate(event: bid.Event, say: Voice) -> str:
    who = say.who(getattr(event, "player", None))
    match event:
        case bid.RoundStarted(round, host):
            who = say.who(host)
            return say(f"Round {round}: {who} is the host", f"Runde {round}: {who} er auksjonsvert")
        case bid.CardDrawn(_, card):
            what = say("a card", "et kort") if card is None else say.card(card)
            return say(f"{who} draws {what}", f"{who} trekker {what}")
        case bid.DiscardsShuffled(count):
            return say(
                f"The discards are shuffled into a new draw pile of {say.cards(count)}",
                f"Kastebunken stokkes til en ny trekkbunke på {say.cards(count)}",
            )
        case bid.DrawsMissed(due):
            who = say.everyone(dict.fromkeys(due))
            return say(
                f"Both piles are empty, so there is nothing more for {who} to draw",
                f"Begge bunkene er tomme, så {who} får ikke trukket mer",
            )
        case bid.CardPlayed(play):
            return card_played(play, say)
        case bid.NopePlayed(_, 1):
            return say(f"{who} plays Nope!", f"{who} spiller Nope!")
        case bid.NopePlayed(_, count):
            return say(
                f"{who} answers with another Nope! That makes {count}",
                f"{who} svarer med enda en Nope! Nå ligger det {count} der",
            )
        case bid.Allowed():
            return say(f"{who} allows it", f"{who} lar det passere")
        case bid.CardResolved(play, True):
            who = say.who(play.player)
            return say(f"{who}'s {play.card} is cancelled", f"{play.card} fra {who} blir stoppet")
        case bid.CardResolved(play):
            who = say.who(play.player)
            return say(f"{who}'s {play.card} takes effect", f"{play.card} fra {who} går gjennom")
        case bid.WildLaid(_, color):
            own = say.own_set(color)
            return say(f"{who} lays a Wild on {own}", f"{who} legger et Wild-kort på {own}")
        case bid.PropertyStolen(_, victim, color):
            what, other = say.properties(color), say.who(victim)
            return say(f"{who} steals {what} from {other}", f"{who} stjeler {what} fra {other}")
        case bid.WildStolen(_, victim, color, onto):
            source, own = say.set_of(victim, color), say.own_set(onto)
            return say(
                f"{who} steals a Wild from {source} and lays it on {own}",
                f"{who} stjeler et Wild-kort fra {source} og legger det på {own}",
            )
        case bid.WildsDiscarded(player, color, count):
            group = say.set_of(player, color)
            wilds = say.count(count, "Wild is/Wilds are", "Wild-kort")
            return say(
                f"{group} has no property left, so {wilds} discarded",
                f"{capitalized(group)} har ingen eiendom igjen, så {wilds} kastes",
            )
        case bid.SetCompleted(player, color):
            group = say.set_of(player, color)
            return say(
                f"{group} is complete and locked", f"{capitalized(group)} er komplett og låst"
            )
        case bid.SpentCardsDiscarded(cards):
            played = ", ".join(map(str, cards))
            return say(
                f"Played this round, and now discarded: {played}",
                f"Spilt denne runden, og nå lagt i kastebunken: {played}",
            )
        case bid.PropertyTurned(color):
            what = capitalized(say.properties(color))
            return say(f"{what} is up for auction", f"{what} legges ut på auksjon")
        case bid.AuctionSkipped(0):
            return say(
                "No property is left to auction, and that was the last round",
                "Det er ingen eiendommer igjen å by på, og dette var siste runde",
            )
        case bid.AuctionSkipped(rounds_left):
            rounds = say.count(rounds_left, "more round/more rounds", "runde/runder")
            return say(
                f"No property is left to auction; the game ends after {rounds}",
                f"Det er ingen eiendommer igjen å by på; spillet slutter om {rounds}",
            )
        case bid.BidSealed(_, None):
            return say(f"{who} has made a secret bid", f"{who} har gitt et hemmelig bud")
        case bid.BidSealed(_, tuple(values)):
            money = say.money(values)
            return say(f"{who} secretly bids {money}", f"{who} byr {money} i hemmelighet")
        case bid.BidShown(_, values, total):
            return _bid_shown(who, values, total, say)
        case bid.BidsTied(players, total):
            who = say.everyone(players)
            return say(
                f"{who} are tied at {total}, and bid again",
                f"{who} står likt med {total} og byr på nytt",
            )
        case bid.AuctionWon(_, color, total):
            what = say.properties(color)
            return say(
                f"{who} wins {what} with a bid of {total}",
                f"{who} vinner {what} med et bud på {total}",
            )
        case bid.PropertyPutUnder(color):
            what = say.properties(color)
            return say(
                f"Nobody wins the auction, so {what} goes under the pile",
                f"Ingen vinner auksjonen, så {what} legges underst i bunken",
            )
        case bid.BidDiscarded(_, values):
            money = say.money(values)
            return say(f"{who} discards the bid of {money}", f"{who} kaster budet på {money}")
        case bid.BidReturned(_, values):
            money = say.money(values)
            return say(
                f"{who} takes back the bid of {money}", f"{who} får tilbake budet på {money}"
            )
        case bid.PropertyTraded(giver, receiver, color):
            who, other, what = say.who(giver), say.who(receiver), say.properties(color)
            return say(f"{who} gives {what} to {other}", f"{who} gir {what} til {other}")
    assert not isinstance(event, bid.BidSealed)
    return shared_narration.narrate(event, say)


def card_played(play: bid.Play, say: Voice) -> str:
    who = say.who(play.player)
    plays = say(f"{who} plays {play.card}", f"{who} spiller {play.card}")
    if isinstance(play, bid.PlayDrawTwo):
        return say(f"{plays} to draw two cards", f"{plays} for å trekke to kort")
    if isinstance(play, bid.PlayWild):
        own = say.own_set(play.color)
        return say(f"{plays} on {own}", f"{plays} på {own}")
    if isinstance(play, bid.StealProperty):
        what, other = say.properties(play.color), say.who(play.victim)
        return say(f"{plays} to take {what} from {other}", f"{plays} for å ta {what} fra {other}")
    source, own = say.set_of(play.victim, play.color), say.own_set(play.onto)
    return say(
        f"{plays} to move a Wild from {source} to {own}",
        f"{plays} for å flytte et Wild-kort fra {source} over på {own}",
    )


def _bid_shown(who: str, values: tuple[int, ...], total: int, say: Voice) -> str:
    money = say.money(values)
    if total != sum(values):
        return say(
            f"{who} adds {money}, for a total of {total}",
            f"{who} legger til {money} og har bydd {total} i alt",
        )
    shown = f"{money} = {total}" if len(values) > 1 else money
    return say(f"{who} bids {shown}", f"{who} byr {shown}")
