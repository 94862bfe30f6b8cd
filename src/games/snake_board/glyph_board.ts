/** The board in characters: without colour, in ASCII, or where pixels would be too small. */

import type { Canvas, Point, Style } from "../../tui/canvas.ts";
import { blend } from "../../tui/colour.ts";
import { type Direction, STEPS } from "./geometry.ts";
import type { Figure, Half, IsBare, Scene } from "./scene.ts";
import { isWall } from "./terrain.ts";

export const EFFECT_GLYPH = "+";
const TILE_GLYPH = "·";
/** ASCII has walls of its own, since its usual stand-ins for half blocks would read as a body. */
const WALL_GLYPHS = {
  blocks: { Above: "▀", Below: "▄", Both: "█" },
  ascii: { Above: '"', Below: "_", Both: "#" },
};
const HEAD_ARROWS: Record<Direction, string> = { up: "▲", right: "►", down: "▼", left: "◄" };
/**
 * The glyphs of a body: across, upright, and the corners that lead right-down, left-down, right-up
 * and left-up.
 */
const LINES = ["━┃┏┓┗┛", "═║╔╗╚╝"];

/** Where two pieces share a character, the one with the higher rank is shown. */
const RANK = { wall: 0, body: 1, food: 2, head: 3 };

interface Piece {
  rank: number;
  style: Style;
  glyphOf(half: Half): string;
}

export function drawGlyphBoard(canvas: Canvas, scene: Scene): IsBare {
  const { skin, geometry } = scene;
  if (skin.tile !== undefined) canvas.fill(" ", { bg: skin.floor });
  canvas.box("", { fg: skin.wall });
  if (geometry.scale === 1) drawPairs(canvas, scene);
  else drawLines(canvas, scene);
  const bare = [" ", ...floorGlyphsOf(scene)];
  return (x, y) => bare.includes(canvas.glyphAt(x, y)!);
}

/** The glyphs that only decorate the floor, and may be written over. */
export function floorGlyphsOf({ skin }: Scene): string {
  const hazard = skin.hazard === undefined ? "" : skin.glyphOf("hazard", "Both");
  return (skin.tile === undefined ? "" : TILE_GLYPH) + hazard;
}

/** Draws the board with two cells in each character, an upper and a lower one. */
function drawPairs(canvas: Canvas, { terrain, geometry, skin, food, props, figures }: Scene): void {
  const { width, height } = terrain;
  const pieces = new Array<Piece | undefined>(width * height);
  const place = ({ x, y }: Point, rank: number, style: Style, glyphOf: Piece["glyphOf"]): void => {
    pieces[y * width + x] = { rank, style, glyphOf };
  };
  const walls = WALL_GLYPHS[canvas.look.ascii ? "ascii" : "blocks"];
  for (const cell of terrain.walls) {
    place(cell, RANK.wall, { fg: skin.wall }, (half) => walls[half]);
  }
  for (const dot of food) {
    place(dot, RANK.food, { fg: dot.colour, bold: true }, (half) => skin.glyphOf("food", half));
  }
  for (const { cell, colour: fg, glyphOf } of props) {
    place(cell, RANK.food, { fg, bold: true }, glyphOf);
  }
  const bodyGlyph = (half: Half): string => skin.glyphOf("body", half);
  for (const { seat, segments: [head, ...body], isDead } of figures) {
    for (const { cell, colour: fg, glints } of body) {
      place(cell, RANK.body, { fg }, glints ? () => EFFECT_GLYPH : bodyGlyph);
    }
    const style = { fg: head.colour, bold: true, reverse: isDead };
    place(head.cell, RANK.head, style, (half) => skin.glyphOf("head", half, seat));
  }
  for (let y = 0; y < height; y += 2) {
    for (let x = 0; x < width; x++) {
      const [above, below] = [pieces[y * width + x], pieces[(y + 1) * width + x]];
      const shown = above && below && below.rank > above.rank ? below : above ?? below;
      if (shown === undefined) continue;
      // A body beside a wall takes the glyph for both, since neither cell is free.
      const isBoth = above && below && shown.rank <= RANK.body;
      const glyph = shown.glyphOf(isBoth ? "Both" : shown === above ? "Above" : "Below");
      const at = geometry.characterOf({ x, y });
      canvas.put(at.x, at.y, glyph, shown.style);
    }
  }
}

