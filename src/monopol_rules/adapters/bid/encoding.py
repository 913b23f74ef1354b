"""The encoding of Monopol Bid."""

from collections.abc import Callable, Iterable, Iterator
from itertools import permutations, product
from typing import Any, Final, TypeAlias

from monopol_rules import bid
from monopol_rules.adapters.base import (
    Encoding,
    Ids,
    Part,
    Reader,
    house_rule,
    members,
    one_hot,
    part,
    picked,
)
from monopol_rules.bid import Card, Color
from monopol_rules.bid.auction import MOST_TIES
from monopol_rules.bid.rounds import overtime_left
from monopol_rules.bid.sets import complete_sets, tradable
from monopol_rules.core.engine import AnyEngine
from monopol_rules.core.errors import InvalidRules
from monopol_rules.core.seats import seats_after
from monopol_rules.core.values import whole

_CARDS: Final = tuple(Card)
_COLORS: Final = tuple(Color)
_MONEY: Final = tuple(card.money for card in Card if card.money)
_PHASES: Final = (bid.HostTurn, bid.NopeWindow, bid.Bidding, bid.GameOver)
_PLAYS: Final = (bid.PlayDrawTwo, bid.PlayWild, bid.StealProperty, bid.StealWild)
_SWAPS: Final = {swap: index for index, swap in enumerate(permutations(Color, 2))}
_Table: TypeAlias = bid.State | bid.View

# Id 0 commits a bid, and ids 1 to 5 add a card of that value, so a draft is the bid's cards.
COMMIT: Final = 0


