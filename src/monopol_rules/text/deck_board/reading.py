"""Reading the commands of deck-board Monopol."""

from collections.abc import Iterator, Sequence
from enum import Enum
from typing import Any, Final, TypeAlias

import attrs

from monopol_rules import deck_board as game
from monopol_rules.deck_board import Bundle, Lot
from monopol_rules.deck_board.board import PAIRS
from monopol_rules.deck_board.holdings import owns_pair
from monopol_rules.deck_board.joker import poorest_opponents
from monopol_rules.text import grammar
from monopol_rules.text.actions import BID, COUNTER, FROM, TO, TRADE, WITH
from monopol_rules.text.deck_board import actions
from monopol_rules.text.deck_board.narration import PURCHASES
from monopol_rules.text.deck_board.nouns import ACE, PAIR_NAMES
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
from monopol_rules.text.tokens import Tokens

Context: TypeAlias = grammar.Context[game.View]


class _Suit(Enum):
    """The value is the lot's index in its pair. A deed's suit counts as its lot's suit."""

    SPADES = 0
    HEARTS = 1


@attrs.frozen
class _Rank:
    """A rank in words, which cannot be a number of coins."""

    value: int


def _symbols(lot: Lot) -> str:
    suits = (lot.suit, lot.deed[-1], "s" if lot.suit == "♠" else "h")
    ranks = ("1", "a") if lot.rank == 1 else (str(lot.rank),)
    return "|".join(f"{rank}{suit}|{suit}{rank}" for rank in ranks for suit in suits)


_VOCABULARY: Final[dict[Any, object]] = {
    **grammar.SHARED_WORDS,
    **{_symbols(lot): lot for lot in Lot},
    **{words: _Rank(rank) for rank, (_, words) in PAIR_NAMES.items()},
    ACE: _Rank(1),
    Words("ace of spades"): Lot.SPADES_ACE,
    Words("ace of hearts"): Lot.HEARTS_ACE,
    Words("deuce of spades"): Lot.SPADES_TWO,
    Words("deuce of hearts"): Lot.HEARTS_TWO,
    **dict.fromkeys((Words("spades|spade|clubs|club"), "♠|♣|s"), _Suit.SPADES),
    **dict.fromkeys((Words("hearts|heart|diamonds|diamond"), "♥|♦|h"), _Suit.HEARTS),
    **dict.fromkeys((actions.COIN, actions.COINS), Word.COINS),
    Words("a coin"): [Number(1), Word.COINS],
    Words("two coins"): [Number(2), Word.COINS],
    actions.HOUSES: Word.HOUSES,
    **dict.fromkeys((actions.CERTIFICATE, actions.CERTIFICATES), Word.INSURANCE),
    Words("to the bank"): Word.BANK,
    Words("of|on|from|it|lot", "skipped"): Word.FILLER,
}
_WORDS: Final = Lexicon(_VOCABULARY)
_AMOUNTS: Final = Lexicon[object]({**_VOCABULARY, **grammar.NUMBERS_IN_BIDS})
_TAX_WORDS: Final = Lexicon[object]({Words("tax|top tax", "skipped"): Word.FILLER})


def _lot(words: list[object]) -> Lot | None:
    match words:
        case [Lot() as lot]:
            return lot
        case [Number(rank) | _Rank(rank), _Suit() as suit] if rank in PAIRS:
            return PAIRS[rank][suit.value]
        case [_Suit() as suit, Number(rank) | _Rank(rank)] if rank in PAIRS:
            return PAIRS[rank][suit.value]
    return None


def _ranks(words: list[object]) -> list[int]:
    """The ranks that the words could mean. With no words, that is every rank."""
    if words[:1] == [Word.HOUSES]:  # `build houses 4` names a rank, `build 4 houses` does not.
        words = words[1:]
    match words:
        case []:
            return list(PAIRS)
        case [Number(rank) | _Rank(rank)]:
            return [rank]
    return [lot.rank] if (lot := _lot(words)) else []


def _owns_pair(context: Context, rank: int) -> bool:
    return rank in PAIRS and owns_pair(context.view, context.player, rank)


def _houses(context: Context, rank: int) -> int:
    return context.view.houses[PAIRS[rank][0]] if _owns_pair(context, rank) else 0


def _dice(context: Context, rest: Tokens) -> list[game.Dice]:
    match _WORDS.read(rest, context.say):
        case [Number(first), Number(second)]:
            return [game.Dice(first, second)]
    return []


def _roll(context: Context, rest: Tokens) -> list[game.Action]:
    return [*_dice(context, rest)] if rest else [game.Roll(context.player)]


