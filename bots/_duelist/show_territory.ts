import { type Cell, mark, type SnakeView } from "botcade/snake";

/** A larger territory is shown by its border, since all of it would soon fill a replay. */
const MOST_FILLED = 150;
const [FREE, BLOCKED, THEIRS, MINE] = [0, 1, 2, 3];
const [ACROSS, DOWN] = [[0, 1, 0, -1], [-1, 0, 1, 0]];

/** Each cell is the number y * width + x. `border` has those of `cells` that touch a rival's. */
interface Territory {
  cells: number[];
  border: Set<number>;
}

/** Shows whoever watches the cells that this snake reaches before any rival. */
export function showTerritory(view: SnakeView): void {
  if (view.rivals.length === 0) return;
  mark(() => {
    const { cells, border } = territoryOf(view);
    const cellOf = (cell: number): Cell => ({
      x: cell % view.width,
      y: Math.floor(cell / view.width),
    });
    return cells.length > MOST_FILLED ? [...border].map(cellOf).filter(isDash) : cells.map(cellOf);
  });
}

/** A solid line would look like a snake. This breaks a line of any slope. */
function isDash({ x, y }: Cell): boolean {
  return (x + 2 * y) % 4 < 2;
}

/** All heads spread at once. A tie goes to the rival. */
function territoryOf({ width, height, wraps, walls, me, rivals }: SnakeView): Territory {
  const numberOf = ({ x, y }: Cell): number => y * width + x;
  const owners = new Uint8Array(width * height);
  for (const cells of [walls, me.body, ...rivals.map(({ body }) => body)]) {
    for (const cell of cells) owners[numberOf(cell)] = BLOCKED;
  }
  const queue = [...rivals, me].map(({ head }) => numberOf(head));
  for (const head of queue) owners[head] = head === queue.at(-1) ? MINE : THEIRS;
  const territory: Territory = { cells: [], border: new Set() };
  for (const from of queue) {
    const column = from % width;
    const row = (from - column) / width;
    const isMine = owners[from] === MINE;
    for (let side = 0; side < 4; side++) {
      const x = wraps ? (column + ACROSS[side] + width) % width : column + ACROSS[side];
      const y = wraps ? (row + DOWN[side] + height) % height : row + DOWN[side];
      if (x < 0 || y < 0 || x >= width || y >= height) continue;
      const to = y * width + x;
      if (isMine && owners[to] === THEIRS) territory.border.add(from);
      if (owners[to] !== FREE) continue;
      owners[to] = owners[from];
      queue.push(to);
      if (isMine) territory.cells.push(to);
    }
  }
  return territory;
}