class BidEncoding(Encoding):
    rules: bid.Rules

    def __init__(self, engine: AnyEngine, players: int, rules: bid.Rules, version: int) -> None:
        if version == 1 and rules.ties is bid.Ties.AGAIN:
            raise InvalidRules(
                "encoding 1 cannot carry ties=Ties.AGAIN, since it does not show how many ties "
                "there have been; pass version=2"
            )
        super().__init__(engine, players, rules, version)

    def _name_first_ids(self) -> Iterable[str]:
        yield "commit bid"
        yield from (f"add {value}" for value in _MONEY)

    def _fixed_actions(self, seat: int) -> Iterator[tuple[bid.Action, str]]:
        yield bid.StartAuction(seat), "start auction"
        yield bid.Allow(seat), "allow"
        yield bid.PlayNope(seat), "nope"
        yield bid.PlayDrawTwo(seat), "draw two"
        for color in Color:
            yield bid.PlayWild(seat, color), f"wild on {color}"
        for step in range(1, self.players):
            victim = (seat + step) % self.players
            for color in Color:
                yield bid.StealProperty(seat, victim, color), f"steal {color} from +{step}"
            for color, onto in product(Color, Color):
                name = f"steal wild from {color} of +{step} onto {onto}"
                yield bid.StealWild(seat, victim, color, onto), name

    def _name_offers(self) -> Iterable[str]:
        for step, (give, take) in product(range(1, self.players), _SWAPS):
            yield f"offer {give} for {take} to +{step}"

    def _offers(self, table: _Table, seat: int) -> Iterator[tuple[int, bid.OfferTrade]]:
        """One property for one, and only as the host: a game has few enough such moments."""
        if isinstance(table.phase, bid.HostTurn):
            for step, other in enumerate(seats_after(seat, self.players)):
                own, theirs = (sorted(set(tradable(table, each))) for each in (seat, other))
                for give, take in product(own, theirs):
                    if give is not take:
                        offer = bid.OfferTrade(seat, other, give=(give,), take=(take,))
                        yield step * len(_SWAPS) + _SWAPS[give, take], offer

    def _answer_ids(self, table: _Table, seat: int, draft: Ids) -> list[int]:
        answers = bid.legal_actions(table, seat)
        if not isinstance(table.phase, bid.Bidding):
            return sorted([self._ids[answer] for answer in answers])
        # Highest card first, so that each bid is made in one way and search trees stay small.
        values = _MONEY[: draft[-1]] if draft else _MONEY
        return [COMMIT, *[v for v in values if bid.PlaceBid(seat, (*draft, v)) in answers]]

    def _can_draft(self, view: bid.View, draft: Ids) -> bool:
        bidding = isinstance(view.phase, bid.Bidding) and view.viewer in view.phase.waiting
        return bidding and all(
            whole(id_) in _MONEY and draft.count(id_) <= view.hand.count(id_) for id_ in draft
        )

    def _decode(self, table: _Table, seat: int, ids: Ids) -> Any:
        if ids[-1] == COMMIT:
            return bid.PlaceBid(seat, ids[:-1])
        return super()._decode(table, seat, ids)

    def _encode(self, state: bid.State, action: bid.Action) -> Ids | None:
        if isinstance(action, bid.PlaceBid):
            return (*action.cards, COMMIT)
        return super()._encode(state, action)

    def _chance_actions(self) -> dict[Any, str]:
        return {
            **{bid.DealCard(card): f"deal {card.name.lower()}" for card in Card},
            **{bid.TurnProperty(color): f"turn {color}" for color in Color},
        }

    def _longest_game(self) -> tuple[int, int]:
        players, deck, rounds = self.players, self.rules.deck, self.rules.round_limit
        assert rounds is not None
        money = sum(deck[card] for card in Card if card.money)
        # A card is played at most once a round, and each other seat answers it at most once.
        playing = (sum(deck.values()) - money) * players + 1
        # A money card is added at most once, and a seat bids again only after adding one.
        bidding = money + players + money
        if self.rules.ties is bid.Ties.AGAIN:
            bidding = MOST_TIES * (money + players)
        offering = 2 * self._most_offers * self.trades
        draws = players + 2 * deck[Card.DRAW_TWO]
        deal = players * self.rules.starting_hand * (1 + self.rules.redeal_without_money)
        return rounds * (playing + bidding + offering), deal + rounds * (draws + 1)

    def _parts(self) -> Iterable[Part]:
        rules, n = self.rules, self.players
        assert rules.round_limit is not None
        deck = [rules.deck[card] for card in Card]
        money = deck[: len(_MONEY)]
        worth = sum(card.money * rules.deck[card] for card in Card)
        sizes = [rules.set_sizes[color] for color in Color]
        overtime = overtime_left(bid.new_game(n, seed=0, rules=rules))
        seat, cards, colors, grid = (n,), (len(Card),), (len(Color),), (n, len(Color))
        # In a reader, `v` is the view, `s` the seats from the viewer's on, and `d` the draft.
        return (
            part("phase", (len(_PHASES),), 1, lambda v, s, d: one_hot(type(v.phase), _PHASES)),
            part("host", seat, 1, lambda v, s, d: one_hot(v.host, s)),
            part("to_act", seat, 1, lambda v, s, d: members(v.to_act, s)),
            part("hand", cards, deck, lambda v, s, d: members(v.hand, _CARDS)),
            part("hand_sizes", seat, sum(deck), lambda v, s, d: picked(v.hand_sizes, s)),
            part("open_properties", grid, sizes, _sets(False, lambda group: group.properties)),
            part("open_wilds", grid, sizes, _sets(False, lambda group: group.wilds)),
            part("locked_properties", grid, sizes, _sets(True, lambda group: group.properties)),
            part("locked_sets", grid, sizes, _sets(True, lambda group: 1)),
            part("set_counts", seat, rules.sets_to_win, _set_counts),
            part("on_auction", colors, 1, lambda v, s, d: one_hot(v.on_auction, _COLORS)),
            part("bidders", seat, 1, lambda v, s, d: members(getattr(v.phase, "bidders", ()), s)),
            part("own_bid", (len(_MONEY),), money, lambda v, s, d: members(_bid(v, d), _MONEY)),
            part("own_bid_total", (1,), worth, lambda v, s, d: [sum(_bid(v, d))]),
            part("shown", (n, len(_MONEY)), money, _shown),
            part(
                "pending_card", (len(_PLAYS),), 1, lambda v, s, d: one_hot(type(_play(v)), _PLAYS)
            ),
            part("pending_victim", seat, 1, lambda v, s, d: one_hot(_target(v, "victim"), s)),
            part("pending_color", colors, 1, lambda v, s, d: one_hot(_target(v, "color"), _COLORS)),
            part("pending_onto", colors, 1, lambda v, s, d: one_hot(_target(v, "onto"), _COLORS)),
            part("nopes", seat, rules.deck[Card.NOPE], lambda v, s, d: members(_nopes(v), s)),
            part("cancelled", (1,), 1, lambda v, s, d: [int(getattr(v.phase, "cancelled", 0))]),
            part("spent", cards, deck, lambda v, s, d: members(v.spent, _CARDS)),
            part("discards", cards, deck, lambda v, s, d: members(v.discards, _CARDS)),
            part("draw_pile_size", (1,), sum(deck), lambda v, s, d: [v.draw_pile_size]),
            part("property_pile_size", (1,), sum(sizes), lambda v, s, d: [v.property_pile_size]),
            part("under_pile", colors, sizes, lambda v, s, d: members(v.under_pile, _COLORS)),
            part("first_under", colors, 1, lambda v, s, d: members(v.under_pile[:1], _COLORS)),
            part("overtime", (1,), overtime, lambda v, s, d: [v.overtime]),
            part("round", (1,), rules.round_limit, lambda v, s, d: [v.round]),
        )

    def _added_parts(self) -> Iterable[Part]:
        rules, colors, cards = self.rules, (len(Color),), sum(self.rules.deck.values())
        sizes = [rules.set_sizes[color] for color in Color]
        return (
            part("offer_give", colors, sizes, lambda v, s, d: members(_side(v, "give"), _COLORS)),
            part("offer_take", colors, sizes, lambda v, s, d: members(_side(v, "take"), _COLORS)),
            part("resigned", (self.players,), 1, lambda v, s, d: map(int, picked(v.resigned, s))),
            part("tie_count", (1,), MOST_TIES, _tie_count),
            house_rule("hand_limit", [rules.hand_limit or 0], cards),
            house_rule("ties", one_hot(rules.ties, tuple(bid.Ties)), 1),
            house_rule("redeal_without_money", [rules.redeal_without_money], 1),
        )


