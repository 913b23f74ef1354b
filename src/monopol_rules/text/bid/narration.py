"""What has happened in Monopol Bid, and what the game is asking now, as sentences."""

from functools import partial
from typing import Final

from monopol_rules import bid
from monopol_rules.bid.action_cards import is_void
from monopol_rules.bid.rounds import in_overtime
from monopol_rules.core.outcome import Ending, scored_as
from monopol_rules.text.bid import nouns
from monopol_rules.text.bid.nouns import money, own_set, properties, set_of
from monopol_rules.text.languages import message
from monopol_rules.text.narration import WAITING_FOR_ANSWER, ask, figures, interruption, offer_made
from monopol_rules.text.voice import Voice

PHASES: Final[dict[type, str]] = {
    bid.Dealing: message("the cards are being dealt"),
    bid.Redealing: message("hands with no money are being dealt again"),
    bid.Drawing: message("cards are being drawn"),
    bid.HostTurn: message("the host is to play action cards or move on"),
    bid.NopeWindow: message("an action card is waiting to be allowed or noped"),
    bid.TurningProperty: message("a property is being turned up"),
    bid.Bidding: message("it is time to bid"),
}


def narrate(event: bid.Event, voice: Voice) -> str:
    who = voice.who
    say = partial(voice, who=who(getattr(event, "player", None)))
    match event:
        case bid.RoundStarted(round, host):
            return say("Round {round}: {who} is the host", round=round, who=who(host))
        case bid.CardDrawn(_, None):
            return say("{who} draws a card")
        case bid.CardDrawn(_, card) if card is not None:
            return say("{who} draws {card}", card=nouns.one_card(card, voice))
        case bid.DiscardsShuffled(count):
            cards = nouns.cards(count, voice)
            return say("The discards are shuffled into a new draw pile of {cards}", cards=cards)
        case bid.DrawsMissed(due):
            due_to = voice.everyone(dict.fromkeys(due))
            return say(
                "Both piles are empty, so there is nothing more for {who} to draw", who=due_to
            )
        case bid.HandFull():
            return say("{who} has a full hand, and does not draw")
        case bid.HandRedealt(_, hand):
            return say(
                "{who} has no money, shows {cards}, and gets a new hand",
                cards=nouns.tally(hand, voice),
            )
        case bid.HandDiscarded(_, hand):
            return say("{who} discards the whole hand: {cards}", cards=nouns.tally(hand, voice))
        case bid.PropertiesReturned(_, colors):
            return say(
                "{who} puts {what} under the pile", what=voice.listed(nouns.goods(colors, voice))
            )
        case bid.CardPlayed(play):
            return card_played(play, voice)
        case bid.NopePlayed(_, 1):
            return say("{who} plays Nope!")
        case bid.NopePlayed(_, count):
            return say("{who} answers with another Nope! That makes {count}", count=count)
        case bid.Allowed():
            return say("{who} allows it")
        case bid.CardResolved(play, cancelled):
            say = partial(voice, who=who(play.player), card=nouns.card(play.card, voice))
            if cancelled:
                return say("{who}'s {card} is cancelled")
            return say("{who}'s {card} takes effect")
        case bid.WildLaid(player, color):
            return say("{who} lays a Wild on {set}", set=own_set(player, color, voice))
        case bid.PropertyStolen(_, victim, color):
            what = properties(color, voice)
            return say("{who} steals {what} from {other}", what=what, other=who(victim))
        case bid.WildStolen(player, victim, color, onto):
            source, own = set_of(victim, color, voice), own_set(player, onto, voice)
            return say("{who} steals a Wild from {set} and lays it on {own}", set=source, own=own)
        case bid.WildsDiscarded(player, color, count):
            return voice.plural(
                "{set} has no property left, so {count} Wild is discarded",
                "{set} has no property left, so {count} Wilds are discarded",
                count,
                set=set_of(player, color, voice),
            )
        case bid.SetCompleted(player, color):
            return say("{set} is complete and locked", set=set_of(player, color, voice))
        case bid.SpentCardsDiscarded(spent):
            cards = ", ".join(nouns.card(card, voice) for card in spent)
            return say("Played this round, and now discarded: {cards}", cards=cards)
        case bid.PropertyTurned(color):
            return say("{what} is up for auction", what=properties(color, voice))
        case bid.AuctionSkipped(0):
            return say("No property is left to auction, and that was the last round")
        case bid.AuctionSkipped(rounds_left):
            return voice.plural(
                "No property is left to auction; the game ends after {count} more round",
                "No property is left to auction; the game ends after {count} more rounds",
                rounds_left,
            )
        case bid.BidSealed(_, None):
            return say("{who} has made a secret bid")
        case bid.BidSealed(_, tuple(values)):
            return say("{who} secretly bids {money}", money=money(values, voice))
        case bid.BidShown(_, values, total) if total == sum(values):
            return say("{who} bids {money}", money=nouns.summed(values, voice))
        case bid.BidShown(_, values, total):
            added = money(values, voice)
            return say("{who} adds {money}, for a total of {total}", money=added, total=total)
        case bid.BidsTied(players, total):
            tied = voice.everyone(players)
            return say("{who} are tied at {total}, and bid again", who=tied, total=total)
        case bid.AuctionTied(players, total, again):
            sentence = message("{who} are tied at {total}")
            if again:
                sentence = message("{who} are tied at {total}, so the auction is held again")
            return say(sentence, who=voice.everyone(players), total=total)
        case bid.AuctionWon(_, color, total):
            what = properties(color, voice)
            return say("{who} wins {what} with a bid of {total}", what=what, total=total)
        case bid.PropertyPutUnder(color):
            what = properties(color, voice)
            return say("Nobody wins the auction, so {what} goes under the pile", what=what)
        case bid.BidDiscarded(_, values):
            return say("{who} discards the bid of {money}", money=money(values, voice))
        case bid.BidReturned(_, values):
            return say("{who} takes back the bid of {money}", money=money(values, voice))
        case bid.PropertyTraded(giver, taker, color):
            what = properties(color, voice)
            return say("{who} gives {what} to {other}", who=who(giver), what=what, other=who(taker))
        case bid.TradeOffered(offer):
            return offer_made(offer, nouns.goods, voice)
    raise AssertionError(f"{event} has no sentence")


