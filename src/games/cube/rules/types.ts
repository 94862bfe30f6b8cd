export type Wall = "left" | "right" | "top" | "bottom";

/** A tile's place. Rows run down and columns run right as on the screen, from 0 to 3. */
export interface Press {
  readonly wall: Wall;
  readonly row: number;
  readonly column: number;
}

export interface Tile {
  readonly on: boolean;
  /** The game toggled it, and it ignores presses until its pair matches. */
  readonly locked: boolean;
  /** Until its pair costs a hit point; null while the pair matches. */
  readonly msLeft: number | null;
  /** What `msLeft` began at. */
  readonly msAllowed: number | null;
}

export interface CubeView {
  readonly step: number;
  /** Game time, which stands still in a pause. */
  readonly elapsedMs: number;
  readonly hitPoints: number;
  readonly score: number;
  /** How many of the game's toggles have been answered. */
  readonly matches: number;
  readonly wrongPresses: number;
  /** From a toggle to its answer; null before the first match. */
  readonly meanReactionMs: number | null;
  /** `walls[wall][row][column]`. */
  readonly walls: Readonly<Record<Wall, readonly (readonly Tile[])[]>>;
}

/** The game `toggled` a tile; a press `matched` a pair or `slipped`; a pair's time ran out. */
export type CubeEvent =
  | { type: "toggled" | "slipped" | "missed"; tile: Press }
  | { type: "matched"; tile: Press; points: number };
