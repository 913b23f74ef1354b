"""Each tutorial script runs, prints what it sets out to show, and uses public names alone."""

import ast
import contextlib
import importlib
import io
import os
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
SCRIPTS = sorted(EXAMPLES.glob("[0-9][0-9]_*.py"))
PUBLIC_MODULES = {
    f"monopol_rules.{name}"
    for name in ("bid", "deck_board", "text", "bots", "arena", "hosting", "analysis")
}

# For each script, what it prints, in order. "..." stands for anything within a line.
PRINTS = {
    "01_first_game": [
        "deck_board, after ... moves: Player ... wins by reaching the target fortune.",
        "bid, after ... moves: Player ... wins by completing a final set.",
    ],
    "02_branching_and_undo": [
        "If seat 0 buys: ... coins (7, 8), 5♠ is seat 0's",
        "If seat 0 declines: ... coins (8, 7), 5♠ is seat 1's",
        "The fork, afterwards: ... coins (8, 8), no lot is owned",
        "A rash bid: ... coins (8, 0), 5♠ is seat 1's",
        "Undone: ... coins (8, 8), no lot is owned",
        "100 times: 1\n",
    ],
    "03_deck_board_turns": [
        "Åse buys 4♠",
        "Bjørn moves 1 square to A♠",
        "Åse buys 4♥",
        "until each holds 3 houses",
        *["Åse builds"] * 3,
        "the bank keeps 2♥",
        "Bjørn wins ... 7♠ for 4 coins",
        "The rent on her fours is 4",
        "Bjørn owes Åse 4 coins",
        "Bjørn's choices: sell A♠, sell 7♠\n",
        "Bjørn pays Åse 4 coins",
        "Åse: 5 coins, fortune 10",
        "0 coins, fortune 1,",
    ],
    "04_bid_round": [
        "[waiting for Bjørn, Cato]",
        "Bjørn plays Nope!",
        "Åse steals a red property from Bjørn",
        "red set is complete",
        "Cato cannot even offer",
        "locked",
        "Cato has made a secret bid",
        "[waiting for Bjørn]",
        "Bjørn and Cato are tied at 5",
        "Cato wins a green property ... 8",
        "Åse discards",
        "Bjørn discards",
    ],
    "05_refusals": [
        "not_enough_coins, clause D9, {'seat': 0, 'needed': 2, 'have': 1}",
        "Åse needs 2 coins",
        "Åse trenger 2 mynter",
        "house_limit, clause D9",
        "pair_not_owned, clause D9",
        "not_your_turn, clause D9",
        "lot_has_houses, clause D10",
        "wrong_phase, clause D3",
        "automatic_chance, clause None",
        "D9. Building",
        "apply raises: ... (D9)",
        "Åse is 1 short",
        "rank must be a whole number, not '9'",
    ],
    "06_secrets_and_views": [
        "Åse holds $2 $4 $4 $5 Wild! Wild!",
        "cards=(5, 4, 4, 2)",
        "Bjørn holds ... (6, 6) cards.\n  BidSealed(player=0, cards=None)",
        "A spectator holds nothing... (6, 6) cards.\n  BidSealed(player=0, cards=None)",
        "if Åse bids nothing: True",
        "he has 24 bids to choose from",
        "why not 1 1 1: You need 3 ... only 1",
        *["Åse could hold ..., and have bid ("] * 3,
    ],
    "07_trading": [
        "Refused: Bjørn needs 20 coins",
        "Refused: ... paused",
        "Cato is asked: (AcceptTrade(player=2), RejectTrade(player=2))",
        "Bjørn may: (WithdrawTrade(player=1),)",
        "Cato rejects",
        "Cato offers Bjørn 10♥ in return for 5 coins",
        "Bjørn accepts",
        "Coins: (8, 3, 13). Offers left in this turn: (3, 1, 2).",
        "where it was: (Roll(player=0),)",
        "sell 10♠, sell 10♥",
    ],
    "08_house_rules_and_positions": [
        "The usual rules: fortune 44, ... is 0\n",
        # 28 rolls in 36 pass the joker. Two stop on it, and then 23 in 36 bring a coin or more.
        "First to 45: fortune 44, ... is 527/648",
        # Two rolls in 36 stop on the joker, and then 15 in 36 bring two coins or more.
        "Possessions at cost: fortune 48, ... is 5/216",
        "A seven costs 2, and the rent on a lone one is 0.",
        "A seven costs 5, and the rent on a lone one is 2.",
        "Rules can be typed too: True",
        "No such game: the coins at the start (60)",
        "No such position: 6♠ and 6♥ must have the same number of houses",
    ],
    "09_saving_and_replaying": [
        "as the original does: True",
        "Bjørn wins ... with a bid of 1",
        "Taken back: PlaceBid(player=0, cards=())",
        '"cards": [5, 2]',
        "PlaceBid(player=0, cards=(5, 2))",
        "An edited save is refused: at $.position.round",
    ],
    "10_writing_a_bot": [
        "Against RandomBot, Collector wins ...% of 100 games (95% interval ...% to ...%).",
        "Against HeuristicBot, Collector wins ...% of 100 games",
    ],
    "11_simulation": [
        "When losers pay: a game takes ... rounds on average, and skill wins ...%",
        "When losers keep: a game takes ... rounds on average, and skill wins ...%",
        "Keeping the bids changes the length by ... ± ... rounds",
        "The plot is in losers_keep_bids.png.",
    ],
    "12_text_ui": ["A♠", "Your turn: roll the dice.", "1. Roll the dice", "Player 0 rolls"],
    "13_corrections_and_resigning": [
        "Coins: (7, 8, 8)",
        "corrected: ...Åse took one of Cato's coins by mistake",
        "Coins: (6, 8, 9)",
        "refused: 4♠ and 4♥ must have the same number of houses",
        "Bjørn rolls 6 and 6",
        "Two sixes pay 3 coins",
        "Coins: (6, 11, 9)",
        "Åse resigns",
        "Still in the game: (1, 2)",
        "Bjørn wins",
    ],
    "14_advice_and_review": [
        "Åse: ...%",
        "Play Wild! on brown: ...%",
        "Unless it is noped, it wins the game",
        "Bjørn wins by completing a final set. It takes 1 complete set",
        "Åse is number 2, with 0 complete sets",
        "Åse played 'Start the auction', but 'Play Wild! on brown' was better",
        "Åse: luck ..., lost by own play",
    ],
}
ARGUMENTS = {"11_simulation": ["--games", "9"], "12_text_ui": ["deck_board"]}

