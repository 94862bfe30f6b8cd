/** The board in coloured half blocks: tiles, with a line of one pixel between them. */

import type { Canvas } from "../../../tui/canvas.ts";
import { blend, type Colour } from "../../../tui/colour.ts";
import { Bitmap, drawPixels } from "../../../tui/pixels.ts";
import type { Appearance } from "../../ui.ts";
import { allCells, STEPS } from "../rules/cells.ts";
import type { Cell, Direction } from "../rules/types.ts";
import type { Figure, Scene, Segment } from "./scene.ts";

/**
 * The colour of a pixel, from its place in relation to the middle of a cell: how far it lies
 * `along` some direction, and how far to either side. Null leaves the pixel as it is.
 */
type Shape = (along: number, aside: number, x: number, y: number) => Colour | null;

export class PixelBoard {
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

  /** The column and row that hold the middle of a cell, or a point between cells. */
  characterOf(point: Cell): Cell {
    const { x, y } = this.#middleOf(point);
    return { x: Math.round(x), y: Math.floor(y) >> 1 };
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
    const { floor, tile, wall, hazard } = this.#colours;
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
      const light = blend(hazard, this.#canvas.theme.warning, 0.8 * glow);
      const dark = blend(light, floor, 0.55);
      this.#paint(cell, "up", (_along, _aside, x, y) => (x + y) % this.#scale < 2 ? light : dark);
    }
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

  /** Wider than the body, with an eye on each side. */
  #paintHead({ segments: [{ cell, ahead, behind, colour }], isDead }: Figure): void {
    const radius = this.#radius;
    const eye = blend(this.#colours.floor, colour, isDead ? 0.5 : 0.1);
    const eyeAt = Math.max(1, radius - 1 + radius % 1 * Number(radius < 2) * 2);
    if (behind !== null) {
      this.#paint(cell, behind, (along, aside) => along > 0 && aside <= radius ? colour : null);
    }
    this.#paint(cell, ahead, (along, aside) => {
      if (Math.hypot(along, aside) > radius + 1.3) return null;
      const isEye = behind !== null && aside === eyeAt && along <= eyeAt && along > eyeAt - radius;
      return isEye && along > 0 ? eye : colour;
    });
  }

  /** On the neck, or on the head while there is no neck. */
  #writeLetter({ letter, segments }: Figure): void {
    const { cell, colour } = segments[1] ?? segments[0];
    const { x, y } = this.characterOf(cell);
    this.#canvas.put(x, y, letter, { fg: this.#colours.floor, bg: colour, bold: true });
  }
}
