/** Turns a view and its recent events into a scene, with the effects that are under way. */

import type { Canvas, Point } from "../../../tui/canvas.ts";
import { blend, type Colour } from "../../../tui/colour.ts";
import { phase, progress, scatter, sparks } from "../../../tui/effects.ts";
import { gridUnder } from "../rules/grid.ts";
import type { Cell, SnakeView } from "../rules/types.ts";
import { STEPS, wayTo } from "./geometry.ts";
import type { Palette } from "./palette.ts";
import { recordMeal } from "./record.ts";
import type { Context, Death, Entrant } from "./roster.ts";
import { type Figure, figureOf, type Particle, type Scene } from "./scene.ts";

const PULSE_MS = 200;
const RECORD_MS = 600;
/** Over just before the pop-up comes. */
const CRASH_MS = 750;
const TRIUMPH_MS = 3000;
/** How many waves of light run down a snake that has filled the board. */
const TRIUMPH_WAVES = 3;
/** A wave fades in this many shades. A smooth fade would repaint the whole board in every frame. */
const TRIUMPH_SHADES = 4;

export function sceneOf(
  canvas: Canvas,
  view: SnakeView,
  context: Context,
  roster: readonly Entrant[],
  palette: Palette,
): Scene {
  const { apples, step } = view;
  const ghost = context.ghost && figureOf(0, context.ghost.me, step, palette);
  const scene: Scene = { grid: gridUnder(view), apples, figures: [], ghost, particles: [] };
  for (const entrant of roster) {
    const { seat, snake, death } = entrant;
    if (death !== null) addCrash(scene, entrant, death, canvas, view, context, palette);
    else if (snake !== null) scene.figures.push(figureOf(seat, snake, step, palette));
  }
  const record = recordMeal(context);
  for (const meal of context.events.filter((event) => event.type === "ate")) {
    const isRecordMeal = meal === record;
    const time = progress(canvas, meal.ageMs, isRecordMeal ? RECORD_MS : PULSE_MS);
    if (time === 1) continue;
    const colour = isRecordMeal ? canvas.theme.warning : palette.colours.apple;
    const radius = 1.2 + (isRecordMeal ? 9 : 2.4) * time;
    scene.particles.push(...ring(meal.cell, radius, palette.faded(colour, 0.85 - 0.6 * time)));
  }
  if (context.outcome?.end === "full") {
    const time = progress(canvas, context.events.at(-1)?.ageMs ?? Infinity, TRIUMPH_MS);
    for (const figure of scene.figures) gild(figure, time, canvas.theme.warning);
  }
  return scene;
}

/**
 * Sparks fly, and a flash runs down the body. Where the game ends there, the body stays, at its
 * length before the fatal step. Otherwise it crumbles, since it is no longer in anyone's way.
 */
function addCrash(
  scene: Scene,
  { seat, snake }: Entrant,
  { body, cell, cause, ageMs, stepsAgo }: Death,
  canvas: Canvas,
  { step }: SnakeView,
  { outcome }: Context,
  palette: Palette,
): void {
  const { crash, wall } = palette.colours;
  const time = progress(canvas, ageMs, CRASH_MS);
  const heading = snake?.heading ?? wayTo(body[0], cell);
  const figure = { ...figureOf(seat, { body, heading }, step - 1, palette), isDead: true };
  if (outcome !== null && stepsAgo === 0) {
    figure.segments.forEach((segment, back) => {
      const start = 0.7 * back / body.length;
      const burnt = phase(time, start, start + 0.25);
      if (burnt === 0) return;
      const ash = back === 0 ? crash : blend(segment.colour, wall, 0.45);
      segment.colour = blend(canvas.theme.text, ash, burnt);
      segment.glints = back > 0 && burnt < 0.5;
    });
    scene.figures.unshift(figure);
  } else if (time < 1) {
    const colour = palette.faded(palette.body(seat), 0.6 - 0.4 * time);
    body.forEach((cell, back) => {
      if (scatter(back, seat) >= time) scene.particles.push({ ...cell, colour });
    });
  }
  if (time === 1 || cause === "fault") return;
  const impact = offset(body[0], STEPS[heading], 0.5);
  const colours = [crash, canvas.theme.warning].map((hot) => palette.faded(hot, 1 - 0.7 * time));
  sparks(28, 9, time).forEach((spark, index) => {
    scene.particles.push({ ...offset(impact, spark), colour: colours[index % 2] });
  });
}

/** Waves of light run from head to tail, and leave the snake tinted with `gold`. */
function gild({ segments }: Figure, time: number, gold: Colour): void {
  segments.forEach((segment, back) => {
    const passed = time * (TRIUMPH_WAVES + 3) - 3 * back / segments.length;
    if (back === 0 || passed <= 0) return;
    const light = passed < TRIUMPH_WAVES ? 1 - passed % 1 : 0;
    const shade = Math.ceil(light * TRIUMPH_SHADES) / TRIUMPH_SHADES;
    segment.colour = blend(segment.colour, gold, 0.4 + 0.6 * shade ** 2);
    segment.glints = light > 0.7;
  });
}

function ring(centre: Cell, radius: number, colour: Colour): Particle[] {
  const count = 4 * Math.ceil(radius);
  return Array.from({ length: count }, (_, index) => {
    const angle = 2 * Math.PI * index / count;
    return { ...offset(centre, { x: Math.cos(angle), y: Math.sin(angle) }, radius), colour };
  });
}

function offset(from: Point, by: Point, times = 1): Point {
  return { x: from.x + times * by.x, y: from.y + times * by.y };
}
