"""The web table under load: many tables of live sockets, and the time from a move to its answer.

The server is the real command, with its games in a file. It is killed at the end, and each move
that it accepted is then looked for in that file. With `--hard`, some of the tables have the
hard bot, whose search must not slow the others. It needs the `web` extra.
"""

import argparse
import asyncio
import json
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

from measuring import machine
from websockets.asyncio.client import connect

from monopol_rules import from_dict
from monopol_rules.hosting import SqliteStore

SERVER = [sys.executable, "-m", "monopol_rules", "web"]
PHONE = {"size": [382, 480]}


@dataclass
class Results:
    seconds: list[float] = field(default_factory=list)
    accepted: Counter[tuple[str, Any]] = field(default_factory=Counter)
    """By the table's spectator token and the action."""
    refused: int = 0


def post(address: str, route: str, **form: object) -> Any:
    body = json.dumps(form).encode()
    request = Request(f"http://{address}/{route}", body, {"Content-Type": "application/json"})
    with build_opener(ProxyHandler({})).open(request) as response:
        return json.load(response)


async def open_table(address: str, game: str, bots: str) -> list[str]:
    """A host invites a friend, and starts with a bot in the third seat. Gives the two tokens."""
    (host,) = post(address, "tables", game=game, names=["Åse", "", ""], invite=True, bots=bots)
    async with connect(f"ws://{address}/seats/{host['token']}", proxy=None) as socket:
        invitation = json.loads(await socket.recv())["invitation"]["url"].rpartition("/")[2]
        friend = post(address, "seats", invitation=invitation, name="Bjørn")
        await socket.send(json.dumps({"request": "start", "key": "start"}))
        while json.loads(await socket.recv())["stage"] == "waiting":
            pass
    return [host["token"], friend["token"]]


async def play(url: str, until: float, think: float, results: Results) -> None:
    """A person who takes about `think` seconds, and then makes a move at random."""
    chooser = random.Random(url)
    await asyncio.sleep(chooser.uniform(0, 2 * think))
    async with connect(url, proxy=None, max_queue=None, open_timeout=None) as socket:
        await socket.send(json.dumps(PHONE))
        screen: dict[str, Any] = json.loads(await socket.recv())

        async def read_until(deadline: float) -> None:
            nonlocal screen
            try:
                async with asyncio.timeout(deadline - time.perf_counter()):
                    screen = json.loads(await socket.recv())
            except TimeoutError:
                pass

        while time.perf_counter() < until:
            if not screen["asked"]:
                await read_until(until)
                continue
            ready = time.perf_counter() + chooser.uniform(0.5, 1.5) * think
            while time.perf_counter() < ready:
                await read_until(ready)
            moves = [one for one in screen["choices"] if not one["why"]]
            moves = [one for one in moves if not one["sale"]] or moves
            if not (screen["asked"] and moves):
                continue
            action, key = chooser.choice(moves)["action"], str(chooser.random())
            sent = time.perf_counter()
            await socket.send(
                json.dumps({"action": action, "prompt": screen["prompt"], "key": key})
            )
            while (screen["answer"] or {}).get("key") != key:
                screen = json.loads(await socket.recv())
            results.seconds.append(time.perf_counter() - sent)
            if screen["answer"]["refusal"]:
                results.refused += 1
            else:
                results.accepted[screen["spectators"], from_dict(action)] += 1


def stored_moves(path: Path) -> Counter[tuple[str, Any]]:
    moves: Counter[tuple[str, Any]] = Counter()
    with SqliteStore(path) as store:
        for room_id in store:
            with store.open(room_id) as room:
                table = room.match.notes["spectators"]
                for action in room.match.actions:
                    if action.player not in room.bots:
                        moves[table, action] += 1
    return moves


async def hold(tables: int, hard: int, seconds: float, think: float) -> str:
    results = Results()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "tables.db"
        command = [*SERVER, "--port", "0", "--db", str(path)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout is not None
                (address,) = re.findall(r"http://(.+?)/", server.stdout.readline())
                urls = []
                for index in range(tables):
                    game = ("bid", "deck_board")[index % 2]
                    tokens = await open_table(
                        address, game, "search" if index < hard else "heuristic"
                    )
                    urls += [f"ws://{address}/seats/{token}" for token in tokens]
                until = time.perf_counter() + seconds
                await asyncio.gather(*[play(url, until, think, results) for url in urls])
            finally:
                server.kill()
        stored = stored_moves(path)
    lost, unasked = (results.accepted - stored).total(), (stored - results.accepted).total()
    cuts = statistics.quantiles(results.seconds, n=100, method="inclusive")
    times = " | ".join(f"{1000 * one:.0f}" for one in (cuts[49], cuts[98], max(results.seconds)))
    counts = f"{results.accepted.total():,} | {results.refused} | {lost} | {unasked}"
    return f"| {tables} | {len(urls)} | {counts} | {times} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, nargs="+", default=[20, 200])
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--think", type=float, default=3, help="a person's seconds for a move")
    parser.add_argument("--hard", type=int, default=0, help="how many tables have the hard bot")
    options = parser.parse_args()
    print(f"{machine()}\n")
    print("| Tables | Sockets | Moves | Refused | Lost | Extra | Median ms | 99% ms | Most ms |")
    print("| --- " * 9 + "|")
    for tables in options.tables:
        print(asyncio.run(hold(tables, options.hard, options.seconds, options.think)), flush=True)


if __name__ == "__main__":
    main()
