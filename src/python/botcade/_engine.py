"""The child process, `botcade env`, and the messages that are exchanged with it."""

import contextlib
import json
import os
import shlex
import shutil
import signal
import struct
import subprocess
import sys
import warnings
import weakref
from io import FileIO
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

PROTOCOL = 1
GREETING = b"botcade-env "
# A message is these two lengths, then that much JSON and that much binary data.
HEADER = struct.Struct("=II")
LEAVE_SECONDS = 3
PIPE_BYTES = 2**20
# V8 would take the short games of a batch for long-lived objects, which halves their speed.
# Its collector's helper threads would only take time from the learner.
V8_FLAGS = "--no-allocation-site-pretenuring,--single-threaded-gc"


class BotcadeError(RuntimeError):
    """Botcade is missing, has refused something, or has ended."""


class Engine:
    """One child process. It ends when its input closes, which even a killed Python brings about."""

    def __init__(self) -> None:
        self._command = [*_find_command(), "env"]
        try:
            # In a session of its own it gets no Ctrl-C, so an interrupted Python can go on with it.
            self._process = subprocess.Popen(
                self._command,
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                start_new_session=True,
                env={"DENO_V8_FLAGS": V8_FLAGS, **os.environ},
            )
        except OSError as error:
            raise BotcadeError(f"{self._command[0]} cannot be started: {error}") from None
        self._input = cast(FileIO, self._process.stdin)
        self._output = cast(FileIO, self._process.stdout)
        self._finalizer = weakref.finalize(self, _stop, self._process)
        _engines.add(self)
        _enlarge_pipe(self._output)
        try:
            self._read_greeting()
        except BaseException:
            self.close()
            raise

    @property
    def is_open(self) -> bool:
        return self._finalizer.alive

    def ask(self, request: Any = None, data: bytes = b"") -> tuple[Any, NDArray[np.uint8]]:
        """Sends one message, and returns the JSON and the data of its answer."""
        text = b"" if request is None else json.dumps(request).encode()
        try:
            self._write(HEADER.pack(len(text), len(data)) + text + data)
            text_length, data_length = HEADER.unpack(self._read(HEADER.size).data)
            answer = json.loads(self._read(text_length).tobytes()) if text_length else {}
            if "error" in answer:
                raise BotcadeError(answer["error"])
            block = self._read(data_length)
        except BaseException:
            # After an interrupt the rest of this answer would be taken for the next one.
            self.close()
            raise
        for warning in answer.get("warnings", ()):
            warnings.warn(warning, stacklevel=2)
        return answer, block

    def close(self) -> None:
        self._finalizer()

    def disown(self) -> None:
        """Closes the pipes in a forked Python, since its copies would keep the child alive."""
        self._finalizer.detach()
        self._input.close()
        self._output.close()
        self._process.returncode = 0

    def _read_greeting(self) -> None:
        while not (line := self._output.readline()).startswith(GREETING):
            if not line:
                raise self._ended("it may be too old to have that command")
            # A game's file may print while it is loaded.
            if line.strip():
                sys.stderr.write(line.decode(errors="replace"))
        protocol, version = line.decode().split()[1:3]
        if protocol != str(PROTOCOL):
            raise BotcadeError(
                f"the versions do not match: this package speaks protocol {PROTOCOL}, and Botcade "
                f'{version} speaks {protocol}; run pip install "$(botcade env --package)"'
            )

    def _write(self, message: bytes) -> None:
        rest = memoryview(message)
        # If the child has ended, reading its answer tells how.
        with contextlib.suppress(OSError):
            while rest:
                rest = rest[self._input.write(rest) :]

    def _read(self, length: int) -> NDArray[np.uint8]:
        result = np.empty(length, np.uint8)
        rest = result.data
        while rest:
            count = self._output.readinto(rest)
            if not count:
                raise self._ended("reset() starts another")
            rest = rest[count:]
        return result

    def _ended(self, advice: str) -> BotcadeError:
        self.close()
        status = self._process.returncode
        how = f"was killed by signal {-status}" if status < 0 else f"exited with status {status}"
        return BotcadeError(f"`{shlex.join(self._command)}` {how} (see stderr); {advice}")


def _find_command() -> list[str]:
    words = shlex.split(os.environ.get("BOTCADE", ""), posix=os.name != "nt") or ["botcade"]
    program, *arguments = (word.strip('"') for word in words)
    path = shutil.which(os.path.expanduser(program))
    if path is None:
        raise BotcadeError(
            f"the command {program} was not found; install Botcade and put it on the PATH, "
            "or set BOTCADE to the command that runs it"
        )
    return [path, *arguments]


def _enlarge_pipe(pipe: FileIO) -> None:
    """Lets a whole batch through in one write, where the system allows it."""
    if sys.platform == "linux":
        import fcntl

        with contextlib.suppress(OSError):
            fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, PIPE_BYTES)


def _stop(process: "subprocess.Popen[bytes]") -> None:
    for pipe in (process.stdin, process.stdout):
        cast(FileIO, pipe).close()
    try:
        with contextlib.suppress(subprocess.TimeoutExpired):
            process.wait(LEAVE_SECONDS)
    finally:
        if process.poll() is None:
            if sys.platform == "win32":
                process.kill()
            else:
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()


def _disown_engines() -> None:
    for engine in _engines:
        engine.disown()


_engines: "weakref.WeakSet[Engine]" = weakref.WeakSet()
if sys.platform != "win32":
    os.register_at_fork(after_in_child=_disown_engines)
