/** What lies on the board in one frame, with the effects that are under way. */

import type { Canvas } from "../../../tui/canvas.ts";
import { blend, type Colour } from "../../../tui/colour.ts";
import { phase, progress, scatter, sparks } from "../../../tui/effects.ts";
import { keyLabel } from "../../../tui/footer.ts";
import { nicknameOf } from "../../steering.ts";
import type { Appearance } from "../../ui.ts";
import { headingOf, isAmong, isSame, REVERSE, STEPS, wayTo } from "../rules/cells.ts";
import { moveOf } from "../rules/actions.ts";
import { wraps } from "../rules/rulesets.ts";
import type { BattlesnakeView, Cell, Direction } from "../rules/types.ts";
import { colourOf, letterOf } from "./appearance.ts";
import { towardMiddle } from "./first_move.ts";
import type { Context, Died, Entrant } from "./roster.ts";

const MEAL_MS = 400;
const DEATH_MS = 750;
const SHRINK_MS = 900;
/** For how many turns a person's snake is labelled. */
const OPENING_TURNS = 3;

/** `ahead` is the way to the next segment toward the head; for the head, where it faces. */
export interface Segment {
  cell: Cell;
  ahead: Direction;
  behind: Direction | null;
  colour: Colour;
}

export interface Figure {
  letter: string;
  /** Head first, each cell once. */
  segments: Segment[];
  isDead: boolean;
}

/** Its place is in cells, and may lie between them. */
export interface Particle extends Cell {
  colour: Colour;
}

export interface Scene {
  width: number;
  height: number;
  wraps: boolean;
  /** `glow` is from 0 to 1, and above 0 only while a hazard is new. */
  hazards: { cell: Cell; glow: number }[];
  food: readonly Cell[];
  /** Later ones lie on top. */
  figures: Figure[];
  particles: Particle[];
  /** Where the last move of the game went wrong. */
  crashes: Cell[];
  /** Words beside a head. */
  tags: { cell: Cell; text: string; colour: Colour }[];
}

type Colours = Appearance["colours"];

export function sceneOf(
  canvas: Canvas,
  { board, game, turn }: BattlesnakeView,
  context: Context,
  roster: readonly Entrant[],
  colours: Colours,
): Scene {
  const scene: Scene = {
    width: board.width,
    height: board.height,
    wraps: wraps(game.ruleset.name),
    hazards: board.hazards.map((cell) => ({ cell, glow: 0 })),
    food: board.food,
    figures: [],
    particles: [],
    crashes: [],
    tags: [],
  };
  for (const { death } of roster) {
    if (death !== null) addDeath(scene, canvas, death, context.outcome !== null, colours);
  }
  for (const { seat, snake } of roster) {
    if (snake === null) continue;
    const figure = figureOf(seat, snake.body, headingOf(snake.body), canvas, colours);
    scene.figures.push(figure);
    addMeals(scene, canvas, figure, seat, context, colours);
    const nickname = turn < (roster.length > 1 ? OPENING_TURNS : 1) && nicknameOf(seat, context);
    if (!nickname || context.outcome !== null) continue;
    // A snake on one cell faces nowhere, so its label shows the way that it will go.
    const way = moveOf(context.queued(seat)[0] ?? null) ?? towardMiddle(board, snake.head);
    const text = turn === 0 ? `${nickname} ${keyLabel(way)}` : ` ${nickname} `;
    scene.tags.push({ cell: snake.head, text, colour: colourOf(colours, seat) });
  }
  for (const event of context.events) {
    if (event.type !== "shrank") continue;
    const glow = 1 - progress(canvas, event.ageMs, SHRINK_MS);
    for (const hazard of scene.hazards) if (isAmong(hazard.cell, event.cells)) hazard.glow = glow;
  }
  return scene;
}

/** A body darkens toward its tail, so that the eye can follow it through its own coils. */
function figureOf(
  seat: number,
  body: readonly Cell[],
  heading: Direction,
  { theme }: Canvas,
  colours: Colours,
): Figure {
  const cells = body.filter((cell, back) => back === 0 || !isSame(cell, body[back - 1]));
  const colour = colourOf(colours, seat);
  const segments = cells.map((cell, back): Segment => ({
    cell,
    ahead: back === 0 ? heading : wayTo(cell, cells[back - 1]),
    behind: back + 1 < cells.length ? REVERSE[wayTo(cells[back + 1], cell)] : null,
    colour: back === 0
      ? blend(colour, theme.text, 0.45)
      : blend(colour, colours.floor, 0.45 * (back - 1) / Math.max(8, cells.length)),
  }));
  return { letter: letterOf(seat), segments, isDead: false };
}

/** A light runs down the body, and crumbs fly from where the food was. */
function addMeals(
  scene: Scene,
  canvas: Canvas,
  { segments }: Figure,
  seat: number,
  { events }: Context,
  colours: Colours,
): void {
  for (const event of events) {
    if (event.type !== "ate" || event.seat !== seat) continue;
    const time = progress(canvas, event.ageMs, MEAL_MS);
    if (time === 1) continue;
    segments.forEach((segment, back) => {
      const light = 1 - Math.abs(back - time * segments.length) / 2;
      if (light > 0) segment.colour = blend(segment.colour, canvas.theme.text, 0.8 * light);
    });
    const crumb = blend(colours.food, colours.tile, 0.5 * time);
    burst(scene, event.cell, sparks(10, 1.6, 0.15 + 0.85 * time), [crumb]);
  }
}

/** A snake that dies with the game stays as ash. One that dies before then crumbles away. */
function addDeath(
  scene: Scene,
  canvas: Canvas,
  { seat, cause, body, stepsAgo, ageMs }: Died,
  isOver: boolean,
  colours: Colours,
): void {
  const { text, warning } = canvas.theme;
  const time = progress(canvas, ageMs, DEATH_MS);
  const heading = headingOf(body);
  // A head that has crashed is shown just before it, where it hides nothing.
  const hasCrashed = cause.endsWith("collision") && body.length > 1;
  const figure = figureOf(seat, body.slice(Number(hasCrashed)), heading, canvas, colours);
  const { cell } = figure.segments[0];
  const reach = hasCrashed ? 0.5 : 0;
  const impact = { x: cell.x + reach * STEPS[heading].x, y: cell.y + reach * STEPS[heading].y };
  const stays = isOver && stepsAgo === 0;
  figure.isDead = true;
  figure.segments.forEach((segment, back, { length }) => {
    const start = 0.6 * back / length;
    const burnt = phase(time, start, start + 0.3);
    const ash = blend(segment.colour, colours.wall, 0.65);
    if (burnt > 0) segment.colour = blend(text, ash, burnt);
  });
  if (stays) {
    scene.figures.push(figure);
    if (hasCrashed) scene.crashes.push(impact);
  } else if (time < 1) {
    const segments = figure.segments.filter((_, back) => 0.3 + 0.7 * scatter(back, seat) > time);
    for (const { cell, colour } of segments) {
      burst(scene, cell, sparks(5, 0.25 + 0.5 * time, 1), [blend(colour, colours.tile, time / 2)]);
    }
  }
  if (time === 1 || cause === "fault") return;
  const hot = [colourOf(colours, seat), warning].map((one) => blend(one, colours.tile, time / 2));
  burst(scene, impact, sparks(30, 3.5, 0.1 + 0.9 * time), hot);
}

function burst(scene: Scene, from: Cell, offsets: Cell[], colours: Colour[]): void {
  offsets.forEach(({ x, y }, index) => {
    scene.particles.push({ x: from.x + x, y: from.y + y, colour: colours[index % colours.length] });
  });
}
