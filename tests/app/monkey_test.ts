import assert from "node:assert/strict";
import { GAMES } from "../../src/games/all.ts";
import { monkey } from "./monkey.ts";

for (const [seed, game] of GAMES.entries()) {
  Deno.test(`random keys, clicks and resizes never crash or trap ${game.id}`, async () => {
    const titles = await monkey(game, seed, 200);
    assert.ok(titles.size > 1, [...titles].join());
  });
}
