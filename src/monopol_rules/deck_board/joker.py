"""The roll on a joker, and the three questions that it can raise (D8)."""

from collections.abc import Sequence
from typing import Final

from monopol_rules.core.errors import Violation
from monopol_rules.core.moves import reused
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
from monopol_rules.deck_board.phases import BUILDING, BuyingInsurance, ChoosingTopTax, Fire
from monopol_rules.deck_board.state import Draft, Game, State

_RESULT_OF_SUM: Final = {
    2: JokerResult.PROPERTY_TAX,
    3: JokerResult.PROPERTY_TAX,
    4: JokerResult.PROPERTY_TAX,
    5: JokerResult.TOP_TAX,
    6: JokerResult.BUSINESS_SUPPORT,
    7: JokerResult.BONUS,
    8: JokerResult.TAX_REFUND,
    9: JokerResult.UNCLE_IN_AMERICA,
    10: JokerResult.BIRTHDAY,
    11: JokerResult.INSURANCE,
    12: JokerResult.FIRE,
}
_HOUSES_PER_COIN_OF_TAX: Final = {2: 3, 3: 4, 4: 5}
_WINDFALLS: Final = {
    6: (1, Reason.BUSINESS_SUPPORT),
    7: (2, Reason.BONUS),
    8: (3, Reason.TAX_REFUND),
    9: (4, Reason.UNCLE_IN_AMERICA),
}


def resolve(draft: Draft, dice: Dice) -> None:
    player = draft.turn
    total = dice.first + dice.second
    result = _RESULT_OF_SUM[total]
    draft.tell(JokerRolled, player, dice.first, dice.second, result)
    draft.phase = BUILDING
    match result:
        case JokerResult.PROPERTY_TAX:
            tax = house_count(draft, player) // _HOUSES_PER_COIN_OF_TAX[total]
            owe(draft, player, BANK, tax, Reason.PROPERTY_TAX)
        case JokerResult.TOP_TAX:
            poorest = poorest_opponents(draft, player)
            if len(poorest) > 1:
                draft.phase = ChoosingTopTax()
            else:
                owe(draft, player, poorest[0], TOP_TAX, Reason.TOP_TAX)
        case JokerResult.BIRTHDAY:
            for guest in opponents(draft, player):
                owe(draft, guest, player, BIRTHDAY_GIFT, Reason.BIRTHDAY)
        case JokerResult.INSURANCE:
            draft.phase = BuyingInsurance()
        case JokerResult.FIRE:
            if draft.insurance[player] and house_count(draft, player):
                draft.phase = Fire()
            else:
                _burn(draft, player)
        case _:
            pay(draft, BANK, player, *_WINDFALLS[total])


def poorest_opponents(game: Game, player: int) -> list[int]:
    """Clockwise from `player`'s left."""
    others = opponents(game, player)
    fewest = min(game.coins[seat] for seat in others)
    return [seat for seat in others if game.coins[seat] == fewest]


def check_top_tax(state: State, action: PayTopTax) -> Violation | None:
    if not 0 <= action.to < state.players:
        return NO_SUCH_SEAT(seat=action.to, players=state.players)
    if action.to not in poorest_opponents(state, action.player):
        return refusals.NOT_POOREST("D8", seat=action.to)
    return None


def pay_top_tax(draft: Draft, action: PayTopTax) -> None:
    draft.phase = BUILDING
    owe(draft, action.player, action.to, TOP_TAX, Reason.TOP_TAX)


def top_tax_answers(state: State, player: int) -> Sequence[Action]:
    return tuple(reused(PayTopTax, player, seat) for seat in poorest_opponents(state, player))


def check_buy_insurance(state: State, action: BuyInsurance) -> Violation | None:
    if sum(state.insurance) >= CERTIFICATES:
        return refusals.INSURANCE_SOLD_OUT("D8", limit=CERTIFICATES)
    return holdings.check_coins(state, action.player, INSURANCE_PRICE, "D8")


def buy_insurance(draft: Draft, action: BuyInsurance) -> None:
    pay(draft, action.player, BANK, INSURANCE_PRICE, Reason.INSURANCE)
    holdings.transfer_insurance(draft, BANK, action.player, 1, Reason.INSURANCE)
    draft.phase = BUILDING


def decline_insurance(draft: Draft, action: DeclineInsurance) -> None:
    draft.tell(InsuranceDeclined, action.player)
    draft.phase = BUILDING


def insurance_answers(state: State, player: int) -> Sequence[Action]:
    buy, decline = reused(BuyInsurance, player), reused(DeclineInsurance, player)
    return (decline,) if check_buy_insurance(state, buy) else (buy, decline)


def check_deductible(state: State, action: PayDeductible) -> Violation | None:
    return holdings.check_insurance(state, action.player, 1, "D8") or holdings.check_coins(
        state, action.player, DEDUCTIBLE, "D8"
    )


def pay_deductible(draft: Draft, action: PayDeductible) -> None:
    pay(draft, action.player, BANK, DEDUCTIBLE, Reason.DEDUCTIBLE)
    draft.phase = BUILDING


def let_burn(draft: Draft, action: LetBurn) -> None:
    _burn(draft, action.player)
    draft.phase = BUILDING


def fire_answers(state: State, player: int) -> Sequence[Action]:
    save, burn = reused(PayDeductible, player), reused(LetBurn, player)
    return (burn,) if check_deductible(state, save) else (save, burn)


def _burn(draft: Draft, player: int) -> None:
    for rank in holdings.whole_pairs(draft.owners, player):
        if each := holdings.houses_on_pair(draft, rank):
            holdings.add_houses(draft, rank, -each)
            draft.tell(HousesBurnt, player, rank, each)
