import assert from "node:assert/strict";
import { join } from "node:path";
import { NotableGames } from "../../src/arena/notable_games.ts";
import { worstGames } from "../../src/arena/worst_games.ts";
import { botcade, scratch } from "../support/program.ts";

const loss = (steps, fault?) => ({
  steps,
  scores: [0, 0],
  winner: 1,
  ranks: [1, 0],
  end: "x",
  fault,
});

Deno.test("past the first games, the worst, new faults and first meetings are recorded", () => {
  const notable = new NotableGames();
  const games = Array.from({ length: 3000 }, (_, at) => {
    const result = loss(10 + (at * 7919) % 3001);
    return { seats: [0, 1], result, replay: notable.add([0, 1], result) ? "kept" : null };
  });
  const worst = worstGames(games, 2)[0].map((index) => games[index]);
  assert.deepEqual(worst.map(({ result }) => result.steps), [10, 11, 12, 13, 14]);
  assert.ok(worst.every(({ replay }) => replay !== null));
  assert.ok(games.filter(({ replay }) => replay !== null).length < 1020);

  const faults = (kind, message) =>
    notable.add([0, 1], loss(5, { seat: 0, kind, step: 5, message }));
  for (let count = 0; count < 9; count++) faults("error", `no cell ${count}`);
  assert.deepEqual(
    [faults("error", "no cell 99"), faults("error", "rare"), faults("timeout", "no cell 1")],
    [false, true, true],
  );
  assert.deepEqual([notable.add([0, 2], loss(99)), notable.add([0, 2], loss(99))], [true, false]);
});

Deno.test("a rerun replaces a site's replays, and a missing one gives a warning", async () => {
  using folder = scratch({ "site/replays/tictactoe-1-mine.json": "mine" });
  const arena = [
    "arena",
    "tictactoe/random",
    "tictactoe/random",
    "--games",
    "2",
    "--report",
    "site",
  ];
  const flags = ["--move-ms", "20000"];
  await botcade(folder, ...arena, ...flags, "--seed", "1");
  await botcade(folder, ...arena, ...flags, "--seed", "2");
  for (let run = 0; run < 2; run++) {
    const { err } = await botcade(
      folder,
      ...arena,
      ...flags,
      "--seed",
      "2",
      "--results",
      "r.jsonl",
    );
    assert.doesNotMatch(err, /cannot read/);
  }
  const [first, ...others] = folder.list("site/replays");
  assert.deepEqual([others.length, others.at(-1)], [2, "tictactoe-1-mine.json"]);
  Deno.removeSync(join(folder.path, "site", "replays", first));
  const { err } = await botcade(folder, "report", "r.jsonl", "--report", "site");
  assert.match(err, /the report cannot read 1 replay, such as .*there is no/);
});
