"""Puts the rulebook's chapters together as an engine, and defines the public queries."""

from collections.abc import Callable, Mapping, Sequence

from monopol_rules.core.common import CallTime, Resign
from monopol_rules.core.definition import Chance, Definition, Menus, Move, Question, Timing, Trading
from monopol_rules.core.errors import InvalidArgument
from monopol_rules.core.game import Game
from monopol_rules.core.immutable import by_seat, reused
from monopol_rules.core.values import brief, read_player
from monopol_rules.deck_board import actions as do
from monopol_rules.deck_board import (
    auction,
    board,
    building,
    debt,
    holdings,
    invariants,
    joker,
    menus,
    movement,
    phases,
    resigning,
    secrets,
    selling,
    trading,
    turns,
)
from monopol_rules.deck_board.actions import Action
from monopol_rules.deck_board.board import Lot
from monopol_rules.deck_board.events import Event, TradeOffered
from monopol_rules.deck_board.joker import JokerEffect
from monopol_rules.deck_board.options import Rules
from monopol_rules.deck_board.state import Draft, State, Table, View


def _in_turn(table: Table) -> tuple[int, ...]:
    return (table.turn,)


def _always(kind: Callable[[int], Action]) -> Callable[[Table, int], Action]:
    return lambda table, player: reused(kind, player)


def _either(*kinds: Callable[[int], Action]) -> Callable[[Table, int], Sequence[Action]]:
    return lambda table, player: [reused(kind, player) for kind in kinds]


_ONLY_ROLL = by_seat(lambda seat: (reused(do.Roll, seat),))
_DICE: Chance[State, Action] = Chance(
    movement.dice_outcomes, movement.draw_dice, movement.throw_dice
)

_MOVES = (
    Move(do.Roll, "D3", movement.roll, None, (phases.AwaitingRoll,)),
    Move(
        do.Dice,
        "D3",
        movement.use_dice,
        movement.check_dice,
        (phases.RollingToMove, phases.RollingOnJoker),
        Timing.CHANCE,
    ),
    Move(do.BuyLot, "D5", auction.buy, auction.check_buy, (phases.Buying,)),
    Move(do.DeclineLot, "D5", auction.decline, None, (phases.Buying,)),
    Move(do.RaiseBid, "D6", auction.raise_bid, auction.check_raise, (phases.Auction,)),
    Move(do.PassAuction, "D6", auction.pass_auction, None, (phases.Auction,)),
    Move(do.PayTopTax, "D8", joker.pay_top_tax, joker.check_top_tax, (phases.ChoosingTopTax,)),
    Move(
        do.BuyInsurance,
        "D8",
        joker.buy_insurance,
        joker.check_buy_insurance,
        (phases.BuyingInsurance,),
    ),
    Move(do.DeclineInsurance, "D8", joker.decline_insurance, None, (phases.BuyingInsurance,)),
    Move(do.PayDeductible, "D8", joker.pay_deductible, joker.check_deductible, (phases.Fire,)),
    Move(do.LetBurn, "D8", joker.let_burn, None, (phases.Fire,)),
    Move(do.Build, "D9", building.build, building.check_build, (phases.Building,)),
    Move(do.EndTurn, "D9", turns.end_turn, None, (phases.Building,)),
    Move(do.SellHouses, "D10", selling.sell_houses, selling.check_sale, timing=Timing.UNASKED),
    Move(do.SellLot, "D10", selling.sell_lot, selling.check_sale, timing=Timing.UNASKED),
    Move(
        do.SellInsurance, "D10", selling.sell_insurance, selling.check_sale, timing=Timing.UNASKED
    ),
    Move(do.DeclareBankruptcy, "D13", debt.go_bankrupt, debt.check_bankruptcy, (phases.InDebt,)),
    Move(Resign, "D16", resigning.resign, resigning.check_resign, timing=Timing.ANY_MOMENT),
    Move(CallTime, "D15", turns.call_time, timing=Timing.CLOCK),
)

