"""The names of the things in Monopol Bid, and the words to type them with."""

from collections import Counter
from collections.abc import Iterable
from typing import Final, TypeVar

from monopol_rules.bid import Card, Color, Placing, PropertySet, Ties
from monopol_rules.core.errors import InvalidArgument
from monopol_rules.core.values import brief
from monopol_rules.text import narration
from monopol_rules.text.languages import Plural, Words, message
from monopol_rules.text.voice import Voice, Wording

T = TypeVar("T")

# Each color has messages of its own, since an adjective may change with its noun.
_COLORS: Final = {
    Color.BROWN: (message("brown"), message("brown set")),
    Color.LIGHT_BLUE: (message("light blue"), message("light blue set")),
    Color.PINK: (message("pink"), message("pink set")),
    Color.ORANGE: (message("orange"), message("orange set")),
    Color.RED: (message("red"), message("red set")),
    Color.YELLOW: (message("yellow"), message("yellow set")),
    Color.GREEN: (message("green"), message("green set")),
    Color.DARK_BLUE: (message("dark blue"), message("dark blue set")),
    Color.RAILROAD: (message("railroad"), message("railroad set")),
    Color.UTILITY: (message("utility"), message("utility set")),
}
_PROPERTIES: Final = {
    Color.BROWN: Plural("a brown property", "{count} brown properties"),
    Color.LIGHT_BLUE: Plural("a light blue property", "{count} light blue properties"),
    Color.PINK: Plural("a pink property", "{count} pink properties"),
    Color.ORANGE: Plural("an orange property", "{count} orange properties"),
    Color.RED: Plural("a red property", "{count} red properties"),
    Color.YELLOW: Plural("a yellow property", "{count} yellow properties"),
    Color.GREEN: Plural("a green property", "{count} green properties"),
    Color.DARK_BLUE: Plural("a dark blue property", "{count} dark blue properties"),
    Color.RAILROAD: Plural("a railroad", "{count} railroads"),
    Color.UTILITY: Plural("a utility", "{count} utilities"),
}
COLOR_WORDS: Final = {
    Color.BROWN: Words("brown|browns"),
    Color.LIGHT_BLUE: Words("light blue|light blues|lightblue"),
    Color.PINK: Words("pink|pinks"),
    Color.ORANGE: Words("orange|oranges"),
    Color.RED: Words("red|reds"),
    Color.YELLOW: Words("yellow|yellows"),
    Color.GREEN: Words("green|greens"),
    Color.DARK_BLUE: Words("dark blue|dark blues|darkblue"),
    Color.RAILROAD: Words("railroad|railroads|railway|rail|station"),
    Color.UTILITY: Words("utility|utilities"),
}
_ACTION_CARDS: Final = {
    Card.STEAL: message("Steal!"),
    Card.DRAW_TWO: message("+2"),
    Card.WILD: message("Wild!"),
    Card.NOPE: message("Nope!"),
}
_TIES: Final = {
    Ties.ADD: message("the tied players add"),
    Ties.UNDER: message("nobody wins it"),
    Ties.AGAIN: message("all bid anew"),
}
TIE_WORDS: Final = {
    Words("add", "what follows a tie"): Ties.ADD,
    Words("under", "what follows a tie"): Ties.UNDER,
    Words("again", "what follows a tie"): Ties.AGAIN,
}
CARD_WORDS: Final = {
    Card.MONEY_1: Words("1|money 1|money card 1"),
    Card.MONEY_2: Words("2|money 2|money card 2"),
    Card.MONEY_3: Words("3|money 3|money card 3"),
    Card.MONEY_4: Words("4|money 4|money card 4"),
    Card.MONEY_5: Words("5|money 5|money card 5"),
    Card.STEAL: Words("steal"),
    Card.DRAW_TWO: Words("+2|draw two|draw 2"),
    Card.WILD: Words("wild"),
    Card.NOPE: Words("nope"),
}


def _only(kind: type[T], piece: T) -> T:
    """Checks the type of a piece in an event, which nothing checks when the event is made.

    Colors and cards are both numbers, so a lookup would silently take one for the other.
    """
    if not isinstance(piece, kind):
        raise InvalidArgument(f"{brief(piece)} is not a {kind.__name__}")
    return piece


def color(color: Color, say: Voice) -> str:
    return say(_COLORS[_only(Color, color)][0])


def properties(color: Color, say: Voice, count: int = 1) -> str:
    return say.plural(*_PROPERTIES[_only(Color, color)], count)


def _set_name(color: Color, say: Voice) -> str:
    return say(_COLORS[_only(Color, color)][1])


def the_set(color: Color, say: Voice) -> str:
    return say("the {set}", set=_set_name(color, say))


def set_of(seat: int, color: Color, say: Voice) -> str:
    if seat == say.you:
        return your_set(color, say)
    return say("{who}'s {set}", who=say.who(seat), set=_set_name(color, say))


def your_set(color: Color, say: Voice) -> str:
    return say("your {set}", set=_set_name(color, say))


def own_set(seat: int, color: Color, say: Voice) -> str:
    if seat == say.you:
        return your_set(color, say)
    return say("their own {set}", set=_set_name(color, say))


def card(card: Card, say: Voice) -> str:
    value = _only(Card, card).money
    return say("money card {value}", value=value) if value else say(_ACTION_CARDS[card])


def one_card(card: Card, say: Voice) -> str:
    """A card's name inside a sentence. Norwegian has a noun for each value, such as `femmer`."""
    match _only(Card, card).money:
        case 1:
            return say.in_context("in a sentence", "money card 1")
        case 2:
            return say.in_context("in a sentence", "money card 2")
        case 3:
            return say.in_context("in a sentence", "money card 3")
        case 4:
            return say.in_context("in a sentence", "money card 4")
        case 5:
            return say.in_context("in a sentence", "money card 5")
    return say(_ACTION_CARDS[card])


def cards(count: int, say: Voice) -> str:
    return say.plural("{count} card", "{count} cards", count)


def money(values: Iterable[int], say: Voice) -> str:
    return " + ".join(map(str, values)) or say("nothing")


def summed(values: tuple[int, ...], say: Voice) -> str:
    return money(values, say) + (f" = {sum(values)}" if len(values) > 1 else "")


def goods(side: tuple[Color, ...], say: Voice) -> list[str]:
    """One side of a trade."""
    return [properties(color, say, count) for color, count in Counter(side).items()]


def tally(cards: Iterable[Card], say: Voice) -> str:
    """A list of cards. More than three of one kind are shown with a count."""
    faces = []
    for kind, count in Counter(cards).items():
        face = str(_only(Card, kind).money or card(kind, say))
        faces += [face] * count if count <= 3 else [f"{face} (×{count})"]
    return ", ".join(faces) or say("none")


def property_set(group: PropertySet, say: Voice) -> str:
    wilds = [say.plural("a Wild", "{count} Wilds", group.wilds)] if group.wilds else []
    return say.listed([properties(group.color, say, group.properties), *wilds])


def placing(one: Placing, say: Voice) -> str:
    sets = say.plural("{count} complete set", "{count} complete sets", one.sets)
    owned = say.plural("{count} property", "{count} properties", one.properties)
    return narration.placing(one, [sets, owned], say)


def ties(rule: Ties, say: Voice) -> str:
    return say(_TIES[rule])


# For the placeholders in a refusal, such as `{color:set}`.
IN_REFUSALS: Final[dict[str, Wording]] = {
    "card": one_card,
    "property": properties,
    "set": the_set,
}
