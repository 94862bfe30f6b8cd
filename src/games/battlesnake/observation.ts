/** Battlesnake's planes for a learning policy. Row 0 is the top, as on the screen. */

import { bodyShade } from "../snake_board/body_shade.ts";
import type { StateEncoder } from "../spec.ts";
import { isInside } from "./rules/cells.ts";
import { isAlive, MAX_HEALTH, type Position, scoreOf } from "./rules/position.ts";
import type { Cell } from "./rules/types.ts";

const PLANES = {
  head: 0,
  body: 1,
  food: 2,
  hazards: 3,
  rivalHeads: 4,
  rivalBodies: 5,
  health: 6,
  rivalHealth: 7,
};
/** Each hazard of a stack adds this much to its cell. */
const HAZARD_SHADE = 32;

interface State {
  position: Position;
}

export function stateEncoder({ position: { width, height } }: State): StateEncoder<State> {
  const area = width * height;
  const indexOf = (plane: number, { x, y }: Cell): number =>
    plane * area + (height - 1 - y) * width + x;
  return {
    shape: [Object.keys(PLANES).length, height, width],
    score: ({ position }, seat) => scoreOf(position.snakes[seat]),
    write({ position }, seat, bytes, offset): void {
      const { snakes, food, hazards } = position;
      for (let other = 0; other < snakes.length; other++) {
        if (!isAlive(snakes[other])) continue;
        const { body, body: { 0: head, length } } = snakes[other];
        const health = Math.round(255 * snakes[other].health / MAX_HEALTH);
        const plane = other === seat ? PLANES.body : PLANES.rivalBodies;
        for (let left = 1; left <= length; left++) {
          bytes[offset + indexOf(plane, body[length - left])] = bodyShade(left, length);
        }
        if (other === seat) {
          bytes[offset + indexOf(PLANES.head, head)] = 255;
          bytes.fill(health, offset + PLANES.health * area, offset + (PLANES.health + 1) * area);
        } else {
          const losesHeadOn = length < snakes[seat].body.length;
          bytes[offset + indexOf(PLANES.rivalHeads, head)] = losesHeadOn ? 128 : 255;
          bytes[offset + indexOf(PLANES.rivalHealth, head)] = health;
        }
      }
      for (const cell of food) bytes[offset + indexOf(PLANES.food, cell)] = 255;
      for (const cell of hazards) {
        // Another engine may keep hazards off the board.
        if (!isInside(position, cell)) continue;
        const index = offset + indexOf(PLANES.hazards, cell);
        bytes[index] = Math.min(255, bytes[index] + HAZARD_SHADE);
      }
    },
  };
}
