/** The floor, walls and hazards of a board in pixels. */

import type { Canvas, Point } from "../../tui/canvas.ts";
import { blend, type Colour } from "../../tui/colour.ts";
import { Bitmap } from "../../tui/pixels.ts";
import type { Scene } from "./scene.ts";
import { isWall, type Terrain } from "./terrain.ts";

/** Floor and walls are cached, since painting them takes a third of a frame's time. */
const cache = new WeakMap<Terrain, Map<string, Bitmap>>();

/** A new bitmap with the ground on it. `canvas` is the board's frame. */
export function groundOf(canvas: Canvas, scene: Scene): Bitmap {
  const { terrain, skin, geometry } = scene;
  const key = [geometry.scale, canvas.theme.background, skin.wall, floorsOf(canvas, scene)].join();
  const known = cache.get(terrain) ?? new Map<string, Bitmap>();
  if (!known.has(key)) cache.set(terrain, known.set(key, paintTerrain(canvas, scene)));
  const bitmap = known.get(key)!.copy();
  for (const { cell, glow } of scene.hazards) {
    paintHazard(bitmap, scene, cell, stripesOf(canvas, scene, glow));
  }
  return bitmap;
}

/** The colours that count as bare floor: a cell's, a gap's, a crossing's, and a hazard's. */
export function floorsOf(canvas: Canvas, scene: Scene): Colour[] {
  const { floor, wall, tile = floor, hazard } = scene.skin;
  // In 16 colours a tile is as black as the gaps, so their crossings show the grid.
  const crossing = tile !== floor && canvas.look.depth === "16" ? blend(wall, floor, 0.1) : floor;
  return [tile, floor, crossing, ...hazard === undefined ? [] : stripesOf(canvas, scene, 0)];
}

function stripesOf({ theme }: Canvas, { skin }: Scene, glow: number): Colour[] {
  const light = blend(skin.hazard!, theme.warning, 0.8 * glow);
  return [light, blend(light, skin.floor, 0.55)];
}

function paintTerrain(canvas: Canvas, scene: Scene): Bitmap {
  const { terrain, geometry, geometry: { scale, gap, rim } } = scene;
  const bitmap = new Bitmap(canvas.width, 2 * canvas.height, canvas.theme.background);
  const floors = floorsOf(canvas, scene);
  const [right, bottom] = [geometry.width - 1, scale * terrain.height + gap + 3 * rim - 1];
  // A gap between cells is drawn as wall only where every cell that it touches is a wall.
  const isSolid = (x: number, y: number): boolean => {
    const [near, far] = [geometry.cellAt(x, y), geometry.cellAt(x + gap, y + gap)];
    return isWall(terrain, near.x, near.y) && isWall(terrain, far.x, far.y) &&
      isWall(terrain, near.x, far.y) && isWall(terrain, far.x, near.y);
  };
  for (let y = rim; y <= bottom; y++) {
    for (let x = 0; x <= right; x++) {
      const isFrame = x === 0 || y === rim || x === right || y === bottom;
      // A tight frame has no room for arrows, so it is dotted where it is open.
      const isTightWall = isFrame && rim === 0 && (!terrain.wraps || (x + y) % scale === 0);
      const gaps = Number((x - rim) % scale === 0) + Number((y - 2 * rim) % scale === 0);
      if (isTightWall || isSolid(x, y)) bitmap.paint(x, y, scene.skin.wall);
      else if (!isFrame || rim === 0) bitmap.paint(x, y, floors[gap * gaps]);
    }
  }
  return bitmap;
}

/** A hazard is striped, and reaches over the gaps so that it shows round a snake. */
function paintHazard(bitmap: Bitmap, scene: Scene, cell: Point, stripes: Colour[]): void {
  const { geometry, geometry: { scale, gap }, skin } = scene;
  const corner = geometry.pixelOf(cell);
  for (let y = corner.y - gap; y < corner.y + scale; y++) {
    for (let x = corner.x - gap; x < corner.x + scale; x++) {
      if (bitmap.at(x, y) !== skin.wall) bitmap.paint(x, y, stripes[Number((x + y) % scale >= 2)]);
    }
  }
}
