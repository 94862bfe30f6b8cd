/** What guests say to each other, and their challenges. */

import assert from "node:assert/strict";
import { skipTime } from "../support/clock.ts";
import { scratch } from "../support/program.ts";
import { startDuel, startServer, TestGuest } from "../support/ssh.ts";
import { KEYS, windowTest } from "../support/window.ts";

const CTRL_T = "\x14";
const paste = (text) => `\x1b[200~${text}\x1b[201~`;

async function connect(server, ...names) {
  const guests = [];
  for (const name of names) {
    guests.push(await TestGuest.connect(server.port, name));
    await guests.at(-1).see("OPEN A TABLE");
  }
  return guests;
}

windowTest("a line in the lobby stays text, and is limited in length and rate", async () => {
  using folder = scratch();
  await using server = await startServer(folder);
  const [ann, bob] = await connect(server, "ANN", "BOB");
  ann.type("t", paste("hi \x1b]0;title\x07\u202e!\nsecond line"), KEYS.enter);
  await bob.see("ANN: hi ?]0;title??!");
  ann.type("t", paste("界".repeat(99)), KEYS.enter);
  await bob.see("ANN: 界");
  assert.equal(server.lobby.talk.lines.at(-1).text, `ANN: ${"界".repeat(30)}`);
  for (const line of ["x3", "x4", "x5"]) ann.type("t", line, KEYS.enter);
  await ann.see("too fast");
  assert.equal(server.lobby.talk.lines.at(-1).text, "ANN: x4");
  skipTime(3000);
  ann.type(KEYS.enter, KEYS.enter);
  await bob.see("ANN: x5");
});

windowTest("a line at a table reaches its members alone, and plays no move", async () => {
  using folder = scratch();
  await using server = await startServer(folder);
  const [ann, bob, cy, dee] = await connect(server, "ANN", "BOB", "CY", "DEE");
  await startDuel("TIC-TAC-TOE", ann, bob, cy);
  await ann.see("Esc menu");
  ann.type(CTRL_T, "5 is mine", KEYS.enter);
  for (const guest of [bob, cy]) await guest.see("ANN: 5 is mine");
  await bob.skipTo("Esc menu");
  assert.doesNotMatch(dee.output, /is mine/);
  assert.equal([...server.lobby.tables][0].round.live.match.state.steps, 0);
});

windowTest("one who plays alone is told of a table and a challenge, and plays on", async () => {
  using folder = scratch();
  await using server = await startServer(folder);
  const [ann, bob] = await connect(server, "ANN", "BOB");
  await bob.pick("PLAY ALONE", "SINGLE PLAY");
  await bob.see("Any key start");
  await ann.pick("OPEN A TABLE", "BATTLESHIPS");
  await bob.see("ANN opens a table of BATTLESHIPS");
  await ann.pick("LEAVE THE TABLE");
  ann.type("c");
  await ann.pick("BOB +arcade", "TIC-TAC-TOE");
  await bob.see("ANN challenges you to TIC-TAC-TOE");
  // No key is needed to get rid of the announcement, and the next one still reaches the game.
  bob.type(KEYS.up);
  await bob.skipTo(/\d +MENU/);
  await bob.pick("MENU");
  bob.type("g");
  await bob.see(/> 3 +TIC-TAC-TOE +ANN vs BOB +challenge/);
  bob.type(KEYS.enter);
  await ann.see("starts when you and BOB are ready");
});

windowTest("a challenge keeps its seat until it is declined or the rival goes", async () => {
  using folder = scratch();
  await using server = await startServer(folder);
  const [ann, bob, cy] = await connect(server, "ANN", "BOB", "CY");
  ann.type("c");
  await ann.pick("BOB", "SNAKE");
  await cy.see(/ANN vs BOB +full/);
  await bob.see(/ANN vs BOB +challenge/);
  bob.type("d");
  await ann.see(/open[^]*BOB declines/);
  cy.type("c");
  await cy.pick("BOB", "SNAKE");
  await cy.see("challenged");
  bob.drop();
  await cy.see(/open[^]*BOB has gone/);
});
