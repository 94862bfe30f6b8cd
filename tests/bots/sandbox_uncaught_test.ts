import assert from "node:assert/strict";
import { auto, circler, TEN_STEPS } from "../support/bots.ts";
import { scratch } from "../support/program.ts";

const PAUSE = "return new Promise((resolve) => setTimeout(resolve, 2, 'up'))";

Deno.test("a rejection that one game leaves behind is logged, and loses no other", async () => {
  using folder = scratch({
    "bot.js": circler(PAUSE, "end() { Promise.reject(new Error('left over')) },"),
  });
  const run = await auto(folder, "bot.js", "--games", "3", ...TEN_STEPS);
  assert.deepEqual([run.code, run.json().map(({ end }) => end)], [0, Array(3).fill("limit")]);
  assert.match(run.err, /uncaught: Error: left over at bot\.js:2:\d+\n/);
});

Deno.test("an error that nobody awaits is shown with its line, once a game", async () => {
  const body = `(async () => { throw new Error("${"x".repeat(300)}") })()`;
  using folder = scratch({ "bot.js": circler(body) });
  const run = await auto(folder, "bot.js", "--games", "2", ...TEN_STEPS);
  assert.equal(run.code, 0);
  assert.match(run.err, /^(\[bot, seed \d, step \d+\] uncaught: Error: x+ at bot\.js:3:\d+\n){2}$/);
});

Deno.test("an error that nobody awaits while the bot loads is shown", async () => {
  using folder = scratch({ "bot.js": `Promise.reject(new Error("early"));${circler()}` });
  const run = await auto(folder, "bot.js", ...TEN_STEPS);
  assert.equal(run.code, 0);
  assert.match(run.err, /uncaught: Error: early at bot\.js:1/);
});

Deno.test("a move whose callback throws has that error for its fault", async () => {
  const body = "return new Promise(() => setTimeout(() => { throw new Error('oops') }))";
  using folder = scratch({ "bot.js": circler(body) });
  const [{ fault }] = (await auto(folder, "bot.js", "--move-ms", "400")).json();
  assert.equal(fault.kind, "error");
  assert.match(fault.message, /Error: oops at bot\.js:3/);
});
