/** A board of square tiles with a cursor, for `botcade/game`. */

import type { Seat } from "../engine/outcome.ts";
import type { Canvas } from "../tui/canvas.ts";
import { blend, type Colour, isLight, rgb } from "../tui/colour.ts";
import { progress } from "../tui/effects.ts";
import { hasPixels } from "../tui/look.ts";
import { clamp } from "../tui/numbers.ts";
import { Bitmap, drawPixels } from "../tui/pixels.ts";
import { indexOfDigit, moveCursor } from "./cursor.ts";
import { type Cell, cellsOf, type Extent, isOnBoard, isSameCell } from "./grid.ts";
import { seatColour, seatLetter } from "./seat_looks.ts";
import type { DrawContext, PlayerInput } from "./spec.ts";

/**
 * What one tile of a `tileGrid` shows.
 *
 * @example
 * ```ts
 * const mine: Tile = { text: "*", colour: rgb(0xaf0000) };
 * ```
 */
export interface Tile {
  /** The seat whose round piece lies here. */
  seat?: Seat | null;
  /** A few characters for the tile's middle. */
  text?: string | number;
  /** The tile's own colour. */
  colour?: Colour;
  /** Whether the piece has just been played, so that it grows or falls into place. */
  isNew?: boolean;
  /** Whether the tile stands out, as in a winning line. */
  isLit?: boolean;
}

interface TileGrid {
  /** Draws the grid as large as `canvas` allows, with the cursor if a person may act. */
  draw(canvas: Canvas, context: DrawContext, tileAt: (cell: Cell) => Tile | null): void;
  /** Moves the cursor for an arrow. Returns the tile that a click, Enter or Space picked. */
  pick(input: PlayerInput, context: DrawContext): Cell | null;
}

interface GridShape extends Extent {
  /** With `column`, pieces are dropped into numbered columns. Default: `tile`. */
  cursor?: "tile" | "column" | "none";
}

export const TILE_COLOUR: Colour = rgb(0x303030, "grey");
const RACK_COLOUR = rgb(0x005fd7, "blue");
/** The distance from one tile to the next, in pixels: a column wide and half a row high. */
const PITCH = { least: 2, most: 12 };
const ARRIVAL_MS = 300;

/**
 * A grid of tiles that answers to the arrows and the mouse. It holds no state, so a game whose size
 * is an option can make one wherever it needs it.
 *
 * @example
 * ```ts
 * const grid = tileGrid({ rows: 3, columns: 3 });
 * export default defineGame({
 *   // ...the rules, whose action is a {row, column}
 *   draw: (canvas, { state }, context) =>
 *     grid.draw(canvas, context, ({ row, column }) => ({ seat: state.board[row][column] })),
 *   input: (input, _view, context) => grid.pick(input, context),
 * });
 * ```
 */
export function tileGrid(shape: GridShape): TileGrid {
  return {
    draw: (canvas, context, tileAt) => drawGrid(canvas, shape, context, tileAt),
    pick: (input, context) => pickTile(input, shape, context),
  };
}

function cursorOf(shape: GridShape, { memory }: DrawContext): Cell {
  const kept = memory.cursor as Cell | undefined;
  return kept && isOnBoard(shape, kept)
    ? kept
    : { row: shape.rows >> 1, column: shape.columns >> 1 };
}

function pickTile(
  { key, click }: PlayerInput,
  shape: GridShape,
  context: DrawContext,
): Cell | null {
  const { row, column } = cursorOf(shape, context);
  const moveTo = (cell: Cell): Cell => context.memory.cursor = cell;
  if (click?.[0] === "tile") return moveTo({ row: click[1], column: click[2] });
  if (shape.cursor === "none") return null;
  if (shape.cursor === "column") {
    const named = key === "down" ? column : indexOfDigit(key, shape.columns);
    if (named !== undefined) return moveTo({ row, column: named });
  }
  moveTo(moveCursor({ row, column }, key, shape));
  return key === "enter" || key === " " ? { row, column } : null;
}

/** A tile, and the corner of its square in pixels. */
interface Placed extends Tile {
  x: number;
  y: number;
  hasCursor: boolean;
}

