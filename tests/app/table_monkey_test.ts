import assert from "node:assert/strict";
import { BotQuota } from "../../src/app/play/bot_quota.ts";
import { GUEST_LIMITS } from "../../src/app/shell/guest.ts";
import { Lobby } from "../../src/app/tables/lobby.ts";
import { showLobby } from "../../src/app/tables/lobby_screen.ts";
import { Random } from "../../src/core/random.ts";
import { TestArcade } from "../support/arcade.ts";
import { skipTime } from "../support/clock.ts";
import { scratch, until } from "../support/program.ts";
import { LOOKS } from "../support/screens.ts";
import { act } from "./monkey.ts";

const NAMES = ["ANN", "BOB", "界界界界界界界界"];
const [SEED, EVENTS] = Deno.args.length > 0 ? Deno.args.map(Number) : [1, 400];

Deno.test("visitors who press anything and drop at any time break nothing, and leave no table", async () => {
  using folder = scratch();
  const [random, faults] = [Random.fromSeed(SEED), []];
  const launch = { dataFolder: folder.data, moveMs: 1000, quota: new BotQuota(0) };
  const lobby = new Lobby(launch, (error) => faults.push(error));
  const arrive = (name) =>
    TestArcade.open(`${folder.data}/${NAMES.indexOf(name)}`, async (arcade) => {
      const visitor = { name, arcade };
      await lobby.enter(visitor);
      await showLobby(visitor, lobby).finally(() => lobby.leave(visitor));
    }, random.pick(Object.values(LOOKS)));
  const cabinets = await Promise.all(NAMES.map(arrive));
  const rounds = new Set();
  for (let event = 0; event < EVENTS; event++) {
    const index = random.below(NAMES.length);
    await cabinets[index].settle();
    if (cabinets[index].ended) cabinets[index] = await arrive(NAMES[index]);
    const cabinet = cabinets[index];
    assert.doesNotMatch(cabinet.text, /undefined|NaN|\[object/);
    const roll = random.below(100);
    if (roll < 2) cabinet.arcade.stage.close("dropped");
    else if (roll < 4) skipTime(GUEST_LIMITS.seatWaitMs);
    else if (roll < 50) await cabinet.press("enter");
    else await act(cabinet, cabinet.frame.hotspots, random);
    for (const { round } of lobby.tables) if (round !== null) rounds.add(round);
  }
  for (const cabinet of cabinets) await cabinet[Symbol.asyncDispose]();
  skipTime(GUEST_LIMITS.seatWaitMs);
  await until(() => lobby.tables.size === 0, () => "the tables to close");
  assert.deepEqual([faults, lobby.visitors, lobby.viewers.size], [[], [], 0]);
  assert.ok(rounds.size > 0);
});
