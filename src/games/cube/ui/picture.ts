import type { Canvas, Style } from "../../../tui/canvas.ts";
import { blend, type Colour } from "../../../tui/colour.ts";
import { hasPixels } from "../../../tui/look.ts";
import { drawPixels } from "../../../tui/pixels.ts";
import { textWidth } from "../../../tui/text.ts";
import { cellOn, drawMarks, inPixels, type Spot } from "../../draw_marks.ts";
import type { BotMark } from "../../screen.ts";
import { indexOf, isSideWall, SIDE, WALLS } from "../rules/tiles.ts";
import { CORNER, type CubeGeometry, geometryFor } from "./geometry.ts";
import type { Press, Wall } from "../rules/types.ts";
import { CORNER_GLYPHS } from "./wireframe.ts";

/** How one tile is drawn. */
export interface Paint {
  colour: Colour;
  /** What fills the tile on a terminal without colour: a glyph, or reverse video. */
  texture: string | "reverse";
  label: string;
  ink: Colour;
}

/** How much each wall is darkened. The differences make the corners visible. */
const WALL_SHADE: Record<Wall, number> = { bottom: 0, left: 0.26, right: 0.26, top: 0.08 };
const RING_SHADE = 0.08;

/** Returns the colour of the corners at `columns` from the middle, or null where they are unlit. */
export type CornerLight = (columns: number) => Colour | null;

/** Draws the four walls, with `paints` by tile, and returns the back face. */
export function drawWalls(
  whole: Canvas,
  paints: readonly Paint[],
  light: CornerLight = () => null,
): Canvas {
  const geometry = geometryFor(whole);
  const canvas = whole.middle(geometry.width, geometry.height);
  const { background, muted } = canvas.theme;
  const lightAt = (x: number): Colour | null => light(Math.abs(x - (geometry.width >> 1)));
  if (hasPixels(canvas.look)) {
    const corner = blend(muted, background, 0.3);
    drawPixels(canvas, (x, y) => {
      const tile = geometry.pixels[y * geometry.width + x];
      return tile === CORNER ? lightAt(x) ?? corner : paints[tile]?.colour ?? background;
    });
  } else drawLines(canvas, geometry, paints, lightAt);
  for (const { tile, x, y, width } of geometry.labels) {
    const { label, ink } = paints[tile];
    const style = { ...surface(canvas, paints[tile]), fg: ink, bold: true };
    canvas.text(x + ((width - textWidth(label)) >> 1), y, label, style);
  }
  for (const { tile, x, y, width } of geometry.runs) {
    canvas.part(x, y, width, 1).hotspot("tile", tile);
  }
  const { x, y, width, height } = geometry.back;
  const back = canvas.part(x, y, width, height);
  back.fill(" ", { bg: background });
  return back;
}

/** Draws the bots' marks over walls that were drawn with `paints`. */
export function drawBotMarks(
  whole: Canvas,
  paints: readonly Paint[],
  marks: readonly BotMark[] | undefined,
): void {
  const { width, height, runs, labels } = geometryFor(whole);
  const spotOf = (given: unknown): Spot | null => {
    const cell = cellOn({ rows: SIDE, columns: SIDE }, given);
    const wall = cell && WALLS.find((wall) => wall === (given as Press).wall);
    if (!wall) return null;
    const tile = indexOf({ ...cell, wall });
    return [labels[tile], ...runs.filter((run) => run.tile === tile)]
      .map((run) => inPixels({ ...run, height: 1 }));
  };
  drawMarks(whole.middle(width, height), marks, {
    spotOf,
    colourOf: () => whole.theme.info,
    grounds: paints.map(({ colour }) => colour),
    filler: paints.map(({ texture }) => texture === "reverse" ? "" : texture).join(""),
  });
}

/** Returns how many tiles lie between `place` and the front. */
export function ringOf({ wall, row, column }: Press): number {
  const along = isSideWall(wall) ? column : row;
  return wall === "left" || wall === "top" ? along : SIDE - 1 - along;
}

/** Darkens `colour` by the wall that `place` is on, and by its depth. */
export function shade(colour: Colour, dark: Colour, place: Press): Colour {
  return blend(colour, dark, Math.min(0.5, WALL_SHADE[place.wall] + RING_SHADE * ringOf(place)));
}

function drawLines(
  canvas: Canvas,
  geometry: CubeGeometry,
  paints: readonly Paint[],
  lightAt: (x: number) => Colour | null,
): void {
  const plain = canvas.look.depth === "none";
  geometry.cells.forEach((tile, index) => {
    const [x, y] = [index % geometry.width, Math.floor(index / geometry.width)];
    const paint = paints[tile];
    const line = geometry.lines[index];
    if (line !== "") {
      const light = CORNER_GLYPHS.includes(line) ? lightAt(x) : null;
      canvas.put(x, y, light === null ? line : "█", { fg: light ?? canvas.theme.muted });
    } else if (paint !== undefined) {
      const glyph = plain && paint.texture !== "reverse" ? paint.texture : " ";
      canvas.put(x, y, glyph, surface(canvas, paint));
    }
  });
}

function surface({ look }: Canvas, { colour, texture }: Paint): Style {
  return { bg: colour, reverse: look.depth === "none" && texture === "reverse" };
}
