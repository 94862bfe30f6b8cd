import { counted } from "../../../core/wording.ts";
import type { Canvas, Span } from "../../../tui/canvas.ts";
import { padStart } from "../../../tui/text.ts";
import { fullHealth, LEVELS } from "../rules/tables.ts";
import type { Tally } from "../rules/types.ts";

export const HEADER_HEIGHT = 3;

interface Header {
  level: number;
  levels: number;
  /** Whose turn it is, in words. */
  turn: string;
  /** Left, then right. */
  sides: readonly { name: string; tally: Tally; won: number; toMove: boolean }[];
}

/** A band with the level and the turn, over each army's health. `halves` are as wide as an area. */
export function drawHeader(canvas: Canvas, halves: readonly Canvas[], header: Header): void {
  const { theme } = canvas;
  const band = canvas.part(0, 0, canvas.width, 1);
  band.fill(" ", { bg: theme.panel });
  band.text(1, 0, `LEVEL ${header.level} of ${header.levels}`, { fg: theme.accent, bold: true });
  band.centre(0, [header.turn, { bold: true }]);
  const won = header.sides.map(({ won }) => won).join(" : ");
  band.right(0, ["LEVELS WON ", { fg: theme.muted }], `${won} `);
  header.sides.forEach(({ name, tally, toMove }, index) => {
    const half = halves[index].part(0, 1, halves[index].width, 2);
    const style = toMove ? { fg: theme.info, bold: true } : { bold: true };
    half.text(0, 0, `${toMove ? "► " : ""}${name}`, style);
    const passes: Span = [tally.passes ? "PASSES  " : "", { fg: theme.warning }];
    half.right(0, passes, counted(tally.points, "point"));
    drawHealth(half.part(0, 1, half.width, 1), tally.health, fullHealth(LEVELS[header.level - 1]));
  });
}

function drawHealth(row: Canvas, health: number, full: number): void {
  const { accent, warning, danger, border, muted } = row.theme;
  const figure = padStart(`${health}/${full}`, 6);
  const start = row.text(0, 0, "HEALTH ", { fg: muted });
  const width = row.width - start - figure.length;
  const share = Math.min(1, health / full);
  const filled = Math.ceil(width * share);
  row.spans(start, 0, [
    ["■".repeat(filled), { fg: share > 1 / 2 ? accent : share > 1 / 4 ? warning : danger }],
    ["·".repeat(width - filled), { fg: border }],
    figure,
  ]);
}