/** Each cell has a character of its own, and the characters between join it to its neighbours. */
function drawLines(canvas: Canvas, scene: Scene): void {
  const { terrain, geometry, skin } = scene;
  const put = (cell: Point, glyph: string, style: Style, aside = 0): void => {
    const { x, y } = geometry.characterOf(cell);
    canvas.put(x + aside, y, glyph, style);
  };
  for (let y = 0; skin.tile !== undefined && y < terrain.height; y++) {
    for (let x = 0; x < terrain.width; x++) put({ x, y }, TILE_GLYPH, { fg: skin.wall });
  }
  for (const wall of terrain.walls) {
    for (const aside of [-1, 0, 1]) {
      if (isWall(terrain, wall.x + aside, wall.y)) put(wall, "█", { fg: skin.wall }, aside);
    }
  }
  for (const { cell, glow } of scene.hazards) {
    // A hazard's colour is meant for a whole tile, and is too dark for a thin glyph.
    const fg = blend(blend(skin.hazard!, canvas.theme.text, 0.3), canvas.theme.warning, glow);
    const glyph = skin.glyphOf("hazard", "Both");
    for (const aside of [-1, 0, 1]) put(cell, glyph, { fg, bold: glow > 0 }, aside);
  }
  for (const dot of scene.food) {
    put(dot, skin.glyphOf("food", "Below"), { fg: dot.colour, bold: true });
  }
  for (const { cell, colour: fg, shape, glyphOf } of scene.props) {
    put(cell, glyphOf("Above"), { fg, bold: true, reverse: shape === "door" || shape === "ring" });
  }
  for (const figure of scene.figures) drawBody(canvas, scene, figure);
  for (const figure of scene.figures) drawHead(canvas, scene, figure);
}

/** A body is a line. Large cells each bear the snake's letter, and of small ones only the neck. */
function drawBody(canvas: Canvas, { geometry }: Scene, { seat, letter, segments }: Figure): void {
  const line = LINES[seat % LINES.length];
  segments.forEach(({ cell, ahead, behind, colour: fg, glints }, back) => {
    const { x, y } = geometry.characterOf(cell);
    const steps = [...back > 0 ? [ahead] : [], ...behind ? [behind] : []].map((way) => STEPS[way]);
    // A cell draws half of the way to its neighbour, which draws the other half.
    for (const step of steps) {
      const upright = Number(step.x === 0);
      for (let out = 1; out <= geometry.scale >> (1 + upright); out++) {
        canvas.put(x + out * step.x, y + out * step.y, line[upright], { fg });
      }
    }
    const [across, upright] = [steps.find(({ x }) => x !== 0), steps.find(({ y }) => y !== 0)];
    const corner = across && upright ? 2 + Number(across.x < 0) + 2 * Number(upright.y < 0) : null;
    const joint = geometry.isLarge ? letter.toLowerCase() : line[corner ?? Number(!across)];
    const isNeck = back === 1 && !geometry.isLarge;
    canvas.put(x, y, isNeck ? letter : glints ? EFFECT_GLYPH : joint, { fg, bold: isNeck });
  });
}

/** A large head is its letter in brackets. A small one is an arrow, or a cross if it is dead. */
function drawHead(canvas: Canvas, { geometry, skin }: Scene, figure: Figure): void {
  const { letter, isDead = false, segments: [{ cell, ahead, behind, colour }] } = figure;
  const { x, y } = geometry.characterOf(cell);
  const style = { fg: colour, bold: true };
  if (geometry.isLarge) canvas.text(x - 1, y, `(${letter})`, { ...style, reverse: !isDead });
  else {
    // Among the dots of a tiled floor an arrow is hard to find, unless it is in reverse video.
    const isTiled = skin.tile !== undefined;
    const glyph = isDead ? "×" : isTiled && behind === null ? letter : HEAD_ARROWS[ahead];
    canvas.put(x, y, glyph, { ...style, reverse: isDead || isTiled });
  }
}