def _buy(context: Context, rest: Tokens) -> Sequence[game.Action]:
    phase, words = context.view.phase, _WORDS.read(rest, context.say)
    if words == [Word.INSURANCE] or (not rest and isinstance(phase, game.BuyingInsurance)):
        return [game.BuyInsurance(context.player)]
    if words and words[0] is Word.HOUSES:
        return _build(context, rest)
    for_sale = isinstance(phase, game.Buying) and (
        _lot(words or []) is phase.lot or words == [Number(phase.lot.rank)]
    )
    if words == [] or for_sale:
        return [game.BuyLot(context.player)]
    return _read_purchase(context, rest)


def _high_bid(context: Context) -> int:
    phase = context.view.phase
    return phase.high if isinstance(phase, game.Auction) else 0


def _bid(context: Context, rest: Tokens) -> list[game.RaiseBid]:
    match _AMOUNTS.read(rest, context.say):
        case [Number(coins)] | [Number(coins), Word.COINS]:
            on_top_of = _high_bid(context) if rest[0] == "+" else 0
            return [game.RaiseBid(context.player, on_top_of + coins)]
        case [Word.ALL]:
            return [game.RaiseBid(context.player, context.view.coins[context.player])]
    return []


def bare_answer(context: Context, tokens: Tokens) -> Sequence[game.Action]:
    """A plain `3`, `3 4` or `Åse` answers a question about a bid, the dice or the top tax."""
    phase = context.view.phase
    if isinstance(phase, game.RollingToMove | game.RollingOnJoker):
        return _dice(context, tokens)
    if not context.is_asked:
        return []
    if isinstance(phase, game.ChoosingTopTax) and _may_be_name(context, tokens):
        return _read_tax(context, tokens)
    return _bid(context, tokens) if isinstance(phase, game.Auction) else []


def _may_be_name(context: Context, tokens: Tokens) -> bool:
    return bool(tokens and (context.say.roster.called(tokens) or not tokens[0].isdigit()))


def _raise(context: Context, rest: Tokens) -> list[game.RaiseBid]:
    """`raise` alone raises by 1. `raise 2` could mean to 2 or by 2."""
    rest = rest or ("+", "1")
    to = [bid for bid in _bid(context, rest) if bid.coins > _high_bid(context)]
    return to + _raise_by(context, rest)


def _raise_by(context: Context, rest: Tokens) -> list[game.RaiseBid]:
    return _bid(context, ("+", *rest))


def _build(context: Context, rest: Tokens) -> list[game.Build]:
    words = _WORDS.read(rest, context.say)
    if words is None:
        return []
    ranks = obvious(
        _ranks(words),
        lambda rank: _owns_pair(context, rank) and _houses(context, rank) < game.house_limit(rank),
    )
    return [game.Build(context.player, rank) for rank in ranks]


def _sell(context: Context, rest: Tokens) -> Sequence[game.Action]:
    return _sell_to_bank(context, rest) or _read_sale(context, rest)


def _sell_to_bank(context: Context, rest: Tokens) -> list[game.Action]:
    player, words = context.player, _WORDS.read(rest, context.say)
    if words and words[-1] is Word.BANK:
        words.pop()
    if not words:
        return []
    if words in ([Word.INSURANCE], [Number(1), Word.INSURANCE]):
        return [game.SellInsurance(player)]
    if Word.HOUSES in words:
        built = obvious(_ranks(words), lambda rank: _houses(context, rank))
        return [game.SellHouses(player, rank) for rank in built]
    if lot := _lot(words):
        return [game.SellLot(player, lot)]
    for rank in _ranks(words):
        if _houses(context, rank):
            return [game.SellHouses(player, rank)]
        pair = [lot for lot in Lot if lot.rank == rank]
        owned = [lot for lot in pair if context.view.owners[lot] == player]
        return [game.SellLot(player, lot) for lot in owned or pair]
    return []


def _tax(context: Context, to: int | None, words: list[object]) -> list[game.PayTopTax]:
    if words:
        return []
    if to is not None:
        return [game.PayTopTax(context.player, to)]
    return [
        game.PayTopTax(context.player, seat)
        for seat in sorted(poorest_opponents(context.view, context.player))
    ]


_read_tax: Final = addressed(_tax, _TAX_WORDS, TO)


def _pay(context: Context, rest: Tokens) -> list[game.Action]:
    phase = context.view.phase
    if not rest and isinstance(phase, game.Fire):
        return [game.PayDeductible(context.player)]
    if not rest and not isinstance(phase, game.ChoosingTopTax):
        return []
    return [tax for tax in _read_tax(context, rest) if isinstance(tax, game.PayTopTax)]


def _trade(context: Context, partner: int | None, words: list[object]) -> list[game.OfferTrade]:
    sides = grammar.trade_sides(words)
    if sides is None:
        return []
    owners = context.view.owners
    return [
        game.OfferTrade(context.player, to, give=give, take=take)
        for give in _bundles(sides[0])
        for take in _bundles(sides[1])
        for to in context.named_or_opponents(partner)
        if partner is not None
        or len(context.opponents) == 1
        or all(owners[lot] == to for lot in take.lots)
    ]


