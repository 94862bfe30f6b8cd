import assert from "node:assert/strict";
import { join } from "node:path";
import { starterOf } from "../../src/bots/new/starters.ts";
import { GAMES } from "../../src/games/all.ts";
import { readReplay } from "../../src/store/replays.ts";
import { auto, SMALL, TEN_STEPS } from "../support/bots.ts";
import { botcade, ROOT, RUN_MAIN, scratch, until } from "../support/program.ts";
import { Window, windowTest } from "../support/window.ts";

const PROGRAM = "exec:python3 bot.py";
const FOUR_STEPS = ["--set", "steps=4"];

/** Walks round a square. In the first game only, it runs `mistake` in place of its third answer. */
function circler(mistake = "pass") {
  return `import json, os, subprocess, sys, time
def answer(): print(json.dumps(["up", "left", "down", "right"][step % 4]), flush=True)
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start": print("ready", flush=True)
    if message["type"] != "move": continue
    step = message["view"]["step"]
    if step == 2 and not os.path.exists("done"):
        open("done", "w").close()
        ${mistake.replaceAll("\n", "\n        ")}
    answer()
`;
}

function isRunning(pid) {
  try {
    return !/\) Z /.test(Deno.readTextFileSync(`/proc/${pid}/stat`));
  } catch {
    return false;
  }
}

Deno.test("one strategy plays the same games as a module and as a program", async () => {
  using folder = scratch({
    "bot.py": `import json, sys
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        turns, every = message["seat"], message["params"]["every"]
        print(flush=True)
    if message["type"] == "move":
        head, apple = message["view"]["me"]["head"], message["view"]["apples"][0]
        turns += 1
        across = head["x"] != apple["x"] and (turns % every > 0 or head["y"] == apple["y"])
        if across: action = "right" if apple["x"] > head["x"] else "left"
        else: action = "down" if apple["y"] > head["y"] else "up"
        print("turn", turns, file=sys.stderr)
        marks = [{"cells": [apple], "colour": "red", "label": action}]
        print(json.dumps({"action": action, "marks": marks}), flush=True)
`,
    "bot.js": `import { mark } from "botcade/snake";
export default {
  game: "snake",
  params: { every: 1 },
  start: (_view, { seat, params }) => ({ turns: seat, ...params }),
  move({ me: { head }, apples: [apple] }, memory) {
    const turns = ++memory.turns;
    const across = head.x !== apple.x && (turns % memory.every > 0 || head.y === apple.y);
    const action = across ? (apple.x > head.x ? "right" : "left") : apple.y > head.y ? "down" : "up";
    console.log("turn", turns);
    mark([apple], { colour: "red", label: action });
    return action;
  },
};`,
  });
  const play = async (bot, out) => {
    await auto(
      folder,
      "random",
      "--vs",
      `${bot}?every=3`,
      "--games",
      "6",
      "--record",
      out,
      ...SMALL,
    );
    return folder.list(out).map((name) => {
      const { result, tracks, marks, log } = readReplay(join(folder.path, out, name));
      const texts = log.map(({ text }) => text);
      return { result, actions: tracks.map((track) => track.pack()), marks, texts };
    });
  };
  const [byModule, byProgram] = [await play("bot.js", "a"), await play(PROGRAM, "b")];
  assert.equal(byModule.length, 6);
  assert.ok(byModule.every(({ result, marks }) => !result.fault && marks.length === result.steps));
  assert.deepEqual(byProgram, byModule);

  const file = join("b", folder.list("b")[0]);
  const asked = await botcade(
    folder,
    "bot",
    "ask",
    `${PROGRAM}?every=3`,
    file,
    "--step",
    "2",
    "--json",
  );
  const { marks } = byModule[0].marks[2];
  assert.deepEqual(asked.json(), [{ action: marks[0].label, marks, log: ["turn 4"] }]);
});

const MISTAKES = {
  "loops": ["while True: pass", "timeout", /took longer than 1500 ms/],
  "answers late": ["time.sleep(2)", "timeout", /took longer/],
  "forgets to flush": [`sys.stdout.write('"up"')\ncontinue`, "timeout", /flush stdout/],
  "exits": ["1 / 0", "exit", /status 1, after: ZeroDivisionError/],
  "floods stdout": [`while True: sys.stdout.write("x" * 999)`, "error", /more than 256 kB/],
  "floods stdout with lines": [
    `while True: os.write(1, b'"up"\\n' * 99)`,
    "error",
    /answered twice/,
  ],
  "floods stderr": [`while True: print("x" * 999, file=sys.stderr)`, "timeout", /took longer/],
  "answers twice": [`os.write(1, b'"down"\\n"down"\\n')\ncontinue`, "error", /answered twice/],
  "prints before its answer": [
    `os.write(1, b'hello\\n"down"\\n')\ncontinue`,
    "error",
    /with "hello" and then.*to stderr/,
  ],
  "prints by mistake": [`print("hello", flush=True)\ncontinue`, "illegal", /"hello".*to stderr/],
};

