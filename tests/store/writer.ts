/** Saves a game and enters a score, again and again, and prints the count of each that is done. */

import { gameById } from "../../src/games/mod.ts";
import { writeOut } from "../../src/platform/process.ts";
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
  writeOut(`save ${count}\n`);
  await addScore(dataFolder, snake, scoreOf(name, count));
  writeOut(`score ${count}\n`);
}
