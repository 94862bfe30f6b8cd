/** Lists a side's ships, both afloat and sunk. */

import { counted } from "../../../core/wording.ts";
import { type Canvas, type Span, spansWidth } from "../../../tui/canvas.ts";
import type { Theme } from "../../../tui/look.ts";
import { wrapSpans } from "../../../tui/spans.ts";
import type { Appearance } from "../../ui.ts";

/** What a seat knows of a fleet. */
export interface FleetList {
  /** The ships that are afloat, largest first. A size is null where it is a secret. */
  afloat: readonly { size: number | null; hits: number }[];
  sunk: readonly number[];
  /** How many of the ships' cells have not been hit. */
  blocks: number;
  isClassic: boolean;
}

const CLASSIC_NAMES: Record<number, string> = {
  5: "Carrier",
  4: "Battleship",
  3: "Cruiser",
  2: "Destroyer",
};
const NAMED_WIDTH = 17;

/** Draws the totals, and under them as much detail as fits. Returns how many rows it used. */
export function drawFleetList(canvas: Canvas, list: FleetList, { glyphs }: Appearance): number {
  const { theme, width } = canvas;
  const room = canvas.height - 1;
  canvas.centre(0, [tally(list, width), { fg: theme.muted }]);
  const ships = [
    ...list.afloat.map(({ size, hits }) => ({ size, icon: iconOf(size, hits, glyphs.hit, theme) })),
    ...list.sunk.map((size) => ({
      size,
      icon: [[glyphs.sunk.repeat(size), { fg: theme.danger }] as Span],
    })),
  ];
  if (list.isClassic && ships.length <= room) {
    const table = canvas.middle(NAMED_WIDTH, canvas.height);
    ships.forEach(({ size, icon }, index) => {
      const fg = index < list.afloat.length ? theme.text : theme.border;
      table.text(0, 1 + index, CLASSIC_NAMES[size!], { fg });
      table.spans(NAMED_WIDTH - 5, 1 + index, icon);
    });
    return 1 + ships.length;
  }
  const icons = ships.map(({ icon }) => icon);
  const lines = ["  ", " "].map((gap) => wrapSpans(icons, gap, width))
    .reduce((wide, tight) => tight.length < wide.length ? tight : wide);
  if (lines.length > room || lines.some((line) => spansWidth(line) > width)) return 1;
  lines.forEach((line, y) => canvas.centre(1 + y, ...line));
  return 1 + lines.length;
}

function iconOf(size: number | null, hits: number, hit: string, theme: Theme): Span[] {
  if (size === null) return [["?►", { fg: theme.text }]];
  return [[hit.repeat(hits), { fg: theme.danger, bold: true }], `${"■".repeat(size - hits - 1)}►`];
}

/** Says what is left of the fleet, in the longest wording that fits in `width`. */
function tally({ afloat, blocks }: FleetList, width: number): string {
  const ships = counted(afloat.length, "ship");
  const wordings = [`${ships}, ${counted(blocks, "block")} left`, `${ships} left`];
  return wordings.find((text) => text.length <= width) ?? ships;
}
