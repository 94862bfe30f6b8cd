import assert from "node:assert/strict";
import { auto, circler, SMALL, TEN_STEPS } from "../support/bots.ts";
import { scratch } from "../support/program.ts";

const NOISE = {
  "logs 1 MB a move": "console.log('x'.repeat(2 ** 20))",
  "logs 1 MB of short lines a move": "for (let i = 0; i < 1e4; i++) console.log('x'.repeat(99))",
  "logs escape codes": String.raw`console.error("x\x1b[2J\x9b2J\x07\r")`,
  "writes straight to stdout": String.raw`Deno.stdout.writeSync(bytes("x\x1b[2J{}"))`,
  "floods stderr": "Deno.stderr.writeSync(bytes('x'.repeat(2 ** 20)))",
};

for (const [what, body] of Object.entries(NOISE)) {
  Deno.test(`a bot that ${what} plays on, and its log is short and harmless`, async () => {
    const bytes = "\nconst bytes = (text) => new TextEncoder().encode(text);";
    using folder = scratch({ "bot.js": circler(body) + bytes });
    const run = await auto(folder, "bot.js", ...TEN_STEPS);
    assert.deepEqual([run.code, run.json().map(({ end }) => end)], [0, ["limit"]]);
    assert.match(run.err, /^\[bot, seed 0, step \d+\] x/);
    assert.ok(run.err.length < 60_000, `${run.err.length} characters`);
    assert.doesNotMatch(run.err.replaceAll("\n", ""), /\p{Cc}/u);
  });
}

Deno.test("a bot that edits its view plays the same game as one that does not", async () => {
  const bot = (edits: string) => `
    import { safeMoves, shortestPath } from "botcade/snake";
    export default { game: "snake", move(view) {
      const move = shortestPath(view, view.apples)?.[0] ?? safeMoves(view)[0] ?? "up";
      ${edits}
      return move;
    } };`;
  using folder = scratch({
    "tidy.js": bot(""),
    "vandal.js": bot(`
      for (const snake of [view.me, ...view.rivals]) {
        for (const cell of snake.body) cell.x = 0;
        snake.body.length = 0;
        Object.assign(snake, { length: 99, heading: "up", head: null });
      }
      view.apples.pop().y = 0;
      view.rivals.push(view.me);
      Object.assign(view, { width: 1, height: 1, step: 0, me: null, apples: [] });`),
  });
  for (const rival of [[], ["--vs", "greedy"]]) {
    const [tidy, vandal] = await Promise.all(["tidy.js", "vandal.js"].map(async (name) => {
      const run = await auto(folder, name, ...SMALL, "--games", "3", ...rival);
      assert.equal(run.code, 0, run.err);
      return run.json().map((line) => ({ ...line, bots: null }));
    }));
    assert.deepEqual(vandal, tidy);
  }
});

const FORBIDDEN = {
  "read a file beside it": "console.log(Deno.readTextFileSync(import.meta.dirname + '/note.txt'))",
  "write a file": "Deno.writeTextFileSync(import.meta.dirname + '/note.txt', '')",
  "read the environment": "console.log(Deno.env.get('BOTCADE_SAVES'))",
};

for (const [what, body] of Object.entries(FORBIDDEN)) {
  Deno.test(`a bot cannot ${what}`, async () => {
    using folder = scratch({ "bot.js": circler(body), "note.txt": "private" });
    const run = await auto(folder, "bot.js");
    assert.equal(run.code, 1);
    assert.match(run.json()[0].fault.message, /access.*a bot has none at bot\.js:3/);
    assert.doesNotMatch(run.err, /private/);
    assert.equal(folder.read("note.txt"), "private");
  });
}

Deno.test("a bot cannot import from outside its folder, nor from the data folder", async () => {
  const importing = (path: string) =>
    `import note from "${path}" with { type: "json" }; console.log(note);${circler()}`;
  using folder = scratch({
    "note.json": '"private"',
    "data/note.json": '"private"',
    "mine/outside.js": importing("../note.json"),
    "mine/linked.js": importing("./link.json"),
    "data.js": importing("./data/note.json"),
  });
  Deno.symlinkSync(`${folder.path}/note.json`, `${folder.path}/mine/link.json`);
  const reasons = {
    "mine/outside.js": /imports note\.json, which is outside its folder/,
    "mine/linked.js": /imports note\.json, which is outside its folder/,
    "data.js": /imports data.note\.json, which is the arcade's data/,
  };
  for (const [bot, reason] of Object.entries(reasons)) {
    const run = await auto(folder, bot);
    assert.deepEqual([run.code, run.json()[0].fault.kind], [1, "load"]);
    assert.match(run.err, reason);
    assert.doesNotMatch(run.err, /private/);
  }
});
