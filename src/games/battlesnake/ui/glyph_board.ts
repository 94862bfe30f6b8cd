/** The board in lines and letters: without colour, in ASCII, or where pixels would be too small. */

import type { Canvas, Style } from "../../../tui/canvas.ts";
import { blend } from "../../../tui/colour.ts";
import { inPixels, type Spot } from "../../draw_marks.ts";
import type { Appearance } from "../../ui.ts";
import { allCells, DIRECTIONS, STEPS } from "../rules/cells.ts";
import type { Cell, Direction } from "../rules/types.ts";
import type { Painter } from "./board.ts";
import type { Figure, Scene } from "./scene.ts";

/** By the ways that a segment is joined, in the order of `DIRECTIONS`. */
const JOINTS: Readonly<Record<string, string>> = {
  "up down": "┃",
  "up left": "┛",
  "up right": "┗",
  "down left": "┓",
  "down right": "┏",
  "left right": "━",
};

export class GlyphBoard implements Painter {
  readonly floor: Painter["floor"];
  readonly #canvas: Canvas;
  readonly #scene: Scene;
  readonly #scale: number;
  readonly #appearance: Appearance;

  constructor(canvas: Canvas, scene: Scene, scale: number, appearance: Appearance) {
    this.#canvas = canvas;
    this.#scene = scene;
    this.#scale = scale;
    this.#appearance = appearance;
    const filler = `·${appearance.glyphs.hazard}`;
    this.floor = { grounds: [appearance.colours.floor], filler, strength: 0 };
  }

  draw(): void {
    const canvas = this.#canvas;
    const { figures, food, hazards, particles, wraps } = this.#scene;
    const { colours, glyphs } = this.#appearance;
    canvas.fill(wraps ? "·" : " ", { fg: colours.wall, bg: colours.floor });
    if (!wraps) canvas.box("", { fg: colours.wall });
    canvas.middle(canvas.width - 2, canvas.height - 2).fill(" ");
    for (const cell of allCells(this.#scene)) this.#put(cell, "·", { fg: colours.wall });
    // The colour is meant for a whole tile, and is too dark for a thin glyph.
    const ink = blend(colours.hazard, canvas.theme.text, 0.3);
    for (const { cell, glow } of hazards) {
      const fg = blend(ink, canvas.theme.warning, glow);
      const { x, y } = this.characterOf(cell);
      canvas.text(x - 1, y, glyphs.hazard.repeat(3), { fg, bold: glow > 0 });
    }
    for (const particle of particles) this.#put(particle, "+", { fg: particle.colour });
    for (const cell of food) this.#put(cell, glyphs.food, { fg: colours.food, bold: true });
    for (const figure of figures) this.#drawFigure(figure);
  }

  characterOf({ x, y }: Cell): Cell {
    const scale = this.#scale;
    return {
      x: Math.round(2 + scale * x),
      y: Math.round(1 + scale / 2 * (this.#scene.height - 1 - y)),
    };
  }

  spotOf(cell: Cell): Spot {
    return [inPixels({ ...this.characterOf(cell), width: 1, height: 1 })];
  }

  #put(cell: Cell, glyph: string, style: Style): void {
    const { x, y } = this.characterOf(cell);
    this.#canvas.put(x, y, glyph, style);
  }

  /** Where there is room for lines between the cells, each cell bears the snake's letter. */
  #drawFigure({ letter, segments, isDead }: Figure): void {
    segments.forEach(({ cell, ahead, behind, colour }, back) => {
      const ways = DIRECTIONS.filter((way) => way === behind || (way === ahead && back > 0));
      for (const way of ways) this.#drawLink(cell, way, { fg: colour });
      const joint = this.#scale > 2 ? undefined : JOINTS[ways.join(" ")];
      if (back > 0) this.#put(cell, joint ?? letter.toLowerCase(), { fg: colour });
    });
    const [{ cell, colour }] = segments;
    const { x, y } = this.characterOf(cell);
    const head = this.#scale > 2 ? `(${letter})` : letter;
    this.#canvas.text(x - (head.length >> 1), y, head, {
      fg: colour,
      bold: true,
      reverse: !isDead,
    });
  }

  /** Half of the way to the next cell, which draws the other half. */
  #drawLink(cell: Cell, way: Direction, style: Style): void {
    const [{ x, y }, step] = [this.characterOf(cell), STEPS[way]];
    const reach = step.x === 0 ? this.#scale >> 2 : this.#scale >> 1;
    for (let out = 1; out <= reach; out++) {
      this.#canvas.put(x + out * step.x, y - out * step.y, step.x === 0 ? "┃" : "━", style);
    }
  }
}
