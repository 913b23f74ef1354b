"""Reading the commands of Monopol Bid."""

from collections.abc import Iterable
from typing import Final, TypeAlias

from monopol_rules import bid
from monopol_rules.bid import Color
from monopol_rules.core.values import MAX_ITEMS
from monopol_rules.text import grammar
from monopol_rules.text.actions import BID, COUNTER, FROM, TO, TRADE, WITH
from monopol_rules.text.bid import actions
from monopol_rules.text.bid.nouns import CARD_WORDS, COLOR_WORDS
from monopol_rules.text.grammar import (
    Lexicon,
    Number,
    Verb,
    Word,
    addressed,
    answer,
    countering,
    obvious,
)
from monopol_rules.text.languages import Words
from monopol_rules.text.tokens import Tokens, unaccented

Context: TypeAlias = grammar.Context[bid.View]

_BLUES: Final = (Color.LIGHT_BLUE, Color.DARK_BLUE)
_MAX_BLUES: Final = 4

# A color word means a tuple of colors, since `blue` is either of two.
_WORDS: Final = Lexicon[object](
    {
        **grammar.SHARED_WORDS,
        **{words: (color,) for color, words in COLOR_WORDS.items()},
        Words("blue|blues"): _BLUES,
        actions.WILD: Word.WILD,
        actions.ONTO: Word.ONTO,
        Words("a|s|from|in|property|properties|set|card|cards", "skipped"): Word.FILLER,
    }
)
_MONEY: Final = {
    **grammar.SHARED_WORDS,
    **{words: Number(card.money) for card, words in CARD_WORDS.items() if card.money},
    Words("a", "skipped"): Word.FILLER,
}
_ENGLISH_MONEY: Final = Lexicon[object](_MONEY)
_OTHER_MONEY: Final = Lexicon[object]({**_MONEY, **grammar.NUMBERS_IN_BIDS})
_CARDS: Final = Lexicon({words: card for card, words in CARD_WORDS.items()})


def _set(view: bid.View, seat: int, color: Color, *, complete: bool) -> bid.PropertySet | None:
    sets = view.sets[seat] if 0 <= seat < view.players else ()
    return next((own for own in sets if own.color is color and own.complete == complete), None)


def _can_touch(view: bid.View, seat: int, colors: Iterable[Color]) -> bool:
    return all(_set(view, seat, color, complete=False) for color in colors)


def _one_color(words: list[object]) -> tuple[Color, ...]:
    """The colors that the words could mean. With no words, that is every color."""
    if not words:
        return tuple(Color)
    return words[0] if len(words) == 1 and isinstance(words[0], tuple) else ()


def _bid(context: Context, rest: Tokens) -> list[bid.Action]:
    words = (_ENGLISH_MONEY if context.in_english else _OTHER_MONEY).read(rest, context.say)
    if words in ([Word.NOTHING], [Number(0)]):
        return [bid.PlaceBid(context.player)]
    if words == [Word.ALL]:
        return [bid.PlaceBid(context.player, [card for card in context.view.hand if card.money])]
    values = [word.value for word in words or () if isinstance(word, Number)]
    return [bid.PlaceBid(context.player, values)] if words and len(values) == len(words) else []


def bare_answer(context: Context, tokens: Tokens) -> list[bid.Action]:
    """`5 2` needs no verb when the question is what you bid."""
    asked = context.is_asked and isinstance(context.view.phase, bid.Bidding)
    return _bid(context, tokens) if asked else []


def _wild(context: Context, rest: Tokens) -> list[bid.PlayWild]:
    words = _WORDS.read(rest, context.say)
    if words is None:
        return []
    colors = _one_color([word for word in words if word is not Word.ONTO])
    return obvious(
        [bid.PlayWild(context.player, color) for color in colors],
        lambda play: _can_touch(context.view, play.player, [play.color]),
    )


def _steal(context: Context, victim: int | None, words: list[object]) -> list[bid.Action]:
    view, victims = context.view, context.named_or_opponents(victim)
    if Word.WILD in words:
        return [*_steal_wild(context, victims, [word for word in words if word is not Word.WILD])]
    steals = obvious(
        [
            bid.StealProperty(context.player, seat, color)
            for seat in victims
            for color in _one_color(words)
        ],
        lambda steal: _can_touch(view, steal.victim, [steal.color]),
        lambda steal: words and _set(view, steal.victim, steal.color, complete=True),
    )
    return [*steals]


