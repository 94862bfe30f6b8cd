/** Animates the tiles after events. A tile whose pair differs always keeps its label. */

import type { Canvas } from "../../../tui/canvas.ts";
import { blend, type Colour } from "../../../tui/colour.ts";
import { progress } from "../../../tui/effects.ts";
import type { Recent } from "../../screen.ts";
import { BONUS } from "../rules/phases.ts";
import { indexOf, opposite, PLACES, SIDE, tileAt } from "../rules/tiles.ts";
import type { CubeEvent, Press } from "../rules/types.ts";
import { type Paint, ringOf } from "./picture.ts";
import { isPointedOut, recordEvent, type Scene } from "./scene.ts";

const DURATION_MS = { toggled: 200, slipped: 300, matched: 500, missed: 700, record: 800 };

/** A scene, and the paint of each of its tiles, which the effects change. */
interface Painted extends Scene {
  paints: Paint[];
}

/** Returns a copy of `paints` with the colours that the scene's events give the tiles for now. */
export function withEffects(canvas: Canvas, scene: Scene, paints: readonly Paint[]): Paint[] {
  const cube = { ...scene, paints: paints.map((paint) => ({ ...paint })) };
  const record = recordEvent(scene);
  if (record !== undefined) {
    wave(cube, PLACES, canvas.theme.warning, progress(canvas, record.ageMs, DURATION_MS.record));
  }
  for (const event of scene.events) showEvent(canvas, cube, event);
  return cube.paints;
}

function showEvent(canvas: Canvas, cube: Painted, event: Recent<CubeEvent>): void {
  const { text, accent, danger, background: ink } = canvas.theme;
  const time = progress(canvas, event.ageMs, DURATION_MS[event.type]);
  const pair = [event.tile, opposite(event.tile)];
  const stampPair = (label: string, colour: Colour, share: number): void => {
    for (const place of pair.filter((place) => tileAt(cube.view, place).msLeft === null)) {
      tint(cube, place, colour, share);
      Object.assign(cube.paints[indexOf(place)], { label, ink, texture: "reverse" });
    }
  };
  // The miss that ended the game stays on show.
  const isLast = event.type === "missed" && event.stepsAgo === 0 && cube.view.hitPoints === 0;
  if (time === 1 && !isLast) return;
  if (event.type === "matched") {
    const walls = PLACES.filter((place) => pair.some(({ wall }) => wall === place.wall));
    if (event.points > BONUS) wave(cube, walls, accent, time);
    stampPair(event.points > 0 ? `+${event.points}` : "OK", accent, 1 - time ** 3 / 2);
  } else if (event.type === "missed") {
    for (const place of quiet(cube, PLACES)) tint(cube, place, danger, (1 - time) ** 2 / 2);
    stampPair("MISS", danger, 1);
  } else if (event.type === "slipped") {
    for (const place of pair) tint(cube, place, danger, 1 - time);
  } else tint(cube, event.tile, text, 1 - time);
}

/** Runs a band of light over `places`, from the back of the cube to its front. */
function wave(cube: Painted, places: readonly Press[], colour: Colour, time: number): void {
  if (time === 1) return;
  const crest = SIDE - 0.5 - (SIDE + 0.5) * time;
  for (const place of quiet(cube, places)) {
    const share = Math.max(0, 0.8 - Math.abs(ringOf(place) - crest) / 2);
    tint(cube, place, colour, share);
    if (share > 0.5) cube.paints[indexOf(place)].texture = "*";
  }
}

function tint({ paints }: Painted, place: Press, colour: Colour, share: number): void {
  const paint = paints[indexOf(place)];
  paint.colour = blend(paint.colour, colour, share);
}

/** Returns the tiles that show no alarm. A hidden answer is among them, or it would stand out. */
function quiet(scene: Scene, places: readonly Press[]): Press[] {
  return places.filter((place) => !tileAt(scene.view, place).locked && !isPointedOut(scene, place));
}
