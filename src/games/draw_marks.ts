/** Draws the bots' marks over a board that has been drawn. A game only says where a cell is. */

import { isRecord } from "../core/schema.ts";
import type { Seat } from "../engine/outcome.ts";
import type { Canvas, Point, Rect } from "../tui/canvas.ts";
import {
  basicName,
  blend,
  type Colour,
  isLight,
  parseColour,
  rgb,
  snapToHue,
} from "../tui/colour.ts";
import { type Cell, type Extent, isOnBoard } from "./grid.ts";
import { isOnEveryCell, placeLabels } from "./mark_labels.ts";
import type { BotMark } from "./screen.ts";

/** Where a cell lies, in one or more parts. They are in pixels: a column wide, half a row high. */
export type Spot = readonly Rect[];

interface MarkedBoard {
  /** Returns where `cell` lies, which is whatever the bot gave, or null if it is no cell here. */
  spotOf(cell: unknown, seat: Seat): Spot | null;
  /** The colour of a mark that names none. */
  colourOf(seat: Seat): Colour;
  /** The colours of bare floor. A mark covers no other, so it hides no piece. */
  grounds: readonly Colour[];
  /** The glyphs that only decorate the floor, and may be written over. */
  filler?: string;
  /** Whether a label may cover this character though it is not bare floor. */
  takesLabel?(x: number, y: number): boolean;
  /** How much of a mark's colour the floor takes. With 0, glyphs stand for it. */
  strength?: number;
}

const STRENGTH = 0.55;
/** A review marks only two cells, which must be seen at once. */
const ADVICE_STRENGTH = 0.75;
/** Each seat's glyph for marks where the floor cannot be tinted. No board uses these glyphs. */
const GLYPHS = "%&$?@;,`";
/** Glyphs all over a mark of more characters than this would make its pieces hard to see. */
const MOST_GLYPHS_SOLID = 24;
/** The colours that a bot can name. They are the bright ones, which read on the dark boards. */
const NAMED: Readonly<Record<string, Colour>> = {
  red: rgb(0xff5f5f, "brightRed"),
  green: rgb(0x5fd75f, "brightGreen"),
  yellow: rgb(0xffd700, "brightYellow"),
  blue: rgb(0x5f87ff, "brightBlue"),
  magenta: rgb(0xff5fff, "brightMagenta"),
  cyan: rgb(0x00d7ff, "brightCyan"),
  white: rgb(0xffffff, "white"),
  grey: rgb(0x949494, "silver"),
};

/** Draws `marks`. `canvas` should hold only the board, since a label may go on any bare floor. */
export function drawMarks(
  canvas: Canvas,
  marks: readonly BotMark[] | undefined,
  board: MarkedBoard,
): void {
  if (marks === undefined || marks.length === 0) return;
  const { depth } = canvas.look;
  const strength = depth === "true" || depth === "256" ? board.strength ?? STRENGTH : 0;
  const isBare = (x: number, y: number): boolean => {
    const glyph = canvas.glyphAt(x, y);
    return (glyph === " " || (!!glyph && !!board.filler?.includes(glyph))) &&
      board.grounds.includes(canvas.styleAt(x, y)!.bg);
  };
  const located = marks.map(({ cells, seat, colour, label = "", isAdvice }) => ({
    spots: cells.map((cell) => board.spotOf(cell, seat)).filter((spot) => spot !== null),
    colour: colour === undefined ? board.colourOf(seat) : colourNamed(colour),
    glyph: GLYPHS[seat % GLYPHS.length],
    label,
    isAdvice,
  })).reverse();
  const labels = placeLabels(located, (x, y) => isBare(x, y) || !!board.takesLabel?.(x, y));
  // A cell that has been marked is no longer bare, so the latest mark goes first.
  for (const { spots, colour, glyph, label, isAdvice } of located) {
    // A label on every cell replaces the floor's decoration and the mark's glyph, to be readable.
    const standsAlone = isOnEveryCell(label);
    for (const place of standsAlone ? charactersOf(spots) : []) {
      if (isBare(place.x, place.y)) write(canvas, place, " ", null, false);
    }
    if (strength > 0) {
      tint(canvas, spots, board.grounds, colour, isAdvice ? ADVICE_STRENGTH : strength);
    } else if (!standsAlone) {
      const places = glyphPlaces(spots).filter(({ x, y }) => isBare(x, y));
      for (const place of places) write(canvas, place, glyph, colour, false);
    }
  }
  for (const { mark: { colour }, text, ...place } of labels) {
    write(canvas, place, text, strength > 0 ? null : colour, true);
  }
}