each_script = pytest.mark.parametrize("script", SCRIPTS, ids=lambda script: script.stem)


def run(script, folder, *arguments):
    result = subprocess.run(
        [sys.executable, str(script), *arguments],
        cwd=folder,
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},  # What a pipe gets on Windows.
        input="1\n",
        capture_output=True,
        encoding="utf-8",
    )
    assert result.returncode == 0, result.stderr
    return result.stdout


@each_script
def test_it_prints_what_it_teaches(script, tmp_path):
    plots = script.stem == "11_simulation"
    if plots:
        pytest.importorskip("matplotlib")
    rest = printed = run(script, tmp_path, *ARGUMENTS.get(script.stem, []))
    for expected in PRINTS[script.stem]:
        found = re.search(".*?".join(map(re.escape, expected.split("..."))), rest)
        assert found, f"{expected!r} is missing or out of order in:\n{printed}"
        rest = rest[found.end() :]
    left_behind = [path.read_bytes()[:4] for path in tmp_path.iterdir()]
    assert left_behind == [b"\x89PNG"] * plots
    if script.stem == "10_writing_a_bot":
        assert int(re.search(r"wins (\d+)%", printed)[1]) > 50, "no better than chance"


@pytest.mark.parametrize("script", SCRIPTS[1:9], ids=lambda script: script.stem)
def test_it_runs_where_the_output_is_no_file_as_in_a_notebook(script):
    with contextlib.redirect_stdout(io.StringIO()) as output:
        runpy.run_path(str(script))
    assert PRINTS[script.stem][-1].split("...")[0] in output.getvalue()


def exported(module):
    return getattr(importlib.import_module(module), "__all__", ())


def private_names(source):
    """The names that a script takes from the library although they are not in an `__all__`."""
    nodes, modules = list(ast.walk(ast.parse(source))), {}
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and node.module.startswith("monopol_rules"):
            for alias in node.names:
                path = f"{node.module}.{alias.name}"
                if path in PUBLIC_MODULES:
                    modules[alias.asname or alias.name] = path
                elif alias.name not in exported(node.module):
                    yield alias.name
    for node in nodes:
        if isinstance(node, ast.Attribute):
            module = modules.get(getattr(node.value, "id", None))
            if re.match("_[^_]", node.attr) or (module and node.attr not in exported(module)):
                yield node.attr


@each_script
def test_it_uses_public_names_alone(script):
    assert list(private_names(script.read_text(encoding="utf-8"))) == []


def test_a_private_name_is_noticed():
    source = (
        "from monopol_rules import bid, registry, text\n"
        "from monopol_rules.bid.cards import WILD\n"
        "bid.apply, bid.dealing, text.describe, match._feed"
    )
    assert list(private_names(source)) == ["registry", "WILD", "dealing", "_feed"]


@each_script
def test_it_needs_no_other_package_unless_it_plots(script):
    imported = re.findall(r"(?m)^(?:from|import) (\w+)", script.read_text(encoding="utf-8"))
    others = set(imported) - {"monopol_rules", *sys.stdlib_module_names}
    assert others == ({"matplotlib"} if script.stem == "11_simulation" else set())


def test_the_index_lists_every_example():
    linked = re.findall(r"(?m)^\| \[.*?\]\((.*?)\)", (EXAMPLES / "README.md").read_text("utf-8"))
    present = [
        path.name
        for path in EXAMPLES.iterdir()
        if re.fullmatch(r"[a-z0-9]\w+(\.py|\.js)?", path.name)
    ]
    assert sorted(linked) == sorted(present)
    assert [script.stem for script in SCRIPTS] == list(PRINTS)
