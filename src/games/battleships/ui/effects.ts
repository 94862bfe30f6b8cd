/** Animates a splash, an explosion and a sinking ship. Distances are in cells. */

import type { Canvas } from "../../../tui/canvas.ts";
import { blend, type Colour } from "../../../tui/colour.ts";
import { frameAt, phase, progress, scatter, sparks } from "../../../tui/effects.ts";
import { isSameCell } from "../../grid.ts";
import type { Recent } from "../../screen.ts";
import type { Appearance } from "../../ui.ts";
import type { BattleshipsEvent, Cell } from "../rules/types.ts";

type Colours = Appearance["colours"];

const DURATIONS_MS = { miss: 600, hit: 700, sank: 1800 };
/** The share of a sinking that its explosion takes. */
const BLAST = DURATIONS_MS.hit / DURATIONS_MS.sank;

/** A shot whose effect is on show. `time` runs from 0 to 1. */
export type Effect = BattleshipsEvent & { time: number };

export function effectsOf(canvas: Canvas, shots: readonly Recent<BattleshipsEvent>[]): Effect[] {
  return shots
    .map((shot) => ({ ...shot, time: progress(canvas, shot.ageMs, DURATIONS_MS[shot.type]) }))
    .filter(({ time }) => time < 1);
}

/** Returns how far a wreck's cell has sunk, from 0 to 1. The cell that was hit last goes first. */
export function sunkShare(effects: readonly Effect[], cell: Cell): number {
  for (const effect of effects) {
    if (effect.type !== "sank" || !effect.ship.some((part) => isSameCell(part, cell))) continue;
    const distance = ({ row, column }: Cell): number =>
      Math.hypot(row - effect.cell.row, column - effect.cell.column);
    const start = 0.3 + 0.3 * distance(cell) / Math.max(1, ...effect.ship.map(distance));
    return phase(effect.time, start, start + 0.35);
  }
  return 1;
}

/** Returns `colour` as the effects light it at the point (x, y). */
export function lit(
  colour: Colour,
  x: number,
  y: number,
  effects: readonly Effect[],
  colours: Colours,
): Colour {
  for (const { type, cell, time } of effects) {
    const distance = Math.hypot(x - cell.column - 0.5, y - cell.row - 0.5);
    if (distance > 3.5) continue;
    if (type === "miss") colour = splashed(colour, distance, time, colours);
    else if (type === "hit") colour = blasted(colour, distance, time, colours);
    else {
      colour = blend(colour, colours.foam, 0.7 * ring(distance, 3, phase(time, 0.1, 0.7)));
      colour = blasted(colour, distance / 1.4, phase(time, 0, BLAST), colours);
    }
  }
  return colour;
}

/** Returns the strength, from 0 to 1, of a ring that widens to `reach` as it fades. */
function ring(distance: number, reach: number, time: number): number {
  if (time === 0) return 0;
  return (1 - time ** 2) * phase(Math.abs(distance - reach * time), 0.3, 0.05);
}

function splashed(colour: Colour, distance: number, time: number, { foam }: Colours): Colour {
  const plume = phase(distance, 0.6, 0.3) * phase(time, 0.5, 0.1);
  return blend(colour, foam, Math.max(plume, 0.8 * ring(distance, 1.3, time)));
}

/** A fireball swells, cools from white through yellow to red, and fades. */
function blasted(colour: Colour, distance: number, time: number, colours: Colours): Colour {
  const fromEdge = 1 - distance / (0.6 + 0.8 * Math.sqrt(time));
  if (fromEdge <= 0) return colour;
  const heat = fromEdge + 0.5 - time;
  const fire = blend(colours.hit, colours.flame, phase(heat, 0, 0.7));
  const core = blend(fire, colours.foam, phase(heat, 0.7, 1));
  return blend(colour, core, phase(fromEdge, 0, 0.2) * phase(time, 1, 0.55));
}

/** Draws spray, sparks and bubbles. On a terminal without colour they are the whole effect. */
export function drawParticles(
  sea: Canvas,
  effects: readonly Effect[],
  scale: number,
  { foam, flame }: Colours,
): void {
  const put = ({ row, column }: Cell, x: number, y: number, glyph: string, fg: Colour): void => {
    const [left, top] = [2 * scale * (column + 0.5 + x), scale * (row + 0.5 + y)];
    sea.put(Math.floor(left), Math.floor(top), glyph, { fg, bold: true });
  };
  const burst = (cell: Cell, time: number, reach: number, glyphs: string, fg: Colour): void => {
    if (time === 1) return;
    const glyph = frameAt([...glyphs], time);
    const count = Math.round(reach * (3 + 2 * scale));
    for (const { x, y } of sparks(count, reach, 0.1 + 0.9 * time)) put(cell, x, y, glyph, fg);
  };
  for (const effect of effects) {
    const { cell, time } = effect;
    if (effect.type !== "sank") {
      if (effect.type === "miss") burst(cell, time, 1.3, ":'.", foam);
      else burst(cell, time, 2, "**+.", flame);
      continue;
    }
    burst(cell, phase(time, 0, BLAST), 3, "#*+.", flame);
    effect.ship.forEach((part, index) => {
      const risen = sunkShare([effect], part);
      if (risen === 0 || risen === 1) return;
      for (let bubble = 0; bubble < scale; bubble++) {
        const [x, y] = [scatter(index, bubble) - 0.5, scatter(bubble, index + 1) / 2 - risen];
        put(part, x, y, frameAt([".", "o", "O", "'"], risen), foam);
      }
    });
  }
}
