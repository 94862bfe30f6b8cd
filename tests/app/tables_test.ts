import assert from "node:assert/strict";
import { GUEST_LIMITS } from "../../src/app/shell/guest.ts";
import { tableSizes } from "../../src/app/tables/table.ts";
import { gameById, GAMES } from "../../src/games/all.ts";
import { guestFolder } from "../../src/store/guests.ts";
import { readRecords } from "../../src/store/records.ts";
import { listSaves } from "../../src/store/saves.ts";
import { skipTime } from "../support/clock.ts";
import { scratch, until } from "../support/program.ts";
import { startDuel, startServer, TestGuest } from "../support/ssh.ts";
import { KEYS, windowTest } from "../support/window.ts";

const tictactoe = gameById("tictactoe");
const connect = (server, ...names) =>
  Promise.all(names.map((name) => TestGuest.connect(server.port, name)));
const onlyTable = (server) => [...server.lobby.tables][0];
const stepsAt = (server) => onlyTable(server).round.live.match.state.steps;

/** Marks `cells` in turn, at the terminal of whoever is to move. */
async function mark(server, players, cells) {
  for (const cell of cells) {
    await until(() => onlyTable(server).round, () => "a game");
    const { state } = onlyTable(server).round.live.match;
    const [before, player] = [state.steps, players[state.toAct[0]]];
    await player.see("Esc menu");
    player.type(cell);
    await until(() => state.steps > before, () => `cell ${cell}`);
  }
}

windowTest(
  "every game for two starts at a table, and one on a clock ends and goes again",
  async () => {
    for (const game of GAMES.filter((game) => tableSizes(game).includes(2))) {
      using folder = scratch();
      await using server = await startServer(folder);
      const guests = await connect(server, "ANN", "BOB", "CY");
      await startDuel(game.ui.title, ...guests);
      for (const guest of guests) await guest.see(/1 watching.*Esc menu|GAME OVER/);
      if (!game.realTime) continue;
      await guests[2].skipTo(/1 +TABLE/);
      await guests[0].skipTo(/> 1 +REMATCH/);
      guests[0].type(KEYS.enter);
      await guests[1].see(/> 1 +REMATCH[^]*Ready for a rematch: ANN/);
      guests[1].type(KEYS.enter);
      await until(() => onlyTable(server).round, () => "the rematch");
      await guests[2].see(/\d : \d series/);
      assert.deepEqual(server.logged.filter((line) => !line.includes("has come in")), []);
    }
  },
);

windowTest(
  "a game of turns that loses a player is saved for both, and either resumes it",
  async () => {
    using folder = scratch();
    await using server = await startServer(folder);
    const savesOf = (name) => listSaves(guestFolder(folder.data, name), tictactoe);
    const [ann, bob] = await connect(server, "ANN", "BOB");
    await startDuel("TIC-TAC-TOE", ann, bob);
    await mark(server, [ann, bob], "14");
    bob.drop();
    await ann.see("BOB has dropped out");
    skipTime(GUEST_LIMITS.seatWaitMs);
    await ann.see(/open[^]*BOB has left. The game is saved/);
    await ann.pick("LEAVE THE TABLE");
    await ann.see(/ANN vs BOB +saved/);
    const [again, cy] = await connect(server, "bob", "CY");
    await again.pick("TIC-TAC-TOE .*saved", "READY");
    await cy.see(/ANN vs BOB +full/);
    await ann.pick("TIC-TAC-TOE .*your seat", "READY");
    await mark(server, [ann, again], "25");
    await until(() => savesOf("BOB")[0].saved.restored.steps === 4, () => "the save");
    assert.deepEqual([savesOf("ANN").length, savesOf("BOB").length], [1, 1]);
    await mark(server, [ann, again], "3");
    await cy.see(/(ANN beats BOB|BOB beats ANN) at TIC-TAC-TOE/);
    await ann.skipTo("REMATCH");
    for (const name of ["ANN", "BOB"]) {
      const [{ player, opponent, wins, losses }] =
        readRecords(guestFolder(folder.data, name)).rivalries;
      assert.deepEqual([player, opponent, wins + losses, savesOf(name)], ["ANN", "BOB", 1, []]);
    }
    assert.deepEqual(readRecords(folder.data).rivalries, []);
  },
);

windowTest(
  "a game on a clock stands still for a dropped player, until the other plays on",
  async () => {
    using folder = scratch();
    await using server = await startServer(folder);
    const [ann, bob] = await connect(server, "ANN", "BOB");
    await startDuel("SNAKE", ann, bob);
    await bob.see("Esc menu");
    bob.drop();
    await ann.see(/BOB has dropped out. The seat waits 60 s/);
    const steps = stepsAt(server);
    await ann.skipTo("waits 59 s");
    const [again] = await connect(server, "BOB");
    await again.see(/READY +\d/);
    assert.equal(stepsAt(server), steps);
    again.drop();
    await ann.see("Enter play on");
    ann.type(KEYS.enter);
    await ann.skipTo(/YOU WIN[^]*BOB has left[^]*LEAVE/);
    await ann.pick("LEAVE");
    await ann.see("No table is open");
  },
);

windowTest("bots fill a party within the server's limit, and give way to people", async () => {
  using folder = scratch();
  await using server = await startServer(folder, { limits: { bots: 1 } });
  const [ann, bob] = await connect(server, "ANN", "BOB");
  await ann.pick("OPEN A TABLE", "SNAKE +2", "SEATS", "ADD BOTS", "EASY", "READY");
  await ann.see("this server runs up to 1 bots at once, and 0 are playing");
  await bob.pick("SNAKE");
  await bob.see("SEAT 2: YOU");
  ann.type("+");
  await bob.see("SPEED 4");
  bob.type("+");
  for (const guest of [ann, bob]) await guest.pick("READY");
  await bob.see("Esc menu");
  const { seats, match } = onlyTable(server).round.live;
  assert.deepEqual(seats.map(({ kind, isRemote }) => [kind, isRemote]), [["person", false], [
    "person",
    true,
  ], ["bot", undefined]]);
  assert.equal(match.state.settings.speed, "4");
  for (const guest of [ann, bob]) guest.type("\x03");
  await until(() => server.lobby.tables.size === 0, () => "the table to close");
  const [cy] = await connect(server, "CY");
  await cy.pick("OPEN A TABLE", "TIC-TAC-TOE", "ADD A BOT", "EASY", "READY");
  await cy.see("Esc menu");
});

windowTest("a fault of ours costs one guest their visit, or one table its game", async () => {
  using folder = scratch();
  await using server = await startServer(folder);
  const [ann, bob, cy] = await connect(server, "ANN", "BOB", "CY");
  await startDuel("TIC-TAC-TOE", ann, bob, cy);
  await cy.see("Esc menu");
  onlyTable(server).watchers[0].arcade.stage.fail(new TypeError("in a screen"));
  await cy.see("Botcade has failed; your saves are kept");
  await mark(server, [ann, bob], "1");
  onlyTable(server).round.live.match.observe({ onStep: () => assert.fail("in a step") });
  await mark(server, [ann, bob], "2");
  for (const guest of [ann, bob]) await guest.see("the game is broken off");
  assert.match(server.logged.join(), /TypeError: in a screen.*in a step/);
});
