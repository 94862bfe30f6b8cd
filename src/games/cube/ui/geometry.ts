/** Works out where each tile lies on the screen, both for drawing and for mouse clicks. */

import type { Rect, Size } from "../../../tui/canvas.ts";
import { clamp } from "../../../tui/numbers.ts";
import { indexOf, PLACES, SIDE } from "../rules/tiles.ts";
import { type Room, wireframe } from "./wireframe.ts";

/** This replaces a tile's index on the back face, and on the joint between two tiles. */
const NO_TILE = -1;
/** This replaces a tile's index on the edge where two walls meet. */
export const CORNER = -2;

/** Cells side by side that belong to one tile. */
interface Run {
  tile: number;
  x: number;
  y: number;
  width: number;
}

export interface CubeGeometry extends Size {
  /** The tile of each cell, by row. */
  cells: number[];
  /** The tile of each half cell, by row. */
  pixels: number[];
  /** The line that passes through each cell, or "", for terminals without pixels. */
  lines: string[];
  runs: Run[];
  /** For each tile, the run of cells without lines on which its label is centred. */
  labels: Run[];
  /** The back face, its border included. */
  back: Rect;
}

/** The smallest cube that has a row for a label on every tile, and five for the display. */
const SMALLEST: Room = { halfWidth: 39, rings: [11, 9, 7, 5, 3] };
/** The ratios of columns to rows, best first. 2 would look square, but labels need the width. */
const ASPECTS = [2.5, 3, 3.5];
/** How much farther off each ring of tiles is, as a share of the distance to the front. */
const RING_DEPTH = 0.5;
const LABEL_WIDTH = 5;
const BACK_HALF_WIDTH = 11;

let latest: { room: string; geometry: CubeGeometry } | null = null;

/** Returns the largest cube that fits `size`. The last result is cached, as it is slow to make. */
export function geometryFor({ width, height }: Size): CubeGeometry {
  const room = `${width}x${height}`;
  if (latest?.room !== room) latest = { room, geometry: largestGeometry({ width, height }) };
  return latest.geometry;
}

function largestGeometry({ width, height }: Size): CubeGeometry {
  for (let front = Math.min(height - 1, width >> 1) >> 1; front > SMALLEST.rings[0]; front--) {
    for (const aspect of ASPECTS) {
      const halfWidth = clamp(Math.round(front * aspect), SMALLEST.halfWidth, (width - 1) >> 1);
      const room = roomOf(halfWidth, front);
      const geometry = room && layOut(room);
      if (geometry?.labels.every((run) => run.width >= LABEL_WIDTH)) return geometry;
    }
  }
  return layOut(SMALLEST);
}

/** Spaces the rings in perspective, but widens any that is too thin. Null if they do not fit. */
function roomOf(halfWidth: number, front: number): Room | null {
  const rowsFor = (columns: number): number => Math.ceil(columns * front / halfWidth);
  const thinnest = Math.max(2, rowsFor(LABEL_WIDTH + 1));
  const smallestBack = Math.max(SMALLEST.rings[SIDE], rowsFor(BACK_HALF_WIDTH));
  if (smallestBack + SIDE * thinnest > front) return null;
  const rings: number[] = [];
  for (let ring = SIDE; ring >= 0; ring--) {
    const least = ring === SIDE ? smallestBack : rings[0] + thinnest;
    const seen = Math.round(front / (1 + ring * RING_DEPTH));
    rings.unshift(clamp(seen, least, front - ring * thinnest));
  }
  return { halfWidth, rings };
}

