"""One game between bots, from the deal to the end."""

from collections.abc import Sequence
from typing import Any

from monopol_rules.arena.entrants import Bots, Entrant, read_bots
from monopol_rules.arena.errors import BotError
from monopol_rules.arena.seat import BotSeat
from monopol_rules.bots import Bot
from monopol_rules.core.chance import read_seed
from monopol_rules.core.engine import AnyEngine
from monopol_rules.core.seats import TABLE
from monopol_rules.records.match import Match
from monopol_rules.records.record import MAX_LABEL


def play_game(
    engine: AnyEngine | str, bots: Bots, *, seed: int | None = None, rules: Any = None
) -> Match:
    """Play one game, with the bots in the seats in the order given, and return the finished match.

    A class or a factory is made into a bot with a seed derived from `seed`. An instance plays
    itself, with the seed that it was given. Raises `BotError` if a bot fails.
    """
    return play(engine, read_bots(bots), read_seed(seed), rules, use_instances=True)


def play(
    engine: AnyEngine | str,
    entrants: Sequence[Entrant],
    seed: int,
    rules: Any,
    *,
    use_instances: bool = False,
) -> Match:
    names = [entrant.label[:MAX_LABEL] for entrant in entrants]
    match = Match(engine, len(entrants), seed=seed, rules=rules, names=names)
    try:
        bots: list[Bot] = []
        for seat, entrant in enumerate(entrants):
            source = entrant.source
            # One instance in two seats would see two hands, so its second seat gets a copy.
            if use_instances and isinstance(source, Bot) and not any(source is b for b in bots):
                bots.append(source)
            else:
                bots.append(entrant.fresh(seed, seat))
        _play_out(match, [BotSeat(match, seat, bot) for seat, bot in enumerate(bots)])
    except BotError as error:
        error.seed = seed
        raise
    return match


def _play_out(match: Match, seats: Sequence[BotSeat]) -> None:
    engine = match.engine
    while waiting := engine.to_act(match.state):
        if waiting[0] is TABLE:
            match.submit(TABLE, engine.default_action(match.state, TABLE))
        else:
            seats[waiting[0]].act()
    for seat in seats:
        seat.act()  # Nobody is asked any more, so each only hears how it ended.
