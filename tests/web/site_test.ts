import assert from "node:assert/strict";
import { dirname, join } from "node:path";
import { Fault } from "../../src/engine/player.ts";
import { gameById } from "../../src/games/all.ts";
import { markup } from "../../src/web/markup.ts";
import { formatReplayPage } from "../../src/web/replay_page.ts";
import { shortNames } from "../../src/tui/short_names.ts";
import { botPage } from "../../src/web/site/bot_page.ts";
import { contestOf as lookUp } from "../../src/web/site/contest.ts";
import { indexPage } from "../../src/web/site/index_page.ts";
import { checkSiteFolder, writeSite } from "../../src/web/site/write_site.ts";
import { writeReplayPage } from "../../src/web/write_replay.ts";
import { scripted } from "../support/players.ts";
import { scratch } from "../support/program.ts";
import { contestOf, HOSTILE, leagueOf, recordingOf } from "./samples.ts";

const [TICTACTOE, SNAKE] = ["tictactoe", "snake"].map(gameById);
const PAIRS = [[0, 1], [1, 0], [0, 2], [2, 0], [1, 2], [2, 1]];
const unrecorded = (summary) => ({
  ...summary,
  games: summary.games.map((game) => ({ ...game, replay: null })),
});

/** The front page and then each bot's, as text. Game N has the page `game-N.html`, from 1. */
function pagesOf(summary) {
  const files = summary.games.flatMap(({ replay }, at) =>
    replay ? [[at, `game-${at + 1}.html`]] : []
  );
  const contest = lookUp(summary, new Map(files));
  return [indexPage(contest), ...summary.entrants.map((_, at) => botPage(contest, at))]
    .map(({ html }) => html);
}

const all = (text, pattern) => [...text.matchAll(pattern)].map((found) => found[1]);

