import type { BoardSize } from "../rules/cells.ts";
import type { Cell, Direction } from "../rules/types.ts";

/** A person's first move. The rules' own is up, and many starts lie just under the top wall. */
export function towardMiddle({ width, height }: BoardSize, head: Cell): Direction {
  const [x, y] = [(width - 1) / 2 - head.x, (height - 1) / 2 - head.y];
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? "right" : "left";
  return y < 0 ? "down" : "up";
}
