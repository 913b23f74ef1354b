"""What a newcomer reads: how each game goes, and what can be typed."""

from typing import Any

from monopol_rules import bid, deck_board
from monopol_rules.text.voice import Voice


def in_short(rules: Any, say: Voice) -> str:
    if isinstance(rules, bid.Rules):
        sets = say.count(rules.sets_to_win, "set/sets", "sett")
        kept = say("Only the winner pays.", "Bare vinneren betaler.")
        lost = say(
            "Every card that is bid is lost, even if you lose.",
            "Alle kort du byr, er tapt, også når du ikke vinner.",
        )
        cost = kept if rules.losers_keep_bids else lost
        return say(
            f"Be the first to complete {sets} of properties. In each round everyone draws a card, "
            f"the host plays action cards, and then all bid in secret for a property. {cost}",
            f"Bli førstemann til å fullføre {sets} med eiendommer. I hver runde trekker alle et "
            f"kort, verten spiller handlingskort, og så byr alle i hemmelighet på en eiendom. "
            f"{cost}",
        )
    target = rules.target_fortune
    rich = say(f" or reach a fortune of {target}", f" eller nå en formue på {target}") * bool(
        target
    )
    return say(
        f"Be the last player left{rich}. Roll, move and buy lots. Own both lots of a rank, such as "
        f"7♠ and 7♥, and others pay you rent there: 1 coin, and 1 more for each house.",
        f"Vær den siste som er igjen,{rich}. Kast, flytt og kjøp tomter. Eier du begge tomtene med "
        f"samme verdi, som 7♠ og 7♥, betaler de andre leie der: 1 mynt, pluss 1 for hvert hus.",
    ).replace(",.", ".")


def details(rules: Any, say: Voice) -> list[tuple[str, str]]:
    return _bid_details(say) if isinstance(rules, bid.Rules) else _deck_board_details(rules, say)


def _bid_details(say: Voice) -> list[tuple[str, str]]:
    return [
        say(
            ("Bids", "The highest total wins. Players who tie add to their bids in secret."),
            ("Bud", "Høyeste sum vinner. De som står likt, byr mer i hemmelighet."),
        ),
        ("+2", say("Draw two cards.", "Trekk to kort.")),
        (
            "Steal!",
            say(
                "Take a property or a Wild from a set that is not complete.",
                "Ta en eiendom eller en Wild fra et sett som ikke er komplett.",
            ),
        ),
        (
            "Wild!",
            say(
                "Stands for a missing property in a set that you have started.",
                "Erstatter en eiendom som mangler i et sett du har begynt på.",
            ),
        ),
        (
            "Nope!",
            say(
                "Cancels an action card, even a Nope. Anyone may play it.",
                "Stopper et handlingskort, også en Nope. Alle kan spille den.",
            ),
        ),
        say(
            ("Sets", "A complete set is locked. Properties in other sets can be traded."),
            ("Sett", "Et komplett sett er låst. Eiendommer i andre sett kan byttes."),
        ),
        say(
            ("The end", "Some rounds after the last auction, the most complete sets win."),
            ("Slutt", "Noen runder etter siste auksjon vinner den med flest komplette sett."),
        ),
    ]


