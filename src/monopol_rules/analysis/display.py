"""A review as text, and as a page with a graph."""

from collections.abc import Iterable, Iterator
from html import escape
from itertools import pairwise
from math import ceil, dist
from typing import Any, Final, NamedTuple

from monopol_rules import text
from monopol_rules.registry import engine_for
from monopol_rules.text.games import game_of
from monopol_rules.text.printing import WIDTH, columns, hanging, pad, wrap
from monopol_rules.text.svg import INK, MUTED, PAPER, WHITE, Box, Canvas, Frame
from monopol_rules.text.tabletop import SEAT_COLORS
from monopol_rules.text.voice import Voice

_ROUNDS_IN_TEXT: Final = 6
_ROUNDS_IN_GRAPH: Final = 10
_MOST_PICTURES: Final = 20
_MOST_NUMBERED: Final = 9
_MOST_POINTS: Final = 800
_PLOT: Final = Box(50, 36, 352, 170)
_MARK: Final = 7.5
# Each seat's line has its own dashes, so that nobody has to tell colors apart.
_DASHES: Final = (None, "6 2", "1.5 2", "8 2 2 2", "3 3", "12 3")
_GRID: Final = "#ddd8c8"
_CORRECTION: Final[dict[str, Any]] = {"stroke": INK, "stroke_dasharray": "1 3"}
_STYLE: Final = """
body { margin: 0 auto; padding: 1rem; max-width: 56rem; color: #1d2733; background: #f6f3ea;
  font: 1rem/1.45 system-ui, sans-serif; overflow-wrap: anywhere }
h1 { font-size: 1.5rem; line-height: 1.2 } h2 { margin-top: 2rem; font-size: 1.25rem }
h3 { margin: 0; font-size: 1.05rem } p { margin: .5rem 0 } svg { display: block }
table { width: 100%; max-width: 42rem; border-collapse: collapse; table-layout: fixed }
th, td { padding: .4rem; border-bottom: 1px solid #ddd8c8; text-align: center }
tr > :first-child { text-align: start }
article { display: flex; flex-wrap: wrap; gap: .5rem 1.5rem; margin: 1rem 0; padding: .75rem;
  border-radius: .6rem; background: #fffdf7 }
article > div { flex: 1 1 16rem; min-width: 0 } figure { flex: 0 1 30rem; margin: 0; min-width: 0 }
"""


class _Marked(NamedTuple):
    number: int
    row: int
    mistake: Any


class _Story:
    """A review in words, with the play before and after each correction joined together."""

    def __init__(self, review: Any, lang: str) -> None:
        self.review, self.say = review, Voice(lang, review.names)
        self.wording: dict[str, Any] = {"lang": lang, "names": review.names}
        self.seats = range(review.view.players)
        parts = [review]
        while parts[0].earlier:
            parts.insert(0, parts[0].earlier)
        self.chances: list[tuple[float, ...]] = []
        self.rounds: list[int] = []
        self.corrections: list[int] = []
        found = []
        for part in parts:
            start = len(self.chances)
            self.corrections += [start] if start else []
            found += [(start + mistake.index, mistake) for mistake in part.mistakes]
            self.chances += part.chances
            self.rounds += part.rounds
        found.sort(key=lambda pair: -pair[1].loss)
        self.mistakes = [_Marked(number, *pair) for number, pair in enumerate(found, 1)]

    def title(self) -> str:
        game = self.say(game_of(self.review.view).title)
        return f"{game}: {self.say.everyone(self.seats)}"

    def result(self) -> str:
        say, view = self.say, self.review.view
        if view.outcome is not None:
            return text.describe(view, **self.wording)
        if self.review.judged:
            return say("The game is not over.")
        return say(
            "The game is not over, so these are the chances as a spectator sees them. Luck and "
            "mistakes would reveal the hands."
        )

    def round_starts(self, most: int) -> list[int]:
        """The first rows of at most `most` evenly spaced rounds."""
        changes = (row for row, (old, new) in enumerate(pairwise(self.rounds), 1) if old != new)
        starts = [0, *changes]
        return starts[:: ceil(len(starts) / most)]

    def percent(self, share: float) -> str:
        return self.say("{number}%", number=round(100 * share))

    def points(self, share: float, sign: str = "") -> str:
        points = round(100 * share, 1)
        return self.say.decimal(points, f"{sign}.1f").replace("-", "−") if points else "0"

    def totals(self) -> Iterator[tuple[int, float, float]]:
        """Each seat with its luck and what its mistakes cost. The winners come first."""
        review, view = self.review, self.review.view
        placed = [one.seat for one in engine_for(view).placings(view)]
        for seat in placed if view.outcome else self.seats:
            yield seat, review.luck[seat], -review.lost[seat]

    def about_totals(self) -> str:
        return self.say(
            "In percentage points of the chance to win: what dice and cards gave each player, and "
            "what their own mistakes cost. One game is too short to show who plays best."
        )

    def assumption(self) -> str:
        return self.say("The chances assume that everyone plays about as well as the usual bot.")

    def about_mistakes(self) -> str:
        if not self.mistakes:
            return self.say("No clear mistake was found.")
        return self.say("Worst first. Each move is judged by what its player could see then.")

    def explained(self, mistake: Any) -> list[str]:
        """A heading, the question, the move, the better move, and its reason."""
        say, view = self.say, mistake.view
        heading = say(
            "{who}, round {round}: lost {loss} points (±{margin})",
            who=say.who(mistake.seat),
            round=view.round,
            loss=self.points(mistake.loss),
            margin=self.points(mistake.margin),
        )
        better = say("Do nothing")
        if mistake.better is not None:
            better = text.label(view, mistake.better, **self.wording)
        return [
            heading,
            text.describe(view, **self.wording),
            say("You played: {move}", move=text.label(view, mistake.played, **self.wording)),
            say("Better: {move}", move=better),
            mistake.reason(**self.wording),
        ]


