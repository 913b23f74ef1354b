"""What a simulation found."""

import math
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from typing import Any, Final

import attrs

from monopol_rules.core.errors import InvalidArgument
from monopol_rules.core.outcome import Ending
from monopol_rules.core.values import brief, whole

Z_95: Final = 1.959963984540054


@attrs.frozen
class WinShare:
    """`wins` in `games`, with a shared win split evenly. `low` to `high` is the 95% interval."""

    wins: float
    games: int

    @property
    def share(self) -> float:
        return self.wins / self.games

    @property
    def low(self) -> float:
        return 0.0 if self.wins == 0 else self._wilson(-1)

    @property
    def high(self) -> float:
        return 1.0 if self.wins == self.games else self._wilson(1)

    def _wilson(self, side: int) -> float:
        # Wilson's score interval is accurate even with few games and with shares near 0 or 1.
        spread = Z_95 * math.sqrt(self.wins * (1 - self.share) + Z_95**2 / 4)
        return (self.wins + Z_95**2 / 2 + side * spread) / (self.games + Z_95**2)

    def __str__(self) -> str:
        return f"{self.share:.1%} ({self.low:.1%} to {self.high:.1%})"


@attrs.frozen
class Lengths:
    """How long games lasted. `counts` maps a number of rounds to how many games ended in it."""

    counts: Mapping[int, int]

    @property
    def mean(self) -> float:
        return sum(rounds * n for rounds, n in self.counts.items()) / sum(self.counts.values())

    @property
    def median(self) -> int:
        return self.percentile(50)

    @property
    def shortest(self) -> int:
        return min(self.counts)

    @property
    def longest(self) -> int:
        return max(self.counts)

    def percentile(self, percent: int) -> int:
        """The first round by the end of which at least `percent` of the games were over."""
        if whole(percent) not in range(101):
            raise InvalidArgument(
                f"percent must be a whole number from 0 to 100, not {brief(percent)}"
            )
        needed, over = percent * sum(self.counts.values()), 0
        for rounds in sorted(self.counts):
            over += self.counts[rounds]
            if 100 * over >= needed:
                break
        return rounds


@attrs.frozen(kw_only=True)
class Report:
    """The result of `simulate`. Print it to read it.

    `by_bot` has the wins of each label, in the order given, and `by_seat` those of each seat. Seat
    0 always begins. `endings` counts how the games ended, the most common ending first. `actions`
    is the total over all games.
    """

    game: str
    games: int
    seed: int
    by_bot: Mapping[str, WinShare]
    by_seat: tuple[WinShare, ...]
    rounds: Lengths
    endings: Mapping[Ending, int]
    actions: int

    def to_dict(self) -> dict[str, Any]:
        """The report as JSON data. The seed is a string, as JavaScript would round a number."""
        rounds = self.rounds
        return {
            "game": self.game,
            "games": self.games,
            "seed": str(self.seed),
            "by_bot": [
                {"bot": label, **plain_share(share)} for label, share in self.by_bot.items()
            ],
            "by_seat": [
                {"seat": seat, **plain_share(share)} for seat, share in enumerate(self.by_seat)
            ],
            "rounds": {
                "mean": rounds.mean,
                "median": rounds.median,
                "shortest": rounds.shortest,
                "longest": rounds.longest,
                "counts": {str(length): games for length, games in rounds.counts.items()},
            },
            "endings": {ending.value: games for ending, games in self.endings.items()},
            "actions": self.actions,
        }

    def __str__(self) -> str:
        bots = {printable(label): share for label, share in self.by_bot.items()}
        seats = {f"seat {seat}": share for seat, share in enumerate(self.by_seat)}
        width = max(map(len, [*bots, *seats]))
        lines = [heading(self), "", f"{'':{width}}    wins  95% interval"]
        for shares in (bots, seats):
            lines += [
                f"{label:{width}}  {won.share:6.1%}  {won.low:5.1%} to {won.high:.1%}"
                for label, won in shares.items()
            ]
            lines.append("")
        return "\n".join([*lines, *self._notes()])

    def _notes(self) -> list[str]:
        rounds = self.rounds
        endings = [f"{end.value} {games / self.games:.1%}" for end, games in self.endings.items()]
        return [
            f"rounds: median {rounds.median}, mean {rounds.mean:.1f}, "
            f"from {rounds.shortest} to {rounds.longest}",
            f"endings: {', '.join(endings)}",
        ]

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        """How IPython shows it."""
        printer.text(str(self))

    def _repr_html_(self) -> str:
        """How a notebook shows it."""
        seats = [(f"seat {seat}", share) for seat, share in enumerate(self.by_seat)]
        rows = [
            (printable(label), f"{won.share:.1%}", f"{won.low:.1%} to {won.high:.1%}")
            for label, won in [*self.by_bot.items(), *seats]
        ]
        return html_table(heading(self), ("", "wins", "95% interval"), rows, self._notes())


def html_table(
    caption: str, columns: Sequence[str], rows: Iterable[Sequence[str]], notes: Iterable[str]
) -> str:
    def each(tag: str, texts: Iterable[str]) -> str:
        return "".join(f"<{tag}>{escape(text)}</{tag}>" for text in texts)

    body = "".join(f"<tr>{each('td', row)}</tr>" for row in rows)
    # These classes keep a notebook from reading the dollar signs in a label as mathematics.
    return (
        f'<div class="tex2jax_ignore mathjax_ignore"><table>{each("caption", [caption])}'
        f"<thead><tr>{each('th', columns)}</tr></thead><tbody>{body}</tbody></table>"
        f"{each('p', notes)}</div>"
    )


def plain_share(share: WinShare) -> dict[str, float]:
    return {"wins": share.wins, "share": share.share, "low": share.low, "high": share.high}


def heading(run: Any) -> str:
    return f"{run.game}: {run.games:,} {'game' if run.games == 1 else 'games'}, seed {run.seed}"


def printable(label: str) -> str:
    return label if label.isprintable() else repr(label)
