"""Deck-board Monopol as a picture: the ring of cards, with the players inside it.

The layout fills any box. Cards show more detail as they get larger.
"""

from typing import Final

from monopol_rules import deck_board
from monopol_rules.deck_board import Lot
from monopol_rules.deck_board.board import BIG_JOKER, LOT_AT, LOTS
from monopol_rules.text.deck_board import guide, nouns, screen
from monopol_rules.text.deck_board.screen import RING_COLUMNS, RING_ROWS, ring
from monopol_rules.text.svg import GOLD, INK, MUTED, RED, WHITE, Box, grid
from monopol_rules.text.tabletop import NARROW_PLATE, SEAT_COLORS, Picture, Tabletop
from monopol_rules.text.voice import Voice, capitalized

_FELT: Final = "#17603f"
_GAP: Final = 3
_HEADING: Final = 34

_SUITS: Final = {
    "♠": "M0-10C3-5 9-2 9 3C9 7.5 3.5 8.5 1.2 5Q1.5 8 4 10H-4Q-1.5 8-1.2 5"
    "C-3.5 8.5-9 7.5-9 3C-9-2-3-5 0-10z",
    "♥": "M0 10C-3 5-9.5 1-9.5-4C-9.5-10-2-11 0-5C2-11 9.5-10 9.5-4C9.5 1 3 5 0 10z",
}
_HOUSE: Final = "M0-8L8 0H6V7H-6V0H-8z"
_GREEN, _DARK_GREEN, _CREAM = "#23934f", "#0f4d28", "#fff1c2"
_INKS: Final = {"♠": INK, "♥": RED}
_PIPS: Final = {
    1: ((0, 0),),
    2: ((-1, 1), (1, -1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-1, -1), (-1, 1), (1, -1), (1, 1)),
    5: ((-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)),
    6: ((-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)),
}


def _draw(table: Tabletop, view: deck_board.View, felt: Box) -> None:
    say = table.say
    landscape = felt.width > 1.2 * felt.height
    across, down = (RING_COLUMNS, RING_ROWS) if landscape else (RING_ROWS, RING_COLUMNS)
    step, drop = (felt.width + _GAP) / across, (felt.height + _GAP) / down
    cards = [
        Box(felt.x + column * step, felt.y + row * drop, step - _GAP, drop - _GAP)
        for column, row in ring(across, down)
    ]
    for square, card in enumerate(cards):
        about = guide.explain(square, view.rules, say)
        with table.piece(card, f"square-{square}", _caption(view, square, say), about):
            if square in LOT_AT:
                _lot(table, view, LOT_AT[square], card.width, card.height)
            else:
                _joker(table, square, card.width, card.height)
    inside = Box(felt.x + step, felt.y + drop, felt.width - 2 * step, felt.height - 2 * drop)
    _middle(table, view, inside.inset(3))
    for seat in deck_board.in_game(view):
        _token(table, view, seat, cards[view.positions[seat]])


def _caption(view: deck_board.View, square: int, say: Voice) -> str:
    facts = [capitalized(nouns.square(square, say))]
    if square in LOT_AT and (owner := view.owners[square]) is not None:
        facts.append(say.who(owner))
        facts += [nouns.houses(view.houses[square], say)] * bool(view.houses[square])
        facts.append(say("rent {rent}", rent=deck_board.rent(view, LOT_AT[square])))
    return " · ".join(facts)


def _foot(height: float) -> float:
    return min(20, max(13, height / 4))


def _lot(table: Tabletop, view: deck_board.View, lot: Lot, width: float, height: float) -> None:
    say, owner, houses, foot = table.say, view.owners[lot], view.houses[lot], _foot(height)
    table.card(width, height, lit=getattr(view.phase, "lot", None) is lot)
    scale = min(0.85, width / 96, height / 62)
    with table.at(-3 * scale, -4 * scale, scale=scale):
        _corner(table, lot)
    if height > 60:
        with table.at(width / 2, height * 0.52, scale=min(width, height) / 42, opacity=0.11):
            _suit(table, lot)
    rent = deck_board.rent(view, lot)
    if houses and height > 72:
        words = say("rent {rent}", rent=rent)
        table.text(width - 3, 11 * scale + 19, words, 10, MUTED, anchor="end", room=width - 6)
    if houses:
        with table.at(width - 19, 11 * scale + 2, scale=0.7):
            _house(table)
        table.text(width - 4, 11 * scale + 7, str(houses), 13, bold=True, anchor="end")
    elif rent:
        free = width - 3 - 13 * (len(str(lot)) + 1) * scale
        words = say("rent {rent}", rent=rent) if free > 24 and rent < 10 else str(rent)
        table.text(width - 3, 11 * scale + 6, words, 10, MUTED, anchor="end", room=free)
    baseline = height - foot / 2 + 3.6
    if owner is None:
        price = nouns.coins(deck_board.price(view, lot), say)
        table.text(width / 2, baseline - 1, price, 10.5, MUTED, anchor="middle", room=width - 4)
    else:
        table.band(width, height - foot, foot, SEAT_COLORS[owner], top=False)
        name = say.who(owner)
        table.text(width / 2, baseline, name, 11, WHITE, bold=True, anchor="middle", room=width - 4)


