"""The label and command of each action in Monopol Bid, in the order of `help_text`."""

from typing import Any, Final

from monopol_rules import bid
from monopol_rules.bid import Card, Color
from monopol_rules.bid.rounds import in_overtime
from monopol_rules.text import actions
from monopol_rules.text.actions import BID, FROM, NOTHING, Command, plain
from monopol_rules.text.bid import nouns
from monopol_rules.text.bid.nouns import CARD_WORDS, COLOR_WORDS
from monopol_rules.text.languages import Words, message
from monopol_rules.text.voice import Voice

LAY_WILD: Final = Words("wild|wildcard|joker|lay wild|put wild")
STEAL: Final = Words("steal|take")
WILD: Final = Words("wild|wilds|wildcard|joker")
ONTO: Final = Words("onto|on|to")
DEAL: Final = Words("deal")
TURN: Final = Words("turn|turn up")

COMMANDS: Final[tuple[Command[Any], ...]] = (
    Command(
        bid.PlaceBid,
        label=lambda made, say: say("Bid {amount}", amount=nouns.summed(made.cards, say)),
        parts=lambda made, say: [BID, *(made.cards or [NOTHING])],
        examples=lambda player, other: [bid.PlaceBid(player, (5, 2)), bid.PlaceBid(player)],
    ),
    plain(
        bid.StartAuction,
        message("Start the auction"),
        Words(
            "auction|start|start auction|start the auction|done|end|end round|end the round|next"
        ),
    ),
    plain(
        bid.PlayDrawTwo,
        message("Play +2 and draw two cards"),
        Words("draw two|+2|draw|draw 2|draw two cards|plus two|plus 2"),
    ),
    Command(
        bid.PlayWild,
        label=lambda play, say: say("Play Wild! on {color}", color=nouns.color(play.color, say)),
        parts=lambda play, say: [LAY_WILD, COLOR_WORDS[play.color]],
        examples=lambda player, other: [bid.PlayWild(player, Color.GREEN)],
    ),
    Command(
        bid.StealProperty,
        label=lambda steal, say: say(
            "Steal {color} from {who}",
            color=nouns.color(steal.color, say),
            who=say.who(steal.victim),
        ),
        parts=lambda steal, say: [
            STEAL,
            COLOR_WORDS[steal.color],
            FROM,
            say.roster.typed(steal.victim),
        ],
        examples=lambda player, other: [bid.StealProperty(player, other, Color.RED)],
    ),
    Command(
        bid.StealWild,
        label=lambda steal, say: say(
            "Steal {who}'s Wild from {color} to {onto}",
            who=say.who(steal.victim),
            color=nouns.color(steal.color, say),
            onto=nouns.color(steal.onto, say),
        ),
        parts=lambda steal, say: [
            *(STEAL, COLOR_WORDS[steal.color], WILD, ONTO, COLOR_WORDS[steal.onto]),
            *(FROM, say.roster.typed(steal.victim)),
        ],
        examples=lambda player, other: [bid.StealWild(player, other, Color.RED, Color.GREEN)],
    ),
    plain(bid.PlayNope, message("Play Nope!"), CARD_WORDS[Card.NOPE]),
    plain(bid.Allow, message("Allow it"), Words("allow|allow it")),
    *actions.offers(
        bid.OfferTrade,
        bid.CounterOffer,
        nouns.goods,
        lambda side, say: [say.word(COLOR_WORDS[color]) for color in side],
        give=[Color.PINK],
        take=[Color.RED],
    ),
    *actions.SHARED,
    Command(
        bid.DealCard,
        label=lambda deal, say: say("Deal {card}", card=nouns.one_card(deal.card, say)),
        parts=lambda deal, say: [DEAL, CARD_WORDS[deal.card]],
        examples=lambda player, other: [bid.DealCard(Card.MONEY_3), bid.DealCard(Card.DRAW_TWO)],
    ),
    Command(
        bid.TurnProperty,
        label=lambda turn, say: say("Turn up {what}", what=nouns.properties(turn.color, say)),
        parts=lambda turn, say: [TURN, COLOR_WORDS[turn.color]],
        examples=lambda player, other: [bid.TurnProperty(Color.RED)],
    ),
    actions.CALL_TIME,
)


def button(action: object, cost: int, view: bid.View | None, say: Voice) -> str | None:
    """A label that is more exact than the command's, if the view or the cost allows one."""
    match action:
        case bid.StartAuction() if view is None:  # There may be no auction to start.
            return say("Play no more cards")
        case bid.StartAuction() if view and in_overtime(view):
            return say("End the round")
        case bid.Allow() if view and isinstance(view.phase, bid.NopeWindow):
            if view.phase.cancelled:
                card = nouns.card(view.phase.play.card, say)
                return say("Let {card} be cancelled", card=card)
        case bid.PlaceBid(player, cards) if view and player == view.viewer and view.shown[player]:
            return say("Add {amount}", amount=nouns.summed(cards, say))
    return None
