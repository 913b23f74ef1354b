"""Puts the rulebook's chapters together as an engine, and defines the public queries."""

from operator import attrgetter

from monopol_rules.bid import (
    action_cards,
    auction,
    dealing,
    invariants,
    menus,
    resigning,
    rounds,
    secrets,
    sets,
    settling,
    trading,
)
from monopol_rules.bid import actions as do
from monopol_rules.bid.action_cards import check_play, play_card
from monopol_rules.bid.actions import Action
from monopol_rules.bid.events import Event, TradeOffered
from monopol_rules.bid.options import Rules
from monopol_rules.bid.phases import (
    Bidding,
    Dealing,
    Drawing,
    HostTurn,
    NopeWindow,
    Phase,
    Redealing,
    TurningProperty,
)
from monopol_rules.bid.state import Draft, State, View, in_game
from monopol_rules.core.common import CallTime, Resign
from monopol_rules.core.definition import Chance, Definition, Menus, Move, Question, Timing, Trading
from monopol_rules.core.game import Game
from monopol_rules.core.immutable import reused
from monopol_rules.core.values import read_player

_CARD: Chance[State, Action] = Chance(
    dealing.card_outcomes, dealing.draw_card, dealing.deal_all_due
)
_PROPERTY: Chance[State, Action] = Chance(
    auction.property_outcomes, auction.draw_property, auction.turn_any_property
)

_MOVES = (
    Move(
        do.DealCard,
        "B3",
        dealing.deal_card,
        dealing.check_deal,
        (Dealing, Redealing, Drawing),
        Timing.CHANCE,
    ),
    Move(do.PlayDrawTwo, "B4", play_card, check_play, (HostTurn,)),
    Move(do.PlayWild, "B4", play_card, check_play, (HostTurn,)),
    Move(do.StealProperty, "B4", play_card, check_play, (HostTurn,)),
    Move(do.StealWild, "B4", play_card, check_play, (HostTurn,)),
    Move(do.StartAuction, "B4", auction.start_auction, None, (HostTurn,)),
    Move(
        do.TurnProperty,
        "B5",
        auction.turn_property,
        auction.check_turn_property,
        (TurningProperty,),
        Timing.CHANCE,
    ),
    Move(do.PlaceBid, "B5", auction.place_bid, auction.check_bid, (Bidding,)),
    Move(do.PlayNope, "B10", action_cards.play_nope, action_cards.check_holds_card, (NopeWindow,)),
    Move(do.Allow, "B10", action_cards.allow, None, (NopeWindow,)),
    Move(Resign, "B15", resigning.resign, resigning.check_resign, timing=Timing.ANY_MOMENT),
    Move(CallTime, "B14", rounds.call_time, timing=Timing.CLOCK),
)

_QUESTIONS: dict[type, Question[State | View, Action]] = {
    HostTurn: Question(
        asked=lambda table: (table.host,),
        answers=action_cards.host_answers,
        default=settling.default_for_host,
    ),
    NopeWindow: Question(
        asked=attrgetter("phase.waiting"),
        answers=action_cards.window_answers,
        default=lambda table, player: reused(do.Allow, player),
        subject=action_cards.pending_cards,
        buttons=lambda table, player: action_cards.ALLOW_OR_NOPE[player],
    ),
    Bidding: Question(
        asked=attrgetter("phase.waiting"),
        answers=auction.bid_answers,
        default=auction.default_bid,
        subject=auction.ties_so_far,
        buttons=menus.bid_buttons,
        picker=menus.bid_picker,
    ),
}

GAME: Game[State, View, Rules, Action, Event] = Game(
    Definition(
        name="bid",
        players=range(2, 6),
        state_type=State,
        draft_type=Draft,
        view_type=View,
        rules_type=Rules,
        action_type=Action,
        event_type=Event,
        phase_type=Phase,
        shorthand_types=(Rules,),
        moves=_MOVES,
        questions=_QUESTIONS,
        chances={Dealing: _CARD, Redealing: _CARD, Drawing: _CARD, TurningProperty: _PROPERTY},
        trading=Trading(
            offer_type=do.OfferTrade,
            counter_type=do.CounterOffer,
            offered_event=TradeOffered,
            clause="B12",
            counter_clause="B16",
            pause_clause="B12",
            check_terms=trading.check_terms,
            exchange=trading.exchange,
        ),
        menus=Menus(
            picker_type=menus.BidPicker,
            form_type=menus.OfferForm,
            trade=menus.trade,
            judge_only_answer=menus.judge_only_answer,
        ),
        unasked=lambda table, player: (),
        in_game=in_game,
        settle=settling.settle,
        set_up=dealing.set_up,
        begin=dealing.deal_hands,
        view=secrets.view_of,
        redact=secrets.redact,
        sample=secrets.sample,
        validate=invariants.validate,
        validate_counts=invariants.validate_counts,
    )
)


def placings(table: State | View) -> tuple[rounds.Placing, ...]:
    """A `Placing` for every seat, best first. Those who have resigned come last.

    Seats are ranked by complete sets, and then by real properties (B14). All who have enough sets
    to win share first place (B13). In a finished game, place 1 is the winners.
    """
    return rounds.placings(GAME.read_table(table))


def complete_sets(table: State | View, seat: int) -> int:
    """How many complete sets `seat` has (B11). A resigned seat keeps its sets, but cannot win."""
    return sets.complete_sets(table, read_player(GAME.read_table(table).players, seat))


def bid_totals(table: State | View) -> tuple[int, ...]:
    """Each seat's total of shown bids in this auction (B6). Sealed bids do not count."""
    return auction.bid_totals(GAME.read_table(table))