def _joker(table: Tabletop, square: int, width: float, height: float) -> None:
    say, foot = table.say, _foot(height)
    table.card(width, height, _CREAM)
    with table.at(width / 2, (height - foot) / 2 + 1, scale=min(width / 90, (height - foot) / 66)):
        _cap(table)
    table.band(width, height - foot, foot, INK, top=False)
    words = say("START →") if square == BIG_JOKER else say("← JOKER")
    baseline = height - foot / 2 + 3.6
    table.text(width / 2, baseline, words, 10.5, GOLD, bold=True, anchor="middle", room=width - 4)


def _token(table: Tabletop, view: deck_board.View, seat: int, card: Box) -> None:
    """Drawn on top of the cards, not inside one, so that a page can animate its moves."""
    here, foot = screen.standing_on(view, view.positions[seat]), _foot(card.height)
    scale = min(1.15, max(0.72, card.height / 58), card.width / 50)
    step = min(25 * scale, (card.width - 27 * scale) / max(1, len(here) - 1))
    x = card.x + card.width / 2 + step * (here.index(seat) - (len(here) - 1) / 2)
    with table.at(x, card.y + (card.height - foot) * 0.56 + 6, data_token=str(seat)):
        table.token(0, 0, seat, scale)


def _middle(table: Tabletop, view: deck_board.View, box: Box) -> None:
    say = table.say
    table.heading(box.x + 2, box.y + 13, box.width - 66)
    for index, face in enumerate(view.dice or ()):
        with table.at(box.x + box.width - 49 + 31 * index, box.y + 16, scale=0.58):
            _die(table, 0, 0, face, 14 * index - 8)
    seats = box.below(_HEADING).inset(1)
    across = 1 if seats.width < 290 or seats.height >= 48 * view.players else 2
    down = -(-view.players // across)
    largest = (seats.width + 4) / across - 4, min(64, (seats.height + 4) / down - 4)
    for seat, plate in enumerate(grid(view.players, seats, largest, 4)):
        facts, owed = screen.wealth(view, seat, say), _owed(view, seat)
        if owed:
            facts.insert(1, say("owes {coins}", coins=owed))
        if view.insurance[seat]:
            facts.append(say("insured ×{count}", count=view.insurance[seat]))
        playing, target = not view.bankrupt[seat], view.rules.target_fortune
        with table.plate(plate, seat, facts * playing, RED if owed else INK):
            if playing and target and plate.height >= 44 and plate.width >= NARROW_PLATE:
                y, room = plate.height - 8, plate.width - 16
                table.box(8, y, room, 4, "#dcdfdc", 2)
                table.box(
                    8, y, room * min(1, view.fortunes[seat] / target), 4, SEAT_COLORS[seat], 2
                )


def _facts(view: deck_board.View, say: Voice) -> list[str]:
    return [_in_words(view, seat, say) for seat in range(view.players)]


def _corner(table: Tabletop, lot: Lot) -> None:
    """The rank and the suit, in the corner."""
    rank = str(lot)[:-1]
    table.text(8, 26, rank, 23, _INKS[lot.suit], bold=True)
    with table.at(20 + 13 * len(rank) + 2 * (rank == "A"), 18, scale=0.85):
        _suit(table, lot)


def _suit(table: Tabletop, lot: Lot) -> None:
    table.path(_SUITS[lot.suit], _INKS[lot.suit])


def _house(table: Tabletop) -> None:
    table.path(_HOUSE, _GREEN, stroke=_DARK_GREEN, stroke_linejoin="round")


def _cap(table: Tabletop) -> None:
    table.path("M-20 18Q-20-2-33 0Q-22-20-4 2L0 18z", RED)
    table.path("M20 18Q20-2 33 0Q22-20 4 2L0 18z", SEAT_COLORS[0])
    table.path("M-11 18Q-12-10 0-24Q12-10 11 18z", SEAT_COLORS[2])
    table.box(-23, 16, 46, 9, GOLD, 3, stroke=INK)
    for x, y in (-33, 3), (0, -25), (33, 3):
        table.dot(x, y, 4, GOLD, stroke=INK)


def _die(table: Tabletop, x: float, y: float, face: int, turn: float) -> None:
    with table.at(x, y, turn=turn):
        table.box(-21, -19, 44, 44, "#000000", 9, opacity=0.28)
        table.box(-22, -22, 44, 44, WHITE, 9)
        for across, down in _PIPS[face]:
            table.dot(11 * across, 11 * down, 4.2, INK)


def _owed(view: deck_board.View, seat: int) -> int:
    return sum(debt.coins for debt in view.debts if debt.debtor == seat)


def _in_words(view: deck_board.View, seat: int, say: Voice) -> str:
    who = say.who(seat)
    if view.resigned[seat]:
        return say("{who} has resigned.", who=who)
    if view.bankrupt[seat]:
        return say("{who} is bankrupt.", who=who)
    lots = say.listed(
        f"{lot} ({nouns.houses(view.houses[lot], say)})" if view.houses[lot] else str(lot)
        for lot in LOTS
        if view.owners[lot] == seat
    )
    square, coins = nouns.square(view.positions[seat], say), nouns.coins(view.coins[seat], say)
    return say(
        "{who} is on {square}, has {coins} and owns {lots}.",
        who=who,
        square=square,
        coins=coins,
        lots=lots,
    )


PICTURE: Final = Picture(
    felt=_FELT,
    overview=screen.overview_of,
    draw=_draw,
    height=lambda view, width: 486 if width < 400 else 460,
    facts=_facts,
)
