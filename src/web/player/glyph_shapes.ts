/** Draws block and box glyphs as shapes, since fonts leave gaps round them or lack them. */

import type { Rect } from "../../tui/canvas.ts";

type Context = CanvasRenderingContext2D;
/** Draws a glyph in `cell` with the context's fill style. `ground` is the cell's background. */
type Shape = (context: Context, cell: Rect, ground: string) => void;

/** A rectangle's left, top, right and bottom edges, in eighths of a cell. */
type Eighths = readonly [number, number, number, number];
const QUARTERS: readonly Eighths[] = [[0, 0, 4, 4], [4, 0, 8, 4], [0, 4, 4, 8], [4, 4, 8, 8]];
/** The quadrant glyphs. A glyph's index has one bit for each of `QUARTERS` that it fills. */
const QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

/** The arms of each line glyph in `LINE_SETS`: up, right, down and left. */
const ARMS = ["rl", "ud", "rd", "dl", "ur", "ul", "urd", "udl", "rdl", "url", "urdl", ..."lurd"];
const LINE_SETS = { light: "─│┌┐└┘├┤┬┴┼╴╵╶╷", heavy: "━┃┏┓┗┛┣┫┳┻╋╸╹╺╻", double: "═║╔╗╚╝╠╣╦╩╬" };

/** Each polygon's corners, measured from the middle of a cell in halves of its width. */
const POLYGONS = {
  "■": [[-0.9, -0.9], [0.9, -0.9], [0.9, 0.9], [-0.9, 0.9]],
  "◆": [[0, -1.2], [1, 0], [0, 1.2], [-1, 0]],
  "▲": [[0, -1], [1, 0.9], [-1, 0.9]],
  "▼": [[0, 1], [1, -0.9], [-1, -0.9]],
  "►": [[1, 0], [-0.9, 1], [-0.9, -1]],
  "◄": [[-1, 0], [0.9, 1], [0.9, -1]],
};

function lineWidth(cell: Rect): number {
  return Math.max(1, Math.round(cell.width / 8));
}

function blocks(parts: readonly Eighths[], opacity = 1): Shape {
  return (context, { x, y, width, height }) => {
    context.globalAlpha = opacity;
    for (const part of parts) {
      const [left, top, right, bottom] = part
        .map((eighths, side) => Math.round(eighths / 8 * (side % 2 === 0 ? width : height)));
      context.fillRect(x + left, y + top, Math.max(1, right - left), Math.max(1, bottom - top));
    }
    context.globalAlpha = 1;
  };
}

function fillArms(context: Context, cell: Rect, arms: string, thickness: number): void {
  const { x, y, width, height } = cell;
  const [left, top] = [(width - thickness) >> 1, (height - thickness) >> 1];
  if (arms.includes("u")) context.fillRect(x + left, y, thickness, top + thickness);
  if (arms.includes("d")) context.fillRect(x + left, y + top, thickness, height - top);
  if (arms.includes("l")) context.fillRect(x, y + top, left + thickness, thickness);
  if (arms.includes("r")) context.fillRect(x + left, y + top, width - left, thickness);
}

function lines(arms: string, weight: string): Shape {
  return (context, cell, ground) => {
    const thin = lineWidth(cell);
    fillArms(context, cell, arms, thin * (weight === "light" ? 1 : weight === "heavy" ? 2 : 3));
    if (weight !== "double") return;
    context.fillStyle = ground;
    fillArms(context, cell, arms, thin);
  };
}

function stroke(context: Context, cell: Rect, path: Path2D): void {
  context.strokeStyle = context.fillStyle;
  context.lineWidth = lineWidth(cell);
  context.stroke(path);
}

/** A round corner from the side edge `across` to the top or bottom edge `down`, each 0 or 1. */
function roundCorner(across: number, down: number): Shape {
  return (context, cell) => {
    const { x, y, width, height } = cell;
    const thin = lineWidth(cell);
    const [middleX, middleY] = [x + ((width - thin) >> 1), y + ((height - thin) >> 1)]
      .map((edge) => edge + thin / 2);
    const side = x + across * width;
    const path = new Path2D(`M${middleX} ${y + down * height}`);
    path.arcTo(middleX, middleY, side, middleY, Math.abs(side - middleX));
    stroke(context, cell, path);
  };
}

/** Lines across the cell. Each of `starts` is a top corner: 0 for the left, 1 for the right. */
function diagonals(...starts: number[]): Shape {
  return (context, cell) => {
    const { x, y, width, height } = cell;
    const path = starts.map((at) => `M${x + at * width} ${y}l${(1 - 2 * at) * width} ${height}`);
    stroke(context, cell, new Path2D(path.join("")));
  };
}

/** A polygon with `corners`, or a disc if they are null. */
function figure(corners: number[][] | null, isHollow = false): Shape {
  return (context, cell) => {
    const { x, y, width, height } = cell;
    const [middleX, middleY] = [x + width / 2, y + height / 2];
    const radius = (width - (isHollow ? lineWidth(cell) : 0)) / 2;
    const path = new Path2D();
    if (corners === null) path.arc(middleX, middleY, radius, 0, 2 * Math.PI);
    else for (const [dx, dy] of corners) path.lineTo(middleX + dx * radius, middleY + dy * radius);
    path.closePath();
    if (isHollow) stroke(context, cell, path);
    else context.fill(path);
  };
}

function each(glyphs: string, shapeAt: (index: number) => Shape): [string, Shape][] {
  return [...glyphs].map((glyph, index) => [glyph, shapeAt(index)]);
}

/** The block glyphs. They stand for pixels, so a theme colours them as it does backgrounds. */
export const BLOCKS: ReadonlyMap<string, Shape> = new Map([
  ...each(QUADRANTS, (sum) => blocks(QUARTERS.filter((_, bit) => sum >> bit & 1))),
  ...each("▁▂▃▄▅▆▇", (index) => blocks([[0, 7 - index, 8, 8]])),
  ...each("▏▎▍▌▋▊▉", (index) => blocks([[0, 0, index + 1, 8]])),
  ...each("░▒▓", (index) => blocks([[0, 0, 8, 8]], (index + 1) / 4)),
  ["▔", blocks([[0, 0, 8, 1]])],
  ["▕", blocks([[7, 0, 8, 8]])],
]);

export const SHAPES: ReadonlyMap<string, Shape> = new Map([
  ...BLOCKS,
  ...Object.entries(LINE_SETS)
    .flatMap(([weight, glyphs]) => each(glyphs, (index) => lines(ARMS[index], weight))),
  ...each("╯╰╮╭", (index) => roundCorner(index & 1, index >> 1)),
  [
    "╌",
    (context, cell) =>
      fillArms(context, { ...cell, width: cell.width >> 1 }, "rl", lineWidth(cell)),
  ],
  ["╲", diagonals(0)],
  ["╱", diagonals(1)],
  ["╳", diagonals(0, 1)],
  ...Object.entries(POLYGONS).map(([glyph, corners]): [string, Shape] => [glyph, figure(corners)]),
  ["□", figure(POLYGONS["■"], true)],
  ["◇", figure(POLYGONS["◆"], true)],
  ["●", figure(null)],
  ["○", figure(null, true)],
]);
