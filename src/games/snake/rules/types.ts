/** `up` is y - 1, and `right` is x + 1. */
export type Direction = "up" | "down" | "left" | "right";

/** (0, 0) is the top left. A cell never changes, so it may be kept. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

/** With `solid`, a head that enters the cell which a tail is leaving dies. */
export type TailRule = "leaves" | "solid";

export interface Snake {
  head: Cell;
  heading: Direction;
  /** The tail stays put while `body` is shorter than this. */
  length: number;
  /** The cells that it covers, head first. In the sandbox it is built when first read. */
  body: Cell[];
}

/** What the helpers work on: a view, or a board that moves have been tried on. */
export interface Position {
  width: number;
  height: number;
  /** Steps played so far. */
  step: number;
  apples: Cell[];
  me: Snake;
  /** The others on the board, in seat order. Empty in a game played alone. */
  rivals: Snake[];
  /** A level's walls, row by row. The list is frozen, and the same all game. Default: none. */
  walls?: readonly Cell[];
  /** Whether a head that leaves by one edge comes in by the opposite one. Default: false. */
  wraps?: boolean;
  /** Default: `leaves`. */
  tail?: TailRule;
  /** The `step` at which the longest snake wins. Null with no limit, as while a person plays. */
  stepLimit?: number | null;
}

/** What a bot is shown before each move. */
export interface SnakeView extends Position {
  apples: [Cell, ...Cell[]];
  walls: readonly Cell[];
  wraps: boolean;
  tail: TailRule;
  stepLimit: number | null;
}

/** What a snake died on. With `fault`, its player broke down in a party. */
export type Cause = "wall" | "body" | "rival" | "fault";

/** In `died`, `cell` is where the head was bound, and `body` the snake before the fatal step. */
export type SnakeEvent =
  | { type: "ate"; seat: number; cell: Cell }
  | { type: "died"; seat: number; cause: Cause; cell: Cell; body: Cell[] };