function drawGrid(
  canvas: Canvas,
  shape: GridShape,
  context: DrawContext,
  tileAt: (cell: Cell) => Tile | null,
): void {
  const { rows, columns, cursor: style = "tile" } = shape;
  const isRack = style === "column";
  const roomInRows = canvas.height - 1 - Number(isRack);
  const widest = Math.min((canvas.width - 1) / columns, 2 * roomInRows / rows);
  const pitch = clamp(2 * Math.floor(widest / 2), PITCH.least, PITCH.most);
  const area = canvas.middle(columns * pitch + 1, rows * pitch / 2 + 1 + Number(isRack));
  const board = area.part(0, Number(isRack), area.width, area.height - Number(isRack));
  const cursor = context.canAct ? cursorOf(shape, context) : null;
  const top = Number(!hasPixels(canvas.look) && pitch > PITCH.least);
  const tiles = cellsOf(shape).map((cell): Placed => {
    const [x, y] = [cell.column * pitch, cell.row * pitch];
    board.part(x + 1, y / 2 + top, pitch, pitch / 2).hotspot("tile", cell.row, cell.column);
    const hasCursor = style === "tile" && cursor !== null && isSameCell(cell, cursor);
    return { ...tileAt(cell), x, y, hasCursor };
  });
  if (hasPixels(canvas.look)) drawInPixels(board, tiles, pitch, isRack, context);
  else drawInLetters(board, tiles, pitch);
  for (let column = 0; isRack && column < columns; column++) {
    const label = area.part(column * pitch + 1, 0, pitch - 1, 1);
    if (column !== cursor?.column) label.centre(0, [`${column + 1}`, { fg: canvas.theme.muted }]);
    else label.centre(0, [" ▼ ", { fg: seatColour(context.seat), bold: true, reverse: true }]);
    label.hotspot("tile", 0, column);
  }
}

function drawInPixels(
  board: Canvas,
  tiles: readonly Placed[],
  pitch: number,
  isRack: boolean,
  context: DrawContext,
): void {
  const { background, text: white } = board.theme;
  const bitmap = new Bitmap(board.width, 2 * board.height, background);
  // The smallest tiles have no room for a gap, and fill their character.
  const [side, top] = pitch > PITCH.least ? [pitch - 1, 1] : [pitch, 0];
  const paintDisc = (x: number, y: number, colour: Colour, size = 1): void =>
    bitmap.paintDisc(x + 1 + side / 2, y + top + side / 2, size * side / 2, colour);
  for (const { x, y, colour, isLit, hasCursor } of tiles) {
    if (isRack) bitmap.paint(x, y, RACK_COLOUR, pitch + 1);
    if (hasCursor) bitmap.paint(x, y, seatColour(context.seat), top * (pitch + 1));
    const plain = blend(colour ?? (isRack ? background : TILE_COLOUR), white, isLit ? 0.4 : 0);
    const ground = hasCursor && top === 0 ? blend(plain, white, 0.6) : plain;
    if (isRack) paintDisc(x, y, ground);
    else bitmap.paint(x + 1, y + top, ground, side);
  }
  const fades = context.outcome !== null && tiles.some(({ isLit }) => isLit);
  for (const { x, y, seat = null, isNew, isLit } of tiles) {
    if (seat === null) continue;
    const time = isNew ? progress(board, context.ageMs, ARRIVAL_MS) : 1;
    const colour = blend(seatColour(seat), background, fades && !isLit ? 0.5 : 0);
    const height = isRack ? Math.round(y * time ** 2) : y;
    paintDisc(x, height, colour, isRack ? 1 : 0.4 + 0.6 * time);
    if (isLit) paintDisc(x, height, white, 0.4);
    else if (isNew && time === 1 && top === 1) paintDisc(x, y, blend(colour, background, 0.4), 0.2);
  }
  drawPixels(board, (x, y) => bitmap.at(x, y), [background]);
  for (const { x, y, text = "" } of tiles) {
    const row = (y + pitch / 2) >> 1;
    const bg = bitmap.at(x + pitch / 2, 2 * row + 1);
    const style = { fg: isLight(bg) ? background : white, bg, bold: true };
    board.part(x + 1, row, side, 1).centre(0, [`${text}`, style]);
  }
}

/** Tiles that are large enough get lines between them. */
function drawInLetters(board: Canvas, tiles: readonly Placed[], pitch: number): void {
  const hasLines = pitch > PITCH.least;
  for (let y = 0; hasLines && y < board.height; y++) {
    for (let x = 0; x < board.width; x++) {
      const crossing = Number(x % pitch === 0) + 2 * Number(y % (pitch / 2) === 0);
      board.put(x, y, " │─┼"[crossing], { fg: board.theme.border });
    }
  }
  for (const { x, y, seat = null, text = "", colour, isLit, hasCursor } of tiles) {
    const tile = board.part(x + 1, y / 2 + Number(hasLines), pitch - 1, Math.max(1, pitch / 2 - 1));
    const fg = seat !== null ? seatColour(seat) : colour;
    const style = { fg, reverse: Boolean(isLit) !== hasCursor };
    tile.fill(seat !== null ? seatLetter(seat) : colour !== undefined ? "░" : " ", style);
    const showsDot = !hasLines && seat === null && colour === undefined;
    tile.centre((tile.height - 1) >> 1, [`${text}` || (showsDot ? "·" : ""), style]);
    if (!hasCursor) continue;
    tile.part(-1, 0, 1, tile.height).fill("[", { bold: true });
    tile.part(tile.width, 0, 1, tile.height).fill("]", { bold: true });
  }
}
