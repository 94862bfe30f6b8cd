/** The board in coloured half blocks: tiles, with a line of one pixel between them. */

import type { Canvas } from "../../../tui/canvas.ts";
import { blend, type Colour } from "../../../tui/colour.ts";
import { Bitmap, drawPixels } from "../../../tui/pixels.ts";
import type { Spot } from "../../draw_marks.ts";
import type { Appearance } from "../../ui.ts";
import { allCells, STEPS } from "../rules/cells.ts";
import type { Cell, Direction } from "../rules/types.ts";
import type { Painter } from "./board.ts";
import type { Figure, Scene, Segment } from "./scene.ts";

/**
 * The colour of a pixel, from its place in relation to the middle of a cell: how far it lies
 * `along` some direction, and how far to either side. Null leaves the pixel as it is.
 */
type Shape = (along: number, aside: number, x: number, y: number) => Colour | null;

/** By scale, in pixels from the middle of the tile: how far a head reaches, and where its eyes are. */
const HEADS: Readonly<Record<number, [reach: number, aside: number, along: number[]]>> = {
  4: [2.3, 1, [1]],
  5: [3, 1.5, [0.5]],
  6: [3.7, 1, [1]],
  7: [4.4, 1.5, [0.5, 1.5]],
  8: [4.6, 2, [1, 2]],
};

/** A mark fills its tile as a body does, so it must be darker. 256 colours have few dark hues. */
const MARK_STRENGTH = { true: 0.33, fewer: 0.5 };

export class PixelBoard implements Painter {
  readonly floor: Painter["floor"];
  readonly #canvas: Canvas;
  readonly #scene: Scene;
  readonly #scale: number;
  readonly #colours: Appearance["colours"];
  readonly #bitmap: Bitmap;
  /** From the middle of a tile to its outermost pixels. */
  readonly #radius: number;

