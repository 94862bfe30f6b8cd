import assert from "node:assert/strict";
import { Random } from "../../../src/core/random.ts";
import { battleships } from "../../support/games.ts";
import { play, rules, started } from "./positions.ts";

const GAMES = 12;

function meanShots(bot, fleet) {
  let shots = 0;
  for (let seed = 0; seed < GAMES; seed++) {
    const state = started({ fleet }, seed, ["bot"]);
    const memory = bot.start?.(rules.view(state, 0));
    while (rules.toAct(state, 0)) {
      assert.equal(play(state, 0, bot.move(rules.view(state, 0), memory)), null);
    }
    shots += state.step;
  }
  return shots / GAMES;
}

Deno.test("each opponent sinks either fleet in fewer shots than the one below", async () => {
  const names = ["random", ...Object.values(battleships.bots.opponents)];
  const bots = await Promise.all(
    names.map((name) => import(`../../../bots/battleships/${name}.ts`)),
  );
  const [original, random] = [Math.random, Random.fromSeed(1)];
  Math.random = () => random.fraction();
  try {
    for (const fleet of ["free", "classic"]) {
      const shots = bots.map((bot) => meanShots(bot.default, fleet));
      assert.deepEqual(shots, shots.toSorted((a, b) => b - a));
    }
  } finally {
    Math.random = original;
  }
});
