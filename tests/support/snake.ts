import { Random } from "../../src/core/random.ts";
import { snake } from "./games.ts";
import type { Direction } from "../../src/games/snake/rules/types.ts";

export const { rules } = snake;

export function snakeSettings(changes: Record<string, string> = {}) {
  return { ...snake.rules.options.initial, ...changes };
}

/** The text of a level with these rows inside its ring. */
export function levelText(rows: string[], fields = "") {
  const edge = "#".repeat(rows[0].length + 2);
  return `${fields}${["start", edge, ...rows.map((row) => `#${row}#`), edge, "end"].join("\n")}\n`;
}

export interface Placement {
  /** Head first. */
  body: [x: number, y: number][];
  heading: Direction;
  length?: number;
}

/** A saved position with these snakes and apples. */
export function snapshot(
  size: string,
  snakes: Placement[],
  apples: [number, number][],
  changes = {},
) {
  const [width, height] = size.split("x").map(Number);
  const number = ([x, y]: [number, number]) => y * width + x;
  const settings = snakeSettings({
    ...(!("level" in changes) && { size, dualSize: size }),
    ...changes,
  });
  const { level, edges, tail } = rules.options.parse(settings);
  return {
    settings,
    state: {
      width,
      height,
      ...(level !== null && { walls: level.rows }),
      ...(edges === "wrap" && { wraps: true }),
      ...(tail === "solid" && { tail }),
      snakes: snakes.map(({ body, heading, length = Math.max(3, body.length) }) => {
        return { body: body.map(number), heading, length };
      }),
      apples: apples.map(number),
      stallAfter: 0,
      stepLimit: 0,
      step: 100,
      lastMeal: 0,
      outcome: null,
      random: Random.fromSeed(1).save(),
    },
  };
}

export function position(...args: Parameters<typeof snapshot>) {
  const { settings, state } = snapshot(...args);
  return rules.load(state, rules.options.parse(settings));
}

/** The text of a save file for people to play on from. */
export function saveFile(...args: Parameters<typeof snapshot>) {
  return JSON.stringify({
    format: "botcade-save",
    version: 1,
    game: "snake",
    savedAt: "2026-01-02T03:04:05.000Z",
    seats: args[1].map((_, seat) => ({ kind: "person", name: `PLAYER ${seat + 1}` })),
    ...snapshot(...args),
  });
}

/** The first `count` cells of a path that sweeps the rows from the top left, the last one first. */
export function coil(width: number, count: number): [number, number][] {
  return Array.from({ length: count }, (_, cell): [number, number] => {
    const y = Math.floor(cell / width);
    return [y % 2 === 0 ? cell % width : width - 1 - cell % width, y];
  }).reverse();
}