/** The cell of `board` that a bot means by `cell`; null if it is none. */
export function cellOn(board: Extent, cell: unknown): Cell | null {
  if (!isRecord(cell) || !Number.isInteger(cell.row) || !Number.isInteger(cell.column)) return null;
  const place = { row: cell.row as number, column: cell.column as number };
  return isOnBoard(board, place) ? place : null;
}

/** The pixels of a rectangle of characters. */
export function inPixels({ x, y, width, height }: Rect): Rect {
  return { x, y: 2 * y, width, height: 2 * height };
}

/** Reads a mark's colour. It is themed like a game's own, since a bot cannot know the theme. */
function colourNamed(name: string): Colour {
  return NAMED[name] ?? rgb(parseColour(name, 0)! & 0xffffff);
}

function tint(
  canvas: Canvas,
  spots: readonly Spot[],
  grounds: readonly Colour[],
  colour: Colour,
  strength: number,
): void {
  const tints = new Map(grounds.map((ground) => {
    const tinted = blend(ground, colour, strength);
    return [ground, canvas.look.depth === "256" ? snapToHue(tinted) : tinted];
  }));
  for (const { x, y, covers } of charactersOf(spots)) tintCharacter(canvas, x, y, covers, tints);
}

/** `covers` says whether the upper and the lower half of a character are marked. */
function* charactersOf(spots: readonly Spot[]): Generator<Point & { covers: boolean[] }> {
  for (const { x: left, y: top, width, height } of spots.flat()) {
    for (let y = top >> 1; 2 * y < top + height; y++) {
      const covers = [2 * y >= top, 2 * y + 1 < top + height];
      for (let x = left; x < left + width; x++) yield { x, y, covers };
    }
  }
}

function tintCharacter(
  canvas: Canvas,
  x: number,
  y: number,
  covers: readonly boolean[],
  tints: ReadonlyMap<Colour, Colour>,
): void {
  const [glyph, style] = [canvas.glyphAt(x, y), canvas.styleAt(x, y)];
  if (!glyph || style === null) return;
  const { fg, bg } = style;
  if (!" ▀▄".includes(glyph)) {
    return canvas.put(x, y, glyph, { ...style, bg: tints.get(bg) ?? bg });
  }
  const [upper, lower] = [glyph === "▀" ? fg : bg, glyph === "▄" ? fg : bg]
    .map((old, half) => covers[half] ? tints.get(old) ?? old : old);
  if (upper === lower) canvas.put(x, y, " ", { ...style, bg: upper });
  else if (glyph === "▄" || (glyph === " " && upper === bg)) {
    canvas.put(x, y, "▄", { fg: lower, bg: upper });
  } else canvas.put(x, y, "▀", { fg: upper, bg: lower });
}

/** Places a mark's glyphs: one in a small cell, four in a large one, and fewer in a broad area. */
function glyphPlaces(spots: readonly Spot[]): Point[] {
  const places = spots.flatMap(([{ x, y, width, height }]): Point[] => {
    const [top, bottom] = [y >> 1, (y + height - 1) >> 1];
    if (width < 5) return [{ x: x + ((width - 1) >> 1), y: (top + bottom) >> 1 }];
    return [top, bottom].flatMap((y) => [{ x, y }, { x: x + width - 1, y }]);
  });
  const rows = new Set(places.map(({ y }) => y)).size;
  const columns = new Set(places.map(({ x }) => x)).size;
  const isSmallCells = places.length <= spots.length;
  const isBroad = isSmallCells && places.length > MOST_GLYPHS_SOLID + 2 * (rows + columns);
  return isBroad
    ? places.filter(({ x, y }) => (x + 2 * y) % 4 < 2 && (x & 1) === (places[0].x & 1))
    : places;
}

/** Writes `text` on a cell's background, in `ink` or else in a theme colour that reads there. */
function write(
  canvas: Canvas,
  { x, y }: Point,
  text: string,
  ink: Colour | null,
  bold: boolean,
): void {
  const { theme } = canvas;
  const { bg, reverse } = canvas.styleAt(x, y)!;
  const plain = isLight(bg) ? theme.background : theme.text;
  const reads = ink !== null && ![basicName(bg), "black"].includes(basicName(ink));
  canvas.text(x, y, text, { fg: reads ? ink : plain, bold, reverse });
}
