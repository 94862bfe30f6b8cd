import type { CubeView, Press, Tile, Wall } from "./types.ts";

export const WALLS: readonly Wall[] = Object.freeze(["left", "right", "top", "bottom"]);
export const SIDE = 4;

/** Every tile: by wall, then row, then column. */
export const PLACES: readonly Press[] = WALLS.flatMap((wall) =>
  Array.from(
    { length: SIDE * SIDE },
    (_, index) => Object.freeze({ wall, row: Math.floor(index / SIDE), column: index % SIDE }),
  )
);

const FACING: Record<Wall, Wall> = { left: "right", right: "left", top: "bottom", bottom: "top" };

/** Returns the index of `place` in `PLACES`. */
export function indexOf({ wall, row, column }: Press): number {
  return (WALLS.indexOf(wall) * SIDE + row) * SIDE + column;
}

export function isSideWall(wall: Wall): boolean {
  return wall === "left" || wall === "right";
}

/** Returns the other tile of the pair, which is the mirror image of `place` on the screen. */
export function opposite({ wall, row, column }: Press): Press {
  return isSideWall(wall)
    ? { wall: FACING[wall], row, column: SIDE - 1 - column }
    : { wall: FACING[wall], row: SIDE - 1 - row, column };
}

export function tileAt(view: CubeView, { wall, row, column }: Press): Tile {
  return view.walls[wall][row][column];
}

/** Returns every press that would make a pair match, the most urgent first. */
export function matchingPresses(view: CubeView): Press[] {
  return PLACES.filter((place) => {
    const { locked, msLeft } = tileAt(view, place);
    return msLeft !== null && !locked;
  }).sort((a, b) => tileAt(view, a).msLeft! - tileAt(view, b).msLeft!);
}
