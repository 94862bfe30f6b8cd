import { type Cell, DIRECTIONS, mark, nextCell, type SnakeView } from "botcade/snake";

/** A larger territory is shown by its border, since all of it would soon fill a replay. */
const MOST_FILLED = 150;
/** With no rival this near, a territory stays on show for `STEPS`, which keeps recording cheap. */
const NEAR = 8;
const STEPS = 4;
const [FREE, BLOCKED, THEIRS, MINE] = [0, 1, 2, 3];
const knownExits = new Map<string, Int32Array>();

/** Each cell is the number y * width + x. `border` has those of `cells` that touch a rival's. */
interface Territory {
  cells: Int32Array;
  border: Set<number>;
}

/** Shows whoever watches the cells that this snake reaches before any rival. */
export function showTerritory(view: SnakeView): void {
  const { step, me: { head: { x, y } }, rivals } = view;
  const isNear = rivals.some(({ head }) => Math.abs(head.x - x) + Math.abs(head.y - y) <= NEAR);
  if (rivals.length === 0 || (!isNear && step % STEPS !== 0)) return;
  mark(() => {
    const { cells, border } = territoryOf(view);
    const cellOf = (cell: number): Cell => ({
      x: cell % view.width,
      y: Math.floor(cell / view.width),
    });
    return cells.length > MOST_FILLED
      ? Array.from(border, cellOf).filter(isDash)
      : Array.from(cells, cellOf);
  }, { steps: STEPS });
}

/** A solid line would look like a snake. This breaks a line of any slope. */
function isDash({ x, y }: Cell): boolean {
  return (x + 2 * y) % 4 < 2;
}

/** All heads spread at once. A tie goes to the rival. */
function territoryOf(view: SnakeView): Territory {
  const { width, height, walls, me, rivals } = view;
  const numberOf = ({ x, y }: Cell): number => y * width + x;
  const exits = exitsOf(view);
  const owners = new Uint8Array(width * height);
  for (const cells of [walls, me.body, ...rivals.map(({ body }) => body)]) {
    for (const cell of cells) owners[numberOf(cell)] = BLOCKED;
  }
  const [queue, cells] = [new Int32Array(owners.length), new Int32Array(owners.length)];
  const border = new Set<number>();
  let [queued, count] = [0, 0];
  for (const snake of [...rivals, me]) {
    owners[queue[queued++] = numberOf(snake.head)] = snake === me ? MINE : THEIRS;
  }
  for (let taken = 0; taken < queued; taken++) {
    const from = queue[taken];
    const owner = owners[from];
    for (let side = 0; side < 4; side++) {
      const to = exits[4 * from + side];
      if (owners[to] === FREE) {
        owners[queue[queued++] = to] = owner;
        if (owner === MINE) cells[count++] = to;
      } else if (owner === MINE && owners[to] === THEIRS) border.add(from);
    }
  }
  return { cells: cells.subarray(0, count), border };
}

/** Where a step leads, at 4 x cell + its index in `DIRECTIONS`. One off the board goes nowhere. */
function exitsOf(view: SnakeView): Int32Array {
  const { width, height, wraps } = view;
  const key = `${width} ${height} ${wraps}`;
  const exits = knownExits.get(key) ?? new Int32Array(4 * width * height).map((_, index) => {
    const cell = index >> 2;
    const from = { x: cell % width, y: Math.floor(cell / width) };
    const { x, y } = nextCell(from, DIRECTIONS[index % 4], view);
    return x < 0 || y < 0 || x >= width || y >= height ? cell : y * width + x;
  });
  knownExits.set(key, exits);
  return exits;
}
