"""Deck-board Monopol as text of at most 80 columns. The picture uses the same captions."""

from typing import Final

from monopol_rules import deck_board
from monopol_rules.deck_board.board import BIG_JOKER, LOT_AT, LOTS, SQUARES
from monopol_rules.text.deck_board import nouns
from monopol_rules.text.deck_board.narration import owes, situation
from monopol_rules.text.languages import message
from monopol_rules.text.printing import WIDTH, clip, pad, wrap
from monopol_rules.text.tabletop import Overview, initials
from monopol_rules.text.voice import Voice

TITLE: Final = message("Deck-board Monopol")


def ring(columns: int, rows: int) -> tuple[tuple[int, int], ...]:
    """The column and row of each square, clockwise from the top left (D1)."""
    return (
        *[(column, 0) for column in range(columns - 1)],
        *[(columns - 1, row) for row in range(rows - 1)],
        *[(column, rows - 1) for column in range(columns - 1, 0, -1)],
        *[(0, row) for row in range(rows - 1, 0, -1)],
    )


RING_COLUMNS, RING_ROWS = 8, 5
RING: Final = ring(RING_COLUMNS, RING_ROWS)


def overview_of(view: deck_board.View, say: Voice) -> Overview:
    def role(seat: int) -> str:
        if view.bankrupt[seat]:
            return say("resigned") if view.resigned[seat] else say("bankrupt")
        if seat != view.turn or view.outcome is not None:
            return ""
        return say("your turn") if seat == view.viewer else say("has the dice")

    goal = say("The last player left wins")
    if view.rules.target_fortune is not None:
        goal = say("A fortune of {target} wins", target=view.rules.target_fortune)
    return Overview(view, say, say(TITLE), goal, situation(view, say), role)


def standing_on(view: deck_board.View, square: int) -> list[int]:
    return [seat for seat in deck_board.in_game(view) if view.positions[seat] == square]


def wealth(view: deck_board.View, seat: int, say: Voice) -> list[str]:
    fortune = say("fortune {fortune}", fortune=view.fortunes[seat])
    return [nouns.coins(view.coins[seat], say), fortune]


_CELL: Final = 8
_INSIDE: Final = (RING_COLUMNS - 2) * (_CELL + 1) - 1


def draw(view: deck_board.View, say: Voice) -> str:
    overview, marks = overview_of(view, say), initials(view.players, say)
    lines = [*_board(view, marks, _inside(view, overview, marks[0]), say), ""]
    for seat in range(view.players):
        facts = [] if view.bankrupt[seat] else wealth(view, seat, say)
        if view.insurance[seat]:
            facts.append(nouns.certificates(view.insurance[seat], say))
        if lots := ", ".join(str(lot) for lot in LOTS if view.owners[lot] == seat):
            facts.append(say("owns {lots}", lots=lots))
        lines += overview.name_lines(seat, facts, f"{marks[seat]}  ")
    # The question names the first debt, unless an offer or the end has taken its place.
    for debt in view.debts[view.offer is None and view.outcome is None :]:
        lines += wrap(owes(debt, say), WIDTH)
    return overview.screen(lines)


def _board(view: deck_board.View, marks: list[str], middle: list[str], say: Voice) -> list[str]:
    cells = {RING[square]: _cell(view, square, marks, say) for square in range(SQUARES)}
    inside = iter([pad(clip(f"  {line}", _INSIDE), _INSIDE) for line in middle])
    bar, last = "─" * _CELL, RING_COLUMNS - 1

    def border(left: str, second: str, middle: str, right: str) -> str:
        return left + bar + second + middle.join([bar] * (last - 1)) + second + bar + right

    def edge(row: int) -> list[str]:
        row_cells = [cells[column, row] for column in range(RING_COLUMNS)]
        return [f"│{'│'.join(line)}│" for line in zip(*row_cells, strict=True)]

    lines = [border("┌", "┬", "┬", "┐"), *edge(0), border("├", "┼", "┴", "┤")]
    for row in range(1, RING_ROWS - 1):
        if row > 1:
            lines.append(f"├{bar}┤{next(inside)}├{bar}┤")
        for left, right in zip(cells[0, row], cells[last, row], strict=True):
            lines.append(f"│{left}│{next(inside)}│{right}│")
    return [*lines, border("├", "┼", "┬", "┤"), *edge(RING_ROWS - 1), border("└", "┴", "┴", "┘")]


def _cell(view: deck_board.View, square: int, marks: list[str], say: Voice) -> tuple[str, str]:
    if square in LOT_AT:
        owner, houses = view.owners[square], view.houses[square]
        held = ("" if owner is None else marks[owner]) + (f"+{houses}" if houses else "")
        title = f"{LOT_AT[square]:<4}{held}"
    else:
        title = clip(say("START →") if square == BIG_JOKER else say("← JOKER"), _CELL)
    here = "".join(marks[seat] for seat in standing_on(view, square))
    return pad(title, _CELL), pad(here and f"({here})", _CELL)


def _inside(view: deck_board.View, overview: Overview, mark: str) -> list[str]:
    say = overview.say
    dice = say("Last roll: {dice}", dice="[{}] [{}]".format(*view.dice)) if view.dice else ""
    key = say("{mark}+2: owner and houses   ({mark}): stands here", mark=mark)
    return ["", f"{overview.game} · {overview.round}", overview.goal, "", dice, "", key, ""]
