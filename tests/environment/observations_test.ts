import assert from "node:assert/strict";
import { join } from "node:path";
import { newGame } from "botcade/engine";
import { safeMoves } from "botcade/snake";
import { safeMoves as safeBattlesnakeMoves } from "botcade/battlesnake";
import { Random } from "../../src/core/random.ts";
import { botcade, scratch } from "../support/program.ts";
import { cellsOn, openEnvironment } from "./client.ts";

const named = (cells) => [...new Set(cells.map(({ x, y }) => `${x},${y}`))].sort();

/** Plays safe moves in an environment and in the library, and compares each plane with the view. */
async function comparePlanes(id, seats, options, movesOf, planesOf) {
  await using env = await openEnvironment(id, {
    opponents: new Array(seats - 1).fill(null),
    options: Object.entries(options).map((pair) => pair.join("=")),
  });
  const [random, shown] = [Random.fromSeed(1), new Set()];
  for (let seed = 0; seed < 4; seed++) {
    const game = newGame(id, { seed, seats, options });
    let entries = await env.reset(seed);
    while (game.outcome === null && game.steps < 80) {
      const moves = entries.map(({ status, planes }, seat) => {
        assert.equal(status === "acts", game.toAct.includes(seat));
        if (status !== "acts") return null;
        for (const [plane, cells] of planesOf(game.view(seat)).entries()) {
          if (cells === null) continue;
          assert.deepEqual(cellsOn(planes, env.shape, plane), named(cells), `plane ${plane}`);
          if (cells.length > 0) shown.add(plane);
        }
        return random.pick(movesOf(game.view(seat))) ?? "up";
      });
      game.step(moves);
      entries = await env.step(...moves.map((move) => Math.max(0, env.actions.indexOf(move))));
    }
  }
  return [...shown].sort();
}

