import { counted } from "../../../core/wording.ts";
import type { Canvas, Span } from "../../../tui/canvas.ts";
import { padStart } from "../../../tui/text.ts";
import { levelsWon } from "../rules/standing.ts";
import { fullHealth, LEVELS } from "../rules/constants.ts";
import type { BattlefieldView } from "../rules/types.ts";
import type { Picture } from "./picture.ts";

export const HEADER_HEIGHT = 3;

/**
 * Draws the level and the turn over each army's health, whose bars share `width` columns.
 * The armies are those of `shown`, which between two levels is older than `view`.
 */
export function drawHeader(
  canvas: Canvas,
  width: number,
  { view, context: { seats } }: Picture,
  shown: BattlefieldView,
): void {
  const { theme } = canvas;
  const [order, inPlay] = [[view.seat, 1 - view.seat], shown.toMove !== null];
  const turn = view.toMove === null
    ? "THE WAR IS OVER"
    : `${seats[view.toMove].name} ${inPlay ? "to fire" : "fires next"}`;
  const band = canvas.part(0, 0, canvas.width, 1);
  band.fill(" ", { bg: theme.panel });
  band.text(1, 0, `LEVEL ${shown.level} of ${view.levels}`, { fg: theme.accent, bold: true });
  band.centre(0, [turn, { bold: true }]);
  const won = order.map((seat) => levelsWon(view.results)[seat]).join(" : ");
  band.right(0, ["LEVELS WON ", { fg: theme.muted }], `${won} `);
  const halfWidth = (width >> 1) - 4;
  order.forEach((seat, side) => {
    const x = side === 0 ? 2 : width - 2 - halfWidth;
    const half = canvas.middle(width, canvas.height).part(x, 1, halfWidth, 2);
    const [tally, toMove] = [shown.tallies[seat], seat === shown.toMove];
    const style = toMove ? { fg: theme.info, bold: true } : { bold: true };
    half.text(0, 0, `${toMove ? "► " : ""}${seats[seat].name}`, style);
    const passes: Span = [inPlay && tally.passes ? "PASSES  " : "", { fg: theme.warning }];
    half.right(0, passes, counted(tally.points, "point"));
    drawHealth(half.part(0, 1, half.width, 1), tally.health, fullHealth(LEVELS[shown.level - 1]));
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
