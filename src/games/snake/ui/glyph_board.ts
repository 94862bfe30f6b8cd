/** The board in characters alone, for ASCII and for terminals without colour. */

import type { Canvas, Style } from "../../../tui/canvas.ts";
import type { Appearance } from "../../ui.ts";
import type { Cell, Direction } from "../rules/types.ts";
import { letterOf, numbered } from "./appearance.ts";
import { type Geometry, STEPS } from "./geometry.ts";
import { type Figure, isWall, type Scene } from "./scene.ts";

export const EFFECT_GLYPH = "+";
/** Above, below and both. ASCII's usual stand-ins for half blocks would read as a body. */
const WALL_GLYPHS = { blocks: "▀▄█", ascii: '"_#' };
const HEAD_ARROWS: Record<Direction, string> = { up: "▲", right: "►", down: "▼", left: "◄" };
/** Across, upright, and the corners that lead right-down, left-down, right-up and left-up. */
const LINES = ["━┃┏┓┗┛", "═║╔╗╚╝"];

/** Where two share a character, the later one outranks the earlier. */
const KINDS = ["wall", "body", "apple", "head"] as const;

interface Mark {
  kind: typeof KINDS[number];
  /** How its glyphs' names start. */
  name: string;
  style: Style;
}

export function drawGlyphBoard(
  canvas: Canvas,
  scene: Scene,
  geometry: Geometry,
  appearance: Appearance,
): void {
  canvas.box("", { fg: appearance.colours.wall });
  if (geometry.scale === 1) drawPairs(canvas, scene, geometry, appearance);
  else drawLines(canvas, scene, geometry, appearance);
}

/** One character stands for two cells, an upper and a lower one. */
function drawPairs(canvas: Canvas, scene: Scene, geometry: Geometry, appearance: Appearance): void {
  const { colours } = appearance;
  const { width, height, walls } = scene.grid;
  const [wallAbove, wallBelow, wallBoth] = WALL_GLYPHS[canvas.look.ascii ? "ascii" : "blocks"];
  const glyphs: Appearance["glyphs"] = {
    ...appearance.glyphs,
    ...{ wallAbove, wallBelow, wallBoth, glintAbove: EFFECT_GLYPH, glintBelow: EFFECT_GLYPH },
  };
  const marks = new Array<Mark | undefined>(width * height);
  const mark = ({ x, y }: Cell, kind: Mark["kind"], style: Style, name: string = kind): void => {
    marks[y * width + x] = { kind, name, style };
  };
  for (const wall of walls) mark(wall, "wall", { fg: colours.wall });
  for (const apple of scene.apples) mark(apple, "apple", { fg: colours.apple, bold: true });
  for (const { seat, segments: [head, ...body], isDead } of scene.figures) {
    for (const { cell, colour, glints } of body) {
      mark(cell, "body", { fg: colour }, glints ? "glint" : "body");
    }
    const style = { fg: head.colour, bold: true, reverse: isDead };
    mark(head.cell, "head", style, numbered("head", seat));
  }
  const rankOf = (mark?: Mark): number => mark === undefined ? -1 : KINDS.indexOf(mark.kind);
  for (let y = 0; y < height; y += 2) {
    for (let x = 0; x < width; x++) {
      const [above, below] = [marks[y * width + x], marks[(y + 1) * width + x]];
      const shown = rankOf(above) >= rankOf(below) ? above : below;
      if (shown === undefined) continue;
      // A body beside a wall takes the mark for both, since neither cell is free.
      const both = above && below && glyphs[`${shown.name}Both`];
      const glyph = both ?? glyphs[`${shown.name}${shown === above ? "Above" : "Below"}`];
      const at = geometry.characterOf({ x, y });
      canvas.put(at.x, at.y, glyph, shown.style);
    }
  }
}

/** Each cell has a character of its own, and the next column joins it to its neighbour. */
function drawLines(canvas: Canvas, scene: Scene, geometry: Geometry, appearance: Appearance): void {
  const { colours, glyphs } = appearance;
  for (const wall of scene.grid.walls) {
    const { x, y } = geometry.characterOf(wall);
    for (const side of [-1, 0, 1]) {
      if (!isWall(scene.grid, wall.x + side, wall.y)) continue;
      canvas.put(x + side, y, "█", { fg: colours.wall });
    }
  }
  for (const apple of scene.apples) {
    const { x, y } = geometry.characterOf(apple);
    canvas.put(x, y, glyphs.appleBelow, { fg: colours.apple, bold: true });
  }
  for (const figure of scene.figures) {
    drawLine(canvas, figure, geometry, letterOf(appearance, figure.seat));
  }
}

/** The head is an arrow, and the snake's letter follows it. */
function drawLine(canvas: Canvas, figure: Figure, geometry: Geometry, letter: string): void {
  const line = LINES[figure.seat % LINES.length];
  figure.segments.forEach(({ cell, ahead, behind, colour, glints }, back) => {
    const { x, y } = geometry.characterOf(cell);
    const steps = [...back > 0 ? [ahead] : [], ...behind ? [behind] : []].map((way) => STEPS[way]);
    for (const step of steps) if (step.x !== 0) canvas.put(x + step.x, y, line[0], { fg: colour });
    const [across, upright] = [steps.find(({ x }) => x !== 0), steps.find(({ y }) => y !== 0)];
    const shape = across && upright ? 2 + Number(across.x < 0) + 2 * Number(upright.y < 0) : null;
    const joint = glints ? EFFECT_GLYPH : line[shape ?? Number(across === undefined)];
    const style = { fg: colour, bold: back < 2, reverse: back === 0 && figure.isDead };
    canvas.put(x, y, [HEAD_ARROWS[ahead], letter][back] ?? joint, style);
  });
}
