/** Shows the game's speed. It all follows game time, so it stands still in a pause. */

import type { Canvas } from "../../../tui/canvas.ts";
import { blend, type Colour } from "../../../tui/colour.ts";
import type { Theme } from "../../../tui/look.ts";
import { SPEED_UP_MS } from "../rules/speed.ts";
import type { CubeView } from "../rules/types.ts";
import type { CornerLight } from "./picture.ts";

/** FASTER is announced each time that the speed has grown by a half. */
const STAGE_MS = SPEED_UP_MS / 2;
const ANNOUNCED_MS = 1200;
/** The corner lights' spacing and length in columns, and the columns a second at a speed of 1. */
const LIGHTS = { apart: 14, length: 4, perSecond: 7 };

/** Returns the rate of toggles, as a multiple of the rate at the start. */
export function speedOf({ elapsedMs }: CubeView): number {
  return 1 + elapsedMs / SPEED_UP_MS;
}

/** Whether the game has just reached a new stage of speed. */
export function isSpeedingUp({ elapsedMs, hitPoints }: CubeView): boolean {
  return hitPoints > 0 && elapsedMs >= STAGE_MS && elapsedMs % STAGE_MS < ANNOUNCED_MS;
}

/** Returns a colour that is cool at the start, and hot at the speed where good players lose. */
export function heatColour({ info, warning, danger }: Theme, view: CubeView): Colour {
  const heat = Math.min(2, Math.floor(view.elapsedMs / STAGE_MS) / 3);
  return heat <= 1 ? blend(info, warning, heat) : blend(warning, danger, heat - 1);
}

/** Returns lights that run along the corners towards the player, at the game's speed. */
export function cornerLight({ look, theme }: Canvas, view: CubeView): CornerLight {
  if (!look.motion || view.hitPoints === 0) return () => null;
  const meanSpeed = (1 + speedOf(view)) / 2;
  const travelled = Math.floor(LIGHTS.perSecond * meanSpeed * view.elapsedMs / 1000);
  const colour = heatColour(theme, view);
  const first = LIGHTS.apart - travelled % LIGHTS.apart;
  return (columns) => (first + columns) % LIGHTS.apart < LIGHTS.length ? colour : null;
}
