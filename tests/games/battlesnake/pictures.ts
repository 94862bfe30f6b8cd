/** Battlesnake positions as pictures. */

import { gameById } from "../../../src/games/all.ts";

export const game = gameById("battlesnake");

const ARROWS = { "^": [0, 1], "v": [0, -1], "<": [-1, 0], ">": [1, 0] };

export function started(seats: number, settings = {}, seed = 1) {
  return game.start({ ...game.options.initial, ...settings }, seed, Array(seats).fill("bot"));
}

/**
 * A capital is a head, and an arrow is a segment that points to the one before it. `*` is food,
 * `#` a hazard, and `%` both. `health` is by seat. The seats in `fed` have their tail listed twice.
 * No food spawns unless `settings` say so.
 */
export function placed(picture: string, { health = [], fed = [], ...settings } = {}) {
  const rows = picture.trim().split(/\s+/).reverse();
  const cellsOf = (glyphs: string) =>
    rows.flatMap((row, y) =>
      [...row].flatMap((glyph, x) => glyphs.includes(glyph) ? [[x, y]] : [])
    );
  const behind = ([x, y]) =>
    Object.entries(ARROWS).find(([arrow, [right, up]]) => rows[y - up]?.[x - right] === arrow)?.[1];
  const snakes = [..."ABCDEFGH"].flatMap(cellsOf).map((head, seat) => {
    const body = [head];
    for (let step; (step = behind(body.at(-1)));) {
      body.push([body.at(-1)[0] - step[0], body.at(-1)[1] - step[1]]);
    }
    if (fed.includes(seat)) body.push(body.at(-1));
    return { health: health[seat] ?? 50, body, shout: "", death: null };
  });
  const size = `${rows[0].length}x${rows.length}`;
  const quiet = { minimumFood: "0", foodSpawnChance: "0" };
  return game.restore({
    settings: { ...game.options.initial, ...quiet, size, ...settings },
    state: { ...started(1).save(), snakes, food: cellsOf("*%"), hazards: cellsOf("#%") },
  });
}

/** The living and the food, in the same notation. */
export function pictureOf(state) {
  const { width, height, snakes, food } = state.view(0).board;
  const rows = Array.from({ length: height }, () => Array(width).fill("."));
  for (const { x, y } of food) rows[y][x] = "*";
  for (const { id, body } of snakes) {
    for (const [back, { x, y }] of [...body.entries()].reverse()) {
      const leadsOn = ([_, [right, up]]) =>
        (x + right + width) % width === body[back - 1].x &&
        (y + up + height) % height === body[back - 1].y;
      rows[y][x] = back === 0
        ? "ABCDEFGH"[id.at(-1)]
        : Object.entries(ARROWS).find(leadsOn)?.[0] ?? "?";
    }
  }
  return rows.reverse().map((row) => row.join("")).join(" ");
}
