/** What the arcade says and does round a game in progress. */

import assert from "node:assert/strict";
import { LiveMatch } from "../../src/app/play/live_match.ts";
import { playSeries } from "../../src/app/play/series.ts";
import { gameById } from "../../src/games/all.ts";
import { TestArcade } from "../support/arcade.ts";
import { scratch, until } from "../support/program.ts";

const person = { kind: "person", name: "ANN" };
const bot = { kind: "bot", name: "random", bot: "random" };

function setupOf(id, seats, settings = {}) {
  const game = gameById(id);
  return { game, seats, settings: { ...game.options.initial, ...settings } };
}

const open = (folder, setup) =>
  TestArcade.open(folder.data, (arcade) => playSeries(arcade, setup, () => {}));

Deno.test("a refusal goes when the game moves on", async () => {
  using folder = scratch();
  await using cabinet = await open(
    folder,
    setupOf("tictactoe", [person, { ...bot, bot: "tictactoe/random" }]),
  );
  await cabinet.skipTo(/ANN (to move|starts)/);
  const [first, second] = cabinet.frame.rows().join().match(/(?<= )[1-9](?= )/g);
  await cabinet.send({ type: "key", key: first }, { type: "key", key: second });
  assert.match(cabinet.text, /It is not your turn/);
  await cabinet.skipTo(/ANN to move/);
  assert.doesNotMatch(cabinet.text, /It is not your turn/);
});

Deno.test("the screen says that bots are loading, and later that a person is out", async () => {
  using folder = scratch();
  const setup = setupOf("snake", [person, bot, bot]);
  const [{ start }, loaded] = [LiveMatch, Promise.withResolvers()];
  LiveMatch.start = (...args) => loaded.promise.then(() => start(...args));
  let stage;
  const opening = TestArcade.open(folder.data, (arcade) => {
    stage = arcade.stage;
    return playSeries(arcade, setup, () => {});
  });
  await until(() => stage?.shown?.rows().join().includes("Loading the bots"), () => "the notice");
  LiveMatch.start = start;
  loaded.resolve();
  await using cabinet = await opening;
  await cabinet.press("right", "up");
  await cabinet.skipTo(/OUT the others play on/);
  assert.doesNotMatch(cabinet.text, /steer/);
});

Deno.test("in Battlesnake, a person who presses nothing sets off toward the middle", async () => {
  const setup = setupOf("battlesnake", [person]);
  for (let seed = 0; seed < 20; seed++) {
    using live = await LiveMatch.start(setup, seed, {});
    for (let turn = 0; turn < 8; turn++) {
      live.match.ask();
      live.match.advance(true);
    }
    assert.deepEqual([live.match.state.steps, live.match.result], [8, null]);
  }
});

Deno.test("in Battlesnake, a person's label shows their first move, which they can change", async () => {
  using folder = scratch();
  await using cabinet = await open(folder, setupOf("battlesnake", [person]));
  assert.match(cabinet.text, /YOU [↑↓→]/);
  await cabinet.press("left");
  assert.match(cabinet.text, /YOU ←/);
});

Deno.test("a first game of Snake waits for a key, which also steers, and the next counts down", async () => {
  using folder = scratch();
  await using cabinet = await open(folder, setupOf("snake", [person], { size: "40x30" }));
  for (let skips = 0; skips < 20; skips++) await cabinet.skip(500);
  assert.match(cabinet.text, /TIME 0:00.*YOU.*Any key start/);
  await cabinet.press("left");
  assert.doesNotMatch(cabinet.text, /READY|Any key start/);
  await cabinet.skipTo(/PLAY AGAIN/);
  assert.match(cabinet.text, /hit the wall/);
  await cabinet.press("enter");
  assert.match(cabinet.text, /READY 3/);
});

Deno.test("a real-time game stands still behind the rules, and in a window that is too small", async () => {
  const away = [
    [(cabinet) => cabinet.press("?"), (cabinet) => cabinet.press("escape")],
    [(cabinet) => cabinet.resize(40, 10), async (cabinet) => {
      await cabinet.resize(80, 24);
      assert.ok(await cabinet.choose("RESUME"));
    }],
  ];
  for (const [leave, comeBack] of away) {
    using folder = scratch();
    await using cabinet = await open(folder, setupOf("snake", [person]));
    await cabinet.press("up");
    await leave(cabinet);
    for (let skips = 0; skips < 100; skips++) await cabinet.skip(500);
    await comeBack(cabinet);
    assert.match(cabinet.text, /READY 3/);
  }
});
