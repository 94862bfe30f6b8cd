import type { Colour } from "../../../tui/colour.ts";
import { cellsWith } from "../../snake_board/picture.ts";
import {
  EXIT_CHARACTER,
  POISON_CHARACTER,
  portalsIn,
  START_CHARACTER,
  wallsIn,
} from "../rules/drawing.ts";
import type { Cell, Portal } from "../rules/types.ts";

/** A stage as it is written down. */
interface StageDesign {
  name: string;
  /** One line that teaches the stage. */
  hint: string;
  /** The score that opens the exit. */
  apples: number;
  /** The most steps that earn a second and a third star. tests/bench/journey.ts measures them. */
  stars: readonly [two: number, three: number];
  /** Default: 1. */
  speed?: number;
  /** The twists and edges beside those that the drawing shows. */
  has?: readonly ("golden" | "growth" | "speedUp" | "rival" | "wrap")[];
  /** `@` is the start, heading right, `O` the exit, `x` poison, and equal digits are portals. */
  drawing: string;
}

/** A group of stages with colours of its own. */
export interface Region {
  name: string;
  floor: Colour;
  wall: Colour;
  stages: readonly StageDesign[];
}

export interface Stage extends StageDesign {
  /** Counted from 1. */
  number: number;
  region: Region;
  width: number;
  height: number;
  /** The rows of `WALL_CHARACTER` and `FLOOR_CHARACTER`. */
  walls: string[];
  start: Cell;
  exit: Cell;
  portals: Portal[];
  poison: Cell[];
}

export function readStage(design: StageDesign, region: Region, number: number): Stage {
  const rows = design.drawing.trim().split(/\s+/).map((row) => [...row]);
  return {
    ...design,
    number,
    region,
    width: rows[0].length,
    height: rows.length,
    walls: wallsIn(rows),
    start: cellsWith(rows, START_CHARACTER)[0],
    exit: cellsWith(rows, EXIT_CHARACTER)[0],
    portals: portalsIn(rows),
    poison: cellsWith(rows, POISON_CHARACTER),
  };
}
