import type { SavedGame } from "../../src/formats/save.ts";
import { gameById } from "../../src/games/all.ts";

/** ANN's game of Snake after `steps` steps straight on. */
export function savedSnake(steps = 0): SavedGame {
  const game = gameById("snake");
  const settings = game.options.initial;
  const state = game.start(settings, 0, ["person"]);
  for (let step = 0; step < steps; step++) state.step([null]);
  return { game, settings, seats: [{ kind: "person", name: "ANN" }], state: state.save() };
}

export function scoreOf(name: string, score: number, table = "40x40, speed 3") {
  return { table, name, score, date: "2026-03-14T12:00:00.000Z" };
}
