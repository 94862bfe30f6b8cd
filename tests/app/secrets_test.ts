import assert from "node:assert/strict";
import { resumeSeries } from "../../src/app/play/series.ts";
import { ModuleTransport } from "../../src/bots/module/transport.ts";
import { RemotePlayer } from "../../src/bots/remote_player.ts";
import { QueuedPlayer } from "../../src/engine/player.ts";
import { startMatch } from "../../src/engine/start_match.ts";
import { parseExchange } from "../../src/formats/exchange.ts";
import { connect } from "../../src/net/join/link.ts";
import { findWaitingGame } from "../../src/net/join/waiting_games.ts";
import { TestArcade } from "../support/arcade.ts";
import { scratch, sleep, until } from "../support/program.ts";

const EMPTY = [0, 0, 0, 0, 0];

/** Seat 1 is to fire at a fleet whose unhit ship lies in `row`. */
function gameWithShipIn(row) {
  const fleet = (row) => [[2, 1, 0, 0, 3], EMPTY, EMPTY, EMPTY, EMPTY].with(row, [0, 1, 1, 0, 0]);
  return parseExchange({
    settings: { plan_x: 5, plan_y: 5, ship: 2, block: 4, mode: "multi" },
    game_state: { play: "field_enemy", step: 4, state: "active" },
    field_hero: fleet(row),
    field_enemy: fleet(2),
  });
}

Deno.test("the enemy's unhit ships change nothing that the second window receives", async () => {
  const sentFor = async (row) => {
    using folder = scratch();
    const saved = gameWithShipIn(row);
    const seats = saved.seats.with(1, { kind: "person", name: "BOB", isRemote: true });
    await using host = await TestArcade.open(
      folder.data,
      (arcade) => resumeSeries(arcade, { ...saved, seats }, () => {}),
    );
    assert.match(host.text, /WAITING FOR BOB/);
    let output = "";
    const window = { size: { width: 80, height: 24 }, ascii: false, depth: "true" };
    const link = await connect(
      findWaitingGame(folder.data),
      window,
      ({ text = "" }) => output += text,
    );
    await until(() => output.includes("BOB"), () => "the first frame");
    link.close();
    await link.closed;
    return output;
  };
  assert.equal(await sentFor(2), await sentFor(4));
});

Deno.test("neither those ships nor the seed is in what a bot's process is sent", async () => {
  const sentFor = async (row) => {
    const saved = gameWithShipIn(row);
    const sent = [];
    // It answers `start`, and is left thinking about the move.
    const request = (message) => {
      sent.push(JSON.stringify(message));
      return new Promise((resolve) => message.type === "start" && resolve({ type: "done" }));
    };
    const current = { request, listen() {}, isAlive: true, loadMs: 0 };
    const keeper = { current, start: (_seed, begin) => begin() };
    const module = { game: saved.game, params: {}, keeper };
    const createPlayer = (context) =>
      new RemotePlayer(new ModuleTransport(module, context, { moveMs: 1000 }), context);
    startMatch(saved, 123456789, [new QueuedPlayer(), { createPlayer }]).match.ask();
    await sleep(0);
    return sent;
  };
  const [first, second] = [await sentFor(2), await sentFor(4)];
  assert.deepEqual(first.map((line) => JSON.parse(line).type), ["start", "move"]);
  assert.deepEqual(first, second);
  assert.doesNotMatch(first.join(), /123456789/);
});
