/** The best three of a list of scores, each on a step. */

import { ordinal } from "../../core/wording.ts";
import { NAME_WIDTH, tidyName } from "../../formats/names.ts";
import type { Score } from "../../formats/ranking.ts";
import type { Canvas } from "../../tui/canvas.ts";
import { blend, type Colour } from "../../tui/colour.ts";
import type { Theme } from "../../tui/look.ts";

export const PODIUM_HEIGHT = 6;

const STEP_WIDTH = NAME_WIDTH + 2;
/** The places on the steps from left to right, where 0 is the first place. */
const PLACES = [1, 0, 2];
const CROWN = ["█▄ ▄█▄ ▄█", "▀███████▀"];

/** Gold, silver and bronze, by place from 0. */
export function medalColour({ warning, text, danger }: Theme, place: number): Colour | undefined {
  return [warning, text, blend(danger, warning, 0.45)][place];
}

/** Draws row `y` of the podium on `line`, so that it can scroll a row at a time. */
export function drawPodiumRow(line: Canvas, rows: readonly Score[], y: number): void {
  const area = line.middle(PLACES.length * (STEP_WIDTH + 1) - 1, 1);
  PLACES.forEach((place, index) => {
    const step = area.part(index * (STEP_WIDTH + 1), 0, STEP_WIDTH, 1);
    const entry = rows.at(place);
    const fg = entry === undefined ? line.theme.border : medalColour(line.theme, place);
    const solid = { fg, reverse: true, bold: true };
    // Each step is a row lower than the one before it, and the name stands on it.
    const belowName = y - 2 - place;
    if (belowName < 0 && place === 0 && entry !== undefined) {
      step.centre(0, [CROWN[y], { fg }]);
    } else if (belowName === 0) {
      step.centre(0, [entry === undefined ? "-" : tidyName(entry.name), { fg, bold: true }]);
    } else if (belowName > 0) step.fill(" ", solid);
    if (belowName === 1) {
      step.centre(0, [[ordinal(place).toUpperCase(), entry?.score].join("  ").trimEnd(), solid]);
    }
  });
}
