"""The end of a round, and of the game (B13, B14)."""

from monopol_rules.bid import dealing
from monopol_rules.bid.events import AuctionSkipped
from monopol_rules.bid.sets import complete_sets
from monopol_rules.bid.state import Draft, Game
from monopol_rules.core.common import CallTime
from monopol_rules.core.outcome import Ending, best_of
from monopol_rules.core.shapes import end_game


def winners_by_sets(game: Game) -> tuple[int, ...]:
    needed = game.rules.sets_to_win
    return tuple([seat for seat in range(game.players) if complete_sets(game, seat) >= needed])


def end_if_won(draft: Draft) -> None:
    """B13: at once, however the set was completed."""
    if winners := winners_by_sets(draft):
        end_game(draft, winners, Ending.THREE_SETS)


def winners_on_points(game: Game) -> tuple[int, ...]:
    """B14: most complete sets, and then most real properties."""
    return best_of(
        range(game.players),
        lambda seat: (
            complete_sets(game, seat),
            sum(group.properties for group in game.sets[seat]),
        ),
    )


def overtime_left(game: Game) -> int:
    return game.rules.overtime_laps * game.players - game.overtime


def pile_is_empty(game: Game) -> bool:
    return not game.unseen_properties and not game.under_pile


def skip_auction(draft: Draft) -> None:
    draft.overtime += 1
    draft.tell(AuctionSkipped, overtime_left(draft))
    end_round(draft)


def end_round(draft: Draft) -> None:
    if pile_is_empty(draft) and overtime_left(draft) == 0:
        end_game(draft, winners_on_points(draft), Ending.PROPERTIES_EXHAUSTED)
    elif draft.round == draft.rules.round_limit:
        end_game(draft, winners_on_points(draft), Ending.TIME)
    else:
        draft.round += 1
        draft.host = (draft.host + 1) % draft.players
        draft.offers_used = (0,) * draft.players
        dealing.start_round(draft)


def call_time(draft: Draft, action: CallTime) -> None:
    end_game(draft, winners_on_points(draft), Ending.TIME)
