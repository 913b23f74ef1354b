"""What happens automatically at the start of a host's turn, so that a game cannot get stuck."""

from monopol_rules.bid import action_cards, auction, dealing, rounds
from monopol_rules.bid.actions import Action, StartAuction
from monopol_rules.bid.phases import HostTurn
from monopol_rules.bid.state import Draft, State, Table, in_game
from monopol_rules.core.common import CallTime
from monopol_rules.core.immutable import reused


def settle(draft: Draft, before: State | None) -> None:
    if type(draft.phase) is not HostTurn:
        return
    if draft.resigned[draft.host]:  # B15
        auction.start_auction(draft)
    elif draft.rules.round_limit is None and _is_deadlocked(draft):
        rounds.call_time(draft, CallTime())


def default_for_host(table: Table, host: int) -> Action:
    """Start the auction, unless the host is stuck with a full hand. Then play a card instead."""
    if table.rules.round_limit is None and _is_stuck(table, host):
        return action_cards.host_answers(table, host)[0]
    return reused(StartAuction, host)


def _is_stuck(table: Table, player: int) -> bool:
    """A property is left, but a full hand without money can neither bid for it nor draw."""
    return (
        dealing.hand_is_full(table, player)
        and not auction.money_in_hand(table, player)
        and not rounds.in_overtime(table)
    )


def _is_deadlocked(draft: Draft) -> bool:
    """B14: every player is stuck, and has no action card that they could play as host."""
    return all(
        _is_stuck(draft, seat) and len(action_cards.host_answers(draft, seat)) == 1
        for seat in in_game(draft)
    )
