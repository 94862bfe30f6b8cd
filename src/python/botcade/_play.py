"""Makes a policy a bot, by speaking Botcade's protocol for programs."""

import base64
import contextlib
import json
import sys

import numpy as np

from botcade._batch import checked_actions
from botcade._learner import Policy


def play(policy: Policy) -> None:
    """Plays games until Botcade has no more. Call it last in `bot.py`.

    `policy` gets the observation and the mask that an environment would give, and returns the
    number of an action. What it prints goes to the bot's log.

    >>> botcade.play(lambda observation, mask: model.predict(observation)[0])
    """
    if sys.stdin.isatty():
        sys.exit("This is a bot. Let Botcade start it, as in: botcade auto --bot FOLDER")
    answers = sys.stdout
    with contextlib.redirect_stdout(sys.stderr):
        for line in sys.stdin.buffer:
            message = json.loads(line)
            if message["type"] == "start":
                print(json.dumps({"observation": True}), file=answers, flush=True)
            elif message["type"] == "move":
                if "observation" not in message:
                    sys.exit("The versions do not match: this Botcade sends no observations.")
                shown = message["observation"]
                planes = np.frombuffer(bytearray(base64.b64decode(shown["planes"])), np.uint8)
                chosen = policy(planes.reshape(shown["shape"]), np.array(shown["mask"], np.int8))
                [number] = checked_actions(chosen, 1, len(shown["actions"]))
                print(json.dumps({"action": shown["actions"][number]}), file=answers, flush=True)
