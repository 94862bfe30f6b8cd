import assert from "node:assert/strict";
import stringWidth from "string-width";
import { rankingPage } from "../../src/app/menus/ranking_page.ts";
import { scoreListsPage } from "../../src/app/menus/score_lists.ts";
import { formatRanking } from "../../src/formats/ranking.ts";
import { gameById } from "../../src/games/all.ts";
import { scratch } from "../support/program.ts";
import { scoreOf } from "../support/saved.ts";
import { draw, key, LOOKS, preferencesOf } from "../support/screens.ts";

const snake = gameById("snake");

const rowsOf = (page, width = 80, height = 23) =>
  draw(width, height, (canvas) => page.draw(canvas, 0)).rows();

function tableOf(heading, count) {
  const rows = Array.from({ length: count }, (_, at) => scoreOf(`${heading}-${at}`, count - at));
  return { heading, rows };
}

function snakePage(text, settings = {}) {
  using folder = scratch({ "data/rankings/snake.json": text });
  const preferences = () => preferencesOf(snake, settings);
  const stage = { look: LOOKS.colour };
  return rankingPage({ stage, sharedFolder: folder.data, playerName: "", preferences }, snake);
}

Deno.test("the current table is first and on the podium, even while it is empty", () => {
  const tables = ["100x80, speed 3", "60x40, speed 3", "40x40, speed 3"];
  const text = formatRanking(snake, tables.map((table, at) => scoreOf(`N${at}`, 9 - at, table)));
  const shown = (settings) => rowsOf(snakePage(text, settings), 160, 40).join("\n");
  assert.match(shown({}), /RANKING +40x40, speed 3[^]*N2[^]*1ST +7[^]*40x40.*60x40.*100x80/);
  assert.match(shown({ speed: "5" }), /40x40, speed 5.*40x40, speed 3.*\n *No scores yet/);
  assert.match(shown({ size: "10x10" }), /40x40.*60x40.*100x80/);
});

Deno.test("with no table at all it invites, and a damaged file is explained", () => {
  const practice = snakePage(formatRanking(snake, []), { size: "10x10" });
  assert.match(rowsOf(practice).join(), /No scores yet/);
  assert.match(rowsOf(snakePage("{")).join(), /The file has been left as it is/);
});

Deno.test("paging shows every score of many tables, each under its heading", () => {
  const tables = [45, 3, 10, 1, 10, 7, 10].map((count, at) => tableOf(`T${at}`, count));
  for (const [width, height] of [[80, 23], [140, 43]]) {
    const page = scoreListsPage("RANKING", tables, "");
    const seen = new Set();
    for (let presses = 0; presses < 8; presses++) {
      const text = rowsOf(page, width, height).join("\n");
      for (const [, name, heading] of text.matchAll(/\d\. ((T\d)-\d+)/g)) {
        assert.ok(text.includes(`${heading} ─`), text);
        seen.add(name);
      }
      page.handle(key("pagedown"));
    }
    assert.equal(seen.size, 86);
    assert.equal(page.handle(key("enter")), "close");
  }
});

Deno.test("a long table buries no other, and End reaches its last score", () => {
  const page = scoreListsPage("HIGH SCORES", [tableOf("A", 20_000), tableOf("B", 2)], "");
  assert.match(rowsOf(page).join(), /1\. A-0 +20000 .* 1\. B-0 +2 /);
  page.handle(key("end"));
  assert.match(rowsOf(page).join(), /20000\. A-19999 +1 /);
});

Deno.test("the latest score is pointed at, and the player's own stand out", () => {
  const table = tableOf("T", 6);
  table.rows[4].date = "2026-04-01T12:00:00.000Z";
  const page = scoreListsPage("RANKING", [table], "T-5");
  const frame = draw(80, 23, (canvas) => page.draw(canvas, 0), LOOKS.colour);
  assert.deepEqual(frame.rows().join().match(/► +\d\. \S+/g), ["► 5. T-4"]);
  const isAccent = (name) =>
    frame.fg[frame.rows().join("").indexOf(name)] === LOOKS.colour.theme.accent;
  assert.deepEqual(["T-4", "T-5"].map(isAccent), [false, true]);
});

Deno.test("names in any script stay aligned, and control characters stay off the screen", () => {
  const names = ["山田太郎", "Zoe\u0308", "🐍", "蛇".repeat(20), "\x1b[2J"];
  const table = { heading: "\x1b[2J".repeat(30), rows: names.map((name) => scoreOf(name, 39997)) };
  const rows = rowsOf(scoreListsPage("RANKING", [table, tableOf("T", 0)], ""));
  const starts = rows.filter((row) => /\d\. /.test(row))
    .map((row) => stringWidth(row.slice(0, row.indexOf("39997"))));
  assert.deepEqual(starts, names.map(() => 23));
  assert.doesNotMatch(rows.join(""), /\p{Cc}/u);
});
