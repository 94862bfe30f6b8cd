/** Draws a sea's cells in coloured half blocks, where they are at least four pixels square. */

import type { Canvas } from "../../../tui/canvas.ts";
import { blend, type Colour } from "../../../tui/colour.ts";
import { phase } from "../../../tui/effects.ts";
import type { Look } from "../../../tui/look.ts";
import { drawPixels } from "../../../tui/pixels.ts";
import type { Appearance } from "../../ui.ts";
import { appearance as defaults } from "./appearance.ts";
import { depthAt } from "./hull.ts";
import { type Light, shipColours, type Tile } from "./tiles.ts";
import { drawWave, waterColour } from "./water.ts";

type Colours = Appearance["colours"];

/** A pixel of a cell that is `size` pixels square. */
interface Pixel {
  x: number;
  y: number;
  size: number;
}

const SMALLEST = 4;
/** From this cell size on, a miss is drawn in pixels. Below it, one would look like a hit. */
const PEG_FROM = 8;

export function drawPixelTile(
  cell: Canvas,
  tile: Tile,
  light: Light,
  appearance: Appearance,
): void {
  const [{ colours }, { width: size, look }] = [appearance, cell];
  const water = waterColour(tile.place, colours, look);
  const litAt = (x: number, y: number, colour: Colour): Colour =>
    light((x + 0.5) / size, (y + 0.5) / size, colour);
  drawPixels(cell, (x, y) => litAt(x, y, pixelOf(tile, { x, y, size }, water, colours, look)));
  if (tile.peg !== null || tile.ship !== null) drawGlyphs(cell, tile, appearance);
  else drawWave(cell, tile.place, litAt(size / 2, size / 2, colours.wave), appearance);
}

function pixelOf(
  { peg, ship }: Tile,
  pixel: Pixel,
  water: Colour,
  colours: Colours,
  look: Look,
): Colour {
  const colour = ship === null ? water : shipPixel(ship, pixel, water, colours, look);
  if (peg === "miss") return pixel.size >= PEG_FROM && isCentre(pixel) ? colours.miss : colour;
  if (peg !== "hit") return colour;
  const fire = blend(colours.hit, colours.flame, (inDisc(pixel, 0.28) + inDisc(pixel, 0.2)) / 2);
  return blend(colour, fire, inDisc(pixel, pixel.size > SMALLEST ? 0.4 : 0.48));
}

function shipPixel(
  ship: NonNullable<Tile["ship"]>,
  pixel: Pixel,
  water: Colour,
  colours: Colours,
  look: Look,
): Colour {
  const { x, y, size } = pixel;
  const { hull, deck } = shipColours(ship, colours, look);
  const depth = depthAt(ship.section, x, y, size);
  // Among 256 colours, those between water and hull have other hues.
  const coverage = look.depth === "true" ? phase(depth, -0.5, 0.5) : Number(depth > 0);
  const outline = blend(water, hull, coverage);
  let top = deck;
  // A wreck is striped, so that it differs from a ship in more than colour.
  if (ship.sunk >= 0.5) top = (x + y) % 2 === 0 ? deck : blend(deck, hull, 0.55);
  else if (ship.section.bow === null) {
    top = isCentre(pixel) ? blend(deck, colours.foam, 0.51) : deck;
    if (size > SMALLEST && !isCentre(pixel)) top = blend(top, hull, 0.45 * inDisc(pixel, 0.26));
  }
  return blend(outline, top, phase(depth, 0.6, 1.2));
}

/** Returns the share of a pixel that a disc in its cell's middle covers. `radius` is in cells. */
function inDisc({ x, y, size }: Pixel, radius: number): number {
  return phase(radius * size - Math.hypot(x + 0.5 - size / 2, y + 0.5 - size / 2), -0.4, 0.4);
}

/** Whether the pixel is one of the four in the middle of its cell. */
function isCentre({ x, y, size }: Pixel): boolean {
  return Math.abs(x + 0.5 - size / 2) < 1 && Math.abs(y + 0.5 - size / 2) < 1;
}

/** Draws what pixels cannot show: a clash, a small peg, and any glyph that the user has chosen. */
function drawGlyphs(
  cell: Canvas,
  { peg, ship }: Tile,
  { colours, glyphs }: Appearance,
): void {
  const centre = cell.middle(2, 2 - cell.height % 2);
  const kind = peg ?? (ship?.state === "sunk" ? "sunk" : "ship");
  const isChosen = glyphs[kind] !== defaults.glyphs[kind];
  if (kind === "clash") centre.fill("!", { fg: colours.foam, bg: colours.hit, bold: true });
  else if (kind === "miss" && cell.width < PEG_FROM) {
    cell.put(cell.height - 1, (cell.height - 1) >> 1, isChosen ? glyphs.miss : "●", {
      fg: colours.miss,
    });
  } else if (isChosen) centre.fill(glyphs[kind], { fg: colours.foam });
}