function layOut(room: Room): CubeGeometry {
  const { halfWidth, rings } = room;
  const [width, height] = [2 * halfWidth + 1, 2 * rings[0] + 1];
  const grid = <T>(rows: number, at: (dx: number, row: number) => T): T[] =>
    Array.from(
      { length: width * rows },
      (_, i) => at(i % width - halfWidth, Math.floor(i / width)),
    );
  const cells = grid(height, (dx, y) => tileUnder(room, dx, y - rings[0]));
  const pixels = grid(2 * height, (dx, y) => pixelUnder(room, dx, y / 2 - 0.25 - rings[0]));
  const lines = wireframe(room);
  const clear = runsOf(cells.map((tile, i) => lines[i] === "" ? tile : NO_TILE), width);
  const backWidth = Math.round(rings[SIDE] * halfWidth / rings[0]);
  return {
    width,
    height,
    cells,
    pixels,
    lines,
    runs: runsOf(cells, width),
    labels: PLACES.map((_, tile) => labelRun(clear.filter((run) => run.tile === tile), rings[0])),
    back: {
      x: halfWidth - backWidth,
      y: rings[0] - rings[SIDE],
      width: 2 * backWidth + 1,
      height: 2 * rings[SIDE] + 1,
    },
  };
}

/** Returns the tile that lies `dx` columns and `dy` rows from the middle. */
function tileUnder({ halfWidth, rings }: Room, dx: number, dy: number): number {
  const columnsPerRow = halfWidth / rings[0];
  const ring = rings.findLastIndex((rows) =>
    Math.abs(dx) <= Math.round(rows * columnsPerRow) && Math.abs(dy) <= rows
  );
  if (ring === -1 || ring === SIDE) return NO_TILE;
  const across = dx / columnsPerRow;
  const lane = (slope: number): number =>
    Math.abs(slope) < 0.5 ? (slope < 0 ? 1 : 2) : (slope < 0 ? 0 : 3);
  const depth = (offset: number): number => offset < 0 ? ring : SIDE - 1 - ring;
  return Math.abs(across) > Math.abs(dy)
    ? indexOf({
      wall: dx < 0 ? "left" : "right",
      row: lane(dy / Math.abs(across)),
      column: depth(dx),
    })
    : indexOf({
      wall: dy < 0 ? "top" : "bottom",
      row: depth(dy),
      column: lane(across / Math.abs(dy)),
    });
}

/** As `tileUnder`, but the last pixel before the next tile is a joint, or a corner of the cube. */
function pixelUnder(room: Room, dx: number, dy: number): number {
  const tile = tileUnder(room, dx, dy);
  if (tile === NO_TILE) return tile;
  const cornerRow = Math.abs(dx) * room.rings[0] / room.halfWidth;
  if (Math.floor(2 * cornerRow) === Math.floor(2 * Math.abs(dy))) return CORNER;
  const beside = tileUnder(room, dx + Math.sign(dx), dy);
  // The two pixels of the middle row face each other, and one joint between them is enough.
  const nearer = dy === 0.25 ? tile : tileUnder(room, dx, dy - Math.sign(dy) / 2);
  const parts = (other: number, line: "row" | "column"): boolean =>
    other === NO_TILE ||
    (PLACES[other].wall === PLACES[tile].wall && PLACES[other][line] !== PLACES[tile][line]);
  return dx === 0 || parts(beside, "column") || parts(nearer, "row") ? NO_TILE : tile;
}

function runsOf(cells: readonly number[], width: number): Run[] {
  const runs: Run[] = [];
  cells.forEach((tile, index) => {
    if (tile === NO_TILE) return;
    const x = index % width;
    if (x > 0 && cells[index - 1] === tile) runs.at(-1)!.width++;
    else runs.push({ tile, x, y: Math.floor(index / width), width: 1 });
  });
  return runs;
}

/** Picks the run nearest a tile's middle that fits a label. Mirrored tiles pick mirrored runs. */
function labelRun(runs: readonly Run[], middleRow: number): Run {
  const area = runs.reduce((sum, { width }) => sum + width, 0);
  const centre = runs.reduce((sum, { y, width }) => sum + y * width, 0) / area;
  const cost = ({ y, width }: Run): number =>
    100 * Math.max(0, LABEL_WIDTH - width) + Math.abs(y - centre) + Math.abs(y - middleRow) / 1000;
  return runs.reduce((best, run) => cost(run) < cost(best) ? run : best);
}
