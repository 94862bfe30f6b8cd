import assert from "node:assert/strict";
import { gameById } from "../../src/games/all.ts";
import { keepPastGame, listPastGames } from "../../src/store/past_games.ts";
import { readReplay } from "../../src/store/replays.ts";
import { scratch } from "../support/program.ts";
import { recordingOf } from "../web/samples.ts";

const game = gameById("tictactoe");

/** A game whose log takes about `kilobytes` on the disk, in letters of three bytes each. */
function gameOfSize(seed, kilobytes) {
  const line = { seat: 0, step: 0, text: "蛇".repeat(170) };
  return { ...recordingOf(game, ["ann", "bob"], seed), log: new Array(2 * kilobytes).fill(line) };
}

const seedsIn = (folder) => listPastGames(folder.data, game).map((path) => readReplay(path).seed);

Deno.test("a guest's oldest games make room for a new one, and one that is too large is refused", async () => {
  using folder = scratch();
  for (const seed of [1, 2, 3, 4]) await keepPastGame(folder.data, gameOfSize(seed, 550), true);
  assert.deepEqual(seedsIn(folder), [4, 3, 2]);
  await assert.rejects(
    keepPastGame(folder.data, gameOfSize(5, 2100), true),
    /larger than the 2 MB that a guest's past games may take/,
  );
  assert.deepEqual(seedsIn(folder), [4, 3, 2]);
});

Deno.test("the host's past games are limited only by their number", async () => {
  using folder = scratch();
  for (const seed of [1, 2]) await keepPastGame(folder.data, gameOfSize(seed, 1500));
  assert.deepEqual(seedsIn(folder), [2, 1]);
});
