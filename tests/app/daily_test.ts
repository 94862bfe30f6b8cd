import assert from "node:assert/strict";
import { DailyRun } from "../../src/app/play/daily_run.ts";
import { playSeries } from "../../src/app/play/series.ts";
import { startMatch } from "../../src/engine/start_match.ts";
import { addDays } from "../../src/formats/dates.ts";
import { gameById } from "../../src/games/all.ts";
import { readScores } from "../../src/store/rankings.ts";
import { TestArcade } from "../support/arcade.ts";
import { bundledBot, scripted } from "../support/players.ts";
import { scratch } from "../support/program.ts";

const snake = gameById("snake");
const greedy = await bundledBot(snake, "greedy");
const playerAt = (dataFolder) => ({ dataFolder, sharedFolder: dataFolder, guest: null });

/** Plays the day's run until it has eaten `apples`, and then into whatever comes first. */
async function play(daily: DailyRun, apples: number) {
  const player = scripted((view, { state }) =>
    state.scores[0] < apples ? greedy.move(view) : view.me.heading
  );
  const { match, recording } = startMatch(daily.setup, daily.seed, [player]);
  await match.run();
  return await daily.enter(recording());
}

Deno.test("a day's level and seed follow from the day alone, and never change", () => {
  const games = ["2026-12-25", "2026-12-26"].map((day) => {
    const { seed, setup: { settings } } = new DailyRun(playerAt(""), snake, day);
    return [seed, settings.level, settings.edges];
  });
  assert.deepEqual(games, [[1381070589, "islands", "wrap"], [2510566544, "nautilus", "wall"]]);
});

Deno.test("every day's game can start, and fits 80x24", () => {
  for (let day = 0; day < 31; day++) {
    const { seed, setup } = new DailyRun(playerAt(""), snake, addDays("2026-01-01", day));
    const { width, height } = snake.start(setup.settings, seed, ["person"]).view(0);
    assert.ok(width <= 78 && height <= 40);
  }
});

Deno.test("guests race the best run of all, and each keeps their own tries", async () => {
  using folder = scratch();
  const [ann, bob] = ["ANN", "BOB"].map((name) => {
    const guest = {
      dataFolder: `${folder.data}/${name}`,
      sharedFolder: folder.data,
      guest: { name },
    };
    return new DailyRun(guest, snake, "2026-12-26");
  });
  await play(ann, 3);
  assert.deepEqual((await play(bob, 1)).lines, [
    "Best today 1, try 1",
    "3 by ANN",
    "Streak: 1 day",
  ]);
  const { best, ghost } = bob.toBeat();
  ghost.seek(Infinity);
  assert.deepEqual([best, ghost.state.scores], [1, [3]]);
});

Deno.test("the day's best run is the ghost, and the streak grows by the day", async () => {
  using folder = scratch();
  const [today, tomorrow] = ["2026-12-26", "2026-12-27"]
    .map((day) => new DailyRun(playerAt(folder.data), snake, day));
  assert.deepEqual(today.toBeat(), { best: 0, ghost: undefined });
  for (const apples of [1, 3]) await play(today, apples);
  const { share } = await play(today, 2);
  assert.equal(share, "Botcade daily 2026-12-26, Nautilus: 3 apples in 3 tries, streak 1");
  const { best, ghost } = today.toBeat();
  ghost.seek(Infinity);
  assert.deepEqual([best, ghost.state.scores], [3, [3]]);
  assert.deepEqual(tomorrow.toBeat(), { best: 0, ghost: undefined });
  assert.match((await play(tomorrow, 0)).share, /in 1 try, streak 2$/);
});

Deno.test("a daily run cannot be saved, is not ranked, and ends with its line", async () => {
  using folder = scratch();
  const daily = new DailyRun(playerAt(folder.data), snake, "2026-12-26");
  await play(daily, 2);
  await using cabinet = await TestArcade.open(
    folder.data,
    (arcade) => playSeries(arcade, daily.setup, () => {}, { daily, seed: daily.seed }),
  );
  assert.match(cabinet.text, /BEST 2 .*DAILY RUN of 2026-12-26: Nautilus/);
  await cabinet.press("escape");
  assert.match(cabinet.text, /RESTART 3 EXIT/);
  await cabinet.choose("RESUME");
  await cabinet.skipTo(/PLAY AGAIN/);
  assert.match(cabinet.frame.rows()[22], /^ *Botcade daily 2026-12-26.* 2 apples in 2 tries/);
  assert.deepEqual(readScores(folder.data, snake), []);
});