def is_news(event: bid.Event, previous: object) -> bool:
    # If nobody played a Nope, the line about the card has already said what it does.
    unopposed = isinstance(previous, bid.CardPlayed)
    match event:
        case bid.CardDrawn(card=card):
            return card is not None
        case bid.CardResolved(play, cancelled):
            # The other cards' effects have events of their own.
            return cancelled or (isinstance(play, bid.PlayDrawTwo) and not unopposed)
        case bid.WildLaid() | bid.PropertyStolen() | bid.WildStolen():
            return not unopposed
        case bid.Allowed() | bid.BidSealed() | bid.PropertyTraded():
            return False
    return not isinstance(event, bid.BidDiscarded | bid.SpentCardsDiscarded)


def card_played(play: bid.Play, voice: Voice) -> str:
    say = partial(voice, who=voice.who(play.player), card=nouns.card(play.card, voice))
    if isinstance(play, bid.PlayDrawTwo):
        return say("{who} plays {card} to draw two cards")
    if isinstance(play, bid.PlayWild):
        return say("{who} plays {card} on {set}", set=own_set(play.player, play.color, voice))
    if isinstance(play, bid.StealProperty):
        what, other = properties(play.color, voice), voice.who(play.victim)
        return say("{who} plays {card} to take {what} from {other}", what=what, other=other)
    source = set_of(play.victim, play.color, voice)
    own = own_set(play.player, play.onto, voice)
    return say("{who} plays {card} to move a Wild from {set} to {own}", set=source, own=own)


def situation(view: bid.View, say: Voice) -> str:
    return interruption(view, nouns.goods, _what_decided, say) or _question(view, say)


def _what_decided(view: bid.View, say: Voice) -> str:
    left = [one for one in bid.placings(view) if not one.out]
    sets = figures({one.seat: one.sets for one in left}, say)
    if scored_as(view.outcome) is Ending.THREE_SETS:
        return say.plural(
            "It takes {count} complete set: {figures}",
            "It takes {count} complete sets: {figures}",
            view.rules.sets_to_win,
            figures=sets,
        )
    tied = {one.seat: one.properties for one in left if one.sets == left[0].sets}
    if len(tied) == 1:
        return say("The most complete sets win: {figures}", figures=sets)
    return say.plural(
        "With {count} complete set each, the most real properties win: {figures}",
        "With {count} complete sets each, the most real properties win: {figures}",
        left[0].sets,
        figures=figures(tied, say),
    )


def _question(view: bid.View, say: Voice) -> str:
    match view.phase:
        case bid.Dealing(due) | bid.Drawing(due):
            who = say.who(due[0])
            return say.sentence(say("Waiting for the table to deal a card to {who}", who=who))
        case bid.TurningProperty():
            return say("Waiting for the table to turn up a property.")
        case bid.HostTurn() if in_overtime(view):
            question = message("You are the host: play an action card, or end the round")
            waiting = message("Waiting for {who} to play an action card or end the round")
            return ask(view, say, question, waiting)
        case bid.HostTurn():
            question = message("You are the host: play an action card, or start the auction")
            waiting = message("Waiting for {who} to play an action card or start the auction")
            return ask(view, say, question, waiting)
        case bid.NopeWindow(play, nopes) as window:
            sentences = [card_played(play, say)]
            if is_void(view, play):
                sentences.append(say("It will do nothing, as a player has resigned."))
            elif window.cancelled:
                sentences.append(say("{who}'s Nope! would cancel it.", who=say.who(nopes[-1])))
            elif nopes:
                sentences.append(say("{who}'s Nope! would save it.", who=say.who(nopes[-1])))
            question = message("Allow it, or play Nope! to cancel it?")
            if window.cancelled:
                question = message("Let it be cancelled, or play Nope! to save it?")
            sentences.append(ask(view, say, question, WAITING_FOR_ANSWER))
            return " ".join(map(say.sentence, sentences))
        case bid.Bidding(ties=ties) if view.on_auction is not None:
            question = message("What do you bid for {what}?")
            waiting = message("Waiting for {who} to bid for {what}")
            if ties and view.rules.ties is bid.Ties.AGAIN:
                question = message(
                    "The bids were tied, and are taken back: what do you bid for {what}?"
                )
            elif ties:
                question = message("The bids for {what} are tied at {top}: what do you add?")
                waiting = message("Waiting for {who} to bid again for {what}")
            what, top = nouns.properties(view.on_auction, say), max(bid.bid_totals(view))
            asked = ask(view, say, question, waiting, what=what, top=top)
            if view.viewer in view.to_act and not view.rules.losers_keep_bids:
                return f"{asked} {say('A losing bid is lost too.')}"
            return asked
    raise AssertionError(f"{view.phase} has no question")
