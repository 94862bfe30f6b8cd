import assert from "node:assert/strict";
import { dirname, join } from "node:path";
import { Fault } from "../../src/engine/player.ts";
import { gameById } from "../../src/games/all.ts";
import { markup } from "../../src/web/markup.ts";
import { formatReplayPage } from "../../src/web/replay_page.ts";
import { formatBotPage } from "../../src/web/site/bot_page.ts";
import { contestOf as lookUp } from "../../src/web/site/contest.ts";
import { formatIndexPage } from "../../src/web/site/index_page.ts";
import { checkSiteFolder, writeSite } from "../../src/web/site/write_site.ts";
import { writeReplayPage } from "../../src/web/write_replay.ts";
import { scripted } from "../support/players.ts";
import { scratch } from "../support/program.ts";
import { contestOf, HOSTILE, recordingOf } from "./samples.ts";

const [TICTACTOE, SNAKE] = ["tictactoe", "snake"].map(gameById);
const PAIRS = [[0, 1], [1, 0], [0, 2], [2, 0], [1, 2], [2, 1]];
const unrecorded = (summary) => ({
  ...summary,
  games: summary.games.map((game) => ({ ...game, replay: null })),
});

/** The front page and then each bot's, as text, with every game playable. */
function pagesOf(summary) {
  const contest = lookUp(summary, gameById(summary.game), new Set(summary.games.keys()));
  return [formatIndexPage(contest), ...summary.entrants.map((_, at) => formatBotPage(contest, at))];
}

Deno.test("a template escapes all but markup, and drops what is false", () => {
  const made = markup`<p title="${`"'`}">${["<&>", markup`<br>`, 0, false, null, "\x1b"]}</p>`;
  assert.match(made.source, /^<p title="&#34;&#39;">&#60;&#38;&#62;<br>0.?<\/p>$/);
  assert.ok(!made.source.includes("\x1b"));
});

Deno.test("a replay's page does not say where its bots lie", () => {
  const assets = { style: { text: "" }, script: { text: "" } };
  const page = formatReplayPage(recordingOf(TICTACTOE, ["ann", "bob"]), assets);
  assert.match(page, /<h1>ann vs bob<\/h1>/);
  assert.doesNotMatch(page, /secret/);
});

Deno.test("--html leaves a file alone that is no page", async () => {
  using folder = scratch({ "game.json": "mine" });
  const recording = recordingOf(TICTACTOE, ["ann", "bob"]);
  await assert.rejects(writeReplayPage(join(folder.path, "game.json"), recording), /left alone/);
  assert.equal(folder.read("game.json"), "mine");
});

Deno.test("every link of a site leads to a file, and a lost replay costs only its game", async () => {
  using folder = scratch();
  const summary = contestOf(folder, TICTACTOE, ["../A b", "a?b", "貪吃蛇"], PAIRS);
  Deno.removeSync(summary.games[1].replay);
  Deno.copyFileSync(summary.games[0].replay, summary.games[2].replay);
  const warnings = [];
  const index = await writeSite(folder.path, summary, (message) => warnings.push(message));
  assert.match(
    warnings.join("|"),
    /^the report cannot play 2 games, such as .*1.json: there is no/,
  );
  const pages = folder.list("pages").filter((name) => name.endsWith(".html"));
  assert.deepEqual(pages, [
    ...["bot-.html", "bot-a_b-2.html", "bot-a_b.html"],
    ...[1, 4, 5, 6].map((number) => `game-${number}.html`),
  ]);
  const linked = new Set();
  for (const path of [index, ...pages.map((name) => join(folder.path, "pages", name))]) {
    for (
      const [, link] of Deno.readTextFileSync(path).matchAll(/(?:href|src)="(?!data:)([^"#]*)/g)
    ) {
      linked.add(Deno.realPathSync(join(dirname(path), link)));
    }
  }
  assert.equal(linked.size, 1 + folder.list("pages").length);
  assert.match(folder.read("pages/game-5.html"), /<h1>a\?b vs 貪吃蛇<\/h1>/);
});

Deno.test("a report replaces an earlier one, and nothing else", async () => {
  using folder = scratch({ "notes.txt": "mine", "a/index.html": "mine", "b/pages/x": "", "c": "" });
  const write = (names) =>
    writeSite(folder.path, unrecorded(contestOf(folder, TICTACTOE, names, [[0, 1]])), assert.fail);
  await write(["ann", "bob"]);
  folder.write("pages/photo.png", "mine");
  await write(["ann", "cy"]);
  assert.deepEqual(folder.list("pages"), [
    "bot-ann.html",
    "bot-cy.html",
    "botcade.css",
    "photo.png",
  ]);
  const refuses = (name, cause) =>
    assert.throws(() => checkSiteFolder(join(folder.path, name)), cause);
  refuses("a", /index.html is in the way/);
  refuses("b", /pages is in the way/);
  refuses("c", /a file stands where a folder should be/);
  folder.write("index.html", "mine now");
  refuses(".", /index.html is in the way/);
});

Deno.test("a bot's page opens a fault at its step and seat", () => {
  using folder = scratch();
  const thrower = scripted(() => new Fault("error", "it broke"));
  const summary = contestOf(folder, TICTACTOE, ["ann", "bob"], [[0, 1]], [undefined, thrower]);
  const [, winner, loser] = pagesOf(summary);
  assert.match(loser, /href="game-1.html#seat=1&#38;step=1">[^]*?error at step 1[^]*?it broke/);
  assert.match(loser, /2.5 ms[^]*slowest 1.2 s/);
  assert.match(winner, /class="win"[^>]*title="Won 0:0 against bob, seed 0"/);
  assert.doesNotMatch(winner, /it broke/);
});

Deno.test("the pages suit games alone, parties, a partial table and any text", () => {
  using folder = scratch();
  for (const lineUps of [[[0], [1], [2]], [[0, 1]], [[0, 1, 2], [1, 2, 0]]]) {
    const summary = contestOf(
      folder,
      SNAKE,
      [HOSTILE, "bob", "cy"],
      lineUps,
      Array(3).fill(scripted(() => "up")),
    );
    summary.planned = 1200;
    summary.entrants[2].rating = null;
    summary.entrants[1].rating.low = -Infinity;
    summary.refused = [{ name: HOSTILE, reason: HOSTILE }];
    const pages = pagesOf(summary);
    assert.match(pages[0], /This table is partial[^]*1,200 games[^]*too few games/);
    assert.equal(pages[0].includes("Elo"), lineUps[0].length > 1);
    for (const page of pages) assert.doesNotMatch(page, /<img|<\/script|undefined|NaN|false|null/);
  }
});
