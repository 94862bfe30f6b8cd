/** Draws the board in coloured half blocks. */

import type { Canvas, Point } from "../../tui/canvas.ts";
import { blend, type Colour, snapToHue } from "../../tui/colour.ts";
import type { Look } from "../../tui/look.ts";
import { type Bitmap, drawPixels } from "../../tui/pixels.ts";
import { type Direction, type Geometry, STEPS } from "./geometry.ts";
import { floorsOf, groundOf } from "./ground.ts";
import type { Dot, Figure, IsBare, Prop, Scene, Segment } from "./scene.ts";

/**
 * The colour of a pixel, given how far it lies from the middle of its cell: `along` a direction,
 * and `aside` to either side. Null leaves the pixel as it is.
 */
type Shape = (along: number, aside: number) => Colour | null;

/** By scale: how far a head reaches and where its eyes are, in pixels from the cell's middle. */
const HEADS: Readonly<Record<number, [reach: number, aside?: number, along?: number[]]>> = {
  1: [0],
  2: [1],
  3: [2, 1.5, [-0.5]],
  4: [2.3, 1, [1]],
  5: [3, 1.5, [0.5]],
  6: [3.7, 1, [1]],
  7: [4.4, 1.5, [0.5, 1.5]],
  8: [4.6, 2, [1, 2]],
};

export function drawPixelBoard(canvas: Canvas, scene: Scene): IsBare {
  const { geometry, skin, figures } = scene;
  const bitmap = groundOf(canvas, scene);
  if (geometry.scale === 2) {
    for (const figure of figures) paintOutline(bitmap, scene, figure, canvas.look);
  }
  for (const { segments } of figures) {
    for (const segment of segments.slice(1)) paintBody(bitmap, geometry, segment);
  }
  for (const food of scene.food) paintFood(bitmap, scene, food, canvas.theme.text);
  for (const prop of scene.props) paintProp(bitmap, scene, prop, canvas.theme.text);
  for (const figure of figures) paintHead(bitmap, scene, figure);
  const solid = scene.ghost.length + scene.particles.length > 0 ? bitmap.copy() : bitmap;
  const floors = floorsOf(canvas, scene);
  const isFloor = (x: number, y: number): boolean => floors.includes(solid.at(x, y));
  const paintOnFloor = ({ x: left, y: top }: Point, colour: Colour, side: number): void => {
    for (let y = top; y < top + side; y++) {
      for (let x = left; x < left + side; x++) if (isFloor(x, y)) bitmap.paint(x, y, colour);
    }
  };
  // The ghost has no joints, so that with gaps it is a dotted line.
  scene.ghost.forEach((cell, back) => {
    const colour = blend(skin.floor, skin.ghost!, back === 0 ? 0.9 : 0.55);
    paintOnFloor(geometry.pixelOf(cell), colour, geometry.side);
  });
  for (const spark of scene.particles) {
    paintOnFloor(geometry.middleOf(spark), spark.colour, spark.side);
  }
  const grounds = new Set([floors[0], skin.floor, canvas.theme.background]);
  drawPixels(canvas, (x, y) => bitmap.at(x, y), [...grounds]);
  for (const { letter, segments } of geometry.isLarge && scene.showsLetters ? figures : []) {
    const { cell, colour } = segments[1] ?? segments[0];
    const { x, y } = geometry.characterOf(cell);
    canvas.put(x, y, letter, { fg: skin.floor, bg: colour, bold: true });
  }
  return (x, y) => isFloor(x, 2 * y) && isFloor(x, 2 * y + 1);
}

function isWithin(radius: number, x: number, y: number): boolean {
  return x * x + y * y <= radius * radius;
}

/** Paints a cell and the gaps round it. */
function paintShape(
  bitmap: Bitmap,
  geometry: Geometry,
  cell: Point,
  way: Direction,
  shape: Shape,
): void {
  const [corner, step, radius] = [geometry.pixelOf(cell), STEPS[way], (geometry.side - 1) / 2];
  for (let y = -geometry.gap; y < geometry.scale; y++) {
    for (let x = -geometry.gap; x < geometry.scale; x++) {
      const along = (x - radius) * step.x + (y - radius) * step.y;
      const colour = shape(along, Math.abs((step.x === 0 ? x : y) - radius));
      if (colour !== null) bitmap.paint(corner.x + x, corner.y + y, colour);
    }
  }
}

/** Paints a dark edge in the gaps, for a body that would otherwise be no thicker than they are. */
function paintOutline(bitmap: Bitmap, scene: Scene, figure: Figure, { depth }: Look): void {
  const body = figure.segments.slice(1);
  const darkened = (colour: Colour): Colour => blend(scene.skin.floor, colour, 0.25);
  // In 256 colours the shade is snapped to its hue, since the nearest one is a grey that would pass
  // for a wall.
  const snapped = depth === "256" && body.length > 0 && snapToHue(darkened(body[0].colour));
  for (const { cell, colour } of body) {
    const { x, y } = scene.geometry.pixelOf(cell);
    bitmap.paint(x - 1, y - 1, snapped || darkened(colour), 3);
  }
}

