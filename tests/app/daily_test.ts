import assert from "node:assert/strict";
import { join } from "node:path";
import champion from "../../bots/champion.ts";
import { dailyChallenge } from "../../src/app/challenges/daily_challenge.ts";
import { enterDailyTry, playDailyRun } from "../../src/app/challenges/daily_run.ts";
import { finishersOf } from "../../src/app/challenges/daily_table.ts";
import { ghostOf, keepIfBest } from "../../src/app/challenges/ghosts.ts";
import { setupOf } from "../../src/app/challenges/play_challenge.ts";
import { startMatch } from "../../src/engine/start_match.ts";
import { addDays } from "../../src/formats/dates.ts";
import { gameById } from "../../src/games/all.ts";
import { cellName } from "../../src/games/battleships/rules/notation.ts";
import { readFinishers } from "../../src/store/daily.ts";
import { readScores } from "../../src/store/rankings.ts";
import { TestArcade } from "../support/arcade.ts";
import { scripted } from "../support/players.ts";
import { ROOT, scratch } from "../support/program.ts";
import { attemptWith, botPlayer } from "../support/simulated_player.ts";

const [snake, battleships] = ["snake", "battleships"].map(gameById);
const DAY = "2026-12-26";

function playerAt(sharedFolder, name?: string) {
  const dataFolder = name ? join(sharedFolder, name) : sharedFolder;
  return { dataFolder, sharedFolder, guest: name ? { name } : null };
}

function finish(player, game, day, total, stars) {
  return enterDailyTry(player, game, day, { scores: [10] }, { passed: true, total, stars });
}

Deno.test("a day's level and seed follow from the day alone, and never change", () => {
  const games = ["2026-12-25", DAY].map((day) => {
    const { seeds: [seed], settings } = dailyChallenge(snake, day);
    return [seed, settings.level, settings.edges];
  });
  assert.deepEqual(games, [[1381070589, "islands", "wrap"], [2510566544, "nautilus", "wall"]]);
});

Deno.test("every day's game fits 80x24, and the champion reaches its exit", () => {
  for (let day = 0; day < 15; day++) {
    const daily = dailyChallenge(snake, addDays("2026-01-01", day));
    const { width, height } = snake.start(setupOf(snake, daily, []).settings, 1, ["person"]).view(
      0,
    );
    assert.ok(width <= 78 && height <= 40);
    assert.equal(attemptWith(snake, daily, botPlayer(champion)).end, "cleared");
  }
});

Deno.test("guests share the day's table, and each keeps their own tries and streak", async () => {
  using folder = scratch();
  const [ann, bob] = ["ANN", "BOB"].map((name) => playerAt(folder.data, name));
  await finish(ann, snake, DAY, 400, 3);
  await finish(ann, snake, DAY, 450, 2);
  await enterDailyTry(bob, snake, DAY, null, null);
  const { lines, share, items } = await finish(bob, snake, DAY, 600, 1);
  assert.deepEqual(lines.slice(1), ["Best today 600, try 2", "Streak: 1 day"]);
  assert.equal(share, "Botcade 2026-12-26, Nautilus: BRONZE in 600 steps, 2 tries, streak 1");
  assert.deepEqual(items, [["TABLE", "table"]]);
  const table = (day) =>
    finishersOf(folder.data, snake, day).map((row) => `${row.name} ${row.steps}`);
  assert.deepEqual(table(DAY), ["ANN 400", "BOB 600"]);
  assert.match((await finish(bob, snake, "2026-12-27", 500, 2)).share, /1 try, streak 2$/);
  assert.deepEqual(table("2026-12-27"), ["BOB 500"]);
});

Deno.test("only the first try at the day's fleet counts", async () => {
  using folder = scratch();
  await finish(playerAt(folder.data), battleships, DAY, 60, 1);
  const { lines, share } = await finish(playerAt(folder.data), battleships, DAY, 17, 3);
  assert.equal(lines[0], "Only the first try counts.");
  assert.match(share, /BRONZE in 60 shots, 1 try/);
  assert.equal(finishersOf(folder.data, battleships, DAY)[0].steps, 60);
});

Deno.test("the day's fleet needs no arranging, and sinking it earns a medal", async () => {
  using folder = scratch();
  await using cabinet = await TestArcade.open(
    folder.data,
    (arcade) => playDailyRun(arcade, battleships, DAY, () => {}),
  );
  assert.match(cabinet.text, /ENEMY.*GOLD in \d+ shots/);
  const daily = dailyChallenge(battleships, DAY);
  const state = battleships.start(setupOf(battleships, daily, []).settings, daily.seeds[0], [
    "bot",
  ]);
  for (const { row, column } of state.data.sides[1].sea.ships.flat()) {
    await cabinet.press(...cellName({ row, column }).toLowerCase(), "enter");
  }
  await cabinet.skipTo(/RETRY/);
  assert.match(cabinet.frame.rows().join(""), /ENEMY: 17 shots/);
  assert.match(cabinet.frame.rows()[22], /The fleet: GOLD in 17 shots, 1 try/);
});

Deno.test("the ghost is the day's best run: one that finished, or else the furthest", async () => {
  using folder = scratch();
  const [daily, file] = [dailyChallenge(snake, DAY), { folder: folder.data, name: "snake/daily" }];
  const kept = [];
  for (const apples of [1, 3, 2, Infinity, 4]) {
    const player = scripted((view, { state }) =>
      state.scores[0] < apples ? champion.move(view) : view.me.heading
    );
    const setup = setupOf(snake, daily, [{ kind: "person", name: "ANN" }]);
    const { match, recording } = startMatch(setup, daily.seeds[0], [player]);
    await match.run();
    await keepIfBest(file, daily, recording());
    const ghost = ghostOf(file, daily);
    ghost.seek(Infinity);
    kept.push(ghost.state.scores[0]);
  }
  assert.deepEqual(kept, [1, 3, 3, 10, 10]);
  assert.equal(ghostOf(file, dailyChallenge(snake, "2026-12-27")), undefined);
});

Deno.test("a daily run is not saved or ranked, RESTART is a try, and it ends with its line", async () => {
  using folder = scratch();
  await using cabinet = await TestArcade.open(
    folder.data,
    (arcade) => playDailyRun(arcade, snake, DAY, () => {}),
  );
  assert.match(cabinet.text, /DAILY RUN of 2026-12-26: Nautilus. GOLD in \d+ steps/);
  await cabinet.press("enter");
  await cabinet.skipTo(/STEPS [1-9]/);
  await cabinet.press("escape");
  assert.match(cabinet.text, /RESTART 3 EXIT/);
  await cabinet.choose("RESTART");
  await cabinet.skipTo(/RETRY/);
  assert.match(cabinet.frame.rows()[22], /^ *Botcade 2026-12-26.* not finished, 2 tries/);
  assert.deepEqual(readScores(folder.data, snake), []);
});

Deno.test("a version 1 table of the day opens whole", () => {
  const folder = join(ROOT, "tests", "fixtures", "formats", "daily-1");
  assert.deepEqual(readFinishers(folder, "snake", DAY), [
    { game: "snake", name: "Zoë", steps: 412, stars: 3 },
  ]);
});
