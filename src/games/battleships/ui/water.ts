/**
 * Open water. The eye must be able to count its cells: in true colour every other one is darker,
 * and the waves lie anywhere. With fewer colours there is one wave in the middle of each.
 */

import type { Canvas } from "../../../tui/canvas.ts";
import { blend, type Colour } from "../../../tui/colour.ts";
import { scatter } from "../../../tui/effects.ts";
import type { Look } from "../../../tui/look.ts";
import type { Appearance } from "../../ui.ts";
import { MAX_SIDE } from "../rules/options.ts";
import type { Cell } from "../rules/types.ts";

export function waterColour(
  { row, column }: Cell,
  { water, ship }: Appearance["colours"],
  { depth }: Look,
): Colour {
  return depth === "true" && (row + column) % 2 === 1 ? blend(water, ship, 0.12) : water;
}

export function drawWave(area: Canvas, cell: Cell, fg: Colour, { glyphs }: Appearance): void {
  const { width, height } = area;
  const below = (limit: number, stream: number): number =>
    Math.floor(limit * scatter(cell.row * MAX_SIDE + cell.column, stream));
  if (area.look.depth !== "true") area.put(height - 1, (height - 1) >> 1, glyphs.water, { fg });
  else if (below(2, 0) === 0) {
    const length = 1 + below(height, 1);
    area.part(below(width - length, 2), below(height, 3), length, 1).fill(glyphs.water, { fg });
  }
}
