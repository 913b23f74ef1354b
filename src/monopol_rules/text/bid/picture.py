"""Monopol Bid as a picture: the piles, and a row of sets for each player.

The layout fills any box. Sets show more detail as they get larger.
"""

from collections import Counter
from typing import Final

from monopol_rules import bid
from monopol_rules.bid import Card, Color
from monopol_rules.text.bid import guide, nouns, screen
from monopol_rules.text.svg import GOLD, INK, PAPER, RED, WHITE, Box, grid
from monopol_rules.text.tabletop import CHALK, Picture, Tabletop
from monopol_rules.text.voice import Voice, capitalized

_FELT: Final = "#174a63"
_CARD_WIDE, _CARD_TALL = 66, 92
_SET_WIDE: Final = 104
_LARGEST_SET: Final = 80, 70
_GAP: Final = 3
_HAND_SCALE: Final = 0.56
_MOST_SLOTS: Final = 5

# A color, and the ink that can be read on it.
_PAINTS: Final = {
    Color.BROWN: ("#80502f", WHITE),
    Color.LIGHT_BLUE: ("#a6dcf5", INK),
    Color.PINK: ("#f59ac8", INK),
    Color.ORANGE: ("#f7992e", INK),
    Color.RED: ("#d42a32", WHITE),
    Color.YELLOW: ("#fbe23c", INK),
    Color.GREEN: ("#1b8544", WHITE),
    Color.DARK_BLUE: ("#2646b0", WHITE),
    Color.RAILROAD: ("#2a2d33", WHITE),
    Color.UTILITY: ("#c5d3bd", INK),
}
_MONEY_PAINTS: Final = ("#f4efd8", "#fbdcd0", "#d8efd0", "#d3e7f8", "#e5d8f5")
_WILD_PAINT: Final = "#7b3fb0"
_STAR: Final = "M0-10L2.9-3.6L9.8-3L4.6 1.7L6.1 8.5L0 5L-6.1 8.5L-4.6 1.7L-9.8-3L-2.9-3.6z"
_HOUSE: Final = "M0-10L11 0H8V9H2.5V2H-2.5V9H-8V0H-11z"
_EMBLEMS: Final = {
    Color.RAILROAD: "M-7-10h14l2 3v11l-3 2l4 4h-4l-3-3h-6l-3 3h-4l4-4l-3-2v-11zM-6-7v5h12v-5z",
    Color.UTILITY: "M3-11L-8 2H-1L-3 11L8-3H1z",
}
_ACTION_FACES: Final = {
    Card.STEAL: ("#d9600f", "M10-4H-1V-10L-11 0L-1 10V4H10z"),
    Card.DRAW_TWO: ("#0b7d6c", "M-10-6H2V10H-10zM-3-10H10V6H4V-8H-3z"),
    Card.WILD: (_WILD_PAINT, _STAR),
    Card.NOPE: (RED, "M-5-9L0-4L5-9L9-5L4 0L9 5L5 9L0 4L-5 9L-9 5L-4 0L-9-5z"),
}


def _draw(table: Tabletop, view: bid.View, felt: Box) -> None:
    box = felt.inset(2)
    box = box.below(_middle(table, view, box) + 4)
    step = (box.height + 4) / view.players
    for seat in range(view.players):
        _player(table, view, seat, box.below(seat * step)._replace(height=step - 4))


