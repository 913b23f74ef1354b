"""What is true of every state that the rules allow."""

from monopol_rules.core.invariants import (
    GAME_WOULD_BE_OVER,
    OUT_BUT_HOLDING,
    require,
    require_number,
    require_numbers,
    require_row,
    require_seats,
    require_tuple_of,
)
from monopol_rules.core.outcome import Ending, Outcome
from monopol_rules.core.refusals import Refusal
from monopol_rules.deck_board import holdings, phases, turns
from monopol_rules.deck_board.board import CERTIFICATES, HOUSE_LIMITS, JOKERS, PAIRS, SQUARES, Lot
from monopol_rules.deck_board.events import Debt, Reason
from monopol_rules.deck_board.refusals import NOUNS
from monopol_rules.deck_board.state import State

UNEVEN_HOUSES = Refusal("uneven_houses", "{lot} and {twin} must have the same number of houses")
TOO_MANY_HOUSES = Refusal(
    "too_many_houses", "{lot} and {twin} have room for {limit:houses} each", nouns=NOUNS
)
HOUSES_WITHOUT_PAIR = Refusal(
    "houses_without_pair", "{lot} and {twin} can have houses only if one player owns both"
)
TOO_MANY_CERTIFICATES = Refusal(
    "too_many_certificates", "The game has only {limit:certificates}", nouns=NOUNS
)
DEBT_COVERED = Refusal("debt_covered", "The debt would be covered, so it must be paid first")

_JOKER_PHASES = (phases.RollingOnJoker, phases.ChoosingTopTax, phases.BuyingInsurance, phases.Fire)
_OWED_TO_A_PLAYER = (Reason.RENT, Reason.TOP_TAX, Reason.BIRTHDAY)


def validate(state: State) -> None:
    _validate_seats(state)
    _validate_board(state)
    _validate_bankrupts(state)
    _validate_debts(state)
    _validate_phase(state)
    _validate_outcome(state)


def _validate_seats(state: State) -> None:
    players = state.players
    require_number("first", state.first, 0, players - 1)
    require_number("turn", state.turn, 0, players - 1)
    require_numbers("coins", state.coins, players)
    require_numbers("positions", state.positions, players, SQUARES - 1)
    require_numbers("insurance", state.insurance, players)
    if sum(state.insurance) > CERTIFICATES:
        raise TOO_MANY_CERTIFICATES.of_state("D8", limit=CERTIFICATES)
    require_row("bankrupt", state.bankrupt, players)
    require_tuple_of("bankrupt", state.bankrupt, bool)
    if state.dice is not None:
        require_row("dice", state.dice, 2)
        for die in state.dice:
            require_number("a die", die, 1, 6)


def _validate_board(state: State) -> None:
    owners, houses = state.owners, state.houses
    require_row("owners", owners, SQUARES)
    for owner in owners:
        if owner is not None:
            require_number("an owner", owner, 0, state.players - 1)
    require_numbers("houses", houses, SQUARES)
    for square in JOKERS:
        require(owners[square] is None and not houses[square], "a joker has no owner or house (D1)")
    for rank, (spade, heart) in PAIRS.items():
        if houses[spade] != houses[heart]:
            raise UNEVEN_HOUSES.of_state("D9", lot=spade, twin=heart)
        if houses[spade] > (limit := HOUSE_LIMITS[rank]):
            raise TOO_MANY_HOUSES.of_state("D9", lot=spade, twin=heart, limit=limit)
        if houses[spade] and (owners[spade] is None or owners[spade] != owners[heart]):
            raise HOUSES_WITHOUT_PAIR.of_state("D9", lot=spade, twin=heart)


def _validate_bankrupts(state: State) -> None:
    require(not all(state.bankrupt), "at least one player is left (D14)")
    for seat, out in enumerate(state.bankrupt):
        if out and (state.coins[seat] or state.insurance[seat] or seat in state.owners):
            raise OUT_BUT_HOLDING.of_state("D13", seat=seat)
        require(out or not state.resigned[seat], "whoever has resigned counts as bankrupt (D16)")
    finishing_auction = state.resigned[state.turn] and isinstance(state.phase, phases.Auction)
    if state.outcome is None and not finishing_auction:
        require(not state.bankrupt[state.turn], "a bankrupt player has no turn (D13)")


def _validate_debts(state: State) -> None:
    require_tuple_of("debts", state.debts, Debt)
    if state.outcome is None:
        require(
            bool(state.debts) == isinstance(state.phase, phases.InDebt),
            "the phase is InDebt exactly while a debt is open (D13)",
        )
    if not state.debts:
        return
    require_seats("the debtors", tuple(debt.debtor for debt in state.debts), state.players)
    for debt in state.debts:
        require_number("a debt", debt.coins, 1)
        require(not state.bankrupt[debt.debtor], "a bankrupt player owes nothing (D13)")
        if debt.creditor is None:
            require(debt.reason is Reason.PROPERTY_TAX, "the bank is owed only property tax (D8)")
        else:
            require_number("a creditor", debt.creditor, 0, state.players - 1)
            require(debt.creditor != debt.debtor, "nobody owes themselves (D13)")
            require(not state.bankrupt[debt.creditor], "a bankrupt player is owed nothing (D13)")
            require(debt.reason in _OWED_TO_A_PLAYER, "a player is owed rent, top tax or a gift")
        if debt.reason is Reason.BIRTHDAY:
            require(debt.creditor == state.turn, "gifts are owed to the player in turn (D8)")
        else:
            require(
                debt.debtor == state.turn and len(state.debts) == 1,
                "rent or tax is owed by the player in turn, and is then the only debt (D13)",
            )
    first = state.debts[0]
    if state.coins[first.debtor] >= first.coins:
        raise DEBT_COVERED.of_state("D13")


def _validate_phase(state: State) -> None:
    phase, square = state.phase, state.positions[state.turn]
    if isinstance(phase, phases.Buying | phases.Auction):
        require(
            type(phase.lot) is Lot and phase.lot == square and state.owners[square] is None,
            "the lot for sale is the free lot on which the player in turn stands (D5)",
        )
    if isinstance(phase, phases.Auction):
        _validate_auction(state, phase)
    if isinstance(phase, _JOKER_PHASES):
        require(square in JOKERS, "the player in turn must stand on a joker in this phase (D8)")
    if isinstance(phase, phases.Fire):
        require(holdings.house_count(state, state.turn), "a fire needs houses (D8)")


def _validate_auction(state: State, auction: phases.Auction) -> None:
    require(state.rules.auctions, "these rules have no auctions (D5)")
    require_seats("the bidders", auction.bidders, state.players)
    others = holdings.opponents(state, state.turn)
    require(set(auction.bidders) <= set(others), "the bidders are other players who are in (D5)")
    require(
        list(auction.bidders)
        == sorted(auction.bidders, key=lambda seat: (seat - auction.bidders[0]) % state.players),
        "the bidders are asked clockwise (D6)",
    )
    if auction.leader is None:
        require_number("the high bid, with no leader,", auction.high, 0, 0)
    else:
        require(
            type(auction.leader) is int and auction.bidders[1:][-1:] == (auction.leader,),
            "the leader is the last of two or more bidders (D6)",
        )
        require_number("the high bid", auction.high, 1, state.coins[auction.leader])


def _validate_outcome(state: State) -> None:
    expected = turns.outright_win(state)
    if state.outcome is None:
        if expected is not None:
            raise GAME_WOULD_BE_OVER.of_state("D14")
        return
    expected = expected or Outcome(turns.winners_on_time(state), Ending.TIME)
    require(state.outcome == expected, f"the outcome of this position is {expected} (D14, D15)")