  constructor(canvas: Canvas, scene: Scene, scale: number, { colours }: Appearance) {
    this.#canvas = canvas;
    this.#scene = scene;
    this.#scale = scale;
    this.#colours = colours;
    this.#bitmap = new Bitmap(canvas.width, 2 * canvas.height, canvas.theme.background);
    this.#radius = scale / 2 - 1;
    const grounds = [colours.tile, colours.floor, ...this.#stripes(0)];
    this.floor = {
      grounds,
      strength: MARK_STRENGTH[canvas.look.depth === "true" ? "true" : "fewer"],
    };
  }

  draw(): void {
    const { figures, food, particles } = this.#scene;
    const { floor, tile } = this.#colours;
    this.#paintGround();
    this.#paintEdge();
    for (const particle of particles) {
      const { x, y } = this.#middleOf(particle);
      this.#bitmap.paint(Math.round(x), Math.round(y), particle.colour);
    }
    for (const cell of food) this.#paintFood(cell);
    for (const { segments } of figures) segments.slice(1).forEach((one) => this.#paintBody(one));
    for (const figure of figures) this.#paintHead(figure);
    const grounds = [tile, floor, this.#canvas.theme.background];
    drawPixels(this.#canvas, (x, y) => this.#bitmap.at(x, y), grounds);
    for (const figure of figures) this.#writeLetter(figure);
  }

  characterOf(point: Cell): Cell {
    const { x, y } = this.#middleOf(point);
    return { x: Math.round(x), y: Math.floor(y) >> 1 };
  }

  spotOf(cell: Cell): Spot {
    const [{ x, y }, side] = [this.#middleOf(cell), this.#scale - 1];
    return [{ x: x - this.#radius, y: y - this.#radius, width: side, height: side }];
  }

  #middleOf({ x, y }: Cell): Cell {
    return { x: this.#scale * (x + 0.5), y: this.#scale * (this.#scene.height - y - 0.5) };
  }

  /** Paints a cell and the lines round it. */
  #paint(cell: Cell, way: Direction, shape: Shape): void {
    const [middle, step, reach] = [this.#middleOf(cell), STEPS[way], this.#radius + 1];
    for (let down = -reach; down <= reach; down++) {
      for (let right = -reach; right <= reach; right++) {
        const [x, y] = [middle.x + right, middle.y + down];
        const along = right * step.x - down * step.y;
        const colour = shape(along, Math.abs(step.x === 0 ? right : down), x, y);
        if (colour !== null) this.#bitmap.paint(x, y, colour);
      }
    }
  }

  /** Hazards are striped, and reach over the lines so that they show round a snake. */
  #paintGround(): void {
    const { floor, tile, wall } = this.#colours;
    const radius = this.#radius;
    // In 16 colours a tile is as black as the lines, so their crossings show the grid.
    const crossing = this.#canvas.look.depth === "16" ? wall : floor;
    for (const cell of allCells(this.#scene)) {
      this.#paint(cell, "up", (along, aside) => {
        const lines = Number(Math.abs(along) > radius) + Number(aside > radius);
        return [tile, floor, crossing][lines];
      });
    }
    for (const { cell, glow } of this.#scene.hazards) {
      const [light, dark] = this.#stripes(glow);
      this.#paint(cell, "up", (_along, _aside, x, y) => (x + y) % this.#scale < 2 ? light : dark);
    }
  }

  #stripes(glow: number): [light: Colour, dark: Colour] {
    const light = blend(this.#colours.hazard, this.#canvas.theme.warning, 0.8 * glow);
    return [light, blend(light, this.#colours.floor, 0.55)];
  }

  /** Solid where it kills, and dotted where it wraps. */
  #paintEdge(): void {
    const scale = this.#scale;
    const [right, bottom] = [scale * this.#scene.width, scale * this.#scene.height];
    const paint = (x: number, y: number): void => {
      if (!this.#scene.wraps || (x + y) % scale === 0) this.#bitmap.paint(x, y, this.#colours.wall);
    };
    for (let x = 0; x <= right; x++) for (const y of [0, bottom]) paint(x, y);
    for (let y = 0; y <= bottom; y++) for (const x of [0, right]) paint(x, y);
  }

  #paintFood(cell: Cell): void {
    const { food, tile } = this.#colours;
    const radius = this.#radius;
    const [shine, rim] = [blend(food, this.#canvas.theme.text, 0.5), blend(food, tile, 0.7)];
    const middle = this.#middleOf(cell);
    this.#paint(cell, "up", (along, aside, x) => {
      const distance = Math.hypot(along, aside);
      if (distance > radius + 0.45) return null;
      if (radius < 2 && distance > radius + 0.3) return rim;
      return x < middle.x && along > 0 && distance > 0.7 && distance < 1.5 ? shine : food;
    });
  }

  /** A segment reaches over the lines to both of its neighbours. The last one tapers. */
  #paintBody({ cell, ahead, behind, colour }: Segment): void {
    const radius = this.#radius;
    if (behind === null) {
      const widthAt = (along: number): number => Math.min(radius, 0.5 + (along + radius) * 0.7);
      return this.#paint(cell, ahead, (along, aside) => aside <= widthAt(along) ? colour : null);
    }
    for (const way of [ahead, behind]) {
      this.#paint(cell, way, (along, aside) => {
        const isInside = along >= 0 ? aside <= radius : Math.hypot(along, aside) <= radius + 0.45;
        return isInside ? colour : null;
      });
    }
  }

  /** Round and wider than the body, with an eye on each side. */
  #paintHead({ segments: [{ cell, ahead, behind, colour }], isDead }: Figure): void {
    const radius = this.#radius;
    const eye = blend(this.#colours.floor, colour, isDead ? 0.5 : 0.1);
    const [reach, eyeAside, eyeAlong] = HEADS[this.#scale];
    if (behind !== null) {
      this.#paint(cell, behind, (along, aside) => along > 0 && aside <= radius ? colour : null);
    }
    this.#paint(cell, ahead, (along, aside) => {
      if (Math.hypot(along, aside) > reach) return null;
      return behind !== null && aside === eyeAside && eyeAlong.includes(along) ? eye : colour;
    });
  }

  /** On the neck, or on the head while there is no neck. */
  #writeLetter({ letter, segments }: Figure): void {
    const { cell, colour } = segments[1] ?? segments[0];
    const { x, y } = this.characterOf(cell);
    this.#canvas.put(x, y, letter, { fg: this.#colours.floor, bg: colour, bold: true });
  }
}
