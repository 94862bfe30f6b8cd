"""A Botcade bot. It reads one line of JSON at a time on stdin, and answers on stdout."""

import json
import random
import sys


# MOVE


def main():
    # Only answers may go to stdout, so print() is sent to stderr, which is the bot's log.
    answers, sys.stdout = sys.stdout, sys.stderr
    memory = {}
    for line in sys.stdin.buffer:
        message = json.loads(line)
        if message["type"] == "start":
            # A game that starts alike then goes alike, which `bot ask` relies on.
            random.seed(json.dumps(message["view"]))
            memory = {"seat": message["seat"], "params": message["params"]}
            print("ready", file=answers, flush=True)
        elif message["type"] == "move":
            print(json.dumps(move(message["view"], memory)), file=answers, flush=True)
        # "end" brings the result, and takes no answer.


if __name__ == "__main__":
    main()
