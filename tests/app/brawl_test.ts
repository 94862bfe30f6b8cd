/** Short rounds to a number of wins, at one keyboard and at a table. */

import assert from "node:assert/strict";
import { runMainMenu } from "../../src/app/menus/main_menu.ts";
import { playSeries } from "../../src/app/play/series.ts";
import { gameById } from "../../src/games/all.ts";
import { TestArcade } from "../support/arcade.ts";
import { scratch } from "../support/program.ts";
import { startServer, TestGuest } from "../support/ssh.ts";
import { KEYS, windowTest } from "../support/window.ts";

const game = gameById("snake");
const settings = { ...game.options.initial, brawl: "on" };

Deno.test("rounds follow without a key until a seat has five, and PLAY AGAIN starts from none", async () => {
  using folder = scratch();
  const seats = ["ANN", "BOB"].map((name) => ({ kind: "person", name }));
  await using cabinet = await TestArcade.open(
    folder.data,
    (arcade) => playSeries(arcade, { game, settings, seats }, () => {}),
  );
  for (let round = 1; round <= 5; round++) {
    await cabinet.skipTo(/READY/);
    await cabinet.press("w");
    await cabinet.skipTo(new RegExp(`ROUND ${round}`));
    assert.match(cabinet.text, round < 5 ? /ANN WINS THE ROUND/ : /ANN WINS THE BRAWL/);
    assert.match(cabinet.text, new RegExp(`BOB( ○){5}.*${round === 4 ? "MATCH POINT" : "to 5"}`));
  }
  await cabinet.skipTo(/PLAY AGAIN/);
  assert.match(cabinet.text, /1st A ANN 5 rounds 2nd B BOB 0 rounds/);
  await cabinet.press("enter");
  await cabinet.skipTo(/ROUND 1/);
  await cabinet.press("escape");
  await cabinet.skipTo(/PAUSED/);
  assert.ok(await cabinet.choose("RESUME"));
  await cabinet.skipTo(/ROUND 2/);
});

Deno.test("GAME OVER has a row for each player of a brawl or a party", async () => {
  const names = ["ANN", "BOB", "CY", "DEE", "ED", "FLO", "GUS", "HAL"];
  const seats = names.map((name) => ({ kind: "person", name }));
  for (const brawl of ["on", "off"]) {
    using folder = scratch();
    const setup = { game, settings: { ...settings, brawl }, seats };
    await using cabinet = await TestArcade.open(
      folder.data,
      (arcade) => playSeries(arcade, setup, () => {}, { seed: 1 }),
    );
    await cabinet.skipTo(/PLAY AGAIN/);
    const rows = cabinet.frame.rows().flatMap((row) => /\d\w\w {2}[A-H] [^│]+/.exec(row) ?? []);
    assert.deepEqual(rows.map((row) => row.split(/ +/)[2]).sort(), names);
    if (brawl === "off") continue;
    assert.match(rows[0], /^1st .* 5 rounds/);
    for (const row of rows.slice(1)) assert.match(row, /^2nd .* 0 rounds/);
  }
});

Deno.test("BRAWL on the menu starts a brawl, and leaves the settings as they were", async () => {
  using folder = scratch();
  await using cabinet = await TestArcade.open(folder.data, (arcade) => runMainMenu(arcade, game));
  for (const label of ["DUAL PLAY", "BRAWL", "START"]) assert.ok(await cabinet.choose(label));
  await cabinet.skipTo(/Enter dash/);
  assert.match(cabinet.text, /D \w+ \(3\)/);
  assert.equal(cabinet.arcade.preferences(game).settings.brawl, "off");
});

windowTest("a table's brawl goes on by itself, and without a guest who leaves", async () => {
  using folder = scratch();
  await using server = await startServer(folder);
  const guests = [];
  for (const name of ["ANN", "BOB", "CY"]) guests.push(await TestGuest.connect(server.port, name));
  const [ann, bob, cy] = guests;
  await ann.pick("OPEN A TABLE", "SNAKE +2", "SEATS");
  for (const guest of [bob, cy]) await guest.pick("SNAKE .*free");
  ann.type("b");
  for (const guest of guests) await guest.see(/BRAWL on/);
  for (const guest of guests) await guest.pick("READY");
  const watcher = await TestGuest.connect(server.port, "DEE");
  await watcher.see(/SNAKE BRAWL +ANN, BOB, CY/);
  const [table] = server.lobby.tables;
  await cy.skipTo(/ROUND 1/);
  cy.type(KEYS.escape);
  await cy.pick("LEAVE THE TABLE");
  await cy.see(/LOBBY/);
  await ann.skipTo(/ROUND 2/);
  assert.deepEqual(table.seating.seats.map(({ name }) => name), ["ANN", "BOB"]);
  bob.type(KEYS.escape);
  await bob.pick("LEAVE THE TABLE");
  await bob.see(/LOBBY/);
  await ann.skipTo(/Too few players are left/);
});
