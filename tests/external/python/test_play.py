import json
import os
import shlex
import subprocess
import unittest
from pathlib import Path

import botcade  # noqa: F401
import gymnasium

# Its choice depends on every byte, so two games are alike only if their observations are.
POLICY = """
import zlib
def policy(observation, mask):
    assert (observation.dtype, mask.dtype) == ("uint8", "int8")
    legal = mask.nonzero()[0]
    return legal[zlib.crc32(observation.tobytes() + str(observation.shape).encode()) % len(legal)]
"""
BOT = POLICY + "import botcade\nbotcade.play(lambda *shown: print('hm') or policy(*shown))\n"

# It does not ask for observations when it starts, so only its bot.json can bring them.
PLAIN_BOT = """import json, sys
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        print("ready", flush=True)
    elif message["type"] == "move":
        print(message["observation"]["mask"].index(1), flush=True)
"""


def write_bot(folder, files):
    Path(folder).mkdir()
    for name, text in files.items():
        Path(folder, name).write_text(text)


def auto(*words):
    limits = ["--start-ms", "60000", "--move-ms", "20000"]
    command = [*shlex.split(os.environ["BOTCADE"]), "auto", "--json", *limits, *words]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


class Play(unittest.TestCase):
    def test_a_policy_plays_in_auto_as_it_does_in_its_environment(self):
        write_bot("mine", {"bot.py": BOT})
        exec(POLICY, names := {})
        for name, opponent in [("Snake", "greedy"), ("Battleships", "gunner")]:
            with gymnasium.make(f"botcade/{name}-v0", opponents=[opponent], record=name) as env:
                (observation, info), is_over = env.reset(seed=2), False
                while not is_over:
                    action = names["policy"](observation, info["action_mask"])
                    observation, _, is_over, _, info = env.step(action)
            seats = ["--bot", "mine", "--vs", opponent]
            played = auto("--game", name, *seats, "--seed", "2", "--record", f"{name}-auto")
            self.assertNotIn("fault", played)
            episode, game = (
                json.loads(next(Path(folder).iterdir()).read_text())
                for folder in [name, f"{name}-auto"]
            )
            for key in ["tracks", "result"]:
                self.assertEqual(episode[key], game[key])

    def test_bot_json_brings_observations_to_any_program(self):
        manifest = {"run": "python3 bot.py", "game": "tictactoe", "observation": True}
        write_bot("plain", {"bot.py": PLAIN_BOT, "bot.json": json.dumps(manifest)})
        played = auto("--bot", "plain", "--seed", "1")
        self.assertNotIn("fault", played)
        self.assertGreaterEqual(played["steps"], 5)


unittest.main()
