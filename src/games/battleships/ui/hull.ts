/** Works out the outline of a ship of any shape, at any size. */

import type { Cell, Ship } from "../rules/types.ts";

const HEADINGS = { right: [0, 1], up: [-1, 0], left: [0, -1], down: [1, 0] } as const;
type Heading = keyof typeof HEADINGS;

/** One cell of a ship. */
export interface Section {
  cell: Cell;
  /** Whether the ship also covers the cell at this offset from `cell`. */
  joins(down: number, right: number): boolean;
  /** The way that the section points if it is the bow, and otherwise null. */
  bow: Heading | null;
}

/** Splits a ship into sections. Its bow is the first end that points a way in `HEADINGS`. */
export function sectionsOf(ship: Ship): Section[] {
  const places = new Set(ship.map(({ row, column }) => `${row} ${column}`));
  const sections = ship.map((cell): Section => ({
    cell,
    joins: (down, right) => places.has(`${cell.row + down} ${cell.column + right}`),
    bow: null,
  }));
  for (const heading of Object.keys(HEADINGS) as Heading[]) {
    const [down, right] = HEADINGS[heading];
    const ends = sections.filter(({ joins }) =>
      !joins(down, right) && !joins(right, down) && !joins(-right, -down)
    );
    if (ends.length === 0) continue;
    // Choose the foremost cell by a rule that does not depend on the order of the cells.
    ends.sort(({ cell: a }, { cell: b }) =>
      down * (b.row - a.row) + right * (b.column - a.column) || a.row - b.row || a.column - b.column
    );
    ends[0].bow = heading;
    break;
  }
  return sections;
}

/** Returns how far inside the outline a pixel of a cell of `size` is. Outside it is negative. */
export function depthAt({ joins, bow }: Section, x: number, y: number, size: number): number {
  const [across, down] = [x + 0.5 - size / 2, y + 0.5 - size / 2];
  // A large cell leaves a pixel of water beside the ship.
  const halfBeam = size <= 4 ? size / 2 : size / 2 - 1;
  const [sideX, sideY] = [Math.sign(across), Math.sign(down)];
  const [fromSide, fromTop] = [halfBeam - Math.abs(across), halfBeam - Math.abs(down)];
  const [joinsX, joinsY] = [joins(0, sideX), joins(sideY, 0)];
  let depth: number;
  if (joinsX && joinsY) depth = joins(sideY, sideX) ? size : Math.max(fromSide, fromTop);
  else if (joinsX || joinsY) depth = joinsX ? fromTop : fromSide;
  else depth = Math.min(fromSide, fromTop, fromSide + fromTop - 0.9);
  if (bow === null) return depth;
  const [toRow, toColumn] = HEADINGS[bow];
  const ahead = (toRow * down + toColumn * across) / size + 0.5;
  const aside = Math.abs(toRow * across + toColumn * down);
  // A boat of one cell needs a fuller bow to have any deck.
  const fullness = joins(-toRow, -toColumn) ? 2 : 3;
  const tapered = halfBeam * (1 - (ahead - 0.4 / size) ** fullness) - aside;
  return ahead > 0.5 ? tapered : Math.min(depth, tapered);
}
