"""What a move in Monopol Bid does for its player, in one sentence."""

import attrs

from monopol_rules import bid
from monopol_rules.bid import Card, Color, State, View
from monopol_rules.bid.action_cards import is_void
from monopol_rules.bid.auction import money_in_hand
from monopol_rules.bid.rounds import sets_missing
from monopol_rules.bid.sets import cards_missing
from monopol_rules.core.outcome import Ending, Outcome
from monopol_rules.text import reasons
from monopol_rules.text.bid import nouns
from monopol_rules.text.reasons import accepted, it, joined, tried
from monopol_rules.text.voice import Voice


def reason(view: View, action: bid.Action | None, say: Voice) -> str:
    me = view.viewer
    assert me is not None
    if action is None:
        return say("It keeps your cards and your sets as they are")
    after = tried(view, action)
    match action, view.phase:
        case bid.Resign(), _:
            return reasons.resigns(say)
        case bid.OfferTrade() | bid.CounterOffer(), _:
            return reasons.if_accepted(after.offer.to, _sets(view, accepted(after), me, say), say)
        case bid.AcceptTrade(), _:
            return it(_sets(view, after, me, say), say)
        case bid.RejectTrade() | bid.WithdrawTrade(), _:
            after = accepted(bid.sample_state(view, seed=0))
            return reasons.turned_down(_sets(view, after, me, say), say)
        case bid.PlaceBid(_, cards), _:
            return _bid(view, sum(cards), me, say)
        case bid.StartAuction(), _:
            if kept := [card for card in view.hand if not card.money and card is not Card.NOPE]:
                names = say.listed(nouns.card(card, say) for card in dict.fromkeys(kept))
                return say("It keeps {cards} in your hand for a later round", cards=names)
            return say("You have no action card to play")
        case bid.PlayNope() | bid.Allow(), bid.NopeWindow() as window:
            return _answer(view, window, isinstance(action, bid.PlayNope), me, say)
    return say("Unless it is noped, it {does}", does=_card(bid.view(after, me), me, say))


def _answer(view: View, window: bid.NopeWindow, nopes: bool, me: int, say: Voice) -> str:
    does = _card(view, me, say)
    if nopes:
        if window.cancelled:
            return say("It saves a card that {does}", does=does)
        return say("It stops a card that {does}", does=does)
    if window.cancelled:
        allows = say("lets the Nope! stop a card that {does}", does=does)
    else:
        allows = say("lets through a card that {does}", does=does)
    return it(
        [say("saves your Nope! for later"), allows] if Card.NOPE in view.hand else [allows], say
    )


def _card(view: View, me: int, say: Voice) -> str:
    """What the pending card does if it takes effect."""
    window = view.phase
    assert isinstance(window, bid.NopeWindow)
    if is_void(view, window.play):
        return say("does nothing")
    after = attrs.evolve(bid.sample_state(view, seed=0), phase=attrs.evolve(window, nopes=()))
    for seat in window.waiting:
        after = bid.apply(after, bid.Allow(seat))
    if not isinstance(window.play, bid.PlayDrawTwo):
        return joined(_sets(view, after, me, say), say)
    host = window.play.player
    drawn = nouns.cards(len(after.hands[host]) - view.hand_sizes[host], say)
    held = len(after.hands[host])
    if host == me:
        return say("gives you {cards}, for a hand of {held}", cards=drawn, held=held)
    return say(
        "gives {who} {cards}, for a hand of {held}", who=say.who(host), cards=drawn, held=held
    )


def _sets(view: View, after: State, me: int, say: Voice) -> list[str]:
    """How the sets change: first those that are completed, then gains, and then losses."""
    if after.outcome is not None and after.outcome.reason is Ending.THREE_SETS:
        return [reasons.wins(after.outcome, me, say)]
    completed, gains, losses = [], [], []
    for seat in sorted(bid.in_game(view), key=lambda seat: seat != me):
        for color in Color:
            name, size = _set_name(seat, color, me, say), view.rules.set_sizes[color]
            was, now = (size - cards_missing(table, seat, color) for table in (view, after))
            if _locked(after, seat, color) > _locked(view, seat, color):
                completed.append(say("completes {set}", set=name))
            elif now > was:
                gains.append(_brings(name, now, size, say))
            elif now < was:
                losses.append(say("cuts {set} to {held} of {size}", set=name, held=now, size=size))
    return [*completed, *gains, *losses]


def _locked(table: State | View, seat: int, color: Color) -> int:
    return sum(group.complete for group in table.sets[seat] if group.color is color)


def _set_name(seat: int, color: Color, me: int, say: Voice) -> str:
    return nouns.your_set(color, say) if seat == me else nouns.set_of(seat, color, say)


def _brings(name: str, held: int, size: int, say: Voice) -> str:
    return say("brings {set} to {held} of {size}", set=name, held=held, size=size)


def _bid(view: View, total: int, me: int, say: Voice) -> str:
    color, money = view.on_auction, sum(money_in_hand(view, me))
    assert color is not None
    missing, name = cards_missing(view, me, color), nouns.your_set(color, say)
    if not money:
        return say("You have no money to bid")
    if not total:
        return say(
            "It keeps your money ({money} in all), while {set} is {cards} short",
            money=money,
            set=name,
            cards=nouns.cards(missing, say),
        )
    if missing == 1 and sets_missing(view, me) == 1:
        clauses = [reasons.wins(Outcome([me], Ending.THREE_SETS), me, say)]
    else:
        size = view.rules.set_sizes[color]
        gain = _brings(name, size - missing + 1, size, say)
        clauses = [
            say("completes {set}", set=name) if missing == 1 else gain,
            *_blocks(view, color, me, say),
            say("leaves you {money} in money", money=money - total),
        ]
    return say("If it is the top bid, it {does}", does=joined(clauses, say))


def _blocks(view: View, color: Color, me: int, say: Voice) -> list[str]:
    """The other bidders who need only this property."""
    assert isinstance(view.phase, bid.Bidding)
    others = [seat for seat in view.phase.bidders if seat != me]
    close = [seat for seat in others if cards_missing(view, seat, color) == 1]
    if winners := [seat for seat in close if sets_missing(view, seat) == 1]:
        return [say("keeps {who} from winning the game", who=say.everyone(winners))]
    return [say("keeps {who} from completing a set", who=say.everyone(close))] if close else []
