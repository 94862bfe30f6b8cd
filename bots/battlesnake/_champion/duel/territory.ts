import type { Snake } from "../position.ts";

/** The cells reached within this many steps are near. */
export const NEAR_STEPS = 4;
/** In place of a step: not within the flood's horizon. */
export const NEVER = 0;

/** What one side reaches before the other. */
export class Territory {
  readonly cells: Int32Array;
  nearCells = 0;
  /** The step at which it first reaches food. */
  foodStep = NEVER;
  /** The step at which it first reaches a cell that a body has left. */
  exitStep = NEVER;
  /** The step at which it has used up its cells, with no new one in reach. */
  lastStep = NEVER;

  constructor(words: number) {
    this.cells = new Int32Array(words);
  }
}

/**
 * Spreads from the champion's head and from its rival's, a step at a time, while the tails
 * recede. A cell goes to the first to arrive. If both arrive together it goes to the longer of the
 * two, or to neither. A side may wait for a cell to come free, but for no more
 * steps than it has cells.
 */
export interface Flood {
  readonly mine: Territory;
  readonly theirs: Territory;
  run(rival: Snake): void;
}
