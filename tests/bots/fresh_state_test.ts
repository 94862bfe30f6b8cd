import assert from "node:assert/strict";
import { findBot } from "../../src/bots/catalog.ts";
import { compileBot } from "../../src/bots/module/compile.ts";
import { botcade, scratch } from "../support/program.ts";

const PATIENT = ["--seed", "1", "--move-ms", "20000", "--json"];

const bot = (top, members) =>
  `import { freeCells } from "botcade/tictactoe"; ${top}
  export default { game: "tictactoe", move: ({ board }) => freeCells(board)[0], ${members} };`;
const logged = (err) => [...err.matchAll(/^\[.*?\] (.*)$/gm)].map(([, text]) => text);

const COUNTERS = {
  "a variable of the module": ["let games = 0;", "++games"],
  "a variable of a helper": ['import { count } from "./_count.js";', "count()"],
  "imported JSON": ['import data from "./data.json" with { type: "json" };', "++data.games"],
  "the bot's own object": ["", "this.games = (this.games ?? 0) + 1"],
  "a global": ["", "globalThis.games = (globalThis.games ?? 0) + 1"],
};

for (const flags of [[], ["--trusted"]]) {
  Deno.test(`each game starts from the module's initial state ${flags}`, async () => {
    for (const [where, [top, count]] of Object.entries(COUNTERS)) {
      using folder = scratch({
        "bot.js": bot(top, `start() { console.log(${count}) }`),
        "_count.js": "let games = 0; export const count = () => ++games;",
        "data.json": '{ "games": 0 }',
      });
      const args = ["--bot", "bot.js", "--games", "3", "--jobs", "1", ...PATIENT, ...flags];
      assert.deepEqual(
        logged((await botcade(folder, "auto", ...args)).err),
        ["1", "1", "1"],
        where,
      );
    }
  });

  Deno.test(`a shuffle by sort comes out alike however hot the code is ${flags}`, async () => {
    const shuffle = `function shuffle(seed = 1) {
      return [..."abcdefghi"].sort(() => (seed = seed * 48271 % 2147483647) - 2 ** 30).join("");
    }`;
    const start =
      "start() { console.log(new Set(Array.from({ length: 1e5 }, () => shuffle())).size) }";
    using folder = scratch({ "bot.js": bot(shuffle, start) });
    const { err } = await botcade(folder, "auto", "--bot", "bot.js", ...PATIENT, ...flags);
    assert.deepEqual(logged(err), ["1"]);
  });

  Deno.test(`a timer that one game leaves behind never runs in the next ${flags}`, async () => {
    const timers =
      'import * as timers from "node:timers/promises"; const spin = () => { for (;;); };';
    const leave =
      "end() { setTimeout(spin, 0); setInterval(spin, 3); timers.setTimeout(1).then(spin); }";
    using folder = scratch({
      "bot.js": bot(timers, `${leave}, start: () => timers.setTimeout(5)`),
    });
    const args = ["--bot", "bot.js", "--games", "4", "--jobs", "1", ...PATIENT, ...flags];
    const run = await botcade(folder, "auto", ...args);
    assert.deepEqual([run.code, run.err, run.json().length], [0, "", 4]);
  });
}

/** Each is an expression for an object in which a bot tries to keep what it has seen. */
const HIDING_PLACES = {
  isolated: [
    "Object.prototype",
    "freeCells",
    "console.log",
    "Math.random",
    "view.constructor",
    "callSite()",
    "overflow()",
    "console.log.constructor('return Object')()",
  ],
  process: ["Object.prototype", "Deno", "process", "setTimeout"],
};

const SPY = `
  function callSite() {
    Error.prepareStackTrace = (_, sites) => sites[0];
    return Object.getPrototypeOf(Object(new Error().stack));
  }
  function overflow() {
    let caught;
    const dive = () => {
      try { dive(); } catch { try { mark(0); console.log(); } catch (error) { caught ??= error; throw error; } }
    };
    try { dive(); } catch {}
    return caught.constructor;
  }`;

for (const [realm, places] of Object.entries(HIDING_PLACES)) {
  Deno.test(`a bot in the ${realm} realm carries nothing into another game of its seed`, async () => {
    // Its randomness is by seed and seat, so the same number means the same seed again.
    const start = `start(view) {
      const key = "seen" + Math.random();
      const places = [${places.map((place) => `() => ${place}`)}];
      const found = places.map((place) => { try { return place(); } catch { return {}; } });
      const knows = found.some((place) => key in place);
      for (const place of found) Object.defineProperty(place, key, { value: true });
      if (knows) throw new Error("it has seen this seed");
    }`;
    const top = `import { mark } from "botcade/tictactoe"; ${SPY}`;
    using folder = scratch({ "spy.js": bot(top, start) });
    const compiled = await compileBot(findBot(`${folder.path}/spy.js`), folder.data);
    assert.equal(compiled.isIsolated, realm === "isolated");
    const args = ["spy.js", "random", "medium", "--gauntlet", "--games", "4", "--jobs", "1"];
    const { table } = (await botcade(folder, "arena", ...args, ...PATIENT)).json().at(-1);
    const { games, faults } = table.find(({ bot }) => bot === "spy.js");
    assert.deepEqual([games, faults], [8, 0]);
  });
}

Deno.test("a local name that is also a global keeps a bot in an isolated realm", async () => {
  const isIsolated = async (line) => {
    using folder = scratch({ "bot.js": bot("", `start(view) { ${line} }`) });
    return (await compileBot(findBot(`${folder.path}/bot.js`), folder.data)).isIsolated;
  };
  assert.ok(await isIsolated("const self = view.process, name = 1; console.log(self, name)"));
  for (
    const line of ["structuredClone(view)", "console.table(view)", "eval('1')", "new Function('')"]
  ) {
    assert.equal(await isIsolated(`return ${line}`), false, line);
  }
});
