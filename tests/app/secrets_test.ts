import assert from "node:assert/strict";
import { SecondSeat } from "../../src/app/play/second_seat.ts";
import { BotPlayer } from "../../src/bots/sandbox/bot_player.ts";
import { noTiming } from "../../src/engine/contestant.ts";
import { Match } from "../../src/engine/match.ts";
import { QueuedPlayer } from "../../src/engine/player.ts";
import { restore } from "../../src/engine/rules.ts";
import { parseExchange } from "../../src/formats/exchange.ts";
import { sleep } from "../support/program.ts";

const EMPTY = [0, 0, 0, 0, 0];

/** Seat 1 is to fire at a fleet whose unhit ship lies in `row`. */
function gameWithShipIn(row) {
  const fleet = (row) => [[2, 1, 0, 0, 3], EMPTY, EMPTY, EMPTY, EMPTY].with(row, [0, 1, 1, 0, 0]);
  const saved = parseExchange({
    settings: { plan_x: 5, plan_y: 5, ship: 2, block: 4, mode: "multi" },
    game_state: { play: "field_enemy", step: 4, state: "active" },
    field_hero: fleet(row),
    field_enemy: fleet(2),
  });
  return { saved, rules: saved.game.rules, state: restore(saved.game.rules, saved) };
}

Deno.test("the enemy's unhit ships change nothing that the second window receives", () => {
  const [first, second] = [2, 4].map((row) => {
    const { saved, rules, state } = gameWithShipIn(row);
    const sent = [];
    const doorway = { nextRound: () => 1, show: (message) => sent.push(JSON.stringify(message)) };
    const plan = { ...saved, seats: [saved.seats[0], { ...saved.seats[1], kind: "window" }] };
    const match = new Match(rules, state, [new QueuedPlayer(), new QueuedPlayer()]);
    new SecondSeat(doorway, plan, match, () => null).update(false);
    return sent;
  });
  assert.match(first[0], /"target":\[\["hit"/);
  assert.deepEqual(first, second);
});

Deno.test("neither those ships nor the seed is in what a bot's process is sent", async () => {
  const sentFor = async (row) => {
    const { rules, state } = gameWithShipIn(row);
    const sent = [];
    // It answers `start`, and is left thinking about the move.
    const request = (message) => {
      sent.push(JSON.stringify(message));
      return new Promise((resolve) => message.type === "start" && resolve({ type: "done" }));
    };
    const connection = { loaded: Promise.resolve({ type: "loaded" }), request };
    const bot = new BotPlayer(
      connection,
      { rules, seed: 123456789, log() {}, timing: noTiming() },
      1000,
    );
    new Match(rules, state, [new QueuedPlayer(), bot]).ask();
    await sleep(0);
    return sent;
  };
  const [first, second] = [await sentFor(2), await sentFor(4)];
  assert.deepEqual(first.map((line) => JSON.parse(line).type), ["start", "move"]);
  assert.deepEqual(first, second);
  assert.doesNotMatch(first.join(), /123456789/);
});
