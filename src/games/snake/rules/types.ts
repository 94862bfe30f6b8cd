/** `up` is y - 1, and `right` is x + 1. */
export type Direction = "up" | "down" | "left" | "right";

/** (0, 0) is the top left. A cell never changes, so it may be kept. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

export interface Snake {
  head: Cell;
  heading: Direction;
  /** The tail stays put while `body` is shorter than this. */
  length: number;
  /** The cells that it covers, head first. Built when first read, in time that grows with it. */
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
  /** Empty in a game played alone. */
  rivals: Snake[];
}

/** What a bot is shown before each move. */
export interface SnakeView extends Position {
  apples: [Cell, ...Cell[]];
}
