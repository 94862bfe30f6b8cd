/** `up` is y - 1, and `right` is x + 1. */
export type Direction = "up" | "down" | "left" | "right";

/** `dash` goes three cells straight on and costs 2 of length. Outside a brawl it is illegal. */
export type Move = Direction | "dash";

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

/** A head that enters either cell comes out beyond the other, heading the same way. */
export type Portal = readonly [Cell, Cell];

/** How far the walls of a brawl have closed in. */
export interface Brawl {
  /** This many cells along each edge are wall, or become wall as soon as a snake has left them. */
  margin: number;
  /** Once `step` has reached this, the margin is one cell wider. */
  closesAt: number;
}

/** What the twists put on the board. Each field is there only in a game with that twist. */
export interface TwistFields {
  /** A golden apple adds 3 to the length. It is gone once `step` has reached `until`. */
  golden?: { cell: Cell; until: number } | null;
  /** Each takes 2 from the length of the snake that eats it. */
  poison?: Cell[];
  /** The cells under snakes on which a wall may grow once they are left. */
  sprouts?: Cell[];
  /** The exit is one of `walls` until a snake has `score`. From then on it is the only apple. */
  exit?: { cell: Cell; score: number; isOpen: boolean };
  /** How many times its first speed the game has reached. */
  pace?: number;
  brawl?: Brawl;
}

/** What the helpers work on: a view, or a board that moves have been tried on. */
export interface Position extends TwistFields {
  width: number;
  height: number;
  /** Steps played so far. */
  step: number;
  apples: Cell[];
  me: Snake;
  /** The others on the board, in seat order. Empty in a game played alone. */
  rivals: Snake[];
  /** A level's walls, row by row. The list is frozen, and only a twist replaces it. */
  walls?: readonly Cell[];
  /** The portals, which are neither floor nor walls. The list is frozen. Default: none. */
  portals?: readonly Portal[];
  /** Whether the rules steer a rival. While it is on the board, it is the last of `rivals`. */
  hasRival?: boolean;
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
  | { type: "golden" | "poisoned" | "cleared"; seat: number; cell: Cell }
  | { type: "dashed"; seat: number; cell: Cell }
  /** The exit has opened, a wall has grown, or the rules' rival has eaten or left the board. */
  | { type: "opened" | "grown" | "stolen" | "cornered"; cell: Cell }
  /** A brawl's walls have closed in over the ring whose top left corner is `cell`. */
  | { type: "closed"; cell: Cell }
  | { type: "died"; seat: number; cause: Cause; cell: Cell; body: Cell[] };
