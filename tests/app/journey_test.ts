import assert from "node:assert/strict";
import champion from "../../bots/champion.ts";
import { showJourney } from "../../src/app/challenges/journey.ts";
import { gameById } from "../../src/games/all.ts";
import { addTry, readProgress } from "../../src/store/progress.ts";
import { readGhost } from "../../src/store/replays.ts";
import { TestArcade } from "../support/arcade.ts";
import { scratch } from "../support/program.ts";
import { skipTime } from "../support/clock.ts";

const snake = gameById("snake");
const open = (folder) => TestArcade.open(folder, (arcade) => showJourney(arcade, snake));

Deno.test("two stages are open at first, and a cleared one opens another", async () => {
  using folder = scratch();
  await addTry(folder.data, { id: "snake/stage/1" }, { passed: true, stars: 2, total: 170 });
  await using cabinet = await open(folder.data);
  assert.match(cabinet.text, /2\/72 stars.*\[ 1\] \[ 2\]··\[ 3\]·· 4 .*HEDGEROWS/);
  assert.doesNotMatch(cabinet.text, /watch/);
  await cabinet.press("down", "enter");
  assert.match(cabinet.text, /Clear an earlier stage/);
  await cabinet.press("up", "left");
  assert.match(cabinet.text, /BEST 170.*W watch the champion/);
});

Deno.test("a stage waits for a key, R retries at once, and every try counts", async () => {
  using folder = scratch();
  await using cabinet = await open(folder.data);
  await cabinet.press("enter");
  await cabinet.skip(5000);
  assert.match(cabinet.text, /STEPS 0\/.*FIRST BITE: Eat/);
  await cabinet.press("right");
  await cabinet.skipTo(/STEPS [1-9]/);
  await cabinet.press("r");
  assert.doesNotMatch(cabinet.text, /READY|FIRST BITE:/);
  await cabinet.skipTo(/of 12 apples.*RETRY/);
  assert.deepEqual(readProgress(folder.data).challenges, [
    { id: "snake/stage/1", tries: 2, stars: 0, best: null },
  ]);
});

Deno.test("a cleared stage is stored with its stars, and races beside the next try", async () => {
  using folder = scratch();
  await using cabinet = await open(folder.data);
  await cabinet.press("enter");
  const state = snake.start({ ...snake.options.initial, stage: "1" }, 1, ["person"]);
  while (state.outcome === null) {
    const move = champion.move(state.view(0));
    state.step([move]);
    await cabinet.press(move);
    while (Number(/STEPS (\d+)/.exec(cabinet.text)[1]) < state.steps) {
      skipTime(200);
      await cabinet.press("z");
    }
  }
  await cabinet.skipTo(/NEXT/);
  assert.match(cabinet.text, /CLEARED.*★★★/);
  assert.equal(readProgress(folder.data).challenges[0].best, state.steps);
  assert.equal(readGhost(folder.data, "snake/stage/1").result.steps, state.steps);
  await cabinet.press("r");
  assert.match(cabinet.text, /GHOST 0/);
});

Deno.test("at 80 columns the map shows each stage's title whole, and what it asks for", async () => {
  using folder = scratch();
  await using cabinet = await open(folder.data);
  for (const { title } of snake.ui.journey().flatMap(({ stages }) => stages)) {
    assert.ok(cabinet.text.includes(title.toUpperCase()), title);
    assert.match(cabinet.text, /APPLES 0\/\d+/);
    assert.doesNotMatch(cabinet.text, /…/);
    await cabinet.press("right");
  }
});
