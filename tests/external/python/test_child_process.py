import copy
import os
import pickle
import shlex
import signal
import subprocess
import sys
import time
import unittest
from pathlib import Path
from unittest import mock

import botcade
import gymnasium
import numpy as np

BOT = """import json, sys
for line in sys.stdin:
    if json.loads(line)["type"] != "end":
        print('"up"', flush=True)
"""


def descendants(pid):
    lists = [path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/children")]
    children = [int(child) for child in " ".join(lists).split()]
    return [one for child in children for one in [child, *descendants(child)]]


def is_running(pid):
    try:
        return "\nState:\tZ" not in Path(f"/proc/{pid}/status").read_text()
    except OSError:
        return False


def make():
    return gymnasium.make("botcade/Snake-v0", size="6x6").unwrapped


class ChildProcess(unittest.TestCase):
    def assert_end(self, pids):
        self.assertTrue(pids)
        deadline = time.monotonic() + 20
        while any(map(is_running, pids)) and time.monotonic() < deadline:
            time.sleep(0.02)
        self.assertEqual([pid for pid in pids if is_running(pid)], [])

    def test_a_missing_an_old_and_a_newer_botcade_are_named(self):
        newer = shlex.join([sys.executable, "-c", "print('botcade-env 999 9.0.0')"])
        for command, cause in [
            ("no-such-botcade", "no-such-botcade was not found; install Botcade"),
            ("false", "exited with status 1.*too old"),
            (newer, "versions do not match.*Botcade 9.0.0"),
        ]:
            with (
                mock.patch.dict(os.environ, BOTCADE=command),
                self.assertRaisesRegex(botcade.BotcadeError, cause),
            ):
                make()

    def test_a_dead_child_is_named_and_reset_starts_another(self):
        with make() as env:
            first, _ = env.reset(seed=1)
            os.kill(descendants(os.getpid())[0], signal.SIGKILL)
            with self.assertRaisesRegex(botcade.BotcadeError, "was killed by signal 9"):
                env.step(0)
            np.testing.assert_array_equal(env.reset(seed=1)[0], first)

    def test_an_interrupted_step_leaves_no_stale_answer(self):
        with make() as env:
            env.reset(seed=1)
            children = descendants(os.getpid())
            interrupt = mock.patch("botcade._engine.Engine._read", side_effect=KeyboardInterrupt)
            with interrupt, self.assertRaises(KeyboardInterrupt):
                env.step(0)
            self.assert_end(children)
            self.assertRaises(gymnasium.error.ResetNeeded, env.step, 0)

    def test_copies_have_their_own_children_which_end_with_them(self):
        env = make()
        first, _ = env.reset(seed=1)
        copies = [copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
        self.assertEqual(len(descendants(os.getpid())), 1)
        for other in copies:
            self.assertRaises(gymnasium.error.ResetNeeded, other.step, 0)
            np.testing.assert_array_equal(other.reset(seed=1)[0], first)
        children = descendants(os.getpid())
        self.assertEqual(len(children), 3)
        del env, copies, other
        self.assert_end(children)

    def test_a_fork_does_not_disturb_the_original(self):
        with make() as env:
            env.reset(seed=1)
            if (pid := os.fork()) == 0:
                env.reset(seed=2)
                env.close()
                os._exit(0)
            self.assertEqual(os.waitpid(pid, 0)[1], 0)
            self.assertEqual(env.step(0)[0][0, 2, 3], 255)

    def test_a_killed_python_leaves_nothing_even_if_its_fork_lives_on(self):
        Path("bot.py").write_text(BOT)
        script = """import os, sys, botcade, gymnasium
env = gymnasium.make("botcade/Snake-v0", opponents=["exec:python3 bot.py"])
env.reset()
if fork := os.fork():
    print(fork, flush=True)
os.read(0, 1)
os._exit(0)
"""
        for number in [signal.SIGKILL, signal.SIGINT]:
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
            with subprocess.Popen([sys.executable, "-c", script], **pipes) as python:
                fork = int(python.stdout.readline())
                children = [pid for pid in descendants(python.pid) if pid != fork]
                self.assertGreater(len(children), 1)
                python.send_signal(number)
                self.assert_end(children)
                self.assertTrue(is_running(fork))
            self.assert_end([fork])


unittest.main()
