import importlib.util
import json
import os
import shlex
import subprocess
import unittest
import warnings
from pathlib import Path

import botcade
import gymnasium
import numpy as np
from gymnasium.utils.env_checker import check_env
from gymnasium.wrappers.vector import DictInfoToList, RecordEpisodeStatistics

CONNECT_FOUR = Path(__file__).parents[3] / "src" / "games" / "starter.ts"


def first_legal(_observation, mask):
    return mask.argmax(-1)


def run_botcade(*words):
    command = [*shlex.split(os.environ["BOTCADE"]), *words]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


class Environments(unittest.TestCase):
    def make(self, name, **keywords):
        env = gymnasium.make(f"botcade/{name}-v0", **keywords)
        self.addCleanup(env.close)
        return env

    def make_vec(self, name, count, **keywords):
        envs = gymnasium.make_vec(f"botcade/{name}-v0", count, **keywords)
        self.addCleanup(envs.close)
        return envs

    def test_check_env_passes_without_a_warning(self):
        for name, keywords in [
            ("Snake", {}),
            ("Snake", {"level": "temple", "portals": True, "rival": True}),
            ("Battlesnake", {"opponents": ["greedy"]}),
            ("Battleships", {}),
            ("TicTacToe", {}),
            ("Game", {"game": CONNECT_FOUR, "opponents": ["medium"]}),
        ]:
            with self.subTest(name), warnings.catch_warnings():
                warnings.simplefilter("error")
                check_env(self.make(name, **keywords).unwrapped)

    def test_each_game_of_a_batch_is_the_single_game_of_its_seed(self):
        keywords = {"opponents": [first_legal], "seat": 1, "rows": 5, "columns": 5, "blocks": 8}
        envs, env = (
            self.make_vec("Battleships", 3, **keywords),
            self.make("Battleships", **keywords),
        )
        observations, info = envs.reset(seed=7)
        steps = []
        for _ in range(25):
            actions = first_legal(observations, info["action_mask"])
            observations, rewards, terminated, _, info = envs.step(actions)
            steps.append((actions, observations, rewards, terminated))
        for game in range(3):
            env.reset(seed=7 + game)
            for actions, observations, rewards, terminated in steps:
                observation, reward, is_over, _, _ = env.step(actions[game])
                np.testing.assert_array_equal(observation, observations[game])
                self.assertEqual((reward, is_over), (rewards[game], terminated[game]))
                if is_over:
                    break
            self.assertIn(reward, (-1, 1))

    def test_a_batch_restarts_a_game_in_the_step_after_its_end(self):
        envs = DictInfoToList(RecordEpisodeStatistics(self.make_vec("Snake", 2, size="6x6")))
        envs.reset(seed=1)
        steps = [envs.step(np.array([0, 1])) for _ in range(5)]
        self.assertEqual([step[2].tolist().count(True) for step in steps], [0, 0, 1, 1, 0])
        self.assertEqual(steps[3][4][0]["episode"]["l"], 4)
        observations, rewards, _, _, infos = steps[4]
        self.assertEqual((observations[0, 0, 3, 3], rewards[0]), (255, 0))
        self.assertEqual(infos[0]["action_mask"].dtype, np.int8)

    def test_rewards_add_up_to_the_score(self):
        envs = self.make_vec("Snake", 64, size="6x6")
        envs.reset(seed=1)
        envs.action_space.seed(1)
        totals, apples = np.zeros(64), 0
        for _ in range(100):
            _, rewards, terminated, truncated, info = envs.step(envs.action_space.sample())
            totals += rewards
            apples += rewards.sum()
            np.testing.assert_array_equal(totals, info["score"])
            totals[terminated | truncated] = 0
        self.assertGreater(apples, 50)

    def test_a_recorded_episode_opens_as_a_replay(self):
        env = self.make("Battlesnake", opponents=["greedy", first_legal], record="episodes")
        env.reset(seed=4)
        while not env.step(1)[2]:
            pass
        [replay] = Path("episodes").iterdir()
        facts = json.loads(run_botcade("inspect", str(replay), "--json"))
        self.assertEqual((facts["game"], facts["seed"]), ("battlesnake", 4))

    def test_agents_leave_a_parallel_game_as_they_die(self):
        env = botcade.parallel_env("botcade/Snake-v0", seats=3, dual_size="8x8")
        self.addCleanup(env.close)
        observations, _ = env.reset(seed=1)
        self.assertIn(observations["player_2"], env.observation_space("player_2"))
        _, rewards, terminated, _, _ = env.step({"player_0": 3, "player_1": 0, "player_2": 3})
        self.assertEqual(rewards, {"player_0": -1, "player_1": 0, "player_2": 0})
        self.assertEqual((terminated["player_0"], env.agents), (True, ["player_1", "player_2"]))
        _, rewards, _, _, _ = env.step({"player_1": 1, "player_2": 3})
        self.assertEqual((rewards, env.agents), ({"player_1": -1, "player_2": 1}, []))

    @unittest.skipUnless(importlib.util.find_spec("stable_baselines3"), "it is not installed")
    def test_stable_baselines_gets_the_next_episode_at_once(self):
        envs = botcade.sb3_env("botcade/Snake-v0", 2, size="6x6")
        self.addCleanup(envs.close)
        envs.seed(1)
        envs.reset()
        for _ in range(3):
            observations, _, ended, infos = envs.step(np.array([0, 1]))
        self.assertEqual(ended.tolist(), [False, True])
        self.assertEqual(observations[1, 0, 3, 3], 255)
        self.assertEqual(infos[1]["terminal_observation"][0, 3, 5], 255)
        self.assertEqual(infos[1]["episode"]["l"], 3)

    def test_wrong_input_is_named(self):
        with self.assertRaisesRegex(botcade.BotcadeError, 'no option "sise"; did you mean size'):
            self.make("Snake", sise="6x6")
        with self.assertWarnsRegex(UserWarning, "size has no effect in a game for two"):
            env = self.make("Snake", size="6x6", opponents="random").unwrapped
        env.reset()
        for action in [4, -1, 0.5, "up", None]:
            with self.assertRaisesRegex(ValueError, "a whole number from 0 to 3"):
                env.step(action)
        self.assertFalse(env.step(2)[2])


unittest.main()
