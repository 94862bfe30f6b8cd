import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { dirname } from "node:path";
import { BotPool } from "../../src/arena/bot_pool.ts";
import { SandboxReferee } from "../../src/arena/sandbox_referee.ts";
import { TrustedReferee } from "../../src/arena/trusted_referee.ts";
import { findBot } from "../../src/bots/catalog.ts";
import { BotLoader } from "../../src/bots/load.ts";
import { faultsOf } from "../../src/engine/result.ts";
import { gameById, GAMES } from "../../src/games/all.ts";
import { botLabel } from "../../src/formats/names.ts";
import { scratch } from "../support/program.ts";

const options = { sanitizeOps: false, sanitizeResources: false };

/** What `Referee` makes of some seeds, and how many processes of single bots it took. */
async function play(Referee, pool, game, changes, seeds) {
  const settings = { ...game.options.initial, ...changes };
  const [bots, take] = [[...pool.files.keys()], pool.take];
  let processes = 0;
  pool.take = (bot) => (processes++, take.call(pool, bot));
  using referee = new Referee({ game, settings, pool, jobs: 1 });
  const seats = bots.map(() => ({ kind: "bot", name: "" }));
  const orders = seeds.map((seed) => ({ seed, bots, seats, keepsReplay: true, onLog() {} }));
  const games = [];
  for await (const { recording } of referee.play(orders)) {
    const { result, tracks, log, marks } = recording();
    const bySeat = (list) => list.toSorted((a, b) => a.seat - b.seat);
    const [actions, lines] = [tracks.map((track) => track.pack()), bySeat(log)];
    games.push(JSON.parse(JSON.stringify({ result, actions, lines, marks: bySeat(marks) })));
  }
  pool.take = take;
  return { games, processes };
}

async function poolOf(labels, moveMs = 20_000) {
  const pool = new BotPool(
    labels.map((label) => findBot(label)),
    new BotLoader({ moveMs, dataFolder: "/none" }),
  );
  await pool.identify();
  return pool;
}

for (const game of GAMES) {
  Deno.test(`--trusted plays the same games of ${game.id}, in one process`, options, async () => {
    // This one plays as `random` does, and then writes over all that it was shown.
    using folder = scratch({
      "vandal.js": `import random from "./random.ts";
        function spoil(value) {
          for (const [key, inner] of Object.entries(value ?? {})) {
            if (typeof inner === "object") spoil(inner);
            else Reflect.set(value, key, 0);
          }
        }
        export default { ...random, move(view, memory) {
          const action = structuredClone(random.move(view, memory));
          spoil(view);
          return action;
        } };`,
    });
    cpSync(dirname(findBot(botLabel(game, "random")).path), folder.path, { recursive: true });
    const seats = game.seatCounts.includes(2) ? 2 : 1;
    using pool = await poolOf(
      [`${folder.path}/vandal.js`, `${folder.path}/random.ts`].slice(0, seats),
    );
    const changes = game.id === "snake" ? { dualSize: "11x11" } : {};
    const trusted = await play(TrustedReferee, pool, game, changes, [1, 2]);
    const { games } = await play(SandboxReferee, pool, game, changes, [1, 2]);
    assert.deepEqual(trusted, { games, processes: 0 });
    assert.ok(games.every(({ result }) => result.fault === undefined));
  });
}

Deno.test("--trusted keeps parameters, promises, logs, marks and faults", options, async () => {
  using folder = scratch({
    "busy.js": `import { mark } from "botcade/snake";
      export default { game: "snake", params: { last: 0 }, start: (_, { params }) => params,
        async move({ step, me }, { last }) {
          await new Promise((resolve) => setTimeout(resolve));
          console.log(Math.random());
          mark(me.head, { label: step });
          if (step === last) throw new Error("enough");
          return me.heading;
        },
        end: ({ winner }) => console.log(winner),
      };`,
  });
  using pool = await poolOf([2, 4, 9].map((last) => `${folder.path}/busy.js?last=${last}`));
  const trusted = await play(TrustedReferee, pool, gameById("snake"), {}, [1]);
  const { games } = await play(SandboxReferee, pool, gameById("snake"), {}, [1]);
  assert.deepEqual(trusted, { games, processes: 0 });
  const [{ result, marks }] = games;
  assert.deepEqual([faultsOf(result).map(({ step }) => step), marks.length], [[2, 4], 13]);
  assert.ok(result.fault.message.includes(`at ${folder.path}/busy.js:7`), result.fault.message);
});

Deno.test("--trusted survives a loop or an exit, and blames that bot", options, async () => {
  // The first number that seat 1 draws is below a half on seeds 2 and 3 alone.
  using folder = scratch({
    "wild.js": `import { safeMoves } from "botcade/snake";
      export default { game: "snake", start: () => Math.random(), move(view, luck) {
        while (view.step === 2 && luck < 0.5) if (luck < 0.35) Deno.exit(3);
        return safeMoves(view)[0];
      } };`,
  });
  using pool = await poolOf(["random", `${folder.path}/wild.js`], 500);
  const seeds = [1, 2, 3, 4];
  const { games } = await play(TrustedReferee, pool, gameById("snake"), { steps: "9" }, seeds);
  assert.deepEqual(
    games.map(({ result: { fault } }) => fault && [fault.seat, fault.kind, fault.step]),
    [undefined, [1, "exit", 2], [1, "timeout", 2], undefined],
  );
});
