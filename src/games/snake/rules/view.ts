import { type Board, bodyOf, cellAt, placeAt, type SnakeState } from "./board.ts";
import type { Cell, Snake, SnakeView } from "./types.ts";

/** Shows a board to one seat. The same objects are filled in again, so a view allocates nothing. */
export interface Viewer extends SnakeProjection {
  readonly view: SnakeView;
  readonly rival: SnakeProjection | null;
  /** Apples change only in a step in which one is eaten. */
  applesAsOf: number;
}

/** One snake, and the object that shows it. */
interface SnakeProjection {
  readonly board: Board;
  readonly serpent: SnakeState;
  readonly snake: Snake;
  readonly cells: Cell[];
}

/** By stride, one object for each place. */
const cellTables = new Map<number, Cell[]>();
/** The body of each `Snake`, as it was last asked for. */
const bodies = new WeakMap<object, { of: SnakeProjection; cells: Cell[]; asOf: number }>();

export function createViewer(board: Board, seat: number): Viewer {
  const { width, height, step, snakes } = board;
  const { serpent, snake, cells } = portray(board, snakes[seat]);
  const rival = snakes.length > 1 ? portray(board, snakes[1 - seat]) : null;
  const rivals = rival === null ? [] : [rival.snake];
  const view: SnakeView = { width, height, step, apples: [snake.head], me: snake, rivals };
  return { board, serpent, snake, cells, view, rival, applesAsOf: -1 };
}

export function currentView(viewer: Viewer): SnakeView {
  const { board, view } = viewer;
  refresh(viewer);
  view.step = board.step;
  if (viewer.rival !== null) refresh(viewer.rival);
  if (board.lastMeal !== viewer.applesAsOf) listApples(viewer);
  return view;
}

/** As `currentView`, for a bot: whatever it did to the last one is undone. */
export function mendedView(viewer: Viewer): SnakeView {
  const { board, view, rival, serpent } = viewer;
  soundCell(viewer, serpent.head);
  view.width = board.width;
  view.height = board.height;
  view.me = viewer.snake;
  if (rival !== null) {
    soundCell(rival, rival.serpent.head);
    view.rivals = [rival.snake];
  } else if (view.rivals?.length !== 0) view.rivals = [];
  let intact = view.apples?.length === board.apples.length;
  for (let i = 0; intact && i < board.apples.length; i++) {
    intact = view.apples[i] === soundCell(viewer, board.apples[i]);
  }
  if (!intact) listApples(viewer);
  return currentView(viewer);
}

function refresh({ snake, serpent, cells }: SnakeProjection): void {
  snake.head = cells[serpent.head];
  snake.heading = serpent.heading;
  snake.length = serpent.length;
}

function listApples(viewer: Viewer): void {
  const { apples, lastMeal } = viewer.board;
  viewer.view.apples = apples.map((place) => soundCell(viewer, place)) as SnakeView["apples"];
  viewer.applesAsOf = lastMeal;
}

/** The object for `place`, made anew if a bot has written on it. */
function soundCell({ cells, board: { stride } }: SnakeProjection, place: number): Cell {
  const { x, y } = cells[place];
  const isSound = placeAt(stride, x, y) === place && x >= 0 && x < stride;
  return isSound ? cells[place] : cells[place] = cellAt(stride, place);
}

function portray(board: Board, serpent: SnakeState): SnakeProjection {
  const cells = cellTables.get(board.stride) ?? [];
  cellTables.set(board.stride, cells);
  while (cells.length < board.cells.length) cells.push(cellAt(board.stride, cells.length));
  const fields = { head: cells[serpent.head], heading: serpent.heading, length: serpent.length };
  const snake = Object.defineProperty(fields, "body", BODY) as Snake;
  const portrait = { board, serpent, snake, cells };
  bodies.set(snake, { of: portrait, cells: [], asOf: -1 });
  return portrait;
}

/**
 * `body` is a snake's own property, so spreading and JSON both keep it. All snakes share these
 * accessors: a pair each would give each a shape of its own, and slow the reading of every field.
 */
const BODY: PropertyDescriptor = {
  enumerable: true,
  get(this: Snake): Cell[] {
    const body = bodies.get(this);
    if (body === undefined) return Object.getPrototypeOf(this).body;
    const { board, serpent } = body.of;
    if (body.asOf !== board.step) {
      body.asOf = board.step;
      body.cells = bodyOf(board, serpent).map((place) => soundCell(body.of, place));
    }
    return body.cells;
  },
  set(this: Snake, cells: Cell[]): void {
    const body = bodies.get(this);
    if (body === undefined) Object.defineProperty(this, "body", { value: cells, writable: true });
    else Object.assign(body, { cells, asOf: body.of.board.step });
  },
};
