/** Puts snakes into a scene, with the animations of their deaths and meals. */

import type { Canvas, Point } from "../../tui/canvas.ts";
import { blend, type Colour, snap } from "../../tui/colour.ts";
import { phase, progress, scatter, sparks } from "../../tui/effects.ts";
import { clamp } from "../../tui/numbers.ts";
import { type Contender, type Death, isCrash } from "./roster.ts";
import { figureOf, type Scene } from "./scene.ts";

/** A death's animation ends just before the pop-up comes. */
const DEATH_MS = 750;

export function addSnakes(
  scene: Scene,
  canvas: Canvas,
  roster: readonly Contender[],
  isOver: boolean,
): void {
  for (const contender of roster) {
    const { snake, death } = contender;
    if (death !== null) addDeath(scene, canvas, contender, death, isOver && death.stepsAgo === 0);
    else if (snake !== null) scene.figures.push(figureOf(scene, contender, snake));
  }
}

/** A ring that spreads from a meal by `reach` cells and fades, as `time` goes from 0 to 1. */
export function addRing(
  scene: Scene,
  centre: Point,
  colour: Colour,
  reach: number,
  time: number,
): void {
  if (time === 1) return;
  const radius = 1.2 + reach * time;
  const count = 4 * Math.ceil(radius);
  const offsets = Array.from({ length: count }, (_, index) => {
    const angle = 2 * Math.PI * index / count;
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
  });
  addParticles(scene, centre, offsets, [faded(scene, colour, 0.85 - 0.6 * time)]);
}

/**
 * Sparks fly from the head. A snake whose death ends the game stays, and a flash turns it to ash
 * from head to tail. Any other crumbles away, since it is no longer in anyone's way.
 */
function addDeath(
  scene: Scene,
  canvas: Canvas,
  contender: Contender,
  death: Death,
  stays: boolean,
): void {
  const { skin, geometry } = scene;
  const { body, heading, cause, ageMs } = death;
  const time = progress(canvas, ageMs, DEATH_MS);
  const impact = isCrash(cause) ? geometry.borderOf(body[0], heading) : undefined;
  if (stays) {
    const figure = figureOf(scene, contender, death, 1);
    figure.segments.forEach((segment, back) => {
      const start = 0.7 * back / body.length;
      const burnt = phase(time, start, start + 0.25);
      if (burnt === 0) return;
      const ash = blend(segment.colour, skin.wall, 0.5);
      segment.colour = blend(canvas.theme.text, back === 0 ? skin.crash ?? ash : ash, burnt);
      segment.glints = back > 0 && burnt < 0.5;
    });
    scene.figures.unshift({ ...figure, isDead: true, impact });
  } else if (time < 1) {
    const colour = faded(scene, skin.body(contender.seat), 0.6 - 0.4 * time);
    const crumbs = geometry.isLarge ? sparks(5, 0.25 + 0.5 * time, 1) : [{ x: 0, y: 0 }];
    body.forEach((cell, back) => {
      if (scatter(back, contender.seat) >= time) addParticles(scene, cell, crumbs, [colour]);
    });
  }
  if (time === 1 || cause === "fault") return;
  const colours = [skin.crash ?? skin.body(contender.seat), canvas.theme.warning]
    .map((hot) => faded(scene, hot, 1 - 0.7 * time));
  const reach = clamp(22 / geometry.scale, 3.5, 9);
  addParticles(
    scene,
    impact ?? body[0],
    sparks(28, reach, time),
    colours,
    geometry.isLarge ? 2 : 1,
  );
}

function addParticles(
  scene: Scene,
  from: Point,
  offsets: Point[],
  colours: Colour[],
  side = 1,
): void {
  offsets.forEach(({ x, y }, index) => {
    const colour = colours[index % colours.length];
    scene.particles.push({ x: from.x + x, y: from.y + y, colour, side });
  });
}

/** `colour` at `strength` over the floor. It is one of the 256, whose escape codes are short. */
function faded({ skin }: Scene, colour: Colour, strength: number): Colour {
  return snap(blend(skin.floor, colour, strength));
}