def _side(view: bid.View, side: str) -> tuple[Color, ...]:
    return getattr(view.offer, side, ())


def _tie_count(view: bid.View, seats: Ids, draft: Ids) -> list[int]:
    return [min(getattr(view.phase, "ties", 0), MOST_TIES)]


def _sets(complete: bool, count: Callable[[bid.PropertySet], int]) -> Reader:
    def read(view: bid.View, seats: Ids, draft: Ids) -> list[int]:
        grid = [0] * (len(seats) * len(_COLORS))
        for row, seat in enumerate(seats):
            for group in view.sets[seat]:
                if group.complete == complete:
                    grid[row * len(_COLORS) + _COLORS.index(group.color)] += count(group)
        return grid

    return read


def _set_counts(view: bid.View, seats: Ids, draft: Ids) -> list[int]:
    # Only a trade, at a table with people, can complete two sets at once.
    return [min(complete_sets(view, seat), view.rules.sets_to_win) for seat in seats]


def _shown(view: bid.View, seats: Ids, draft: Ids) -> list[int]:
    return [view.shown[seat].count(value) for seat in seats for value in _MONEY]


def _bid(view: bid.View, draft: Ids) -> Ids:
    return view.sealed_bid or draft


def _play(view: bid.View) -> bid.Play | None:
    return getattr(view.phase, "play", None)


def _target(view: bid.View, field: str) -> object:
    return getattr(_play(view), field, None)


def _nopes(view: bid.View) -> Ids:
    return getattr(view.phase, "nopes", ())
