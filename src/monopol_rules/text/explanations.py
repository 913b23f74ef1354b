"""Why an action was refused, in a player's words."""

from collections.abc import Callable
from string import Formatter
from typing import Any, Final

from monopol_rules.core.errors import Violation
from monopol_rules.text.printing import printable
from monopol_rules.text.voice import Voice, capitalized

# A field's format names one of the `_WORDINGS` below.
EXPLANATIONS: Final = {
    "wrong_type": (
        "That move holds a value of the wrong kind",
        "Trekket inneholder en verdi av feil type",
    ),
    "too_large": (
        "That is too much: the limit is {limit}",
        "Det er for mye: grensen går ved {limit}",
    ),
    "not_an_action": ("That is not a move in this game", "Det er ikke et trekk i dette spillet"),
    "no_such_seat": (
        "None of the {players} players sits in seat {seat}",
        "Ingen av de {players} spillerne sitter på plass {seat}",
    ),
    "game_over": ("The game is over", "Spillet er slutt"),
    "wrong_phase": ("You cannot do that now: {phase:phase}", "Det går ikke nå: {phase:phase}"),
    "not_your_turn": (
        "The game is not waiting for {seat:who} now",
        "Spillet venter ikke på {seat:who} nå",
    ),
    "automatic_chance": (
        "In this game the dice are rolled and the cards are dealt automatically",
        "I dette spillet blir terningene kastet og kortene delt ut automatisk",
    ),
    "waiting_for_table": (
        "Wait until the dice are rolled or the card is dealt",
        "Vent til terningene er kastet eller kortet er delt ut",
    ),
    "paused_by_offer": (
        "The game is paused until {seat:who} answers an offer",
        "Spillet står på pause til {seat:who} har svart på et tilbud",
    ),
    "no_offer": ("No offer is waiting for an answer", "Det er ingen tilbud som venter på svar"),
    "not_your_offer": (
        "Only {seat:who} can do that with this offer",
        "Bare {seat:who} kan gjøre det med dette tilbudet",
    ),
    "trading_off": (
        "Trading is turned off in this game",
        "Byttehandel er slått av i dette spillet",
    ),
    "no_offers_left": (
        "You have no offers left for now: the limit is {limit}",
        "Du har brukt opp tilbudene dine inntil videre: grensen er {limit}",
    ),
    "trade_with_self": ("You cannot trade with yourself", "Du kan ikke bytte med deg selv"),
    "wrong_seat": (
        "{seat:subject} cannot act for {player:who}",
        "{seat:subject} kan ikke spille for {player:who}",
    ),
    "stale_prompt": (
        "Too late: the game has moved on since that question",
        "For sent: spillet har gått videre siden det spørsmålet",
    ),
    "nothing_to_undo": ("There is no move to take back", "Det er ingen trekk å angre"),
    # Monopol Bid
    "card_not_in_hand": (
        "You need {needed} × {card:card}, but have {have:some}",
        "Du trenger {needed} × {card:card}, men har {have:some}",
    ),
    "not_money": (
        "There is no money card worth {value}: name each card you bid, from 1 to 5",
        "Det finnes ikke noe pengekort med verdi {value}: oppgi hvert kort du byr, fra 1 til 5",
    ),
    "card_not_in_pile": (
        "There is no {card:card} left in the draw pile",
        "Trekkbunken er tom for {card:card}",
    ),
    "property_not_in_pile": (
        "The unseen part of the pile does not hold {color:property}",
        "Det ligger ikke {color:property} blant de usette kortene i bunken",
    ),
    "no_such_set": (
        "{seat:subject} has not started {color:set}",
        "{seat:subject} har ikke begynt på {color:set}",
    ),
    "set_locked": (
        "{seat:subject} has completed {color:set}, so it is locked",
        "{seat:subject} har fullført {color:set}, så det er låst",
    ),
    "no_wild_in_set": (
        "{seat:subject} has no Wild to take in {color:set}",
        "{seat:subject} har ikke noe Wild-kort å ta i {color:set}",
    ),
    "steal_from_self": ("You cannot steal from yourself", "Du kan ikke stjele fra deg selv"),
    "nope_window_open": (
        "Offers must wait until everyone has answered the action card",
        "Tilbud må vente til alle har svart på handlingskortet",
    ),
    "one_sided_trade": (
        "A trade needs at least one property each way",
        "Et bytte må ha minst én eiendom hver vei",
    ),
    "color_on_both_sides": (
        "You cannot both give and get {color:property} in one trade",
        "Du kan ikke både gi og få {color:property} i samme bytte",
    ),
    "not_enough_properties": (
        "{seat:subject} can trade only {have} from {color:set}, not {needed}",
        "{seat:subject} kan bare bytte bort {have} fra {color:set}, ikke {needed}",
    ),
    # Deck-board Monopol
    "no_such_die": ("A die shows 1 to 6, not {value}", "En terning viser 1 til 6, ikke {value}"),
    "no_such_rank": (
        "The lots go from ace (1) to 10, so there is no {rank}",
        "Tomtene går fra ess (1) til 10, så {rank} finnes ikke",
    ),
    "not_enough_coins": (
        "{seat:subject} needs {needed:coins}, but has {have:some}",
        "{seat:subject} trenger {needed:coins}, men har {have:some}",
    ),
    "bid_too_low": (
        "The bid must be at least {needed:coins}",
        "Budet må være på minst {needed:coins}",
    ),
    "not_poorest": (
        "Top tax goes to an opponent with the fewest coins, and that is not {seat:who}",
        "Toppskatten går til en motspiller med færrest mynter, og det er ikke {seat:who}",
    ),
    "insurance_sold_out": (
        "All {limit} insurance certificates are taken",
        "Alle de {limit} forsikringsbevisene er solgt",
    ),
    "not_enough_insurance": (
        "{seat:subject} needs {needed:certificates}, but has {have:some}",
        "{seat:subject} trenger {needed:certificates}, men har {have:some}",
    ),
    "pair_not_owned": ("You do not own both of {rank:pair}", "Du eier ikke begge {rank:pair}"),
    "house_limit": (
        "There is no room on {rank:pair}: the limit is {limit:houses} on each",
        "Det er ikke plass på {rank:pair}: grensen er {limit:houses} på hver",
    ),
    "no_houses": ("There are no houses on {rank:pair}", "Det står ingen hus på {rank:pair}"),
    "houses_on_fire": (
        "You cannot sell houses while they are on fire",
        "Du kan ikke selge hus mens de brenner",
    ),
    "lot_not_owned": ("{seat:subject} does not own {lot}", "{seat:subject} eier ikke {lot}"),
    "lot_has_houses": (
        "{lot} cannot change hands until its houses are sold",
        "{lot} kan ikke skifte eier før husene er solgt",
    ),
    "bankrupt": (
        "{seat:subject} is bankrupt and out of the game",
        "{seat:subject} er konkurs og ute av spillet",
    ),
    "can_still_pay": (
        "You are not bankrupt: you owe {needed:coins}, and can raise {have} by selling",
        "Du er ikke konkurs: du skylder {needed:coins} og kan skaffe {have} ved å selge",
    ),
    "empty_trade": (
        "A trade needs something on at least one side",
        "Et bytte må ha noe på minst én av sidene",
    ),
    "negative_amount": (
        "An amount must be 0 or more, not {value}",
        "Et antall må være 0 eller mer, ikke {value}",
    ),
    "lot_named_twice": ("{lot} is named twice", "{lot} er nevnt to ganger"),
    "bid_not_covered": (
        "{seat:subject} has bid {needed:coins}, and would have {have:some} after the trade",
        "{seat:subject} har bydd {needed:coins} og ville hatt {have:some} etter byttet",
    ),
    "debt_not_covered": (
        "{seat:subject} owes {needed:coins}, and could raise only {have} after the trade",
        "{seat:subject} skylder {needed:coins} og kunne bare skaffet {have} etter byttet",
    ),
}

