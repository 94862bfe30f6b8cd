import assert from "node:assert/strict";
import { join } from "node:path";
import { progressIn } from "../../src/formats/progress.ts";
import { judge, meetsGoal } from "../../src/games/challenge.ts";
import { addTry, readProgress } from "../../src/store/progress.ts";
import { ROOT, scratch } from "../support/program.ts";

const stage = { id: "a", seeds: [1], goal: { kind: "clear" }, stars: [200, 150] };
const ended = (steps, end, more = {}) => ({ steps, end, scores: [4], winner: null, ...more });

Deno.test("passing earns a star, and each limit that is kept earns another", () => {
  const stars = [201, 200, 151, 150].map((steps) => judge(stage, [ended(steps, "cleared")]).stars);
  assert.deepEqual(stars, [1, 2, 2, 3]);
  assert.equal(judge(stage, [ended(9, "wall")]).stars, 0);
  assert.equal(judge(stage, [ended(9, "cleared", { winner: 1 })]).passed, false);
  const byScore = { ...stage, measure: "score", stars: [4, 5] };
  assert.equal(judge(byScore, [ended(9, "cleared")]).stars, 2);
});

Deno.test("a failure names the first seed that missed the goal, and why", () => {
  const lesson = { ...stage, seeds: [1, 2, 3], goal: { kind: "score", score: 5, unit: "apple" } };
  const attempts = [{ steps: 30, scores: [5] }, ended(12, "body"), { steps: 40, scores: [5] }];
  assert.deepEqual(judge(lesson, attempts).failure, {
    index: 1,
    reason: "the game ended at step 12 (body) with 4 apples, but the goal is to get 5 apples",
  });
  assert.ok(judge({ ...lesson, needed: 2 }, attempts).passed);
  assert.equal(judge(lesson, attempts.slice(0, 1)).passed, false);
});

Deno.test("a death on the last step is no survival", () => {
  const met = [ended(50, "wall"), ended(50, "limit"), ended(50), ended(51, "wall"), ended(49)]
    .map((attempt) => meetsGoal({ kind: "survive", steps: 50 }, attempt));
  assert.deepEqual(met, [false, true, true, true, false]);
});

Deno.test("progress counts every try, and keeps the best", async () => {
  using folder = scratch();
  for (const attempt of [ended(150, "cleared"), ended(300, "cleared"), ended(3, "wall")]) {
    await addTry(folder.path, stage, judge(stage, [attempt]));
  }
  await addTry(folder.path, stage, null);
  assert.deepEqual(readProgress(folder.path).challenges, [
    { id: "a", tries: 4, stars: 3, best: 150 },
  ]);
});

Deno.test("version 1 progress opens whole", () => {
  const progress = readProgress(join(ROOT, "tests", "fixtures", "formats", "progress-1"));
  const entries = [1, 2, 3].map((stage) => progressIn(progress, `snake/stage/${stage}`));
  assert.deepEqual(entries.map(({ tries, stars, best }) => [tries, stars, best]), [
    [4, 2, 171],
    [1, 0, null],
    [0, 0, null],
  ]);
});
