import assert from "node:assert/strict";
import { join } from "node:path";
import { HOLD, RESTART } from "../../src/environment/batch.ts";
import { readReplay } from "../../src/store/replays.ts";
import { botcade, scratch } from "../support/program.ts";
import { openEnvironment } from "./client.ts";

const [UP, RIGHT, DOWN, LEFT] = [0, 1, 2, 3];
const CIRCLE = ["down", "right", "up", "left"];

for (
  const [game, opponent, seat, option, move] of [
    ["snake", "random", 0, "dualSize=8x8", (step) => CIRCLE[step % 4]],
    ["battlesnake", "greedy", 1, "size=7x7", (step) => CIRCLE[step % 4]],
    ["battleships", "gunner", 1, "rows=6", (step) => ({ row: step >> 3, column: step & 7 })],
  ]
) {
  Deno.test(`an episode of ${game} is the game that auto plays with those actions`, async () => {
    using folder = scratch({
      "mine.js": `let step = 0; const CIRCLE = ${JSON.stringify(CIRCLE)};
        export default { game: "${game}", move: () => (${move})(step++) };`,
    });
    const record = join(folder.path, "episodes");
    {
      await using env = await openEnvironment(game, {
        ...{ opponents: [opponent], options: [option], seat, record },
      });
      const numberOf = (action) => env.actions.map(JSON.stringify).indexOf(JSON.stringify(action));
      let [{ status }] = await env.reset(5);
      for (let step = 0; status === "acts"; step++) {
        [{ status }] = await env.step(numberOf(move(step)));
      }
    }
    const [first, second] = [opponent].toSpliced(seat, 0, "mine.js");
    await botcade(
      folder,
      ...["auto", "--game", game, "--bot", first, "--vs", second, "--set", option],
      ...["--seed", "5", "--move-ms", "20000", "--record", "auto", "--json"],
    );
    const [episode, played] = ["episodes", "auto"].map((name) => {
      const { seed, state, tracks, result } = readReplay(
        join(folder.path, name, folder.list(name)[0]),
      );
      return { seed, state, tracks: tracks.map((track) => track.pack()), result };
    });
    assert.ok(episode.result.steps > 3);
    assert.deepEqual(episode, played);
  });
}

Deno.test("recording changes no step, though it plays each game as a match", async () => {
  using folder = scratch();
  const request = { num_envs: 2, opponents: [null, null], options: ["size=7x7"] };
  await using plain = await openEnvironment("battlesnake", request);
  await using recorded = await openEnvironment("battlesnake", { ...request, record: folder.path });
  let entries = await plain.reset(1, 2);
  assert.deepEqual(await recorded.reset(1, 2), entries);
  for (let step = 0; step < 30; step++) {
    const isOver = (game) => [0, 2, 4].every((seat) => entries[seat + game].status !== "acts");
    const choices = entries.map((_, entry) => isOver(entry % 2) ? RESTART : (step * entry) % 4);
    entries = await plain.step(...choices);
    assert.deepEqual(await recorded.step(...choices), entries);
  }
  assert.ok(folder.list(".").length > 4);
});

Deno.test("alone, the return is the score; a crash terminates and a limit truncates", async () => {
  const request = { num_envs: 2, options: ["size=6x6", "steps=5"] };
  await using env = await openEnvironment("snake", request);
  await env.reset(1, 1);
  let entries;
  for (const move of [UP, RIGHT, DOWN, LEFT, UP]) entries = await env.step(UP, move);
  assert.deepEqual(entries.map(({ status }) => status), ["terminated", "truncated"]);
  for (const entry of entries) assert.equal(entry.return, entry.score);
  const [restarted, held] = await env.step(RESTART, HOLD);
  assert.equal(restarted.status, "acts");
  assert.deepEqual(held, entries[1]);
});

Deno.test("a win returns 1, a loss -1, and a seat that waits has no legal action", async () => {
  await using env = await openEnvironment("tictactoe", { opponents: [null] });
  let entries = await env.reset(1);
  const first = entries.findIndex(({ status }) => status === "acts");
  assert.deepEqual(entries[1 - first].mask, new Array(9).fill(0));
  for (const cell of [0, 3, 1, 4]) entries = await env.step(cell, cell);
  assert.deepEqual(entries[first].mask, [0, 0, 1, 0, 0, 1, 1, 1, 1]);
  entries = await env.step(2, 2);
  assert.deepEqual([entries[first].return, entries[1 - first].return], [1, -1]);
});

Deno.test("an action that the mask forbids loses the game, as it does for a bot", async () => {
  await using env = await openEnvironment("battleships");
  await env.reset(1);
  const [{ score }] = await env.step(0);
  const [last] = await env.step(0);
  assert.deepEqual([last.status, last.return], ["terminated", score - 1]);
});

Deno.test("a snake's episode ends at its death, while the bots are still alive", async () => {
  await using env = await openEnvironment("snake", { opponents: ["greedy", "greedy"] });
  await env.reset(1);
  const [dead] = await env.step(LEFT);
  assert.deepEqual([dead.status, dead.return], ["terminated", -1]);
  assert.equal((await env.step(RESTART))[0].status, "acts");
});

Deno.test("a user's bot is sandboxed, and its faults are reported once", async () => {
  using folder = scratch({
    "nosy.js": `export default { game: "snake", move: () => Deno.readTextFileSync("nosy.js") };`,
  });
  await using env = await openEnvironment("snake", { opponents: [join(folder.path, "nosy.js")] });
  for (const seed of [1, 2]) {
    await env.reset(seed);
    assert.equal((await env.step(DOWN))[0].return, 1);
  }
  assert.equal(env.warnings.length, 1);
  assert.match(env.warnings[0], /nosy\.js lost a game by a fault, error: .*read access/);
});

Deno.test("what cannot be played is refused with its cause", async () => {
  using folder = scratch({ "mine.js": `export default { game: "snake", move: () => "up" };` });
  const mine = join(folder.path, "mine.js");
  for (
    const [game, request, cause] of [
      ["snake", { options: ["sise=6x6"] }, /no option "sise"; did you mean size/],
      ["snake", { options: ["size=2x2"] }, /size must be WxH/],
      ["snake", { opponents: ["gredy"] }, /greedy/],
      ["snake", { seat: 1 }, /seat must be from 0 to 0/],
      ["snake", { num_envs: 0 }, /num_envs: found 0/],
      ["snake", { num_envs: 65_536, options: ["size=200x200"] }, /over the limit of 1024 MB/],
      ["snake", { num_envs: 65, opponents: [mine] }, /at most 64/],
      ["tictactoe", { opponents: [mine] }, /plays snake, not tictactoe/],
      ["tictactoe", { opponents: [null, null] }, /played by 2, not by 3/],
      ["cube", {}, /cube has no observation/],
    ]
  ) await assert.rejects(openEnvironment(game, request), cause);
});

Deno.test("a game is drawn as text, and as a picture that changes with it", async () => {
  await using env = await openEnvironment("snake", { options: ["size=6x6"] });
  const draw = (type) => env.ask({ json: { type, game: 0 } });
  await env.reset(1);
  const before = await draw("rgb_array");
  await env.step(LEFT);
  const after = await draw("rgb_array");
  assert.deepEqual([after.shape, after.data.length], [[368, 640, 3], 368 * 640 * 3]);
  assert.ok(after.data.some((byte, index) => byte !== before.data[index]));
  assert.match((await draw("ansi")).text, /step 1[^]*┌─+┐/);
});
