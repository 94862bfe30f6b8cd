/** The board in coloured half blocks. */

import type { Canvas } from "../../../tui/canvas.ts";
import { blend, type Colour, snapToHue } from "../../../tui/colour.ts";
import type { Look } from "../../../tui/look.ts";
import { Bitmap, drawPixels } from "../../../tui/pixels.ts";
import type { Appearance } from "../../ui.ts";
import type { Grid } from "../rules/grid.ts";
import type { Cell } from "../rules/types.ts";
import { type Geometry, STEPS } from "./geometry.ts";
import { type Figure, isWall, type Scene, type Segment } from "./scene.ts";

type Colours = Appearance["colours"];

/** Whether a character holds nothing but floor, so that writing there hides nothing. */
export type IsBare = (x: number, y: number) => boolean;

/** Floor and walls take a third of a frame's time, and a server draws 500 frames a second. */
const knownGrounds = new WeakMap<Grid, Map<string, Bitmap>>();

export function drawPixelBoard(
  canvas: Canvas,
  scene: Scene,
  geometry: Geometry,
  colours: Colours,
): IsBare {
  const { floor } = colours;
  const { background } = canvas.theme;
  const solid = groundOf(canvas, scene.grid, geometry, colours).copy();
  const faint = new Bitmap(solid.width, solid.height, floor);
  if (geometry.side === geometry.gap) {
    for (const figure of scene.figures) paintOutline(solid, figure, geometry, floor, canvas.look);
  }
  for (const figure of scene.figures) paintBody(solid, figure, geometry);
  for (const apple of scene.apples) paintApple(solid, apple, geometry, colours);
  for (const { segments } of scene.figures) paintHead(solid, segments[0], geometry, floor);
  if (scene.ghost !== null) paintGhost(faint, scene.ghost, geometry, colours);
  for (const particle of scene.particles) {
    const { x, y } = geometry.middleOf(particle);
    faint.paint(x, y, particle.colour, Math.ceil(geometry.side / 2));
  }
  const isFloor = (x: number, y: number): boolean => solid.at(x, y) === floor;
  drawPixels(canvas, (x, y) => (isFloor(x, y) ? faint : solid).at(x, y), [floor, background]);
  return (x, y) => isFloor(x, 2 * y) && isFloor(x, 2 * y + 1);
}

function groundOf(canvas: Canvas, grid: Grid, geometry: Geometry, colours: Colours): Bitmap {
  const { width, height, theme: { background } } = canvas;
  const key = [width, height, background, colours.floor, colours.wall].join();
  const known = knownGrounds.get(grid) ?? new Map<string, Bitmap>();
  if (!known.has(key)) {
    knownGrounds.set(grid, known.set(key, new Bitmap(width, 2 * height, background)));
    paintGround(known.get(key)!, grid, geometry, colours);
  }
  return known.get(key)!;
}

/** A gap is wall only where every cell that it touches is. */
function paintGround(bitmap: Bitmap, grid: Grid, geometry: Geometry, colours: Colours): void {
  const { gap } = geometry;
  const last = geometry.pixelOf({ x: grid.width, y: grid.height });
  const touchesOnlyWalls = (near: Cell, x: number, y: number): boolean => {
    const far = geometry.cellAt(x + gap, y + gap);
    return isWall(grid, far.x, far.y) && isWall(grid, near.x, far.y) && isWall(grid, far.x, near.y);
  };
  for (let y = 1; y <= last.y; y++) {
    for (let x = 0; x <= last.x; x++) {
      const near = geometry.cellAt(x, y);
      const isSolid = isWall(grid, near.x, near.y) && touchesOnlyWalls(near, x, y);
      const isFrame = x === 0 || y === 1 || x === last.x || y === last.y;
      if (isSolid || !isFrame) bitmap.paint(x, y, isSolid ? colours.wall : colours.floor);
    }
  }
}

/** A dark edge in the gaps, for a body that would otherwise be no thicker than they are. */
function paintOutline(
  bitmap: Bitmap,
  figure: Figure,
  geometry: Geometry,
  floor: Colour,
  { depth }: Look,
): void {
  const body = figure.segments.slice(1);
  const darkened = (colour: Colour): Colour => blend(floor, colour, 0.25);
  // In 256 colours the nearest shade is a grey, which would pass for a wall.
  const snapped = depth === "256" && body.length > 0 && snapToHue(darkened(body[0].colour));
  for (const { cell, colour } of body) {
    const { x, y } = geometry.pixelOf(cell);
    bitmap.paint(x - 1, y - 1, snapped || darkened(colour), 3);
  }
}

/** Each cell reaches across the gap to both of its neighbours, which joins a wrapped body too. */
function paintBody(bitmap: Bitmap, { segments }: Figure, geometry: Geometry): void {
  const { gap, side } = geometry;
  for (const { cell, ahead, behind, colour } of segments.slice(1)) {
    const { x, y } = geometry.pixelOf(cell);
    for (const way of gap === 0 ? [] : [ahead, behind ?? ahead]) {
      bitmap.paint(x + gap * STEPS[way].x, y + gap * STEPS[way].y, colour, side);
    }
    bitmap.paint(x, y, colour, side);
  }
}

/** Where there are gaps it is round, with a leaf. */
function paintApple(bitmap: Bitmap, cell: Cell, geometry: Geometry, colours: Colours): void {
  const { gap, side } = geometry;
  const { x, y } = geometry.pixelOf(cell);
  for (const step of Object.values(STEPS)) {
    bitmap.paint(x + gap * step.x, y + gap * step.y, colours.apple, side);
  }
  bitmap.paint(x, y, colours.apple, side);
  if (gap > 0) bitmap.paint(x + side - 1 + Number(side === 1), y - 1, colours.body);
  if (side > 2) bitmap.paint(x, y, blend(colours.apple, colours.head, 0.5));
}

/** Where there are gaps the head fills them, with a snout in front and an eye on each side. */
function paintHead(bitmap: Bitmap, head: Segment, geometry: Geometry, eye: Colour): void {
  const { gap, side } = geometry;
  const { x, y } = geometry.pixelOf(head.cell);
  const { x: dx, y: dy } = STEPS[head.ahead];
  const size = side + 2 * gap;
  const eyeInset = size < 5 ? 0 : 1;
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      const [along, across] = dx === 0 ? [row, column] : [column, row];
      const fromFront = dx + dy > 0 ? size - 1 - along : along;
      const fromSide = Math.min(across, size - 1 - across);
      if (gap > 0 && fromFront === 0 && fromSide === 0) continue;
      const isEye = size > 3 && fromFront === 2 - eyeInset && fromSide === eyeInset;
      // The eye is a shade off the floor's colour, or effects would show through it.
      const colour = isEye ? blend(eye, head.colour, 0.1) : head.colour;
      bitmap.paint(x - gap + column, y - gap + row, colour);
    }
  }
}

/** Without the joints of a real body, so that with gaps it is a dotted line. */
function paintGhost(bitmap: Bitmap, ghost: Figure, geometry: Geometry, colours: Colours): void {
  const [head, body] = [0.55, 0.27].map((share) => blend(colours.floor, colours.ghost, share));
  ghost.segments.forEach(({ cell }, back) => {
    const { x, y } = geometry.pixelOf(cell);
    bitmap.paint(x, y, back === 0 ? head : body, geometry.side);
  });
}
