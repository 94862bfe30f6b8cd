import assert from "node:assert/strict";
import { join } from "node:path";
import { Fault } from "../../src/engine/player.ts";
import { gameById, GAMES } from "../../src/games/all.ts";
import { writeSite } from "../../src/web/site/write_site.ts";
import { writeReplayPage } from "../../src/web/write_replay.ts";
import { scripted } from "../support/players.ts";
import { scratch } from "../support/program.ts";
import { contestOf, HOSTILE, leagueOf, recordingOf } from "../web/samples.ts";
import { launch, launchFirefox, newTab } from "./browser.ts";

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
  // A desktop browser's scroll bar takes some of the width.
  const width = await tab.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(width <= PHONE.viewport.width, `the page is ${width} px wide`);
}

const UNSANITIZED = { sanitizeOps: false, sanitizeResources: false };
Deno.test("in Chromium", UNSANITIZED, (test) => testPages(test, launch));
Deno.test("in Firefox", UNSANITIZED, (test) => testPages(test, launchFirefox));

async function testPages(test, start) {
  using folder = scratch();
  await using browser = await start();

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
      // Firefox does not report the request for the file itself.
      assert.deepEqual(tab.requests.filter((url) => !url.endsWith(`/${game.id}.html`)), []);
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

  // Touches are sent by Chromium's own protocol.
  if (start === launch) {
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
  }

  for (const game of GAMES) {
    await test.step(`on a phone, ${game.id} has a large board and readable text`, async () => {
      await using tab = await newTab(browser);
      await tab.addInitScript(() => {
        const { fillText } = CanvasRenderingContext2D.prototype;
        globalThis.fonts = [];
        CanvasRenderingContext2D.prototype.fillText = function (...args) {
          fonts.push(/([\d.]+)px/.exec(this.font)[1] / devicePixelRatio);
          fillText.apply(this, args);
        };
      });
      await tab.open(join(folder.path, `${game.id}.html`));
      await tab.keyboard.press("End");
      for (const [width, height] of [[360, 600], [390, 844], [844, 390]]) {
        await tab.setViewportSize({ width, height });
        await picture(tab);
        const { smallest, scrollWidth } = await tab.evaluate(() => {
          const sizes = [...document.body.querySelectorAll("*")]
            .filter((element) => element.checkVisibility() && element.textContent)
            .map((element) => parseFloat(getComputedStyle(element).fontSize));
          const { scrollWidth } = document.documentElement;
          return { smallest: Math.min(...sizes, ...new Set(fonts)), scrollWidth };
        });
        assert.ok(smallest >= 11.99 && scrollWidth <= width, `${smallest} px, ${scrollWidth} wide`);
        const board = await tab.locator("#board").boundingBox();
        assert.ok(Math.max(board.width, board.height) > 0.8 * Math.min(width, height));
        for (const seat of await tab.locator("#seats .score").all()) await seat.click();
      }
    });
  }

  await test.step("a fault shows at its step, a death stays, and old lines are not current", async () => {
    const players = [scripted(() => "up"), talker("oops", 1)];
    const party = join(folder.path, "party.html");
    await writeReplayPage(party, recordingOf(SNAKE, Array(4).fill("same"), 1, players), 0);
    await using tab = await newTab(browser, { viewport: PHONE.viewport });
    await tab.open(party);
    await picture(tab);
    await tab.shows("#result", "");
    await tab.shows("#lines [aria-current] b", "same B");
    const { height } = await tab.locator("#stage").boundingBox();
    await tab.click("#track .flag");
    await tab.shows("#result em", "same B, step 1, error: oops");
    assert.equal((await tab.locator("#stage").boundingBox()).height, height);
    await tab.focus("[data-command=end]");
    await tab.keyboard.press("Space");
    await tab.waitForSelector("#result b");
    await tab.shows("#seats .state", "hit the wall");

    const once = scripted((view, { log }) => (view.step === 1 && log(1, "once"), "up"));
    await writeReplayPage(party + ".html", recordingOf(SNAKE, ["ann"], 1, [once]), 1);
    await tab.open(party + ".html");
    await tab.shows("#lines [aria-current] p", "once");
    await tab.keyboard.press("ArrowRight");
    await tab.waitForSelector("#lines [aria-current]", { state: "detached" });
  });

  await test.step("a league's page updates itself, and keeps its place", async () => {
    const names = Array.from({ length: 30 }, (_, at) => `cs101-autumn-2026/bot${at}.ts`);
    const summary = contestOf(folder, gameById("tictactoe"), names, [[0, 1]]);
    const write = (count) =>
      writeSite(join(folder.path, "league"), leagueOf(summary, count), assert.fail);
    await using tab = await newTab(browser, { viewport: PHONE.viewport });
    await tab.open(await write(1));
    const cross = tab.locator(".scrolls");
    await cross.evaluate((box) => (scrollTo(0, 900), box.scrollTo(200, 100)));
    await write(2);
    await tab.shows("#standings .tag", "v2");
    await tab.waitForLoadState();
    const place = await cross.evaluate((box) => [scrollY, box.scrollLeft, box.scrollTop]);
    assert.deepEqual(place.map(Math.round), [900, 200, 100]);
    const [box, heading] = await Promise.all(
      [cross, tab.locator("#cross th").first()].map((at) => at.boundingBox()),
    );
    assert.ok(Math.abs(box.x - heading.x) + Math.abs(box.y - heading.y) < 4);
  });

  await test.step("long names are told apart, and no heading is cut or crowded", async () => {
    const long = [1, 2].map((number) => `Maximiliana_Featherstonehaugh_v${number}`);
    await using tab = await newTab(browser);
    for (const names of [[...long, "ann"], [...long, ...NAMES]]) {
      const summary = contestOf(folder, gameById("tictactoe"), names, [[0, 1], [0, 2]]);
      await tab.open(await writeSite(join(folder.path, `${names.length}`), summary, assert.fail));
      assert.deepEqual(
        (await tab.locator("#cross thead th > *").allTextContents()).slice(0, 4),
        ["Maximiliana…tonehaugh_v1", "1", "Maximiliana…tonehaugh_v2", "2"],
      );
      for (const width of [1200, 375]) {
        await tab.setViewportSize({ width, height: 800 });
        const overflowing = await tab.locator("#cross th, .name, #standings thead .record")
          .evaluateAll((all) =>
            all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.textContent)
          );
        assert.deepEqual(overflowing, []);
      }
    }
  });

  await test.step("a site leads from the standings to a game, and keeps text as text", async () => {
    const lineUps = [[0, 1], [1, 0], [0, 2], [1, 2]];
    const players = [undefined, talker(HOSTILE, 0)];
    const summary = contestOf(folder, SNAKE, ["ann", HOSTILE, "cy"], lineUps, players);
    summary.refused = [{ name: HOSTILE, reason: HOSTILE }];
    await using tab = await newTab(
      browser,
      start === launch ? PHONE : { viewport: PHONE.viewport },
    );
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
}