def _deck_board_details(rules: deck_board.Rules, say: Voice) -> list[tuple[str, str]]:
    if rules.valuation is deck_board.Valuation.COST:
        worth = say("what your possessions cost", "det eiendelene dine koster")
    else:
        worth = say("what your possessions sell for", "det du kan selge eiendelene dine for")
    return [
        say(
            (
                "Moving",
                "Doubles take you to the next lot that is not yours. Passing a joker pays 1.",
            ),
            (
                "Flytt",
                "To like tar deg til neste tomt du ikke eier. Du får 1 for å passere en joker.",
            ),
        ),
        say(
            ("Lots", "Ace to five cost 1, six to ten cost 2. One that you decline is auctioned."),
            (
                "Tomter",
                "Ess til fem koster 1, seks til ti koster 2. Sier du nei, blir det auksjon.",
            ),
        ),
        say(
            ("Houses", "2 coins put one on each lot of your pair. A seven has room for six."),
            ("Hus", "For 2 mynter får du ett på hver tomt i paret. En sjuer har plass til seks."),
        ),
        (
            say("Jokers", "Jokere"),
            say(
                "Roll again. 2 to 4: tax on houses. 5: pay the poorest 1. 6 to 9: get 1 to 4. "
                "10: get 1 from everyone. 11: you may buy insurance for 3. 12: your houses burn, "
                "unless you are insured and pay 2.",
                "Kast igjen. 2 til 4: skatt på hus. 5: betal 1 til den fattigste. 6 til 9: få 1 "
                "til 4. 10: få 1 fra alle. 11: du kan kjøpe forsikring for 3. 12: husene dine "
                "brenner, med mindre du er forsikret og betaler 2.",
            ),
        ),
        say(
            ("Selling", "The bank pays 1 for two houses, a lot without houses, or insurance."),
            ("Salg", "Banken gir 1 for to hus, en tomt uten hus eller en forsikring."),
        ),
        say(
            ("Debt", "Sell or trade until you can pay. If you cannot, you are bankrupt."),
            ("Gjeld", "Selg eller bytt til du kan betale. Går ikke det, er du konkurs."),
        ),
        say(("Fortune", f"Your coins, and {worth}."), ("Formue", f"Myntene dine og {worth}.")),
    ]


def commands(view: Any, people: int, say: Voice) -> list[tuple[str, str]]:
    """The terminal's own commands. The moves are in `text.help_text`."""
    rows = [
        say(
            ("a number", "Pick from the menu. In an auction, it is the amount that you bid"),
            ("et tall", "Velg fra menyen. På en auksjon er tallet det du byr"),
        ),
        say(("hint", "Ask what a bot would do"), ("hint", "Spør hva en bot ville gjort")),
        say(("trade", "Make an offer, step by step"), ("bytt", "Gi et tilbud, steg for steg")),
    ]
    if isinstance(view, deck_board.View):
        rows.append(say(("sell", "Choose what to sell"), ("selg", "Velg hva du vil selge")))
        if people > 1:
            rows.append(
                say(
                    ("NAME: trade", "Trade or sell out of turn, as another player"),
                    ("NAVN: bytt", "Bytt eller selg utenfor tur, som en annen spiller"),
                )
            )
    return [
        *rows,
        say(("table", "Show the table"), ("bord", "Vis bordet")),
        say(("rules", "Show the rules in short"), ("regler", "Vis reglene i korte trekk")),
        say(("undo", "Take back the latest choice"), ("angre", "Ta tilbake det siste valget")),
        say(("save [FILE]", "Save, or save a copy"), ("lagre [FIL]", "Lagre, eller lagre en kopi")),
        say(("time", "End the game, and score it now"), ("tid", "Avslutt og kår en vinner nå")),
        say(("quit", "Save and leave"), ("avslutt", "Lagre og gå ut")),
    ]


def reminder(view: Any, say: Voice) -> str:
    words = say("hint, undo, help or quit", "hint, angre, hjelp eller avslutt")
    if view.viewer is not None and view.offer is None:
        if isinstance(view, deck_board.View) and view.viewer in view.owners:
            words = f"{say('sell', 'selg')}, {words}"
        if view.offers_left[view.viewer] != 0 and not isinstance(view.phase, bid.NopeWindow):
            words = f"{say('trade', 'bytt')}, {words}"
    if view.offer is None and isinstance(view.phase, bid.Bidding):
        return say(
            f"Type a total, your cards (5 2), {words}.", f"Skriv en sum, kort (5 2), {words}."
        )
    return say(f"Type a number, a move, {words}.", f"Skriv et tall, et trekk, {words}.")


def reminder_for_table(view: Any, say: Voice) -> str:
    if isinstance(view, deck_board.View):
        what = say("the dice (3 4)", "terningene (3 4)")
    elif isinstance(view.phase, bid.TurningProperty):
        what = say("the color (red)", "fargen (rød)")
    else:
        what = say("the card (5, +2, steal, wild or nope)", "kortet (5, +2, steal, wild, nope)")
    return say(
        f"Type {what}, or press Enter to leave it to chance.",
        f"Skriv {what}, eller trykk Enter for å la tilfeldighetene rå.",
    )
