"""What mypy must accept, and what it must refuse. It is checked, never run.

Under `--strict`, a `type: ignore` that is not needed is an error, so each one is an assertion.
"""

from typing import assert_never, assert_type

from monopol_rules import AnyEngine, Engine, Outcome, Violation, bid, deck_board

bid_engine: Engine[bid.State, bid.View, bid.Rules, bid.Action, bid.Event] = bid
deck_board_engine: Engine[
    deck_board.State, deck_board.View, deck_board.Rules, deck_board.Action, deck_board.Event
] = deck_board
both: tuple[AnyEngine, ...] = (bid, deck_board)
mixed_up: Engine[bid.State, bid.View, bid.Rules, bid.Action, bid.Event] = deck_board  # type: ignore[assignment]

state = bid.new_game(3, rules=bid.Rules(deck={bid.Card.NOPE: 0}))
assert_type(bid.apply(state, bid.PlaceBid(0, [5, 2])), bid.State)
assert_type(bid.step(state, bid.CallTime()), tuple[bid.State, tuple[bid.Event, ...]])
assert_type(bid.legal_actions(state, 0)[0], bid.Action)
assert_type(bid.check(state, bid.Allow(1)), Violation | None)
assert_type(bid.view(state, None).hand, tuple[bid.Card, ...])
assert_type(bid.outcome(state), Outcome | None)

bid.apply(state, deck_board.Roll(0))  # type: ignore[arg-type]
bid.apply(state, deck_board.OfferTrade(0, 1))  # type: ignore[arg-type]
deck_board.to_act(state)  # type: ignore[arg-type]
bid.new_game(3, rules=deck_board.Rules())  # type: ignore[arg-type]
bid.PlayWild(0, "red")  # type: ignore[arg-type]
deck_board.Roll("0")  # type: ignore[arg-type]
state.round = 2  # type: ignore[misc]


def first_answer_of(engine: Engine[bid.State, bid.View, bid.Rules, bid.Action, bid.Event]) -> None:
    assert_type(engine.default_action(engine.new_game(2), 0), bid.Action)


def every_phase(phase: bid.Phase) -> tuple[int, ...]:
    match phase:
        case bid.Dealing(due) | bid.Drawing(due):
            return due
        case bid.NopeWindow(waiting=waiting) | bid.Bidding(waiting=waiting):
            return waiting
        case bid.HostTurn() | bid.TurningProperty() | bid.GameOver():
            return ()
        case _:
            assert_never(phase)


def one_phase_forgotten(phase: bid.Phase) -> None:
    match phase:
        case bid.Dealing() | bid.Drawing() | bid.NopeWindow() | bid.Bidding():
            pass
        case bid.HostTurn() | bid.GameOver():
            pass
        case _:
            assert_type(phase, bid.TurningProperty)
            assert_never(phase)  # type: ignore[arg-type]


def narrowed(value: deck_board.Action | deck_board.Event | deck_board.Phase) -> None:
    match value:
        case deck_board.Paid(payer, _, coins):
            assert_type(payer, int | None)
            assert_type(coins, int)
        case deck_board.OfferTrade(give=give):
            assert_type(give, deck_board.Bundle)
        case deck_board.Auction(lot):
            assert_type(lot, deck_board.Lot)
        case _:
            assert_never(value)  # type: ignore[arg-type]
