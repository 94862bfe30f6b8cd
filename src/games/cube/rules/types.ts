export type Wall = "left" | "right" | "top" | "bottom";

/** A tile's place. Rows run down and columns run right as on the screen, from 0 to 3. */
export interface Press {
  readonly wall: Wall;
  readonly row: number;
  readonly column: number;
}

export interface Tile {
  readonly on: boolean;
  /** Whether the game toggled this tile. If so, it ignores presses until its pair matches. */
  readonly locked: boolean;
  /** The time until the tile's pair costs a hit point, or null while the pair matches. */
  readonly msLeft: number | null;
  /** The value that `msLeft` started from. */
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
  /** The mean time from a toggle to its answer, or null before the first match. */
  readonly meanReactionMs: number | null;
  /** Every tile, as `walls[wall][row][column]`. */
  readonly walls: Readonly<Record<Wall, readonly (readonly Tile[])[]>>;
}

/** The game `toggled` a tile; a press `matched` a pair or `slipped`; a pair's time ran out. */
export type CubeEvent =
  | { type: "toggled" | "slipped" | "missed"; tile: Press }
  | { type: "matched"; tile: Press; points: number };
