import assert from "node:assert/strict";
import { join } from "node:path";
import { Fault } from "../../src/engine/player.ts";
import { gameById, GAMES } from "../../src/games/all.ts";
import { writeSite } from "../../src/web/site/write_site.ts";
import { writeReplayPage } from "../../src/web/write_replay.ts";
import { scripted } from "../support/players.ts";
import { scratch } from "../support/program.ts";
import { contestOf, HOSTILE, recordingOf } from "../web/samples.ts";
import { launch, newTab } from "./browser.ts";

const PHONE = {
  viewport: { width: 360, height: 740 },
  deviceScaleFactor: 3,
  isMobile: true,
  hasTouch: true,
};
const SNAKE = gameById("snake");
const NAMES = ["ann", "bob", "cy", "dee", "ed", "flo", "gus", "hal"];

/** It walks round a square, logs and marks `text` at each step, and fails with it at `lastStep`. */
function talker(text, lastStep = 40) {
  return scripted((view, { log, mark }) => {
    log(view.step, `${view.step} ${text}`);
    mark(view.step, { cells: [{ x: 2, y: 2 }], colour: "#ff00ff", label: text });
    return view.step === lastStep
      ? new Fault("error", text)
      : ["up", "left", "down", "right"][view.step % 4];
  });
}

/** The board once what was asked for has been drawn. */
function picture(tab) {
  return tab.evaluate(async () => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    return document.getElementById("board").toDataURL();
  });
}

async function assertHarmless(tab) {
  assert.deepEqual(await tab.evaluate(() => [globalThis.hacked, document.images.length]), [
    undefined,
    0,
  ]);
}

async function assertFitsWidth(tab) {
  assert.equal(
    await tab.evaluate(() => document.documentElement.scrollWidth),
    PHONE.viewport.width,
  );
}

Deno.test("in Chromium", { sanitizeOps: false, sanitizeResources: false }, async (test) => {
  using folder = scratch();
  await using browser = await launch();

  for (const game of GAMES) {
    await test.step(`a replay of ${game.id} plays to its recorded result`, async () => {
      const names = NAMES.slice(0, game.seatCounts.at(-1));
      const recording = recordingOf(game, names);
      const path = join(folder.path, `${game.id}.html`);
      await writeReplayPage(path, recording, 0);
      await using tab = await newTab(browser);
      await tab.open(path);
      const first = await picture(tab);
      await tab.keyboard.type("+++++++ ");
      await tab.waitForSelector("#result b");
      const { steps, scores, winner } = recording.result;
      const figure = (count) => count.toLocaleString("en").replace("-", "−");
      await tab.shows("#counter", `${figure(steps)} / ${figure(steps)}`);
      assert.deepEqual(await tab.locator("#seats .score").allTextContents(), scores.map(figure));
      assert.equal(
        await tab.textContent("#result b"),
        names.length === 1
          ? `ann scores ${figure(scores[0])}`
          : winner === null
          ? "A draw"
          : `${names[winner]} wins`,
      );
      assert.notEqual(await picture(tab), first);
      assert.equal(tab.requests.length, 1);
    });
  }

  const path = join(folder.path, "talker.html");
  await writeReplayPage(path, recordingOf(SNAKE, [HOSTILE], 1, [talker(HOSTILE)]));

  await test.step("keys step, seek and link, and a name, a log and a label stay text", async () => {
    await using tab = await newTab(browser, { reducedMotion: "reduce" });
    await tab.open(path, "#step=12");
    await tab.shows("#counter", "12 / 40");
    await tab.shows("h1", HOSTILE);
    await tab.shows("#lines [aria-current] p", `12 ${HOSTILE}`);
    const marked = await picture(tab);
    await tab.keyboard.press("m");
    assert.notEqual(await picture(tab), marked);
    await tab.keyboard.press("m");
    for (
      const [key, step] of [["ArrowUp", 22], ["Home", 0], ["5", 20], ["ArrowLeft", 19], ["End", 40]]
    ) {
      await tab.keyboard.press(key);
      await tab.shows("#counter", `${step} / 40`);
    }
    await tab.shows("#result em", `${HOSTILE}, step 40, error: ${HOSTILE}`);
    await tab.click("#lines li:nth-child(13)");
    await tab.shows("#counter", "12 / 40");
    assert.equal(await picture(tab), marked);
    await tab.click("[data-command=on]");
    await tab.click("[data-command=link]");
    await tab.waitForURL(/#step=13$/);
    await assertHarmless(tab);
  });

  await test.step("each button does what its key does", async () => {
    await using tab = await newTab(browser, { reducedMotion: "reduce" });
    await tab.open(path, "#step=12");
    const press = (name) => tab.click(`[data-command=${name}]`);
    for (const [name, step] of [["back", 11], ["end", 40], ["start", 0], ["on", 1]]) {
      await press(name);
      await tab.shows("#counter", `${step} / 40`);
    }
    for (const [name, speed] of [["slower", "×0.5"], ["faster", "×1"], ["faster", "×2"]]) {
      await press(name);
      await tab.shows("#speed", speed);
    }
    for (const name of ["marks", "log"]) {
      await press(name);
      await tab.waitForSelector(`[data-command=${name}][aria-pressed=false]`);
    }
    await tab.click("#play");
    await tab.shows("#counter", "40 / 40");
    await press("keys");
    await tab.waitForSelector("#help");
  });

  await test.step("on a phone it fits, is drawn pixel for pixel, and follows a finger", async () => {
    await using tab = await newTab(browser, PHONE);
    await tab.open(path, "#step=5");
    await picture(tab);
    await assertFitsWidth(tab);
    const { x, y, width } = await tab.locator("#board").boundingBox();
    assert.equal(
      await tab.evaluate(() => document.getElementById("board").width),
      Math.round(3 * width),
    );
    const device = await tab.context().newCDPSession(tab);
    for (
      const [type, across] of [["touchStart", 10], ["touchMove", 60], ["touchMove", 114], [
        "touchEnd",
      ]]
    ) {
      const touchPoints = across ? [{ x: x + across, y: y + 50 }] : [];
      await device.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await tab.shows("#counter", "11 / 40");
    await tab.tap("#board");
    await tab.shows("#counter", "40 / 40");
  });

  await test.step("a site leads from the standings to a game, and keeps text as text", async () => {
    const lineUps = [[0, 1], [1, 0], [0, 2], [1, 2]];
    const players = [undefined, talker(HOSTILE, 0)];
    const summary = contestOf(folder, SNAKE, ["ann", HOSTILE, "cy"], lineUps, players);
    summary.refused = [{ name: HOSTILE, reason: HOSTILE }];
    await using tab = await newTab(browser, PHONE);
    await tab.open(await writeSite(join(folder.path, "a site #1"), summary, assert.fail));
    assert.deepEqual(await tab.locator("#standings .who a").allTextContents(), [
      "ann",
      HOSTILE,
      "cy",
    ]);
    await tab.shows("#standings tbody .rating small", "+40 to +160");
    await tab.shows(".list code", HOSTILE);
    await assertHarmless(tab);
    await assertFitsWidth(tab);
    await tab.click("#cross tbody tr:nth-child(2) td a");
    await tab.shows("h1", HOSTILE);
    await tab.shows(".rows code", HOSTILE);
    await assertHarmless(tab);
    await assertFitsWidth(tab);
    await tab.click(".rival:target .tiles a");
    await tab.shows("h1", `ann vs ${HOSTILE}`);
    await tab.shows("#result b", "ann wins");
    await assertHarmless(tab);
    await tab.click("text=Standings");
    await tab.shows("h1", "SNAKE contest");
  });
});
