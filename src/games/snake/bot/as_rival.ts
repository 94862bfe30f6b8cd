import { copyTwistFields } from "../rules/board.ts";
import type { Position, SnakeView } from "../rules/types.ts";

/**
 * `position` as the rival at `index` sees it: that snake is `me`, and yours is its first rival. The
 * two share their snakes, so this one is good until `position` moves on.
 */
export function asRival(position: SnakeView, index?: number): SnakeView;
export function asRival(position: Position, index?: number): Position;
export function asRival(position: Position, index = 0): Position {
  const { me, rivals, walls = [], wraps = false, tail = "leaves" } = position;
  const { width, height, step, stepLimit = null, apples } = position;
  const rival = rivals[index];
  if (rival === undefined) {
    throw new RangeError(`asRival: there is no rivals[${index}]; the list has ${rivals.length}`);
  }
  const others = [me, ...rivals.toSpliced(index, 1)];
  const board = { width, height, step, stepLimit, apples, walls, wraps, tail };
  const portals = position.portals && { portals: position.portals };
  return { ...board, me: rival, rivals: others, ...portals, ...copyTwistFields(position) };
}
