import assert from "node:assert/strict";
import { botcade, scratch, sleep } from "../support/program.ts";
import { coil, saveFile } from "../support/snake.ts";
import { KEYS, Window, windowTest } from "../support/window.ts";

const PLAIN = { env: { NO_COLOR: "1" } };

/** Opens a saved position, and returns once its countdown runs. */
async function resume(folder, ...position: Parameters<typeof saveFile>) {
  const window = new Window(folder, [
    "play",
    "--load",
    folder.write("save.json", saveFile(...position)),
  ], PLAIN);
  await window.pick("RESUME");
  await window.see("READY");
  return window;
}

/** Where the head with these marks is on a board drawn without colour. */
function headAt(window, [above, below]) {
  const top = window.rows.findIndex((row) => row.includes("┌"));
  const left = window.rows[top].indexOf("┌");
  for (let row = top + 1; row <= top + 20; row++) {
    const found = new RegExp(`(?<![A-Za-z])[${above}${below}](?![A-Za-z ]*[A-Za-z])`).exec(
      window.rows[row],
    );
    if (found) return [found.index - left - 1, 2 * (row - top - 1) + Number(found[0] === below)];
  }
}

windowTest("Down then Left in one write turns down, then left", async () => {
  using folder = scratch();
  await using window = await resume(folder, "40x40", [{
    body: [[4, 2], [3, 2], [2, 2]],
    heading: "right",
  }], [[39, 39]]);
  window.type(KEYS.down, KEYS.left);
  await window.see("Hit the wall.");
  assert.deepEqual(headAt(window, "Aa"), [0, 3]);
});

windowTest("two players' keys in one write both count, and ESC O A is Up", async () => {
  using folder = scratch();
  await using window = await resume(folder, "60x40", [
    { body: [[4, 3], [3, 3], [2, 3]], heading: "right" },
    { body: [[50, 36], [51, 36], [52, 36]], heading: "left" },
  ], [[0, 39], [59, 0]]);
  window.type("\x1bOA", "s");
  await window.see("A DRAW");
  assert.deepEqual([headAt(window, "Aa"), headAt(window, "Bb")], [[4, 0], [50, 39]]);
});

windowTest("a score is named and ranked, and hammered keys dismiss nothing", async () => {
  using folder = scratch();
  await using window = await resume(folder, "40x40", [{ body: coil(40, 38), heading: "right" }], [[
    38,
    0,
  ]]);
  await window.see("SCORE 36");
  for (let press = 0; press < 8; press++, await sleep(60)) window.type(KEYS.enter);
  await window.see("A new record!");
  window.type("李小龙x\x7f", KEYS.enter);
  await window.pick("MENU");
  await window.pick("RANKING");
  await window.see(/1\. +李小龙 +36 /);
  assert.equal((await botcade(folder, "ranking", "snake", "--json")).json()[0].name, "李小龙");
});

windowTest("a game is saved, listed and resumed paused; a damaged save is explained", async () => {
  using folder = scratch({ "data/games/snake/cut.json": `{"format": "botcade-save", "ver` });
  await using window = new Window(folder, ["play"]);
  await window.see("SPEED 3");
  window.type("-");
  await window.see("SPEED 2");
  window.click(window.find("SINGLE PLAY"));
  await window.see("40x40, speed 2");
  window.type(KEYS.escape);
  await window.pick("SAVE");
  await window.see("Saved.");
  await window.pick("EXIT");
  await window.pick("LOAD");
  await window.pick("cut.json");
  await window.see(/cut\s.*off/s);
  await window.pick("OK");
  await window.pick("20\\d\\d-.* score 0");
  await window.see("PAUSED");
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
  await using window = new Window(folder, ["play"]);
  await window.pick("AUTO PLAY");
  await window.pick("noisy");
  await window.see("?[2J?[?1049lhello");
  window.type("+++");
  await window.see("Hit the wall.");
  assert.equal(window.terminal.buffer.active.type, "alternate");
});

windowTest("Esc pauses while a bot thinks", async () => {
  using folder = scratch({
    "stuck.js": `export default { game: "snake", move() { while (true); } };`,
  });
  await using window = new Window(folder, ["auto", "--bot", "stuck.js", "--move-ms", "60000"]);
  await window.see("READY");
  await window.seeNo("READY");
  window.type(KEYS.escape);
  await window.pick("EXIT");
  await window.see("SINGLE PLAY");
});

windowTest("against a person, a late bot goes straight on and its answer is dropped", async () => {
  using folder = scratch({
    "bots/slow.js": `export default { game: "snake", async move({ step }) {
      if (step === 0) return "up";
      await new Promise((resolve) => setTimeout(resolve, 300));
      return "left";
    } };`,
  });
  await using window = new Window(
    folder,
    ["play", "--set", "dualSize=60x40", "--set", "speed=5"],
    PLAIN,
  );
  await window.pick("DUAL PLAY");
  await window.pick("PLAYER VS BOT");
  await window.pick("slow");
  await window.see("A DRAW");
  assert.deepEqual(headAt(window, "Bb"), [59, 0]);
});
