"""Train an agent for two-player Monopol Bid with masked PPO, and then test it against RandomBot.

It takes a few minutes on one CPU core, and needs the extra `train`. Stable-Baselines3 trains one
agent at a time, so `AgainstBot` makes the opponent a part of the environment.
"""

import argparse
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

try:
    import gymnasium
    import numpy as np
    import torch
    from sb3_contrib import MaskablePPO
    from stable_baselines3.common.env_util import make_vec_env
except ModuleNotFoundError as error:
    raise SystemExit(f"{error}. In a clone of the project, run: pip install '.[train]'") from None

from monopol_rules import bid
from monopol_rules.adapters import get_encoding
from monopol_rules.adapters.pettingzoo import env
from monopol_rules.bots import Bot, HeuristicBot, RandomBot

ENCODING = get_encoding("bid", 2)
# Training draws its seeds from below this, so no test game was seen in training.
FIRST_TEST_SEED = 2**32
TABLES = 16


class AgainstBot(gymnasium.Env[Any, Any]):
    """The PettingZoo environment as one agent sees it, from a random seat, against RandomBot."""

    def __init__(self) -> None:
        self.table = env("bid", 2)
        self.observation_space = self.table.observation_space("player_0")["observation"]
        self.action_space = self.table.action_space("player_0")

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        super().reset(seed=seed)
        game_seed = int(self.np_random.integers(FIRST_TEST_SEED))
        self.table.reset(seed=game_seed)
        self.bot, self.bot_seat = RandomBot(seed=game_seed), int(self.np_random.integers(2))
        return self._let_bot_play(), {}

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        self.table.step(action)
        observation = self._let_bot_play()
        agent = self.table.possible_agents[1 - self.bot_seat]
        return observation, self.table.rewards[agent], self.table.terminations[agent], False, {}

    def action_masks(self) -> Any:
        """MaskablePPO looks for a method of this name."""
        return self.mask

    def _let_bot_play(self) -> Any:
        table, seat = self.table, self.bot_seat
        bot_agent = table.possible_agents[seat]
        while table.agent_selection == bot_agent and not table.terminations[bot_agent]:
            state = table.game_state
            action = self.bot.choose(bid.view(state, seat), bid.legal_actions(state, seat))
            for action_id in ENCODING.encode(state, action):
                table.step(action_id)
        seen = table.observe(table.possible_agents[1 - seat])
        self.mask = seen["action_mask"]
        return seen["observation"]


class TrainedBot(Bot):
    """A model as a `Bot`, which can sit at any table for two."""

    def __init__(self, model: MaskablePPO) -> None:
        super().__init__()
        self.model = model

    def choose(self, view: bid.View, actions: Sequence[bid.Action]) -> Any:
        return ENCODING.choose(view, self._policy)

    def _policy(self, observation: Sequence[float], legal_ids: list[int]) -> int:
        if len(legal_ids) == 1:
            return legal_ids[0]
        mask = np.zeros(len(ENCODING.action_names), bool)
        mask[legal_ids] = True
        chosen, _ = self.model.predict(np.array(observation), action_masks=mask, deterministic=True)
        return int(chosen)


def new_model(seed: int) -> MaskablePPO:
    return MaskablePPO(
        "MlpPolicy",
        make_vec_env(AgainstBot, n_envs=TABLES, seed=seed),
        n_steps=256,
        batch_size=512,
        n_epochs=4,
        learning_rate=1e-3,
        gamma=1.0,  # The only reward comes at the end, and a slow win is as good as a quick one.
        ent_coef=0.01,
        seed=seed,
        device="cpu",
    )


def report(label: str, model: MaskablePPO, opponent: Callable[..., Bot], games: int) -> None:
    """Play on the bare engine, changing seats each game. A shared win does not count."""
    wins = 0
    for seed in range(FIRST_TEST_SEED, FIRST_TEST_SEED + games):
        agent_seat = seed % 2
        bots = {agent_seat: TrainedBot(model), 1 - agent_seat: opponent(seed=seed)}
        state = bid.new_game(2, seed=seed)
        while (outcome := bid.outcome(state)) is None:
            seat = bid.to_act(state)[0]
            action = bots[seat].choose(bid.view(state, seat), bid.legal_actions(state, seat))
            state = bid.apply(state, action)
        wins += outcome.winners == (agent_seat,)
    print(f"{label} beat {opponent.__name__} in {wins:,} of {games:,} games ({wins / games:.1%})")


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=positive, default=500_000, help="of training")
    parser.add_argument("--games", type=positive, default=1_000, help="in each test")
    parser.add_argument("--seed", type=positive, default=1)
    parser.add_argument("--save", type=Path, metavar="FILE.zip", help="keep the trained model")
    options = parser.parse_args()
    torch.set_num_threads(1)  # The network is too small to gain from more.

    model = new_model(options.seed)
    report("Before training, the agent", model, RandomBot, options.games)
    start = time.process_time()
    model.learn(options.steps)
    print(f"Trained for {model.num_timesteps:,} steps in {time.process_time() - start:.0f} CPU s")
    if options.save:
        model.save(options.save)
    for opponent in (RandomBot, HeuristicBot):
        report("The trained agent", model, opponent, options.games)


if __name__ == "__main__":
    main()
