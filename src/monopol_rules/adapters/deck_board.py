"""The encoding of deck-board Monopol."""

from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import product
from operator import itemgetter
from typing import Any, Final, TypeAlias

from monopol_rules import deck_board as game
from monopol_rules.adapters.base import Encoding, Ids
from monopol_rules.adapters.observations import (
    Part,
    Seats,
    among,
    at_most,
    each_seat,
    house_rule,
    members,
    of_phase,
    one_hot,
    one_of,
    part,
    seat_part,
)
from monopol_rules.core.immutable import by_identity
from monopol_rules.deck_board import Lot
from monopol_rules.deck_board.board import CERTIFICATES, JOKERS, LOTS, PAIRS, RANKS, SQUARES
from monopol_rules.deck_board.holdings import price

# Ids 0 to 48 raise the high bid by 1 to 49 coins. With the usual target of 50 that is every bid.
MAX_RAISE: Final = 49

_PHASES: Final = (
    game.AwaitingRoll,
    game.Buying,
    game.Auction,
    game.ChoosingTopTax,
    game.BuyingInsurance,
    game.Fire,
    game.InDebt,
    game.Building,
    game.GameOver,
)
_SPADES: Final = tuple(spade for spade, _ in PAIRS.values())

_MOST_PLAYERS: Final = game.player_counts[-1]
_NOTHING: Final = game.Bundle()
_Table: TypeAlias = game.State | game.View

# What an agent can offer for the twin of its lot, or ask for its own.
_OFFER_PRICES: Final = (2, 3, 5, 8)

# Upper bounds under the usual rules. They divide an observation's counts, so they never change.
_MOST_DEBT: Final = 30  # The highest tax, on all 90 houses.
_MOST_OVERSHOOT: Final = 20  # Past the target: one turn's income, with rent or birthday gifts.


class DeckBoardEncoding(Encoding):
    rules: game.Rules

    def _name_first_ids(self) -> Iterable[str]:
        yield from (f"raise by {coins}" for coins in range(1, MAX_RAISE + 1))

    def _fixed_actions(self, seat: int) -> Iterator[tuple[game.Action, str]]:
        yield game.PassAuction(seat), "pass"
        yield game.Roll(seat), "roll"
        yield game.EndTurn(seat), "end turn"
        yield game.BuyLot(seat), "buy lot"
        yield game.DeclineLot(seat), "decline lot"
        yield game.BuyInsurance(seat), "buy insurance"
        yield game.DeclineInsurance(seat), "decline insurance"
        yield game.PayDeductible(seat), "pay deductible"
        yield game.LetBurn(seat), "let burn"
        yield game.DeclareBankruptcy(seat), "go bankrupt"
        yield game.SellInsurance(seat), "sell insurance"
        ranks = [rank for rank in RANKS if game.house_limit(rank)]
        for rank in ranks:
            yield game.Build(seat, rank), f"build on {rank}"
        for rank in ranks:
            yield game.SellHouses(seat, rank), f"sell houses on {rank}"
        for lot in Lot:
            yield game.SellLot(seat, lot), f"sell {lot.name.lower().replace('_', ' ')}"
        for step in range(1, self.players):
            yield game.PayTopTax(seat, (seat + step) % self.players), f"top tax to +{step}"

    def _name_offers(self) -> Iterable[str]:
        for rank, deal, coins in product(RANKS, ("buy", "sell"), _OFFER_PRICES):
            yield f"offer to {deal} a {rank} for {coins}"

    def _offers(self, table: _Table, seat: int) -> Iterator[tuple[int, game.OfferTrade]]:
        """To unite a pair that is split with another seat, when building or in debt."""
        if isinstance(table.phase, game.Building | game.InDebt):
            for row, pair in enumerate(PAIRS.values()):
                own, twin = pair if table.owners[pair[0]] == seat else pair[::-1]
                other = table.owners[twin]
                if table.owners[own] == seat and other not in (None, seat):
                    offers = _offers_over(own, seat, other)
                    yield from enumerate(offers, row * len(offers))

    def _answer_ids(self, table: _Table, seat: int, draft: Ids) -> list[int]:
        answers = game.legal_actions(table, seat)
        ids = set(map(self._id_of, game.anytime_actions(table, seat)))
        if isinstance(table.phase, game.Auction):
            # The answers are a pass and each raise from 1 up, and house rules make them many.
            ids.add(self._id_of(answers[0]))
            ids.update(range(min(len(answers) - 1, MAX_RAISE)))
        else:
            ids.update(map(self._id_of, answers))
        return sorted(ids)

    def _decode(self, table: _Table, seat: int, ids: Ids) -> Any:
        (id_,) = ids
        if id_ < MAX_RAISE:
            return game.RaiseBid(seat, _high_bid(table) + id_ + 1)
        return super()._decode(table, seat, ids)

    def _encode(self, state: game.State, action: game.Action) -> Ids | None:
        if isinstance(action, game.RaiseBid):
            by = action.coins - _high_bid(state)
            return (by - 1,) if by <= MAX_RAISE else None
        return super()._encode(state, action)

    def _chance_actions(self) -> dict[Any, str]:
        return {game.Dice(a, b): f"dice {a} {b}" for a, b in product(range(1, 7), repeat=2)}

    def _most_turns(self) -> int:
        assert self.rules.round_limit is not None
        return self.rules.round_limit * self.players

    def _money_supply(self) -> int:
        """All that the bank can give away. A sale never pays more than the thing cost."""
        windfall = max(effect.coins for effect in game.joker_table(self.rules).values())
        income = len(JOKERS) * self.rules.pass_bonus + windfall
        return self.players * self.rules.starting_coins + income * self._most_turns()

    def _most_coins(self) -> int:
        """Agents never go on with more. A gift or an edit can give more, and is shown as this."""
        if self.rules.target_fortune is not None:
            return self.rules.target_fortune + _MOST_OVERSHOOT
        # At cost, a lot that was won for 1 coin counts as its price.
        bargains = sum(price(self.rules, lot) - 1 for lot in LOTS)
        return self._money_supply() + max(len(LOTS), bargains)

    def _longest_game(self) -> tuple[int, int]:
        turns, others = self._most_turns(), self.players - 1
        # A turn has a roll, a question, an end, the passes and one raise, and brings one thing
        # that can be sold. Every further raise, and every build with its sale, loses a coin.
        steps = turns * (5 + others) + 2 * self._money_supply()
        steps += turns * self.players * 2 * self._most_offers * self.trades
        return steps + others, 2 * turns  # The others can each go bankrupt once.

    def _parts(self) -> Iterable[Part]:
        rules, n = self.rules, self.players
        assert rules.round_limit is not None
        rich, most_debt = self._most_coins(), max(_MOST_DEBT, rules.lone_rent)
        houses = list(map(game.house_limit, RANKS))
        seat, lots = (n,), (len(LOTS),)
        return (
            part("phase", (len(_PHASES),), 1, "phase.__class__", one_of(_PHASES)),
            seat_part("turn", seat, 1, "turn", one_hot),
            seat_part("to_act", seat, 1, "to_act", members),
            seat_part("first", seat, 1, "first", one_hot),
            each_seat("coins", seat, rich, "coins", at_most(rich)),
            each_seat("fortunes", seat, rich, "fortunes", at_most(rich)),
            each_seat("insurance", seat, CERTIFICATES, "insurance"),
            each_seat("bankrupt", seat, 1, "bankrupt", at_most(1)),
            each_seat("positions", (n, SQUARES), 1, "positions", one_of(range(SQUARES))),
            each_seat("owners", (n, len(LOTS)), 1, _lots, among(LOTS)),
            part("houses", (len(RANKS),), houses, "houses", itemgetter(*_SPADES)),
            part("lot", lots, 1, of_phase("lot"), one_of(LOTS)),
            seat_part("bidders", seat, 1, of_phase("bidders", ()), members),
            seat_part("leader", seat, 1, of_phase("leader"), one_hot),
            part("high_bid", (1,), rich, of_phase("high", 0), at_most(rich)),
            seat_part("debts", seat, most_debt, "debts", partial(_owed, most_debt)),
            seat_part("creditor", seat, 1, "debts", _creditor),
            part("round", (1,), rules.round_limit, "round"),
        )

    def _added_parts(self) -> Iterable[Part]:
        rules, rich = self.rules, self._most_coins()
        sums = game.joker_table(rules)
        return (
            part("offer_coins", (2,), rich, "offer", partial(_offered_coins, rich)),
            part("offer_insurance", (2,), CERTIFICATES, "offer", partial(_sides, "insurance")),
            part("offer_lots", (2, len(LOTS)), 1, "offer", _offered_lots),
            house_rule("lot_prices", [price(rules, spade) for spade in _SPADES], rich),
            house_rule("pass_bonus", [rules.pass_bonus], rich),
            house_rule("lone_rent", [rules.lone_rent], rich),
            house_rule("auctions", [rules.auctions], 1),
            house_rule("joker_counts_as", list(map(rules.joker_counts_as.get, sums, sums)), 12),
        )


