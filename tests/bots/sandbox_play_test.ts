import assert from "node:assert/strict";
import { snake } from "../support/games.ts";
import { auto, circler, SMALL, TEN_STEPS } from "../support/bots.ts";
import { scratch } from "../support/program.ts";

const logged = (err: string) => err.trimEnd().split("\n").map((line) => line.split("] ")[1]);

Deno.test("start, move and end may be async, and share a new memory in each game", async () => {
  using folder = scratch({
    "bot.js": `
      const pause = () => new Promise((resolve) => setTimeout(resolve, 1));
      export default {
        game: "snake",
        name: "Slow",
        async start({ width }) { await pause(); return { width, moves: 0 }; },
        async move(_, memory) { await pause(); memory.moves++; return "up"; },
        async end(result, memory) { await pause(); console.log(JSON.stringify([result, memory])); },
      };`,
  });
  const run = await auto(folder, "bot.js", ...SMALL, "--games", "2");
  assert.match(run.err, /^\[Slow, seed 0, step 5\] /);
  assert.deepEqual(
    logged(run.err).map((line) => JSON.parse(line)),
    run.json().map(({ scores }) => [
      { seat: 0, winner: null, scores, steps: 5, end: "wall" },
      { width: 8, moves: 5 },
    ]),
  );
});

Deno.test("end is called for winner and loser alike", async () => {
  const end = "end({ seat, winner }) { console.log(seat, winner) },";
  using folder = scratch({
    "a.js": circler("return 'down'", end),
    "b.js": circler("throw 1", end),
  });
  const { err } = await auto(folder, "a.js", "--vs", "b.js");
  assert.deepEqual(logged(err).slice(0, 2).sort(), ["0 0", "1 0"]);
});

Deno.test("Math.random repeats by seed, and differs by seed and seat", async () => {
  using folder = scratch({ "bot.js": circler("", "start() { console.log(Math.random()) },") });
  const draws = async (...args: string[]) => logged((await auto(folder, "bot.js", ...args)).err);
  const [first, second] = await draws("--games", "2");
  assert.notEqual(first, second);
  assert.deepEqual(await draws("--seed", "1"), [second]);
  assert.equal(new Set(await draws("--vs", "bot.js")).size, 2);
});

Deno.test("a bot imports its neighbours, in a path with spaces, commas and accents", async () => {
  const home = "mes bots, été #1 (100%)";
  using folder = scratch({
    [`${home}/lib/_aide, à moi.ts`]: "export const word: string = 'bonjour';",
    [`${home}/table.json`]: "[42]",
    [`${home}/zoé's, v2.ts`]: circler("console.log(word, table[0]); if (view.step) throw Error()") +
      `import { word } from "./lib/_aide, à moi.ts";
       import table from "./table.json" with { type: "json" };`,
  });
  const run = await auto(folder, `${home}/zoé's, v2.ts`, ...TEN_STEPS);
  assert.equal(logged(run.err)[0], "bonjour 42");
  const { message } = run.json()[0].fault;
  assert.ok(message.includes(` at ${home}/zoé's, v2.ts:3:`), message);
});

/** Short enough for a log line. It runs here and, as source, in the bot. */
function digest(view: unknown) {
  let hash = 0;
  for (const character of JSON.stringify(view)) hash = (hash * 31 + character.charCodeAt(0)) | 0;
  return hash;
}

for (const seats of [["a"], ["a", "b"]]) {
  Deno.test(`with ${seats.length} seated, each view in the sandbox is the real one`, async () => {
    const source = `
      import { safeMoves, shortestPath } from "botcade/snake";
      ${digest}
      export default { game: "snake", move(view) {
        const move = shortestPath(view, view.apples)?.[0] ?? safeMoves(view)[0] ?? "up";
        console.log(move, digest(view));
        return move;
      } };`;
    using folder = scratch({ "a.js": source, "b.js": source });
    const rival = seats.length > 1 ? ["--vs", "b.js"] : [];
    const run = await auto(folder, "a.js", ...rival, ...SMALL, "--games", "8");
    const said = new Map(
      run.err.split("\n").map((line) => line.slice(1).split("] ") as [string, string]),
    );
    const { rules } = snake;
    const options = rules.options.parse({
      ...snake.rules.options.initial,
      size: "8x8",
      dualSize: "8x8",
    });
    assert.ok(run.json().some(({ scores }) => scores[0] > 2));
    for (const { seed, steps, scores } of run.json()) {
      const state = rules.start(options, seed, seats.map(() => "bot"));
      while (rules.outcome(state) === null) {
        const moves = seats.map((name, seat) => {
          const moment = `${name}, seed ${seed}, step ${rules.steps(state)}`;
          const [move, hash] = said.get(moment)!.split(" ");
          assert.equal(Number(hash), digest(rules.view(state, seat)), moment);
          return rules.parseAction(move);
        });
        rules.step(state, moves);
      }
      assert.deepEqual([rules.steps(state), rules.scores(state)], [steps, scores]);
    }
  });
}
