"""One learner against bots, as a Gymnasium environment. Needs the extra `gymnasium`.

Importing this registers `monopol_bid-v1` and `monopol_deck_board-v1`, and `-v2` for encoding 2.
"""

import dataclasses
import pkgutil
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from itertools import islice, product
from typing import Any, Final

from monopol_rules.adapters.base import VERSIONS, Ids, read_id
from monopol_rules.adapters.games import GAMES, get_encoding, require_automatic_chance
from monopol_rules.adapters.rendering import RENDER_MODES, read_render_mode, render
from monopol_rules.arena.entrants import MAX_BOTS, Bots, read_bots
from monopol_rules.arena.games import BotGame
from monopol_rules.bots import HeuristicBot
from monopol_rules.core.chance import read_seed
from monopol_rules.core.engine import AnyEngine
from monopol_rules.core.errors import InvalidArgument, InvalidRules, InvalidState, needs_extra
from monopol_rules.core.values import brief, is_collection, read_player
from monopol_rules.records.saving import dumps, loads

with needs_extra("gymnasium", "The Gymnasium adapter"):
    import gymnasium
    import numpy as np
    from gymnasium.envs.registration import EnvSpec

__all__ = ["LearnerEnv", "env"]

_MOST_DEALS: Final = 100
# Gymnasium looks for the render modes on the entry point, so that is the class.
_ENTRY_POINT: Final = f"{__name__}:LearnerEnv"


def env(
    game: AnyEngine | str,
    opponents: Bots = (HeuristicBot,),
    *,
    rules: Any = None,
    version: int = 1,
    render_mode: str | None = None,
) -> "LearnerEnv":
    """An environment in which one learner plays `opponents`: a bot for each of the other seats.

    Give the bots as for `arena.simulate`. They are made anew for each game. `version` picks the
    encoding. Rendering shows the learner's view.
    """
    return LearnerEnv(game, opponents, rules=rules, version=version, render_mode=render_mode)


