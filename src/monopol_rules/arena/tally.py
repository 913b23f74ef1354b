"""Running totals over games. They are exact, so the order of adding them never matters."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

import attrs

from monopol_rules.arena.report import Lengths, Report, WinShare
from monopol_rules.core.immutable import FrozenDict
from monopol_rules.core.outcome import Ending
from monopol_rules.records.match import Match

# A win is this many points, which up to six winners can share evenly.
_WIN: Final = 60


@attrs.define
class Tally:
    games: int = 0
    actions: int = 0
    points_by_bot: Counter[int] = attrs.Factory(Counter)
    points_by_seat: Counter[int] = attrs.Factory(Counter)
    rounds: Counter[int] = attrs.Factory(Counter)
    endings: Counter[Ending] = attrs.Factory(Counter)

    def record(self, match: Match, seating: Sequence[int]) -> None:
        outcome = match.outcome
        assert outcome is not None
        self.games += 1
        self.actions += len(match.actions)
        self.rounds[match.state.round] += 1
        self.endings[outcome.reason] += 1
        for seat in outcome.winners:
            self.points_by_seat[seat] += _WIN // len(outcome.winners)
            self.points_by_bot[seating[seat]] += _WIN // len(outcome.winners)

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.actions += other.actions
        self.points_by_bot.update(other.points_by_bot)
        self.points_by_seat.update(other.points_by_seat)
        self.rounds.update(other.rounds)
        self.endings.update(other.endings)

    def report(self, game: str, seed: int, labels: Sequence[str]) -> Report:
        def share(points: int) -> WinShare:
            return WinShare(points / _WIN, self.games)

        endings = sorted(self.endings.items(), key=lambda item: (-item[1], item[0].value))
        return Report(
            game=game,
            games=self.games,
            seed=seed,
            by_bot=FrozenDict(
                {label: share(self.points_by_bot[bot]) for bot, label in enumerate(labels)}
            ),
            by_seat=tuple(share(self.points_by_seat[seat]) for seat in range(len(labels))),
            rounds=Lengths(FrozenDict(sorted(self.rounds.items()))),
            endings=FrozenDict(endings),
            actions=self.actions,
        )
