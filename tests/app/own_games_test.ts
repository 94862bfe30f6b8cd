/** Users' games in the arcade: on the strip, at one keyboard, and when their code has a fault. */

import assert from "node:assert/strict";
import { runMainMenu } from "../../src/app/menus/main_menu.ts";
import { playSeries } from "../../src/app/play/series.ts";
import { GAMES } from "../../src/games/all.ts";
import { listGame, unlistUserGames } from "../../src/games/mod.ts";
import { guestFolder } from "../../src/store/guests.ts";
import { listSaves } from "../../src/store/saves.ts";
import { loadUserGame } from "../../src/store/user_games.ts";
import { TestArcade } from "../support/arcade.ts";
import { LocalWindow } from "../support/local_window.ts";
import { scratch, until } from "../support/program.ts";
import { startDuel, startServer, TestGuest } from "../support/ssh.ts";
import { windowTest } from "../support/window.ts";

const BIDS = `export default {
  id: "bids",
  seats: [2],
  start: () => ({ bids: [] }),
  toAct: () => [0, 1],
  actions: () => [1, 2, 3],
  play(state, actions) { state.bids.push(...actions); },
  outcome: ({ bids }) => bids.length < 4 ? null : { winner: bids[2] > bids[3] ? 0 : 1 },
};`;

/** P, D and I each lead to a fault: in play, in draw and in input. */
const FAULTY = `export default {
  id: "faulty",
  seats: [2],
  start: () => ({ last: "none", turn: 0 }),
  toAct: (state) => [state.turn],
  actions: () => ["a", "p", "d"],
  play(state, actions) {
    [state.last, state.turn] = [actions[state.turn], 1 - state.turn];
    if (state.last === "p") throw new Error("boom");
  },
  outcome: () => null,
  draw(canvas, { state, seat }) {
    if (state.last === "d" && seat === 1) throw new Error("boom");
    canvas.centre(1, "last: " + state.last);
  },
  input({ key }) {
    if (key === "i") throw new Error("boom");
    return key;
  },
};`;
const FAULTS = { p: ":9: play threw", d: ":13: draw threw", i: ":17: input threw" };

const person = (name, isRemote = false) => ({ kind: "person", name, isRemote });
const unlisting = () => ({ [Symbol.dispose]: unlistUserGames });

async function listed(folder, source, id = "mine") {
  const path = `${folder.path}/${id}.ts`;
  Deno.writeTextFileSync(path, source);
  return listGame(await loadUserGame(path));
}

const open = (folder, game, seats) =>
  TestArcade.open(
    folder.data,
    (arcade) => playSeries(arcade, { game, seats, settings: {} }, () => {}),
  );

Deno.test("the strip shows the current game whole, among a dozen added ones", async () => {
  using folder = scratch();
  using _games = unlisting();
  const games = [...GAMES];
  for (let count = 1; count <= 12; count++) {
    const title = `GAME ${count} `.padEnd(count % 3 === 0 ? 32 : 10, "X");
    const source = BIDS.replace('"bids"', `"g${count}", title: "${title}"`);
    games.push(await listed(folder, source, `g${count}`));
  }
  await using cabinet = await TestArcade.open(
    folder.data,
    (arcade) => runMainMenu(arcade, games[0]),
  );
  for (const { ui: { title } } of games) {
    const [strip] = cabinet.frame.rows();
    assert.ok(strip.startsWith(" BOTCADE ") && strip.includes(`[${title}]`), strip);
    assert.equal(strip.includes("←"), !/\bSNAKE/.test(strip), strip);
    assert.equal(strip.includes("→"), !strip.includes(games.at(-1).ui.title), strip);
    await cabinet.press("right");
  }
});

Deno.test("two people at one keyboard who move at once are each asked by name", async () => {
  using folder = scratch();
  using _games = unlisting();
  const game = await listed(folder, BIDS);
  await using cabinet = await open(folder, game, [person("ANN"), person("BOB")]);
  assert.match(cabinet.text, /ANN chooses now/);
  await cabinet.press("3");
  assert.match(cabinet.text, /BOB chooses now/);
  assert.match(cabinet.frame.rows().join(), /> 1 +1/, "ANN's choice is not left selected");
  await cabinet.press("1");
  assert.match(cabinet.text, /ANN chooses now/);
  assert.match(cabinet.frame.rows().join(), /ANN: 3.*BOB: 1/);
  await cabinet.press("1", "2");
  await cabinet.skipTo(/BOB WINS/);
});

windowTest("a game's fault stops both windows with its line, and the save is kept", async () => {
  using _games = unlisting();
  for (const [key, message] of Object.entries(FAULTS)) {
    using folder = scratch();
    const game = await listed(folder, FAULTY);
    await using first = await open(folder, game, [person("ANN"), person("BOB", true)]);
    await using second = LocalWindow.join(folder);
    await second.see("last: none");
    await first.press("a");
    await second.see("last: a");
    second.type(key);
    await until(() => first.text.includes("THE GAME HAS A FAULT"), () => first.text);
    assert.ok(first.text.includes(message), first.text);
    await second.see("NOT CONNECTED");
    assert.ok(listSaves(folder.data, game)[0].saved.restored.steps >= 1);
  }
});

windowTest("a game's fault at a table ends that game, and nobody's visit", async () => {
  using _games = unlisting();
  for (const [key, message] of Object.entries(FAULTS)) {
    using folder = scratch();
    const game = await listed(folder, FAULTY);
    await using server = await startServer(folder);
    const guests = await Promise.all(
      ["ANN", "BOB", "CY"].map((name) => TestGuest.connect(server.port, name)),
    );
    await startDuel("FAULTY", ...guests);
    await guests[0].see("last: none");
    guests[0].type("a");
    await guests[1].see("last: a");
    guests[1].type(key);
    for (const guest of guests) await guest.see(`mine.ts${message}`);
    assert.equal(server.lobby.visitors.length, 3);
    assert.ok(listSaves(guestFolder(folder.data, "ANN"), game)[0].saved.restored.steps >= 1);
  }
});
