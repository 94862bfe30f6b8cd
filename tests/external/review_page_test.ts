import assert from "node:assert/strict";
import { join } from "node:path";
import { formatReplay } from "../../src/formats/replay.ts";
import { lostTicTacToe, test } from "../review/support.ts";
import { botcade, scratch } from "../support/program.ts";
import { launch, newTab } from "./browser.ts";

test("a page opens on the review's worst moment, with the graph as its timeline", async () => {
  using folder = scratch({ "a.json": formatReplay(lostTicTacToe(), "2026-03-14T12:00:00.000Z") });
  assert.match(
    (await botcade(folder, "review", "a.json", "--html", "a.html")).out,
    /Wrote a\.html/,
  );
  await using browser = await launch();
  await using tab = await newTab(browser, { viewport: { width: 360, height: 740 } });
  await tab.open(join(folder.path, "a.html"));
  const sentence = "Cell 2 turned a tie into a loss; cell 5 would have kept the tie.";
  await tab.shows("#sentence", sentence);
  await tab.shows("#counter", "1 / 7");
  assert.equal(await tab.evaluate(() => document.documentElement.scrollWidth), 360);

  const { x, y, width, height } = await tab.locator("#graph").boundingBox();
  await tab.mouse.click(x + width * 5 / 7, y + height / 2);
  await tab.shows("#counter", "5 / 7");
  await tab.shows("#sentence", "The review found 1 moment to look at.");
  await tab.click("#moments button");
  await tab.shows("#sentence", sentence);
  await tab.keyboard.press("End");
  await tab.keyboard.press("n");
  await tab.shows("#counter", "1 / 7");
  await tab.keyboard.press("v");
  await tab.shows("#sentence", "Nothing was thrown away: the review found no clear mistake.");
});
