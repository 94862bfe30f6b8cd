import type { BattlesnakeView } from "botcade/battlesnake";
import type { Grid } from "./grid.ts";

/** A shrink starts to count this many turns before it comes, which is as far as a flood looks. */
const WARNING_TURNS = 14;

/** Royale's safe rectangle, and the shrink that comes next. */
export class Royale {
  /** By cell, the steps to the safe rectangle. */
  readonly stepsOut: Uint8Array;
  /** The four sides of the rectangle. The next shrink takes one of them. */
  readonly rim: Int32Array;
  /** How much a cell of `rim` counts as a hazard: a quarter, once the shrink is due. */
  rimRisk = 0;
  /** The rectangle's share of the board. */
  safeShare = 1;

  constructor(private readonly grid: Grid) {
    this.stepsOut = new Uint8Array(grid.area);
    this.rim = new Int32Array(grid.words);
  }

  load({ game, turn }: BattlesnakeView, hazards: Int32Array): void {
    const { grid, stepsOut, rim } = this;
    const safe = [...stepsOut.keys()].filter((cell) => !grid.has(hazards, cell));
    this.safeShare = safe.length / grid.area;
    stepsOut.fill(0);
    rim.fill(0);
    if (safe.length === 0) return;
    const [low, high] = [grid.pointOf(safe[0]), grid.pointOf(safe[safe.length - 1])];
    for (let cell = 0; cell < grid.area; cell++) {
      const { x, y } = grid.pointOf(cell);
      const [across, along] = [Math.max(low.x - x, x - high.x), Math.max(low.y - y, y - high.y)];
      stepsOut[cell] = Math.max(0, across) + Math.max(0, along);
      if (Math.max(across, along) === 0) grid.add(rim, cell);
    }
    const period = game.ruleset.settings.royale.shrinkEveryNTurns;
    const turnsLeft = period < 1 ? Infinity : period - turn % period;
    this.rimRisk = Math.max(0, 1 - (turnsLeft - 1) / WARNING_TURNS) / 4;
  }
}