def _middle(table: Tabletop, view: bid.View, box: Box) -> float:
    """Draws the round, the piles and the cards in play. Returns the height used."""
    say, height = table.say, min(88, box.width / 4.8, max(58, box.height / (view.players + 1.2)))
    tall = height - 14
    wide, scale = max(54, tall * 0.85), tall / _CARD_TALL
    played, auction = (Box(box.x + box.width - n * (wide + 7), box.y, wide, tall) for n in (1, 2))
    piles, notes = _piles(view, say), _notes(view, say)
    places = [(say("On auction"), auction), (say("Played"), played)]
    if box.width > 5 * (wide + 7) + 170:
        for index, (caption, count, back) in enumerate(piles):
            place = auction._replace(x=auction.x - (3 - index) * (wide + 7))
            places.append((caption, place))
            if not count:
                _outline(table, place)
            with table.at(place.x + (wide - _CARD_WIDE * scale) / 2, box.y, scale=scale):
                _pile(table, count, back)
    else:
        notes.insert(0, " · ".join(f"{caption} {count}" for caption, count, _ in piles[::-2]))
    for caption, place in places:
        middle = place.x + wide / 2
        table.text(middle, box.y + height - 1, caption, 10.5, CHALK, anchor="middle", room=wide + 5)
    room = min(place.x for _, place in places) - box.x - 8
    heading = Box(box.x, box.y, room + 4, height)
    with table.piece(heading, "round", say("Round {round}", round=view.round), ". ".join(notes)):
        table.box(0, 0, heading.width, height, _FELT, 5)
        table.heading(2, 14, room)
        for index, note in enumerate(notes[:2]):
            table.text(2, 42 + 13 * index, note, 10.5, CHALK, room=room)
    _outline(table, auction)
    _outline(table, played)
    if (color := view.on_auction) is not None:
        name = f"{say('On auction')} · {nouns.color(color, say)}"
        with table.piece(auction, "auction", name, guide.explain(color, view.rules, say)):
            _colored_card(table, color, wide, tall, lit=True)
            with table.at(wide / 2, tall / 2 + 8, scale=tall / 42):
                _emblem(table, color)
    if cards := _played(view):
        about = guide.explain(cards[-1], view.rules, say)
        with table.piece(
            played, "played", f"{say('Played')} · {nouns.card(cards[-1], say)}", about
        ):
            for index, card in enumerate(cards):
                x = (wide - _CARD_WIDE * scale) / 2 + 7 * (index - (len(cards) - 1) / 2)
                with table.at(x, 0, scale=scale):
                    _face(table, card, lit=isinstance(view.phase, bid.NopeWindow))
    return height


def _outline(table: Tabletop, place: Box) -> None:
    table.box(*place, "none", 5, stroke=CHALK, stroke_dasharray="3 3", opacity=0.4)


def _player(table: Tabletop, view: bid.View, seat: int, row: Box) -> None:
    say, sets = table.say, view.sets[seat]
    table.box(*row, "#000000", 6, opacity=0.18)
    if row.height >= 84 and row.width < 420:
        plate = row._replace(height=34)
        room = row.below(34).inset(_GAP)
    else:
        width = min(150, max(104, row.width * 0.27))
        plate = next(grid(1, row, (width, 68), 0))
        room = Box(row.x + width + 2, row.y, row.width - width - 2, row.height).inset(2)
    first, *sealed = screen.bid_status(view, seat, say) or [""]
    status = capitalized(first) + " ✓" * len(sealed)
    with table.plate(plate, seat, screen.holdings(view, seat, say), status=status):
        pass
    for index, cell in enumerate(grid(len(sets), room, _LARGEST_SET, _GAP)):
        group = sets[index]
        key = f"locked-{seat}-{index}" if group.complete else f"set-{seat}-{group.color.name}"
        caption = f"{say.who(seat)} · {screen.set_caption(group, view.rules, say).strip('[]')}"
        with table.piece(cell, key, caption, guide.explain(group.color, view.rules, say)):
            _set(table, group, view.rules.set_sizes[group.color], cell.width, cell.height)


def _colored_card(
    table: Tabletop, color: bid.Color, width: float, height: float, *, lit: bool, fill: str = PAPER
) -> None:
    paint, ink = _PAINTS[color]
    name = capitalized(nouns.color(color, table.say))
    table.card(width, height, fill, lit=lit)
    table.band(width, 0, 15, paint, top=True)
    table.text(width / 2, 11.3, name, 11, ink, bold=True, anchor="middle", room=width - 2)