Deno.test("Snake's planes hold what its view does, with every twist", async () => {
  const twists = { portals: true, golden: true, poison: true, growth: true, rival: true };
  const towardApple = (view) => {
    const [{ head }, [apple], safe] = [view.me, view.apples, safeMoves(view)];
    const wanted = [apple.x > head.x ? "right" : "left", apple.y > head.y ? "down" : "up"];
    const nearer = safe.filter((move) => wanted.includes(move));
    return nearer.length > 0 ? nearer : safe;
  };
  const planesOf = ({ me, rivals, apples, walls, portals = [], golden, poison, sprouts }) => [
    ...[[me.head], me.body, apples, walls],
    ...[rivals.map(({ head }) => head), rivals.flatMap(({ body }) => body)],
    ...[portals.flat(), golden ? [golden.cell] : [], poison, sprouts],
  ];
  const options = { dualSize: "12x9", ...twists };
  const shown = await comparePlanes("snake", 3, options, towardApple, planesOf);
  assert.deepEqual(shown, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
});

Deno.test("Battlesnake's planes hold what its view does, with the top row first", async () => {
  const planesOf = ({ you, board: { snakes, food, hazards, height } }) => {
    const rivals = snakes.filter(({ id }) => id !== you.id);
    const [heads, bodies] = [rivals.map(({ head }) => head), rivals.flatMap(({ body }) => body)];
    return [[you.head], you.body, food, hazards, heads, bodies, null, heads]
      .map((cells) => cells && cells.map(({ x, y }) => ({ x, y: height - 1 - y })));
  };
  const options = { size: "9x7", map: "snail_mode" };
  const shown = await comparePlanes("battlesnake", 3, options, safeBattlesnakeMoves, planesOf);
  assert.deepEqual(shown, [0, 1, 2, 3, 4, 5, 7]);
});

Deno.test("a body fades from its head to its tail", async () => {
  await using env = await openEnvironment("snake", { options: ["size=6x6"] });
  await env.reset(1);
  await env.step(3);
  const [{ planes }] = await env.step(3);
  assert.deepEqual(planes.slice(36 + 3 * 6, 36 + 4 * 6), [0, 255, 191, 127, 0, 0]);
});

Deno.test("Battleships shows nothing of a fleet but the cells that were shot at", async () => {
  await using env = await openEnvironment("battleships", { num_envs: 20 });
  const fresh = await env.reset(...Array(20).keys());
  for (const entry of fresh) assert.deepEqual(entry, fresh[0]);
  const entries = await env.step(...new Array(20).fill(27));
  assert.ok(new Set(entries.map(({ score }) => score)).size > 1);
  const elsewhere = ({ planes }) => planes.filter((_, index) => index % 64 !== 27);
  for (const entry of entries) assert.deepEqual(elsewhere(entry), elsewhere(fresh[0]));
});

const gameWith = (members) =>
  `import { defineGame } from "botcade/game";
  export default defineGame({
    id: "guess",
    seats: [1],
    start: ({ random }) => ({ secret: random.below(9), tries: 0 }),
    toAct: () => [0],
    actions: ({ tries }) => [{ at: 0, by: 1 }, { by: 1, at: tries + 1 }],
    play: (state) => void state.tries++,
    outcome: ({ tries }) => tries < 2 ? null : { winner: null },
    view: ({ tries }) => ({ tries }),
    ${members}
  });`;
const ALL_ACTIONS = "allActions: () => [0, 1, 2].map((at) => ({ at, by: 1 })),";

Deno.test("a user's observation is given the view, and allActions numbers the actions", async () => {
  const observation = `observation: (view) => [[view.tries, "secret" in view, true]],`;
  using folder = scratch({ "guess.ts": gameWith(observation + ALL_ACTIONS) });
  await using env = await openEnvironment(join(folder.path, "guess.ts"));
  await env.reset(1);
  const [{ planes, mask }] = await env.step(0);
  assert.deepEqual([env.shape, planes, mask], [[1, 3], [1, 0, 255], [1, 0, 1]]);
});

Deno.test("game check names what is wrong with an observation, and its line", async () => {
  for (
    const [members, problem] of [
      ["observation: () => [1],", /the action \{"by":1,"at":2\} has no number/],
      [`observation: () => [0.5], ${ALL_ACTIONS}`, /holds 0.5, expected a whole number/],
      [`observation: () => 3, ${ALL_ACTIONS}`, /returned 3, expected lists of numbers/],
      [`observation: (view) => Array(view.tries + 1).fill(0), ${ALL_ACTIONS}`, /keep the shape 1/],
      [`observation: () => [Math.random()], ${ALL_ACTIONS}`, /Math\.random/],
      ["observation: () => [1], allActions: () => [],", /allActions returned \[\]/],
    ]
  ) {
    using folder = scratch({ "guess.ts": gameWith(members) });
    const { code, err } = await botcade(folder, "game", "check", "guess.ts");
    assert.equal(code, 1);
    assert.match(err, /guess\.ts:11: /);
    assert.match(err, problem);
  }
});

Deno.test("a program that asks for observations gets those of the environment", async () => {
  using folder = scratch({
    "bot.js": `import { createInterface } from "node:readline";
      for await (const line of createInterface({ input: process.stdin })) {
        const { type, observation } = JSON.parse(line);
        if (type === "start") console.log('{"observation": true}');
        if (type !== "move") continue;
        Deno.writeTextFileSync("seen", JSON.stringify(observation) + "\\n", { append: true });
        console.log('"left"');
      }`,
  });
  const bot = `exec:'${Deno.execPath()}' run -qA bot.js`;
  const flags = ["--set", "size=6x6", "--seed", "3", "--start-ms", "20000", "--move-ms", "20000"];
  await botcade(folder, "auto", "--json", "--bot", bot, ...flags);
  const seen = folder.read("seen").trim().split("\n").map(JSON.parse);
  assert.equal(seen.length, 4);
  await using env = await openEnvironment("snake", { options: ["size=6x6"] });
  let [{ planes, mask }] = await env.reset(3);
  for (const observation of seen) {
    const { shape, actions } = env;
    const bytes = Uint8Array.from(planes).toBase64();
    assert.deepEqual(observation, { shape, planes: bytes, mask, actions });
    [{ planes, mask }] = await env.step(actions.indexOf("left"));
  }
});
