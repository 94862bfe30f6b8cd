/** Saves a game and enters a score, again and again, and prints the count of each that is done. */

import { gameById } from "../../src/games/all.ts";
import { addScore } from "../../src/store/rankings.ts";
import { SaveSlot } from "../../src/store/saves.ts";
import { savedSnake, scoreOf } from "../support/saved.ts";

const snake = gameById("snake");

const [dataFolder, name] = Deno.args;
const slot = new SaveSlot(dataFolder, snake, null);
const saved = savedSnake();
for (let count = 1;; count++) {
  const state = { ...saved.state as object, step: count };
  await slot.write({ ...saved, seats: [{ kind: "person", name }], state });
  console.log(`save ${count}`);
  await addScore(dataFolder, snake, scoreOf(name, count));
  console.log(`score ${count}`);
}