def _set(table: Tabletop, group: bid.PropertySet, size: int, width: float, height: float) -> None:
    paint, ink = _PAINTS[group.color]
    if height < 29:
        table.card(width, height, paint)
        middle = height / 2
    else:
        fill = paint if group.complete else PAPER
        _colored_card(table, group.color, width, height, lit=False, fill=fill)
        middle, ink = (height + 15) / 2, ink if group.complete else INK
    scale = min((height - 19) / 38, width / _SET_WIDE)
    if group.complete:
        edge = Box(0, 0, width, height).inset(0.5)
        table.box(*edge, "none", 5, stroke=GOLD, stroke_width=1.5)
        with table.at(width / 2, middle + 1, scale=min(1.8, max(1, height / 34))):
            _padlock(table, 0, 0, ink)
    elif scale >= 0.5:
        with table.at(width / 2, middle, scale=scale):
            _slots(table, group, size)
    else:
        held = f"{group.properties + group.wilds}/{size}" + "★" * bool(group.wilds)
        table.text(width / 2, middle + 4.5, held, 13, ink, bold=True, anchor="middle", room=width)


def _facts(view: bid.View, say: Voice) -> list[str]:
    words = [_in_words(view, seat, say) for seat in range(view.players)]
    if view.viewer is not None:
        words.append(say.sentence(say("Your hand: {cards}", cards=nouns.tally(view.hand, say))))
    return words


def _notes(view: bid.View, say: Voice) -> list[str]:
    return list(filter(None, (screen.overtime(view, say), screen.under_pile(view, say))))


def _piles(view: bid.View, say: Voice) -> list[tuple[str, int, str]]:
    """The name, size and color of each pile."""
    return [
        (say("Draw pile"), view.draw_pile_size, RED),
        (say("Discards"), len(view.discards), "#66717d"),
        (say("Properties"), view.property_pile_size, "#2f6fd0"),
    ]


def _played(view: bid.View) -> tuple[Card, ...]:
    """The top of the spent cards: the pending card and its Nopes, if there is one."""
    phase = view.phase
    if isinstance(phase, bid.NopeWindow):
        return (phase.play.card, *[Card.NOPE] * len(phase.nopes))[-3:]
    return view.spent[-3:]


def _pile(table: Tabletop, count: int, back: str) -> None:
    if not count:
        return
    for depth in range(min(count, 3) - 1, -1, -1):
        with table.at(2 * depth, 2 * depth):
            table.card(_CARD_WIDE, _CARD_TALL)
    table.box(4, 4, _CARD_WIDE - 8, _CARD_TALL - 8, back, 5)
    table.path("M33 10L58 46L33 82L8 46z", "none", stroke=WHITE, opacity=0.55)
    table.dot(_CARD_WIDE / 2, _CARD_TALL / 2, 18, PAPER)
    table.text(
        _CARD_WIDE / 2, _CARD_TALL / 2 + 6, str(count), 18, bold=True, anchor="middle", room=34
    )


def _emblem(table: Tabletop, color: Color) -> None:
    table.path(_EMBLEMS.get(color, _HOUSE), _PAINTS[color][0], stroke=INK, stroke_width=0.7)


def _face(table: Tabletop, card: Card, *, lit: bool = False) -> None:
    table.card(_CARD_WIDE, _CARD_TALL, lit=lit)
    if card.money:
        table.box(
            4, 4, _CARD_WIDE - 8, _CARD_TALL - 8, _MONEY_PAINTS[card - 1], 5, stroke="#b9b9ad"
        )
        table.dot(_CARD_WIDE / 2, _CARD_TALL / 2, 21, GOLD, stroke="#a87b00", stroke_width=2)
        table.text(
            _CARD_WIDE / 2, _CARD_TALL / 2 + 10, str(card.money), 28, bold=True, anchor="middle"
        )
        table.text(9, 19, str(card.money), 13, bold=True)
        table.text(_CARD_WIDE - 9, _CARD_TALL - 9, str(card.money), 13, bold=True, anchor="end")
        return
    paint, outline = _ACTION_FACES[card]
    table.box(4, 4, _CARD_WIDE - 8, _CARD_TALL - 8, paint, 5)
    with table.at(_CARD_WIDE / 2, 36, scale=1.7):
        table.path(outline, WHITE)
    table.text(
        _CARD_WIDE / 2, 76, nouns.card(card, table.say), 16, WHITE, bold=True, anchor="middle"
    )


