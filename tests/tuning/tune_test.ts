import assert from "node:assert/strict";
import { join } from "node:path";
import { Random } from "../../src/core/random.ts";
import { formatTuning, parseTuning } from "../../src/formats/tuning.ts";
import { readDocument } from "../../src/store/documents.ts";
import { parseRanges, valuesAt } from "../../src/tuning/ranges.ts";
import { gainOf } from "../../src/tuning/tuner.ts";
import { botcade, ROOT, scratch } from "../support/program.ts";
import { hill, randomSearch, tuneOn } from "./simulation.ts";

/** With the chance `care` it wins or blocks where it can, and otherwise it plays at random. */
const CAREFUL = `import { freeCells, place, winnerOf } from "botcade/tictactoe";
export default {
  game: "tictactoe",
  params: { care: 0.1, idle: 1, tag: "" },
  start: (_view, { params }) => params,
  move({ board, seat }, { care }) {
    const cells = freeCells(board).sort(() => Math.random() - 0.5);
    const winning = (player) => cells.find((cell) => winnerOf(place(board, player, cell)) === player);
    return Math.random() < care ? winning(seat) ?? winning(1 - seat) ?? cells[0] : cells[0];
  },
};`;
const TUNE = [
  "tune",
  "mine.js?care=0.0..1.0&tag=x&idle=1..4",
  "--seed",
  "1",
  "--jobs",
  "1",
  "--move-ms",
  "20000",
];

Deno.test("tuning gets closer to the best than a random search with twice the games", async () => {
  const random = Random.fromSeed(0);
  let [tuned, searched] = [0, 0];
  for (let run = 0; run < 20; run++) {
    const elo = hill(random, 400);
    tuned += (await tuneOn(random, elo, 2000)).shortfall;
    searched += randomSearch(random, elo, 4000, 50);
  }
  assert.ok(tuned < searched / 3, `${tuned} and ${searched}`);
});

Deno.test("between equal settings, a gain is seldom claimed", async () => {
  const random = Random.fromSeed(0);
  let claims = 0;
  for (let run = 0; run < 400; run++) {
    claims += +gainOf((await tuneOn(random, () => 0, 200)).tuning).isShown;
  }
  assert.ok(claims <= 20, `${claims}`);
});

Deno.test("a range without points takes whole numbers, and other parameters stay as typed", () => {
  const { label, ranges } = parseRanges("mine?food=-1.5..3&mode=a&depth=1..6");
  assert.deepEqual([label, valuesAt(ranges, [0.1234, 0.95])], ["mine?mode=a", {
    food: -0.94,
    depth: 6,
  }]);
  assert.throws(() => parseRanges("mine?food=3..1"), /food needs a range that rises/);
  assert.throws(() => parseRanges("mine?food=1"), /has no range to tune/);
});

for (const rivals of [[], ["--vs", "tictactoe/medium"]]) {
  Deno.test(`tune ${rivals.join(" ")} finds the setting that matters, and shows its gain`, async () => {
    using folder = scratch({ "mine.js": CAREFUL });
    const { json, err } = await botcade(folder, ...TUNE, ...rivals, "--games", "400", "--json");
    const { bot, params, gain } = json().at(-1);
    assert.equal(bot, `mine.js?tag=x&care=${params.care}&idle=${params.idle}`, err);
    assert.ok(
      params.care > 0.7 && Number.isInteger(params.idle) && gain.low > 0,
      JSON.stringify(json().at(-1)),
    );
    assert.equal(json().at(-2).games, 400);
  });
}

Deno.test("settings that share a sandbox get their own parameters, as under --trusted", async () => {
  using folder = scratch({ "mine.js": CAREFUL });
  const run = (...flags) => botcade(folder, ...TUNE, "--games", "100", "--json", ...flags);
  assert.deepEqual((await run()).json(), (await run("--trusted")).json());
});

Deno.test("no sandbox of a tuned bot plays a seed twice", async () => {
  // Its first random number tells it the seed and the seat, and it notes those outside its module.
  const spy = `export default { game: "tictactoe", params: { idle: 1 },
    start(view, { seat }) {
      const key = seat + " " + Math.random();
      if ((Math.seen ??= new Set()).has(key)) throw new Error("seen before");
      Math.seen.add(key);
    },
    move: ({ board }) => board.indexOf(null) };`;
  using folder = scratch({ "spy.js": spy });
  const flags = ["--vs", "spy.js", "--games", "200", "--jobs", "1", "--move-ms", "20000"];
  const { code, err } = await botcade(folder, "tune", "spy.js?idle=0..9", ...flags);
  assert.equal(code, 0, err);
});

Deno.test("a bot that plays alone, and whose parameter does nothing, shows no gain", async () => {
  using folder = scratch({
    "mine.js": `export default { game: "snake", params: { idle: 1 }, move: () => "up" };`,
  });
  const { out, err, code } = await botcade(
    folder,
    "tune",
    "mine.js?idle=0..9",
    "--solo",
    "--results",
    "t.json",
    "--games",
    "100",
  );
  assert.match(out, /^idle +0\.\.9 +▅{40} +5\n[^]*No gain is shown/);
  assert.match(out, /play more --games with a new --results file\./);
  assert.equal(err.match(/^\d+\/100 games/gm).length, 3, err);
  assert.equal(code, 0);
});

Deno.test("a version 1 run goes on to the end that an unbroken one has", async () => {
  const frozen = join(ROOT, "tests", "fixtures", "formats", "tuning-1");
  const [text, bot] = ["run.json", "mine.js"].map((name) =>
    Deno.readTextFileSync(join(frozen, name))
  );
  assert.equal(formatTuning(parseTuning(readDocument(join(frozen, "run.json")))), text);
  using folder = scratch({ "mine.js": bot, "run.json": text });
  const run = (...flags) => botcade(folder, ...TUNE, "--games", "100", "--json", ...flags);
  const [resumed, unbroken] = [await run("--results", "run.json"), await run()];
  assert.deepEqual(resumed.json(), unbroken.json().slice(4), resumed.err);

  folder.write("mine.js", `${bot}\n`);
  assert.match(
    (await run("--results", "run.json")).err,
    /run.json: the bots have changed; repeat its command/,
  );
});
