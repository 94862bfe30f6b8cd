/** What bots see. The field names are those of Battlesnake's API, version 1. */

/** `up` is y + 1, and `right` is x + 1. */
export type Direction = "up" | "down" | "left" | "right";

/** A shout is shown to everyone in the next view. It is cut to 256 characters. */
export type Action = Direction | { move: Direction; shout?: string };

/** (0, 0) is the bottom left. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

export interface Snake {
  id: string;
  name: string;
  /** Its health, from 0 to 100. */
  health: number;
  /** Its cells, head first. While the tail stands still, its cell is listed more than once. */
  body: Cell[];
  head: Cell;
  length: number;
  /** How long its last answer took, in milliseconds. */
  latency: string;
  shout: string;
  squad: string;
  customizations: { color: string; head: string; tail: string };
}

export interface Board {
  width: number;
  height: number;
  food: Cell[];
  /** The hazards. A cell that is listed twice does its damage twice. */
  hazards: Cell[];
  /** The living snakes. */
  snakes: Snake[];
}

export interface Ruleset {
  /** One of the six names. Any other plays as `standard`. */
  name: string;
  version: string;
  settings: {
    foodSpawnChance: number;
    minimumFood: number;
    hazardDamagePerTurn: number;
    hazardMap: string;
    hazardMapAuthor: string;
    royale: { shrinkEveryNTurns: number };
    squad: {
      allowBodyCollisions: boolean;
      sharedElimination: boolean;
      sharedHealth: boolean;
      sharedLength: boolean;
    };
  };
}

/** What a bot is shown before each move: the body of the official `/move` request. */
export interface BattlesnakeView {
  /** `map` is `snail_mode` in Snail Mode. */
  game: { id: string; ruleset: Ruleset; map: string; timeout: number; source: string };
  turn: number;
  board: Board;
  you: Snake;
  /** Only under `bot serve`: how many milliseconds are left for this move. */
  timeLeftMs?: number;
}

export type Cause =
  | "hazard"
  | "out-of-health"
  | "wall-collision"
  | "snake-self-collision"
  | "snake-collision"
  | "head-collision";

/** `by` is the id of the snake that it ran into, or `""` for nobody. */
export interface Elimination {
  id: string;
  cause: Cause;
  by: string;
}

/**
 * In `died`, `body` is as of the fatal move. With `fault`, the snake's player broke down. Only
 * another engine's game has `unknown`.
 */
export type BattlesnakeEvent =
  | { type: "ate"; seat: number; cell: Cell }
  | {
    type: "died";
    seat: number;
    cause: Cause | "fault" | "unknown";
    by: number | null;
    body: Cell[];
  }
  | { type: "shrank"; cells: Cell[] };