def as_text(review: Any, lang: str) -> str:
    story = _Story(review, lang)
    say, rows = story.say, story.round_starts(_ROUNDS_IN_TEXT)
    last = say("End") if review.view.outcome else say("Now")
    chances = [[say("Round"), *(str(story.rounds[row]) for row in rows), last]]
    for seat in story.seats:
        shares = [story.percent(story.chances[row][seat]) for row in (*rows, -1)]
        chances.append([say.who(seat), *shares])
    lines = [*wrap(story.title(), WIDTH), *wrap(story.result(), WIDTH)]
    lines += [*_section(say("Chances to win"), story.assumption()), "", *_aligned(chances)]
    if review.judged:
        totals = [["", say("Luck"), say("Mistakes")]]
        for seat, *shares_won in story.totals():
            totals.append([say.who(seat), *(story.points(share, "+") for share in shares_won)])
        lines += [*_section(say("Luck and play"), story.about_totals()), "", *_aligned(totals)]
        lines += _section(say("Mistakes"), story.about_mistakes())
    for number, _, mistake in story.mistakes:
        heading, *rest = story.explained(mistake)
        lines += ["", *hanging(head := f"{number}. ", heading)]
        lines += [line for words in rest for line in hanging(" " * len(head), words)]
    return "\n".join(lines)


def _section(title: str, about: str) -> list[str]:
    return ["", title, "-" * columns(title), *wrap(about, WIDTH)]


def _aligned(rows: list[list[str]]) -> Iterator[str]:
    first, *widths = (max(map(columns, column)) for column in zip(*rows, strict=True))
    for name, *cells in rows:
        padded = (cell.rjust(width + 2) for cell, width in zip(cells, widths, strict=True))
        yield pad(name, first) + "".join(padded)


def as_html(review: Any, lang: str, *, page: bool) -> str:
    """A whole page that needs no other file, or else a part of one, without the positions."""
    story = _Story(review, lang)
    say = story.say
    parts = [_tag("h1" if page else "h3", story.title()), _tag("p", story.result())]
    parts += [_graph(story), _tag("p", story.assumption())]
    heading = "h2" if page else "h4"
    if review.judged:
        parts += [_tag(heading, say("Luck and play")), _tag("p", story.about_totals())]
        parts += [_totals(story), _tag(heading, say("Mistakes")), _tag("p", story.about_mistakes())]
    for number, _, mistake in story.mistakes:
        title, *rest = story.explained(mistake)
        words = _tag("h3" if page else "h5", f"{number}. {title}") + _tags("p", rest)
        picture = ""
        if page and number <= _MOST_PICTURES:
            drawn = text.render_svg(mistake.view, narrow=True, **story.wording)
            picture = f"<figure>{drawn}</figure>"
        parts.append(f"<article><div>{words}</div>{picture}</article>")
    body = "\n".join(parts)
    if not page:  # These classes keep a notebook from reading a name's dollar signs as mathematics.
        return f'<div class="tex2jax_ignore mathjax_ignore">{body}</div>'
    return (
        f'<!doctype html>\n<html lang="{say.lang}">\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f'<link rel="icon" href="data:,">{_tag("title", story.title())}\n'
        f"<style>{_STYLE}</style>\n<main>\n{body}\n</main>\n</html>\n"
    )


def _tag(name: str, words: str) -> str:
    return f"<{name}>{escape(words)}</{name}>"


def _tags(name: str, texts: Iterable[str]) -> str:
    return "".join(_tag(name, words) for words in texts)


