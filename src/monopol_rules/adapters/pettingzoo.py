"""Both games as PettingZoo AEC environments. Needs the extra `pettingzoo`."""

from collections.abc import Mapping
from typing import Any, Final

from monopol_rules.adapters.games import get_encoding, require_automatic_chance
from monopol_rules.adapters.position import FAIR, Position, read_order
from monopol_rules.adapters.rendering import RENDER_MODES, read_render_mode, render
from monopol_rules.core.chance import derive_seed, read_seed
from monopol_rules.core.engine import AnyEngine
from monopol_rules.core.errors import InvalidArgument, InvalidState, needs_extra
from monopol_rules.core.values import brief

with needs_extra("pettingzoo", "The PettingZoo adapter"):
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv

__all__ = ["MonopolEnv", "env"]

_FLOAT: Final = np.dtype(np.float32)
_FLAG: Final = np.dtype(np.int8)


def env(
    game: AnyEngine | str,
    players: int,
    *,
    rules: Any = None,
    render_mode: str | None = None,
    version: int = 1,
    order: str = FAIR,
) -> "MonopolEnv":
    """An environment for `"bid"` or `"deck_board"`, with agents `player_0`, `player_1` and so on.

    Rendering shows a spectator's view: `"ansi"` returns it, and `"human"` prints it at each move.
    `version` is the encoding's. Seats that are asked at once answer in the arena's fair order, or
    from seat 0 up with `order="lowest"`.
    """
    return MonopolEnv(
        game, players, rules=rules, render_mode=render_mode, version=version, order=order
    )


class MonopolEnv(AECEnv):  # type: ignore[misc]
    """What `env` gives. `encoding` is its `Encoding`.

    Every ending is scored by the rules, the round limit too, so agents are terminated and never
    truncated. A bankrupt agent is terminated at once, with a loser's reward.
    """

    metadata = {"name": "monopol", "render_modes": list(RENDER_MODES), "is_parallelizable": False}  # noqa: RUF012
    _order: str = FAIR  # Also for the next games of an environment that was saved without one.

    def __init__(
        self,
        game: AnyEngine | str,
        players: int,
        *,
        rules: Any = None,
        render_mode: str | None = None,
        version: int = 1,
        order: str = FAIR,
    ) -> None:
        super().__init__()
        self.encoding = encoding = get_encoding(game, players, rules=rules, version=version)
        require_automatic_chance(rules)
        self.render_mode = read_render_mode(render_mode)
        self._order = read_order(order)
        name = f"monopol_{encoding.engine.name}_v{encoding.version}"
        self.metadata = {**self.metadata, "name": name}
        self.possible_agents = [f"player_{seat}" for seat in range(encoding.players)]
        ids = len(encoding.action_names)
        # A space holds a generator, so each agent has its own.
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(ids) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (encoding.observation_size,), np.float32),
                action_mask=spaces.Box(0, 1, (ids,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._position: Position | None = None
        self._next_seed: int | None = None

    @property
    def game_state(self) -> Any:
        """The engine's state, for scripted opponents and logging. It holds every secret."""
        return self._current().state

    def observation_space(self, agent: str) -> spaces.Dict:
        """A dict of `observation` and `action_mask`."""
        return self.observation_spaces[self.possible_agents[self._seat(agent)]]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """The ids that `encoding.action_names` names."""
        return self.action_spaces[self.possible_agents[self._seat(agent)]]

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        """Start the engine's game for `seed`; with none, the next in the last seed's series.

        `options={"first": seat}` says who begins.
        """
        if options is not None and not isinstance(options, Mapping):
            raise InvalidArgument(f"options must be a mapping or None, not {brief(options)}")
        seed = read_seed(self._next_seed if seed is None else seed)
        encoding, first = self.encoding, (options or {}).get("first", 0)
        state = encoding.engine.new_game(
            encoding.players, seed=seed, rules=encoding.rules, first=first
        )
        self._next_seed = derive_seed(seed, "next game")
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._move_to(Position(encoding, state, self._order))

    def agent_iter(self, max_iter: int = 2**63) -> Any:
        """The agent whose move it is, again and again until all have left."""
        self._current()
        return super().agent_iter(max_iter)

    def last(self, observe: bool = True) -> Any:
        """The selected agent's observation, reward, termination, truncation and info."""
        self._current()
        return super().last(observe)

    def observe(self, agent: str) -> dict[str, Any]:
        """What `agent` may know. Its mask is all zeros unless it is its move."""
        position, seat = self._current(), self._seat(agent)
        mask = bytearray(len(self.encoding.action_names))
        for id_ in position.legal_ids() if seat == position.seat else ():
            mask[id_] = 1
        return {
            "observation": np.frombuffer(position.numbers(seat), _FLOAT),
            "action_mask": np.frombuffer(mask, _FLAG),
        }

    def step(self, action: int | None) -> None:
        """Play an id for the selected agent. A masked one raises `IllegalAction`, harmlessly."""
        position = self._current()
        if not self.agents:
            raise InvalidState("the game is over and every agent has left; call reset()")
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            if action is not None:
                raise InvalidArgument(f"{self.agent_selection} is done: its only action is None")
            self._was_dead_step(None)
            return
        # Rewards come only with termination, and the dead step clears them.
        position = position.after(action)
        self._move_to(position)
        if position.seat is None:
            outcome = self.encoding.engine.outcome(position.state)
            assert outcome is not None
            rewards = self.encoding.rewards(outcome)
            for agent in self.agents:
                self._finish(agent, rewards[self._seat(agent)])
                self.infos[agent] = {"outcome": outcome}
        else:
            in_game = self.encoding.engine.in_game(position.state)
            if len(in_game) == len(self.agents) and True not in self.truncations.values():
                return
            for agent in self.agents:
                if self._seat(agent) not in in_game:
                    self._finish(agent, self.encoding._loss)
        self._deads_step_first()

    def render(self) -> str | None:
        """The table as a spectator sees it: returned for `"ansi"`, printed for `"human"`."""
        return render(self, None)

    def close(self) -> None:
        """There is nothing to release."""

    def _move_to(self, position: Position) -> None:
        self._position = position
        if position.seat is not None:
            self.agent_selection = self.possible_agents[position.seat]
        # Printing the table at each card of a draft would tell the room how many there are.
        if self.render_mode == "human" and not position.draft:
            self.render()

    def _finish(self, agent: str, reward: float) -> None:
        self.terminations[agent] = True
        self.rewards[agent] = self._cumulative_rewards[agent] = reward

    def _current(self) -> Position:
        if self._position is None:
            raise InvalidState("there is no game yet; call reset() first")
        return self._position

    def _seat(self, agent: str) -> int:
        if agent not in self.possible_agents:
            raise InvalidArgument(
                f"there is no agent {brief(agent)}; they are {', '.join(self.possible_agents)}"
            )
        return self.possible_agents.index(agent)
