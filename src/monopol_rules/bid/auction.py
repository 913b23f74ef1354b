"""Turning up a property, sealed bids and ties (B5, B6)."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from monopol_rules.bid import events, refusals, rounds
from monopol_rules.bid.actions import Action, PlaceBid, StartAuction, TurnProperty
from monopol_rules.bid.bids import Bids
from monopol_rules.bid.cards import MONEY_CARD, Color, added, money_cards, removed
from monopol_rules.bid.phases import Bidding, TurningProperty
from monopol_rules.bid.sets import change_set
from monopol_rules.bid.state import Draft, Game, State
from monopol_rules.core.chance import draw_below
from monopol_rules.core.errors import Violation
from monopol_rules.core.immutable import replaced, without
from monopol_rules.core.moves import reused


def start_auction(draft: Draft, action: StartAuction) -> None:
    if draft.spent:  # B4
        draft.events.append(events.SpentCardsDiscarded(draft.spent))
        draft.discards, draft.spent = added(draft.discards, draft.spent), ()
    if draft.unseen_properties:
        draft.phase = reused(TurningProperty)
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


def draw_property(game: Game) -> TurnProperty:
    pile = game.unseen_properties
    return reused(TurnProperty, pile[draw_below(len(pile), game.seed, game.draws)])


def check_turn_property(state: State, action: TurnProperty) -> Violation | None:
    if action.color not in state.unseen_properties:
        return refusals.PROPERTY_NOT_IN_PILE("B5", color=action.color)
    return None


def turn_property(draft: Draft, action: TurnProperty) -> None:
    draft.unseen_properties = without(draft.unseen_properties, action.color)
    _open_bidding(draft, action.color)


def _open_bidding(draft: Draft, color: Color) -> None:
    draft.on_auction = color
    draft.events.append(reused(events.PropertyTurned, color))
    everyone = tuple(range(draft.players))
    draft.phase = reused(Bidding, everyone, everyone)


def _bidding(game: Game) -> Bidding:
    assert isinstance(game.phase, Bidding)
    return game.phase


def yet_to_bid(state: State) -> tuple[int, ...]:
    return _bidding(state).waiting


def ties_so_far(state: State) -> int:
    return _bidding(state).ties


def bid_answers(state: State, player: int) -> Sequence[Action]:
    return Bids(player, state.hands[player])


def default_bid(state: State, player: int) -> Action:
    """Nothing. But with no round limit that could go on for ever, so then the host bids a card."""
    if state.rules.round_limit is None and player == state.host:
        lowest = state.hands[player][:1]
        return PlaceBid(player, [card for card in lowest if card.money])
    return reused(PlaceBid, player)


def check_bid(state: State, action: PlaceBid) -> Violation | None:
    hand, cards = state.hands[action.player], action.cards
    for value in dict.fromkeys(cards):
        if value not in MONEY_CARD:
            return refusals.NOT_MONEY("B5", value=value)
        needed, have = cards.count(value), bisect_right(hand, value) - bisect_left(hand, value)
        if have < needed:
            return refusals.CARD_NOT_IN_HAND("B5", card=MONEY_CARD[value], needed=needed, have=have)
    return None


def place_bid(draft: Draft, action: PlaceBid) -> None:
    bidding = _bidding(draft)
    draft.sealed = replaced(draft.sealed, action.player, action.cards)
    draft.events.append(events.BidSealed(action.player, action.cards))
    if waiting := without(bidding.waiting, action.player):
        draft.phase = reused(Bidding, bidding.bidders, waiting, bidding.ties)
        return

    anyone_added = any(draft.sealed)
    totals = _show_bids(draft, bidding.bidders)
    top = max(totals.values())
    leaders = tuple([seat for seat, total in totals.items() if total == top])
    if not anyone_added:
        _end_auction(draft, None)
    elif len(leaders) == 1:
        _end_auction(draft, leaders[0])
    else:
        draft.events.append(events.BidsTied(leaders, top))
        draft.phase = Bidding(leaders, leaders, bidding.ties + 1)


def _show_bids(draft: Draft, bidders: tuple[int, ...]) -> dict[int, int]:
    """Move the sealed cards from the hands to the table, and give each bidder's total."""
    hands, shown, totals = list(draft.hands), list(draft.shown), {}
    for seat in bidders:
        cards = draft.sealed[seat] or ()
        if cards:
            hands[seat] = removed(hands[seat], cards)
            shown[seat] = tuple(sorted(shown[seat] + cards, reverse=True))
        totals[seat] = sum(shown[seat])
        draft.events.append(events.BidShown(seat, cards, totals[seat]))
    draft.hands, draft.shown = tuple(hands), tuple(shown)
    draft.sealed = (None,) * draft.players
    return totals


def _end_auction(draft: Draft, winner: int | None) -> None:
    color, draft.on_auction = draft.on_auction, None
    assert color is not None
    if winner is None:
        draft.under_pile += (color,)
        draft.events.append(events.PropertyPutUnder(color))
    else:
        draft.events.append(events.AuctionWon(winner, color, sum(draft.shown[winner])))
        change_set(draft, winner, color, properties=1)
    _clear_shown_cards(draft, winner)
    rounds.end_round(draft)


def _clear_shown_cards(draft: Draft, winner: int | None) -> None:
    for seat, cards in enumerate(draft.shown):
        if not cards:
            continue
        if draft.rules.losers_keep_bids and seat != winner:
            draft.hands = replaced(draft.hands, seat, added(draft.hands[seat], money_cards(cards)))
            draft.events.append(events.BidReturned(seat, cards))
        else:
            draft.discards = added(draft.discards, money_cards(cards))
            draft.events.append(events.BidDiscarded(seat, cards))
    draft.shown = ((),) * draft.players
