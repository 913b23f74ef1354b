"""Turning up a property, sealed bids and ties (B5, B6)."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cache
from typing import Final

from monopol_rules.bid import events, refusals, rounds
from monopol_rules.bid.actions import Action, PlaceBid, StartAuction, TurnProperty
from monopol_rules.bid.bids import bids_from
from monopol_rules.bid.cards import (
    MONEY_CARD,
    STEAL,
    Cards,
    Color,
    added,
    money_cards,
    removed,
)
from monopol_rules.bid.options import Ties
from monopol_rules.bid.phases import TURNING_PROPERTY, Bidding
from monopol_rules.bid.sets import change_set
from monopol_rules.bid.state import Draft, State, Table, hand_of
from monopol_rules.core.chance import draw_below
from monopol_rules.core.errors import Violation
from monopol_rules.core.immutable import replaced, reused
from monopol_rules.core.seats import seats_without

_Seats = tuple[int, ...]

MOST_TIES: Final = 3
"""Under `Ties.AGAIN`, the property goes under the pile after this many ties."""


def start_auction(draft: Draft, action: StartAuction | None = None) -> None:
    if draft.spent:  # B4
        draft.tell(events.SpentCardsDiscarded, draft.spent)
        draft.discards, draft.spent = added(draft.discards, draft.spent), ()
    if draft.unseen_properties:
        draft.phase = TURNING_PROPERTY
    elif draft.under_pile:
        color, draft.under_pile = draft.under_pile[0], draft.under_pile[1:]
        _open_bidding(draft, color)
    else:
        rounds.skip_auction(draft)


def property_outcomes(state: State) -> Sequence[tuple[TurnProperty, Fraction]]:
    pile = state.unseen_properties
    return tuple(
        (reused(TurnProperty, color), Fraction(count, len(pile)))
        for color, count in Counter(pile).items()
    )


def draw_property(game: State | Draft) -> TurnProperty:
    pile = game.unseen_properties
    return reused(TurnProperty, pile[draw_below(len(pile), game.seed, game.draws)])


def check_turn_property(state: State, action: TurnProperty) -> Violation | None:
    if action.color not in state.unseen_properties:
        return refusals.PROPERTY_NOT_IN_PILE("B5", color=action.color)
    return None


def turn_property(draft: Draft, action: TurnProperty) -> None:
    draft.unseen_properties = removed(draft.unseen_properties, (action.color,))
    _open_bidding(draft, action.color)


def turn_any_property(draft: Draft) -> None:
    """A faster way to do `draw_property` and then `turn_property`."""
    pile = [*draft.unseen_properties]
    color = pile.pop(draw_below(len(pile), draft.seed, draft.draws))
    draft.unseen_properties = tuple(pile)
    draft.draws += 1
    _open_bidding(draft, color)


def _open_bidding(draft: Draft, color: Color) -> None:
    draft.on_auction = color
    draft.tell(events.PropertyTurned, color)
    draft.phase = everyone_bids(draft.resigned)


@cache
def everyone_bids(resigned: tuple[bool, ...], ties: int = 0) -> Bidding:
    everyone = tuple([seat for seat, out in enumerate(resigned) if not out])
    return Bidding(everyone, everyone, ties)


def ties_so_far(table: Table) -> int:
    assert isinstance(table.phase, Bidding)
    return table.phase.ties


def bid_totals(table: Table) -> tuple[int, ...]:
    return tuple(map(sum, table.shown))


def money_in_hand(table: Table, player: int) -> Cards:
    hand = hand_of(table, player)
    return hand[: bisect_left(hand, STEAL)]  # The money is sorted first.


def bid_answers(table: Table, player: int) -> Sequence[Action]:
    return bids_from(player, money_in_hand(table, player))


def default_bid(table: Table, player: int) -> PlaceBid:
    """An empty bid. With no round limit the host bids a card, so that the game can end."""
    if table.rules.round_limit is None and player == table.host:
        lowest = hand_of(table, player)[:1]
        return PlaceBid(player, [card for card in lowest if card.money])
    return reused(PlaceBid, player)


def check_bid(table: Table, action: PlaceBid) -> Violation | None:
    if not (cards := action.cards):
        return None
    hand = hand_of(table, action.player)
    # Highest first, like the bid, so each `in` can go on from where the last one stopped.
    unused: Iterable[int] = reversed(hand)
    for value in cards:
        if value not in MONEY_CARD:
            return refusals.NOT_MONEY("B5", value=value)
        if value not in unused:
            needed, have = cards.count(value), hand.count(MONEY_CARD[value])
            return refusals.CARD_NOT_IN_HAND("B5", card=MONEY_CARD[value], needed=needed, have=have)
    return None


def place_bid(draft: Draft, action: PlaceBid) -> None:
    bidding = draft.phase
    assert type(bidding) is Bidding
    player, cards = action.player, action.cards
    sealed = [*draft.sealed]
    sealed[player] = cards
    draft.sealed = tuple(sealed)
    draft.tell(events.BidSealed, player, cards)
    if len(bidding.waiting) > 1:
        draft.phase = _waiting_for_others(bidding.bidders, bidding.waiting, bidding.ties, player)
    else:
        _settle_bids(draft, bidding.bidders, bidding.ties)


def go_on_without(draft: Draft, player: int) -> None:
    """B15: stop waiting for a player who resigns, and settle the auction if all have bid."""
    bidding = draft.phase
    assert type(bidding) is Bidding
    bidders = seats_without(bidding.bidders, player)
    if waiting := seats_without(bidding.waiting, player):
        draft.phase = Bidding(bidders, waiting, bidding.ties)
    else:
        _settle_bids(draft, bidders, bidding.ties)


def _settle_bids(draft: Draft, bidders: _Seats, ties: int) -> None:
    sealed = draft.sealed
    leaders, top = _show_bids(draft, bidders)
    if top and len(leaders) == 1:
        _end_auction(draft, leaders[0])
    elif not any(sealed):
        _end_auction(draft, None)
    else:
        _break_tie(draft, leaders, top, ties + 1)


def _break_tie(draft: Draft, leaders: _Seats, top: int, ties: int) -> None:
    if draft.rules.ties is Ties.ADD:
        draft.tell(events.BidsTied, leaders, top)
        draft.phase = reused(Bidding, leaders, leaders, ties)
        return
    again = draft.rules.ties is Ties.AGAIN and ties < MOST_TIES
    draft.tell(events.AuctionTied, leaders, top, again)
    if again:
        _clear_shown_cards(draft, None, losers_keep_bids=True)
        draft.phase = everyone_bids(draft.resigned, ties)
    else:
        _end_auction(draft, None)


@cache
def _waiting_for_others(bidders: _Seats, waiting: _Seats, ties: int, player: int) -> Bidding:
    return Bidding(bidders, seats_without(waiting, player), ties)


def _show_bids(draft: Draft, bidders: _Seats) -> tuple[_Seats, int]:
    """Move the sealed cards from the hands to the table. Returns the leaders and their total."""
    hands, shown, tell = [*draft.hands], [*draft.shown], draft.tell
    leaders: _Seats = ()
    top = 0
    for seat in bidders:
        cards = draft.sealed[seat] or ()
        if cards:
            hand = [*hands[seat]]
            for value in cards:
                hand.remove(MONEY_CARD[value])
            hands[seat] = tuple(hand)
            shown[seat] = tuple(sorted(shown[seat] + cards, reverse=True)) if shown[seat] else cards
        total = sum(shown[seat])
        tell(events.BidShown, seat, cards, total)
        if total > top:
            leaders, top = (seat,), total
        elif total == top:
            leaders += (seat,)
    draft.hands, draft.shown = tuple(hands), tuple(shown)
    draft.sealed = (None,) * draft.players
    return leaders, top


def _end_auction(draft: Draft, winner: int | None) -> None:
    color, draft.on_auction = draft.on_auction, None
    assert color is not None
    completed = False
    if winner is None:
        draft.under_pile += (color,)
        draft.tell(events.PropertyPutUnder, color)
    else:
        draft.tell(events.AuctionWon, winner, color, sum(draft.shown[winner]))
        completed = change_set(draft, winner, color, properties=1)
    _clear_shown_cards(draft, winner, draft.rules.losers_keep_bids)
    if completed:
        rounds.end_if_won(draft)
    if draft.outcome is None:
        rounds.end_round(draft)


def _clear_shown_cards(draft: Draft, winner: int | None, losers_keep_bids: bool) -> None:
    paid: tuple[int, ...] = ()
    for seat, cards in enumerate(draft.shown):
        if not cards:
            continue
        if losers_keep_bids and seat != winner:
            draft.hands = replaced(draft.hands, seat, added(draft.hands[seat], money_cards(cards)))
            draft.tell(events.BidReturned, seat, cards)
        else:
            paid += cards
            draft.tell(events.BidDiscarded, seat, cards)
    draft.discards = added(draft.discards, money_cards(paid))
    draft.shown = ((),) * draft.players