class LearnerEnv(gymnasium.Env[Any, Any]):
    """The environment that `env` returns. `seat` is the learner's seat in the current game.

    `encoding` is its `Encoding`. The only reward comes when the game is over or the learner is out.
    An episode is never truncated.
    """

    metadata: dict[str, Any] = {"render_modes": list(RENDER_MODES), "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        game: AnyEngine | str,
        opponents: Bots = (HeuristicBot,),
        *,
        rules: Any = None,
        version: int = 1,
        render_mode: str | None = None,
    ) -> None:
        self._opponents = read_bots(_loaded_bots(opponents))
        rules = loads(rules) if isinstance(rules, str) else rules
        encoding = get_encoding(game, len(self._opponents) + 1, rules=rules, version=version)
        require_automatic_chance(rules)
        self.encoding = encoding
        self.render_mode = read_render_mode(render_mode)
        self.action_space = gymnasium.spaces.Discrete(len(encoding.action_names))
        self.observation_space = gymnasium.spaces.Box(0, 1, (encoding.observation_size,))
        self.spec = EnvSpec(_id(encoding.engine.name, encoding.version), _ENTRY_POINT)
        self.seat = 0
        self._game: BotGame | None = None
        self._draft: Ids = ()
        self._legal: list[int] = []

    @property
    def spec(self) -> EnvSpec | None:
        """How to make this environment again. The bots and the rules are in it as JSON data."""
        spec: EnvSpec | None = vars(self)["spec"]
        return spec

    @spec.setter
    def spec(self, spec: EnvSpec | None) -> None:
        # `gymnasium.make` sets a spec with the caller's own objects, which JSON cannot hold.
        arguments = {
            "game": self.encoding.engine.name,
            "opponents": {bot.label: _named_bot(bot.source) for bot in self._opponents},
            "rules": dumps(self.encoding.rules),
            "version": self.encoding.version,
            "render_mode": self.render_mode,
        }
        if spec is not None and spec.entry_point == _ENTRY_POINT:
            spec = dataclasses.replace(spec, kwargs=arguments)
        vars(self)["spec"] = spec

    @property
    def game_state(self) -> Any:
        """The engine's state, for logging. It holds every secret."""
        return self._current().state

    def action_masks(self) -> Any:
        """Whether each id is legal now, as an array of bools. `MaskablePPO` asks for this."""
        self._current()
        mask = np.zeros(len(self.encoding.action_names), bool)
        mask[self._legal] = True
        return mask

    def reset(
        self, *, seed: int | None = None, options: Mapping[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        """Draw the seats and a game, and play to the learner's first move.

        `options={"seat": seat}` says where the learner sits. Seat 0 begins.
        """
        if options is not None and not isinstance(options, Mapping):
            raise InvalidArgument(f"options must be a mapping or None, not {brief(options)}")
        if seed is not None and (seed := read_seed(seed)) < 0:
            raise InvalidArgument(f"Gymnasium takes no seed below 0, such as {brief(seed)}")
        super().reset(seed=seed)
        encoding, lot = self.encoding, self.np_random
        seat = (options or {}).get("seat", lot.integers(encoding.players))
        self.seat = read_player(encoding.players, seat)
        others = [seat for seat in lot.permutation(encoding.players).tolist() if seat != self.seat]
        for _ in range(_MOST_DEALS):
            self.close()
            game_seed = int.from_bytes(lot.bytes(16))
            self._game = BotGame(encoding.engine, encoding.players, game_seed, encoding.rules)
            self._draft, self._legal = (), []
            self._game.seat(zip(others, self._opponents, strict=True))
            self._let_bots_play()
            if self._legal:
                return self._observe()
        raise InvalidRules(f"game after game ends before seat {self.seat} has made a move")

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        """Play an id, and let the bots play until the learner is to move again.

        Gymnasium lets an agent pick any id. For a masked one, the rules' default action is played,
        as for a player who times out, and `info["masked"]` is true.
        """
        game, encoding, seat = self._current(), self.encoding, self.seat
        if not self._legal:
            raise InvalidState("the learner's game has ended; call reset()")
        ids = (*self._draft, read_id(action, range(len(encoding.action_names))))
        if masked := ids[-1] not in self._legal:
            move = encoding.engine.default_action(game.state, seat)
        else:
            move = encoding._decode(game.state, seat, ids)
        self._draft, self._legal = ids if move is None else (), []
        if move is not None:
            game.play(move)
        self._let_bots_play()
        observation, info = self._observe()
        info["masked"] = masked
        if self._legal:
            return observation, 0.0, False, False, info
        game.close()
        info["outcome"] = outcome = game.state.outcome
        reward = encoding._loss if outcome is None else encoding.rewards(outcome)[seat]
        return observation, reward, True, False, info

    def render(self) -> Any:
        """The table as the learner sees it: returned for `"ansi"`, printed for `"human"`."""
        return render(self, self.seat)

    def close(self) -> None:
        """Close the opponents of the current game. `reset` makes new ones."""
        self._legal = []
        if self._game is not None:
            self._game.close()

    def _let_bots_play(self) -> None:
        game, encoding, engine = self._current(), self.encoding, self.encoding.engine
        while game.play_until_asked(self.seat):
            if game.state.offer is None or encoding.trades:
                self._legal = encoding._legal_ids(game.state, self.seat, self._draft)
                break
            game.play(engine.default_action(game.state, self.seat))
        if self.render_mode == "human":
            self.render()

    def _observe(self) -> tuple[Any, dict[str, Any]]:
        view = self.encoding.engine.view(self.game_state, self.seat)
        info = {"seat": self.seat, "action_mask": self.action_masks().view(np.int8)}
        return np.frombuffer(self.encoding._observer.numbers(view, self._draft), np.float32), info

    def _current(self) -> BotGame:
        if self._game is None:
            raise InvalidState("there is no game yet; call reset() first")
        return self._game


def _named_bot(source: Any) -> Any:
    """`"module:name"`, with its keywords if it is a partial. A bot with no name is left alone."""
    if isinstance(source, partial) and not source.args:
        return {"entry_point": _named_bot(source.func), "kwargs": source.keywords}
    with suppress(AttributeError, ImportError, ValueError):
        name = f"{source.__module__}:{source.__qualname__}"
        if pkgutil.resolve_name(name) is source:
            return name
    return source


def _loaded_bots(bots: Any) -> Any:
    if isinstance(bots, Mapping):
        return {label: _loaded_bot(bot) for label, bot in bots.items()}
    return list(map(_loaded_bot, islice(bots, MAX_BOTS + 1))) if is_collection(bots) else bots


def _loaded_bot(bot: Any) -> Any:
    if isinstance(bot, Mapping) and bot.keys() == {"entry_point", "kwargs"}:
        return partial(_loaded_bot(bot["entry_point"]), **bot["kwargs"])
    if not isinstance(bot, str) or ":" not in bot:
        return bot
    try:
        return pkgutil.resolve_name(bot)
    except (AttributeError, ImportError, ValueError) as error:
        raise InvalidArgument(f"the bot {brief(bot)} cannot be imported: {error}") from error


def _id(game: str, version: int) -> str:
    return f"monopol_{game}-v{version}"


for _game, _version in product(GAMES, VERSIONS):
    gymnasium.register(
        _id(_game, _version), _ENTRY_POINT, kwargs={"game": _game, "version": _version}
    )
