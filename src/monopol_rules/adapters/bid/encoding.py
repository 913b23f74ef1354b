"""The encoding of Monopol Bid."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import permutations, product
from typing import Any, Final, TypeAlias

import attrs

from monopol_rules import bid
from monopol_rules.adapters.base import Encoding, Ids
from monopol_rules.adapters.observations import (
    Part,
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
from monopol_rules.bid import Card, Color
from monopol_rules.bid.auction import MOST_TIES, money_in_hand
from monopol_rules.bid.rounds import overtime_left
from monopol_rules.bid.sets import tradable
from monopol_rules.core.engine import AnyEngine
from monopol_rules.core.errors import InvalidRules
from monopol_rules.core.immutable import by_identity, recently_used
from monopol_rules.core.seats import seats_after
from monopol_rules.core.values import whole

_CARDS: Final = tuple(Card)
_COLORS: Final = tuple(Color)
_MONEY: Final = tuple(card.money for card in Card if card.money)
_PHASES: Final = (bid.HostTurn, bid.NopeWindow, bid.Bidding, bid.GameOver)
_PLAYS: Final = (bid.PlayDrawTwo, bid.PlayWild, bid.StealProperty, bid.StealWild)
_SWAPS: Final = {swap: index for index, swap in enumerate(permutations(Color, 2))}
_play: Final = of_phase("play")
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
        if not isinstance(table.phase, bid.Bidding):
            return sorted(map(self._id_of, bid.legal_actions(table, seat)))
        # Highest card first, so that each bid is made in one way and search trees stay small.
        values, money = _MONEY[: draft[-1]] if draft else _MONEY, money_in_hand(table, seat)
        return [COMMIT, *[value for value in values if money.count(value) > draft.count(value)]]

    def _can_draft(self, view: bid.View, draft: Ids) -> bool:
        bidding = isinstance(view.phase, bid.Bidding) and view.viewer in view.phase.waiting
        return bidding and all(
            whole(id_) in _MONEY and draft.count(id_) <= view.hand.count(id_) for id_ in draft
        )

    def _decode(self, table: _Table, seat: int, ids: Ids) -> Any:
        if ids[-1] == COMMIT:
            return recently_used(bid.PlaceBid, seat, ids[:-1])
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
        one, bids = (1,), (len(_MONEY),)
        return (
            part("phase", (len(_PHASES),), 1, "phase.__class__", one_of(_PHASES)),
            seat_part("host", seat, 1, "host", one_hot),
            seat_part("to_act", seat, 1, "to_act", members),
            part("hand", cards, deck, "hand", among(_CARDS)),
            each_seat("hand_sizes", seat, sum(deck), "hand_sizes"),
            each_seat("open_properties", grid, sizes, _sets, _by_color(False, "properties")),
            each_seat("open_wilds", grid, sizes, _sets, _by_color(False, "wilds")),
            each_seat("locked_properties", grid, sizes, _sets, _by_color(True, "properties")),
            each_seat("locked_sets", grid, sizes, _sets, _by_color(True, "complete")),
            each_seat("set_counts", seat, rules.sets_to_win, _sets, self._set_count),
            part("on_auction", colors, 1, "on_auction", one_of(_COLORS)),
            seat_part("bidders", seat, 1, of_phase("bidders", ()), members),
            part("own_bid", bids, money, _own_bid, among(_MONEY)),
            part("own_bid_total", one, worth, _own_bid, lambda cards: [sum(cards)]),
            each_seat("shown", (n, len(_MONEY)), money, "shown", among(_MONEY)),
            part(
                "pending_card", (len(_PLAYS),), 1, _play, lambda play: one_hot(type(play), _PLAYS)
            ),
            seat_part("pending_victim", seat, 1, _play, partial(_target, "victim")),
            part("pending_color", colors, 1, _play, partial(_target, "color", choices=_COLORS)),
            part("pending_onto", colors, 1, _play, partial(_target, "onto", choices=_COLORS)),
            seat_part("nopes", seat, rules.deck[Card.NOPE], of_phase("nopes", ()), members),
            part("cancelled", one, 1, of_phase("cancelled", False), at_most(1)),
            part("spent", cards, deck, "spent", among(_CARDS)),
            part("discards", cards, deck, "discards", among(_CARDS)),
            part("draw_pile_size", one, sum(deck), "draw_pile_size"),
            part("property_pile_size", one, sum(sizes), "property_pile_size"),
            part("under_pile", colors, sizes, "under_pile", among(_COLORS)),
            part("first_under", colors, 1, "under_pile", lambda pile: members(pile[:1], _COLORS)),
            part("overtime", one, overtime, "overtime"),
            part("round", one, rules.round_limit, "round"),
        )

    def _set_count(self, own: "_Sets") -> list[int]:
        # Only a trade, at a table with people, can complete two sets at once.
        return [min(sum(group.complete for group in own.sets), self.rules.sets_to_win)]

    def _added_parts(self) -> Iterable[Part]:
        rules, colors, cards = self.rules, (len(Color),), sum(self.rules.deck.values())
        sizes = [rules.set_sizes[color] for color in Color]
        return (
            part("offer_give", colors, sizes, partial(_side, "give"), among(_COLORS)),
            part("offer_take", colors, sizes, partial(_side, "take"), among(_COLORS)),
            each_seat("resigned", (self.players,), 1, "resigned", at_most(1)),
            part("tie_count", (1,), MOST_TIES, of_phase("ties", 0), at_most(MOST_TIES)),
            house_rule("hand_limit", [rules.hand_limit or 0], cards),
            house_rule("ties", one_hot(rules.ties, tuple(bid.Ties)), 1),
            house_rule("redeal_without_money", [rules.redeal_without_money], 1),
        )


@attrs.frozen(eq=False)
class _Sets:
    """One seat's sets. It is compared by identity, since hashing the sets themselves is slow."""

    sets: tuple[bid.PropertySet, ...]


_one_seats_sets = by_identity(lru_cache(maxsize=4096)(_Sets))
_all_sets = by_identity(lambda by_seat: tuple(map(_one_seats_sets, by_seat)))


def _sets(view: bid.View, draft: Ids) -> tuple[_Sets, ...]:
    return _all_sets(view.sets)


def _by_color(complete: bool, field: str) -> Callable[[_Sets], list[int]]:
    """The sum of `field` over one seat's complete sets, or its incomplete ones, for each color."""

    def count(own: _Sets) -> list[int]:
        row = [0] * len(_COLORS)
        for group in own.sets:
            if group.complete == complete:
                row[_COLORS.index(group.color)] += getattr(group, field)
        return row

    return count


def _own_bid(view: bid.View, draft: Ids) -> Ids:
    return view.sealed_bid or draft


def _target(field: str, play: bid.Play | None, choices: Sequence[object]) -> list[int]:
    return one_hot(getattr(play, field, None), choices)


def _side(side: str, view: bid.View, draft: Ids) -> tuple[Color, ...]:
    return getattr(view.offer, side, ())