def _steal_wild(context: Context, victims: list[int], words: list[object]) -> list[bid.StealWild]:
    view = context.view
    if Word.ONTO in words:
        at = len(words) - 1 - words[::-1].index(Word.ONTO)
        source, target = [word for word in words[:at] if word is not Word.ONTO], words[at + 1 :]
    else:
        source, target = words[:1], words[1:]

    def has_wild(place: tuple[int, Color]) -> bool:
        group = _set(view, *place, complete=False)
        return group is not None and group.wilds > 0

    places = obvious([(seat, color) for seat in victims for color in _one_color(source)], has_wild)
    ontos = obvious(_one_color(target), lambda color: _can_touch(view, context.player, [color]))
    return [bid.StealWild(context.player, *place, onto) for place in places for onto in ontos]


def _trade(context: Context, partner: int | None, words: list[object]) -> list[bid.OfferTrade]:
    sides = grammar.trade_sides(words)
    if sides is None:
        return []
    view, player = context.view, context.player
    gives = obvious(_properties(sides[0]), lambda give: _can_touch(view, player, give))
    takes = obvious(
        [
            (seat, take)
            for seat in context.named_or_opponents(partner)
            for take in _properties(sides[1])
        ],
        lambda asked: _can_touch(view, *asked),
    )
    return [
        bid.OfferTrade(player, to, give=give, take=take) for give in gives for to, take in takes
    ]


def _properties(words: list[object]) -> list[list[Color]]:
    """Every list of properties that `2 red, blue` can be."""
    readings: list[list[Color]] = [[]]
    count = None
    for word in words:
        if isinstance(word, Number) and count is None and 0 < word.value <= MAX_ITEMS:
            count = word.value
        elif isinstance(word, tuple) and len(readings) * len(word) <= 2**_MAX_BLUES:
            readings = [[*before, *[color] * (count or 1)] for before in readings for color in word]
            count = None
            if len(readings[0]) > MAX_ITEMS:
                return []
        else:
            return []
    return readings if count is None else []


def _deal(context: Context, rest: Tokens) -> list[bid.DealCard]:
    card = _CARDS.meanings(context.say.languages).get(unaccented(rest))
    return [] if card is None else [bid.DealCard(card)]


def _turn(context: Context, rest: Tokens) -> list[bid.TurnProperty]:
    words = _WORDS.read(rest, context.say)
    return [bid.TurnProperty(color) for color in _one_color(words)] if words else []


_PASSES: Final[grammar.ByPhase] = {
    bid.Bidding: [bid.PlaceBid],
    bid.NopeWindow: [bid.Allow],
    bid.HostTurn: [bid.StartAuction],
}
# "Allow it, or play Nope?" is not a yes-or-no question, so `yes` and `no` are ambiguous there.
_UNCLEAR: Final[grammar.ByPhase] = {bid.NopeWindow: [bid.Allow, bid.PlayNope]}

VERBS: Final = Lexicon(
    {
        **grammar.plain_verbs(actions.COMMANDS),
        **dict.fromkeys((BID, Words("add")), Verb(_bid, (bid.PlaceBid,))),
        Words("no bid"): grammar.alone(bid.PlaceBid),
        actions.LAY_WILD: Verb(_wild, (bid.PlayWild,)),
        actions.STEAL: Verb(addressed(_steal, _WORDS, FROM), (bid.StealProperty, bid.StealWild)),
        COUNTER: countering(bid.CounterOffer, _trade, _WORDS),
        TRADE: Verb(addressed(_trade, _WORDS, WITH, TO, FROM), (bid.OfferTrade,)),
        actions.DEAL: Verb(_deal, (bid.DealCard,)),
        actions.TURN: Verb(_turn, (bid.TurnProperty,)),
        grammar.GIVE_UP: grammar.give_up(bid.Bidding, bid.PlaceBid),
        grammar.YES: answer(_UNCLEAR, to_offer=bid.AcceptTrade, usual=None),
        grammar.NO: answer(_UNCLEAR, to_offer=bid.RejectTrade, usual=None),
        grammar.OK: answer({bid.NopeWindow: [bid.Allow]}, to_offer=bid.AcceptTrade, usual=None),
        Words("decline"): answer({}, to_offer=bid.RejectTrade, usual=bid.RejectTrade),
        grammar.PASS: answer(_PASSES, to_offer=bid.RejectTrade, usual=None),
    }
)
