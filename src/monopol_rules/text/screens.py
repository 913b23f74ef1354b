"""Both tables as text, within 80 columns."""

from typing import Final

from monopol_rules import bid, deck_board
from monopol_rules.deck_board.board import BIG_JOKER, LOT_AT, LOTS, SQUARES
from monopol_rules.text import captions
from monopol_rules.text.deck_board_narration import owes
from monopol_rules.text.printing import clip, pad, wrap
from monopol_rules.text.shared_narration import AnyView
from monopol_rules.text.situation import situation
from monopol_rules.text.voice import Voice

WIDTH: Final = 80


def ring(columns: int, rows: int) -> tuple[tuple[int, int], ...]:
    """The column and row of each square, clockwise from the top left (D1)."""
    return (
        *[(column, 0) for column in range(columns - 1)],
        *[(columns - 1, row) for row in range(rows - 1)],
        *[(column, rows - 1) for column in range(columns - 1, 0, -1)],
        *[(0, row) for row in range(rows - 1, 0, -1)],
    )


RING_COLUMNS: Final = 8
RING_ROWS: Final = 5
RING: Final = ring(RING_COLUMNS, RING_ROWS)

_CELL: Final = 8
_INSIDE: Final = (RING_COLUMNS - 2) * (_CELL + 1) - 1


def _listing(head: str, items: str, indent: str = "    ") -> list[str]:
    """`head` and a list, broken after a comma where it is too long."""
    first, *others = wrap(head + items, WIDTH - len(indent), gap=", ")
    return [first, *[indent + line for line in others]]


def _name_line(view: AnyView, seat: int, mark: str, facts: list[str], say: Voice) -> list[str]:
    roles = ", ".join(captions.roles(view, seat, say))
    pointer = ">" if seat in view.to_act else " "
    head = f"{pointer} {mark}{say.who(seat)}{f' ({roles})' if roles else ''}"
    return _listing(head, ": " * bool(facts) + ", ".join(facts), "      ")


def bid_screen(view: bid.View, say: Voice) -> str:
    title = captions.game_name(view, say), captions.round_caption(view, say)
    lines = [f"{' · '.join(title)} · {captions.goal(view, say)}", ""]
    for seat in range(view.players):
        done = f"{captions.complete_sets(view, seat)}/{view.rules.sets_to_win}"
        facts = [say.cards(view.hand_sizes[seat]), say(f"{done} sets", f"{done} sett")]
        lines += _name_line(view, seat, "", facts + captions.bid_status(view, seat, say), say)
        if view.sets[seat]:
            sets = ", ".join(
                captions.set_caption(group, view.rules, say) for group in view.sets[seat]
            )
            lines += _listing("      ", sets, "      ")
    lines += [
        "",
        f"{say('Draw pile', 'Trekkbunke')} {view.draw_pile_size} · "
        f"{say('Discards', 'Kastebunke')} {len(view.discards)} · "
        f"{say('Property pile', 'Eiendomsbunke')} {view.property_pile_size}",
    ]
    for note in filter(None, (captions.under_pile(view, say), captions.overtime(view, say))):
        lines += _listing("", note)
    if view.spent:
        head = say("Played this round: ", "Spilt denne runden: ")
        lines += _listing(head, captions.tally(view.spent, say))
    if view.on_auction is not None:
        lines.append(f"{say('On auction', 'På auksjon')}: {say.color(view.on_auction)}")
    if view.viewer is not None:
        money = captions.tally([card for card in view.hand if card.money], say)
        cards = captions.tally([card for card in view.hand if not card.money], say)
        lines += ["", *_listing(say("Your money cards: ", "Dine pengekort: "), money)]
        lines += _listing(say("Your action cards: ", "Dine handlingskort: "), cards)
        if sealed := captions.sealed_bid(view, say):
            lines += wrap(sealed, WIDTH)
    return "\n".join([*lines, "", *wrap(situation(view, say), WIDTH)])


def deck_board_screen(view: deck_board.View, say: Voice) -> str:
    marks = captions.initials(view.players, say)
    lines = [*_board(view, marks, say), ""]
    for seat in range(view.players):
        facts = []
        if not view.bankrupt[seat]:
            facts += [
                say.coins(view.coins[seat]),
                f"{say('fortune', 'formue')} {view.fortunes[seat]}",
            ]
        if view.insurance[seat]:
            facts.append(say.certificates(view.insurance[seat]))
        if lots := [str(lot) for lot in LOTS if view.owners[lot] == seat]:
            facts += [f"{say('owns', 'eier')} {lots[0]}", *lots[1:]]
        lines += _name_line(view, seat, f"{marks[seat]}  ", facts, say)
    # The question names the first debt, unless an offer or the end has taken its place.
    for debt in view.debts[view.offer is None and view.outcome is None :]:
        lines += wrap(f"{owes(debt, say)}.", WIDTH)
    return "\n".join([*lines, "", *wrap(situation(view, say), WIDTH)])


def _board(view: deck_board.View, marks: list[str], say: Voice) -> list[str]:
    cells = {RING[square]: _cell(view, square, marks) for square in range(SQUARES)}
    inside = iter([pad(clip(f"  {line}", _INSIDE), _INSIDE) for line in _inside(view, marks, say)])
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


def _cell(view: deck_board.View, square: int, marks: list[str]) -> tuple[str, str]:
    if square in LOT_AT:
        owner, houses = view.owners[square], view.houses[square]
        held = ("" if owner is None else marks[owner]) + (f"+{houses}" if houses else "")
        title = f"{LOT_AT[square]:<4}{held}"
    else:
        title = "START →" if square == BIG_JOKER else "← JOKER"
    here = "".join(
        marks[seat]
        for seat in range(view.players)
        if view.positions[seat] == square and not view.bankrupt[seat]
    )
    return pad(title, _CELL), pad(here and f"({here})", _CELL)


def _inside(view: deck_board.View, marks: list[str], say: Voice) -> list[str]:
    dice = "[{}] [{}]".format(*view.dice) if view.dice else ""
    mark = marks[0]
    return [
        "",
        f"{captions.game_name(view, say)} · {captions.round_caption(view, say)}",
        captions.goal(view, say),
        "",
        dice and f"{say('Last roll', 'Siste kast')}: {dice}",
        "",
        say(
            f"{mark}+2: owner and houses   ({mark}): stands here",
            f"{mark}+2: eier og antall hus   ({mark}): står her",
        ),
        "",
    ]
