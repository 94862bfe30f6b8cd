/**
 * The game that a seed plays is a promise. Each line of fixtures/games is a game that the sample
 * bot played in the first release: its result, and fingerprints of its actions and of its states.
 */

import assert from "node:assert/strict";
import { join } from "node:path";
import { fingerprint } from "../src/engine/json_data.ts";
import { startMatch } from "../src/engine/start_match.ts";
import { takeCheckpoints } from "../src/engine/verify.ts";
import { GAMES } from "../src/games/all.ts";
import { seededRandom } from "../src/engine/bot_runner.ts";
import { LocalPlayer } from "../src/engine/local_player.ts";
import { ROOT } from "./support/program.ts";

// The sample bots log, and each test file has a console of its own.
console.log = () => {};

for (const game of GAMES) {
  Deno.test(`the frozen games of ${game.id} come out the same`, async () => {
    const { default: bot } = await import(`./fixtures/bots/${game.id}.ts`);
    const hooks = { before: () => Math.random = seededRandom, after: () => null };
    const local = { load: () => Promise.resolve(bot), params: {}, moveMs: 1000, hooks };
    const source = {
      createPlayer: (context) =>
        new LocalPlayer({ ...local, view: () => context.state.view(context.seat) }, context),
    };
    const text = Deno.readTextFileSync(join(ROOT, "tests/fixtures/games", `${game.id}.jsonl`));
    const games = text.trim().split("\n").map((line) => JSON.parse(line));
    assert.ok(games.length >= 50);
    for (const frozen of games) {
      const { seed, options } = frozen;
      const seats = Array(frozen.seats).fill({ kind: "bot", name: "sample" });
      const settings = { ...game.options.initial, ...options };
      const { match, recording } = startMatch(
        { game, settings, seats },
        seed,
        seats.map(() => source),
      );
      const { steps, scores, winner, end } = await match.run();
      assert.deepEqual({
        ...frozen,
        result: { steps, scores, winner, end },
        actions: fingerprint(recording().tracks.map((track) => track.pack())),
        states: fingerprint(takeCheckpoints(recording())),
      }, frozen);
    }
  });
}
