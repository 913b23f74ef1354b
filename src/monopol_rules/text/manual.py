"""An example of every command, for help texts and suggestions."""

from monopol_rules import bid, deck_board
from monopol_rules.bid import Card, Color
from monopol_rules.core.engine import AnyEngine
from monopol_rules.deck_board import Bundle, Lot
from monopol_rules.registry import read_engine
from monopol_rules.text.labels import label
from monopol_rules.text.notation import command
from monopol_rules.text.printing import columns, pad, wrap
from monopol_rules.text.shared_narration import AnyAction
from monopol_rules.text.voice import Voice


def help_text(game: AnyEngine | str, *, lang: str = "en", table: bool = False) -> str:
    """A player's commands in `game` (an engine or its name), one to a line, within 80 columns.

    With `table=True` it lists the table's commands instead: dice, cards and the clock.
    """
    say = Voice(lang, {1: "Åse"})
    engine = read_engine(game)
    rows = [
        (command(action, say), label(action, say))
        for action in examples(engine, 0, 1)
        if (action.player != 0) == bool(table)
    ]
    room = max(columns(typed) for typed, _ in rows) + 2
    lines = [
        pad("" if index else typed, room) + line
        for typed, meaning in rows
        for index, line in enumerate(wrap(meaning, 80 - room))
    ]
    if not table:
        note = say(
            "You can also answer yes, no or pass, and leave out a name when only one fits.",
            "Du kan også svare ja, nei eller pass, og sløyfe navnet når bare ett passer.",
        )
        lines += ["", note]
    return "\n".join(lines)


def examples(engine: AnyEngine, player: int, other: int) -> tuple[AnyAction, ...]:
    answers = (bid.AcceptTrade(player), bid.RejectTrade(player), bid.WithdrawTrade(player))
    if engine.name == bid.name:
        return (
            bid.PlaceBid(player, (5, 2)),
            bid.PlaceBid(player),
            bid.StartAuction(player),
            bid.PlayDrawTwo(player),
            bid.PlayWild(player, Color.GREEN),
            bid.StealProperty(player, other, Color.RED),
            bid.StealWild(player, other, Color.RED, Color.GREEN),
            bid.PlayNope(player),
            bid.Allow(player),
            bid.OfferTrade(player, other, give=[Color.PINK], take=[Color.RED]),
            *answers,
            bid.DealCard(Card.MONEY_3),
            bid.DealCard(Card.DRAW_TWO),
            bid.TurnProperty(Color.RED),
            bid.CallTime(),
        )
    return (
        deck_board.Roll(player),
        deck_board.BuyLot(player),
        deck_board.DeclineLot(player),
        deck_board.RaiseBid(player, 3),
        deck_board.PassAuction(player),
        deck_board.Build(player, 7),
        deck_board.EndTurn(player),
        deck_board.SellLot(player, Lot.SPADES_SEVEN),
        deck_board.SellHouses(player, 7),
        deck_board.SellInsurance(player),
        deck_board.PayTopTax(player, other),
        deck_board.BuyInsurance(player),
        deck_board.DeclineInsurance(player),
        deck_board.PayDeductible(player),
        deck_board.LetBurn(player),
        deck_board.DeclareBankruptcy(player),
        deck_board.OfferTrade(
            player, other, give=Bundle(2, [Lot.SPADES_SEVEN]), take=Bundle(0, [Lot.HEARTS_NINE])
        ),
        *answers,
        deck_board.Dice(3, 4),
        deck_board.CallTime(),
    )
