"""Actions as small numbers, and views as rows of numbers: what both games' encodings share."""

from abc import ABC, abstractmethod
from array import array
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Final

import attrs

from monopol_rules.adapters.observations import (
    Observer,
    Part,
    at_most,
    each_seat,
    one_hot,
    seat_part,
)
from monopol_rules.core.common import AcceptTrade, RejectTrade
from monopol_rules.core.engine import AnyEngine
from monopol_rules.core.errors import IllegalAction, InvalidArgument, Violation
from monopol_rules.core.immutable import Immutable, by_identity
from monopol_rules.core.outcome import Outcome
from monopol_rules.core.values import action_number, brief
from monopol_rules.registry import engine_for

ENCODING_VERSION: Final = 1
"""The encoding that you get unless you pass `version=`. An encoding never changes."""

VERSIONS: Final = (1, 2)
# With `max_offers=None`, an agent stops at this many, so that a game has a longest length.
_MOST_OFFERS: Final = 10

Ids = tuple[int, ...]


class Encoding(Immutable, ABC):
    """One game's action ids, observations and rewards. Get one from `get_encoding`.

    `action_names` names each id, and `features` lists the parts of an observation, which has
    `observation_size` numbers. `engine`, `players`, `rules` and `version` are what it was made
    for. Version 2 has the ids and features of version 1, and then more: with it, an agent `trades`.

    Most actions are one id. A sealed bid is one for each card and one to commit; the ids that a
    seat has given towards an unfinished action are its `draft`.
    """

    def __init__(self, engine: AnyEngine, players: int, rules: Any, version: int = 1) -> None:
        self.engine = engine
        self.players = players
        self.rules = rules
        self.version = version
        self.trades = version > 1
        self._most_offers = _MOST_OFFERS if rules.max_offers is None else rules.max_offers
        names = list(self._name_first_ids())
        by_seat = [dict(self._fixed_actions(seat)) for seat in range(players)]
        for seat, own in enumerate(by_seat if self.trades else ()):
            own |= {AcceptTrade(seat): "accept offer", RejectTrade(seat): "reject offer"}
        self._first_offer = len(names) + len(by_seat[0])
        offers = self._name_offers() if self.trades else ()
        self.action_names = (*names, *by_seat[0].values(), *offers)
        self._actions = [dict(enumerate(actions, len(names))) for actions in by_seat]
        self._ids = {action: id_ for own in self._actions for id_, action in own.items()}
        added = (*self._offer_parts(), *self._added_parts()) if self.trades else ()
        parts = (*self._parts(), *added)
        self.features = tuple(one.feature for one in parts)
        self.observation_size = sum(len(feature.limits) for feature in self.features)
        self._observer = Observer(parts, players)
        # The engine reuses these few actions, and finding one by its identity is much quicker.
        self._id_of = by_identity(self._ids.__getitem__)

    def observe(self, view: Any, draft: Ids = ()) -> "array[float]":
        """A seat's view and its own draft, as 32-bit floats from 0 to 1."""
        self._require_observable(view, draft)
        return array("f", self._observer.numbers(view, draft))

    def describe(self, view: Any, draft: Ids = ()) -> str:
        """What `observe` holds, as text: the counts of each feature that is not all zeros."""
        self._require_observable(view, draft)
        rows = zip(self.features, self._observer.counts(view, draft), strict=True)
        lines = [f"{feature.name}: {row}" for feature, row in rows if any(row)]
        return "\n".join([f"seat {view.viewer}", *lines])

    def encode(self, state: Any, action: Any) -> Ids:
        """The ids that make `action` in `state`. Raises `IllegalAction` if no ids do."""
        if violation := self.engine.check(state, action):
            raise IllegalAction(violation)
        self._require_own(self.engine.view(state, None))
        asked = action.player in self.engine.to_act(state)
        ids = self._encode(state, action) if asked else None
        if ids is None:
            message = f"{action!r} is legal, but not something that an agent can do"
            raise IllegalAction(Violation("not_encoded", None, {}, message))
        return ids

    def choose(self, view: Any, policy: Callable[["array[float]", list[int]], int]) -> Any:
        """The action that `policy` makes for a viewer who is to act: a trained agent as a bot.

        `policy(observation, legal_ids)` gives one id, and is asked until the action is whole.
        In version 1, an offer is rejected without asking.
        """
        self._require_own(view)
        if view.viewer not in view.to_act:
            raise InvalidArgument("there is nothing to choose: the viewer is not a seat to act")
        seat = view.viewer
        if view.offer is not None and not self.trades:
            return self.engine.default_action(view, seat)
        draft: Ids = ()
        while True:
            legal = self._legal_ids(view, seat, draft)
            draft += (read_id(policy(self.observe(view, draft), list(legal)), legal),)
            if (action := self._decode(view, seat, draft)) is not None:
                return action

    def rewards(self, outcome: Outcome) -> list[float]:
        """By seat. They sum to 0: a sole winner gets 1, and every loser -1 / (players - 1)."""
        winners = len(outcome.winners)
        won = (self.players - winners) / (winners * (self.players - 1))
        return [won if seat in outcome.winners else self._loss for seat in range(self.players)]

    @property
    def _loss(self) -> float:
        # The same however the game ends, so that a bankrupt agent can be paid at once.
        return -1 / (self.players - 1)

    def __repr__(self) -> str:
        return (
            f"<Encoding v{self.version} of {self.engine.name} for {self.players} players: "
            f"{len(self.action_names)} actions, {self.observation_size} numbers>"
        )

    def _require_observable(self, view: Any, draft: Ids) -> None:
        self._require_own(view)
        if view.viewer is None:
            raise InvalidArgument("an observation needs a seat's view, not a spectator's")
        if type(draft) is not tuple or (draft and not self._can_draft(view, draft)):
            raise InvalidArgument(
                "a draft must be a tuple of the ids that the viewer has given towards a sealed bid"
            )

    def _require_own(self, view: Any) -> None:
        if engine_for(view) is not self.engine or not hasattr(view, "viewer"):
            raise InvalidArgument(f"{brief(view)} is not a view of {self.engine.name}")
        if view.players != self.players or not self._fits(view.rules):
            raise InvalidArgument(
                "this game has other players or rules than the encoding; "
                "pass the game's own to get_encoding"
            )

    def _fits(self, rules: Any) -> bool:
        """Who rolls and how often people may trade make no difference to an agent."""
        return rules is self.rules or all(
            getattr(rules, name) == getattr(self.rules, name)
            for name in attrs.fields_dict(type(rules))
            if name not in ("manual_chance", "max_offers")
        )

    def _legal_ids(self, table: Any, seat: int, draft: Ids) -> list[int]:
        """Sorted, for a seat that is to act in a state or in its own view."""
        if table.offer is not None:
            return [self._ids[answer] for answer in self.engine.legal_actions(table, seat)]
        ids = self._answer_ids(table, seat, draft)
        return [*ids, *self._legal_offers(table, seat)] if self.trades else ids

    def _legal_offers(self, table: Any, seat: int) -> dict[int, Any]:
        if not self.trades or table.offers_used[seat] >= self._most_offers:
            return {}
        return {
            self._first_offer + index: offer
            for index, offer in self._offers(table, seat)
            if self.engine.check(table, offer) is None
        }

    def _decode(self, table: Any, seat: int, ids: Ids) -> Any:
        """The action that legal `ids` make, or `None` if they are still a draft."""
        if ids[-1] >= self._first_offer:
            return dict(self._offers(table, seat))[ids[-1] - self._first_offer]
        return self._actions[seat].get(ids[-1])

    def _encode(self, state: Any, action: Any) -> Ids | None:
        if action in self._ids:
            return (self._ids[action],)
        offers = self._legal_offers(state, action.player)
        return next(((id_,) for id_, offer in offers.items() if offer == action), None)

    def _offer_parts(self) -> Iterable[Part]:
        seat, most = (self.players,), self._most_offers
        return (
            seat_part("offer_from", seat, 1, lambda v, d: v.offer and v.offer.player, one_hot),
            seat_part("offer_to", seat, 1, lambda v, d: v.offer and v.offer.to, one_hot),
            each_seat("offers_used", seat, most, "offers_used", at_most(most)),
        )

    def _can_draft(self, view: Any, draft: Ids) -> bool:
        return False

    @abstractmethod
    def _name_first_ids(self) -> Iterable[str]:
        """The ids that build a bid. Those of the fixed actions follow."""

    @abstractmethod
    def _fixed_actions(self, seat: int) -> Iterable[tuple[Any, str]]:
        """With names. Other seats come last, so that an id means the same at any table."""

    @abstractmethod
    def _parts(self) -> Iterable[Part]: ...

    @abstractmethod
    def _added_parts(self) -> Iterable[Part]:
        """Version 2's: the terms of an offer, and the house rules that version 1 does not show."""

    @abstractmethod
    def _answer_ids(self, table: Any, seat: int, draft: Ids) -> list[int]:
        """The legal ids other than those of trading, sorted."""

    @abstractmethod
    def _name_offers(self) -> Iterable[str]:
        """The offers that version 2 has ids for."""

    @abstractmethod
    def _offers(self, table: Any, seat: int) -> Iterable[tuple[int, Any]]:
        """Those that may be legal now, in order, each with its index among the names."""

    @abstractmethod
    def _chance_actions(self) -> dict[Any, str]:
        """All that the table can do, in the order of its ids, with names."""

    @abstractmethod
    def _longest_game(self) -> tuple[int, int]:
        """Upper bounds on the players' ids in one game, and on the table's."""


def read_id(value: object, legal: Sequence[int]) -> int:
    """An agent's choice, which must be one of the `legal` ids."""
    chosen = action_number("an action id", value)
    if chosen not in legal:
        message = f"action {chosen} is masked out now; the legal ids are {list(legal)}"
        raise IllegalAction(Violation("masked_action", None, {"id": chosen}, message))
    return chosen
