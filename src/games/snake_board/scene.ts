/** What is on a board of snakes in one frame, for either way of drawing it. */

import type { Seat } from "../../engine/outcome.ts";
import type { Point } from "../../tui/canvas.ts";
import type { Colour } from "../../tui/colour.ts";
import { type Direction, type Geometry, STEPS } from "./geometry.ts";
import type { Contender, Pose } from "./roster.ts";
import type { Terrain } from "./terrain.ts";

/** Where one character stands for two cells, this says which of them a piece is on. */
export type Half = "Above" | "Below" | "Both";

/** A game's colours and glyphs. */
export interface Skin {
  floor: Colour;
  wall: Colour;
  /** With this, the floor shows its grid: as tiles in pixels, and as dots in glyphs. */
  tile?: Colour;
  hazard?: Colour;
  ghost?: Colour;
  /** For the head of a dead snake. Without it the head turns to ash like the body. */
  crash?: Colour;
  leaf: Colour;
  head(seat: Seat): Colour;
  body(seat: Seat): Colour;
  /** The colour of a cell that the head entered `age` steps ago, and left by `way`. */
  shade(seat: Seat, cell: Point, way: Direction, age: number, length: number): Colour;
  glyphOf(piece: "food" | "hazard" | "ghost" | "body" | "head", half: Half, seat?: Seat): string;
}

export interface Segment {
  cell: Point;
  /** The way toward the head. For the head it is the heading. */
  ahead: Direction;
  /** The way toward the tail. Null for the tail. */
  behind: Direction | null;
  colour: Colour;
  /** Whether an effect is passing over it. */
  glints?: boolean;
}

export interface Figure {
  seat: Seat;
  letter: string;
  /** The segments, head first. */
  segments: Segment[];
  isDead?: boolean;
  /** Where a dead snake has crashed. */
  impact?: Point;
}

/** A place in cells, and the colour of what lies there. A particle may lie between cells. */
export interface Dot extends Point {
  colour: Colour;
}

/** A thing on the floor that is no plain food. */
export interface Prop {
  cell: Point;
  colour: Colour;
  /** Its look in pixels. */
  shape: "fruit" | "ring" | "cross" | "door" | "bars";
  glyphOf(half: Half): string;
}

export interface Scene {
  terrain: Terrain;
  geometry: Geometry;
  skin: Skin;
  /** Whether snakes in pixels show their letters. In glyphs they always do. */
  showsLetters: boolean;
  /** `glow` is from 0 to 1, and above 0 only while a hazard is new. */
  hazards: { cell: Point; glow: number }[];
  food: Dot[];
  props: Prop[];
  /** The snakes, of which later ones are drawn on top. */
  figures: Figure[];
  /** The body of an earlier run, head first. It shows on bare floor only, as particles do. */
  ghost: readonly Point[];
  /** `side` is a particle's size in pixels. */
  particles: (Dot & { side: number })[];
}

/** Whether a character holds nothing but floor, so that writing there hides nothing. */
export type IsBare = (x: number, y: number) => boolean;

export function emptyScene(terrain: Terrain, geometry: Geometry, skin: Skin): Scene {
  return {
    terrain,
    geometry,
    skin,
    showsLetters: false,
    hazards: [],
    food: [],
    props: [],
    figures: [],
    ghost: [],
    particles: [],
  };
}

/** A snake whose head entered its cell `age` steps ago. */
export function figureOf(
  scene: Scene,
  { seat, letter }: Pick<Contender, "seat" | "letter">,
  { body, heading }: Pose,
  age = 0,
): Figure {
  const { skin } = scene;
  const segments = body.map((cell, back): Segment => {
    const ahead = back === 0 ? heading : wayBetween(scene, cell, body[back - 1]);
    const behind = back + 1 < body.length ? wayBetween(scene, cell, body[back + 1]) : null;
    const colour = back === 0
      ? skin.head(seat)
      : skin.shade(seat, cell, ahead, age + back, body.length);
    return { cell, ahead, behind, colour };
  });
  return { seat, letter, segments };
}

/** The way from one cell of a body to the next, which may lie beyond a portal. */
function wayBetween({ terrain, geometry }: Scene, from: Point, to: Point): Direction {
  for (const ends of terrain.portals ?? []) {
    for (const [near, far] of [ends, ends.toReversed()]) {
      const way = geometry.wayTo(from, near);
      const isStep = (a: Point, b: Point): boolean =>
        a.x + STEPS[way].x === b.x && a.y + STEPS[way].y === b.y;
      if (isStep(from, near) && isStep(far, to)) return way;
    }
  }
  return geometry.wayTo(from, to);
}
