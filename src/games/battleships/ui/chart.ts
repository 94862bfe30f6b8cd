/** Draws one sea: its cells, its frame and its labels. */

import type { Canvas, Size, Style } from "../../../tui/canvas.ts";
import { blend, type Colour, rgb } from "../../../tui/colour.ts";
import type { Extent, Grid } from "../../grid.ts";
import type { Appearance } from "../../ui.ts";
import { columnName } from "../rules/notation.ts";
import type { Cell, OwnMark, TargetMark } from "../rules/types.ts";

type Mark = OwnMark | TargetMark;

export interface Chart {
  marks: Grid<Mark>;
  /** The name of its cells' hotspots. */
  name: string;
  /** Whether the next shot falls here. */
  underFire: boolean;
  aim: Cell | null;
  lastShot: Cell | null;
}

export const LABEL_WIDTH = 2;
const WHITE = rgb(0xffffff, "white");
const BLACK = rgb(0x000000, "black");
const STEEL = rgb(0x585858, "grey");

/** A cell is `scale` rows high and twice as many columns wide, which looks square. */
export function chartSize({ rows, columns }: Extent, scale: number): Size {
  return { width: LABEL_WIDTH + 2 * scale * columns + 2, height: scale * rows + 3 };
}

export function drawChart(
  canvas: Canvas,
  chart: Chart,
  scale: number,
  appearance: Appearance,
): void {
  const { marks, aim, lastShot } = chart;
  const { muted, warning, info, border } = canvas.theme;
  const label = (aimed: boolean): Style => aimed ? { fg: warning, bold: true } : { fg: muted };
  const sea = canvas.part(LABEL_WIDTH, 1, canvas.width - LABEL_WIDTH, canvas.height - 1)
    .box("", { fg: chart.underFire ? info : border });
  for (const column of marks[0].keys()) {
    const x = LABEL_WIDTH + scale * (2 * column + 1);
    canvas.text(x, 0, columnName(column), label(column === aim?.column));
  }
  marks.forEach((line, row) => {
    const y = 2 + row * scale + ((scale - 1) >> 1);
    canvas.text(0, y, `${row + 1}`.padStart(LABEL_WIDTH), label(row === aim?.row));
    line.forEach((mark, column) => {
      const cell = sea.part(2 * scale * column, scale * row, 2 * scale, scale);
      const isAt = (place: Cell | null): boolean => place?.row === row && place.column === column;
      cell.hotspot(chart.name, row, column);
      drawMark(cell, mark, (row + column) % 2 === 1, appearance);
      if (isAt(lastShot)) cell.put(cell.width - 1, 0, "•", { fg: WHITE, bold: true });
      if (isAt(aim)) drawSight(cell, appearance.glyphs[mark === "unknown" ? "water" : mark]);
    });
  });
}

/** Every other cell is `shaded`, so that the eye can count them. */
function drawMark(cell: Canvas, mark: Mark, shaded: boolean, appearance: Appearance): void {
  const { colours, glyphs } = appearance;
  const shade = (colour: Colour): Colour => shaded ? blend(colour, BLACK, 0.12) : colour;
  if (mark === "sunk") {
    cell.fill(glyphs.sunk, {
      fg: blend(WHITE, colours.hit, 0.5),
      bg: blend(colours.hit, BLACK, 0.45),
    });
    return;
  }
  const kind = mark === "unknown" ? "water" : mark;
  const ink = { water: blend(WHITE, colours.water, 0.5), ship: STEEL, miss: BLACK, hit: WHITE };
  cell.fill(" ", { bg: shade(colours[kind]) });
  const style = { fg: ink[kind], bold: kind === "hit" };
  const scale = cell.height;
  if (kind === "ship") cell.middle(Math.max(2, cell.width - 2), scale).fill(glyphs.ship, style);
  else if (kind === "hit" && scale > 1) cell.middle(2, 2 - scale % 2).fill(glyphs.hit, style);
  else cell.put(scale - 1, (scale - 1) >> 1, glyphs[kind], style);
}

function drawSight(cell: Canvas, glyph: string): void {
  const style = { fg: WHITE, bold: true };
  if (cell.height > 1) {
    const gap = cell.width - 1;
    cell.put(0, 0, "┏", style);
    cell.put(gap, 0, "┓", style);
    cell.put(0, cell.height - 1, "┗", style);
    cell.put(gap, cell.height - 1, "┛", style);
  } else cell.text(0, 0, `${glyph}◄`, { fg: WHITE, bg: BLACK, reverse: true });
}