# Plainer words for when the named fact is 0.
_WHEN_NONE: Final = {
    "card_not_in_hand": ("have", "You have no {card:card}", "Du har ikke {card:card} på hånden"),
    "not_enough_properties": (
        "have",
        "{seat:subject} does not have {color:property} to trade",
        "{seat:subject} har ikke {color:property} å bytte bort",
    ),
    "house_limit": (
        "limit",
        "No houses can be built on {rank:pair}",
        "Det kan ikke bygges hus på {rank:pair}",
    ),
}

# By the name of the phase, which is all that a violation holds of it.
PHASES: Final = {
    "Dealing": ("the cards are being dealt", "kortene deles ut"),
    "Drawing": ("cards are being drawn", "det trekkes kort"),
    "HostTurn": (
        "the host is to play action cards or start the auction",
        "auksjonsverten skal spille handlingskort eller starte auksjonen",
    ),
    "NopeWindow": (
        "an action card is waiting to be allowed or noped",
        "et handlingskort venter på å bli tillatt eller stoppet med Nope!",
    ),
    "TurningProperty": ("a property is being turned up", "en eiendom skal snus"),
    "Bidding": ("it is time to bid", "det er budrunde"),
    "AwaitingRoll": ("the turn begins with a roll", "turen begynner med et terningkast"),
    "RollingToMove": ("the dice are rolling", "terningene triller"),
    "RollingOnJoker": ("the dice are rolling on the joker", "terningene triller på sjansefeltet"),
    "Buying": ("a lot is to be bought or declined", "en tomt skal kjøpes eller sendes på auksjon"),
    "Auction": ("an auction is under way", "det pågår en auksjon"),
    "ChoosingTopTax": ("top tax is to be paid", "toppskatten skal betales"),
    "BuyingInsurance": (
        "the offer of fire insurance needs an answer",
        "tilbudet om brannforsikring venter på svar",
    ),
    "Fire": ("there is a fire to deal with", "det brenner"),
    "InDebt": ("a debt must be settled first", "en gjeld må gjøres opp først"),
    "Building": (
        "it is time to build or end the turn",
        "det er tid for å bygge eller avslutte turen",
    ),
    "GameOver": ("the game is over", "spillet er slutt"),
}

_WORDINGS: Final[dict[str | None, Callable[[Voice, Any], str]]] = {
    "": lambda say, value: printable(str(value)),
    "who": Voice.who,
    "subject": Voice.subject,
    "coins": Voice.coins,
    "houses": Voice.houses,
    "certificates": Voice.certificates,
    "pair": Voice.pair,
    "card": Voice.card,
    "property": Voice.properties,
    "set": Voice.the_set,
    "some": lambda say, have: say(f"only {have}", f"bare {have}") if have else say("none", "ingen"),
    "phase": lambda say, name: say(*PHASES[name]),
}


def _template(violation: Violation, say: Voice) -> str:
    if violation.code in _WHEN_NONE:
        fact, english, norwegian = _WHEN_NONE[violation.code]
        if violation.params[fact] == 0:
            return say(english, norwegian)
    return say(*EXPLANATIONS[violation.code])


def explain(violation: Violation, say: Voice) -> str:
    try:
        return "".join(
            text + (_WORDINGS[wording](say, violation.params[field]) if field else "")
            for text, field, wording, _ in Formatter().parse(_template(violation, say))
        )
    except KeyError:  # A host's own kind of violation has only its own message.
        return capitalized(printable(violation.message))
