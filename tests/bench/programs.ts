/** What a bot pays for being a program, and for the existence of marks. It needs python3, a JDK and bwrap. */

import { entryOf } from "../../src/bots/entries.ts";
import { findBots } from "../../src/bots/lineup.ts";
import { BotLoader, loadBot } from "../../src/bots/load.ts";
import { startMatch } from "../../src/engine/start_match.ts";
import { GAMES } from "../../src/games/all.ts";
import { botcade, scratch, spawnBotcade } from "../support/program.ts";
import { snakeSettings } from "../support/snake.ts";
import { compareRates } from "./rates.ts";
import { report } from "./report.ts";

const STEPS_A_ROUND = 3000;
/** By the parity of row and column: round a square of four cells, until the game stalls. */
const TURNS = [["right", "down"], ["up", "left"]];

using folder = scratch({
  "bot.js": `const TURNS = ${JSON.stringify(TURNS)};
export default { game: "snake", move: ({ me: { head } }) => TURNS[head.y % 2][head.x % 2] };`,
  "bot.py": `import json, sys
TURNS = ${JSON.stringify(TURNS)}
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        print("ready", flush=True)
    elif message["type"] == "move":
        head = message["view"]["me"]["head"]
        print(json.dumps(TURNS[head["y"] % 2][head["x"] % 2]), flush=True)
`,
});
const options = { dataFolder: folder.data, moveMs: 1000 };
const files = await findBots(
  [`${folder.path}/bot.js`, `exec:python3 '${folder.path}/bot.py'`, `${folder.path}/bot.py`].map(
    entryOf,
  ),
  GAMES[0],
  new BotLoader(options),
);
const [modules, programs, projects] = await Promise.all(
  files.map((file) => Promise.all([0, 1].map(() => loadBot(file, options)))),
);

/** Plays duels, and returns their steps. */
async function duels(bots, round, keepsMarks = true) {
  const seats = bots.map(({ name }) => ({ kind: "bot", name }));
  const setup = { game: GAMES[0], settings: snakeSettings({}), seats, keepsMarks };
  let steps = 0;
  for (let seed = 1000 * round; steps < STEPS_A_ROUND; seed++) {
    const result = await startMatch(setup, seed, bots).match.run();
    if (result.fault !== undefined) throw new Error(result.fault.message);
    steps += result.steps;
  }
  return steps;
}

const python = await compareRates(
  (round) => duels(programs, round),
  (round) => duels(modules, round),
);
report("two Python bots against two modules", python.figure, "at least 0.5x", python.ratio >= 0.5);
const sandboxed = await compareRates(
  (round) => duels(projects, round),
  (round) => duels(programs, round),
);
report(
  "a sandboxed Python duel against exec:",
  sandboxed.figure,
  "at least 0.9x",
  sandboxed.ratio >= 0.9,
);
const marks = await compareRates(
  (round) => duels(modules, round),
  (round) => duels(modules, round, false),
);
report(
  "bots that never mark, with marks on and off",
  marks.figure,
  "at least 0.95x",
  marks.ratio >= 0.95,
);
for (const bot of [...modules, ...programs, ...projects]) bot.close();

/** The seconds that twelve Snake starters take to play 10 games a pair, their builds included. */
async function timeClass(name: string, languages: string[]) {
  for (let entry = 0; entry < 12; entry++) {
    const language = languages[entry % languages.length];
    await botcade(folder, "bot", "new", `${name}${entry}`, "--language", language);
  }
  Deno.renameSync(`${folder.path}/bots`, `${folder.path}/${name}`);
  const began = performance.now();
  const contest = `arena ${name} --games 10 --seed 1 --set steps=200`;
  const { code, err } = await spawnBotcade(folder, ...contest.split(" "));
  if (code !== 0) throw new Error(err);
  return (performance.now() - began) / 1000;
}

const seconds = [
  await timeClass("mixed", ["python", "java"]),
  await timeClass("ts", ["typescript"]),
];
const figure = seconds.map((time) => `${time.toFixed(1)} s`).join(" and ");
report("a class of 12 in Python and Java, and of modules", figure, "none", true);