/**
 * A segment reaches across the gap to both of its neighbours, which joins a wrapped body too. In
 * large cells the tail tapers.
 */
function paintBody(bitmap: Bitmap, geometry: Geometry, segment: Segment): void {
  const { cell, ahead, behind, colour } = segment;
  const { gap, side, isLarge } = geometry;
  const radius = (side - 1) / 2;
  if (isLarge && behind === null) {
    const taper: Shape = (along, aside) =>
      aside <= Math.min(radius, 0.5 + (along + radius) * 0.7) ? colour : null;
    return paintShape(bitmap, geometry, cell, ahead, taper);
  }
  const { x, y } = geometry.pixelOf(cell);
  for (const way of gap === 0 ? [] : [ahead, behind ?? ahead]) {
    bitmap.paint(x + STEPS[way].x, y + STEPS[way].y, colour, side);
  }
  // Those two squares cover all of the cell but a bend's outer corner, which large cells leave out.
  if (side <= 3) bitmap.paint(x, y, colour, side);
}

/** Where there are gaps, food is a round apple with a leaf. */
function paintFood(bitmap: Bitmap, { geometry, skin }: Scene, food: Dot, light: Colour): void {
  const { scale, gap, side, rim, isLarge } = geometry;
  // It is as large as a head, except on a tight board, where that would cover the frame.
  const reach = rim > 0 ? HEADS[scale][0] : side / 2 - 0.05;
  // Three pixels across would make a square, so the corners are dimmed.
  const isTiny = rim === 0 && side === 3;
  const corner = isTiny ? blend(food.colour, skin.floor, 0.6) : food.colour;
  paintShape(bitmap, geometry, food, "up", (along, aside) => {
    if (!isWithin(reach, along, aside)) return null;
    return along !== 0 && aside !== 0 ? corner : food.colour;
  });
  const [{ x, y }, inset] = [geometry.pixelOf(food), (side - 2) >> 1];
  if (gap > 0) {
    bitmap.paint(x + (rim > 0 ? Math.max(1, side - 1 - (side >> 2)) : side >> 1), y - 1, skin.leaf);
  }
  if (isLarge && !isTiny) bitmap.paint(x + inset, y + inset, blend(food.colour, light, 0.5));
}

/** A prop has a shape of its own where cells have gaps, so that colour alone need not tell. */
function paintProp(
  bitmap: Bitmap,
  scene: Scene,
  { cell, colour, shape }: Prop,
  light: Colour,
): void {
  const { geometry, geometry: { scale, side, gap }, skin } = scene;
  if (shape === "fruit") return paintFood(bitmap, scene, { ...cell, colour }, light);
  const [reach, edge] = [HEADS[scale][0] + 0.2, (side - 1) / 2 + gap];
  const dark = blend(skin.floor, colour, 0.25);
  const shapes: Record<typeof shape, Shape> = {
    ring: (along, aside) =>
      !isWithin(reach, along, aside) ? null : isWithin(reach - 1.05, along, aside) ? dark : colour,
    cross: (along, aside) =>
      Math.abs(along) === aside && (aside < edge || !geometry.isLarge) ? colour : null,
    door: (along, aside) => aside === edge || along === edge ? colour : light,
    bars: (along, aside) =>
      (edge - aside) % 2 === 0 || along === edge ? blend(dark, colour, 0.55) : dark,
  };
  paintShape(bitmap, geometry, cell, "up", gap === 0 ? () => colour : shapes[shape]);
}

/** A head is round and wider than its body, with an eye on each side where there is room. */
function paintHead(bitmap: Bitmap, scene: Scene, { segments, isDead }: Figure): void {
  const { geometry, skin } = scene;
  const [{ cell, ahead, behind, colour }] = segments;
  const [reach, eyeAside, eyeAlong] = HEADS[geometry.scale];
  // An eye is a shade off the floor's colour, or effects would show through it.
  const eye = blend(skin.floor, colour, isDead ? 0.35 : 0.1);
  // A snake without a neck has its letter where the eyes would be.
  const hasEyes = behind !== null || !(geometry.isLarge && scene.showsLetters);
  const neck: Shape = (along, aside) => along > 0 && aside < geometry.side / 2 ? colour : null;
  if (behind !== null) paintShape(bitmap, geometry, cell, behind, neck);
  paintShape(bitmap, geometry, cell, ahead, (along, aside) => {
    // The smallest heads are square behind, so that their round front shows their heading.
    if (!isWithin(reach, geometry.isLarge ? along : Math.max(along, 0), aside)) return null;
    return hasEyes && aside === eyeAside && eyeAlong!.includes(along) ? eye : colour;
  });
}