/** The heading of each page in `pages/`, by its file. */
const headings = (folder) =>
  Object.fromEntries(
    folder.list("pages").filter((name) => name.endsWith(".html"))
      .map((name) => [name, all(folder.read(`pages/${name}`), /<h1>(.*?)<\/h1>/g)[0]]),
  );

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
    /^the report cannot read 2 replays, such as .*1.json: there is no/,
  );
  const pages = folder.list("pages").filter((name) => name.endsWith(".html"));
  assert.deepEqual(pages.map((name) => name.replace(/[\da-f]{16}/, "#")), [
    ...["bot--#.html", "bot-a_b-#.html", "bot-a_b-#.html"],
    ...Array(4).fill("game-#.html"),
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
  assert.ok(Object.values(headings(folder)).includes("a?b vs 貪吃蛇"));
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

Deno.test("a late entry changes what no address shows", async () => {
  using folder = scratch();
  const summary = contestOf(folder, TICTACTOE, ["王芳", "李明", "张伟"], PAIRS);
  const early = {
    ...summary,
    entrants: summary.entrants.slice(1).map((entrant) => ({ ...entrant, worstGames: [] })),
    crossTable: summary.crossTable.slice(1).map((row) => row.slice(1)),
    games: summary.games.slice(4).map((game) => ({ ...game, seats: game.seats.map((n) => n - 1) })),
  };
  await writeSite(folder.path, early, assert.fail);
  const before = headings(folder);
  assert.deepEqual(Object.values(before).sort(), ["张伟", "张伟 vs 李明", "李明", "李明 vs 张伟"]);
  // The earlier games keep their pages, though this run has not recorded them.
  for (const game of summary.games.slice(4)) game.replay = null;
  await writeSite(folder.path, summary, assert.fail);
  const after = headings(folder);
  assert.equal(Object.keys(after).length, 9);
  for (const file in before) assert.equal(after[file], before[file]);
});

Deno.test("writing again touches only what has changed, and removes games that are gone", async () => {
  using folder = scratch();
  const league = leagueOf(contestOf(folder, TICTACTOE, ["ann", "bob", "cy"], PAIRS), 2);
  const inode = (name) => Deno.statSync(join(folder.path, "pages", name)).ino;
  await writeSite(folder.path, league, assert.fail);
  const inodes = new Map(folder.list("pages").map((name) => [name, inode(name)]));
  league.games.pop();
  for (const entrant of league.entrants) {
    entrant.worstGames = entrant.worstGames.filter((n) => n < 5);
  }
  await writeSite(folder.path, league, assert.fail);
  assert.deepEqual(
    folder.list("pages").filter((name) => inode(name) !== inodes.get(name)),
    ["bot-bob.html", "bot-cy.html", "stamps.js"],
  );
  assert.equal(folder.list("pages").length, inodes.size - 1);
  assert.ok(!Object.values(headings(folder)).includes("cy@1 vs bob@1"));

  const game = folder.list("pages").find((name) => name.startsWith("game-"));
  folder.write(`pages/${game}`, "from another release");
  folder.write("pages/player.js", "from another release");
  await writeSite(folder.path, league, assert.fail);
  assert.match(folder.read(`pages/${game}`), /@1 vs /);
});

Deno.test("names lose what they share", () => {
  for (
    const [names, expected] of [
      ["cs101-autumn-2026/ann.ts cs101-autumn-2026/anna.ts", "ann anna"],
      ["c/ann/bot.py c/王芳/bot.py greedy", "ann 王芳 greedy"],
      ["cs101-hw3-ann-final.js cs101-hw3-bob-final.js", "ann bob"],
      ["c/student-01.ts c/student-02.js", "student-01.ts student-02.js"],
      ["c/1.ts c/2.ts", "1 2"],
      ["mine?depth=1 mine?depth=2", "depth=1 depth=2"],
      ["c/greedy.ts c/ann.ts greedy", "c/greedy.ts ann greedy"],
      ["c/a c/a.ts c/a", "a a.ts a"],
      ["ann/bot.ts bob/bot.ts", "ann/bot.ts bob/bot.ts"],
      ["greedy greedy", "greedy greedy"],
    ]
  ) assert.equal(shortNames(names.split(" ")).join(" "), expected);
});

Deno.test("equal bots share a place, and one without games has none", () => {
  using folder = scratch();
  const summary = contestOf(folder, TICTACTOE, ["a", "b", "c", "d"], PAIRS);
  summary.entrants[1].rating.value = 100 - 1e-7;
  summary.entrants[3].rating = null;
  const [index, , second, , last] = pagesOf(summary);
  const badges = (page) => all(page, /badge place-(\w+)/g).join(" ");
  assert.equal(badges(index), "1 1 3 1 1 3 none");
  assert.match(second, /Equal 1st of 4/);
  assert.match(last, /Not rated/);
  for (const entrant of summary.entrants) entrant.rating = null;
  assert.equal(badges(pagesOf(summary)[0]), "none none none none");
});

Deno.test("a cell of the cross-table leads to its games, with any number of seats", () => {
  using folder = scratch();
  const names = ["a", "b", "c", "d", "e"];
  const linksAgainst = (summary, rival) => {
    const [index, page] = pagesOf(summary);
    assert.ok(index.includes(`bot-a.html#against-${rival}"`));
    return all(page.split(`id="against-${rival}"`)[1].split("</div>")[0], /href="game-(\d)/g)
      .join();
  };
  const parties = contestOf(folder, SNAKE, names, [[0, 1, 2, 3], [4, 0, 1, 2], [1, 2, 3, 4]]);
  assert.deepEqual(["b", "e"].map((rival) => linksAgainst(parties, rival)), ["1,2", "2"]);
  const alone = contestOf(folder, SNAKE, ["a", "b"], [[0], [1], [0]]);
  alone.games[1].seed = alone.games[2].seed;
  alone.crossTable[0][1] = { wins: 1, draws: 0, losses: 0 };
  assert.equal(linksAgainst(alone, "b"), "3");
});

Deno.test("each kind of fault is shown, and games not kept are counted in one pale tile", () => {
  using folder = scratch();
  const summary = contestOf(folder, TICTACTOE, ["ann", "bob"], Array(40).fill([0, 1]));
  summary.games.forEach((game, at) => {
    const [kind, message] = at === 39 ? ["timeout", "too slow"] : ["error", "x".repeat(at)];
    game.result.fault = { seat: 0, kind, step: 0, message };
    if (at < 20) game.replay = null;
  });
  const [, page] = pagesOf(summary);
  assert.deepEqual(all(page, /game-(\d+).html#seat=0&#38;step/g).join(), "21,22,23,24,25,40");
  assert.match(page, /A pale tile counts[^]*<span>\+20<\/span>/);
});

Deno.test("a league's pages show versions, and an entry whose newest files do not load", () => {
  using folder = scratch();
  const league = leagueOf(contestOf(folder, TICTACTOE, ["ann", "bob", "cy"], [[0, 1]]), 3);
  league.planned = 5000;
  league.refused = [{ name: "ann", reason: "SyntaxError" }, { name: "dee", reason: "empty" }];
  league.league.versions[0][1].rating = null;
  const pages = pagesOf(league);
  assert.match(pages[0], /league<\/h1>[^]*5,000 games · updated 3 Oct 2026/);
  assert.equal(all(pages[0], /class="tag">(v3)/g).length, 3);
  assert.match(pages[0], /ann<\/b> <small>v3 plays on[^]*dee<\/b><code>/);
  assert.doesNotMatch(pages[0], /partial/);
  assert.match(pages[1], /do not load[^]*SyntaxError[^]*>v1<[^]*>1 Oct<[^]*>v3<[^]*>3 Oct</);
  assert.deepEqual(pages.map((page) => all(page, /(<circle)/g).length), [0, 2, 3, 3]);
  for (const page of pages) assert.doesNotMatch(page, /undefined|NaN|false|null/);
});

Deno.test("a bot's page counts its own deaths, and not the game's end", () => {
  using folder = scratch();
  const players = [scripted(() => "up"), scripted(() => new Fault("error", "it broke"))];
  const summary = contestOf(folder, SNAKE, ["a", "b", "c", "d"], [[0, 1, 2, 3]], players);
  assert.notEqual(summary.games[0].result.end, "wall");
  assert.deepEqual(summary.entrants.slice(0, 2).map(({ ends }) => ends), [{ wall: 1 }, {
    fault: 1,
  }]);
  assert.match(pagesOf(summary)[1], /id="ends"[^]*<b>wall<\/b><span>1 /);
});
