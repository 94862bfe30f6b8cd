import assert from "node:assert/strict";
import { join } from "node:path";
import { skipTime } from "../support/clock.ts";
import { LocalWindow } from "../support/local_window.ts";
import { botcade, ROOT, scratch } from "../support/program.ts";
import { LOOKS } from "../support/screens.ts";
import { KEYS, windowTest } from "../support/window.ts";

const PLAIN = { look: LOOKS.plain };
const TARGET = /[←→↑↓]\w[ !]\ds/;

windowTest("Cube is played from its menu to the end screen and the high scores", async () => {
  using folder = scratch();
  await using term = LocalWindow.play(folder, "cube", PLAIN);
  await term.pick("START");
  await term.see("READY");
  // Three wrong presses run out together, before the game's first toggle can.
  term.type(KEYS.up, "123");
  const wrong = /↑[123]|↓[ZXC]/;
  const answer = () =>
    term.text.match(new RegExp(TARGET, "g"))?.find((label) => !wrong.test(label));
  await term.skipTo(answer);
  term.click(term.find(answer()));
  await term.skipTo(/SCORE [1-9]/);
  await term.skipTo("NAME");
  for (
    const line of [/Time +0:1\d/, /Matches +1/, /Wrong presses +3/, /Mean reaction +\d\.\d\d s/]
  ) {
    assert.match(term.text, line);
  }
  term.type("ANN", KEYS.enter);
  await term.see("RESTART");
  await term.pick("MENU");
  await term.pick("HIGH SCORES");
  await term.see(/ANN +[1-9]\d*/);
  await term.see("Without hints");
  await term.see("BACK");
});

windowTest("released scores are marked as hinted, and come first once hints are on", async () => {
  const released = join(ROOT, "tests", "fixtures", "formats", "ranking-1", "cube.json");
  using folder = scratch({ "data/rankings/cube.json": Deno.readTextFileSync(released) });
  await using term = LocalWindow.play(folder, "cube", PLAIN);
  await term.pick("HIGH SCORES");
  await term.see(/Without hints ─+ +With hints[^]*No scores yet.* 1\. Ada +12345/);
  term.type(KEYS.enter);
  await term.see("[S] OPTIONS");
  term.type("s");
  await term.see(/HINTS +. first/);
  term.type(KEYS.right, KEYS.escape);
  await term.see("OPTIONS hints on");
  await term.pick("HIGH SCORES");
  await term.see(/HIGH SCORES +With hints[^]*1ST +12345/);
  assert.match((await botcade(folder, "ranking", "cube")).out, /CUBE: With hints/);
  assert.deepEqual((await botcade(folder, "ranking", "cube", "--json")).json(), [{
    game: "cube",
    place: 1,
    table: "All scores",
    name: "Ada",
    score: 12345,
    date: "2026-12-25T11:00:00.000Z",
  }]);
});

windowTest("Cube's clock stands still in a pause, and Backspace restarts", async () => {
  using folder = scratch();
  await using term = LocalWindow.play(folder, "cube", PLAIN);
  await term.pick("START");
  await term.see("READY");
  term.type("q");
  await term.skipTo(TARGET);
  term.type(KEYS.escape);
  await term.see("PAUSED");
  await term.settle();
  const left = () => Number(/←Q.(\d)s/.exec(term.text)[1]);
  const before = left();
  skipTime(2100);
  await term.pick("RESUME");
  await term.see("READY");
  assert.equal(left(), before);
  await term.skipTo(() => left() !== before);
  assert.equal(left(), before - 1);
  term.type("\x7f");
  await term.see("0:00");
  await term.seeNo(TARGET);
});

windowTest("Cube's tutorial turns on a key, and leaves when one is held", async () => {
  using folder = scratch();
  await using term = LocalWindow.play(folder, "cube", PLAIN);
  await term.pick("TUTORIAL");
  await term.see(/1\/7[^]*Any key[^]*Hold a key/);
  term.type(" ");
  await term.see("2/7");
  await term.skipTo(() => term.shows("HIGH SCORES") || term.type("x"));
});

Deno.test("Cube's champion plays in the sandbox until it falls", async () => {
  using folder = scratch();
  const { code, json } = await botcade(
    folder,
    "auto",
    "--bot",
    "cube/champion",
    "--seed",
    "0",
    "--json",
  );
  const [{ game, end, steps, winner }] = json();
  assert.deepEqual([code, game, end, winner], [0, "cube", "missed", null]);
  assert.ok(steps > 10 * 60 * 5 && steps <= 15 * 60 * 5);
});
