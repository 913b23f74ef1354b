"""Giving up (B15)."""

from monopol_rules.bid import action_cards, auction, dealing, events
from monopol_rules.bid.cards import WILD, added, money_cards
from monopol_rules.bid.phases import Bidding, CardsDue, NopeWindow
from monopol_rules.bid.sets import open_sets, tradable
from monopol_rules.bid.state import Draft, Table, check_in_game, in_game
from monopol_rules.core import offers
from monopol_rules.core.common import Resign, Resigned
from monopol_rules.core.definition import end_game
from monopol_rules.core.errors import Violation
from monopol_rules.core.immutable import replaced
from monopol_rules.core.outcome import Ending


def check_resign(table: Table, action: Resign) -> Violation | None:
    return check_in_game(table, action.player)


def resign(draft: Draft, action: Resign) -> None:
    player = action.player
    draft.tell(Resigned, player)
    offers.lapse(draft)
    _discard_cards(draft, player)
    _give_up_open_sets(draft, player)
    draft.resigned = replaced(draft.resigned, player, True)
    if len(left := in_game(draft)) == 1:
        end_game(draft, left, Ending.LAST_STANDING)
    elif isinstance(draft.phase, NopeWindow):
        action_cards.go_on_without(draft, player)
    elif isinstance(draft.phase, Bidding):
        auction.go_on_without(draft, player)
    elif isinstance(draft.phase, CardsDue):
        dealing.go_on_without(draft, player)


def _discard_cards(draft: Draft, player: int) -> None:
    """Discard the hand, which includes any sealed bid, and the bid that they have shown."""
    hand, shown = draft.hands[player], draft.shown[player]
    if hand:
        draft.tell(events.HandDiscarded, player, hand)
    if shown:
        draft.tell(events.BidDiscarded, player, shown)
    draft.discards = added(draft.discards, (*hand, *money_cards(shown)))
    draft.hands = replaced(draft.hands, player, ())
    draft.shown = replaced(draft.shown, player, ())
    draft.sealed = replaced(draft.sealed, player, None)


def _give_up_open_sets(draft: Draft, player: int) -> None:
    for group in open_sets(draft, player):
        if group.wilds:
            draft.tell(events.WildsDiscarded, player, group.color, group.wilds)
            draft.discards = added(draft.discards, (WILD,) * group.wilds)
    if properties := tradable(draft, player):  # These are in the order of `Color`.
        draft.tell(events.PropertiesReturned, player, properties)
        draft.under_pile += properties
    locked = tuple([group for group in draft.sets[player] if group.complete])
    draft.sets = replaced(draft.sets, player, locked)
