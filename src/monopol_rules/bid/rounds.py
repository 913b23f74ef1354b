"""The end of a round, and of the game (B13, B14)."""

from functools import partial

import attrs

from monopol_rules.bid import dealing
from monopol_rules.bid.events import AuctionSkipped
from monopol_rules.bid.sets import complete_sets
from monopol_rules.bid.state import Draft, Table, View, in_game
from monopol_rules.core.common import CallTime
from monopol_rules.core.definition import end_game
from monopol_rules.core.outcome import AnyPlacing, Ending, best_of, ranked
from monopol_rules.core.seats import still_in_from


@attrs.frozen
class Placing(AnyPlacing):
    """How one `seat` stands, with its complete `sets` and its real `properties` in all sets.

    `place` counts from 1, and equals share one. `out` is true if the seat has resigned.
    """

    sets: int
    properties: int


def sets_missing(table: Table, seat: int) -> int:
    """B13: how many more sets `seat` has to complete in order to win."""
    return table.rules.sets_to_win - complete_sets(table, seat)


def winners_by_sets(table: Table) -> tuple[int, ...]:
    return tuple([seat for seat in in_game(table) if sets_missing(table, seat) <= 0])


def end_if_won(draft: Draft) -> None:
    """B13: end the game as soon as someone has enough sets, however they were completed."""
    if winners := winners_by_sets(draft):
        end_game(draft, winners, Ending.THREE_SETS)


def _points(table: Table, seat: int) -> tuple[int, int]:
    """B14: most complete sets, and then most real properties."""
    return complete_sets(table, seat), sum(group.properties for group in table.sets[seat])


def winners_on_points(table: Table) -> tuple[int, ...]:
    return best_of(in_game(table), partial(_points, table))


def placings(table: Table) -> tuple[Placing, ...]:
    winners = winners_by_sets(table)

    def score(seat: int) -> tuple[int, ...]:
        return (True,) if seat in winners else (False, *_points(table, seat))

    return tuple(
        Placing(seat, place, out, *_points(table, seat))
        for seat, place, out in ranked(table.players, in_game(table), score)
    )


def overtime_left(table: Table) -> int:
    return table.rules.overtime_laps * table.players - table.overtime


def pile_is_empty(table: Table) -> bool:
    if isinstance(table, View):
        return not table.property_pile_size
    return not table.unseen_properties and not table.under_pile


def in_overtime(table: Table) -> bool:
    """B14: no property is left, so the rounds have no auction."""
    return pile_is_empty(table) and table.on_auction is None


def skip_auction(draft: Draft) -> None:
    draft.overtime += 1
    draft.tell(AuctionSkipped, overtime_left(draft))
    end_round(draft)


def end_round(draft: Draft) -> None:
    if overtime_left(draft) == 0 and in_overtime(draft):
        end_game(draft, winners_on_points(draft), Ending.PROPERTIES_EXHAUSTED)
    elif draft.round == draft.rules.round_limit:
        end_game(draft, winners_on_points(draft), Ending.TIME)
    else:
        draft.round += 1
        draft.host = still_in_from(draft.resigned, draft.host + 1)[0]
        draft.offers_used = (0,) * draft.players
        dealing.start_round(draft)


def call_time(draft: Draft, action: CallTime) -> None:
    end_game(draft, winners_on_points(draft), Ending.TIME)
