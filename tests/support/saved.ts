import type { SavedGame } from "../../src/formats/save.ts";
import { snake } from "../../src/games/snake/mod.ts";

/** ANN's game of Snake after `steps` steps straight on. */
export function savedSnake(steps = 0): SavedGame {
  const { rules } = snake;
  const settings = snake.options.initial;
  const state = rules.start(rules.parseOptions(settings), 0, ["person"]);
  for (let step = 0; step < steps; step++) rules.step(state, [null]);
  const seats = [{ kind: "person", name: "ANN" } as const];
  return { game: snake, settings, seats, state: rules.save(state) };
}

export function scoreOf(name: string, score: number, table = "40x40, speed 3") {
  return { table, name, score, date: "2026-03-14T12:00:00.000Z" };
}
