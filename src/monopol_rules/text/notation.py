"""Writing an action as a command.

Each command means the same in every position, and a name always comes last. That is what lets
any name, even `red` or `for`, be read back.
"""

from typing import Final

from monopol_rules import bid, deck_board
from monopol_rules.core.errors import InvalidArgument
from monopol_rules.core.values import brief
from monopol_rules.text.roster import Names
from monopol_rules.text.shared_narration import AnyAction
from monopol_rules.text.voice import Voice

FIXED_COMMANDS: Final[dict[type, tuple[str, str]]] = {
    bid.AcceptTrade: ("accept", "godta"),
    bid.RejectTrade: ("reject", "avslå"),
    bid.WithdrawTrade: ("withdraw", "trekk tilbake"),
    bid.CallTime: ("time", "tid"),
    bid.PlayDrawTwo: ("draw two", "trekk to"),
    bid.PlayNope: ("nope", "nope"),
    bid.Allow: ("allow", "tillat"),
    bid.StartAuction: ("auction", "auksjon"),
    deck_board.Roll: ("roll", "kast"),
    deck_board.BuyLot: ("buy lot", "kjøp tomt"),
    deck_board.DeclineLot: ("decline lot", "ikke kjøp tomt"),
    deck_board.PassAuction: ("no bid", "meld pass"),
    deck_board.BuyInsurance: ("buy insurance", "kjøp forsikring"),
    deck_board.DeclineInsurance: ("decline insurance", "ikke kjøp forsikring"),
    deck_board.PayDeductible: ("pay deductible", "betal egenandel"),
    deck_board.LetBurn: ("let burn", "la brenne"),
    deck_board.SellInsurance: ("sell insurance", "selg forsikring"),
    deck_board.DeclareBankruptcy: ("bankrupt", "konkurs"),
    deck_board.EndTurn: ("end turn", "ferdig"),
}


def format_action(action: AnyAction, *, lang: str = "en", names: Names = None) -> str:
    """The short command for `action`, such as `bid 5 2` or `stjel rød fra Åse`.

    `parse_action` reads it back, from any view of the seat that acts, given the same `names`.
    """
    say = Voice(lang, names)
    if not isinstance(action, AnyAction):
        raise InvalidArgument(f"{brief(action)} is not an action")
    return command(action, say)


def command(action: AnyAction, say: Voice) -> str:
    match action:
        case bid.OfferTrade() | deck_board.OfferTrade():
            give, take, who = (
                _side(action.give, say),
                _side(action.take, say),
                _seat(action.to, say),
            )
            return say(f"trade {give} for {take} with {who}", f"bytt {give} mot {take} med {who}")
        case bid.PlayWild(_, color):
            return f"wild {say.color(color)}"
        case bid.StealProperty(_, victim, color):
            what, who = say.color(color), _seat(victim, say)
            return say(f"steal {what} from {who}", f"stjel {what} fra {who}")
        case bid.StealWild(_, victim, color, onto):
            what, own, who = say.color(color), say.color(onto), _seat(victim, say)
            return say(
                f"steal {what} wild onto {own} from {who}", f"stjel {what} wild til {own} fra {who}"
            )
        case bid.PlaceBid(_, cards):
            return f"{say('bid', 'by')} {' '.join(map(str, cards)) or say('nothing', 'ingenting')}"
        case bid.DealCard(card=card):
            return f"{say('deal', 'del ut')} {card.money or str(card).lower().rstrip('!')}"
        case bid.TurnProperty(color=color):
            return f"{say('turn', 'snu')} {say.color(color)}"
        case deck_board.RaiseBid(_, coins):
            return f"{say('bid', 'by')} {coins}"
        case deck_board.PayTopTax(_, to):
            return f"{say('pay tax to', 'betal skatt til')} {_seat(to, say)}"
        case deck_board.Build(_, rank):
            return f"{say('build', 'bygg')} {rank}"
        case deck_board.SellHouses(_, rank):
            return f"{say('sell houses', 'selg hus')} {rank}"
        case deck_board.SellLot(_, lot):
            return f"{say('sell', 'selg')} {lot}"
        case deck_board.Dice(first=first, second=second):
            return f"{say('dice', 'terninger')} {first} {second}"
    return say(*FIXED_COMMANDS[type(action)])


def _seat(seat: int, say: Voice) -> str:
    return say.who(seat) if say.roster.label_tokens.get(seat) else f"#{int(seat)}"


def _side(side: deck_board.Bundle | tuple[bid.Color, ...], say: Voice) -> str:
    if isinstance(side, deck_board.Bundle):
        items = [str(lot) for lot in side.lots]
        if side.coins:
            items.append(say.coins(side.coins))
        if side.insurance:
            items.append(say.count(side.insurance, "insurance", "forsikring/forsikringer"))
    else:
        items = [say.color(color) for color in side]
    return ", ".join(items) or say("nothing", "ingenting")