def _padlock(table: Tabletop, x: float, y: float, ink: str) -> None:
    with table.at(x, y):
        table.path("M-3.5-1v-3a3.5 3.5 0 0 1 7 0v3", "none", stroke=ink, stroke_width=1.8)
        table.box(-5.5, -2, 11, 8.5, ink, 1.5)


def _slots(table: Tabletop, group: bid.PropertySet, size: int) -> None:
    """A small card for each property and Wild, and an outline for each that is missing."""
    wild = nouns.card(Card.WILD, table.say)[0]
    if size > _MOST_SLOTS:
        held = (
            str(group.properties)
            + (f" + {group.wilds} {wild}" if group.wilds else "")
            + f" / {size}"
        )
        table.text(0, 6, held, 15, bold=True, anchor="middle", room=_SET_WIDE - 10)
        return
    paint, ink = _PAINTS[group.color]
    step = min(28.0, (_SET_WIDE - 8) / size)
    for slot in range(size):
        with table.at(step * (slot - (size - 1) / 2), 0, scale=step / 28):
            if slot >= group.properties + group.wilds:
                table.box(-12, -17, 24, 34, "none", 4, stroke="#98a0a8", stroke_dasharray="3 3")
            elif slot >= group.properties:
                table.box(-12, -17, 24, 34, _WILD_PAINT, 4, stroke=INK)
                with table.at(0, -7, scale=0.7):
                    table.path(_STAR, WHITE)
                table.text(0, 13, wild, 12, WHITE, bold=True, anchor="middle")
            else:
                table.box(-12, -17, 24, 34, paint, 4, stroke=INK)
                with table.at(0, 0, scale=0.8):
                    table.path(_EMBLEMS.get(group.color, _HOUSE), ink)


def _hand(table: Tabletop, view: bid.View, box: Box) -> float:
    """If the cards do not fit side by side, those of one kind are stacked."""
    if view.viewer is None:
        return 0
    say, wide = table.say, _CARD_WIDE * _HAND_SCALE
    height = 34 + _CARD_TALL * _HAND_SCALE if view.hand else 40
    table.box(*box._replace(height=height), "#000000", 6, opacity=0.3)
    left, right, top = box.x + 8, box.x + box.width - 8, box.y + 15
    table.text(left, top, say("Your hand"), 12.5, WHITE, bold=True)
    sealed = screen.sealed_bid(view, say)
    table.text(right, top, sealed, 12.5, GOLD, bold=True, anchor="end", room=box.width - 120)
    if not view.hand:
        table.text(left, top + 17, say("No cards"), 11, CHALK)
    stacked = len(view.hand) * (wide + 1) > right - left
    stacks = list(Counter(view.hand).items()) if stacked else [(card, 1) for card in view.hand]
    in_bid = Counter(view.sealed_bid or ())
    for index, (card, count) in enumerate(stacks):
        step = min(wide + 12, (right - left) / len(stacks))
        x = (left + right - wide) / 2 + step * (index - (len(stacks) - 1) / 2)
        with table.at(x, top + 12, scale=_HAND_SCALE, about=guide.explain(card, view.rules, say)):
            _face(table, card, lit=in_bid[card] > 0)
            in_bid[card] -= 1
            if count > 1:
                table.box(_CARD_WIDE - 38, -9, 40, 22, INK, 11, stroke=WHITE)
                table.text(_CARD_WIDE - 18, 8, f"×{count}", 15, WHITE, bold=True, anchor="middle")
    return height + 4


def _in_words(view: bid.View, seat: int, say: Voice) -> str:
    if view.resigned[seat]:
        return say("{who} has resigned.", who=say.who(seat))
    sets = [screen.set_caption(group, view.rules, say) for group in view.sets[seat]]
    return f"{say.who(seat)}: {', '.join([nouns.cards(view.hand_sizes[seat], say), *sets])}."


PICTURE: Final = Picture(
    felt=_FELT,
    overview=screen.overview_of,
    draw=_draw,
    height=lambda view, width: 90 + 72 * view.players,
    hand=_hand,
    facts=_facts,
)
