import assert from "node:assert/strict";
import { skipTime } from "../support/clock.ts";
import { LocalWindow } from "../support/local_window.ts";
import { botcade, scratch, sleep } from "../support/program.ts";
import { LOOKS } from "../support/screens.ts";
import { coil, saveFile } from "../support/snake.ts";
import { KEYS, Window, windowTest } from "../support/window.ts";

const PLAIN = { env: { NO_COLOR: "1" } };

/** Opens a saved position, and returns once its countdown runs. */
async function resume(folder, ...position: Parameters<typeof saveFile>) {
  const path = folder.write("save.json", saveFile(...position));
  const term = LocalWindow.load(folder, path, { look: LOOKS.plain });
  await term.pick("RESUME");
  await term.see("READY");
  return term;
}

/** Where the head with these marks is on a board drawn without colour. */
function headAt(term, [above, below]) {
  const top = term.rows.findIndex((row) => row.includes("┌"));
  const left = term.rows[top].indexOf("┌");
  const right = term.rows[top].indexOf("┐");
  for (let row = top + 1; row <= top + 20; row++) {
    const found = new RegExp(`(?<![A-Za-z])[${above}${below}](?![A-Za-z ]*[A-Za-z])`)
      .exec(term.rows[row].slice(0, right));
    if (found) return [found.index - left - 1, 2 * (row - top - 1) + Number(found[0] === below)];
  }
}

windowTest(
  "a duel in two windows: either can pause it, and each steers their own snake",
  async () => {
    using folder = scratch();
    await using first = LocalWindow.play(folder, "snake", {
      settings: { dualSize: "80x12", speed: "1" },
    });
    await first.pick("DUAL PLAY", "PLAY A FRIEND");
    await first.pick("TWO WINDOWS");
    await first.see("WAITING FOR PLAYER 2");
    await using second = LocalWindow.join(folder);
    await second.see("READY");
    second.type(KEYS.left, "p");
    await first.see("The second window has paused the game.");
    second.type("p");
    await second.skipTo("YOU WIN");
    await first.skipTo(/YOU LOSE[^]*PLAY AGAIN/);
    assert.equal(
      (await botcade(folder, "replay", "--verify", "data/replays/last-snake.json")).code,
      0,
    );
    assert.deepEqual(folder.list("data").filter((name) => name === "games"), []);
  },
);

windowTest("Down then Left in one write turns down, then left", async () => {
  using folder = scratch();
  await using term = await resume(folder, "40x40", [{
    body: [[4, 2], [3, 2], [2, 2]],
    heading: "right",
  }], [[39, 39]]);
  term.type(KEYS.down, KEYS.left);
  await term.skipTo("You hit the wall.");
  assert.deepEqual(headAt(term, "Aa"), [0, 3]);
});

windowTest("two players' keys in one write both count, and ESC O A is Up", async () => {
  using folder = scratch();
  await using term = await resume(folder, "60x40", [
    { body: [[4, 3], [3, 3], [2, 3]], heading: "right" },
    { body: [[50, 36], [51, 36], [52, 36]], heading: "left" },
  ], [[0, 39], [59, 0]]);
  term.type("\x1bOA", "s");
  await term.skipTo("A DRAW");
  assert.deepEqual([headAt(term, "Aa"), headAt(term, "Bb")], [[4, 0], [50, 39]]);
});

windowTest("a score is named and ranked, and hammered keys dismiss nothing", async () => {
  using folder = scratch();
  await using term = await resume(folder, "40x40", [{ body: coil(40, 38), heading: "right" }], [[
    38,
    0,
  ]]);
  await term.skipTo("SCORE 36");
  for (let press = 0; press < 8; press++, await sleep(1)) {
    term.type(KEYS.enter);
    skipTime(60);
  }
  await term.skipTo(/NEW RECORD[^]*NAME/);
  term.type("李小龙x\x7f", KEYS.enter);
  await term.pick("MENU");
  await term.pick("RANKING");
  await term.see(/RECORDS[^]*1\. +李小龙 +36 /);
  await term.pick("RANKING");
  await term.see("1ST");
  await term.see(/1\. +李小龙 +36 /);
  assert.equal((await botcade(folder, "ranking", "snake", "--json")).json()[0].name, "李小龙");
});

windowTest("a game is saved, listed and resumed paused; a damaged save is explained", async () => {
  using folder = scratch({ "data/games/snake/cut.json": `{"format": "botcade-save", "ver` });
  await using term = LocalWindow.play(folder, "snake");
  await term.see("[S] OPTIONS");
  term.type("s", KEYS.down, KEYS.down, KEYS.left);
  await term.see(/SPEED +. 2 /);
  term.type(KEYS.escape);
  await term.see("OPTIONS speed 2");
  term.click(term.find("SINGLE PLAY"));
  await term.see("40x40, speed 2");
  term.type(KEYS.escape);
  await term.pick("SAVE");
  await term.see("Saved.");
  await term.pick("EXIT");
  await term.pick("LOAD");
  await term.pick("cut.json");
  await term.see(/cut\s.*off/s);
  await term.pick("OK");
  await term.pick("20\\d\\d-.* score 0");
  await term.see("PAUSED");
  assert.match(folder.read("data/config.json"), /"speed": "2"/);
});

windowTest("a dropped-in bot is offered, and its log cannot damage the screen", async () => {
  using folder = scratch({
    "bots/noisy.js": `export default { game: "snake", move() {
      console.log("\\x1b[2J\\x1b[?1049lhello" + "x".repeat(1e6));
      Deno.stdout.writeSync(new TextEncoder().encode("\\x1b[?1049l\\n"));
      return "up";
    } };`,
  });
  await using term = new Window(folder, ["play"]);
  await term.pick("AUTO PLAY");
  await term.pick("noisy");
  await term.see("?[2J?[?1049lhello");
  term.type("+++");
  await term.see("noisy hit the wall.");
  assert.equal(term.terminal.buffer.active.type, "alternate");
});

windowTest("Esc pauses while a bot thinks", async () => {
  using folder = scratch({
    "stuck.js": `export default { game: "snake", move() { while (true); } };`,
  });
  await using term = new Window(folder, ["auto", "--bot", "stuck.js", "--move-ms", "60000"]);
  await term.see("READY");
  await term.seeNo("READY");
  term.type(KEYS.escape);
  await term.pick("EXIT");
  await term.see("SINGLE PLAY");
});

windowTest("against a person, a late bot goes straight on and its answer is dropped", async () => {
  using folder = scratch({
    "bots/slow.js": `export default { game: "snake", async move({ step }) {
      if (step === 0) return "up";
      await new Promise((resolve) => setTimeout(resolve, 300));
      return "left";
    } };`,
  });
  await using term = new Window(
    folder,
    ["play", "--set", "dualSize=60x40", "--set", "speed=5"],
    PLAIN,
  );
  await term.pick("DUAL PLAY");
  await term.pick("PLAYER VS BOT");
  await term.pick("slow");
  await term.see("A DRAW");
  assert.deepEqual(headAt(term, "Bb"), [59, 0]);
});