@cache
def _offers_over(own: Lot, seat: int, other: int) -> tuple[game.OfferTrade, ...]:
    prices = [game.Bundle(coins) for coins in _OFFER_PRICES]
    deals = [(coins, game.Bundle(lots=[own.twin])) for coins in prices]
    deals += [(game.Bundle(lots=[own]), coins) for coins in prices]
    return tuple(game.OfferTrade(seat, other, give=give, take=take) for give, take in deals)


def _sides(goods: str, offer: game.OfferTrade | None) -> list[Any]:
    """What the open offer gives, and what it takes."""
    sides = (offer.give, offer.take) if offer else (_NOTHING, _NOTHING)
    return [getattr(side, goods) for side in sides]


def _offered_coins(most: int, offer: game.OfferTrade | None) -> list[int]:
    return [min(coins, most) for coins in _sides("coins", offer)]


def _offered_lots(offer: game.OfferTrade | None) -> list[int]:
    return [count for lots in _sides("lots", offer) for count in members(lots, LOTS)]


def _high_bid(table: _Table) -> int:
    return table.phase.high if isinstance(table.phase, game.Auction) else 0


@by_identity
def _lots_by_seat(owners: tuple[int | None, ...]) -> list[tuple[int, ...]]:
    by_seat: list[tuple[int, ...]] = [()] * _MOST_PLAYERS
    for lot, owner in enumerate(owners):
        if owner is not None:
            by_seat[owner] += (lot,)
    return by_seat


def _lots(view: game.View, draft: Ids) -> list[tuple[int, ...]]:
    return _lots_by_seat(view.owners)[: view.players]


def _owed(most: int, debts: tuple[game.Debt, ...], seats: Seats) -> list[int]:
    return [min(sum(debt.coins for debt in debts if debt.debtor == seat), most) for seat in seats]


def _creditor(debts: tuple[game.Debt, ...], seats: Seats) -> list[int]:
    return one_hot(debts[0].creditor if debts else None, seats)
