"""Every game as a PettingZoo AEC environment: `env("stones", players=3)`."""

from copy import deepcopy
from random import Random
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from stonehenge_nb.adapters.encoding import Encoding
from stonehenge_nb.engine import checks
from stonehenge_nb.engine.edge import public
from stonehenge_nb.engine.errors import StonehengeError
from stonehenge_nb.engine.match import LARGEST_SEED, Match
from stonehenge_nb.engine.moves import Move
from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.engine.state import View
from stonehenge_nb.tournaments import LARGEST_CAP, MAX_MOVES

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "PettingZoo is an optional extra: pip install pettingzoo", name=error.name
    ) from error

__all__ = ["env"]

RENDER_MODES = ["ansi", "human"]


class Environment(AECEnv):  # type: ignore[misc]
    """Agents are player_0, player_1, …. Chance steps play themselves."""

    @public
    def __init__(
        self,
        game: str,
        players: int | None = None,
        *,
        max_moves: int = MAX_MOVES,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        super().__init__()
        start = GAMES[game].start(players, **options)
        self._encoding = Encoding(start)
        self._max_moves = checks.whole("max_moves", max_moves, 1, LARGEST_CAP)
        self._deals = Random()
        self._match: Match | None = None
        self.metadata = {
            "name": f"stonehenge_{game}_v0",
            "render_modes": RENDER_MODES,
            "is_parallelizable": False,
        }
        self.render_mode = render_mode and checks.one_of("render mode", render_mode, RENDER_MODES)
        self.moves = self._encoding.moves  # by action
        self.possible_agents = [f"player_{seat}" for seat in range(start.players)]
        self.action_spaces = {a: spaces.Discrete(len(self.moves)) for a in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (self._encoding.size,), np.float32),
                action_mask=spaces.Box(0, 1, (len(self.moves),), np.int8),
            )
            for agent in self.possible_agents
        }

    @property
    def match(self) -> Match:
        """The game in play, secrets included, to save or replay."""
        if self._match is None:
            raise StonehengeError("There is no game yet: call reset() first.")
        return self._match

    def view(self, agent: str) -> View:
        """What the agent knows, as a built-in bot takes it."""
        agent = checks.one_of("agent", agent, self.possible_agents)
        return self.match.state.view(self.possible_agents.index(agent))

    def action(self, move: Move | str) -> int:
        """The number of a move or its text."""
        return self._encoding.action(move)

    def parts(self, observation: NDArray[np.float32]) -> dict[str, NDArray[np.float32]]:
        """The features of an observation array, by name."""
        return self._encoding.parts(observation)

    def __copy__(self) -> Self:
        return deepcopy(self)

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal as `Match` does with that seed. Later resets without one follow from it."""
        if seed is None:
            seed = self._deals.getrandbits(64)
        else:
            seed = checks.whole("The seed", seed, 0, LARGEST_SEED)
            self._deals.seed(seed)
        start = self._encoding.start
        settings = GAMES[start.game].options_of(start)
        self._match = Match(start.game, start.players, seed=seed, **settings)
        self._moves_made = self._rendered = 0
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._moved()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        view = self.view(agent)
        mask = np.zeros(len(self.moves), np.int8)
        mask[[self._encoding.numbers[move] for move in view.legal_moves()]] = 1
        return {"observation": self._encoding.observe(view), "action_mask": mask}

    def step(self, action: int | None) -> None:
        """An illegal action raises IllegalMove, with the reason, and changes nothing."""
        match = self.match
        if not self.agents:
            raise StonehengeError("The game is over: call reset() for another.")
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        state = match.play(self._encoding.move(action))
        self._moves_made += 1
        if state.is_over:
            self.rewards = dict(zip(self.agents, self._encoding.rewards(state)))
            self._accumulate_rewards()
            self.terminations = dict.fromkeys(self.agents, True)
        elif self._moves_made == self._max_moves:
            self.truncations = dict.fromkeys(self.agents, True)
        self._moved()

    def render(self) -> str | None:
        """What the whole table has seen since the last call."""
        events = self.match.events(None)
        text = "\n".join(event.text for event in events[self._rendered :] if event.text)
        self._rendered = len(events)
        if self.render_mode != "human":
            return text
        if text:
            print(text)
        return None

    def close(self) -> None:
        """There is nothing to release, but PettingZoo requires this beside `render`."""

    def _moved(self) -> None:
        if isinstance(seat := self.match.state.to_move, int):
            self.agent_selection = self.possible_agents[seat]
        if self.render_mode == "human":
            self.render()


env = Environment
