"""What the game is asking the viewer, or whom it waits for."""

from typing import assert_never

from monopol_rules import bid, deck_board
from monopol_rules.deck_board.board import DEDUCTIBLE, INSURANCE_PRICE
from monopol_rules.text.bid_narration import card_played
from monopol_rules.text.deck_board_narration import owed, owes
from monopol_rules.text.shared_narration import AnyView, offer_made, result
from monopol_rules.text.voice import Voice, sentence


def situation(view: AnyView, say: Voice) -> str:
    if view.outcome is not None:
        return sentence(result(view.outcome, say))
    ask = _Asking(view, say)
    if view.offer is not None:
        question = ask(("Do you accept?", "Godtar du?"), ("answer", "svare"))
        return f"{sentence(offer_made(view.offer, say, view.viewer))} {question}"
    return _in_bid(view, ask, say) if isinstance(view, bid.View) else _in_deck_board(view, ask, say)


class _Asking:
    """Puts a question to a viewer who is to act, and tells all others whom they wait for."""

    def __init__(self, view: AnyView, say: Voice) -> None:
        self.is_asked = view.viewer in view.to_act
        self._who = say.everyone(view.to_act)
        self._say = say

    def __call__(self, question: tuple[str, str], task: tuple[str, str]) -> str:
        return sentence(self._say(*question)) if self.is_asked else self.waiting(*task)

    def waiting(self, english: str, norwegian: str) -> str:
        who = self._who
        return sentence(
            self._say(f"Waiting for {who} to {english}", f"Venter på at {who} skal {norwegian}")
        )


def _in_bid(view: bid.View, ask: _Asking, say: Voice) -> str:
    match view.phase:
        case bid.Dealing(due) | bid.Drawing(due):
            who = say.who(due[0])
            return ask.waiting(f"deal a card to {who}", f"dele ut et kort til {who}")
        case bid.TurningProperty():
            return ask.waiting("turn up a property", "snu en eiendom")
        case bid.HostTurn():
            english, norwegian = "start the auction", "starte auksjonen"
            if not view.property_pile_size:
                english, norwegian = "end the round", "avslutte runden"
            return ask(
                (
                    f"You are the host: play an action card, or {english}",
                    f"Du er auksjonsvert og kan spille et handlingskort eller {norwegian}",
                ),
                (f"play an action card or {english}", f"spille et handlingskort eller {norwegian}"),
            )
        case bid.NopeWindow(play, nopes):
            question = ask(
                ("Allow it, or play Nope?", "Lar du det passere, eller spiller du Nope?"),
                ("answer", "svare"),
            )
            return f"{sentence(card_played(play, say))} {_nopes(nopes, say)}{question}"
        case bid.Bidding(ties=ties):
            assert view.on_auction is not None
            what = say.properties(view.on_auction)
            if not ties:
                return ask(
                    (f"What do you bid for {what}?", f"Hva byr du på {what}?"),
                    (f"bid for {what}", f"by på {what}"),
                )
            top = max(map(sum, view.shown))
            return ask(
                (
                    f"The bids for {what} are tied at {top}: what do you add?",
                    f"Budene på {what} står likt på {top}: hva legger du til?",
                ),
                (f"bid again for {what}", f"gi nytt bud på {what}"),
            )
        case bid.GameOver():
            return say("The game is over.", "Spillet er slutt.")
    assert_never(view.phase)


def _nopes(nopes: tuple[int, ...], say: Voice) -> str:
    if not nopes:
        return ""
    who = say.who(nopes[-1])
    if len(nopes) % 2:
        return say(f"{who}'s Nope! would cancel it. ", f"Nope! fra {who} vil stoppe kortet. ")
    return say(f"{who}'s Nope! would save it. ", f"Nope! fra {who} vil redde kortet. ")


def _in_deck_board(view: deck_board.View, ask: _Asking, say: Voice) -> str:
    match view.phase:
        case deck_board.AwaitingRoll():
            return ask(
                ("Your turn: roll the dice", "Din tur: kast terningene"),
                ("roll the dice", "kaste terningene"),
            )
        case deck_board.RollingToMove():
            who = say.who(view.turn)
            return ask.waiting(f"roll for {who}", f"kaste terningene for {who}")
        case deck_board.RollingOnJoker():
            who = say.who(view.turn)
            return ask.waiting(f"roll for {who} on the joker", f"kaste for {who} på sjansefeltet")
        case deck_board.Buying(lot):
            price = say.coins(lot.price)
            return ask(
                (f"Do you want to buy {lot} for {price}?", f"Vil du kjøpe {lot} for {price}?"),
                (f"buy or decline {lot}", f"kjøpe eller takke nei til {lot}"),
            )
        case deck_board.Auction(lot, _, high, leader):
            lead = say("with no bid yet", "uten bud så langt")
            if leader is not None:
                who, price = say.who(leader), say.coins(high)
                lead = say(f"and {who} leads with {price}", f"og {who} leder med {price}")
            question = ask(
                (f"Bid at least {high + 1}, or pass", f"By minst {high + 1}, eller meld pass"),
                ("bid or pass", "by eller melde pass"),
            )
            return f"{lot} {say('is up for auction,', 'er på auksjon,')} {lead}. {question}"
        case deck_board.ChoosingTopTax():
            return ask(
                (
                    "Which of the poorest opponents gets your top tax?",
                    "Hvem av de fattigste motspillerne skal få toppskatten din?",
                ),
                ("choose who gets the top tax", "velge hvem som får toppskatten"),
            )
        case deck_board.BuyingInsurance():
            price = say.coins(INSURANCE_PRICE)
            return ask(
                (
                    f"Do you want to buy fire insurance for {price}?",
                    f"Vil du kjøpe brannforsikring for {price}?",
                ),
                ("buy or decline fire insurance", "kjøpe eller takke nei til brannforsikring"),
            )
        case deck_board.Fire():
            price = say.coins(DEDUCTIBLE)
            return ask(
                (
                    f"Fire! Do you pay the deductible of {price} to save your houses?",
                    f"Brann! Vil du betale egenandelen på {price} for å redde husene?",
                ),
                (
                    "pay the deductible or let the houses burn",
                    "betale egenandelen eller la husene brenne",
                ),
            )
        case deck_board.InDebt():
            debt = view.debts[0]
            if not ask.is_asked:
                waiting = ask.waiting("sell, trade or go bankrupt", "selge, bytte eller gå konkurs")
                return f"{owes(debt, say)}. {waiting}"
            return say(
                f"You owe {owed(debt, say)}: sell, trade or go bankrupt.",
                f"Du skylder {owed(debt, say)} og må selge, bytte eller gå konkurs.",
            )
        case deck_board.Building():
            return ask(
                ("Build if you can, or end your turn", "Bygg hvis du kan, eller avslutt turen"),
                ("build or end the turn", "bygge eller avslutte turen"),
            )
        case deck_board.GameOver():
            return say("The game is over.", "Spillet er slutt.")
    assert_never(view.phase)