def _sale(context: Context, buyer: int | None, words: list[object]) -> list[game.OfferTrade]:
    """`sell 7♠ to Åse for 3`. It is an offer only if it has both a buyer and a price."""
    return _trade(context, buyer, words) if buyer is not None and Word.FOR in words else []


def _purchase(context: Context, seller: int | None, words: list[object]) -> list[game.OfferTrade]:
    """`buy 9♥ from Åse for 3`. The seller may be left out if they own the lot."""
    if words.count(Word.FOR) != 1:
        return []
    at, owners = words.index(Word.FOR), context.view.owners
    return [
        offer
        for offer in _trade(context, seller, [*words[at + 1 :], Word.FOR, *words[:at]])
        if seller is not None or any(owners[lot] == offer.to for lot in offer.take.lots)
    ]


_read_sale: Final = addressed(_sale, _WORDS, TO)
_read_purchase: Final = addressed(_purchase, _WORDS, FROM, Words("from", "typed before a seller"))


def _bundles(words: list[object]) -> Iterator[Bundle]:
    """`3 spar 7` is 3♠ and 7 coins, or 3 coins and 7♠."""
    for suit_first in False, True:
        if (bundle := _bundle(words, suit_first=suit_first)) is not None:
            yield bundle


def _bundle(words: list[object], *, suit_first: bool) -> Bundle | None:
    lots: list[Lot] = []
    amounts: dict[object, int] = {}
    at = 0
    while at < len(words):
        one, two = words[at : at + 1], words[at : at + 2]
        yields = suit_first and isinstance(one[0], Number) and _lot(words[at + 1 : at + 3])
        if lot := _lot(one) or (None if yields else _lot(two)):
            lots.append(lot)
            at += 1 if _lot(one) else 2
            continue
        kind: object
        match two:
            case [Number(count), Word.COINS | Word.INSURANCE as kind]:
                at += 2
            case [Number(count), *_]:
                kind, at = Word.COINS, at + 1
            case [Word.INSURANCE as kind, *_]:
                count, at = 1, at + 1
            case _:
                return None
        if kind in amounts:
            return None
        amounts[kind] = count
    return Bundle(amounts.get(Word.COINS, 0), lots, amounts.get(Word.INSURANCE, 0))


_YES: Final = {phase: [purchase] for phase, purchase in PURCHASES.items()}
_DECLINES: Final[grammar.ByPhase] = {
    game.Buying: [game.DeclineLot],
    game.Auction: [game.PassAuction],
    game.BuyingInsurance: [game.DeclineInsurance],
}
_NO: Final[grammar.ByPhase] = {**_DECLINES, game.Fire: [game.LetBurn]}
# In a fire both answers cost something, so `pass` is ambiguous there.
_PASSES: Final[grammar.ByPhase] = {
    **_DECLINES,
    game.Building: [game.EndTurn],
    game.Fire: [game.PayDeductible, game.LetBurn],
}

VERBS: Final = Lexicon(
    {
        **grammar.plain_verbs(actions.COMMANDS),
        actions.ROLL: Verb(_roll, (game.Roll,)),
        actions.DICE: Verb(_dice, (game.Dice,)),
        Words("buy"): Verb(_buy, (game.BuyLot, game.BuyInsurance)),
        **dict.fromkeys((BID, Words("raise to")), Verb(_bid, (game.RaiseBid,))),
        Words("raise"): Verb(_raise, (game.RaiseBid,)),
        Words("raise by"): Verb(_raise_by, (game.RaiseBid,)),
        actions.BUILD: Verb(_build, (game.Build,)),
        actions.SELL: Verb(_sell, (game.SellLot, game.SellHouses, game.SellInsurance)),
        actions.TAX: Verb(_read_tax, (game.PayTopTax,)),
        Words("pay"): Verb(_pay, (game.PayTopTax, game.PayDeductible)),
        COUNTER: countering(game.CounterOffer, _trade, _WORDS),
        TRADE: Verb(addressed(_trade, _WORDS, WITH, TO, FROM), (game.OfferTrade,)),
        **dict.fromkeys(
            (grammar.YES, grammar.OK), answer(_YES, to_offer=game.AcceptTrade, usual=None)
        ),
        **dict.fromkeys(
            (grammar.NO, Words("decline|nope")), answer(_NO, to_offer=game.RejectTrade, usual=None)
        ),
        Words("don't buy|do not buy"): answer(
            _DECLINES, to_offer=game.RejectTrade, usual=game.DeclineLot
        ),
        grammar.GIVE_UP: grammar.give_up(game.Auction, game.PassAuction),
        grammar.PASS: answer(_PASSES, to_offer=game.RejectTrade, usual=game.PassAuction),
    }
)
