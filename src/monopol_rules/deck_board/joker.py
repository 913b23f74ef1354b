"""The roll on a joker, and the three questions that it can raise (D8)."""

from collections.abc import Mapping, Sequence
from typing import Final

import attrs

from monopol_rules.core.errors import Violation
from monopol_rules.core.immutable import FrozenDict, reused
from monopol_rules.core.refusals import NO_SUCH_SEAT
from monopol_rules.deck_board import holdings, refusals
from monopol_rules.deck_board.actions import (
    Action,
    BuyInsurance,
    DeclineInsurance,
    Dice,
    LetBurn,
    PayDeductible,
    PayTopTax,
)
from monopol_rules.deck_board.board import (
    BIRTHDAY_GIFT,
    CERTIFICATES,
    DEDUCTIBLE,
    INSURANCE_PRICE,
    TOP_TAX,
)
from monopol_rules.deck_board.debt import owe
from monopol_rules.deck_board.events import (
    HousesBurnt,
    InsuranceDeclined,
    JokerResult,
    JokerRolled,
    Reason,
)
from monopol_rules.deck_board.holdings import BANK, house_count, opponents, pay
from monopol_rules.deck_board.options import Rules
from monopol_rules.deck_board.phases import BUILDING, BuyingInsurance, ChoosingTopTax, Fire
from monopol_rules.deck_board.state import Draft, Table


@attrs.frozen
class JokerEffect:
    """What one sum of the dice does on a joker (D8).

    `coins` is the amount involved: the windfall, the top tax, each guest's gift, the price of
    insurance or the deductible. Property tax is `coins` for each group of `houses` houses. For the
    other results, `houses` is 0.
    """

    result: JokerResult
    coins: int
    houses: int = 0


_EFFECTS: Final = FrozenDict(
    {
        2: JokerEffect(JokerResult.PROPERTY_TAX, 1, houses=3),
        3: JokerEffect(JokerResult.PROPERTY_TAX, 1, houses=4),
        4: JokerEffect(JokerResult.PROPERTY_TAX, 1, houses=5),
        5: JokerEffect(JokerResult.TOP_TAX, TOP_TAX),
        6: JokerEffect(JokerResult.BUSINESS_SUPPORT, 1),
        7: JokerEffect(JokerResult.BONUS, 2),
        8: JokerEffect(JokerResult.TAX_REFUND, 3),
        9: JokerEffect(JokerResult.UNCLE_IN_AMERICA, 4),
        10: JokerEffect(JokerResult.BIRTHDAY, BIRTHDAY_GIFT),
        11: JokerEffect(JokerResult.INSURANCE, INSURANCE_PRICE),
        12: JokerEffect(JokerResult.FIRE, DEDUCTIBLE),
    }
)


def effects(rules: Rules) -> Mapping[int, JokerEffect]:
    """The effect of each sum. `joker_counts_as` replaces a sum once, and does not chain."""
    counts_as = rules.joker_counts_as
    if not counts_as:
        return _EFFECTS
    return FrozenDict({total: _EFFECTS[counts_as.get(total, total)] for total in _EFFECTS})


def resolve(draft: Draft, dice: Dice) -> None:
    player = draft.turn
    effect = effects(draft.rules)[dice.first + dice.second]
    draft.tell(JokerRolled, player, dice.first, dice.second, effect.result)
    draft.phase = BUILDING
    match effect.result:
        case JokerResult.PROPERTY_TAX:
            tax = house_count(draft, player) // effect.houses * effect.coins
            owe(draft, player, BANK, tax, Reason.PROPERTY_TAX)
        case JokerResult.TOP_TAX:
            poorest = poorest_opponents(draft, player)
            if len(poorest) > 1:
                draft.phase = ChoosingTopTax()
            else:
                owe(draft, player, poorest[0], effect.coins, Reason.TOP_TAX)
        case JokerResult.BIRTHDAY:
            for guest in opponents(draft, player):
                owe(draft, guest, player, effect.coins, Reason.BIRTHDAY)
        case JokerResult.INSURANCE:
            draft.phase = BuyingInsurance()
        case JokerResult.FIRE:
            if draft.insurance[player] and house_count(draft, player):
                draft.phase = Fire()
            else:
                _burn(draft, player)
        case windfall:
            pay(draft, BANK, player, effect.coins, Reason[windfall.name])


def poorest_opponents(table: Table, player: int) -> list[int]:
    """Clockwise from `player`'s left."""
    others = opponents(table, player)
    fewest = min(table.coins[seat] for seat in others)
    return [seat for seat in others if table.coins[seat] == fewest]


def check_top_tax(table: Table, action: PayTopTax) -> Violation | None:
    if not 0 <= action.to < table.players:
        return NO_SUCH_SEAT(seat=action.to, players=table.players)
    if action.to not in poorest_opponents(table, action.player):
        return refusals.NOT_POOREST("D8", seat=action.to)
    return None


def pay_top_tax(draft: Draft, action: PayTopTax) -> None:
    draft.phase = BUILDING
    owe(draft, action.player, action.to, TOP_TAX, Reason.TOP_TAX)


def top_tax_answers(table: Table, player: int) -> Sequence[Action]:
    return tuple(reused(PayTopTax, player, seat) for seat in poorest_opponents(table, player))


def check_buy_insurance(table: Table, action: BuyInsurance) -> Violation | None:
    if sum(table.insurance) >= CERTIFICATES:
        return refusals.INSURANCE_SOLD_OUT("D8", limit=CERTIFICATES)
    return holdings.check_coins(table, action.player, INSURANCE_PRICE, "D8")


def buy_insurance(draft: Draft, action: BuyInsurance) -> None:
    pay(draft, action.player, BANK, INSURANCE_PRICE, Reason.INSURANCE)
    holdings.transfer_insurance(draft, BANK, action.player, 1, Reason.INSURANCE)
    draft.phase = BUILDING


def decline_insurance(draft: Draft, action: DeclineInsurance) -> None:
    draft.tell(InsuranceDeclined, action.player)
    draft.phase = BUILDING


def insurance_answers(table: Table, player: int) -> Sequence[Action]:
    buy, decline = reused(BuyInsurance, player), reused(DeclineInsurance, player)
    return (decline,) if check_buy_insurance(table, buy) else (buy, decline)


def check_deductible(table: Table, action: PayDeductible) -> Violation | None:
    return holdings.check_insurance(table, action.player, 1, "D8") or holdings.check_coins(
        table, action.player, DEDUCTIBLE, "D8"
    )


def pay_deductible(draft: Draft, action: PayDeductible) -> None:
    pay(draft, action.player, BANK, DEDUCTIBLE, Reason.DEDUCTIBLE)
    draft.phase = BUILDING


def let_burn(draft: Draft, action: LetBurn) -> None:
    _burn(draft, action.player)
    draft.phase = BUILDING


def fire_answers(table: Table, player: int) -> Sequence[Action]:
    save, burn = reused(PayDeductible, player), reused(LetBurn, player)
    return (burn,) if check_deductible(table, save) else (save, burn)


def _burn(draft: Draft, player: int) -> None:
    for rank in holdings.whole_pairs(draft.owners, player):
        if each := holdings.houses_on_pair(draft, rank):
            holdings.add_houses(draft, rank, -each)
            draft.tell(HousesBurnt, player, rank, each)
