import { type Cell, mark, type SnakeView } from "botcade/snake";

/** A large board would flood a replay, so only the cells nearest to the head are shown. */
const MOST_CELLS = 2000;
const [ACROSS, DOWN] = [[0, 1, 0, -1], [-1, 0, 1, 0]];

/** Shows whoever watches the cells that this snake reaches before any rival. */
export function showTerritory(view: SnakeView): void {
  if (view.rivals.length > 0) mark(() => territoryOf(view));
}

/** All heads spread at once. The rivals go first, so a cell that is reached together is theirs. */
function territoryOf({ width, height, wraps, walls, me, rivals }: SnakeView): Cell[] {
  const isTaken = new Uint8Array(width * height);
  for (const cells of [walls, me.body, ...rivals.map(({ body }) => body)]) {
    for (const { x, y } of cells) isTaken[y * width + x] = 1;
  }
  const queue = [...rivals, me].map((snake) => ({ ...snake.head, isMine: snake === me }));
  const mine: Cell[] = [];
  for (const { isMine, ...from } of queue) {
    for (let side = 0; side < 4; side++) {
      let [x, y] = [from.x + ACROSS[side], from.y + DOWN[side]];
      if (wraps) [x, y] = [(x + width) % width, (y + height) % height];
      if (x < 0 || y < 0 || x >= width || y >= height || isTaken[y * width + x]) continue;
      isTaken[y * width + x] = 1;
      queue.push({ x, y, isMine });
      if (isMine && mine.push({ x, y }) === MOST_CELLS) return mine;
    }
  }
  return mine;
}
