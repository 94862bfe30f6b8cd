/** Draws a sea's cells as characters: for the smallest scale, without colour, and in ASCII. */

import type { Canvas } from "../../../tui/canvas.ts";
import { blend, type Colour } from "../../../tui/colour.ts";
import { hasPixels } from "../../../tui/look.ts";
import type { Appearance } from "../../ui.ts";
import { depthAt, type Section } from "./hull.ts";
import { type Light, shipColours, type Tile } from "./tiles.ts";
import { drawWave, waterColour } from "./water.ts";

/** In the shapes below, this character is replaced by the glyph for a ship's body. */
const BODY = "#";
/** The ends of a ship at the smallest scale, where a cell is two characters. */
const SMALL = {
  blocks: { right: "#►", left: "◄#", up: "▐▌", down: "▐▌", sternLeft: "▐#", sternRight: "#▌" },
  ascii: { right: "#>", left: "<#", up: "/\\", down: "\\/", sternLeft: "[#", sternRight: "#]" },
};
/** The glyph for a character with neither, its lower, its upper or both halves in the hull. */
const HALVES = [" ", "▄", "▀", BODY];

export function drawGlyphTile(
  cell: Canvas,
  { place, peg, ship }: Tile,
  light: Light,
  appearance: Appearance,
): void {
  const [{ colours, glyphs }, { width, height }] = [appearance, cell];
  const water = waterColour(place, colours, cell.look);
  const litAt = (x: number, y: number, colour: Colour): Colour =>
    light((x + 0.5) / width, (y + 0.5) / height, colour);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) cell.put(x, y, " ", { bg: litAt(x, y, water) });
  }
  const [x, y] = [height - 1, (height - 1) >> 1];
  if (ship !== null) drawSection(cell, ship, appearance);
  if (peg === "miss") cell.put(x, y, glyphs.miss, { fg: colours.miss, bold: true });
  else if (peg !== null) {
    const style = { fg: colours.foam, bg: litAt(x, y, colours.hit), bold: true };
    cell.middle(2, 2 - height % 2).fill(peg === "hit" ? glyphs.hit : "!", style);
  } else if (ship === null) drawWave(cell, place, litAt(x, y, colours.wave), appearance);
}

function drawSection(cell: Canvas, ship: NonNullable<Tile["ship"]>, appearance: Appearance): void {
  const { colours, glyphs } = appearance;
  const { look } = cell;
  const { hull, deck } = shipColours(ship, colours, look);
  const isWreck = ship.sunk >= 0.5;
  const state = ship.state === "sunk" && !isWreck ? "afloat" : ship.state;
  const bodies = { afloat: glyphs.ship, sunk: glyphs.sunk, selected: "▒", lifted: "▒" };
  // A solid block would hide the hull's colour, so rivets stand for it.
  const isSolid = bodies[state] === "█" && !look.ascii;
  const body = isSolid && hasPixels(look) ? "·" : bodies[state];
  const ink = isWreck ? blend(colours.hit, colours.foam, 0.3) : deck;
  const bodyStyle = { fg: state === "afloat" ? colours.foam : ink, bg: hull };
  const edgeStyle = { fg: state === "selected" ? deck : hull };
  for (let y = 0; y < cell.height; y++) {
    for (let x = 0; x < cell.width; x++) {
      const glyph = cell.height === 1
        ? smallShape(ship.section, look.ascii)[x]
        : largeShape(ship.section, x, y, cell.width);
      if (glyph === BODY) cell.put(x, y, body, bodyStyle);
      else if (isWreck && !hasPixels(look) && glyph !== " ") cell.put(x, y, body, bodyStyle);
      else cell.put(x, y, glyph, edgeStyle);
    }
  }
}

function smallShape({ bow, joins }: Section, isAscii: boolean): string {
  const shapes = isAscii ? SMALL.ascii : SMALL.blocks;
  if (bow !== null) return shapes[bow];
  if (joins(-1, 0) || joins(1, 0) || joins(0, -1) === joins(0, 1)) return BODY + BODY;
  return joins(0, 1) ? shapes.sternLeft : shapes.sternRight;
}

function largeShape(section: Section, x: number, y: number, size: number): string {
  const [upper, lower] = [2 * y, 2 * y + 1].map((half) => +(depthAt(section, x, half, size) > 0));
  return HALVES[2 * upper + lower];
}