_QUESTIONS: dict[type, Question[State | View, Action]] = {
    phases.AwaitingRoll: Question(
        _in_turn, lambda table, player: _ONLY_ROLL[player], _always(do.Roll)
    ),
    phases.Buying: Question(
        _in_turn,
        auction.buying_answers,
        _always(do.DeclineLot),
        buttons=_either(do.BuyLot, do.DeclineLot),
    ),
    phases.Auction: Question(
        auction.next_bidder,
        auction.auction_answers,
        _always(do.PassAuction),
        subject=auction.standing_bid,
        buttons=menus.auction_buttons,
        picker=menus.raise_picker,
    ),
    phases.ChoosingTopTax: Question(
        _in_turn,
        joker.top_tax_answers,
        lambda table, player: joker.top_tax_answers(table, player)[0],
    ),
    phases.BuyingInsurance: Question(
        _in_turn,
        joker.insurance_answers,
        _always(do.DeclineInsurance),
        buttons=_either(do.BuyInsurance, do.DeclineInsurance),
    ),
    phases.Fire: Question(
        _in_turn,
        joker.fire_answers,
        # Paying keeps the position as it is, so it is the passive answer to a fire.
        lambda table, player: joker.fire_answers(table, player)[0],
        buttons=_either(do.PayDeductible, do.LetBurn),
    ),
    phases.InDebt: Question(
        debt.first_debtor, debt.debt_answers, debt.default_debt_answer, buttons=menus.debt_buttons
    ),
    phases.Building: Question(
        _in_turn, building.building_answers, _always(do.EndTurn), buttons=menus.building_buttons
    ),
}

GAME: Game[State, View, Rules, Action, Event] = Game(
    Definition(
        name="deck_board",
        players=range(2, 7),
        state_type=State,
        draft_type=Draft,
        view_type=View,
        rules_type=Rules,
        action_type=Action,
        event_type=Event,
        phase_type=phases.Phase,
        shorthand_types=(Rules, do.Bundle),
        moves=_MOVES,
        questions=_QUESTIONS,
        chances={phases.RollingToMove: _DICE, phases.RollingOnJoker: _DICE},
        trading=Trading(
            offer_type=do.OfferTrade,
            counter_type=do.CounterOffer,
            offered_event=TradeOffered,
            clause="D11",
            counter_clause="D17",
            pause_clause="D12",
            check_terms=trading.check_terms,
            exchange=trading.exchange,
        ),
        menus=Menus(
            picker_type=menus.RaisePicker,
            form_type=menus.OfferForm,
            trade=menus.trade,
            judge_only_answer=menus.judge_only_answer,
            unasked=menus.unasked,
            cost=menus.cost,
        ),
        unasked=selling.sales,
        in_game=holdings.in_game,
        set_up=turns.set_up,
        begin=turns.begin,
        settle=turns.settle,
        view=secrets.view_of,
        redact=secrets.redact,
        sample=secrets.sample,
        validate=invariants.validate,
    )
)


def placings(table: State | View) -> tuple[turns.Placing, ...]:
    """A `Placing` for every seat, best first. Those who are out come last.

    A game that was won by fortune is ranked by fortune (D14). Any other is ranked as when time is
    called: by coins, and then by fortune (D15). In a finished game, place 1 is the winners.
    """
    return turns.placings(GAME.read_table(table))


def rent(table: State | View, lot: Lot) -> int:
    """What a visitor pays on `lot` (D7). It is 0 on a free lot."""
    return holdings.rent(GAME.read_table(table), _read_lot(lot))


def price(table: State | View, lot: Lot) -> int:
    """What the bank asks for `lot` under the rules in force (D5)."""
    return holdings.price(GAME.read_table(table).rules, _read_lot(lot))


def resale_value(table: State | View, seat: int) -> int:
    """`seat`'s coins, plus what the bank would pay for everything else that they own (D13)."""
    return holdings.resale_value(table, read_player(GAME.read_table(table).players, seat))


def house_limit(rank: int) -> int:
    """The most houses that one lot of `rank` holds (D9)."""
    return Lot.pair(rank)[0].max_houses


def joker_table(rules: Rules) -> Mapping[int, JokerEffect]:
    """The effect of each sum of the dice, from 2 to 12, on a joker under `rules` (D8)."""
    return joker.effects(GAME.read_rules(rules))


def _read_lot(value: object) -> Lot:
    if (lot := board.as_lot(value)) is None:
        raise InvalidArgument(f"lot must be a Lot, not {brief(value)}")
    return lot
