/** Draws soldiers as pictures: in pixels where the terminal has them, or else in characters. */

import { type Canvas, fits, type Size } from "../../../tui/canvas.ts";
import type { Colour } from "../../../tui/colour.ts";
import { hasPixels, type Look } from "../../../tui/look.ts";
import { drawPixels } from "../../../tui/pixels.ts";
import type { Appearance } from "../../ui.ts";
import type { Rank, Weapon } from "../rules/types.ts";

export interface Figure {
  pose: "standing" | "skull" | "grave";
  facing: "left" | "right";
  uniform: Colour;
  /** An enemy's figure has no rank and no weapon, since those are secret. */
  rank?: Rank;
  weapon?: Weapon;
}

type Poses = Record<Figure["pose"], readonly string[]>;

/**
 * Largest first, facing right: h hat, g a General's plume, f skin, u uniform, b boots. Of the
 * weapon, w belongs to any, l to both long ones, s to a shotgun and z to a bazooka.
 */
// deno-fmt-ignore
const SPRITES: readonly Poses[] = [{
  standing: [
    "...g......",
    "..hhh.....",
    ".hhhhh....",
    "..fff.....",
    "zzfffzzzzz",
    ".uuuuwwsss",
    ".uuuff....",
    ".uuu......",
    ".uu.u.....",
    ".bb.bb....",
  ],
  skull: [
    ".uuuuu.",
    "uuuuuuu",
    "u..u..u",
    "u..u..u",
    "uuu.uuu",
    ".uuuuu.",
    ".u.u.u.",
    ".......",
  ],
  grave: [
    "...uu...",
    "...uu...",
    ".uuuuuu.",
    "...uu...",
    "...uu...",
    "...uu...",
    ".bbbbbb.",
    "........",
  ],
}, {
  standing: [
    "..g.....",
    ".hhh....",
    ".hhhh...",
    "zzffzzzz",
    ".uuuwwss",
    ".uuuf...",
    ".uuu....",
    ".b.b....",
  ],
  skull: [
    ".uuu.",
    "uuuuu",
    "u.u.u",
    "uuuuu",
    ".u.u.",
    ".....",
  ],
  grave: [
    "..u..",
    "uuuuu",
    "..u..",
    "..u..",
    ".bbb.",
    ".....",
  ],
}, {
  standing: [
    ".g....",
    ".hh...",
    "zffzzz",
    "uuuwss",
    ".uu...",
    "b.b...",
  ],
  skull: [
    "uuuuu",
    "u.u.u",
    "uuuuu",
    ".u.u.",
  ],
  grave: [
    ".u.",
    "uuu",
    ".u.",
    ".u.",
    "...",
  ],
}, {
  standing: [
    ".h..",
    ".f..",
    "uuwl",
    "b.b.",
  ],
  skull: [],
  grave: [],
}];

const WEAPON_LETTERS: Record<Weapon, string> = { pistol: "w", shotgun: "wls", bazooka: "wlz" };
const WEAPON_TEXTS: Record<Weapon, string> = { pistol: "-", shotgun: "--", bazooka: "==>" };
/** The room that a figure in characters needs, with its label and its detail. */
const TEXT_SIZE: Size = { width: 6, height: 3 };

/** Whether a cell of this size has a picture for `figure`. */
export function hasRoomFor({ pose }: Figure, cell: Size, look: Look): boolean {
  if (!hasPixels(look)) return pose === "standing" && fits(TEXT_SIZE, cell);
  return (posesFor(cell.height)?.[pose].length ?? 0) > 0;
}

/** Draws a figure in a cell. The top corner that it faces is left free for its label. */
export function drawFigure(
  cell: Canvas,
  figure: Figure,
  ground: Colour,
  colours: Appearance["colours"],
): void {
  if (!hasPixels(cell.look)) return drawTextFigure(cell, figure);
  const rows = posesFor(cell.height)![figure.pose];
  const palette = paletteOf(figure, colours);
  const left = Math.max(0, (cell.width - rows[0].length) >> 1);
  const top = 2 * cell.height - rows.length;
  drawPixels(cell, (x, y) => {
    const column = (figure.facing === "right" ? x : cell.width - 1 - x) - left;
    return palette[rows[y - top]?.[column]] ?? ground;
  });
}

function posesFor(height: number): Poses | undefined {
  return SPRITES.find(({ standing }) => standing.length <= 2 * height);
}

function paletteOf(
  { uniform, rank = "corporal", weapon }: Figure,
  colours: Appearance["colours"],
): Record<string, Colour> {
  const hat = rank === "corporal" ? uniform : colours[rank];
  const palette: Record<string, Colour> = { h: hat, f: colours.skin, u: uniform, b: colours.boots };
  if (rank === "general") palette.g = hat;
  for (const letter of weapon ? WEAPON_LETTERS[weapon] : "") palette[letter] = colours.metal;
  return palette;
}

function drawTextFigure(cell: Canvas, { facing, uniform, weapon }: Figure): void {
  const rows = [" o", `/|${weapon ? WEAPON_TEXTS[weapon] : "\\"}`, "/ \\"];
  const left = facing === "right" ? (cell.width - TEXT_SIZE.width) >> 1 : cell.width - 3;
  const top = (cell.height - TEXT_SIZE.height) >> 1;
  rows.forEach((row, y) => cell.text(left, top + y, row, { fg: uniform }));
}