def _totals(story: _Story) -> str:
    say, totals = story.say, list(story.totals())
    longest = max(0.01, *(abs(share) for _, *shares in totals for share in shares))

    def cell(seat: int, share: float) -> str:
        """The figure, above a bar that goes left or right from the middle."""
        width = 50 * abs(share) / longest
        bar = f"margin-left:{50 - width * (share < 0):.1f}%;width:{width:.1f}%;height:.5em"
        figure = escape(story.points(share, "+"))
        return f'<td>{figure}<div style="{bar};background:{SEAT_COLORS[seat]}"></div></td>'

    rows = [
        f"<tr>{_tag('th', say.who(seat))}{cell(seat, luck)}{cell(seat, play)}</tr>"
        for seat, luck, play in totals
    ]
    head = _tags("th", ["", say("Luck"), say("Mistakes")])
    return f"<table><thead><tr>{head}</tr></thead><tbody>{''.join(rows)}</tbody></table>"


def graph(review: Any, lang: str) -> str:
    """Each seat's chances over time, as an SVG picture with the mistakes marked on it."""
    return _graph(_Story(review, lang))


def _graph(story: _Story) -> str:
    say, canvas, last = story.say, Canvas(), len(story.chances) - 1
    left, top, width, height = _PLOT
    bottom = top + height

    def across(row: int) -> float:
        return left + width * row / max(last, 1)

    def point(row: int, seat: int) -> tuple[float, float]:
        return across(row), bottom - height * story.chances[row][seat]

    canvas.text(14, 23, say("Chances to win"), 13, bold=True, room=width)
    for share in 0, 0.25, 0.5, 0.75, 1:
        y = bottom - height * share
        canvas.path(f"M{left} {y}h{width}", "none", stroke=_GRID)
        canvas.text(left - 5, y + 4, story.percent(share), 11, MUTED, anchor="end")
    canvas.text(left - 7, bottom + 18, say("Round"), 11, MUTED, anchor="end", room=36)
    free = 0.0
    for row in story.round_starts(_ROUNDS_IN_GRAPH):
        if (x := across(row)) >= free:
            canvas.path(f"M{x:.1f} {top}v{height + 5}", "none", stroke=_GRID)
            canvas.text(x, bottom + 18, str(story.rounds[row]), 11, MUTED, anchor="middle")
            free = x + 24
    for row in story.corrections:
        canvas.path(f"M{across(row):.1f} {top}v{height}", "none", **_CORRECTION)
    marked = (one.row for one in story.mistakes)
    rows = sorted({*range(0, last, last // _MOST_POINTS + 1), *marked, last})
    for seat in story.seats:
        points = [point(row, seat) for row in rows] if last else [point(0, seat)] * 2
        points[-1] = left + width, points[-1][1]
        canvas.path("M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points), "none", **_line(seat))
    _mark(canvas, [(one, point(one.row, one.mistake.seat)) for one in story.mistakes])
    key = [(say.who(seat), _line(seat)) for seat in story.seats]
    key += [(say("correction"), _CORRECTION)] if story.corrections else []
    for index, (name, line) in enumerate(key):
        x, y = 16 + 132 * (index % 3), bottom + 39 + 17 * (index // 3)
        canvas.path(f"M{x} {y - 4}h24", "none", **line)
        canvas.text(x + 29, y, name, 12, room=98)
    frame = Frame(left + width + 18, y + 15, zoom=1.75)
    title, about = say("Chances to win"), story.result()
    return canvas.document(frame, PAPER, title=title, description=about, lang=say.lang)


def _line(seat: int) -> dict[str, Any]:
    return {
        "stroke": SEAT_COLORS[seat],
        "stroke_width": 1.5,
        "stroke_dasharray": _DASHES[seat],
        "stroke_linejoin": "round",
    }


def _mark(canvas: Canvas, marks: list[tuple[_Marked, tuple[float, float]]]) -> None:
    """A dot for each mistake. The worst get their numbers, beside the dot where there is room."""
    for one, (x, y) in marks:
        canvas.dot(x, y, 2.6, SEAT_COLORS[one.mistake.seat], stroke=WHITE, stroke_width=0.8)
    taken: list[tuple[float, float]] = []
    for one, (x, y) in marks[:_MOST_NUMBERED]:
        spots = [(x, y + step * 2.2 * _MARK) for far in range(1, 11) for step in (-far, far)]
        for spot in spots:
            is_inside = _PLOT.y <= spot[1] <= _PLOT.y + _PLOT.height
            if is_inside and all(dist(spot, other) > 2 * _MARK for other in taken):
                taken.append(spot)
                break
        else:
            continue
        color = SEAT_COLORS[one.mistake.seat]
        canvas.path(f"M{x:.1f} {y:.1f}V{spot[1]:.1f}", "none", stroke=color, stroke_width=0.6)
        canvas.dot(*spot, _MARK, color, stroke=WHITE)
        canvas.text(x, spot[1] + 3.5, str(one.number), 10, WHITE, bold=True, anchor="middle")