for (const [name, [mistake, kind, message]] of Object.entries(MISTAKES)) {
  Deno.test(`a program that ${name} loses only that game`, async () => {
    using folder = scratch({ "bot.py": circler(mistake) });
    const limit = kind === "timeout" ? ["--move-ms", "1500"] : [];
    const { json, code } = await auto(folder, PROGRAM, "--games", "3", ...limit, ...TEN_STEPS);
    const [{ fault }, ...others] = json();
    assert.deepEqual([code, fault.kind, fault.step], [1, kind, 2]);
    assert.match(fault.message, message);
    assert.deepEqual(others.map(({ end }) => end), ["limit", "limit"]);
  });
}

Deno.test("a line too many at the end of a game does not cost the next", async () => {
  const source = circler()
    .replace("    if message", `    if "result" in message: answer(); time.sleep(0.01)\n$&`)
    .replace('"ready"', '"ready at", time.time()');
  using folder = scratch({ "bot.py": source });
  const { json } = await auto(folder, PROGRAM, "--games", "5", ...FOUR_STEPS);
  assert.deepEqual(json().map(({ end }) => end), new Array(5).fill("limit"));
});

const WITH_CHILD = `child = subprocess.Popen(["sleep", "60"])
open("ids.tmp", "w").write(f"{os.getpid()} {child.pid}")
os.rename("ids.tmp", "ids")`;

for (const signal of [null, "SIGINT", "SIGKILL"]) {
  Deno.test(`a program and its child end with a run that gets ${signal ?? "no signal"}`, async () => {
    using folder = scratch({
      "bot.py": circler(WITH_CHILD + (signal ? "\ntime.sleep(60)" : "")) + "time.sleep(60)\n",
    });
    const run = new Deno.Command(Deno.execPath(), {
      args: [...RUN_MAIN, "auto", "--bot", PROGRAM, "--move-ms", "60000", ...FOUR_STEPS],
      cwd: folder.path,
      env: { BOTCADE_SAVES: folder.data },
      stdout: "null",
    }).spawn();
    await until(() => folder.list(".").includes("ids"), () => "the program's child");
    if (signal !== null) run.kill(signal);
    await run.status;
    await until(() => !folder.read("ids").split(" ").some(isRunning), () => "both to end");
  });
}

for (const game of GAMES) {
  Deno.test(`the Python starter plays ${game.id}`, async () => {
    using folder = scratch({ "bot.py": starterOf(game, "python") });
    const { code, err, json } = await auto(folder, PROGRAM, "--game", game.id);
    const [{ game: played, steps }] = json();
    assert.deepEqual([code, played], [0, game.id], err);
    assert.ok(steps >= 5);
  });
}

Deno.test("the commands on the page about programs work, and so does its bot", async () => {
  const page = Deno.readTextFileSync(join(ROOT, "docs", "programs.md"));
  using folder = scratch({ "bot.py": /```python\n([^]*?)```/.exec(page)[1] });
  const { out } = await botcade(folder, "bot", "new", "mine", "--language", "python");
  assert.match(out, /bot check mine/);
  const bots = ["mine", PROGRAM];
  const check = await botcade(folder, "bot", "check", ...bots, "--move-ms", "20000", ...SMALL);
  assert.equal(check.code, 0, check.err);
  assert.deepEqual(folder.list("bots"), ["mine.py"]);
});

windowTest("a person plays a program that the command line names", async () => {
  using folder = scratch({
    "bot.py": starterOf(GAMES.find(({ id }) => id === "tictactoe"), "python"),
  });
  await using term = new Window(folder, ["play", "tictactoe", "--vs", PROGRAM]);
  await term.see(/PLAYER 1[^]*bot|bot[^]*PLAYER 1/);
  await term.until(() => {
    term.type(String(1 + Math.floor(Math.random() * 9)));
    return folder.list(".").includes("data") && folder.list("data").includes("replays") &&
      folder.list("data/replays").length > 0;
  });
  const { seats, result } = readReplay(join(folder.data, "replays", "last-tictactoe.json"));
  assert.deepEqual([seats[1].bot, result.fault], [PROGRAM, undefined]);
});
